"""Rewrites YAML as people type it into YAML as a parser wants it, line for line.

Punctuation that is plainly part of a value, such as the # in `TF #3`, is hidden from the parser
behind a private-use character, and `unmask` brings it back. The words themselves never change.
"""

import re

from processor.core.problems import Refusal
from processor.formats.faults import IN_QUOTES, MAX_DEPTH, at_line, too_deep

_MASK = {ord(mark): 0x10FE00 + ord(mark) for mark in "#:,?-'\"%@`|>[]{}\t&*"}
_UNMASK = {hidden: mark for mark, hidden in _MASK.items()}

# Outside brackets.
# Blank lines, comment lines and document markers. "#3 Force:" is a key, and not a comment.
_NO_CONTENT = re.compile(r"(?:\s*\n| *#(?!\d).*\n|(?:---|\.\.\.)[ \t]*(?:#.*)?\n)*+")
# A line's indentation, then any list bullets: dashes of every length, dots and stars.
_LEAD = re.compile(r"( *+)((?:[-‐‑‒–—―−•·*](?: +|(?=[\n{\[])))*+)")
# One bullet among those; any spaces; and the rest of a line.
_BULLET = re.compile(r"\S")
_GAP = re.compile(r"[ \t]*")
_REST = re.compile(r".*\n?")
# The | or > that opens a text of several lines, with its options, such as |- or >2.
_BLOCK_HEADER = re.compile(r"[|>][-+\d]{0,2}(?=[ \t]*\n|[ \t]+#)")
# &name before a value that is used again, and *name alone where it is.
_ANCHOR = re.compile(r"&([\w-]{1,80})(?=\s)[ \t]*+", re.ASCII)
_ALIAS = re.compile(r"\*([\w-]{1,80})(?=[ \t]*+[\n,\]}]|[ \t]++#)", re.ASCII)

# A colon, plain or full-width, perhaps with a space before it.
_COLON = r"[ \t]*+[:：]"
# One that plainly ends a key: a space, a bracket or a quote follows it.
_SPACED_COLON = r"[ \t]*+(?::(?=[\s{\[\"'“‘])|：)"
# Without a space after it, a colon ends a key unless it is in a time or a web address.
_TIGHT_COLON = r"(?!:\/\/)(?:(?<!\b\d)(?<!\b\d\d)(?<!T\d\d)|(?!:\d\d\b))[ \t]*+:"


def _key_pattern(hash_mark: str) -> re.Pattern[str]:
    """An unquoted key and its colon. After a space, a key may hold only this kind of #."""
    # One step through a key: anything but a colon, or spaces that more of the key follows.
    letter = rf"(?:[^\s:：]|[ \t]++(?![#:：\n])| (?={hash_mark}))"
    # A spaced colon is sought first, so that in `Patrol 06:00: cancel` the key holds the time.
    spaced = rf"((?:{letter}|:(?![\s{{\[\"'“‘])){{1,400}}+){_SPACED_COLON}"
    return re.compile(rf"(?![{{\[#])(?:{spaced}|({letter}{{1,400}}+){_TIGHT_COLON})")


_KEY = _key_pattern("#")
_KEY_IN_LIST = _key_pattern(r"#\d")  # since `- Hobart # note: slow` is a name and a comment
# A report ends a force's standing orders with ". Posture: engage.", and that colon ends no key.
_POSTURE = re.compile(r"(?:[^:\n]{0,400}\. )?Posture:(?: \w+\.)?[ \t]*+\n")
_AFTER_QUOTED_KEY = re.compile(_COLON)
# An unquoted value, up to the line's end or a comment. " #3" is no comment.
_PLAIN = re.compile(r"(?:\S++|[ \t]++(?![#\n])| (?=#\d))++")

