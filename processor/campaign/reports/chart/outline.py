"""The whole map's shore as SVG paths, compact enough to travel in every report."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from processor.core.geometry import Point
from processor.core.units import YARDS_PER_INCH
from processor.documents.drawing import XY, Box
from processor.sea import Map, sea_of

_FINEST_IN = 0.002
_GRAINS_ACROSS = 5_000
_LONG_RING = 200
"""Corners. Trimming a shorter ring costs more than it saves."""


class ShorePaths(NamedTuple):
    """Paths in whole grains east and north. No corner is as much as a grain from its true place."""

    grain: float
    """Inches."""
    land: str
    channels: str
    barriers: str
    """Closed passages, and the edges of shoals that stop every ship."""
    shoals: str


@lru_cache(maxsize=2)
def shore_paths(sheet: Map) -> ShorePaths:
    grain = max(_FINEST_IN, round(max(sheet.width, sheet.height) / _GRAINS_ACROSS, 3))
    whole = Box(0, 0, sheet.width / grain, sheet.height / grain)
    barriers = [passage.line for passage in sheet.passages if not passage.open]
    barriers += [(*each.outline, each.outline[0]) for each in sheet.shoals if not each.over]

    def in_grains(lines: Iterable[tuple[Point, ...]]) -> Iterator[list[XY]]:
        for line in lines:
            yield [(x / YARDS_PER_INCH / grain, y / YARDS_PER_INCH / grain) for x, y in line]

    rings = (ring for ring in in_grains(sea_of(sheet).coast()) if Box.holding(ring).meets(whole))
    land = (_near_sheet(ring, whole.grown(2)) for ring in rings)
    return ShorePaths(
        grain,
        "".join(_path(ring) + "z" for ring in land if ring),
        "".join(_path(ring) + "z" for ring in in_grains(sea_of(sheet).channels())),
        "".join(map(_path, in_grains(barriers))),
        "".join(_path(ring) + "z" for ring in in_grains(each.outline for each in sheet.shoals)),
    )


def _near_sheet(ring: list[XY], near: Box) -> list[XY]:
    """Without the corners that lie, with both their neighbours, beyond one edge of the sheet."""
    if len(ring) < _LONG_RING:
        return ring
    for axis, sign, edge in (0, -1, near.x0), (1, -1, near.y0), (0, 1, near.x1), (1, 1, near.y1):
        beyond = [sign * (corner[axis] - edge) > 0 for corner in ring]
        if any(beyond):
            ring = [
                corner
                for n, corner in enumerate(ring)
                if not (beyond[n] and beyond[n - 1] and beyond[n + 1 - len(beyond)])
            ]
    return ring


def _path(line: list[XY]) -> str:
    corners = [(round(x), round(y)) for x, y in line]
    steps = [f"{u - x} {v - y}" for (x, y), (u, v) in pairwise(corners) if x != u or y != v]
    # An islet that rounds to a point keeps one step, or it would be neither drawn nor felt.
    return f"M{corners[0][0]} {corners[0][1]}l{' '.join(steps) or '1 0'}".replace(" -", "-")
