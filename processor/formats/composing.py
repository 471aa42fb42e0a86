"""From the text of a YAML file to its tree of nodes."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import Any

import yaml

from processor.core.problems import Refusal, refusal
from processor.formats.characters import plain_breaks, visible
from processor.formats.faults import IN_QUOTES, MAX_DEPTH, ProblemList, at_line, echo, too_deep
from processor.formats.mending import mend, unmask
from processor.formats.nodes import Mapping, Node, Scalar, Sequence

# BaseLoader gives no meaning to text: any other would read the course 045 as 37.
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
# Indentation, with any bullets in it, up to its last tab.
_INDENTATION = re.compile(r"^[-–—• \t]*\t", re.MULTILINE)
# A line whose depth turns on the width of a tab: it is indented by spaces too, or has a bullet.
_SPACED = re.compile(r"^\t*+(?: ++[^#\n]|[-–—•])", re.MULTILINE)
# What follows a value from its " #" on.
_REMARK = re.compile(r" +#.*")
# A line, and those after it that are blank, are indented further or close its bracket.
_ENTRY = re.compile(r"( *+).*\n(?:(?:\1[ }\]].*| *)\n)*+")
_MOST_SET_ASIDE = 10
_WORTH_REREADING = 10_000
_LETTERS_A_VALUE = 20


def layouts(text: str) -> list[str]:
    """The text indented by spaces: once, or once for each width that its tabs may have had."""
    if "\t" not in text or not _INDENTATION.search(text):
        return [text]
    mixed = _SPACED.search(text)
    return [_expand_tabs(text, width) for width in ((2, 4, 8) if mixed else (2,))]


def compose(text: str, max_values: int) -> Node:
    """The tree of one layout."""
    strict = mend(text, max_values)
    try:
        return _Composer(strict, max_values).document()
    except yaml.MarkedYAMLError as error:
        raise _explain(error, text.split("\n")) from None
    except (yaml.YAMLError, ValueError, OverflowError):
        raise refusal("This is not readable text.", "Save it as plain text.") from None


def compose_around_faults(text: str, max_values: int, findings: ProblemList) -> Node:
    """The tree of what is left when lines that cannot be parsed are noted and set aside."""
    for _ in range(_MOST_SET_ASIDE if len(text) < _WORTH_REREADING else 0):
        try:
            return compose(text, max_values)
        except Refusal as refused:
            problem = refused.problems[0]
            rest = _without_entry(text, problem.line) if problem.line else text
            if rest == text:
                raise
            findings.add(problem)
            findings.has_gaps, text = True, rest
    return compose(text, max_values)


def _without_entry(text: str, line: int) -> str:
    """The text with one line blanked, and those indented under it."""
    *above, rest = text.split("\n", line - 1)
    if entry := _ENTRY.match(rest):
        rest = "\n" * entry[0].count("\n") + rest[entry.end() :]
    return "\n".join([*above, rest])


def _expand_tabs(text: str, width: int) -> str:
    return _INDENTATION.sub(lambda found: found[0].expandtabs(width), text)


class _Composer:
    """Builds from the parser's events, since its own composer cannot be stopped at a depth."""

    def __init__(self, text: str, max_values: int) -> None:
        self._anchored: dict[str, Node] = {}
        self._max_values = self._copies_left = max_values
        self._lines = text.split("\n")
        self._events: Iterator[Any] = yaml.parse(text, Loader=_LOADER)

    def document(self) -> Node:
        found: Node | None = None
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                node = self._node(event, 0, in_brackets=False)
                if isinstance(node, Scalar) and node.blank:
                    continue
                if found is not None:
                    cause = "A second document starts here."
                    raise at_line(node.line, cause, "Delete the --- above it.")
                found = node
        if found is None:
            raise refusal("The file is empty.", "Check that it was saved.")
        return found

    def _node(self, event: Any, depth: int, in_brackets: bool) -> Node:
        line = event.start_mark.line + 1
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchored:
                raise at_line(line, "This alias stands inside its own value.", "Write it out.")
            self._count_copy(self._anchored[event.anchor], depth, line)
            return self._anchored[event.anchor]
        if event.tag:
            raise at_line(line, "YAML's tags (!) are not accepted.", IN_QUOTES)
        node = self._written(event, depth, in_brackets, line)
        if event.anchor:
            self._anchored[event.anchor] = node
        return node

    def _count_copy(self, node: Node, depth: int, line: int) -> None:
        """Holds what aliases stand for to the same size and depth as a file written out."""
        self._copies_left -= 1 + (len(node.text) // _LETTERS_A_VALUE if type(node) is Scalar else 0)
        if self._copies_left < 0:
            cause = f"The aliases stand for more than {self._max_values:,} keys and values."
            raise at_line(line, cause, "Use fewer.")
        if isinstance(node, Scalar):
            return
        if depth >= MAX_DEPTH:
            raise too_deep(line)
        for part in node.items if isinstance(node, Sequence) else chain(*node.pairs):
            self._count_copy(part, depth + 1, line)

    def _written(self, event: Any, depth: int, in_brackets: bool, line: int) -> Node:
        if isinstance(event, yaml.ScalarEvent):
            return self._scalar(event, in_brackets)
        if depth >= MAX_DEPTH:
            raise too_deep(line)
        items: list[Node] = []
        while not isinstance(inner := next(self._events), yaml.CollectionEndEvent):
            items.append(self._node(inner, depth + 1, bool(event.flow_style)))
        if isinstance(event, yaml.SequenceStartEvent):
            return Sequence(line, items)
        return Mapping(line, list(zip(map(_key, items[::2]), items[1::2], strict=True)))

    def _scalar(self, event: Any, in_brackets: bool) -> Scalar:
        start, end = event.start_mark, event.end_mark
        if event.style:
            text = event.value.rstrip("\n") if event.style in "|>" else event.value
            return Scalar(start.line + 1, visible(plain_breaks(text)), True, in_brackets)
        line = self._lines[end.line] if end.line < len(self._lines) else ""
        remark = _REMARK.match(line, end.column)
        return Scalar(
            start.line + 1,
            unmask(event.value),
            in_brackets=in_brackets,
            runs_on=end.line > start.line,
            remark=remark[0].rstrip() if remark else "",
            hugs_comma=line[start.column - 1 : start.column] == ",",
        )


def _key(node: Node) -> Scalar:
    if not isinstance(node, Scalar):
        cause = "A bracket stands where a name should."
        raise at_line(node.line, cause, "Put a name and a colon before it.")
    return node


def _explain(error: yaml.MarkedYAMLError, lines: list[str]) -> Refusal:
    """The parser's complaint in a player's terms."""
    problem, context = error.problem or "", error.context or ""
    from_start = "simple key" in context or "flow" in context
    mark = error.context_mark if from_start else error.problem_mark
    index = min(mark.line if mark else 0, len(lines) - 1)
    above = next((line for line in reversed(lines[:index]) if line.strip()), "")
    shown = "This line" if "passw" in above.lower() else echo(lines[index])
    if "quoted scalar" in context:
        cause = "A backslash inside double quotes starts a code, and this one is not known."
        fix = "Double the backslash, or use single quotes."
    elif "simple key" in context:
        cause = f"{shown} has no colon."
        fix = "Write key: value. If it carries on the line above, join them; if it is a remark, "
        fix += "start it with #."
    elif "flow" in context:
        cause, fix = "The brackets that open here are out of order.", "Check their commas."
    elif mark and lines[index][: mark.column].strip(" -") and "mapping values" not in problem:
        cause, fix = f"{shown} goes on after its value has ended.", IN_QUOTES
    else:
        cause = f"{shown} does not line up with the lines above."
        fix = "Check its indentation, and that the line above has its colon."
    return at_line(index + 1, cause, fix)
