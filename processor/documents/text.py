"""Users' text, made safe to show without ceasing to be their text."""

import re
import textwrap

LINE_WIDTH = 72
"""Short enough that no mail client wraps it again, even when quoted."""

_BREAKS = re.compile("\r\n|[\r\x85\u2028\u2029]")
# Controls, the marks that reverse the text around them, and what XML cannot hold.
_UNPRINTABLE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)
_LEADING_HASH = re.compile(r"\n\s*(?=#)")


def printable(text: str) -> str:
    r"""The text with plain line breaks, and each control character spelt out, as in \x1b."""
    if text.replace("\n", "").isprintable():
        return text
    return _UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], _BREAKS.sub("\n", text))


def one_line(text: str) -> str:
    """The text for a place that has no room for a line break."""
    return printable(text).replace("\n", " ").replace("\t", " ")


def wrap(text: str, first: str = "", rest: str | None = None, width: int = LINE_WIDTH) -> str:
    """Lines of a plain-text report. None breaks before a #, to pose as the edge of orders."""
    rest = " " * len(first) if rest is None else rest
    lines: list[str] = []
    for paragraph in printable(text).split("\n"):
        prefix = rest if lines else first
        if len(prefix) + len(paragraph) <= width and "\t" not in paragraph:
            lines.append((prefix + paragraph).rstrip(" "))  # Most fit, and textwrap is slow.
            continue
        lines += textwrap.wrap(
            paragraph,
            width,
            initial_indent=prefix,
            subsequent_indent=rest,
            break_long_words=False,
            break_on_hyphens=False,
        ) or [prefix.rstrip()]
    return _LEADING_HASH.sub(" ", "\n".join(lines)) if not rest.strip() else "\n".join(lines)
