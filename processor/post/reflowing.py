"""A short mail's HTML part. Its plain text has fixed lines, which a phone would break again."""

import html
import re
from collections.abc import Iterator

from processor.documents.text import LINE_WIDTH

_ORDERS = re.compile(r"^(#orders\n.*?^#end)$", re.DOTALL | re.MULTILINE)
_OPENER = re.compile(r"#(?= ?orders)", re.IGNORECASE)
_ITEM, _QUOTED = "* ", "| "
_FIXED = "font:13px/1.4 Menlo,Consolas,monospace;white-space:pre-wrap"


def as_page(text: str) -> str:
    """The same words, in paragraphs that fit any screen. Orders keep their lines."""
    parts = (
        f'<pre style="{_FIXED}">{html.escape(part)}</pre>' if number % 2 else _prose(part)
        for number, part in enumerate(_ORDERS.split(text))
    )
    return (
        '<!DOCTYPE html>\n<html lang="en">\n<head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1"></head>\n'
        '<body><div style="max-width:680px;font:16px/1.4 Georgia,serif;overflow-wrap:break-word">\n'
        f"{''.join(parts)}</div></body>\n</html>\n"
    )


def inert(page: str) -> str:
    """A reply quotes a page, wrapped anew, so users' text in it must be unable to open a block."""
    return _OPENER.sub("#&zwnj;", page)


def _prose(text: str) -> str:
    stanzas = (stanza.strip("\n") for stanza in text.split("\n\n"))
    return "".join(
        f'<div style="margin:0 0 12px">{"".join(map(_paragraph, _rejoined(stanza)))}</div>\n'
        for stanza in stanzas
        if stanza
    )


def _paragraph(line: str) -> str:
    words = inert(html.escape(line[2:]))
    if line.startswith(_ITEM):
        return f'<ul style="margin:0;padding-left:20px"><li>{words}</li></ul>'
    if line.startswith(_QUOTED):
        return f'<div style="padding-left:8px;border-left:3px solid #bbb;{_FIXED}">{words}</div>'
    return f"<div>{html.escape(line)}</div>"


def _rejoined(stanza: str) -> Iterator[str]:
    """Each line with those that were broken from it, because their first word did not fit."""
    whole, *lines = stanza.split("\n")
    before = whole
    for line in lines:
        is_quoted = line.startswith(_QUOTED)
        words = line.removeprefix(_QUOTED).lstrip()
        is_full = len(f"{before} {words.partition(' ')[0]}") > LINE_WIDTH
        is_alike = is_quoted == whole.startswith(_QUOTED) and not line.startswith(_ITEM)
        if is_full and is_alike:
            whole += f" {words}"
        else:
            yield whole
            whole = line
        before = line
    yield whole
