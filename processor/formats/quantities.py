"""Numbers as people type them: with units, commas, fractions, or as points of the compass."""

import math
import re

from processor.core.problems import Refusal, refusal
from processor.core.record import Record
from processor.core.units import YARDS_PER_NM
from processor.formats.courses import compass_course
from processor.formats.faults import echo

_KM_PER_NM = 1.852
_METRES_PER_YARD = 0.9144
_STATUTE_MILES_PER_NM = 1.150779


class Quantity(Record, frozen=True):
    """What a field counts, and the units that it can be typed in."""

    what: str
    example: str
    units: dict[str, float]
    """Each spelling of a unit, and how many of the field's own unit it is worth."""


def _units(*groups: tuple[str, float]) -> dict[str, float]:
    return {unit: worth for spellings, worth in groups for unit in spellings.split(",")}


_DEGREES = "°,º,˚,deg,degs,degree,degrees"
_TRUE = "t,°t,° t,true,° true,deg true,degrees true"
_HOURS = "h,hr,hrs,hour,hours"
_MINUTES = "min,mins,minute,minutes"
_NM = "nm,nmi,mile,miles,nautical mile,nautical miles"
_YARDS = "yd,yds,yard,yards"
_KM = "km,kilometres,kilometers"
MEASURES = {
    "": Quantity("a number", "12", {}),
    "course": Quantity("a course in degrees", "045 or NE", _units((f"{_DEGREES},{_TRUE}", 1))),
    "degrees": Quantity("a number of degrees", "15", _units((_DEGREES, 1))),
    "knots": Quantity(
        "a speed in knots",
        "20 or 20 kn",
        _units(
            ("kn,kt,kts,knot,knots", 1),
            ("km/h,kmh,kph", 1 / _KM_PER_NM),
            ("mph", 1 / _STATUTE_MILES_PER_NM),
        ),
    ),
    "nm": Quantity(
        "a distance in nautical miles",
        "200 or 200 nm",
        _units((_NM, 1), (_KM, 1 / _KM_PER_NM), (_YARDS, 1 / YARDS_PER_NM)),
    ),
    "yards": Quantity(
        "a distance in yards",
        "8000 or 8,000 yards",
        _units(
            (_YARDS, 1),
            (_NM, YARDS_PER_NM),
            ("metres,meters", 1 / _METRES_PER_YARD),
            (_KM, 1000 / _METRES_PER_YARD),
        ),
    ),
    "inches": Quantity("a number of inches", "7.25", _units(('in,inch,inches,"', 1))),
    "hours": Quantity(
        "a number of hours", "4", _units((_HOURS, 1), (_MINUTES, 1 / 60), ("day,days", 24))
    ),
    "minutes": Quantity("a number of minutes", "3", _units((_MINUTES, 1), ("s,seconds", 1 / 60))),
    "tons": Quantity(
        "a number of tons", "100 or 100 tons", _units(("t,ton,tons,tons of stores", 1))
    ),
    "men": Quantity("a number of men", "150 or 150 men", _units(("men,troops", 1))),
    "chance": Quantity("a chance", "0.1 or 10%", _units(("%,per cent,percent", 0.01))),
    "per cent": Quantity("a percentage", "75 or 75%", _units(("%,per cent,percent", 1))),
}

_SMALL_NUMBERS = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen"),
    "nineteen",
)
_TENS = {"twenty": 20, "thirty": 30, "forty": 40, "fifty": 50}
_SPOKEN = {word: str(value) for value, word in enumerate(_SMALL_NUMBERS)}
_SPOKEN |= {"oh": "0", "niner": "9"}
_STOPPED = ("stop", "stopped", "all stop", "stop engines", "dead stop", "heave to", "hove to")
_NEVER_SIGNED = ("course", "knots", "nm", "yards", "hours", "minutes", "per cent")
# +20, port 20, 20 to starboard, 5 knots faster.
_A_CHANGE = re.compile(r"^[-+]|\b(port|starboard|stbd|left|right|up|down|faster|slower)\b")
# The words on an engine telegraph, and their like.
_TELEGRAPH = re.compile(r"\b(full|flank|half|slow|max|maximum|top|best|cruise|cruising|ahead)\b")
# 1 h 36 min
_HOURS_AND_MINUTES = re.compile(r"(\d{1,4}) ?(?:h|hrs?|hours?) ?([0-5]?\d) ?(?:m|mins?|minutes?)?")

