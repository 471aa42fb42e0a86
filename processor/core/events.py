"""Events: what has happened, stored as facts and put into words only when it is reported."""

import re
from collections.abc import Callable, Iterable
from datetime import datetime
from functools import cache, reduce
from operator import or_
from string import Formatter
from typing import Annotated, Any, ClassVar, Literal

from processor.core.clock import stamp
from processor.core.geometry import Arc, Point
from processor.core.kinds import about
from processor.core.record import Record
from processor.core.words import counted, figure, listed

Rank = Literal[1, 2, 3, 4]
GRAVE: Rank = 1
"""Battle, loss and damage."""
IMPORTANT: Rank = 2
"""Something that calls for new orders."""
NOTABLE: Rank = 3
ROUTINE: Rank = 4

Describe = Callable[[Point], str]
"""Says where a point is, as the campaign's chart does."""


class Phrase(Record, frozen=True):
    """Facts, and a template that names them, or names properties that are worked out from them.

    Each is worded by its type: a tuple as a list, a dict as counts, a point by the chart, and a
    number as a figure unless the template gives it a format.
    """

    wording: ClassVar[str]

    def words(self, describe: Describe = str) -> str:
        said = ""
        for text, name, style, _ in _parsed(self.wording):
            value = getattr(self, name) if name else ""
            said += text + (format(value, style) if style else _worded(value, describe))
        return said


@cache
def _parsed(wording: str) -> list[tuple[str, str | None, str | None, str | None]]:
    return list(Formatter().parse(wording))


@cache
def _kind(class_name: str) -> str:
    """ShipSunk is "ship sunk": a space goes before each capital but the first."""
    return re.sub(r"(?<=.)(?=[A-Z])", " ", class_name).lower()


class Event(Phrase, frozen=True, kw_only=True, omit_defaults=True, tag=_kind, tag_field="event"):
    """Its class's name and its fields are stored, and so never change. Its wording and rank may."""

    rank: ClassVar[Rank] = NOTABLE
    prose = ("cause", "title")
    time: datetime | None = None
    """Left out, it is filled in as the event is told."""


class Remark(Event, frozen=True):
    """Words from outside the game, such as why a file of orders was not used."""

    rank = IMPORTANT
    wording = "{text}"
    text: str


class NewsItem(Record, frozen=True, kw_only=True):
    """One of the notices, dated and ranked."""

    time: Annotated[datetime | None, about("When it happened, if that was recorded.")] = None
    kind: Annotated[str, about('What happened, such as "ship sunk".')]
    rank: Annotated[Rank, about("1 for battle and loss, down to 4 for routine.")]
    text: Annotated[str, about("It in words.")]
    repeat: Annotated[bool, about("True if the last report, as reissued, had it too.")] = False


def news_item(event: Event, describe: Describe = str, *, repeat: bool = False) -> NewsItem:
    kind, text = _kind(type(event).__name__), event.words(describe)
    return NewsItem(time=event.time, kind=kind, rank=event.rank, text=text, repeat=repeat)


def any_of(package: str) -> Any:
    """The union of a package's events, by which they are read back from a stored state."""
    found = [each for each in _descendants(Event) if each.__module__.startswith(package)]
    return reduce(or_, found, Remark)


def _descendants(kind: type[Event]) -> Iterable[type[Event]]:
    for child in kind.__subclasses__():
        yield child
        yield from _descendants(child)


def _worded(value: object, describe: Describe) -> str:
    match value:
        case Phrase():
            return value.words(describe)
        case Point():
            return describe(value)
        case Arc() | str():
            return str(value)
        case datetime():
            return stamp(value)
        case dict():
            return counted(value)
        case tuple():
            return listed(_worded(each, describe) for each in value)
        case int() | float():
            return figure(value)
    raise TypeError(f"{value!r} has no wording")
