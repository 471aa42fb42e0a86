"""A PDF from a Typst template."""

import re
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from queue import LifoQueue

import typst

from processor import formats
from processor.core.problems import Refusal
from processor.documents import fonts
from processor.documents.templates import broken, overrides, render
from processor.documents.text import one_line

_MAKER = re.compile(rb"(/Creator ?\(|<xmp:CreatorTool>)(Typst [\w.-]{3,})")
# All but the European alphabets, common signs, Chinese, Japanese and Korean. Slow to compile.
_JOINING = r"[^\0-\u02ff\u0370-\u052f\u1e00-\u1fff\u2010-\u2bff\u3000-\ud7a3]"
_QUOTED_LINE = re.compile(r"^ *\d+ │ (.+)$", re.MULTILINE)
_AT_ONCE = 2
"""Documents enough to keep two cores busy. Each has all its pages in memory."""


def pdf(name: str, templates: Path | None, /, **values: object) -> bytes:
    """Fills a `*.typ.j2` template and typesets it."""
    return typeset(render(name, templates, **values), name, templates)


def pdf_soon(name: str, templates: Path | None, /, **values: object) -> Callable[[], bytes]:
    """As `pdf`, but typeset on another core. Gives the function that waits for it."""
    other_core = ThreadPoolExecutor(max_workers=1)
    made = other_core.submit(typeset, render(name, templates, **values), name, templates)
    other_core.shutdown(wait=False)
    return made.result


def typeset(source: str, name: str, templates: Path | None) -> bytes:
    """Typesets a template that has been filled. Other threads run while it does."""
    try:
        made = _set_safely(formats.fit_to_typeset(source))
    except typst.TypstError as error:
        if templates and (suspects := overrides(name, templates)):
            raise _blame(error, templates, suspects) from error
        raise
    # Typst stamps its version. The name that replaces it is padded, so that no offset moves.
    return _MAKER.sub(lambda stamp: stamp[1] + b"flagplot".ljust(len(stamp[2])), made)


def _set_safely(source: str) -> bytes:
    """Typst panics on some runs of joined letters. No player's message may stop a turn by that."""
    try:
        return _set(source)
    except BaseException as error:
        if type(error).__name__ != "PanicException":  # Rust's own, which cannot be imported.
            raise
    return _set(re.sub(_JOINING, "\ufffd", source))


def _set(source: str) -> bytes:
    idle = _compilers(fonts.folders(source))
    compiler = idle.get()
    try:
        # A campaign's own template may leave the date on, and audit needs the same bytes each time.
        made = compiler.compile(source.encode(), pdf_tags=False, timestamp=0)
    finally:
        idle.put(compiler)
    assert isinstance(made, bytes)
    return made


@cache
def _compilers(font_folders: tuple[Path, ...]) -> LifoQueue[typst.Compiler]:
    faces = typst.Fonts(include_system_fonts=False, font_paths=list(font_folders))
    idle: LifoQueue[typst.Compiler] = LifoQueue()
    for _ in range(_AT_ONCE):
        idle.put(typst.Compiler(root=formats.bundled("templates"), font_paths=faces))
    return idle


def _blame(error: typst.TypstError, templates: Path, suspects: list[Path]) -> Refusal:
    """Typst knows only the filled text, so the line that it quotes is sought in the templates."""
    cause = f"Typst cannot set it: {one_line(error.message)}."
    for quoted in _QUOTED_LINE.findall(error.diagnostic):
        for file in suspects:
            lines = file.read_text("utf-8-sig", "replace").splitlines()
            for number, line in enumerate(lines, 1):
                fixed = line.partition("{{")[0].strip()
                if len(fixed) > 2 and quoted.lstrip("│╭╰ ").startswith(fixed):
                    return broken(cause, templates, [file], number)
    return broken(cause, templates, suspects, None)
