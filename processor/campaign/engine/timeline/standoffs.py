"""A pair that has fought is left alone for a while, so that it can part or shadow."""

from collections.abc import Iterable
from datetime import timedelta
from itertools import combinations

from msgspec.structs import replace

from processor.campaign.engine.meetings import pair_of
from processor.campaign.engine.mover import AnyMover
from processor.campaign.engine.timeline.fight import Fight
from processor.campaign.engine.timeline.state import Timeline
from processor.campaign.fleet.editor import FleetEditor
from processor.campaign.fleet.units import Force
from processor.campaign.world.state import Pair
from processor.campaign.world.timeline import Standoff
from processor.core.spans import Span, Spans, overlap, union

_LASTS = timedelta(hours=4)

_CLOSE_ACTION_YD = 12_000
"""Inside this, halving the range starts no new battle. Else ships that pass would never finish."""

_FOUGHT_OUT = 0
"""Stored in place of the range, after a fight that settled itself."""

_CAUGHT_YD, _BREATHER = 4_000, timedelta(hours=1)
"""After a fight that settled itself, a pursuer who has got so near fights again so soon."""


def lasts(timeline: Timeline, pair: Pair) -> bool:
    standoff = timeline.standoffs.get(pair)
    return standoff is not None and timeline.now < standoff.over + _LASTS


def are_fighting(timeline: Timeline, mover: AnyMover, others: Iterable[AnyMover]) -> bool:
    """Whether results have already settled what it does to one of these at this minute."""
    found = (timeline.standoffs.get(pair_of(mover.key, other.key)) for other in others)
    return any(standoff and timeline.now < standoff.over for standoff in found)


def free_to_meet(timeline: Timeline, first: AnyMover, second: AnyMover) -> Spans:
    """The part of the hour in which these two could begin a battle."""
    standoff, end_s = timeline.standoffs.get(pair_of(first.key, second.key)), timeline.seconds
    if standoff is None:
        return [(0, end_s)]
    free: list[Span] = [(max(timeline.seconds_to(standoff.over + _LASTS), 0), end_s)]
    if standoff.range_yd >= _CLOSE_ACTION_YD:
        halved = timeline.scene.measure.within(first.track, second.track, standoff.range_yd / 2)
        free += overlap(halved, [(timeline.seconds_to(standoff.over) + 1, end_s)])
    elif (
        standoff.range_yd == _FOUGHT_OUT
        and isinstance(first.unit, Force)
        and first.unit.helm.kind == "intercept"
    ):
        caught = timeline.scene.measure.within(first.track, second.track, _CAUGHT_YD)
        free += overlap(caught, [(timeline.seconds_to(standoff.over + _BREATHER), end_s)])
    return union(free)


def begin(timeline: Timeline, fight: Fight) -> None:
    """Every hostile pair in a fight gets the least range of any, since it is all one fight."""
    scene = timeline.scene
    movers = [scene.by_key[key] for key in fight.units]
    pairs = [(a, b) for a, b in combinations(movers, 2) if a.side != b.side]
    ranges = (
        scene.measure.yards(a.track.at(timeline.now_s), b.track.at(timeline.now_s))
        for a, b in pairs
    )
    range_yd = round(min(ranges, default=0))
    if timeline.world.setting.corrections.same_spot:
        range_yd = max(range_yd, _FOUGHT_OUT + 1)
    for a, b in pairs:
        pair = pair_of(a.key, b.key)
        timeline.standoffs[pair] = Standoff(pair, timeline.now, range_yd)
    timeline.replan = True


def prolong(timeline: Timeline, units: tuple[str, ...], minutes: int) -> None:
    """The battle between these units lasted so long."""
    for pair, standoff in timeline.standoffs.items():
        if set(pair) <= set(units):
            over = max(standoff.over, timeline.now + timedelta(minutes=minutes))
            timeline.standoffs[pair] = replace(standoff, over=over)


def fought_out(timeline: Timeline, units: tuple[str, ...]) -> None:
    """These units have already closed and parted, so halving the range starts nothing new."""
    for pair, standoff in timeline.standoffs.items():
        if set(pair) <= set(units):
            timeline.standoffs[pair] = replace(standoff, range_yd=_FOUGHT_OUT)


def obey(timeline: Timeline, name: str, editor: FleetEditor) -> None:
    """A force that is split off inherits its parent's, and the order `engage` ends one."""
    standoffs = timeline.standoffs
    for child, parent in editor.effects.offspring:
        for (a, b), standoff in list(standoffs.items()):
            if parent in (a, b):
                pair = pair_of(child, b if a == parent else a)
                standoffs[pair] = replace(standoff, pair=pair)
    for key, contact in editor.effects.renewals:
        standoffs.pop(pair_of(key, timeline.staffs[name].plot.target_of(contact)), None)


def forget(timeline: Timeline) -> None:
    timeline.standoffs = {p: s for p, s in timeline.standoffs.items() if lasts(timeline, p)}
