"""The measure of the round earth.

Tracks are still straight stretches on the sheet, but short ones, whose ends lie on the true curve.
To compare two tracks, one is plotted by its true range and bearing from the other, as on a radar
screen. That plot is flat, so the flat geometry of circles and sectors applies to it.
"""

from collections.abc import Callable
from functools import lru_cache
from itertools import pairwise
from math import ceil

from processor.core import tracks
from processor.core.geometry import Point, bearing_of, heading
from processor.core.spans import Span
from processor.core.tracks import Box, Stretch, Track
from processor.core.units import SECONDS_PER_HOUR, YARDS_PER_NM, yards_per_second
from processor.sea.globe import RADIUS_YD, Globe
from processor.sea.measure import Measure
from processor.sea.projection import Projection
from processor.sea.segments import between

_STEP_YD = 40 * YARDS_PER_NM
"""The longest stretch. Its middle is within ¼ nm of a rhumb line at 75° of latitude."""
_OFF_COURSE = 0.003
"""A leg may stray from the great circle by this share of its length: 0.7° at its ends."""
_LONGEST_CHASE_YD = 3_000 * YARDS_PER_NM
_AIMS = 4


class RoundMeasure(Measure):
    """Ranges and bearings follow great circles, and a course holds a rhumb line."""

    def __init__(self, projection: Projection) -> None:
        self._globe = Globe(projection)
        # Every sensor asks about the same pairs.
        self._plots = lru_cache(maxsize=32)(self._plot)

    def yards(self, start: Point, end: Point) -> float:
        return self._globe.arc(start, end) * RADIUS_YD

    def bearing(self, start: Point, end: Point) -> float:
        return bearing_of(*self._globe.offset(start, end))

    def moved(self, start: Point, bearing_deg: float, range_yd: float) -> Point:
        east, north = heading(bearing_deg)
        return self.shifted(start, east * range_yd, north * range_yd)

    def shifted(self, start: Point, east_yd: float, north_yd: float) -> Point:
        return self._globe.shifted(start, east_yd, north_yd) if east_yd or north_yd else start

    def sailed(self, start: Point, course_deg: float, run_yd: float) -> Point:
        east, north = heading(course_deg)
        return self._globe.rhumb(start, east * run_yd, north * run_yd) if run_yd else start

    def ahead(self, stretch: Stretch, time_s: float) -> Point:
        if time_s <= stretch.end_s:
            return stretch.at(time_s)
        run_yd = yards_per_second(stretch.speed_kn) * (time_s - stretch.end_s)
        return self.sailed(stretch.at(stretch.end_s), stretch.course_deg, run_yd)

    def steps(self, speed_kn: float, during: Span) -> list[Span]:
        start_s, end_s = during
        count = ceil(yards_per_second(speed_kn) * (end_s - start_s) / _STEP_YD - 1e-6)
        if count <= 1:
            return [during]
        times = (start_s + (end_s - start_s) * step / count for step in range(count))
        return list(pairwise([*times, end_s]))

    def short_way(self, start: Point, end: Point) -> tuple[Point, ...]:
        if start.yards_to(end) <= _STEP_YD:
            return (end,)
        east, north = self._globe.offset(start, end)
        middle = self.shifted(start, east / 2, north / 2).whole()
        if middle.yards_to(between(start, end, 0.5)) <= _OFF_COURSE * start.yards_to(end):
            return (end,)
        return self.short_way(start, middle) + self.short_way(middle, end)

    def steered(
        self, start: Point, course_deg: float, speed_kn: float, during: Span
    ) -> list[Stretch]:
        pace, stretches = yards_per_second(speed_kn), []
        for step in self.steps(speed_kn, during):
            end = self.sailed(start, course_deg, pace * (step[1] - step[0]))
            stretches.append(Stretch.joining(start, end, step, course_deg, speed_kn))
            start = end
        return stretches

    def towards(self, start: Point, goal: Point, speed_kn: float, during: Span) -> list[Stretch]:
        bearing_deg = self.bearing(start, goal)
        return self._along(
            start, lambda run_yd: self.moved(start, bearing_deg, run_yd), speed_kn, during
        )

    def leg(self, start: Point, goal: Point, speed_kn: float, during: Span) -> list[Stretch]:
        whole_yd = self.yards(start, goal)

        def after(run_yd: float) -> Point:
            # The sheet's scale changes along the line, so a first guess is measured and corrected.
            share = run_yd / whole_yd
            made_yd = self.yards(start, between(start, goal, share))
            return between(start, goal, share * run_yd / made_yd if made_yd else share)

        return self._along(start, after, speed_kn, during)

    def abreast(self, track: Track, bearing_deg: float, range_yd: float) -> Track:
        if not range_yd:
            return track
        stations = pairwise(self.moved(at, bearing_deg, range_yd) for at in track.corners())
        return Track(
            [
                self._keeping_up(part, start, end)
                for part, (start, end) in zip(track.stretches, stations, strict=True)
            ]
        )

    def around(self, box: Box, range_yd: float) -> Box:
        west, south, east, north = box
        # Reckoned from the box's middle, with its own size added to reach its furthest corner.
        size = (east - west + north - south) / 2
        x, y = (west + east) / 2, (south + north) / 2
        margin = range_yd * self._globe.greatest_scale(x, y, range_yd + size)
        return west - margin, south - margin, east + margin, north + margin

    def collision_time(
        self, start: Point, speed_kn: float, now_s: float, quarry: Stretch
    ) -> float | None:
        """Plots the quarry from the start, now and at a guess of the meeting, and guesses again."""
        first = Point(*self._globe.offset(start, self.ahead(quarry, now_s)))
        meets_s = quarry.end_s if quarry.end_s > now_s + 1 else now_s + SECONDS_PER_HOUR
        for _ in range(_AIMS):
            last = Point(*self._globe.offset(start, self.ahead(quarry, meets_s)))
            plotted = Stretch.joining(first, last, (now_s, meets_s), 0, 0)
            guess_s = tracks.collision_time(Point(0, 0), speed_kn, now_s, plotted)
            if guess_s is None or guess_s <= quarry.end_s or abs(guess_s - meets_s) < 1:
                return guess_s
            if (guess_s - now_s) * yards_per_second(speed_kn) > _LONGEST_CHASE_YD:
                return None
            meets_s = guess_s
        return meets_s

    def _relative(self, origin: Track, target: Track) -> list[Stretch]:
        return self._plots(origin, target)

    def _plot(self, origin: Track, target: Track) -> list[Stretch]:
        offset = self._globe.offset
        plot: list[Stretch] = []
        for ours, theirs, (start_s, end_s) in tracks.side_by_side(origin, target):
            if not plot:
                first = Point(*offset(ours.at(start_s), theirs.at(start_s)))
            last = Point(*offset(ours.at(end_s), theirs.at(end_s)))
            plot.append(Stretch.joining(first, last, (start_s, end_s), 0, 0))
            first = last
        return plot

    def _keeping_up(self, leader: Stretch, start: Point, end: Point) -> Stretch:
        """A station's own course and speed, which on a globe are not quite its leader's."""
        during, seconds = leader[:2], leader.end_s - leader.start_s
        if not leader.speed_kn or seconds < 1:
            return Stretch.joining(start, end, during, leader.course_deg, leader.speed_kn)
        # A rhumb line's course is the mean of the great circle's at its two ends.
        out, back = self._globe.offset(start, end), self._globe.offset(end, start)
        course_deg = bearing_of(out[0] - back[0], out[1] - back[1])
        speed_kn = self.yards(start, end) / seconds / yards_per_second(1)
        return Stretch.joining(start, end, during, course_deg, speed_kn)

    def _along(
        self, start: Point, after: Callable[[float], Point], speed_kn: float, during: Span
    ) -> list[Stretch]:
        """Follows a line, given the point that is reached after so many yards of it."""
        pace, stretches = yards_per_second(speed_kn), []
        for step in self.steps(speed_kn, during):
            end = after(pace * (step[1] - during[0]))
            stretches.append(Stretch.joining(start, end, step, self.bearing(start, end), speed_kn))
            start = end
        return stretches
