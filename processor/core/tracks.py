"""Tracks made of straight stretches, and exactly when one lies in a circle or sector of another.

Times are seconds from the start of the turn. Nothing here steps through time: entering a circle
is a quadratic, and crossing a sector's edge is a linear equation.
"""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from processor.core.geometry import Arc, Point, as_point, bearing_of, heading
from processor.core.spans import Span, overlap, union
from processor.core.units import yards_per_second

ROUNDING_YD = 0.75
"""The most that rounding to whole yards moves a point. Limits are widened by it: they count."""

Box = tuple[float, float, float, float]
"""West, south, east and north."""


class Stretch(NamedTuple):
    """Straight motion from (x, y) at `start_s`. Velocities are yards of the sheet a second."""

    start_s: float
    end_s: float
    x: float
    y: float
    east: float
    north: float
    course_deg: float
    speed_kn: float

    @staticmethod
    def steered(at: Point, course_deg: float, speed_kn: float, during: Span) -> "Stretch":
        east, north = heading(course_deg)
        pace = yards_per_second(speed_kn)
        return Stretch(*during, at.x, at.y, east * pace, north * pace, course_deg, speed_kn)

    @staticmethod
    def joining(
        start: Point, end: Point, during: Span, course_deg: float, speed_kn: float
    ) -> "Stretch":
        seconds = (during[1] - during[0]) or math.inf
        east, north = (end.x - start.x) / seconds, (end.y - start.y) / seconds
        return _stretch((*during, *start, east, north, course_deg, speed_kn))

    def at(self, time_s: float) -> Point:
        run_s = time_s - self.start_s
        return as_point((self.x + self.east * run_s, self.y + self.north * run_s))


_stretch: Callable[[tuple[float, ...]], Stretch] = partial(tuple.__new__, Stretch)
"""As `as_point`."""


class Track:
    """Where something is throughout a turn: stretches in order, with no gaps."""

    __slots__ = ("box", "stretches")

    def __init__(self, stretches: Sequence[Stretch]) -> None:
        self.stretches = stretches
        west, south = east, north = stretches[-1].at(stretches[-1].end_s)
        for part in stretches:
            x, y = part.x, part.y
            west, east = x if x < west else west, x if x > east else east
            south, north = y if y < south else south, y if y > north else north
        self.box: Box = (west, south, east, north)

    @staticmethod
    def still(at: Point, seconds: float, heading_deg: float = 0) -> "Track":
        return Track([_stretch((0, seconds, *at, 0.0, 0.0, heading_deg, 0))])

    @staticmethod
    def straight(at: Point, seconds: float, course_deg: float = 0, speed_kn: float = 0) -> "Track":
        return Track([Stretch.steered(at, course_deg, speed_kn, (0, seconds))])

    def stretch_at(self, time_s: float) -> Stretch:
        """At a corner, the stretch that ends there."""
        for stretch in self.stretches:
            if time_s <= stretch.end_s:
                break
        return stretch

    def at(self, time_s: float) -> Point:
        return self.stretch_at(time_s).at(time_s)

    def corners(self) -> list[Point]:
        last = self.stretches[-1]
        return [*(Point(s.x, s.y) for s in self.stretches), last.at(last.end_s)]

    def run_nm(self, during: Span, least_kn: float = 0) -> float:
        """The distance run in a span of time, counting any slower speed as `least_kn`."""
        return math.fsum(
            (end - start) * max(stretch.speed_kn, least_kn) / 3_600
            for stretch in self.stretches
            for start, end in overlap([(stretch.start_s, stretch.end_s)], [during])
        )


def widened(box: Box, margin: float) -> Box:
    return box[0] - margin, box[1] - margin, box[2] + margin, box[3] + margin


def boxes_meet(a: Box, b: Box) -> bool:
    return a[0] <= b[2] and b[0] <= a[2] and a[1] <= b[3] and b[1] <= a[3]


def in_circle(motion: Iterable[Stretch], radius_yd: float) -> list[Span]:
    """When a relative motion is no further from its origin than the radius."""
    return union([span for part in motion for span in _in_circle(part, radius_yd)])


def in_arc(motion: Iterable[Stretch], arc: Arc) -> list[Span]:
    """When a relative motion bears within an arc."""
    return union(span for part in motion for span in _in_arc(part, arc))