# For each YAML quote: its strict form with escapes, and a one-line form with curly marks.
_QUOTES = {
    '"': (r'"((?:[^"\\]|\\.)*+)"', r'["“”„]([^"“”„\n]*+)["“”]'),
    "'": (r"'((?:[^']|'')*+)'", r"['‘’‚]((?:[^'‘’\n]|’(?=\w))*+)['‘’]"),
}
# Quotes enclose a value only if it ends with them: "Run" he said is unquoted text.
_QUOTED = [
    (mark, re.compile(form + r"(?=[ \t]*+[\n:：,\]}]|[ \t]++#)", re.DOTALL))
    for mark, forms in _QUOTES.items()
    for form in forms
]
_QUOTE_MARKS = "\"'“”„‘’‚"
# An escaped pair of surrogates; or an escaped backslash, which is matched to be stepped over.
_SURROGATES = re.compile(r"\\\\|\\u(d[89ab][0-9a-f]{2})\\u(d[c-f][0-9a-f]{2})", re.IGNORECASE)
# The end of a line, or the start of its comment.
_LINE_END = re.compile(r"[ \t]*+\n|[ \t]++#")

# Inside brackets, which YAML calls flow style.
# Spaces, line breaks and comments.
_FLOW_GAP = re.compile(r"(?:\s++|#.*+)*+")
# A key and its colon. It holds no comma or bracket, but may be wrapped, or hold "#3".
_FLOW_KEY = re.compile(r"((?:[^\s,\[\]{}:：]|\s++(?![#:：])|\s(?=#\S|# \d))++)\s*+[:：]")
# A value, up to a comma, a bracket or a comment. It may hold a tight colon, as 14:30 does.
_FLOW_PLAIN = re.compile(r"(?:[^\s,\[\]{}:]|:(?![\s\[{])|\s++(?=[^\s#,\[\]{}]|#\d))++")
# The spaces before a #, with a look at the rest of its line.
_FLOW_HASH = re.compile(r" +(?=#(.{0,500}))")
# In `{speed: 12,5}` and `{at: 5, 5}`, what follows the comma has no colon and so is no new entry.
_FLOW_TAIL = re.compile(r"[ \t]*+,\s*+(?=[^\s#,\[\]{}:：\"'“‘][^,\[\]{}:：]*+[,}])")
# The inches after a place's name, as a receipt prints them: Lae [5, 7.5].
_FLOW_INCHES = re.compile(r" \[-?[\d.]{1,9}, -?[\d.]{1,9}\]")
# A line break inside a key or value, with the spaces around it.
_WRAP = re.compile(r"[ \t]*+\n\s*+")


def unmask(text: str) -> str:
    return text if text.isascii() else text.translate(_UNMASK)


def mend(text: str, max_values: int) -> str:
    """Strict YAML with the same lines. The text must end in a line break, and indent by spaces."""
    return _Mender(text, max_values).run()


def _one_letter(escape: re.Match[str]) -> str:
    """JSON writes an emoji as two escapes, which YAML does not accept."""
    if not escape[1]:
        return escape[0]
    return f"\\U{ord(bytes.fromhex(escape[1] + escape[2]).decode('utf-16-be')):08x}"


