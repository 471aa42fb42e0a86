"""Drawing many reports, on a second core where that is allowed and pays."""

import logging
import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from processor.documents.painter import PAINTS, painter
from processor.documents.second_process import SecondProcess, taken

if TYPE_CHECKING:
    from processor.core.record import Record
    from processor.game import AnyGame

Drawn = Mapping[str, bytes]

# Loading the game and the drawing libraries again costs about as much as drawing this many views.
_WORTH_A_PROCESS = 12

_log = logging.getLogger(__name__)


@dataclass
class _SecondCore:
    views_seen: int = 0
    process: SecondProcess | None = None

    def start(self, *slow_to_load: str) -> None:
        with suppress(OSError):
            self.process = self.process or SecondProcess(*slow_to_load)

    def help_with(self, views: int) -> SecondProcess | None:
        """The second process, once there has been enough work for it to draw whole views."""
        self.views_seen += views
        if self.views_seen < _WORTH_A_PROCESS:
            return None
        painter.set(None)
        self.start(PAINTS, "processor.documents.publish")
        return self.process


_core: ContextVar[_SecondCore | None] = ContextVar("second core", default=None)


@contextmanager
def second_core(*, will_draw: bool = False) -> Iterator[None]:
    """Allow drawing in another process, if there is a core for it.

    If the command surely `will_draw`, that process loads Matplotlib while this one plays the turn,
    and then paints the charts.
    """
    core = _SecondCore()
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    is_spare = (cores or 1) > 1
    if is_spare and will_draw:
        core.start(PAINTS)
    tokens = _core.set(core if is_spare else None), painter.set(core.process)
    try:
        yield
    finally:
        _core.reset(tokens[0])
        painter.reset(tokens[1])
        if core.process:
            core.process.dismiss()


def render_all(game: "AnyGame", views: Sequence["Record"], templates: Path | None) -> list[Drawn]:
    """Each view's files. The two processes start at opposite ends, so neighbours stay together.

    Some files may be unfinished until they are read.
    """
    core, offers = _core.get(), {}
    if core and (process := core.help_with(len(views))):
        numbers = range(len(views) - 1, 0, -1)
        offers = {n: process.offer(game, "render", views[n], templates) for n in numbers}
    drawn = []
    for number, view in enumerate(views):
        _log.info("Drawing report %d of %d", number + 1, len(views))
        drawn.append(taken(offers.get(number)) or game.render(view, templates))
    return drawn
