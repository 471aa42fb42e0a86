"""From bytes to characters, and from the characters that word processors favour to plain ones."""

import codecs
import re
import unicodedata

from processor.core.problems import refusal

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_NOT_TEXT = {
    (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a"): "a picture",
    (b"%PDF",): "a PDF",
    (b"PK\x03\x04", b"\xd0\xcf\x11\xe0"): "a Word, spreadsheet or zip file",
    (b"{\\rtf",): "rich text (RTF)",
}
OUTLOOK_FILE = (
    "This is a mail in Outlook's own form (.msg), which cannot be read.",
    "Save the mail as .eml or as text instead, or paste its orders into a text file.",
)
_OUTLOOK_STREAM = "__substg1.0_".encode("utf-16-le")
_AS_TEXT = "Save it as plain text."
_CP1252 = {0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(128, 256)}

MOST_MARKS = 8
"""On one letter. No language piles up more, and a typesetter's cost grows with their square."""

# Every way to end a line. \r\r\n is what a Windows file becomes when it is converted twice.
_LINE_BREAK = re.compile("\r\r\n|\r\n|[\r\x0b\x0c\x85\u2028\u2029]")
# The soft hyphen, zero-width spaces and the marks of direction.
_UNSEEN = re.compile("[\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
# Joiners and wide spaces mean something amid emoji, Persian or Japanese, and nothing elsewhere.
_STRAY_JOINER = re.compile("(?<![^\0-\xff])[\u200c\u200d]+|[\u200c\u200d](?![^\0-\xff])")
# Spaces of other widths. The ideographic one is kept after a Japanese or Chinese letter.
_ODD_SPACE = re.compile("[\xa0\u2000-\u200a\u202f\u205f]|(?<![\u3001-\uffef])\u3000")
# What a terminal would obey, what UTF-8 cannot hold, and the parser's private-use masks.
_ACTIVE = re.compile(
    "[\0-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff"
    "\U0010fe00-\U0010ffff]+"
)
# A run, long enough to hold too many marks, of what is neither ASCII nor a letter or digit.
_SIGNS = re.compile(rf"[^\w\0-\x7f]{{{MOST_MARKS + 1},}}")
# Sixty letters with no gap, and more to come, of scripts whose letters may join into one shape.
_UNBROKEN = re.compile(r"[^\0-\x7f\s\u3001-\ud7a3]{60}(?=[^\0-\x7f\s])")
_PLAIN_FORMS = (
    dict.fromkeys(map(ord, "‘’‚‛′´"), "'")
    | dict.fromkeys(map(ord, "“”„‟″"), '"')
    | dict.fromkeys(map(ord, "‐‑‒–—―−"), "-")
)


def decode(data: bytes | str) -> str:
    """The text of a file in UTF-8, UTF-16, UTF-32 or cp1252, without its byte order mark."""
    text = data if isinstance(data, str) else _decoded(data)
    if "\0" in text:
        raise refusal("This is not a text file.", _AS_TEXT)
    return text.removeprefix("\ufeff")


def tidy(text: str) -> str:
    """Text with one kind of line break and of space, and nothing that cannot be seen."""
    text = plain_breaks(text.rstrip("\x1a"))
    if not text.isascii():
        text = _STRAY_JOINER.sub("", _ODD_SPACE.sub(" ", _UNSEEN.sub("", text)))
    return visible(text) + "\n"


def plain_breaks(text: str) -> str:
    """Text with one kind of line break."""
    return _LINE_BREAK.sub("\n", text)


def visible(text: str) -> str:
    r"""Text that a terminal will show and not obey: an escape becomes the four letters \x1b."""
    return _ACTIVE.sub(lambda found: found[0].encode("unicode_escape").decode("ascii"), text)


def without_piled_marks(text: str) -> str:
    """Text with no more accents and other marks on any letter than can be drawn."""

    def thinned(run: re.Match[str]) -> str:
        kept, marks = [], 0
        for sign in run[0]:
            marks = marks + 1 if unicodedata.category(sign) in ("Mn", "Mc", "Me", "Cf") else 0
            kept += [sign] * (marks <= MOST_MARKS)
        return "".join(kept)

    return text if text.isascii() else _SIGNS.sub(thinned, text)


def fit_to_typeset(text: str) -> str:
    """Text with no cluster of letters so large that a typesetter would stall or die on it."""
    # A cluster is a long run of what is not ASCII, and this finds one far sooner than a pattern.
    if b"?" * (MOST_MARKS + 1) not in text.encode("ascii", "replace"):
        return text
    return _UNBROKEN.sub("\\g<0>\u200b", without_piled_marks(text))


def refuse_piled_marks(text: str) -> None:
    if without_piled_marks(text) != text:
        cause = f"A letter here has more than the limit of {MOST_MARKS} accents or other marks."
        raise refusal(cause, "Type the text again in plain letters.")


def straighten(text: str) -> str:
    """Text with curly quotes and long dashes as a typewriter has them."""
    return text if text.isascii() else text.translate(_PLAIN_FORMS)


def _decoded(data: bytes) -> str:
    if data.startswith(b"\xd0\xcf") and _OUTLOOK_STREAM in data:
        raise refusal(*OUTLOOK_FILE)
    for signatures, what in _NOT_TEXT.items():
        if data.startswith(signatures):
            raise refusal(f"This is {what}, not a text file.", _AS_TEXT)
    if encoding := _wide_encoding(data):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            raise refusal("This is not a text file, or it was cut short.", _AS_TEXT) from None
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        # Byte by byte, since a file edited on two machines can hold both encodings.
        return data.decode("utf-8", "surrogateescape").translate(_CP1252)


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    head = data[:200]
    for encoding, high_bytes in (("utf-16-le", head[1::2]), ("utf-16-be", head[::2])):
        if high_bytes.count(0) * 2 > len(high_bytes):
            return encoding
    return None
