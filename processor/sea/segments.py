"""Straight pieces of shore, and the arithmetic on them.

Only + - * / and square roots are used, which every machine rounds alike.
"""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import sqrt

from processor.core.geometry import Point, as_point

Edge = tuple[float, float, float, float]
"""From (x, y) to (x, y), with the land on its left."""

Box = tuple[float, float, float, float]
"""West, south, east and north."""


def edges_along(line: Iterable[Sequence[float]]) -> list[Edge]:
    return [
        (float(a[0]), float(a[1]), float(b[0]), float(b[1])) for a, b in pairwise(line) if a != b
    ]


def edges_around(ring: Sequence[Point]) -> list[Edge]:
    return edges_along([*ring, ring[0]])


def bounds(edges: Sequence[Edge]) -> Box:
    xs = [x for edge in edges for x in edge[::2]]
    ys = [y for edge in edges for y in edge[1::2]]
    return min(xs), min(ys), max(xs), max(ys)


def touching(edges: Iterable[Edge], box: Box) -> list[Edge]:
    """The edges whose own boxes meet this one."""
    west, south, east, north = box
    return [
        e
        for e in edges
        if (e[0] >= west or e[2] >= west)
        and (e[0] <= east or e[2] <= east)
        and (e[1] >= south or e[3] >= south)
        and (e[1] <= north or e[3] <= north)
    ]


def meetings(a: Sequence[float], b: Sequence[float], edges: Iterable[Edge]) -> list[float]:
    """The shares of the way from a to b at which it crosses or touches an edge."""
    ax, ay, dx, dy = a[0], a[1], b[0] - a[0], b[1] - a[1]
    shares = []
    for px, py, qx, qy in edges:
        p_side, q_side = dx * (py - ay) - dy * (px - ax), dx * (qy - ay) - dy * (qx - ax)
        if p_side * q_side <= 0 and p_side != q_side:
            share = ((px - ax) * (qy - py) - (py - ay) * (qx - px)) / (q_side - p_side)
            if 0 <= share <= 1:
                shares.append(share)
        elif p_side == 0 == q_side and (length := dx * dx + dy * dy):
            near, far = sorted(
                ((x - ax) * dx + (y - ay) * dy) / length for x, y in ((px, py), (qx, qy))
            )
            if near <= 1 and far >= 0:
                shares.append(max(near, 0.0))
    return shares


def between(a: Sequence[float], b: Sequence[float], share: float) -> Point:
    return as_point((a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share))


def displaced(at: Point, step: Point, times: float) -> Point:
    return Point(at.x + step.x * times, at.y + step.y * times)


def nearest_on(edge: Edge, point: Point) -> Point:
    px, py, qx, qy = edge
    dx, dy = qx - px, qy - py
    share = ((point[0] - px) * dx + (point[1] - py) * dy) / (dx * dx + dy * dy)
    return between((px, py), (qx, qy), max(0.0, min(1.0, share)))


def off_leg_yd(point: Point, start: Point, end: Point) -> float:
    """On the sheet, how far a point is from the straight line between two others."""
    return point.yards_to(start if start == end else nearest_on((*start, *end), point))


def direction(edge: Edge) -> tuple[float, float]:
    """The east and north parts of one yard along an edge."""
    dx, dy = edge[2] - edge[0], edge[3] - edge[1]
    length = sqrt(dx * dx + dy * dy)
    return dx / length, dy / length


def winding(point: Point, edges: Iterable[Edge]) -> int:
    """How many times closed outlines go anticlockwise round a point: 0 if it is outside."""
    x, y = point
    turns = 0
    for px, py, qx, qy in edges:
        if (py <= y) != (qy <= y):
            side = (qx - px) * (y - py) - (qy - py) * (x - px)
            if side > 0 and qy > py:
                turns += 1
            elif side < 0 and qy < py:
                turns -= 1
    return turns


def lies_on(point: Point, edges: Iterable[Edge]) -> bool:
    x, y = point
    return any(
        (qx - px) * (y - py) == (qy - py) * (x - px)
        and (x - px) * (x - qx) + (y - py) * (y - qy) <= 0
        for px, py, qx, qy in edges
    )
