"""Results that wait for a distant strike, while a battle that nobody foresaw comes first.

They were written for the ships as they then stood, so "damage: 30" would now be a repair.
"""

from datetime import datetime
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from processor.campaign.events.rulings import ResultsOvertaken
from processor.campaign.fleet import hangar, readiness
from processor.campaign.fleet.units import Base, Ship
from processor.campaign.world.results import BaseResult, Results, ShipResult
from processor.campaign.world.staff import Notice, Staff
from processor.campaign.world.state import Log, Ruling, World
from processor.core.clock import after, moment_of
from processor.core.names import match

Entry = TypeVar("Entry", ShipResult, BaseResult)


class _Deck(NamedTuple):
    unit: Ship | Base
    place: str
    """Its name in flights."""
    staff: Staff


class _Decks:
    """Each ship and base of a world, under every name that results may give it."""

    def __init__(self, world: World) -> None:
        self._ships: dict[str, _Deck] = {}
        self._bases: dict[str, _Deck] = {}
        for staff in world.staffs:
            for unit in staff.fleet.airfields:
                named = self._bases if isinstance(unit, Base) else self._ships
                for place, each in hangar.landing_places(unit):
                    for owner in ("", f"{staff.side}/", f"{staff.name}/"):
                        named[owner + each.name] = _Deck(each, place, staff)

    def get(self, typed: str, result: ShipResult | BaseResult) -> _Deck | None:
        named = self._ships if isinstance(result, ShipResult) else self._bases
        return named.get(match(typed, named) or "")


def amended(waiting: Ruling, before: World, now: World, cause: Ruling | None) -> Ruling:
    """The results with the harm that has just been done, and with no raid on what it has sunk.

    Harm from a later hold is added, since their writer cannot have known of it. Any other is only
    not undone.
    """
    adds = cause is not None and _is_of_a_later_hold(cause, waiting)
    earlier, present = _Decks(before), _Decks(now)

    def entry(typed: str, result: Entry) -> Entry:
        old, new = earlier.get(typed, result), present.get(typed, result)
        if not (old and new):
            return result
        if isinstance(old.unit, Ship) and isinstance(new.unit, Ship):
            result = _no_better(result, old.unit, new.unit, adds=adds)
        if new.unit.reopens and new.unit.reopens != old.unit.reopens:
            is_sooner = _reopens(result.closed_until, waiting.time, now) < new.unit.reopens
            result = replace(result, closed_until=None) if is_sooner else result
        left = dict(result.aircraft)
        for kind, gone in hangar.without(old.unit.aircraft, new.unit.aircraft).items():
            for name in (name for name in left if match(name, [kind])):
                fewer = left[name] - gone if adds else new.unit.aircraft.get(kind, 0)
                left[name] = max(min(left[name], fewer), 0)
        return replace(result, aircraft=left)

    results, sunk = waiting.results, _keys(before) - _keys(now)
    # A battle's sinkings all come with its first wave, though a later one may have made them.
    own = [b.id for b in cause.battles if b.line.time == cause.time] if cause else []
    off = [b.id for b in waiting.battles if b.units[0] in sunk and b.id not in own]
    results = replace(
        results,
        ships={n: r if isinstance(r, str) else entry(n, r) for n, r in results.ships.items()},
        bases={name: entry(name, result) for name, result in results.bases.items()},
        strikes={name: each for name, each in results.strikes.items() if not match(name, off)},
        accounts={name: each for name, each in results.accounts.items() if not match(name, off)},
    )
    return replace(waiting, results=results)


def between_turns(before: World, now: World) -> World:
    """The world after the umpire's corrections, which no results that still wait will undo."""
    if not now.setting.corrections.overtaken_results:
        return now
    rulings = tuple(amended(each, before, now, None) for each in now.rulings)
    changed = (new for old, new in zip(now.rulings, rulings, strict=True) if new != old)
    notices = (
        Notice(event=ResultsOvertaken(each.time, time=now.now), between_turns=True)
        for each in changed
    )
    return replace(now, rulings=rulings, log=now.log + Log(notices=tuple(notices)))


def within_stock(results: Results, world: World) -> Results:
    """The results with no more aircraft lost on a deck than are now there."""
    decks = _Decks(world)

    def entry(typed: str, result: Entry) -> Entry:
        if not (result.lost and (deck := decks.get(typed, result))):
            return result
        away = readiness.away(deck.place, deck.staff.fleet.flights)
        there = hangar.without(deck.unit.aircraft, away)
        lost = {k: min(n, there.get(match(k, there) or "", 0)) for k, n in result.lost.items()}
        return replace(result, lost=lost)

    return replace(
        results,
        ships={n: r if isinstance(r, str) else entry(n, r) for n, r in results.ships.items()},
        bases={name: entry(name, result) for name, result in results.bases.items()},
    )


def _is_of_a_later_hold(part: Ruling, waiting: Ruling) -> bool:
    ours, theirs = ([int(battle.id[1:]) for battle in each.battles] for each in (part, waiting))
    return bool(ours and theirs) and min(ours) > max(theirs)


def _no_better(result: Entry, old: Ship, new: Ship, *, adds: bool) -> Entry:
    if not isinstance(result, ShipResult):
        return result
    if result.damage is not None and new.damage > old.damage:
        more = result.damage + new.damage - old.damage if adds else result.damage
        result = replace(result, damage=min(max(more, new.damage), 100))
    if result.speed is not None and new.speed_kn < old.speed_kn:
        result = replace(result, speed=min(result.speed, new.speed_kn))
    return result


def _reopens(until: int | str | None, given_for: datetime, world: World) -> datetime:
    if isinstance(until, str):
        return moment_of(until, given_for)
    return after(world.setting.start, ((until or 0) - 1) * world.setting.turn_s)


def _keys(world: World) -> set[str]:
    return {unit.key for staff in world.staffs for unit in staff.fleet.units}
