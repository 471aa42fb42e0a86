"""The bare sheet: where on it a typed position is, and how to write one back."""

import re
from collections.abc import Mapping
from functools import cached_property
from math import radians

from processor.core import names
from processor.core.geometry import Point
from processor.core.kinds import Offset, Position
from processor.core.printed_positions import IN_A_REPORT, IN_THE_BUILDER, WINDS
from processor.core.problems import refusal
from processor.core.units import YARDS_PER_NM
from processor.sea import gazetteer
from processor.sea.latlon import EXAMPLE, LatLon, parse_position
from processor.sea.map import Map
from processor.sea.measure import Measure
from processor.sea.projection import Projection
from processor.sea.round_measure import RoundMeasure

_BARE_PAIR = r"\(?\s*(\d+(?:\.\d+)?)\s*[,;/ ]\s*(\d+(?:\.\d+)?)\s*\)?"

_DEGREES_AGREE_NM = 1.5
_NAME_AGREES_NM = 10.0
_WIND_DEG = 360 / len(WINDS)


class GraphPaper:
    """A map's measurements, without its land or light."""

    def __init__(self, map: Map) -> None:
        self.map = map
        self.size = Point.from_inches((map.width, map.height))
        self.projection = Projection(map.edges) if map.edges else None
        self.measure = RoundMeasure(self.projection) if self.projection and map.round else Measure()

    def contains(self, point: Point) -> bool:
        return 0 <= point[0] <= self.size[0] and 0 <= point[1] <= self.size[1]

    def clamp(self, point: Point) -> Point:
        if self.contains(point):
            return point
        return Point(min(max(point.x, 0), self.size.x), min(max(point.y, 0), self.size.y))

    def latlon(self, point: Point) -> str | None:
        """Such as 13°20'S 154°21'E, or None on graph paper."""
        return str(self.projection.place(point)) if self.projection else None

    def degrees(self, point: Point) -> tuple[float, float] | tuple[None, None]:
        """Decimal degrees north and east, to about ten yards; or neither on graph paper."""
        if not self.projection:
            return None, None
        lat, lon = self.projection.place(point)
        return round(lat, 4) + 0.0, round(lon, 4) + 0.0

    def describe(self, point: Point) -> str:
        """Inches as orders take them, after the latitude and longitude if there are any."""
        inches = "[{:g}, {:g}]".format(*point.inches())
        return f"{self.latlon(point)} {inches}" if self.projection else inches

    def locate(self, position: Position, places: Mapping[str, Point]) -> Point:
        """The whole-yard point that a position means; refused if unknown or off the map."""
        point = self.plot(position, places)
        if self.contains(point):
            return point
        typed = (
            f'"{position}"' if isinstance(position, str) else "[{:g}, {:g}]".format(*point.inches())
        )
        fix = f"The map runs from [0, 0] to [{self.map.width:g}, {self.map.height:g}] inches"
        if edges := self.map.edges:
            corners = LatLon(edges.south, edges.west), LatLon(edges.north, edges.east)
            fix += f", or from {corners[0]} to {corners[1]}"
        raise refusal(f"{typed} is off the map.", f"{fix}.")

    def plot(self, position: Position, places: Mapping[str, Point]) -> Point:
        """As `locate`, but the point may be off the map."""
        if isinstance(position, Offset):
            origin = self._named(position.origin, places)
            return self.measure.moved(
                origin, position.bearing, position.range * YARDS_PER_NM
            ).whole()
        if isinstance(position, str):
            return self._named(position, places)
        return Point.from_inches(position)

    @cached_property
    def landmarks(self) -> dict[str, Point]:
        """The harbours, islands and straits that the chart names, which anyone may steer for."""
        if not self.projection:
            return {}
        found = {
            entry.name: self.projection.point(*entry.at)
            for entry in gazetteer.entries()
            if entry.kind not in ("sea", "land", "narrows")
        }
        return {name: point for name, point in found.items() if self.contains(point)}

    def _named(self, text: str, places: Mapping[str, Point]) -> Point:
        if (name := names.match(text, places)) is not None:
            return places[name].whole()
        if described := IN_A_REPORT.fullmatch(text):
            return self._agreed(described, places)
        if told := IN_THE_BUILDER.fullmatch(text):
            return self._lying_as_told(told, places)
        if (pair := re.fullmatch(_BARE_PAIR, text)) and self.contains(
            Point.from_inches((min(float(pair[1]), 1e6), min(float(pair[2]), 1e6)))
        ):
            raise refusal(
                f'"{text}" could be inches or degrees.',
                f"Write inches as [{pair[1]}, {pair[2]}], and degrees like {EXAMPLE}.",
            )
        if place := parse_position(text):
            if not self.projection:
                raise refusal(
                    f'"{text}" is a latitude and longitude, but this map is graph paper.',
                    "Write inches, such as [5, 9].",
                )
            return self.projection.point(*place)
        return self._landmark(text, places)

    def _landmark(self, name: str, places: Mapping[str, Point]) -> Point:
        known = {**self.landmarks, **places}
        return known[names.find(name, known, "a place on this map")].whole()

    def _agreed(self, described: re.Match[str], places: Mapping[str, Point]) -> Point:
        """The inches, unless someone has changed one part of the position and not the others."""
        point = Point.from_inches((float(described["x"]), float(described["y"])))
        known, others = {**self.landmarks, **places}, []
        if name := names.match(described["name"], known):
            others.append((name, self._meanings(known[name]), _NAME_AGREES_NM))
        degrees = described["degrees"] or ("" if name else described["words"])
        if self.projection and (place := parse_position(degrees)):
            others.append((degrees, [self.projection.point(*place)], _DEGREES_AGREE_NM))
        for words, meanings, most_nm in others if self.contains(point) else ():
            if (apart_nm := min(self.measure.nm(at, point) for at in meanings)) > most_nm:
                inches = f"[{described['x']}, {described['y']}]"
                raise refusal(
                    f"{words} and {inches} are {apart_nm:,.0f} nm apart.",
                    "Keep the one that you mean.",
                )
        return point

    def _lying_as_told(self, told: re.Match[str], places: Mapping[str, Point]) -> Point:
        """The figures in brackets, unless they or the words before them have been changed."""
        figures, name = told["figures"], told["name"]
        inches = (float(told["x"]), float(told["y"])) if told["x"] else None
        point = self.plot(inches or figures, places)
        origin = self._landmark(name, places)
        if not self.contains(point):
            return point
        nm, bearing = self.measure.nm(origin, point), self.measure.bearing(origin, point)
        off_deg = abs((bearing - WINDS.index(told["wind"]) * _WIND_DEG + 180) % 360 - 180)
        aside_nm = nm * radians(off_deg - _WIND_DEG / 2)
        if max(abs(nm - int(told["nm"].replace(",", ""))), aside_nm) > _DEGREES_AGREE_NM:
            wind = WINDS[round(bearing / _WIND_DEG) % len(WINDS)]
            raise refusal(
                f"{figures} is {nm:,.0f} nm {wind} of {name}, not {told['nm']} nm {told['wind']}.",
                "Keep the one that you mean.",
            )
        return point

    def _meanings(self, place: Point) -> list[Point]:
        """The points that a place's name may stand for."""
        return [place]
