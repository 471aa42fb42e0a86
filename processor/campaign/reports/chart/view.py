"""Which part of the map a chart shows, and where on the page."""

from collections.abc import Iterable
from typing import NamedTuple

from processor.campaign.reports.chart.content import ChartContent
from processor.campaign.reports.chart.plane import Plane, plane_of
from processor.campaign.reports.words import At
from processor.core.geometry import Point
from processor.core.units import NM_PER_INCH, YARDS_PER_INCH
from processor.documents.drawing import XY, Box, Line
from processor.sea import Map


class View(NamedTuple):
    """`window`, in the plane's inches, fills `frame`, in the page's points."""

    window: Box
    frame: Box
    plane: Plane

    @property
    def scale(self) -> float:
        """Points on the page to an inch of the plane."""
        return self.frame.width / self.window.width

    def place(self, at: At) -> XY:
        return self.on_page(self.plane.lay(at))

    def line(self, points: tuple[At, ...]) -> Line:
        return self.all_on_page(self.plane.line(points))

    def shows(self, at: At) -> bool:
        return self.window.grown(1e-3).holds(self.plane.lay(at))

    def on_page(self, at: XY) -> XY:
        """From the plane's inches."""
        scale = self.scale
        return (
            self.frame.x0 + (at[0] - self.window.x0) * scale,
            self.frame.y1 - (at[1] - self.window.y0) * scale,
        )

    def all_on_page(self, points: Iterable[XY]) -> Line:
        (west, south, _, _), (left, _, _, foot), scale = self.window, self.frame, self.scale
        return tuple([(left + (x - west) * scale, foot - (y - south) * scale) for x, y in points])

    def place_yards(self, point: Point) -> XY:
        return self.place((point[0] / YARDS_PER_INCH, point[1] / YARDS_PER_INCH))

    def length(self, range_nm: float) -> float:
        """Points on the page, at the middle of the window."""
        return range_nm / NM_PER_INCH * self.scale * self.plane.stretch(self.window.centre[1])


def whole(sheet: Map) -> Box:
    return plane_of(sheet).whole


def action(scene: ChartContent) -> Box:
    """The part of the plane in which things are happening."""
    sheet = scene.map
    on_sheet = [
        (min(max(x, 0), sheet.width), min(max(y, 0), sheet.height)) for x, y in scene.action
    ]
    return Box.holding(map(plane_of(sheet).lay, on_sheet)) if on_sheet else whole(sheet)


def window_about(sheet: Map, centre: At, width: float, height: float) -> Box:
    """A window of this size in inches, slid and if need be trimmed to stay on the map."""
    limit = whole(sheet)
    width, height = min(width, limit.width), min(height, limit.height)
    west = min(max(centre[0] - width / 2, limit.x0), limit.x1 - width)
    south = min(max(centre[1] - height / 2, limit.y0), limit.y1 - height)
    return Box(west, south, west + width, south + height)


def fitted(sheet: Map, window: Box, room: Box) -> View:
    """The window as large as it will go, at the top of the room and in its middle."""
    scale = min(room.width / window.width, room.height / window.height)
    left = room.centre[0] - window.width * scale / 2
    frame = Box(left, room.y0, left + window.width * scale, room.y0 + window.height * scale)
    return View(window, frame, plane_of(sheet))
