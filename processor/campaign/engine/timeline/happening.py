"""Something that is due to happen, if the tracks stay as they are."""

import math
from collections.abc import Callable, Iterable, Iterator
from enum import IntEnum
from functools import partial
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from processor.core.clock import MINUTE_S, next_minute
from processor.core.spans import Spans


class Rank(IntEnum):
    """The order of things within one minute."""

    LANDING = 0
    SIGHTING = 1
    ATTACK = 2
    TAKE_OFF = 3


class Happening(NamedTuple):
    time_s: float
    """From the start of the hour."""
    rank: Rank
    key: tuple[str, ...]
    """Tells it from any other of that minute, so that it happens once."""
    act: Callable[[], object]


in_order = attrgetter("time_s", "rank", "key")
_WHEN = attrgetter("time_s", "rank")


def last_minute(time_s: float) -> int:
    return MINUTE_S * math.floor(round(time_s / MINUTE_S, 6))


def first_minute_in(spans: Spans, from_s: float) -> int | None:
    minutes = ((next_minute(max(start_s, from_s)), end_s) for start_s, end_s in spans)
    return next((minute for minute, end_s in minutes if minute <= end_s), None)


def holds(spans: Spans, time_s: float) -> bool:
    return any(start_s - 1e-3 <= time_s <= end_s + 1e-3 for start_s, end_s in spans)


def together(happenings: Iterable[Happening]) -> Iterator[Happening]:
    """Those of one minute as one, so that the hour is planned afresh once and not after each."""
    for (time_s, rank), group in groupby(sorted(happenings, key=in_order), key=_WHEN):
        each = list(group)
        key = tuple(word for happening in each for word in happening.key)
        yield Happening(time_s, rank, key, partial(_in_turn, each))


def _in_turn(happenings: Iterable[Happening]) -> None:
    for happening in happenings:
        happening.act()
