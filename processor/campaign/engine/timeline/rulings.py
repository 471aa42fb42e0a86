"""Results take effect at the minute of their battle, though one file may settle several."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from typing import Any

from msgspec.structs import replace

from processor.campaign.briefing.battle import BattlePack
from processor.campaign.engine import results as entering
from processor.campaign.engine.results.world_editor import WorldEditor
from processor.campaign.engine.timeline import standoffs
from processor.campaign.engine.timeline.state import Timeline
from processor.campaign.fleet import hangar, readiness
from processor.campaign.fleet.units import Fleet
from processor.campaign.world.results import Account, Results, StrikeResult
from processor.campaign.world.setting import Corrections
from processor.campaign.world.state import Battle, Ruling, World, packs_of
from processor.core.names import match
from processor.core.problems import Problems

_BY_UNIT = ("ships", "submarines", "bases", "forces")
_BY_BATTLE = ("strikes", "accounts")


def minutes_of(pack: BattlePack) -> list[datetime]:
    return [pack.time, *(wave.time for wave in pack.waves)]


def last_minute(battle: Battle) -> datetime:
    return max(minutes_of(battle.pack))


def parts(results: Results, stop: Sequence[Battle], corrections: Corrections) -> list[Ruling]:
    """What belongs to no one battle goes with the first; but messages wait for the last."""
    battles = sorted(
        (b for b in stop if b.id in (results.battles or ())), key=lambda b: b.line.time
    )
    first = battles[0].line.time if battles else max(map(last_minute, stop))
    sections: dict[datetime, dict[str, dict[str, Any]]] = {b.line.time: {} for b in battles}
    sections.setdefault(first, {})
    for section in _BY_UNIT:
        for typed, result in getattr(results, section).items():
            time = _time_of(typed, battles) or first
            sections.setdefault(time, {}).setdefault(section, {})[typed] = result
    for section in _BY_BATTLE:
        for typed, result in getattr(results, section).items():
            battle = next((b for b in battles if match(typed, [b.id])), None)
            shares = {last_minute(battle) if battle else first: result}
            if battle and section == "strikes" and corrections.losses_by_wave:
                shares = _by_wave(result, battle)
            elif battle and section == "accounts" and corrections.own_minutes:
                shares = _by_reader(result, battle)
            for time, share in shares.items():
                sections.setdefault(time, {}).setdefault(section, {})[typed] = share
    for battle in battles:
        sections.setdefault(last_minute(battle), {})
        for pack in battle.staff_packs.values() if corrections.own_minutes else ():
            sections.setdefault(pack.time, {})
    sections[max(sections)]["messages"] = results.messages
    bare = replace(results, messages={}, **{section: {} for section in (*_BY_UNIT, *_BY_BATTLE)})
    later = Results(turn=results.turn, minutes=results.minutes)
    return [
        Ruling(time, replace(bare if time == first else later, **entries), tuple(battles))
        for time, entries in sorted(sections.items())
    ]


def announced(part: Ruling, staff: str, corrections: Corrections) -> list[BattlePack]:
    """A staff's packs whose results it now hears are in. Another's wave may have come sooner."""
    if corrections.own_minutes:
        return [pack for pack in packs_of(staff, part.battles) if pack.time == part.time]
    return list(packs_of(staff, [b for b in part.battles if b.line.time == part.time]))


def enter(timeline: Timeline, part: Ruling, before: World) -> Problems:
    """Only a staff that the results touch has its movement planned afresh."""
    now = timeline.now
    here = [b for b in part.battles if b.line.time <= now <= last_minute(b)]
    world_editor = WorldEditor(before, timeline.dispatches)
    timeline.dispatches.now = now
    entering.enter(world_editor, part.results, timeline.dice, part.battles)
    timeline.take_up_results(world_editor.edited())
    shaken, own_minutes = set(), before.setting.corrections.own_minutes
    present = [
        name
        for battle in here
        for name, pack in battle.staff_packs.items()
        if not own_minutes or now in minutes_of(pack)
    ]
    for old in before.staffs:
        editor = world_editor.editors[old.name]
        if editor.fleet() != old.fleet:
            if _undelayed(editor.fleet()) != _undelayed(old.fleet):
                shaken |= {old.name, *present}
            timeline.adopt(old.name, editor)
    timeline.shaken |= shaken
    stays = [result.minutes or 0 for result in part.results.forces.values()]
    for battle in here:
        standoffs.prolong(timeline, battle.units, max(part.results.minutes or 0, *stays, 0))
        if any(each.minutes for each in part.results.accounts.get(battle.id, {}).values()):
            standoffs.fought_out(timeline, battle.units)
    return world_editor.problems


def _by_wave(result: StrikeResult, battle: Battle) -> dict[datetime, StrikeResult]:
    """Losses that cannot be right stay whole, to be refused while every wave is in the air."""
    flown, waves = battle.pack.strike, battle.pack.waves
    lost = hangar.total({match(kind, flown) or kind: n} for kind, n in result.lost.items())
    if not (lost and lost <= Counter(flown)):
        return {battle.line.time: result}
    times = {str(wave.time): wave.time for wave in waves}
    stock = {key: hangar.summed(w.aircraft for w in waves if str(w.time) == key) for key in times}
    return {times[key]: StrikeResult(share) for key, share in readiness.evenly(stock, lost).items()}


def _by_reader(accounts: dict[str, Account], battle: Battle) -> dict[datetime, dict[str, Account]]:
    """Each staff has its account when its own part in the battle is over."""
    shares: dict[datetime, dict[str, Account]] = {}
    for typed, account in accounts.items():
        pack = battle.staff_packs.get(match(typed, battle.staff_packs) or "", battle.pack)
        shares.setdefault(max(minutes_of(pack)), {})[typed] = account
    return shares


def _undelayed(fleet: Fleet) -> Fleet:
    """Time that is lost is no cause for an early report."""
    return replace(fleet, forces=tuple(replace(force, stays_until=None) for force in fleet.forces))


def _time_of(typed: str, battles: Sequence[Battle]) -> datetime | None:
    """The first battle that a unit or ship was in; or else the first that it sent a strike to."""
    for senders in (False, True):
        for battle in battles:
            parties = battle.pack.parties
            present = parties[1:2] if battle.line.kind == "strike" and not senders else parties
            for party in present:
                names = [party.label, *(ship.name for ship in party.ships)]
                owners = [
                    f"{owner}/{name}" for name in names for owner in (party.side, party.staff)
                ]
                if match(typed, {*names, *owners}):
                    return battle.line.time
    return None
