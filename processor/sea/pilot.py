"""Finding a way round the land: a rough corridor, then mark to mark along it, then pulled taut.

What is worked out on the way is kept, but never changes an answer.
"""

from functools import lru_cache
from itertools import chain, pairwise

from processor.core.geometry import Point
from processor.sea.berth import has_room, obstacle
from processor.sea.corridor import Corridors
from processor.sea.marks import Marks
from processor.sea.measure import Measure
from processor.sea.search import guided, shortest
from processor.sea.segments import Edge, between
from processor.sea.shore import Shore

_LOOK_AHEAD = 4  # hidden marks to try beyond the last that a straight leg reaches
_WORTH_EASING_YD = 10_000
_TURNING_ROOM_YD = 100
_LEGS_KEPT = 8_192
_WAYS_KEPT = 512
_OBSTACLES_KEPT = 3


class Pilot:
    def __init__(self, shore: Shore, measure: Measure) -> None:
        self._shore, self._measure = shore, measure
        self._marks = Marks(shore)
        self._corridors = Corridors(shore)
        self._obstacles: tuple[Edge, ...] = ()
        # A pursuer finds its way afresh each hour, mostly by the same marks.
        self._is_clear = lru_cache(maxsize=_LEGS_KEPT)(self._gives_berth)
        self._by_the_sheet = lru_cache(maxsize=_WAYS_KEPT)(self._round_the_land)

    def route(self, start: Point, end: Point) -> tuple[Point, ...] | None:
        """Waypoints after `start`, or None if the two are not in the same water."""
        if way := self.direct(start, end):
            return way
        legs = self._by_the_sheet(start, end)
        return legs and self._shortened((start, *legs))

    def direct(self, start: Point, end: Point) -> tuple[Point, ...] | None:
        """The shortest way there is, if it is clear of land and stays on the map."""
        way, (width, height) = self._measure.short_way(start, end), self._shore.size
        for at in way[:-1]:
            if not (0 <= at.x <= width and 0 <= at.y <= height and self._has_room(at)):
                return None
        return way if all(self._is_clear(a, b) for a, b in pairwise((start, *way))) else None

    def _shortened(self, way: tuple[Point, ...]) -> tuple[Point, ...]:
        """The way after its start, with great circles in place of its legs where they are clear."""
        shortened: list[Point] = []
        at = 0
        while at < len(way) - 1:
            reach, legs = at + 1, way[at + 1 : at + 2]
            # A long leg that bends may pass clear of the headland that a straight one had to round.
            for ahead in range(at + 1, min(at + _LOOK_AHEAD, len(way))):
                bends = len(self._measure.short_way(way[at], way[ahead])) > 1
                if bends and (direct := self.direct(way[at], way[ahead])):
                    reach, legs = ahead, direct
            at = reach
            shortened += legs
        return tuple(shortened)

    def _round_the_land(self, start: Point, end: Point) -> tuple[Point, ...] | None:
        if self._is_clear(start, end):
            return (end,)
        if self._shore.is_land(start) or self._shore.is_land(end):
            return None
        way = self._search(start, end)
        if way is None:
            return None
        way = self._eased(self._eased(self._taut(way))[::-1])
        return tuple(self._taut(way)[-2::-1])

    def _gives_berth(self, a: Point, b: Point) -> bool:
        """Legs are tried in fans, so the shore that stopped one is likely to stop the next."""
        found = obstacle(a, b, chain(self._obstacles, self._shore.edges_by(a, b)))
        if found and found not in self._obstacles:
            self._obstacles = (found, *self._obstacles[:_OBSTACLES_KEPT])
        return not found

    def _has_room(self, at: Point) -> bool:
        return has_room(at, self._shore.edges_in(self._shore.cell_of(at)), _TURNING_ROOM_YD)

    def _search(self, start: Point, end: Point) -> list[Point] | None:
        """Drawn land is simple enough to need no corridor."""
        legs = self._marks.departures, self._marks.legs_from
        guide = self._corridors.guide(start, end) if self._shore.atlas else None
        return (guide and guided(start, end, *legs, guide)) or shortest(start, end, *legs)

    def _taut(self, way: list[Point]) -> list[Point]:
        """The way without the marks that a straight leg can pass by."""
        taut, at = way[:1], 0
        while at < len(way) - 1:
            if self._is_clear(way[at], way[-1]):
                return [*taut, way[-1]]
            reach = at + 1
            for ahead in range(at + 2, len(way) - 1):
                if ahead - reach > _LOOK_AHEAD:
                    break
                if self._is_clear(way[at], way[ahead]):
                    reach = ahead
            at = reach
            taut.append(way[at])
        return taut

    def _eased(self, way: list[Point]) -> list[Point]:
        """The way with each turn put off along the next leg, as far as the land allows."""
        way = way.copy()
        for at in range(1, len(way) - 1):
            before, turn, after = way[at - 1 : at + 2]
            share, step = 0.0, 0.5
            while step * turn.yards_to(after) > _WORTH_EASING_YD:
                later = between(turn, after, share + step).whole()
                if (
                    self._is_clear(before, later)
                    and self._has_room(later)
                    and self._is_clear(later, after)
                ):
                    way[at], share = later, share + step
                step /= 2
        return way