class _Mender:
    def __init__(self, text: str, max_values: int) -> None:
        self._text, self._at = text, 0
        self._out: list[str] = []
        self._max_values, self._values = max_values, 0
        self._owner = -1  # the column of the key or dash that the next value belongs to
        self._running = False  # whether a line indented further would carry on an unquoted value
        self._bare_at: int | None = None  # where that value starts, if its line has no key or dash
        self._aliased = set(_ALIAS.findall(text))
        self._anchors: set[str] = set()

    def run(self) -> str:
        while True:
            self._out.append(self._take(_NO_CONTENT).replace("\t", " "))
            if self._at >= len(self._text):
                return "".join(self._out)
            self._block_line()

    def _block_line(self) -> None:
        start = self._at
        indent = self._take(_GAP)
        self._out.append(indent)
        if self._running and len(indent) > self._owner:
            self._continuation()
        elif self._next() != "#":
            self._running = False
            self._at = start
            self._entry()
        self._out.append(self._take(_REST).replace("\t", "  "))

    def _continuation(self) -> None:
        if _KEY_IN_LIST.match(self._text, self._at) and not self._ends_sentences():
            if self._bare_at is not None:
                fix = "Write key: value. If it is part of a text, put | after that text's key."
                raise at_line(self._line(self._bare_at), "This line has no colon.", fix)
            raise self._fault(
                "This line is indented further than the one above, which already has a value.",
                "Line it up with its fellows. For a text of several lines, put | after the colon "
                "and the text, indented, below.",
            )
        self._count()
        self._out.append(self._take(_PLAIN).translate(_MASK))

    def _ends_sentences(self) -> bool:
        """Whether this line closes a force's standing orders, as a report prints them."""
        found = _POSTURE.match(self._text, self._at)
        if found and found[0].startswith("Posture"):
            return (
                self._running and self._text[max(self._at - 200, 0) : self._at].rstrip()[-1:] == "."
            )
        return bool(found)

    def _entry(self) -> None:
        start = self._at
        dashes = _BULLET.sub("-", self._take(_LEAD).lstrip(" "))
        if dashes:
            self._count()
            self._owner = self._at - start - len(dashes) + dashes.rindex("-")
            self._out.append(dashes if dashes.endswith(" ") else dashes + " ")
        column = self._at - start
        if keyed := self._block_key(_KEY_IN_LIST if dashes else _KEY):
            self._owner = column
        self._bare_at = None if keyed or dashes else start
        self._out.append(self._take(_GAP).replace("\t", "  "))
        self._block_value()

    def _block_key(self, pattern: re.Pattern[str]) -> bool:
        if self._quoted(_AFTER_QUOTED_KEY):
            self._take(_AFTER_QUOTED_KEY)
        elif (
            self._quotation(_LINE_END)
            or not (key := pattern.match(self._text, self._at))
            or self._ends_sentences()
        ):
            return False
        else:
            self._plain(key[1] or key[2])
            self._at = key.end()
        self._out.append(":" if self._next() in " \t\n" else ": ")
        return True

    def _block_value(self) -> None:
        self._anchor()
        start = self._at
        if self._next() in "\n#" or self._alias():
            return
        if self._next() in "{[":
            self._flow()
        elif header := self._take(_BLOCK_HEADER):
            # The rest of this line, and those after it that are blank or indented past its key.
            lines = re.compile(rf".*(?:\n(?: {{{self._owner + 1}}}.*| *(?=\n)))*+")
            self._out.append(header + self._take(lines))
        elif self._quoted(_LINE_END):
            later = self._text[start : self._at].split("\n")[1:]
            if any(line.strip() and line[: self._owner + 1].strip() for line in later):
                raise self._unclosed_quote(start)
        else:
            typed = self._take(_PLAIN)
            if typed.startswith(('"', "“")) and sum(map(typed.count, '"“”')) == 1:
                raise self._unclosed_quote(start)
            self._plain(typed)
            self._running = True

    def _flow(self) -> None:
        """Everything from an opening bracket to its partner, on however many lines."""
        opened: list[int] = []
        mark = ""
        while True:
            in_mapping = bool(opened) and self._text[opened[-1]] == "{"
            wants_key, mark = in_mapping and mark in ("{", ","), self._next()
            if not mark or (mark == ":" and in_mapping):
                raise self._unclosed_bracket(opened[-1])
            if mark == "&" and not wants_key and self._anchor():
                pass
            elif mark in "{[]},:":
                self._punctuation(mark, opened)
            elif not (wants_key and self._flow_key()):
                self._flow_value(in_mapping, keyed=in_mapping and not wants_key)
            if not opened:
                return
            self._out.append(self._take(_FLOW_GAP).replace("\t", "  "))

    def _punctuation(self, mark: str, opened: list[int]) -> None:
        if mark in "{[":
            opened.append(self._at)
            if len(opened) > MAX_DEPTH:
                raise too_deep(self._line(self._at))
        elif mark in "]}":
            start = opened.pop()
            if self._text[start] + mark not in ("{}", "[]"):
                raise self._unclosed_bracket(start)
        if mark in "{[:" or self._out[-2:] == [",", ""]:
            self._count()
        self._out.append(mark)
        self._at += 1

    def _flow_key(self) -> bool:
        breaks = 0
        if self._quoted(_AFTER_QUOTED_KEY):
            self._take(_AFTER_QUOTED_KEY)
        elif key := _FLOW_KEY.match(self._text, self._at):
            self._plain(_WRAP.sub(" ", key[1]))
            self._at, breaks = key.end(), key[0].count("\n")
        else:
            return False
        self._out.append(": " + "\n " * breaks)
        return True

    def _flow_value(self, in_mapping: bool, *, keyed: bool) -> None:
        if self._alias() or self._quoted():
            return
        start = self._at
        self._take(_FLOW_PLAIN)
        while self._hash_inside() or (in_mapping and self._take(_FLOW_TAIL)):
            self._count()
            self._take(_FLOW_PLAIN)
        if keyed:  # In a list they could be the next item, with its comma forgotten.
            self._take(_FLOW_INCHES)
        typed = self._text[start : self._at]
        self._plain(_WRAP.sub(" ", typed))
        self._out.append("\n " * typed.count("\n"))

    def _hash_inside(self) -> bool:
        """Steps up to a # that cannot start a comment, since the closing bracket follows it."""
        found = _FLOW_HASH.match(self._text, self._at)
        if not found or sum(map(found[1].count, "]}")) <= sum(map(found[1].count, "[{")):
            return False
        self._at = found.end()
        return True

    def _quotation(self, then: re.Pattern[str] | None) -> tuple[str, re.Match[str]] | None:
        if self._next() in _QUOTE_MARKS:
            for mark, pattern in _QUOTED:
                found = pattern.match(self._text, self._at)
                if found and (then is None or then.match(self._text, found.end())):
                    return mark, found
        return None

    def _quoted(self, then: re.Pattern[str] | None = None) -> bool:
        """Takes a value that is wholly in quotes, straight or curly, if `then` follows it."""
        if not (quotation := self._quotation(then)):
            return False
        mark, found = quotation
        self._count()
        inside = _SURROGATES.sub(_one_letter, found[1]) if mark == '"' else found[1]
        self._out.append(mark + inside + mark)
        self._at = found.end()
        return True

    def _anchor(self) -> bool:
        """Takes an &name, unless nothing uses it and words follow it: then it is text."""
        found = _ANCHOR.match(self._text, self._at) if self._next() == "&" else None
        if not found or not (found[1] in self._aliased or self._text[found.end()] in "\n{["):
            return False
        self._anchors.add(found[1])
        self._out.append(self._take(_ANCHOR).replace("\t", " "))
        return True

    def _alias(self) -> bool:
        if self._next() != "*" or not (found := _ALIAS.match(self._text, self._at)):
            return False
        if found[1] not in self._anchors:
            raise self._fault(
                "A * starts one of YAML's aliases, and no & above gives this one its value.",
                "Write the value out. If it really starts with that sign, put it in quotes.",
            )
        self._count()
        self._out.append(self._take(_ALIAS) + " ")
        return True

    def _plain(self, typed: str) -> None:
        if typed.startswith("!"):
            raise self._fault(
                "YAML's tags (!) are not accepted.",
                "Write the value out. If it really starts with that sign, put it in quotes.",
            )
        self._count()
        self._out.append(typed.translate(_MASK))

    def _count(self) -> None:
        self._values += 1
        if self._values > self._max_values:
            cause = f"The file holds more than {self._max_values:,} keys and values."
            raise self._fault(cause, "Shorten it.")

    def _next(self) -> str:
        return self._text[self._at : self._at + 1]

    def _take(self, pattern: re.Pattern[str]) -> str:
        found = pattern.match(self._text, self._at)
        if not found:
            return ""
        self._at = found.end()
        return found[0]

    def _line(self, at: int) -> int:
        return self._text.count("\n", 0, at) + 1

    def _fault(self, cause: str, fix: str) -> Refusal:
        return at_line(self._line(self._at), cause, fix)

    def _unclosed_quote(self, start: int) -> Refusal:
        fix = "Close it. If the text runs on, indent its later lines."
        return at_line(self._line(start), "A quote opens here and is not closed on this line.", fix)

    def _unclosed_bracket(self, start: int) -> Refusal:
        bracket = self._text[start]
        cause = f"The {bracket} on this line is not closed, or a comma is missing inside it."
        example = "{course: 045, speed: 20}" if bracket == "{" else "[5, 7]"
        return at_line(self._line(start), cause, f"Write it like {example}. {IN_QUOTES}")
