"""The key to a chart, which lists only what that chart shows."""

from collections.abc import Iterator
from typing import get_args

from processor.campaign.reports.chart import symbols
from processor.campaign.reports.chart.content import ChartContent, Mark, MarkRole, Role, TraceRole
from processor.campaign.reports.chart.picture import visible_marks, visible_sectors
from processor.campaign.reports.chart.view import View
from processor.documents.drawing import XY, Box, Circle, Pin, Shape, Stroke, Text, arc, rectangle
from processor.documents.labels import shortened

ROW = 12.5
_CAPTIONS: dict[Role, str] = {
    "force": "{} force",
    "contact": "Fresh contact",
    "old contact": "Stale contact",
    "furthest on": "Furthest on by now",
    "friend": "Friend, as signalled",
    "expected": "Reinforcement due",
    "base": "{} base",
    "submarine": "{} submarine",
    "patrol": "Patrol zone",
    "mines": "{} mines",
    "merchant": "Merchant, as reported",
    "trade": "Trade route",
    "track": "Track",
    "plan": "Route ahead",
    "search": "Air search",
    "searched": "Searched lately",
    "strike": "Strike",
    "radio": "Radio bearing",
    "report": "Contact as reported",
    "error": "What it really is",
    "battle": "Battle",
    "area": "Deployment area",
    "weather": "Cloud, by layers",
    "place": "Named place",
}
_MOST_SIDES = 6


def key(scene: ChartContent, view: View, room: Box, columns: int) -> list[Pin]:
    """Rows from the top of the room, running down each column in turn."""
    entries = list(_entries(scene, view))[: columns * int(room.height // ROW)]
    rows = max(1, -(-len(entries) // columns))
    pins = []
    for n, (caption, role, side) in enumerate(entries):
        x, y = room.x0 + n // rows * room.width / columns, room.y0 + (n % rows + 0.5) * ROW
        words = shortened(Text((x + 23, y + 2.7), caption, 7.5), room.width / columns - 25)
        pins.append(Pin((x + 9, y), (*_sample(role, side, (x + 9, y)), words)))
    return pins


def _entries(scene: ChartContent, view: View) -> Iterator[tuple[str, Role, int]]:
    marks = visible_marks(scene, view)
    shown: set[tuple[Role, int]] = {(each.role, each.side) for each in marks}
    shown |= {(each.role, each.side) for each in visible_sectors(scene, view)}
    shown |= {(t.role, t.side) for t in scene.traces if any(map(view.shows, t.points))}
    shown |= {(t.role, t.side) for t in scene.traces if t.role == "radio"}
    shown |= {("weather", 0) for mark in marks if mark.cloud}
    for role, caption in _CAPTIONS.items():
        sides = sorted(side for each, side in shown if each == role)
        each_side = "{}" in caption and (role == "force" or len(scene.sides) <= 2)
        for side in sides[: _MOST_SIDES if each_side else 1]:
            name = scene.sides[side] if each_side else ""
            words = caption.format(name).strip()
            yield words if name else words.capitalize(), role, side


def _sample(role: Role, side: int, at: XY) -> list[Stroke]:
    x, y = at
    if role in get_args(MarkRole):
        return symbols.symbol(Mark(role, (0, 0), side), at, 0.45 if role == "battle" else 0.85)  # type: ignore[arg-type]
    pen = symbols.pen(role, side)
    if role in get_args(TraceRole):
        return [Shape((((x - 9, y), (x + 9, y)),), pen)]
    if role == "search":
        return [Shape((((x - 8, y), *arc((x - 8, y), 16, 72, 36)),), pen, closed=True)]
    if role == "searched":
        return [rectangle(Box(x - 8, y - 4, x + 8, y + 4), pen)]
    if role == "weather":
        return [Circle((x - 2.5, y), 5, pen), Circle((x + 2.5, y), 5, pen)]
    return [Circle(at, 5, pen)]
