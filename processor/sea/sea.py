"""The sea that ships sail on: the one object that the rest of the game asks about the map."""

from collections.abc import Sequence
from datetime import date, datetime
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import Literal

from msgspec.structs import replace

from processor.core import clock
from processor.core.geometry import Point
from processor.core.problems import refusal
from processor.core.spans import Span
from processor.core.units import YARDS_PER_NM
from processor.core.words import listed
from processor.sea import chart, gazetteer, sky
from processor.sea.berth import has_room
from processor.sea.chart import GridLine, PlaceName, Ring
from processor.sea.daylight import Daylight
from processor.sea.latlon import LatLon
from processor.sea.map import Map, Shoal
from processor.sea.paper import GraphPaper
from processor.sea.pilot import Pilot
from processor.sea.segments import between, direction, edges_around, meetings, nearest_on, winding
from processor.sea.shore import Shore

_OFFSHORE_YD = (200, 40)  # how far out the nearest water is taken, if there is room
_LOOKOUT_YD = 5 * YARDS_PER_NM  # a base this near the water keeps its lookout on the shore

Stop = tuple[Point, Literal["coast", "shoal", "edge"]]
"""Where a ship must stop, and what stops her."""


class Sea(GraphPaper):
    """Points are yards. Every answer depends on the Map alone, and is the same on any machine."""

    def __init__(self, map: Map, shoals: tuple[Shoal, ...] = ()) -> None:
        """The shoals that are given count as land. See `for_ship`."""
        super().__init__(map)
        self.has_land = bool(map.edges or map.land or map.passages or shoals)
        self._shoals = {shoal: edges_around(shoal.outline) for shoal in shoals}
        self._shore = Shore(self, shoals)
        self._pilot = Pilot(self._shore, self.measure)
        self._daylight = Daylight(self.projection, map.utc_offset) if self.projection else None
        self._nearest_water = lru_cache(maxsize=1024)(
            lambda point: self._find_water(point) if self.is_land(point) else point
        )
        self._lookout = lru_cache(maxsize=1024)(self._find_lookout)
        self._route = lru_cache(maxsize=128)(self._pilot.route)

    def for_ship(self, tons: float, at: Point) -> "Sea":
        """The sea to steer her by, whose land takes in the shoals that would stop her.

        A shoal that she is already on is left out, so that she can get off it.
        """
        shoals = tuple(
            shoal
            for shoal in self.map.shoals
            if tons > shoal.over and not winding(at, edges_around(shoal.outline))
        )
        return _with_shoals(self.map, shoals) if shoals else sea_of(self.map)

    def is_land(self, point: Point) -> bool:
        return self.has_land and self._shore.is_land(point)

    def land_within(self, low: Point, high: Point) -> bool:
        """False only if the box between two corners is all open water."""
        if not self.has_land:
            return False
        low, high = self.clamp(low), self.clamp(high)
        return self._shore.any_within((*low, *high)) or self._shore.is_land(low)

    def nearest_water(self, point: Point) -> Point:
        """The point itself if it is afloat on the map, or else one just off the nearest shore."""
        return self._nearest_water(self.clamp(point))

    def require_water(self, point: Point) -> Point:
        """The point itself, or a refusal that names the nearest water."""
        if not self.is_land(point):
            return point
        water = self.nearest_water(point)
        range_nm, bearing_deg = self.measure.nm(point, water), self.measure.bearing(point, water)
        shoal = next((each for each, edges in self._shoals.items() if winding(point, edges)), None)
        where = f"on {shoal.name}, which is too shallow" if shoal else "on land"
        raise refusal(
            f"{self.describe(point)} is {where}.",
            f"The nearest water is at {self.describe(water)}, {range_nm:.1f} nm away"
            f" on a bearing of {round(bearing_deg) % 360:03}.",
        )

    def landfall(self, a: Point, b: Point) -> Stop | None:
        """Where a ship going from a to b must stop, and why; None if she need not."""
        on_sheet = self.contains(b)
        end = b if on_sheet else self._edge_towards(a, b)
        if self.has_land and (share := self._first_shore(a, end)) is not None:
            shoal = any(share in meetings(a, end, edges) for edges in self._shoals.values())
            return self._short_of(a, end, share), "shoal" if shoal else "coast"
        return None if on_sheet else (end, "edge")

    def direct(self, a: Point, b: Point) -> tuple[Point, ...]:
        """Waypoints to b, when the straight line is known to be clear: the short way if that is."""
        return (self.map.round and self._pilot.direct(a, b)) or (b,)

    def require_way(self, a: Point, b: Point) -> tuple[Point, ...]:
        """The route, or a refusal that says what is in the way."""
        if (way := self.route(a, b)) is not None:
            return way
        stop = self.landfall(a, b)
        closed = [each.name for each in self.map.passages if not (each.open or each.shallow)]
        why = f" This campaign closes {listed(closed)}." if closed else ""
        if self._shoals:
            why += f" There is too little water over {listed(each.name for each in self._shoals)}."
        if canal := self.shut_canal(a, b):
            why += f" The {canal} is shut, as canals are unless the scenario opens them."
        raise refusal(
            f"There is no way by sea from {self.describe(a)} to {self.describe(b)}.{why}",
            f"Heading for it, the water ends at {self.describe(stop[0] if stop else a)}.",
        )

    def shut_canal(self, a: Point, b: Point) -> str | None:
        """The name of a canal that would join two waters, if the scenario opened it."""
        for entry in gazetteer.entries() if self.projection else ():
            if entry.kind == "canal" and entry.name in self.landmarks and self.projection:
                ends = [self.nearest_water(self.projection.point(*entry.line[n])) for n in (0, -1)]
                if any(
                    self.route(a, near) and self.route(far, b) for near, far in (ends, ends[::-1])
                ):
                    return entry.name
        return None

    def route(self, a: Point, b: Point) -> tuple[Point, ...] | None:
        """Waypoints after a, ending at b. None if b is ashore, off the map or cut off."""
        if not self.contains(b):
            return None
        return self._route(a, b) if self.has_land and a != b else (b,)

    def way(self, points: Sequence[Point]) -> list[Point]:
        """Every corner of the way by water through these points. A leg with none goes straight."""
        legs = (self.route(a, b) or (b,) for a, b in pairwise(points))
        return [*points[:1], *(corner for leg in legs for corner in leg)]

    def in_sight(self, a: Point, b: Point) -> bool:
        """Whether no land lies between two points. A closed passage hides nothing."""
        if not self.has_land or not self._is_hidden(a, b):
            return True
        lookouts = self._lookout(a), self._lookout(b)
        return lookouts != (a, b) and not self._is_hidden(*lookouts)

    def daylight(self, point: Point, start: datetime, seconds: float) -> list[Span]:
        """The seconds after `start` that are day at a point."""
        if self._daylight and not self.map.daylight:
            return self._daylight.spans(point, start, seconds)
        return list(_fixed_daylight(self.map.daylight, start, seconds))

    def sun(self, point: Point, day: date) -> sky.Sun:
        """Sunrise and sunset as the game plays them, with twilight and the moon on a real sea."""
        fixed = sky.Sun(*self.map.daylight or (None, None))
        if not self.projection:
            return fixed
        real = sky.almanac(self.projection.place(point), day, self.map.utc_offset)
        return replace(fixed, moon=real.moon) if self.map.daylight else real

    def moon(self, point: Point, day: date) -> sky.Moon:
        """On graph paper it has a phase, but no times."""
        if moon := self.sun(point, day).moon:
            return moon
        anywhere = sky.almanac(LatLon(0, 0), day, 0).moon
        assert anywhere
        return replace(anywhere, rise=None, set=None)

    def coast(self) -> tuple[Ring, ...]:
        """Rings of land, to be filled by the non-zero rule. `channels` are water over them."""
        return self._coast

    def channels(self) -> tuple[Ring, ...]:
        """The water that open passages cut through the land."""
        return tuple(cut.ring for cut in self._shore.cuts)

    def graticule(self, step_deg: float | None = None) -> tuple[GridLine, ...]:
        """Parallels and meridians, by default at a step that suits the whole map."""
        return chart.graticule(self, step_deg)

    def place_names(self) -> tuple[PlaceName, ...]:
        return chart.place_names(self)

    @cached_property
    def _coast(self) -> tuple[Ring, ...]:
        return chart.coast(self, self._shore)

    def _meanings(self, place: Point) -> list[Point]:
        return [place, self.nearest_water(place)]

    def _edge_towards(self, a: Point, b: Point) -> Point:
        inside = self.clamp(b)
        shares = [(inside[i] - a[i]) / (b[i] - a[i]) for i in (0, 1) if inside[i] != b[i] != a[i]]
        return self.clamp(between(a, b, max(0, min(shares, default=0))).whole())

    def _first_shore(self, a: Point, b: Point) -> float | None:
        return min(meetings(a, b, self._shore.edges_by(a, b)), default=None)

    def _short_of(self, a: Point, b: Point, share: float) -> Point:
        """The last whole yard before the shore with water all round it, for later rounding."""
        length_yd, back_yd = a.yards_to(b), 2
        while back_yd < share * length_yd:
            stop = between(a, b, share - back_yd / length_yd).whole()
            edges = self._shore.edges_in(self._shore.cell_of(stop))
            if has_room(stop, edges, 1) and self._first_shore(a, stop) is None:
                return stop
            back_yd *= 2
        return a.whole()

    def _is_hidden(self, a: Point, b: Point) -> bool:
        barriers, edges = self._shore.barriers, self._shore.edges_by(a, b)
        return bool(meetings(a, b, (e for e in edges if e not in barriers) if barriers else edges))

    def _find_lookout(self, point: Point) -> Point:
        water = self.nearest_water(point)
        return water if point.yards_to(water) <= _LOOKOUT_YD else point

    def _find_water(self, point: Point) -> Point:
        reach_yd = self._shore.cell_yd // 8
        while reach_yd < 4 * max(self.size):
            low = self.clamp(Point(point.x - reach_yd, point.y - reach_yd))
            high = self.clamp(Point(point.x + reach_yd, point.y + reach_yd))
            shores = sorted(
                (point.yards_to(foot := nearest_on(edge, point)), foot, edge)
                for edge in set(self._shore.edges_within((*low, *high)))
            )
            for yards, foot, edge in shores:
                if yards <= reach_yd and (water := self._offshore(foot, edge)):
                    return water
            reach_yd *= 2
        raise refusal("There is no water on this map.", "Move its edges, or draw less land.")

    def _offshore(self, foot: Point, edge: tuple[float, float, float, float]) -> Point | None:
        east, north = direction(edge)
        for yards in _OFFSHORE_YD:
            water = Point(round(foot.x + north * yards), round(foot.y - east * yards))
            edges = self._shore.edges_in(self._shore.cell_of(water))
            if self.contains(water) and has_room(water, edges) and not self.is_land(water):
                return water
        return None


@lru_cache(maxsize=256)
def _fixed_daylight(hours: tuple[str, str], start: datetime, seconds: float) -> list[Span]:
    return clock.daily(hours, start, seconds)


@lru_cache(maxsize=16)
def _with_shoals(map: Map, shoals: tuple[Shoal, ...]) -> Sea:
    return Sea(map, shoals)


@lru_cache(maxsize=8)
def sea_of(map: Map) -> Sea:
    """The sea of a map. It is kept, since it learns its coasts as it is used."""
    return Sea(map)
