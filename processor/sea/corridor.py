"""A rough passage from cell to cell, which spares the inshore search every bay and fjord.

A cell's frame is broken into gaps by the shores that cross it. Following each shore from where it
enters to where it leaves shows which gaps share the same water, with no test of any leg. It is
only advice: the pilot searches everywhere if no way lies along it.
"""

from bisect import bisect
from itertools import pairwise, product

from processor.core.geometry import Point
from processor.sea.search import Guide, Leg, shortest
from processor.sea.segments import Edge, between, meetings
from processor.sea.shore import Cell, Shore


class Corridors:
    def __init__(self, shore: Shore) -> None:
        self._shore = shore
        self._waters: dict[Cell, dict[Point, int]] = {}
        self._on_water: dict[Cell, list[Point]] = {}
        self._legs: dict[Point, list[Leg]] = {}

    def guide(self, start: Point, end: Point) -> Guide | None:
        """Directions for the cells that the way probably lies in, and those around its ends."""
        way = shortest(start, end, self._departures, self._legs_from)
        if way is None:
            return None
        aims: dict[tuple[float, float], Leg] = {}
        aim, to_go_yd = end, 0.0
        for at in reversed(way):
            for cell in self._cells_beside(at):
                aims.setdefault(cell, (aim, to_go_yd))
            aim, to_go_yd = at, to_go_yd + at.yards_to(aim)
        for x, y in map(self._shore.cell_of, (end, start)):
            for dx, dy in product((-1, 0, 1), repeat=2):
                aims.setdefault((x + dx, y + dy), aims[x, y])
        size = self._shore.cell_yd

        def to_go(mark: Point) -> float | None:
            x, y = mark
            aim = aims.get((x // size, y // size))
            if x % size < 1 or y % size < 1:  # It is on the side of a cell, and so in two.
                behind = aims.get(((x - 1) // size, (y - 1) // size))
                aim = behind if not aim or (behind and behind[1] < aim[1]) else aim
            return mark.yards_to(aim[0]) + aim[1] if aim else None

        return to_go

    def _departures(self, point: Point) -> list[Leg]:
        cell = self._shore.cell_of(point)
        if cell not in self._on_water:
            self._on_water[cell] = [g for g in self._waters_of(cell) if not self._shore.is_land(g)]
        return [(gap, point.yards_to(gap)) for gap in self._on_water[cell]]

    def _legs_from(self, gap: Point) -> list[Leg]:
        if gap not in self._legs:
            barriers, (width, height) = self._shore.barriers, self._shore.size
            self._legs[gap] = [
                (other, gap.yards_to(other))
                for waters in map(self._waters_of, self._cells_beside(gap))
                for other, water in waters.items()
                if water == waters.get(gap) and 0 < other.x < width and 0 < other.y < height
                if not (barriers and meetings(gap, other, barriers))
            ]
        return self._legs[gap]

    def _cells_beside(self, gap: Point) -> tuple[Cell, Cell]:
        return self._shore.cell_of(gap), self._shore.cell_of(Point(gap.x + 0.5, gap.y + 0.5))

    def _waters_of(self, cell: Cell) -> dict[Point, int]:
        if cell not in self._waters:
            edges = [e for e in self._shore.edges_in(cell) if e not in self._shore.barriers]
            self._waters[cell] = _waters(cell, self._shore.cell_yd, edges)
        return self._waters[cell]


def _waters(cell: Cell, size: int, edges: list[Edge]) -> dict[Point, int]:
    """The middle of each gap in the frame, numbered alike where they are joined inside it."""
    # Half a yard off the grid, the frame passes through no corner of the coast.
    west, south = cell[0] * size - 0.5, cell[1] * size - 0.5
    east, north = west + size, south + size
    sides = (
        ((west, south), (east, south), 0, 1),
        ((east, south), (east, north), 1, 1),
        ((west, north), (east, north), 3, -1),
        ((west, south), (west, north), 4, -1),
    )
    inside = {e[:2]: e for e in edges if west < e[0] < east and south < e[1] < north}
    ends_inside = {e[2:] for e in edges if west < e[2] < east and south < e[3] < north}
    crossing = [e for e in edges if e[:2] not in inside or e[2:] not in ends_inside]
    crossings: dict[Edge, list[float]] = {}
    gaps = []  # each with its distance round the frame, in sides
    for a, b, corner, way in sides:
        shares = []
        for edge in crossing:
            for share in meetings(a, b, [edge]):
                shares.append(share)
                crossings.setdefault(edge, []).append(corner + way * share)
        for low, high in pairwise([0.0, *sorted(shares), 1.0]):
            x, y = between(a, b, (low + high) / 2)
            # Rounded, so that the cells on both sides agree on it to the last digit.
            gaps.append((Point(x // 1 + 0.5, y // 1 + 0.5), corner + way * (low + high) / 2))

    stops = sorted(at for ats in crossings.values() for at in ats)
    joined = list(range(len(stops) or 1))  # for the stretch of frame before each stop
    for edge, ats in crossings.items():
        if edge[:2] not in inside:
            leaves = ats[1] if len(ats) > 1 else _way_out(edge, inside, crossings, ats[0])
            first, second = bisect(stops, ats[0]), bisect(stops, leaves)
            for one, other in (first - 1, second), (first, second - 1):
                old, new = joined[one % len(joined)], joined[other % len(joined)]
                joined = [new if water == old else water for water in joined]
    return {gap: joined[bisect(stops, at) % len(joined)] for gap, at in gaps}


def _way_out(
    edge: Edge,
    inside: dict[tuple[float, float], Edge],
    crossings: dict[Edge, list[float]],
    entered: float,
) -> float:
    """Where the shore that enters by an edge leaves the frame; where it entered, if never."""
    for _ in inside:
        edge = inside.get(edge[2:], edge)
        if edge in crossings:
            return crossings[edge][0]
    return entered
