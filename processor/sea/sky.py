"""Sunrise, twilight and the moon, from the almanacs' short series (good to about a minute).

They are worked here, and not by a library, so that no upgrade can move a stored sunrise.
Time is days from noon UTC on 1 January 2000.
"""

from datetime import date, datetime, time, timedelta
from functools import lru_cache
from itertools import pairwise
from math import acos, asin, atan2, cos, floor, pi, radians, sin, tau
from typing import Annotated, Literal

from processor.core.kinds import about
from processor.core.record import Record
from processor.core.spans import Span, overlap, union
from processor.core.units import DAY_S
from processor.sea.latlon import LatLon

_EPOCH = datetime(2000, 1, 1, 12)
_DAY = timedelta(days=1)
_TILT = radians(23.44)

# The sine of the body's altitude at each event.
_SUNRISE = sin(radians(-50 / 60))  # the upper limb, with refraction
_CIVIL_TWILIGHT = sin(radians(-6))
_MOONRISE = sin(radians(8 / 60))  # parallax, less refraction and the limb

_PHASES = (
    "new",
    "waxing crescent",
    "first quarter",
    "waxing gibbous",
    "full",
    "waning gibbous",
    "last quarter",
    "waning crescent",
)


class Moon(Record, frozen=True):
    """The moon on one date. About once a month it does not rise, or does not set."""

    phase: Annotated[str, about("Such as new, first quarter or waning gibbous.")]
    lit: Annotated[float, about("The share of its disc that is lit, from 0 to 1.")]
    rise: Annotated[str | None, about("Moonrise, as 23:58.")]
    set: Annotated[str | None, about("Moonset.")]


class Sun(Record, frozen=True):
    """One date's light at one place, by the campaign's clock. Null is what does not happen."""

    rise: Annotated[str | None, about("Sunrise, as 04:52.")]
    set: Annotated[str | None, about("Sunset.")]
    dawn: Annotated[str | None, about("When civil twilight begins.")] = None
    dusk: Annotated[str | None, about("When civil twilight ends.")] = None
    polar: Annotated[
        Literal["day", "twilight", "night"] | None,
        about("The sun never sets (day), twilight lasts all night, or the sun never rises."),
    ] = None
    moon: Annotated[Moon | None, about("Null on graph paper.")] = None


def daylight(place: LatLon, start: datetime, seconds: float, utc_offset: float) -> list[Span]:
    """The whole seconds after `start` in which the sun is up."""
    now = _days(start, utc_offset)
    local = now + place.lon / 360 + 0.5
    slack = 0.02  # the true sun is up to 17 minutes from the mean
    spans = []
    for day in range(floor(local - slack), floor(local + seconds / DAY_S + slack) + 1):
        up, down = _crossing(place, day, -1, _SUNRISE)[0], _crossing(place, day, 1, _SUNRISE)[0]
        spans.append((round((up - now) * DAY_S), round((down - now) * DAY_S)))
    return union(overlap([(0, seconds)], spans))


def almanac(place: LatLon, day: date, utc_offset: float) -> Sun:
    """The light around the noon that falls on this date, on either side of the date line."""
    midnight = _days(datetime.combine(day, time()), utc_offset)
    solar_day = round(midnight + 0.5 + place.lon / 360)
    events = [
        _crossing(place, solar_day, side, altitude)
        for altitude in (_SUNRISE, _CIVIL_TWILIGHT)
        for side in (-1, 1)
    ]
    rise, sets, dawn, dusk = (_clock(at - midnight) if real else None for at, real in events)
    polar: Literal["day", "twilight", "night"] | None = None
    if not rise and not sets:
        polar = "day" if events[1][0] - events[0][0] > 0.5 else "night"
    elif not dawn and not dusk:
        polar = "twilight"
    return Sun(rise, sets, dawn, dusk, polar, _moon(place, midnight))


def _days(moment: datetime, utc_offset: float) -> float:
    return (moment - _EPOCH) / _DAY - utc_offset / 24


def _clock(days: float) -> str:
    return "{:02}:{:02}".format(*divmod(round(days * 1440) % 1440, 60))


