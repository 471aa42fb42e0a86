"""Cutting a closed outline down to what lies inside a box, by Sutherland and Hodgman's method."""

from collections.abc import Sequence

from processor.documents.drawing import XY, Box, Line


def clipped(ring: Sequence[XY], box: Box) -> Line:
    """Where the ring leaves the box, it runs along the edge. It ends as it began, or is empty."""
    for axis, inwards, edge in (0, -1, box.x1), (0, 1, box.x0), (1, -1, box.y1), (1, 1, box.y0):
        ring = _on_one_side(ring, axis, inwards, edge)
        if not ring:
            return ()
    return tuple(ring) if ring[0] == ring[-1] else (*ring, ring[0])


def _on_one_side(ring: Sequence[XY], axis: int, inwards: int, edge: float) -> list[XY]:
    kept = []
    before = ring[-1]
    was_inside = (before[axis] - edge) * inwards >= 0
    for corner in ring:
        is_inside = (corner[axis] - edge) * inwards >= 0
        if is_inside != was_inside:
            share = (edge - before[axis]) / (corner[axis] - before[axis])
            along = before[1 - axis] + (corner[1 - axis] - before[1 - axis]) * share
            kept.append((along, edge) if axis else (edge, along))
        if is_inside:
            kept.append(corner)
        before, was_inside = corner, is_inside
    return kept
