"""A document as files."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from pathlib import Path

from processor.documents.abridging import abridged
from processor.documents.document import Document
from processor.documents.painter import painter
from processor.documents.pdf import pdf_soon
from processor.documents.templates import render

File = bytes | Callable[[], bytes]
"""Its content, or the function that finishes making it."""


class _Unfinished(Mapping[str, bytes]):
    """Files of which some are still being made, and are waited for as they are read."""

    def __init__(self, files: dict[str, File]) -> None:
        self._files = files

    def __getitem__(self, name: str) -> bytes:
        file = self._files[name]
        return file if isinstance(file, bytes) else file()

    def __iter__(self) -> Iterator[str]:
        return iter(self._files)

    def __len__(self) -> int:
        return len(self._files)


def publish(
    document: Document,
    name: str,
    templates: Path | None,
    /,
    *,
    template: str = "page",
    web_template: str | None = None,
    text: bool = True,
    others: Mapping[str, File] | None = None,
    **values: object,
) -> Mapping[str, bytes]:
    """NAME.html, NAME.pdf, the `others` and, unless `text` is false, NAME.txt.

    They come from TEMPLATE.html.j2 (or `web_template`), TEMPLATE.typ.j2 and TEMPLATE.txt.j2, which
    are given the document and any other values. Where a second core is at work, the caller can go
    on to his next document before these are finished.
    """
    typeset = pdf_soon(f"{template}.typ.j2", templates, **values, document=abridged(document))

    def filled(template_name: str) -> File:
        return cache(lambda: render(template_name, templates, **values, document=document).encode())

    files = {f"{name}.html": filled(web_template or f"{template}.html.j2")}
    if text:
        files[f"{name}.txt"] = filled(f"{template}.txt.j2")
    made = _Unfinished({**files, **(others or {}), f"{name}.pdf": typeset})
    return made if painter.get() else dict(made)
