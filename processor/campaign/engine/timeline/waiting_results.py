"""Results that have been given, and wait for the minute of their battle."""

from collections.abc import Sequence

from msgspec.structs import replace

from processor.campaign.engine.timeline import overtaking, rulings
from processor.campaign.engine.timeline.state import Timeline
from processor.campaign.events.battles import ResultsIn
from processor.campaign.events.rulings import ResultDropped, ResultsOvertaken
from processor.campaign.world.state import Battle, Ruling, Stop, World
from processor.core.problems import Problems


class WaitingResults:
    def __init__(self, world: World) -> None:
        self._corrections = world.setting.corrections
        self.parts = list(world.rulings)
        """Earliest first."""
        self._tried: list[Ruling] = []
        self._seen: World | None = None
        """The fleets as the parts last allowed for them."""
        self.problems = Problems()
        """Those of the file that is being tried."""

    def add(self, stop: Stop, battles: Sequence[Battle], *, trying: bool) -> None:
        """With `trying`, a fault in the stop's last file refuses it. The rest were sound once."""
        for results in stop.rulings:
            self.parts += (parts := rulings.parts(results, battles, self._corrections))
            self._tried = parts if trying else []
        self.parts.sort(key=lambda part: part.time)

    def enter_due(self, timeline: Timeline) -> None:
        """Call it in every minute in which anything happens."""
        if self._seen:  # There may have been a quick battle, or a mine.
            self._amend(timeline, self._seen, None)
        while self.parts and self.parts[0].time <= timeline.now:
            self._enter(timeline, self.parts.pop(0))
        self._seen = timeline.between_hours() if self.parts else None

    def _enter(self, timeline: Timeline, part: Ruling) -> None:
        before, is_tried = timeline.world_now(), any(part is each for each in self._tried)
        if self._corrections.overtaken_results and not is_tried:
            part = replace(part, results=overtaking.within_stock(part.results, before))
        problems = rulings.enter(timeline, part, before).found
        if is_tried:
            self.problems.found += problems
        else:
            for problem in problems:
                timeline.dispatches.tell_umpire(ResultDropped(problem.cause))
        self._amend(timeline, before, part)
        for name in timeline.staffs:
            packs = rulings.announced(part, name, self._corrections)
            timeline.tell(name, *(ResultsIn(pack.title) for pack in packs))

    def _amend(self, timeline: Timeline, before: World, cause: Ruling | None) -> None:
        """Makes every part allow for what has just happened."""
        now = timeline.between_hours()
        for old in list(self.parts) if self._corrections.overtaken_results else ():
            if (new := overtaking.amended(old, before, now, cause)) != old:
                self.parts, self._tried = (
                    [new if each is old else each for each in those]
                    for those in (self.parts, self._tried)
                )
                timeline.dispatches.tell_umpire(ResultsOvertaken(old.time))
