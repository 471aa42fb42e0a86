"""Limits on a file as a whole, which refuse it before anything slow is done with it.

They go by the kinds of value and not by their keys, so a new order is counted without being listed.
"""

import re
from collections import Counter
from collections.abc import Iterator

from processor.core.problems import KeyPath, Problem
from processor.core.record import Record
from processor.formats.faults import at_line
from processor.formats.specs import TypeSpec
from processor.formats.words import keyword

MEGABYTE = 1024 * 1024

# A line that starts with a key: its indentation, and the key.
_KEYED_LINE = re.compile(r"^( *+)([^#\s:\-][^:\n]{0,90}+):", re.MULTILINE)


class Limits(Record, frozen=True, kw_only=True):
    """The most that one file may hold, in all."""

    positions: int
    """Not counting the first under each name, so that a large fleet can still be ordered about."""
    items: int
    """Entries of lists that have keys of their own, such as strikes. Positions are not counted."""
    letters: int
    lines: int
    """Of free text."""


_WORDS = {
    "positions": ("positions", "Give fewer: flagplot finds its own way round land."),
    "items": ("items in lists", "Give fewer."),
    "letters": ("characters of text", "Shorten it."),
    "lines": ("lines of text", "Shorten it."),
}


class Tally:
    """Counts a file's values as they are read."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._counts: Counter[str] = Counter()
        self._placed: set[KeyPath] = set()

    def excess(self, value: object, spec: TypeSpec, path: KeyPath, line: int) -> Problem | None:
        """Count one value, and give the problem if it is one too many."""
        for measure, amount in self._amounts(value, spec, path):
            self._counts[measure] += amount
            if self._counts[measure] > (most := getattr(self._limits, measure)):
                what, fix = _WORDS[measure]
                cause = f"Here the file passes its limit of {most:,} {what} in all."
                return Problem(cause, fix, path, line=line)
        return None

    def _amounts(self, value: object, spec: TypeSpec, path: KeyPath) -> Iterator[tuple[str, int]]:
        if spec.kind == "position":
            owner = path[:-1]
            if owner in self._placed or any(isinstance(step, int) for step in path):
                yield "positions", 1
            self._placed.add(owner)
        elif spec.kind == "text" and isinstance(value, str):
            yield "letters", len(value)
            yield "lines", value.count("\n") + 1
        elif spec.form == "record" and path and isinstance(path[-1], int):
            yield "items", not (spec.shorthand and spec.shorthand.spec.kind == "position")


def refuse_crowded(text: str, kind: type) -> None:
    """Hold a file to its record's `most_entries`, by indentation alone, since parsing is slow.

    That class variable gives the most names that may stand under some keys, all taken together.
    Names inside brackets are not seen, so the rules must count again.
    """
    for keys, most in getattr(kind, "most_entries", {}).items():
        if text.count("\n") <= most:
            continue
        above: list[tuple[int, str]] = []
        starts = []
        for line in _KEYED_LINE.finditer(text):
            while above and above[-1][0] >= len(line[1]):
                above.pop()
            if above and keyword(above[-1][1]) in keys:
                starts.append(line.start())
            above.append((len(line[1]), line[2]))
        if len(starts) > most:
            what = f"{', '.join(keys[:-1])} and {keys[-1]}"
            cause = f"The file has {len(starts):,} {what}, and the limit is {most:,}."
            raise at_line(text.count("\n", 0, starts[most]) + 1, cause, "Use fewer.")