_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_FRACTIONS = str.maketrans({"¼": " 1/4", "½": " 1/2", "¾": " 3/4"})
# A sign, a number in one of four forms, and whatever follows as its unit.
_NUMBER = re.compile(
    r"""(?P<sign>[-+]?)(?:
        (?:(?P<whole>\d{1,6})\ +)?(?P<over>[1357])/(?P<under>[248])  # 7 1/4
      | (?P<grouped>[1-9]\d{0,2}(?P<mark>[,\ '])\d{3}  # 8,000 or 8 000
            (?:(?P=mark)\d{3})*(?:\.\d+)?)(?!\d)
      | (?P<comma>\d+,\d+)  # 12,5
      | (?P<plain>(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)  # 045, 12.5 or 1e3
    )\ ?(?P<unit>\D*)""",
    re.VERBOSE | re.ASCII,
)
# 8.000, which is eight in London and eight thousand in Berlin.
_POINT_OR_THOUSAND = re.compile(r"[1-9]\d{0,2}\.\d{3}")
_LONGEST = 40


def is_number(typed: str) -> bool:
    """Whether this is a number, bare or in inches."""
    found = _parse(typed)
    return found is not None and found["unit"] in ("", *MEASURES["inches"].units)


def number(typed: str, kind: str, *, whole: bool = False, in_brackets: bool = False) -> float:
    """The number meant, in the unit of its kind."""
    measure = MEASURES[kind]
    if (meant := _in_words(typed, kind)) is not None and not (whole and meant % 1):
        return int(meant) if whole else meant
    found = _parse(typed) or _parse(_in_figures(typed))
    if kind in _NEVER_SIGNED and not (found and not found["sign"] and not found["unit"]):
        _refuse_relative(typed, kind)
    unit = found["unit"].rstrip(".") if found else ""
    if not found or (unit and unit not in measure.units) or not math.isfinite(_size(found)):
        raise refusal(f"{echo(typed)} is not {measure.what}.", f"Write it like {measure.example}.")
    if found["comma"] and in_brackets:
        raise decimal_comma(typed)
    worth = measure.units.get(unit, 1)
    if whole and _POINT_OR_THOUSAND.fullmatch(found["plain"] or ""):
        raise refusal(
            f"{echo(typed)} is ambiguous: the point may mark decimals or thousands.",
            "Write a whole number without it.",
        )
    value = _size(found) * worth * (-1 if found["sign"] == "-" else 1)
    if worth != 1:
        value = round(value, 0 if whole else 6 if kind == "chance" else 3)
    if whole and not value.is_integer():
        raise refusal(f"{echo(typed)} is not a whole number.", "Round it.")
    return int(value) if whole else value


def decimal_comma(typed: str) -> Refusal:
    return refusal(
        f"{echo(typed)} is ambiguous: a comma here may mark decimals or part two values.",
        "Write decimals with a point, as in 12.5, and a space after each comma.",
    )


def _in_words(typed: str, kind: str) -> float | None:
    """A course, speed or time that is more than a number and its unit."""
    text = typed[:_LONGEST].lower().translate(_FRACTIONS)
    if kind == "course":
        return compass_course(text)
    if kind == "knots":
        return 0 if text in _STOPPED else None
    if kind in ("hours", "minutes") and (found := _HOURS_AND_MINUTES.fullmatch(text)):
        return round((int(found[1]) * 60 + int(found[2])) / (60 if kind == "hours" else 1), 3)
    return None


def _in_figures(typed: str) -> str:
    """25 knots for "twenty-five knots", and 045 for "zero four five"."""
    words = typed[: _LONGEST + 1].lower().replace("-", " ").split() if typed[:1].isalpha() else []
    count = next((at for at, word in enumerate(words) if word not in _SPOKEN | _TENS), len(words))
    match [str(_TENS.get(word) or _SPOKEN[word]) for word in words[:count]]:
        case [tens, ones] if words[0] in _TENS and len(ones) == 1:
            figures = str(int(tens) + int(ones))
        case spoken if len(spoken) == 1 or all(len(each) == 1 for each in spoken):
            figures = "".join(spoken)
        case _:
            return typed
    return " ".join([figures, *words[count:]]) if figures else typed


def _refuse_relative(typed: str, kind: str) -> None:
    """Refuse a value that depends on the one before it, or on the ship."""
    measure = MEASURES[kind]
    if _A_CHANGE.search(typed.lower()):
        raise refusal(
            f"{echo(typed)} is not {measure.what}: do you mean a change?",
            f"Give the new value itself, with no sign, like {measure.example}.",
        )
    if kind == "knots" and _TELEGRAPH.search(typed.lower()):
        raise refusal(
            f"{echo(typed)} is not {measure.what}, and navies differ on what it means.",
            "Give knots. A speed above a force's best is cut to that.",
        )


def _parse(typed: str) -> re.Match[str] | None:
    if len(typed) > _LONGEST:
        return None
    if not typed.isascii():
        typed = typed.translate(_FULL_WIDTH).translate(_FRACTIONS).strip()
    return _NUMBER.fullmatch(typed.lower())


def _size(found: re.Match[str]) -> float:
    if found["over"]:
        return int(found["whole"] or 0) + int(found["over"]) / int(found["under"])
    if found["grouped"]:
        return float(found["grouped"].replace(found["mark"], ""))
    return float(found["plain"] or found["comma"].replace(",", "."))
