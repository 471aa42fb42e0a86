"""Names and free text: where they end, and how to write them so that they read back whole."""

import re
from functools import lru_cache

from processor.core.names import fold
from processor.core.problems import Refusal, refusal
from processor.formats.characters import straighten
from processor.formats.faults import IN_QUOTES, echo
from processor.formats.nodes import Node, Scalar

_TRUTH = dict.fromkeys(("true", "yes", "y", "on", "1"), True) | dict.fromkeys(
    ("false", "no", "n", "off", "0"), False
)
_AMERICAN = {
    "nize": "nise",
    "lize": "lise",
    "ization": "isation",
    "center": "centre",
    "defense": "defence",
    "harbor": "harbour",
}
_SPELLING = re.compile("|".join(_AMERICAN))

# *045* or _NE_: how a mail program writes bold or italic type as plain text.
_EMPHASIS = re.compile(r"(?<!\S)(\*\*|[*_])([^*_\s][^*_]{0,80}+)\1(?![^\s-])")

# These five read what follows an unquoted value from its " #" on, which YAML calls a comment.
# Plainly a comment: a space follows the #.
_COMMENT = re.compile(r" +#(?: .*)?$")
# A comment even after free text: two spaces or more before it, and no number after it.
_SET_APART = re.compile(r"(?<! ) {2,}+#(?: (?!\d).*)?$")
# Plainly the end of a name: #3, #3a, #B or #IV.
_LABEL = re.compile(r" +#(?:\d\S*|[A-Z]\d*|[IVX]+)(?=$| +#)")
# Either a comment or the end of a name: #north, or # 3.
_DOUBTFUL = re.compile(r" #(?:\w| \d).*?(?=$| +#)")
# Either a comment or more free text: a # that stands alone, or has a gap before it.
_MAYBE_COMMENT = re.compile(r" #(?: |$)|  #(?!\d)")

# A colon that ends a key, in what should be one name: "TF 17 speed: 20". A web address has none.
_SECOND_KEY = re.compile(r":(?:\s|$)|\s[A-Za-z_]+:(?!//)")
# What needs no quotes anywhere: words with single spaces, of which the first starts with a letter.
_BARE = re.compile(r"[^\W\d_][\w.'-]*(?: [\w.'-]+)*")
_RESERVED = {*_TRUTH, "null"}
_ESCAPES = {'"': '\\"', "\\": "\\\\", "\n": "\\n", "\t": "\\t"}


@lru_cache(maxsize=1024)
def keyword(typed: str) -> str:
    """A key or a choice without its case, separators or nationality."""
    return _SPELLING.sub(lambda found: _AMERICAN[found[0]], fold(typed))


def value_of(scalar: Scalar) -> str:
    """The text of a number, time or choice, where a # can only start a comment."""
    if scalar.runs_on:
        raise _runs_on(scalar)
    return " ".join(_EMPHASIS.sub(r"\2", straighten(scalar.text).partition(" #")[0]).split())


def groups(found: re.Match[str], whole: Scalar) -> list[tuple[Scalar, Node]]:
    """Each group as a key and its value. The last keeps any #, which may be part of a name."""
    return [
        (
            Scalar(whole.line, key),
            Scalar(whole.line, text, remark=whole.remark * (found.end(key) == found.end())),
        )
        for key, text in found.groupdict().items()
        if text is not None
    ]


def truth(typed: str) -> bool:
    if typed.lower() not in _TRUTH:
        raise refusal(f"{echo(typed)} is neither yes nor no.", "Write true or false.")
    return _TRUTH[typed.lower()]


def name(scalar: Scalar, *, commas: bool = False) -> str:
    """A name, whole and on one line. Only a position may hold `commas` inside brackets."""
    if scalar.quoted:
        return " ".join(scalar.text.split())
    if scalar.runs_on:
        raise _runs_on(scalar)
    text = _EMPHASIS.sub(r"\2", scalar.text) if scalar.text[:1] == "*" else scalar.text
    if label := _LABEL.match(scalar.remark):
        text += label[0]
    elif doubt := _DOUBTFUL.match(scalar.remark):
        raise refusal(
            f"In {echo(text + doubt[0])}, the # may be part of the name or start a comment.",
            "Put the name in quotes, or a space after a comment's #.",
        )
    if _SECOND_KEY.search(text) or (scalar.in_brackets and "," in text and not commas):
        raise refusal(
            f"{echo(text)} looks like more than one entry.",
            f"Give each its own key and colon, on its own line. {IN_QUOTES}",
        )
    return " ".join(straighten(text).split())


def prose(scalar: Scalar) -> str:
    """Free text, letter for letter. Only a comment that is set well apart is left off.

    The message never quotes the text, which may be a password.
    """
    if scalar.quoted:
        return scalar.text
    if scalar.blank and _COMMENT.match(scalar.remark):
        return ""
    kept = _SET_APART.sub("", scalar.remark)
    if _MAYBE_COMMENT.search(kept):
        raise refusal(
            "The # here may be part of the text or start a comment.",
            "Put the text in quotes, with any comment after them.",
        )
    return (scalar.text + kept).strip(" ")


def quote(text: str) -> str:
    """A name or text as a YAML scalar, fit for a key, a value or a place inside brackets."""
    if _BARE.fullmatch(text) and text.lower() not in _RESERVED:
        return text
    return '"' + "".join(map(_escaped, text)) + '"'


def _escaped(letter: str) -> str:
    if letter in _ESCAPES:
        return _ESCAPES[letter]
    if letter.isprintable():
        return letter
    return f"\\u{ord(letter):04x}" if ord(letter) <= 0xFFFF else f"\\U{ord(letter):08x}"


def _runs_on(scalar: Scalar) -> Refusal:
    # The next line is not quoted back: nothing shows that it is not a password.
    first = scalar.text.partition(" ")[0]
    return refusal(
        f"The value that starts with {echo(first)} runs on into the next line.",
        "Check that line's colon and indentation. Items of a list each start with a dash.",
    )