@lru_cache(maxsize=1_024)
def _crossing(place: LatLon, day: int, side: int, sin_altitude: float) -> tuple[float, bool]:
    """When the sun passes an altitude before (-1) or after (+1) a noon, and whether it does.

    If it stays above, the time is the true midnight, and if below, the true noon.
    """
    lat = radians(place.lat)
    sin_lat, cos_lat = sin(lat), cos(lat)
    turn = 0.25
    for _ in range(3):
        declination, ahead = _sun_at(day + side * turn - place.lon / 360)
        cos_hour = (sin_altitude - sin_lat * sin(declination)) / (cos_lat * cos(declination))
        turn, before = acos(max(-1.0, min(1.0, cos_hour))) / tau, turn
        if abs(turn - before) < 0.03 and abs(cos_hour) < 0.5:
            break
    mean = day + side * turn - place.lon / 360
    return mean - (ahead if abs(cos_hour) < 1 else _sun_at(mean)[1]), abs(cos_hour) < 1


def _sun_at(days: float) -> tuple[float, float]:
    """The sun's declination in radians, and the days by which it is ahead of the mean sun."""
    day = floor(days)
    (declination, ahead), (declination_next, ahead_next) = _sun_on(day), _sun_on(day + 1)
    part = days - day
    return declination + (declination_next - declination) * part, ahead + (
        ahead_next - ahead
    ) * part


@lru_cache(maxsize=1024)
def _sun_on(day: int) -> tuple[float, float]:
    declination, right_ascension = _equatorial(_sun_longitude(day), 0)
    ahead = radians(280.460 + 0.9856474 * day) - right_ascension
    return declination, ((ahead + pi) % tau - pi) / tau


def _sun_longitude(days: float) -> float:
    anomaly = radians(357.528 + 0.9856003 * days)
    return radians(280.460 + 0.9856474 * days + 1.915 * sin(anomaly) + 0.020 * sin(2 * anomaly))


def _equatorial(longitude: float, latitude: float) -> tuple[float, float]:
    """Declination and right ascension, from ecliptic longitude and latitude."""
    x, y, z = cos(latitude) * cos(longitude), cos(latitude) * sin(longitude), sin(latitude)
    return asin(y * sin(_TILT) + z * cos(_TILT)), atan2(y * cos(_TILT) - z * sin(_TILT), x)


def _moon(place: LatLon, midnight: float) -> Moon:
    lat, lon = radians(place.lat), radians(place.lon)
    sin_lat, cos_lat = sin(lat), cos(lat)
    age, hours = _moon_through(midnight)
    heights = [
        sin_lat * sin_dec + cos_lat * cos_dec * cos(hour_angle + lon) - _MOONRISE
        for sin_dec, cos_dec, hour_angle in hours
    ]
    times: dict[bool, str] = {}
    for hour, (before, after) in enumerate(pairwise(heights)):
        if (before < 0) != (after < 0):
            times.setdefault(before < 0, _clock((hour + before / (before - after)) / 24))
    # A quarter keeps its name for about a day either side.
    quarter = round(age / tau * 4)
    phase = 2 * quarter if abs(age / tau * 4 - quarter) < 0.14 else 2 * floor(age / tau * 4) + 1
    return Moon(_PHASES[phase % 8], round((1 - cos(age)) / 2, 2), times.get(True), times.get(False))


@lru_cache(maxsize=64)
def _moon_through(midnight: float) -> tuple[float, list[tuple[float, float, float]]]:
    """Its angle from the sun at midday, and each hour's declination and Greenwich hour angle."""
    hours = []
    for hour in range(25):
        days = midnight + hour / 24
        declination, right_ascension = _equatorial(*_moon_ecliptic(days))
        sidereal = radians(280.46062 + 360.98564737 * days)
        hours.append((sin(declination), cos(declination), sidereal - right_ascension))
    return (_moon_ecliptic(midnight + 0.5)[0] - _sun_longitude(midnight + 0.5)) % tau, hours


def _moon_ecliptic(days: float) -> tuple[float, float]:
    anomaly = radians(134.963 + 13.064993 * days)
    elongation = radians(297.850 + 12.190749 * days)
    from_node = radians(93.272 + 13.229350 * days)
    longitude = (
        218.316
        + 13.176396 * days
        + 6.289 * sin(anomaly)
        + 1.274 * sin(2 * elongation - anomaly)
        + 0.658 * sin(2 * elongation)
        + 0.214 * sin(2 * anomaly)
        - 0.186 * sin(radians(357.528 + 0.9856003 * days))
        - 0.114 * sin(2 * from_node)
    )
    latitude = (
        5.128 * sin(from_node)
        + 0.281 * sin(anomaly + from_node)
        + 0.278 * sin(anomaly - from_node)
        + 0.173 * sin(2 * elongation - from_node)
    )
    return radians(longitude), radians(latitude)
