"""Circles and sectors on the round earth, worked out once for all the charts that show them."""

import math
from functools import lru_cache
from typing import NamedTuple

from processor.campaign.reports.chart.content import Sector
from processor.campaign.reports.chart.plane import Mercator, Plane
from processor.campaign.reports.words import At
from processor.core.geometry import Arc, Point
from processor.core.units import YARDS_PER_NM
from processor.documents.drawing import XY, Box

_RIM_STEP_DEG = 6
_STEPS_OUT = 6


class Outline(NamedTuple):
    """On the chart's plane. The edge goes out from the centre, round the rim and back."""

    rim: list[XY]
    edge: list[XY]
    bounds: Box


def outline_of(sector: Sector, plane: Mercator) -> Outline:
    """The umpire's chart and a player's differ in a sector's colour, but not in its shape."""
    return _outline(sector._replace(role="search", side=0, name=""), plane)


def reach(sector: Sector, bearing_deg: float, share: float, plane: Plane) -> At:
    """The position at a share of a sector's range."""
    range_yd = share * sector.range_nm * YARDS_PER_NM
    return plane.measure.moved(Point.from_inches(sector.at), bearing_deg, range_yd).inches()


@lru_cache(maxsize=256)
def _outline(sector: Sector, plane: Mercator) -> Outline:
    start_deg, width_deg = Arc.between(*sector.bearings)
    steps = max(1, math.ceil(width_deg / _RIM_STEP_DEG))
    bearings = (start_deg + width_deg * step / steps for step in range(steps + 1))
    edge = rim = plane.line(tuple(reach(sector, bearing, 1, plane) for bearing in bearings))
    if sector.bearings != (0, 360):
        shares = [step / _STEPS_OUT for step in range(_STEPS_OUT + 1)]
        out, back = (
            plane.line(tuple(reach(sector, end, share, plane) for share in shares))
            for end in sector.bearings
        )
        edge = [*out[:-1], *rim, *back[-2:0:-1]]
    return Outline(rim, edge, Box.holding(edge))
