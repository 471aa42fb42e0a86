"""A turn by the minute: the orders, then each hour's happenings in order, then the paperwork."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import timedelta

from msgspec.structs import replace

from processor.campaign.engine import due
from processor.campaign.engine.timeline import (
    bombardment,
    doctrine,
    hour_end,
    landings,
    meetings,
    merchants,
    minefields,
    orders,
    plotting,
    sorties,
    strikes,
    submarines,
    turn_end,
    watch,
)
from processor.campaign.engine.timeline.battles import Battles
from processor.campaign.engine.timeline.happening import Happening, Rank, in_order
from processor.campaign.engine.timeline.state import Timeline
from processor.campaign.orders.model import Orders
from processor.campaign.world.state import World
from processor.core.dice import Dice

SOURCES: list[Callable[[Timeline], Iterable[Happening]]] = [
    landings.happenings,
    watch.happenings,
    sorties.happenings,
    strikes.happenings,
    submarines.happenings,
    meetings.happenings,
    bombardment.happenings,
    minefields.happenings,
]
"""Each says what would happen in the rest of the hour. All are asked again when a plan changes."""

_HOUR = timedelta(hours=1)


def advance(world: World, sheets: Sequence[Orders], dice: Dice, *, in_round: bool) -> World:
    """The world at the turn's end, or held at the first battle that has no results.

    A held turn is played again from its start, with the orders that it began with.
    """
    begun = world.pause.orders if world.pause else tuple(sheets)
    timeline, battles = Timeline(due.open_turn(world, begun), dice), Battles(world, begun)
    editors = orders.obey(timeline, begun)
    play(timeline, battles)
    if battles.holding:
        return battles.held(timeline)
    timeline.world = replace(timeline.world, rulings=tuple(battles.results.parts))
    late = orders.obey_late(timeline, sheets, world)
    return due.close_turn(turn_end.close(timeline, editors, late), sheets, in_round=in_round)


def replay(world: World, sheets: Sequence[Orders], dice: Dice, battles: Battles) -> Timeline:
    timeline = Timeline(due.open_turn(world, sheets), dice)
    orders.obey(timeline, sheets)
    play(timeline, battles)
    return timeline


def play(timeline: Timeline, battles: Battles) -> None:
    """Hours are counted from the campaign's start, so they are the same in turns of any length."""
    battles.begin_turn(timeline)
    while battles.goes_on(timeline):
        now = timeline.now
        end = now + _HOUR - (now - timeline.world.setting.start) % _HOUR
        end = min(end, timeline.turn_end) if now < timeline.turn_end else end
        timeline.begin_hour(round((end - now).total_seconds()))
        for happenings in _minutes(timeline, battles):
            for happening in happenings:
                happening.act()
            seen = list(timeline.sightings)
            informed = plotting.enter(timeline)
            merchants.meet(timeline, seen)
            if timeline.now_s == timeline.seconds:
                break
            battles.fight(timeline)
            for name in informed if timeline.now_s else list(timeline.staffs):
                doctrine.act(timeline, name)
            if battles.has_stopped(timeline.now):
                return
        hour_end.close(timeline)


def _minutes(timeline: Timeline, battles: Battles) -> Iterator[Iterator[Happening]]:
    """Moves the clock to each minute in which something happens, and gives those happenings."""
    done: set[tuple[float, tuple[str, ...]]] = set()
    agenda: list[Happening] = []

    def upcoming() -> Happening | None:
        nonlocal agenda
        if timeline.replan:
            timeline.replan = False
            found = [*(h for source in SOURCES for h in source(timeline)), *battles.due(timeline)]
            agenda = sorted(filter(is_to_come, found), key=in_order, reverse=True)
        return agenda[-1] if agenda else None

    def is_to_come(happening: Happening) -> bool:
        # The hour's last moment has its reports. All else waits for any orders that come then.
        last_s = timeline.seconds - (happening.rank != Rank.SIGHTING)
        is_new = (happening.time_s, happening.key) not in done
        return is_new and timeline.now_s <= happening.time_s <= last_s

    def this_minute() -> Iterator[Happening]:
        while (happening := upcoming()) and happening.time_s == timeline.now_s:
            done.add((happening.time_s, happening.key))
            yield agenda.pop()

    yield this_minute()
    while first := upcoming():
        timeline.move_to(first.time_s)
        yield this_minute()
