"""Weather zones: how they drift, and how many layers lie over a point or a track."""

from bisect import bisect
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from operator import attrgetter
from typing import NamedTuple

from processor.campaign.rules.house import STORM_LAYERS
from processor.campaign.world.state import Zone
from processor.core.geometry import Point
from processor.core.tracks import ROUNDING_YD, Box, Track
from processor.core.units import YARDS_PER_NM, yards_per_second
from processor.sea import Measure

_AT, _RADIUS_NM, _SPEED_KN = attrgetter("at"), attrgetter("radius_nm"), attrgetter("speed_kn")
_SLACK_YD = 200
"""More than a zone's centre and radius can gain by being rounded."""


class Cover(NamedTuple):
    """A time during which the same number of layers lies overhead."""

    start_s: float
    end_s: float
    layers: int


class Zones:
    """Finds the zones that may come over a place within some seconds, as they drift."""

    def __init__(
        self,
        zones: Iterable[Zone],
        seconds: float,
        measure: Measure,
        radius_nm: Callable[[Zone], float] = _RADIUS_NM,
    ) -> None:
        self._zones = sorted(filter(radius_nm, zones), key=_AT)
        self._measure, self._radius_nm = measure, radius_nm
        drift_yd = yards_per_second(max(map(_SPEED_KN, self._zones), default=0)) * seconds
        self._beyond_yd = drift_yd + _SLACK_YD
        self._widest_yd = (
            max(map(radius_nm, self._zones), default=0) * YARDS_PER_NM + self._beyond_yd
        )

    def near(self, box: Box) -> list[Zone]:
        zones, (west, south, east, north) = self._zones, box
        wide = self._measure.around(box, self._widest_yd)
        scale = (west - wide[0]) / self._widest_yd
        strip = zones[bisect(zones, wide[:2], key=_AT) : bisect(zones, wide[2:], key=_AT)]
        return [
            zone
            for zone in strip
            if wide[1] <= (at := zone.at).y <= wide[3]
            and (margin := (self._radius_nm(zone) * YARDS_PER_NM + self._beyond_yd) * scale)
            and south - margin <= at.y <= north + margin
            and west - margin <= at.x <= east + margin
        ]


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
