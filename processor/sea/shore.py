"""All that stops a ship, indexed by a grid whose cells are filled when first asked for."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, product
from math import sqrt

from processor.core.geometry import Point
from processor.sea.atlas import Atlas, Tile
from processor.sea.channels import Cut, cuts_of
from processor.sea.map import Shoal
from processor.sea.paper import GraphPaper
from processor.sea.segments import Box, Edge, bounds, edges_along, lies_on, touching, winding

PAD_YD = 16
"""A cell also lists the edges this near it, so that a ship's berth can be judged from one cell."""

Cell = tuple[int, int]

_CELL_YD = 65_536
_MOST_CELLS_ACROSS = 128
_BUNDLE_EDGES = 8

_Bundle = tuple[float, float, float, list[Edge]]


class Shore:
    def __init__(self, sheet: GraphPaper, shoals: Sequence[Shoal] = ()) -> None:
        self.size = sheet.size
        self.cell_yd = _CELL_YD
        while max(self.size) > self.cell_yd * _MOST_CELLS_ACROSS:
            self.cell_yd *= 2
        self.atlas = Atlas(sheet.projection) if sheet.projection else None
        outlines = [land.outline for land in sheet.map.land] + [each.outline for each in shoals]
        drawn = (Tile([[*outline, outline[0]]], []) for outline in outlines)
        self._drawn = [(bounds(tile.shore_edges), tile) for tile in drawn]
        self.cuts = cuts_of(sheet.map.passages)
        self._barriers = [
            edge
            for passage in sheet.map.passages
            if not passage.open
            for edge in edges_along([*passage.line, *passage.line[-2::-1]])
        ]
        self.barriers = frozenset(self._barriers)
        self._edges: dict[Cell, list[Edge]] = {}
        self._bundles: dict[Cell, list[_Bundle]] = {}
        self._outlines: dict[Cell, list[Edge]] = {}
        self._inland: dict[Cell, bool] = {}

    def cell_of(self, point: Point) -> Cell:
        return int(point[0] // self.cell_yd), int(point[1] // self.cell_yd)

    def edges_in(self, cell: Cell) -> list[Edge]:
        edges = self._edges.get(cell)
        if edges is None:
            edges = self._edges[cell] = self._survey(cell)
        return edges

    def edges_within(self, box: Box) -> list[Edge]:
        """The edges that may enter a box, some of them more than once."""
        return [edge for cell in self._cells(box) for edge in touching(self.edges_in(cell), box)]

    def any_within(self, box: Box) -> bool:
        return any(touching(edges, box) for edges in map(self.edges_in, self._cells(box)) if edges)

    def _cells(self, box: Box) -> Iterable[Cell]:
        west, south, east, north = (int(side // self.cell_yd) for side in box)
        return product(range(west, east + 1), range(south, north + 1))

    def edges_by(self, a: Point, b: Point) -> Iterator[Edge]:
        """All the edges that may be within the padding of the way from a to b, as it goes."""
        return chain.from_iterable(self._bundles_by(a, b))

    def _bundles_by(self, a: Point, b: Point) -> Iterator[list[Edge]]:
        ax, ay = a
        dx, dy = b[0] - ax, b[1] - ay
        length = sqrt(dx * dx + dy * dy)
        for cell in self._cells_between(a, b):
            bundles = self._bundles.get(cell)
            if bundles is None:
                bundles = self._bundles[cell] = _bundled(self.edges_in(cell))
            for x, y, radius, edges in bundles:
                reach = radius * length
                if (
                    -reach <= dx * (y - ay) - dy * (x - ax) <= reach
                    and -reach <= dx * (x - ax) + dy * (y - ay) <= length * length + reach
                ):
                    yield edges

    def _cells_between(self, a: Point, b: Point) -> Iterator[Cell]:
        size, (ax, ay), (bx, by) = self.cell_yd, a, b
        x, y = int(ax // size), int(ay // size)
        yield x, y
        across, up = int(bx // size) - x, int(by // size) - y
        if not (across or up):
            return
        step_x, step_y = (1 if across > 0 else -1), (1 if up > 0 else -1)
        dx, dy = abs(bx - ax), abs(by - ay)
        # How much sooner the next row is reached than the next column, scaled by dx * dy.
        lead = abs((x + (across > 0)) * size - ax) * dy - abs((y + (up > 0)) * size - ay) * dx
        while across or up:
            if across and (lead < 0 or not up):
                x, across, lead = x + step_x, across - step_x, lead + size * dy
            else:
                y, up, lead = y + step_y, up - step_y, lead - size * dx
            yield x, y

    def is_land(self, point: Point) -> bool:
        """The shoreline itself is land."""
        cell = self.cell_of(point)
        if edges := self.edges_in(cell):
            return self._is_inside(point, self.cuts) or lies_on(point, edges)
        if cell not in self._inland:
            middle = Point((cell[0] + 0.5) * self.cell_yd, (cell[1] + 0.5) * self.cell_yd)
            self._inland[cell] = self._is_inside(middle, self.cuts)
        return self._inland[cell]

    def _is_inside(self, point: Point, cuts: Sequence[Cut]) -> bool:
        cell = self.cell_of(point)
        if cell not in self._outlines:
            west, south, _, north = box = self._box(cell)
            eastward = (west, south, float("inf"), north)
            self._outlines[cell] = [
                edge
                for tile in self._tiles(box)
                for edge in touching(tile.shore_edges + tile.seam_edges, eastward)
            ]
        return winding(point, self._outlines[cell]) > 0 and not any(c.holds(point) for c in cuts)

    def _survey(self, cell: Cell) -> list[Edge]:
        box = self._box(cell)
        edges = [edge for tile in self._tiles(box) for edge in touching(tile.shore_edges, box)]
        for index, cut in enumerate(self.cuts):
            if touching([cut.box], box):
                was_land = partial(self._is_inside, cuts=self.cuts[:index])
                edges = touching(cut.through(edges, was_land, box), box)
        return edges + touching(self._barriers, box)

    def _box(self, cell: Cell) -> Box:
        west, south = cell[0] * self.cell_yd, cell[1] * self.cell_yd
        far = self.cell_yd + PAD_YD
        return west - PAD_YD, south - PAD_YD, west + far, south + far

    def _tiles(self, box: Box) -> list[Tile]:
        tiles = [tile for extent, tile in self._drawn if touching([extent], box)]
        if self.atlas:
            middle = Point((box[0] + box[2]) / 2, (box[1] + box[3]) / 2)
            tiles += self.atlas.near(middle, middle.yards_to(Point(*box[:2])))
        return tiles


def _bundled(edges: list[Edge]) -> list[_Bundle]:
    """Neighbours along the shore, each with a circle round them that most legs will miss."""
    bundles = []
    for at in range(0, len(edges), _BUNDLE_EDGES):
        west, south, east, north = bounds(few := edges[at : at + _BUNDLE_EDGES])
        middle = Point((west + east) / 2, (south + north) / 2)
        bundles.append((*middle, middle.yards_to(Point(west, south)) + PAD_YD, few))
    return bundles
