"""Land on the page, with no more detail than the page can show."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from processor.campaign.reports.chart.clipping import clipped
from processor.campaign.reports.chart.plane import Mercator, plane_of
from processor.campaign.reports.chart.view import View
from processor.core.geometry import Point
from processor.core.units import YARDS_PER_INCH
from processor.documents.drawing import INK, PAPER, XY, Box, Line, Pen, Shape
from processor.sea import Map, sea_of

LAND = Pen("#8d7f5c", 0.45, fill="#e9dfc3")
_SHOAL = Pen("#5d87a3", 0.6, (1, 1.5), fill="#d9ecf2")
_MARGIN = Pen("#9a9a9a", 0.5, fill="#ececec")
_GRAIN = 1.5
"""Points. Of a run of corners in one square of this size, only the first is drawn."""


class _Ring(NamedTuple):
    """On the chart's plane."""

    corners: list[XY]
    bounds: Box


@lru_cache(maxsize=8)
def land(sheet: Map, view: View, islets: bool = True) -> tuple[Shape, ...]:
    """Shoals, coasts, the channels cut through them, and the barriers across closed passages."""
    shores = _shores(_coast(sheet), view, islets)
    channels = [_placed(ring, view) for ring in sea_of(sheet).channels()]
    barriers = [_placed(p.line, view) for p in sheet.passages if not (p.open or p.shallow)]
    narrows = [_placed(p.line, view) for p in sheet.passages if p.shallow]
    shoals = [_placed((*each.outline, each.outline[0]), view) for each in sheet.shoals]
    return (
        *([Shape(tuple(shoals), _SHOAL, closed=True)] if shoals else []),
        Shape(tuple(shores), LAND, closed=True),
        Shape(tuple(channels), Pen(PAPER, 0.6, fill=PAPER), closed=True),
        Shape(tuple(barriers), Pen(INK, 2.5, (0.8, 1.2))),
        *([Shape(tuple(narrows), Pen(LAND.stroke, 1))] if narrows else []),
        *_off_the_map(view),
    )


def _off_the_map(view: View) -> list[Shape]:
    """A grey margin, since the sheet's edges are curves on Mercator's chart."""
    plane = view.plane
    if not isinstance(plane, Mercator) or plane.holds_a_pole:
        return []
    outer = Box.holding([*plane.whole.corners(), *view.window.corners()]).grown(1).corners()
    rings = map(view.all_on_page, (outer, plane.border[::-1]))
    return [Shape(tuple(rings), _MARGIN, closed=True)]


@lru_cache(maxsize=4)
def _coast(sheet: Map) -> list[_Ring]:
    lay = plane_of(sheet).lay
    rings = (
        [lay((x / YARDS_PER_INCH, y / YARDS_PER_INCH)) for x, y in ring]
        for ring in sea_of(sheet).coast()
    )
    return [_Ring(corners, Box.holding(corners)) for corners in rings]


def _shores(coast: Sequence[_Ring], view: View, islets: bool) -> Iterator[Line]:
    for corners, bounds in coast:
        if not bounds.meets(view.window):
            continue
        coarse = _coarse(corners, view)
        if len(coarse) < 3:
            # An atoll may be the only land for a thousand miles, so it is drawn as a dot.
            if islets:
                yield Box.around(view.on_page(bounds.centre), 0.3).corners()
        elif view.window.holds(bounds[:2]) and view.window.holds(bounds[2:]):
            yield tuple(coarse)
        elif inside := clipped(coarse, view.frame.grown(3)):
            yield inside


def _coarse(corners: Sequence[XY], view: View) -> list[XY]:
    """On the page, and no finer than its grain."""
    (left, foot), scale = view.on_page((0, 0)), view.scale
    kept = []
    column = row = None
    for east, north in corners:
        x, y = left + east * scale, foot - north * scale
        if x // _GRAIN != column or y // _GRAIN != row:
            column, row = x // _GRAIN, y // _GRAIN
            kept.append((x, y))
    return kept


def _placed(points: tuple[Point, ...], view: View) -> Line:
    return view.line(tuple((x / YARDS_PER_INCH, y / YARDS_PER_INCH) for x, y in points))
