import random
from datetime import UTC, date, datetime, timedelta

import astral.moon
import astral.sun
import pytest

from processor.core.geometry import Point
from processor.sea import DaylightSpec, Sun
from processor.sea.latlon import LatLon
from processor.sea.sky import almanac, daylight
from tests.support.seas import inches, paper, real

MIDWAY = "28°12′05″N 177°22′53″W"
DAY_S = 86_400


def minutes_apart(clock, moment):
    hours, minutes = map(int, clock.split(":"))
    apart = hours * 60 + minutes - (moment.hour * 60 + moment.minute + moment.second / 60)
    return abs((apart + 720) % 1440 - 720)


def test_the_sun_at_midway():
    sea = real(40, 20, 165, -165, utc_offset=-12)
    sun = sea.sun(sea.locate(MIDWAY, {}), date(1942, 6, 4))
    assert (sun.rise, sun.set) == ("04:52", "18:43")
    [(up, down)] = sea.daylight(sea.locate(MIDWAY, {}), datetime(1942, 6, 4), DAY_S)
    assert (up / 60, down / 60) == pytest.approx((4 * 60 + 52, 18 * 60 + 43), abs=0.5)


@pytest.mark.parametrize(("utc_offset", "day"), [(-12, 4), (12, 5)])
def test_nothing_jumps_at_the_date_line(utc_offset, day):
    west, east = (LatLon(30, lon) for lon in (179.9999, -179.9999))
    assert almanac(west, date(1942, 6, day), utc_offset) == almanac(east, date(1942, 6, 4), -12)


def test_the_clock_defaults_to_the_zone_of_the_maps_middle():
    offsets = [real(10, 0, *ends).map.utc_offset for ends in ((142, 166), (170, -160), (-5, 11))]
    assert offsets == [10, -12, 0]


def test_polar_day_twilight_and_night():
    summer, winter = datetime(1942, 6, 20, 22), datetime(1942, 12, 20, 22)
    arctic = LatLon(75, 20)
    assert daylight(arctic, summer, 3 * DAY_S, 1) == [(0, 3 * DAY_S)]
    assert daylight(arctic, winter, 3 * DAY_S, 1) == []
    suns = [almanac(arctic, moment.date(), 1) for moment in (summer, winter)]
    assert [(sun.rise, sun.set, sun.polar) for sun in suns] == [
        (None, None, "day"),
        (None, None, "night"),
    ]
    denmark_strait = almanac(LatLon(67.1, -24.8), date(1941, 5, 23), 2)
    assert (denmark_strait.dawn, denmark_strait.polar) == (None, "twilight")
    assert denmark_strait.rise


def test_sun_and_moon_agree_with_astral():
    rng = random.Random(3)
    for _ in range(150):
        place = LatLon(rng.uniform(-58, 58), rng.uniform(-7, 7))
        day = date(1900, 1, 1) + timedelta(days=rng.randrange(47_000))
        observer, ours = astral.Observer(*place), almanac(place, day, 0)
        theirs = astral.sun.sun(observer, day)
        pairs = (
            (ours.rise, "sunrise"),
            (ours.set, "sunset"),
            (ours.dawn, "dawn"),
            (ours.dusk, "dusk"),
        )
        assert max(minutes_apart(clock, theirs[event]) for clock, event in pairs) < 2.5
        if ours.moon.rise and "01:00" < ours.moon.rise < "23:00":
            assert minutes_apart(ours.moon.rise, astral.moon.moonrise(observer, day)) < 6


def test_day_is_when_the_sun_is_up_at_any_latitude():
    rng = random.Random(4)
    for _ in range(600):
        place = LatLon(rng.uniform(-80, 80), rng.uniform(-180, 180))
        start = datetime(1942, 1, 1) + timedelta(hours=rng.randrange(8_760))
        offset, second = rng.randint(-12, 12), rng.randrange(DAY_S)
        moment = (start + timedelta(hours=-offset, seconds=second)).replace(tzinfo=UTC)
        height = astral.sun.elevation(astral.Observer(*place), moment, with_refraction=False)
        if abs(height + 0.833) > 0.1:
            is_day = any(up <= second <= down for up, down in daylight(place, start, DAY_S, offset))
            assert is_day == (height > -0.833)


@pytest.mark.parametrize("edges", [(-2, -22, 142, 166), (66, 45, -40, 10), (10, -60, -60, 50)])
def test_a_square_that_is_all_day_or_night_gives_each_point_its_own_answer(edges):
    sea, rng = real(*edges), random.Random(5)
    for _ in range(3_000):
        at = Point(rng.uniform(0, sea.size.x), rng.uniform(0, sea.size.y))
        start = datetime(1942, 1, 1) + timedelta(minutes=rng.randrange(525_600))
        seconds, place = rng.choice([1, 60, 3_600]), sea.projection.place(at)
        own = daylight(place, start, seconds, sea.map.utc_offset)
        assert sea.daylight(at, start, seconds) == own


def test_the_moon_is_new_and_full_at_known_eclipses():
    solar, lunar = (
        almanac(LatLon(0, 0), d, 0).moon for d in (date(1919, 5, 29), date(2019, 1, 21))
    )
    assert [(solar.phase, solar.lit), (lunar.phase, lunar.lit)] == [("new", 0), ("full", 1)]


def test_stated_daylight_overrides_the_real_sun():
    sea = real(80, 70, 0, 30, daylight=DaylightSpec("07:00", "17:00"))
    assert sea.daylight(inches(1, 1), datetime(1942, 6, 21, 6), 14_400) == [(3_600, 14_400)]
    assert sea.sun(inches(1, 1), date(1942, 6, 21)).set == "17:00"


def test_graph_paper_has_day_from_six_to_six_and_an_instant_is_not_daylight():
    assert paper().sun(inches(1, 1), date(1942, 5, 7)) == Sun("06:00", "18:00")
    assert paper().daylight(inches(1, 1), datetime(1942, 5, 7, 2), 14_400) == []
    assert paper().daylight(inches(1, 1), datetime(1942, 5, 7, 16), 14_400) == [(0, 7_200)]
