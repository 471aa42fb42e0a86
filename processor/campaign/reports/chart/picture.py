"""A scene drawn through a view: the ruled map and all that is plotted on it."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from processor.campaign.reports.chart import coast, grid, symbols
from processor.campaign.reports.chart.content import ChartContent, Mark, Sector
from processor.campaign.reports.chart.plane import Mercator, plane_of
from processor.campaign.reports.chart.sectors import outline_of, reach
from processor.campaign.reports.chart.view import View
from processor.core.geometry import Arc
from processor.core.units import YARDS_PER_INCH
from processor.documents.drawing import (
    GREY,
    INK,
    XY,
    Box,
    Circle,
    Item,
    Label,
    Layer,
    Lettering,
    Line,
    Pen,
    Pin,
    Shape,
    arc,
    rectangle,
    side_colour,
    strokes,
)
from processor.documents.labels import place_labels
from processor.sea import Map, PlaceName, sea_of

# Who gets the best places for their labels, and is drawn on top.
_PRECEDENCE = (
    "battle", "force", "contact", "friend", "submarine", "base", "old contact", "report",
    "expected", "place", "drift", "merchant",
)  # fmt: skip
_CLOUD_RADIUS = 12
_MOST_NAMES = 24
_CROWD = 45
"""With more labels than this, each is only a name. The tables have the rest."""


def picture(scene: ChartContent, view: View) -> tuple[Layer, Layer]:
    """The map inside its frame, and the frame with its numbers."""
    marks = [(mark, view.place(mark.at)) for mark in visible_marks(scene, view)]
    parallels, degrees = grid.graticule(scene.map, view)
    traces = [
        Shape((view.line(trace.points),), symbols.pen(trace.role, trace.side))
        for trace in scene.traces
    ]
    arrows = [Pin(at, symbols.course_arrow(mark, at)) for mark, at in marks if mark.speed_kn]
    shafts = [shape for shape in strokes(arrows) if isinstance(shape, Shape)]
    land = coast.land(scene.map, view)
    inside: tuple[Item, ...] = (
        _searched(scene, view),
        *grid.graph_paper(view),
        *land,
        parallels,
        *_areas(scene, view),
        *(
            Pin(at, (Circle(at, _CLOUD_RADIUS, symbols.CLOUD),) * mark.cloud)
            for mark, at in marks
            if mark.cloud
        ),
        _lettering(scene, view, marks, [*traces, *shafts], land),
        *traces,
        *arrows,
        *(
            Pin(at, tuple(symbols.symbol(mark, at)), mark.name or mark.role)
            for mark, at in reversed(marks)
            if mark.role != "drift"
        ),
    )
    border: tuple[Item, ...] = (
        rectangle(view.frame, Pen(INK, 1)),
        *grid.inch_numbers(view),
        *degrees,
    )
    plotted = Layer(inside, view.frame.grown(0.5), "map", ("nm", view.length(1)))
    return plotted, Layer(border, role="rulers")


def visible_marks(scene: ChartContent, view: View) -> list[Mark]:
    marks = (mark for mark in scene.marks if view.shows(mark.at))
    return sorted(marks, key=lambda mark: _PRECEDENCE.index(mark.role))


def visible_sectors(scene: ChartContent, view: View) -> list[Sector]:
    return [sector for sector in scene.sectors if _extent(sector, view).meets(view.frame)]


def _extent(sector: Sector, view: View) -> Box:
    if isinstance(view.plane, Mercator):
        return Box.holding(view.all_on_page(outline_of(sector, view.plane).bounds.corners()))
    return Box.around(view.place(sector.at), view.length(sector.range_nm))


def _searched(scene: ChartContent, view: View) -> Shape:
    """One shape, so that water searched twice is no darker than water searched once."""
    swept = tuple(_edge(sector, view) for sector in scene.sectors if sector.role == "searched")
    return Shape(swept, symbols.pen("searched", 0), closed=True)


def _areas(scene: ChartContent, view: View) -> Iterator[Item]:
    for sector in visible_sectors(scene, view):
        if sector.role == "searched":
            continue
        pen = symbols.pen(sector.role, sector.side)
        if sector.bearings == (0, 360) and not isinstance(view.plane, Mercator):
            yield Circle(view.place(sector.at), view.length(sector.range_nm), pen)
        elif sector.role == "furthest on" and sector.bearings != (0, 360):
            yield Shape((_rim(sector, view),), pen)
        else:
            yield Shape((_edge(sector, view),), pen, closed=True)


def _edge(sector: Sector, view: View) -> Line:
    if isinstance(view.plane, Mercator):
        return view.all_on_page(outline_of(sector, view.plane).edge)
    rim = _rim(sector, view)
    return rim if sector.bearings == (0, 360) else (view.place(sector.at), *rim)


def _rim(sector: Sector, view: View) -> Line:
    if isinstance(view.plane, Mercator):
        return view.all_on_page(outline_of(sector, view.plane).rim)
    return arc(view.place(sector.at), view.length(sector.range_nm), *Arc.between(*sector.bearings))


def _lettering(
    scene: ChartContent,
    view: View,
    marks: list[tuple[Mark, XY]],
    drawn: list[Shape],
    land: Sequence[Shape],
) -> Lettering:
    labels = [_label(mark, at) for mark, at in marks if mark.name]
    if len(labels) > _CROWD:
        labels = [label._replace(detail="", size=7.5) for label in labels]
    labels += [*_search_names(scene, view), *_place_names(scene, view)]
    taken = [Box.around(at, 11 if mark.role == "battle" else 4.8) for mark, at in marks]
    taken += [Box.holding(head.lines[0]) for head in drawn if head.closed]
    lines = [shape.lines[0] for shape in drawn]
    shores = (at for shape in land for line in shape.lines for at in line)
    points = (at for mark, at in marks if mark.role != "drift")
    return place_labels(labels, view.frame.grown(-2), taken, lines, shores, points)


def _label(mark: Mark, at: XY) -> Label:
    label = Label(at, mark.name, mark.detail, 9, side_colour(mark.side))
    match mark.role:
        case "force" | "contact":
            return label
        case "battle":
            return label._replace(colour=INK, gap=13)
        case "report":
            return label._replace(size=7, face="regular", gap=5.5, optional=True)
        case "place":
            return label._replace(size=7.5, colour=INK, face="italic", gap=5.5, optional=True)
    return label._replace(size=8, face="regular")


def _search_names(scene: ChartContent, view: View) -> Iterator[Label]:
    for sector in scene.sectors:
        if not sector.name:
            continue
        sweep = Arc.between(*sector.bearings)
        middle_deg = sweep.start_deg + sweep.width_deg / 2
        spots = (reach(sector, middle_deg, n / 8, view.plane) for n in (7, 6, 5, 4, 3))
        if at := next(filter(view.frame.grown(-12).holds, map(view.place, spots)), None):
            colour = side_colour(sector.side)
            yield Label(at, sector.name, "", 7, colour, "italic", gap=0, optional=True)


def _place_names(scene: ChartContent, view: View) -> list[Label]:
    named = {mark.name for mark in scene.marks}
    labels = []
    for place, laid in _places(scene.map):
        at = view.on_page(laid)
        if view.frame.holds(at) and place.name not in named:
            label = Label(at, place.name, "", 7, GREY, "regular", gap=0, optional=True)
            if place.kind in ("sea", "strait"):
                label = label._replace(colour="#5d87a3", face="italic")
            if place.kind in ("sea", "land"):
                label = label._replace(text=place.name.upper(), size=7.5)
            labels.append(label)
    return labels[:_MOST_NAMES]


@lru_cache(maxsize=4)
def _places(sheet: Map) -> list[tuple[PlaceName, XY]]:
    """Each with its place on the chart's plane."""
    lay = plane_of(sheet).lay
    return [
        (place, lay((place.at.x / YARDS_PER_INCH, place.at.y / YARDS_PER_INCH)))
        for place in sea_of(sheet).place_names()
    ]
