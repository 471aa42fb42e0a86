"""The game as each reader is shown it during a hold: at the minute of a battle of his own."""

from collections.abc import Sequence
from datetime import datetime
from typing import TypeVar

from msgspec.structs import replace

from processor.campaign.briefing.news import RaidView, StrikeView
from processor.campaign.engine.timeline.rulings import minutes_of
from processor.campaign.engine.timeline.state import Timeline
from processor.campaign.world.state import Battle, Log, Snapshot, World
from processor.core.problems import refusal

_UMPIRE = ""

V = TypeVar("V", StrikeView, RaidView)


class Snapshots:
    def __init__(self, held: World, *, reviewing: bool) -> None:
        self._reviewing = reviewing
        self._earlier = held.pause.known if held.pause else {}
        self._taken: dict[str, Snapshot] = {}
        self._at_the_start: World | None = None
        self._at_the_end: World | None = None

    def begin_turn(self, timeline: Timeline) -> None:
        if timeline.rules.combat == "hold" and timeline.world.setting.corrections.own_minutes:
            self._at_the_start = timeline.world_now()

    def end_turn(self, timeline: Timeline) -> None:
        """Nobody is shown the game beyond this, since there may be new orders."""
        self._at_the_end = timeline.world_now()

    def take(
        self, timeline: Timeline, battle: Battle, stop: Sequence[Battle], *, settled: bool
    ) -> None:
        """Until a later battle is settled, a reader has only the word of its strikes."""
        world, held_at = timeline.world_now(), min(each.line.time for each in stop)
        if world.setting.corrections.only_held_strikes:
            world = _without_strikes_to_come(world, stop, held_at)
        for reader in (_UMPIRE, *battle.staff_packs):
            now, first = _snapshot(world, reader), self._taken.get(reader)
            if self._at_the_start and reader != _UMPIRE:
                if world.now not in minutes_of(battle.staff_packs[reader]):
                    continue
                if first is None and world.now > held_at:
                    if self._reviewing:  # The results of others' battles are none of his.
                        continue
                    # The hold's minute is another's secret, and all after it may yet go otherwise.
                    first = self._earlier.get(reader) or _snapshot(self._at_the_start, reader)
            if self._at_the_end:
                first = first or _snapshot(self._at_the_end, reader)
            elif settled:
                first = None
            self._taken[reader] = _with_strikes(first, now) if first else now

    def taken(
        self, timeline: Timeline, waiting: Sequence[Battle]
    ) -> tuple[Snapshot, dict[str, Snapshot]]:
        """The umpire's, and by staff those of everyone who has had a battle in this turn."""
        if _UMPIRE not in self._taken:  # Only a world that the audit has altered comes to this.
            raise refusal("The turn does not come to the battles that these results are for.")
        known = self._earlier | self._taken
        truth = known.pop(_UMPIRE)
        lines = {line.id: line for line in timeline.world.log.battles}
        lines |= {battle.id: battle.line for battle in waiting}
        return replace(truth, log=replace(truth.log, battles=tuple(lines.values()))), known


def _snapshot(world: World, reader: str) -> Snapshot:
    return Snapshot(
        time=world.now,
        staffs=tuple(staff for staff in world.staffs if reader in (_UMPIRE, staff.name)),
        zones=world.zones,
        night_yd=world.night_yd,
        arrivals=world.arrivals,
        log=world.log if reader == _UMPIRE else Log(),
    )


def _with_strikes(first: Snapshot, later: Snapshot) -> Snapshot:
    staffs = (
        replace(
            old, journal=replace(old.journal, strikes=new.journal.strikes, raids=new.journal.raids)
        )
        for old, new in zip(first.staffs, later.staffs, strict=True)
    )
    return replace(first, staffs=tuple(staffs))


def _without_strikes_to_come(world: World, stop: Sequence[Battle], held_at: datetime) -> World:
    """The look ahead also meets strikes that are no part of the stop, and may yet never fly."""
    waves = [(wave.time, wave.aircraft) for battle in stop for wave in battle.pack.waves]

    def sure(views: Sequence[V]) -> tuple[V, ...]:
        return tuple(
            view
            for view in views
            if not view.time or view.time <= held_at or (view.time, view.aircraft) in waves
        )

    staffs = (
        replace(s, journal=replace(news, strikes=sure(news.strikes), raids=sure(news.raids)))
        for s in world.staffs
        for news in [s.journal]
    )
    return replace(world, staffs=tuple(staffs))