def closest_approach(motion: Iterable[Stretch]) -> tuple[float, float]:
    """A relative motion's least distance in yards, and the earliest time at which it comes."""
    approaches = []
    for part in motion:
        closing = part.east * part.east + part.north * part.north
        run_s = -(part.x * part.east + part.y * part.north) / closing if closing else 0
        time_s = min(max(part.start_s + run_s, part.start_s), part.end_s)
        approaches.append((round(Point(0, 0).yards_to(part.at(time_s)), 3), time_s))
    return min(approaches)


def collision_time(at: Point, speed_kn: float, now_s: float, quarry: Stretch) -> float | None:
    """When a ship could first meet a quarry that holds its course and speed, if it ever can."""
    ahead = quarry.at(now_s)
    x, y, pace = ahead.x - at.x, ahead.y - at.y, yards_per_second(speed_kn)
    roots = _roots(
        round(quarry.east * quarry.east + quarry.north * quarry.north - pace * pace, 8),
        x * quarry.east + y * quarry.north,
        x * x + y * y,
    )
    return next((now_s + root for root in roots if root >= 0), None)


def relative(origin: Track, target: Track) -> Iterator[Stretch]:
    """The target's motion as seen from the origin, on a flat earth."""
    for a, b, (start_s, end_s) in side_by_side(origin, target):
        a_run_s, b_run_s = start_s - a.start_s, start_s - b.start_s
        x = (b.x + b.east * b_run_s) - (a.x + a.east * a_run_s)
        y = (b.y + b.north * b_run_s) - (a.y + a.north * a_run_s)
        yield Stretch(start_s, end_s, x, y, b.east - a.east, b.north - a.north, 0, 0)


def side_by_side(first: Track, second: Track) -> Iterator[tuple[Stretch, Stretch, Span]]:
    """A stretch of each track, for every span of time in which neither turns."""
    ours, theirs = iter(first.stretches), iter(second.stretches)
    a, b = next(ours, None), next(theirs, None)
    while a is not None and b is not None:
        end_s = b.end_s if b.end_s < a.end_s else a.end_s
        yield a, b, (b.start_s if b.start_s > a.start_s else a.start_s, end_s)
        if a.end_s == end_s:
            a = next(ours, None)
        if b.end_s == end_s:
            b = next(theirs, None)


def _roots(a: float, half_b: float, c: float) -> list[float]:
    """The real roots of a·t² + 2·half_b·t + c, in order, in a form that loses no digits."""
    discriminant = half_b * half_b - a * c
    if discriminant < 0:
        return []
    q = -(half_b + math.copysign(math.sqrt(discriminant), half_b))
    if not (a and q):
        return [top / bottom for top, bottom in ((q, a), (c, q)) if bottom]
    one, other = q / a, c / q
    return [one, other] if one <= other else [other, one]


def _in_circle(part: Stretch, radius: float) -> list[Span]:
    outside = part.x * part.x + part.y * part.y - radius * radius
    closing = part.east * part.east + part.north * part.north
    if closing < 1e-12:
        return [(part.start_s, part.end_s)] if outside <= 0 else []
    roots = _roots(closing, part.x * part.east + part.y * part.north, outside)
    if len(roots) < 2:
        return []
    enters_s, leaves_s = part.start_s + roots[0], part.start_s + roots[1]
    return overlap([(enters_s, leaves_s)], [(part.start_s, part.end_s)])


def _in_arc(part: Stretch, arc: Arc) -> Iterator[Span]:
    """Cuts the motion wherever it crosses the line of an edge, and tests each piece's middle."""
    edges = [heading(bearing) for bearing in arc.ends()]
    cuts = {part.start_s, part.end_s}
    for east, north in edges:
        if crossing := part.east * north - part.north * east:
            time_s = part.start_s - (part.x * north - part.y * east) / crossing
            cuts.add(min(max(time_s, part.start_s), part.end_s))
    if part.east or part.north:
        # Motion along an edge crosses neither line, but passes the apex.
        closing = part.east * part.east + part.north * part.north
        time_s = part.start_s - (part.x * part.east + part.y * part.north) / closing
        cuts.add(min(max(time_s, part.start_s), part.end_s))
    for start_s, end_s in pairwise(sorted(cuts)):
        if arc.holds(bearing_of(*part.at((start_s + end_s) / 2))) or any(
            _on_edge(part.at(start_s), edge) and _on_edge(part.at(end_s), edge) for edge in edges
        ):
            yield start_s, end_s


def _on_edge(point: Point, edge: tuple[float, float]) -> bool:
    along, across = point.x * edge[0] + point.y * edge[1], point.x * edge[1] - point.y * edge[0]
    return along >= -ROUNDING_YD and abs(across) <= 2 * ROUNDING_YD
