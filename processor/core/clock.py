"""The campaign's own clock, which knows no zones."""

import math
from datetime import datetime, time, timedelta

from processor.core.spans import Span, overlap, union
from processor.core.units import DAY_S

MINUTE_S = 60

_SECOND = timedelta(seconds=1)
_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")


def after(start: datetime, seconds: float) -> datetime:
    """A later moment, to the whole second."""
    return start + _SECOND * round(seconds)


def next_at(clock: str, now: datetime) -> datetime:
    """The first moment from now on at which the clock reads, say, 07:00."""
    today = datetime.combine(now.date(), time.fromisoformat(clock))
    return today if today >= now else today + timedelta(days=1)


def moment_of(when: str, now: datetime) -> datetime:
    """A date and time as it is given, or the next coming of a time of day."""
    return datetime.fromisoformat(when) if " " in when else next_at(when, now)


def next_minute(time_s: float) -> int:
    return MINUTE_S * math.ceil(round(time_s / MINUTE_S, 6))


def night_of(moment: datetime) -> str:
    """The date of the evening of the nearest night, such as 1942-05-07."""
    return (moment - timedelta(hours=12)).date().isoformat()


def daily(hours: tuple[str, str], start: datetime, seconds: float) -> list[Span]:
    """When a period that comes every day, such as 06:00 to 18:00, falls after `start`."""
    opens = next_at(hours[0], start)
    length_s = (next_at(hours[1], opens) - opens).total_seconds() or DAY_S
    first_s = (opens - start).total_seconds()
    openings = (first_s + day * DAY_S for day in range(-1, int(seconds // DAY_S) + 1))
    return overlap(union((at, at + length_s) for at in openings), [(0, seconds)])


def stamp(moment: datetime) -> str:
    """A moment as a log gives it, in English whatever the machine's locale: 7 May 1612."""
    clock = f"{moment.hour:02}{moment.minute:02}"
    clock = f"{moment:%H:%M}" if clock == str(moment.year) else clock  # Or it reads as a date.
    return f"{moment.day} {_MONTHS[moment.month - 1]} {clock}"
