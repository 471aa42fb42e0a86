"""Placing labels so that none can be taken for another mark's, and the same way every time."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, pairwise, product
from typing import NamedTuple

from processor.core.geometry import heading
from processor.documents.drawing import (
    PAPER,
    XY,
    Box,
    Label,
    Lettering,
    Line,
    Pen,
    Shape,
    Stroke,
    Text,
    extent,
)
from processor.documents.fonts import Face, text_width
from processor.documents.text import one_line

_DETAIL_SIZE = 0.85
_LEADING = 1.2
_WIDEST_EM = 20
_CELL = 32
_GRAIN = 3
# Beside the symbol first, as a cartographer would, and then at the corners.
_WAYS = [heading(deg) for deg in (90, 270, 45, 135, 315, 225, 0, 180, 68, 112, 292, 248)]
_NEAR = (0, 4)
_MIDDLING = (12, 22, 34)
_FAR = (48, 64, 84, 108, 136, 170)
_PLAINLY_NEARER = 1.4
"""Any other mark must be so many times as far from a name as its own."""
_TOUCHING = 4.5
"""Marks as close as this are one heap, and a leader line that passes so close touches a mark."""
_BESIDE = 10
_MOST_BESIDE = 3


class _Placed(NamedTuple):
    label: Label
    box: Box
    leader: XY | None
    """Where a line from its mark meets the name, unless that is its nearest mark anyway."""


def place_labels(
    labels: Sequence[Label],
    frame: Box,
    symbols: Iterable[Box] = (),
    lines: Iterable[Line] = (),
    scenery: Iterable[XY] = (),
    marks: Iterable[XY] = (),
) -> Lettering:
    """The labels inside the frame, the first given getting the best places.

    Each name is nearer to its own mark than to any other, or is tied to it by a line that touches
    no other, or is left out. `marks` are any further ones that have no label. Labels keep off each
    other and `symbols` always, and off `lines` where they can. Optional ones, having no plate
    behind them, also shun the points of `scenery`.
    """
    named = [label.at for label in labels if label.gap]
    page = _Page(frame, scenery, [*named, *set(marks).difference(named)])
    for symbol in symbols:
        page.taken.add(symbol)
    for line in lines:
        page.lines.add(line)
    leaders: list[Stroke] = []
    plates: list[Line] = []
    texts: list[Stroke] = []
    for label, box, leader in filter(None, map(page.place, labels)):
        if leader:
            leaders.append(Shape(((label.at, leader),), Pen(label.colour, 0.65)))
        lettering = list(_texts(label, box))
        texts += lettering
        if not label.optional:
            plates += [extent(text).grown(0.7).corners() for text in lettering]
    backing = Shape(tuple(plates), Pen(None, fill=PAPER, opacity=0.65), True)
    return Lettering(tuple(labels), (backing, *leaders, *texts))


def shortened(text: Text, room: float) -> Text:
    """The text on one line, cut short if it is wider than `room`."""
    return text._replace(text=_cut(text.text, room / text.size, text.face))


def _cut(text: str, room_em: float, face: Face) -> str:
    line = one_line(text)
    if text_width(line, 1, face) <= room_em:
        return line
    widths = accumulate(text_width(character, 1, face) for character in line)
    return line[: sum(width <= room_em - 1 for width in widths)] + "…"


class _Boxes:
    """Rectangles filed by grid cell, so that a label costs no more in a crowd."""

    def __init__(self) -> None:
        self._cells: defaultdict[tuple[int, int], list[Box]] = defaultdict(list)

    def add(self, box: Box) -> None:
        for cell in self._covered(box):
            self._cells[cell].append(box)

    def meets(self, box: Box) -> bool:
        x0, y0, x1, y1 = box
        for cell in self._covered(box):
            for left, top, right, bottom in self._cells.get(cell, ()):
                if x0 < right and left < x1 and y0 < bottom and top < y1:
                    return True
        return False

    def near(self, box: Box) -> Iterator[Box]:
        """All that meet the box, and perhaps some more."""
        for cell in self._covered(box):
            yield from self._cells.get(cell, ())

    @staticmethod
    def _covered(box: Box) -> Iterator[tuple[int, int]]:
        x0, y0, x1, y1 = box
        columns = range(int(x0 // _CELL), int(x1 // _CELL) + 1)
        return product(columns, range(int(y0 // _CELL), int(y1 // _CELL) + 1))


class _Ink:
    """Which small squares of the page have something drawn in them."""

    def __init__(self, points: Iterable[XY] = ()) -> None:
        self._squares = {(int(x // _GRAIN), int(y // _GRAIN)) for x, y in points}

    def add(self, line: Line) -> None:
        for (x0, y0), (x1, y1) in pairwise(line):
            steps = min(400, 1 + int(math.dist((x0, y0), (x1, y1)) / _GRAIN))
            self._squares.update(
                (
                    int((x0 + (x1 - x0) * n / steps) // _GRAIN),
                    int((y0 + (y1 - y0) * n / steps) // _GRAIN),
                )
                for n in range(steps + 1)
            )

    def under(self, box: Box) -> int:
        columns = range(round(box.x0 / _GRAIN), round(box.x1 / _GRAIN))
        rows = range(round(box.y0 / _GRAIN), round(box.y1 / _GRAIN))
        return len(self._squares.intersection(product(columns, rows)))


class _Page:
    def __init__(self, frame: Box, scenery: Iterable[XY], marks: Iterable[XY]) -> None:
        self._frame, self._scenery = frame, _Ink(scenery)
        self.taken, self.lines = _Boxes(), _Ink()
        self._marks, self._lettered = _Boxes(), _Boxes()
        for at in marks:
            self._marks.add(Box(*at, *at))

    def place(self, label: Label) -> _Placed | None:
        full = label._replace(
            text=_cut(label.text, _WIDEST_EM, label.face),
            detail=_cut(label.detail, _WIDEST_EM, "regular"),
        )
        bare = full._replace(detail="")
        tries: list[tuple[Label, tuple[int, ...]]] = [(full, _NEAR)]
        if not label.optional:
            # Names close round a heap would wall in the rest of it, so they all stand off.
            close = _MIDDLING if self._heaped(label.at) > _MOST_BESIDE else _NEAR + _MIDDLING
            tries = [(full, close), (bare, close), (bare, _FAR)]
        for form, distances in tries:
            if placed := self._room(form, distances):
                self.taken.add(placed.box.grown(1))
                self._lettered.add(placed.box)
                for at in _along(label.at, placed.leader) if placed.leader else ():
                    self.taken.add(Box.around(at, 1))
                return placed
        return None

    def _heaped(self, at: XY) -> int:
        marks = self._marks.near(Box.around(at, _TOUCHING))
        return sum(math.dist(mark[:2], at) <= _TOUCHING for mark in marks)

    def _room(self, label: Label, distances: tuple[int, ...]) -> _Placed | None:
        """The free place that is least far away and covers least ink."""
        best, least = None, math.inf
        for distance, box in _candidates(label, distances):
            cost = distance / _GRAIN
            if cost >= least:
                break
            inside = self._frame.holds(box[:2]) and self._frame.holds(box[2:])
            if inside and not self.taken.meets(box):
                cost += 2 * self.lines.under(box)
                cost += self._scenery.under(box) if label.optional else 0
                if cost < least and (placed := self._unmistakable(label, box, distance in _NEAR)):
                    best, least = placed, cost
        return best

    def _unmistakable(self, label: Label, box: Box, is_near: bool) -> _Placed | None:
        """The label in this box, if a reader could then tell whose it is."""
        if not label.gap:
            return None if self._rival_within(label.at, box, _BESIDE) else _Placed(label, box, None)
        end = _nearest(extent(next(_texts(label, box))), label.at)
        if is_near:
            reach = math.dist(end, label.at) * _PLAINLY_NEARER
            return None if self._rival_within(label.at, box, reach) else _Placed(label, box, None)
        is_clear = not self._rival_within(label.at, box, _BESIDE) and self._has_way(label.at, end)
        return _Placed(label, box, end) if is_clear else None

    def _rival_within(self, own: XY, box: Box, reach: float) -> bool:
        rivals = (mark[:2] for mark in self._marks.near(box.grown(reach)))
        return any(at != own and math.dist(_nearest(box, at), at) < reach for at in rivals)

    def _has_way(self, own: XY, end: XY) -> bool:
        """Whether a leader line would touch no other mark and cross no label."""
        marks = (mark[:2] for mark in self._marks.near(Box.holding((own, end)).grown(_TOUCHING)))
        rivals = (at for at in marks if math.dist(at, own) > _TOUCHING)
        return all(_off_line(at, own, end) > _TOUCHING for at in rivals) and not any(
            self._lettered.meets(Box(*at, *at)) for at in _along(own, end)
        )


def _along(start: XY, end: XY) -> Iterator[XY]:
    steps = math.ceil(math.dist(start, end) / _GRAIN)
    return (_between(start, end, n / steps) for n in range(1, steps))


def _between(start: XY, end: XY, share: float) -> XY:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _off_line(at: XY, start: XY, end: XY) -> float:
    ahead = sum((at[n] - start[n]) * (end[n] - start[n]) for n in (0, 1))
    share = min(max(ahead / math.dist(start, end) ** 2, 0), 1)
    return math.dist(at, _between(start, end, share))


def _candidates(label: Label, distances: tuple[int, ...]) -> Iterator[tuple[int, Box]]:
    detail_size = label.size * _DETAIL_SIZE
    widths = text_width(label.text, label.size, label.face), text_width(label.detail, detail_size)
    half_width = max(widths) / 2 + 1
    half_height = (label.size + (detail_size if label.detail else 0)) * _LEADING / 2
    if not label.gap:
        x, y = label.at
        yield 0, Box(x - half_width, y - half_height, x + half_width, y + half_height)
    for distance in distances:
        reach = label.gap + distance
        for east, north in _WAYS:
            x = label.at[0] + east * reach + _sign(east) * half_width
            y = label.at[1] - north * reach - max(-1, min(1, north * 1.5)) * half_height
            yield distance, Box(x - half_width, y - half_height, x + half_width, y + half_height)


def _texts(label: Label, box: Box) -> Iterator[Text]:
    """The label's lines, set against the side that faces its point."""
    first = Text((box.x0 + 1, box.y0 + label.size * 0.95), label.text, label.size, label.colour)
    if box.x1 <= label.at[0]:
        first = first._replace(at=(box.x1 - 1, first.at[1]), anchor="end")
    elif box.x0 < label.at[0]:
        first = first._replace(at=(box.centre[0], first.at[1]), anchor="middle")
    yield first._replace(face=label.face)
    if label.detail:
        size = label.size * _DETAIL_SIZE
        below = first.at[0], first.at[1] + size * _LEADING
        yield first._replace(at=below, text=label.detail, size=size)


def _nearest(box: Box, at: XY) -> XY:
    return min(max(at[0], box.x0), box.x1), min(max(at[1], box.y0), box.y1)


def _sign(value: float) -> int:
    return (value > 0) - (value < 0)
