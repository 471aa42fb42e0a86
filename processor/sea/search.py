"""The shortest way between two points, by legs that are found as they are needed (A*)."""

from collections.abc import Callable, Iterator
from heapq import heappop, heappush
from math import inf

from processor.core.geometry import Point

Leg = tuple[Point, float]
"""Where it leads, and its yards."""

Legs = Callable[[Point], list[Leg]]

Guide = Callable[[Point], float | None]
"""For a point, about how many yards are left to go; or None if it is off the way."""

_HASTE = 1.1  # legs zigzag by about this much, so the search may expect it
_GUIDED_HASTE = 1.3
_HEAD_START = 4
_CLOSED = -1.0  # as the run to a point, so that no way to it is ever shorter


def shortest(start: Point, end: Point, departures: Legs, legs_from: Legs) -> list[Point] | None:
    """The way, with both its ends. `departures` gives the legs at those ends.

    A second search comes from the far end while that is much more hemmed in, so that a harbour is
    soon left and a lake is soon given up.
    """
    first, last = departures(start), departures(end)
    outward = _explore(start, end, first, last, legs_from, end.yards_to, _HASTE)
    homeward = _explore(end, start, last, first, legs_from, start.yards_to, _HASTE)
    out_frontier, home_frontier = 0, _HEAD_START
    while True:
        going_out = out_frontier <= home_frontier * _HEAD_START
        step = next(outward if going_out else homeward, None)
        if not isinstance(step, int):
            return step if step is None or going_out else step[::-1]
        if going_out:
            out_frontier = step
        else:
            home_frontier = step


def guided(
    start: Point, end: Point, departures: Legs, legs_from: Legs, guide: Guide
) -> list[Point] | None:
    """A way that keeps to a guide, which is much quicker to find."""
    first, last = departures(start), departures(end)
    steps = _explore(start, end, first, last, legs_from, guide, _GUIDED_HASTE)
    return next((step for step in steps if not isinstance(step, int)), None)


def _explore(
    start: Point,
    end: Point,
    first: list[Leg],
    last: list[Leg],
    legs_from: Legs,
    guide: Guide,
    haste: float,
) -> Iterator[int | list[Point]]:
    """Yields the size of its frontier at each step, and at last the way if there is one."""
    came_from, run_yd = {start: start}, {start: 0.0}
    frontier, to_end = [(0.0, start)], dict(last)
    to_go_yd: dict[Point, float | None] = {}
    while frontier:
        here = heappop(frontier)[1]
        if (so_far := run_yd[here]) == _CLOSED:
            continue
        if here == end:
            way = [end]
            while way[-1] != start:
                way.append(came_from[way[-1]])
            yield way[::-1]
        run_yd[here] = _CLOSED
        legs = first if here == start else legs_from(here)
        for there, yards in [*legs, (end, to_end[here])] if here in to_end else legs:
            if (run := so_far + yards) >= (best := run_yd.get(there, inf)):
                continue
            if best is inf:
                to_go = to_go_yd[there] = guide(there)
            else:
                to_go = to_go_yd[there]
            if to_go is None:
                run_yd[there] = _CLOSED
            else:
                run_yd[there], came_from[there] = run, here
                heappush(frontier, (run + haste * to_go, there))
        yield len(frontier)
