"""How near the land a route may go."""

from collections.abc import Iterable
from math import sqrt

from processor.core.geometry import Point
from processor.sea.segments import Edge, meetings, nearest_on, touching

BERTH_YD = 10
"""A route keeps this far from land, so that rounding a ship's position cannot put her on it."""

_CASTING_OFF_YD = 100  # a leg's ends are excused the berth, so that a stranded ship can leave


def has_room(point: Point, edges: Iterable[Edge], room_yd: float = BERTH_YD) -> bool:
    x, y = point
    near = touching(edges, (x - room_yd, y - room_yd, x + room_yd, y + room_yd))
    return all(point.yards_to(nearest_on(edge, point)) >= room_yd for edge in near)


def gives_berth(a: Point, b: Point, edges: Iterable[Edge]) -> bool:
    """Whether a leg crosses none of these edges, and passes no nearer than a ship should."""
    return obstacle(a, b, edges) is None


def obstacle(a: Point, b: Point, edges: Iterable[Edge]) -> Edge | None:
    """The first of these edges to which a leg gives no berth."""
    ax, ay = a
    dx, dy = b[0] - ax, b[1] - ay
    length = sqrt(dx * dx + dy * dy)
    berth, level = BERTH_YD * length, dx * ay - dy * ax
    left, right = level + berth, level - berth
    for px, py, qx, qy in edges:
        p_side, q_side = dx * py - dy * px, dx * qy - dy * qx
        if (p_side >= left and q_side >= left) or (p_side <= right and q_side <= right):
            continue
        # The part of the edge that lies within a berth of the leg's line, measured along it.
        p_run, q_run = dx * (px - ax) + dy * (py - ay), dx * (qx - ax) + dy * (qy - ay)
        if p_side != q_side:
            slope = (q_run - p_run) / (q_side - p_side)
            p_run += slope * (min(left, max(right, p_side)) - p_side)
            q_run += slope * (min(left, max(right, q_side)) - q_side)
        near, far = (p_run, q_run) if p_run < q_run else (q_run, p_run)
        if far < -length or near > length * (length + 1):
            continue
        excused = _CASTING_OFF_YD * length
        if (far > excused and near < length * length - excused) or meetings(
            a, b, [(px, py, qx, qy)]
        ):
            return px, py, qx, qy
    return None
