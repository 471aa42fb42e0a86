"""Weather zones: how they drift, and how many layers lie over a point or a track."""

from bisect import bisect
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import pairwise
from operator import itemgetter
from typing import NamedTuple

from processor.campaign.rules.house import STORM_LAYERS
from processor.campaign.world.state import Zone
from processor.core.geometry import Point
from processor.core.tracks import ROUNDING_YD, Box, Track
from processor.core.units import YARDS_PER_NM, yards_per_second
from processor.sea import Measure

_X, _REACH = itemgetter(0), itemgetter(2)
_SLACK_YD = 200
"""More than a zone's centre and radius can gain by being rounded."""


class Cover(NamedTuple):
    """A time during which the same number of layers lies overhead."""

    start_s: float
    end_s: float
    layers: int


class Zones:
    """Finds the zones that may come over a place within some seconds, as they drift and grow."""

    def __init__(self, zones: Sequence[Zone], seconds: float, measure: Measure) -> None:
        self._all, self._seconds, self._measure = zones, seconds, measure

    def near(self, box: Box) -> list[Zone]:
        reaches, widest_yd = self._reaches
        west, _, east, _ = self._measure.around(box, widest_yd)
        scale = (box[0] - west) / widest_yd
        strip = reaches[bisect(reaches, west, key=_X) : bisect(reaches, east, key=_X)]
        west, south, east, north = box
        return [
            zone
            for x, y, reach_yd, zone in strip
            if south - (margin := reach_yd * scale) <= y <= north + margin
            and west - margin <= x <= east + margin
        ]

    @cached_property
    def _reaches(self) -> tuple[list[tuple[float, float, float, Zone]], float]:
        """From west to east, each zone's place and how far from it it can be felt; and the most."""
        yd_a_knot = yards_per_second(1) * self._seconds
        reaches = [
            (*zone.at, radius_nm * YARDS_PER_NM + zone.speed_kn * yd_a_knot + _SLACK_YD, zone)
            for zone in self._all
            for radius_nm in [zone.life.full_radius_nm if zone.life else zone.radius_nm]
        ]
        return sorted(reaches, key=_X), max(map(_REACH, reaches), default=_SLACK_YD)


class Sky:
    """The zones through one turn."""

    def __init__(
        self, zones: Sequence[Zone] | Zones, seconds: float, measure: Measure, start_s: float = 0
    ) -> None:
        self._seconds, self._measure, self._start_s = seconds, measure, start_s
        self._zones = zones if isinstance(zones, Zones) else Zones(zones, seconds, measure)
        self._tracks: dict[int, Track] = {}

    def part(self, start_s: float, seconds: float) -> "Sky":
        """Some of the same time, with its clock starting afresh."""
        return Sky(self._zones, seconds, self._measure, start_s)

    def layers_at(self, at: Point, time_s: float = 0) -> int:
        return layers_over(at, self._zones.near((*at, *at)), self._start_s + time_s, self._measure)

    def has_storm(self, at: Point, time_s: float = 0) -> bool:
        return self.layers_at(at, time_s) >= STORM_LAYERS

    def over(self, track: Track) -> list[Cover]:
        """The whole turn, cut wherever the track enters or leaves a zone."""
        spans = [
            span
            for zone in self._zones.near(track.box)
            if zone.radius_nm
            for span in self._measure.within(
                self._track(zone), track, zone.radius_nm * YARDS_PER_NM
            )
        ]
        if all(span == (0, self._seconds) for span in spans):
            return [Cover(0, self._seconds, min(len(spans), STORM_LAYERS))]
        cuts = sorted({0, self._seconds, *(edge for span in spans for edge in span)})
        return [
            Cover(start, end, min(sum(a <= start < b for a, b in spans), STORM_LAYERS))
            for start, end in pairwise(cuts)
        ]

    def _track(self, zone: Zone) -> Track:
        if id(zone) not in self._tracks:
            start, seconds = _centre(zone, self._start_s, self._measure), self._seconds
            self._tracks[id(zone)] = self._measure.track(
                start, seconds, zone.course_deg, zone.speed_kn
            )
        return self._tracks[id(zone)]


def layers_over(at: Point, zones: Iterable[Zone], time_s: float, measure: Measure) -> int:
    layers = 0
    for zone in zones:
        if zone.radius_nm:
            range_yd = measure.yards(at, _centre(zone, time_s, measure))
            layers += range_yd <= zone.radius_nm * YARDS_PER_NM + ROUNDING_YD
    return layers if layers < STORM_LAYERS else STORM_LAYERS


def drifted(zone: Zone, seconds: float, measure: Measure) -> Point:
    return _centre(zone, seconds, measure).whole()


def _centre(zone: Zone, time_s: float, measure: Measure) -> Point:
    if not time_s:
        return zone.at
    return measure.sailed(zone.at, zone.course_deg, yards_per_second(zone.speed_kn) * time_s)
