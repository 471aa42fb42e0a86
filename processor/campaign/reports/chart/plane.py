"""The surface that a chart is cut from: the flat sheet itself, or Mercator's for the round earth.

Both are in inches. `lay` takes a position in the map's inches to its place on the plane.
"""

import math
from functools import lru_cache
from itertools import pairwise

from processor.campaign.reports.words import At
from processor.core.units import NM_PER_INCH
from processor.documents.drawing import XY, Box
from processor.sea import Map, sea_of
from processor.sea.projection import EARTH_RADIUS_NM, Projection

_HIGHEST_SINE = math.sin(math.radians(84))
_STRAIGHT_IN = 1
"""A line on the sheet that is no longer than this is near enough straight on Mercator's."""


class Plane:
    """The flat sheet."""

    def __init__(self, sheet: Map) -> None:
        self.measure = sea_of(sheet).measure
        self.whole = Box(0, 0, sheet.width, sheet.height)

    def lay(self, at: At) -> XY:
        return at

    def line(self, points: tuple[At, ...]) -> list[XY]:
        """A line that is straight on the sheet from each point to the next."""
        return list(points)

    def stretch(self, y: float) -> float:  # noqa: ARG002
        """Inches of the plane to 80 nm, at this height on it."""
        return 1


class Mercator(Plane):
    """North is up everywhere, and a course is a straight line at its true angle."""

    def __init__(self, sheet: Map, projection: Projection) -> None:
        super().__init__(sheet)
        terms, lat = projection.terms(), math.radians(projection.middle.lat)
        self._sheet = terms["x"], terms["y"], terms["radius"], math.sin(lat), math.cos(lat)
        self._middle_lon = projection.middle.lon
        self._radius = EARTH_RADIUS_NM / NM_PER_INCH * math.cos(lat)
        corners = self.whole.corners()
        self.border = self.line((*corners, corners[0]))
        self.holds_a_pole = any(sea_of(sheet).contains(projection.point(n, 0)) for n in (90, -90))
        self.whole = Box.holding(self.border)

    def lay(self, at: At) -> XY:
        """`Projection.place` and then Mercator's formula, without going by way of degrees."""
        middle_x, middle_y, radius, sin_middle, cos_middle = self._sheet
        x, y = (at[0] - middle_x) / radius, (at[1] - middle_y) / radius
        arc = math.sqrt(x * x + y * y)
        ratio = math.sin(arc) / arc if arc else 1.0
        x, y, z = x * ratio, y * ratio, math.cos(arc)
        sin_lat = z * sin_middle + y * cos_middle
        if abs(sin_lat) > _HIGHEST_SINE:
            sin_lat = math.copysign(_HIGHEST_SINE, sin_lat)
        east = math.atan2(x, z * cos_middle - y * sin_middle)
        return east * self._radius, math.atanh(sin_lat) * self._radius

    def line(self, points: tuple[At, ...]) -> list[XY]:
        close = list(points[:1])
        for (x, y), (u, v) in pairwise(points):
            parts = math.ceil(math.hypot(u - x, v - y) / _STRAIGHT_IN)
            close += [
                (x + (u - x) * n / parts, y + (v - y) * n / parts) for n in range(1, parts + 1)
            ]
        return list(map(self.lay, close))

    def stretch(self, y: float) -> float:
        return math.cosh(y / self._radius) * self._radius * NM_PER_INCH / EARTH_RADIUS_NM

    def at(self, lat_deg: float, lon_deg: float) -> XY:
        """Longitude runs on past 180°, as the map's edges do."""
        east = math.radians(lon_deg - self._middle_lon)
        return east * self._radius, math.asinh(math.tan(math.radians(lat_deg))) * self._radius

    def degrees(self, at: XY) -> tuple[float, float]:
        """The reverse of `at`."""
        lat_deg = math.degrees(math.atan(math.sinh(at[1] / self._radius)))
        return lat_deg, self._middle_lon + math.degrees(at[0] / self._radius)


@lru_cache(maxsize=4)
def plane_of(sheet: Map) -> Plane:
    projection = sea_of(sheet).projection
    return Mercator(sheet, projection) if projection and sheet.round else Plane(sheet)
