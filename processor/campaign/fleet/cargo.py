"""Loading and unloading. Cargo passes between a ship and a base in `worked`, and nowhere else."""

import math
from collections.abc import Iterable, Iterator, MutableMapping
from datetime import datetime

from msgspec.structs import replace

from processor.campaign.events.supply import CargoLanded, CargoLoaded
from processor.campaign.fleet.outlook import Outlook
from processor.campaign.fleet.units import Base, Force, Handling, Ship, Waypoint
from processor.campaign.orders.cargo import NOTHING, Cargo, Stay, most_of
from processor.campaign.rules.house import Rules
from processor.core.clock import after, moment_of
from processor.core.events import Event
from processor.core.geometry import Point
from processor.core.problems import refusal
from processor.core.units import SECONDS_PER_HOUR

Bases = MutableMapping[str, Base]
"""A side's bases by name, changed in place as cargo moves."""


def aboard(ships: Iterable[Ship]) -> Cargo:
    return sum((ship.cargo or NOTHING for ship in ships), NOTHING)


def holds(ships: Iterable[Ship]) -> Cargo:
    return sum((ship.holds or NOTHING for ship in ships), NOTHING)


def base_at(at: Point, name: str, outlook: Outlook) -> Base | None:
    """The own base that ships work from here: the one that is named, or else the nearest."""
    if name in outlook.own_bases:
        return outlook.own_bases[name]
    ranges = (
        (outlook.measure.nm(at, outlook.sea.nearest_water(base.at)), base.name)
        for base in outlook.own_bases.values()
    )
    range_nm, nearest = min(ranges, default=(math.inf, ""))
    return (
        None
        if outlook.beyond(range_nm, outlook.rules.transfer_range)
        else outlook.own_bases[nearest]
    )


def require_possible(force: Force, goal: Waypoint, outlook: Outlook) -> None:
    """Refuses a leg's cargo work if it could never be done."""
    stay, room = goal.stay or Stay(), holds(force.ships)
    for verb, amount in (("unload", stay.unload), ("load", stay.load)):
        if not amount:
            continue
        if not room & most_of(amount):
            kind = amount if amount in ("troops", "stores") else "such cargo" if room else "cargo"
            raise refusal(
                f"No ship of {force.name} can carry {kind}.", f"Leave out {verb}.", (verb,)
            )
        if isinstance(amount, Cargo) and amount - room:
            raise refusal(
                f"{force.name} cannot {verb} {amount}: its ships hold {room}.",
                f"Give less, or write {verb}: all.",
                (verb,),
            )
        if not base_at(goal.at, goal.name, outlook):
            raise refusal(
                f"{force.name} cannot {verb} at {goal.name or outlook.sea.describe(goal.at)}: "
                "your side has no base there.",
                _nearest_base(goal.at, outlook),
                (verb,),
            )


def begun(force: Force, goal: Waypoint, now: datetime, outlook: Outlook) -> Force:
    """The force as it comes to a leg's end, with its work there planned and its time to leave."""
    stay, done = goal.stay or Stay(), now
    if (stay.unload or stay.load) and (base := base_at(goal.at, goal.name, outlook)):
        for loading, amount in ((False, stay.unload), (True, stay.load)):
            if not amount:
                continue
            bases = dict(outlook.own_bases)
            ships = worked(force, bases, done, outlook.rules)[0].ships
            wanted = most_of(amount)
            if loading:
                wanted &= bases[base.name].depot.stock
            lots = dict(_shared(wanted, ships, loading))
            rate = _hourly(base, outlook.rules)
            hours = (max(c.troops / rate.troops, c.stores / rate.stores) for c in lots.values())
            ends = after(done, 60 * math.ceil(60 * max(hours, default=0)))
            work = Handling(base.name, loading, lots, done, ends)
            force, done = replace(force, handling=(*force.handling, work)), ends
    leaves = after(now, (stay.wait or 0) * SECONDS_PER_HOUR)
    if until := stay.until:
        due = moment_of(until, leaves)
        leaves = max(leaves, due)
    return replace(force, helm=replace(force.helm, leaves=max(done, leaves)))


def broken_off(force: Force, now: datetime) -> Force:
    """The force with any work that it has in hand stopped from now on."""
    if not force.handling:
        return force
    kept = (replace(w, ends=min(w.ends, now)) for w in force.handling if w.begins <= now)
    return replace(force, handling=tuple(kept))


def worked(force: Force, bases: Bases, until: datetime, rules: Rules) -> tuple[Force, list[Event]]:
    """The force with its work done up to a time, and the news of any that is finished."""
    ships = {ship.name: ship for ship in force.ships}
    unfinished, events = [], list[Event]()
    for work in force.handling:
        if work.base not in bases:
            continue
        base, moved = bases[work.base], dict(work.moved)
        rate = _hourly(base, rules)
        seconds = max(round((min(work.ends, until) - work.begins).total_seconds()), 0)
        most = Cargo(rate.troops * seconds // 3_600, rate.stores * seconds // 3_600)
        for name in sorted(work.lots.keys() & ships.keys()):
            due = (work.lots[name] & most) - moved.get(name, NOTHING)
            ships[name], base, lot = _transfer(ships[name], base, due, work.loading)
            moved[name] = moved.get(name, NOTHING) + lot
        bases[base.name] = base
        if work.ends > until:
            unfinished.append(replace(work, moved=moved))
            continue
        total = sum((lot for name, lot in moved.items() if name in ships), NOTHING)
        if total or not work.lots:
            kind = CargoLoaded if work.loading else CargoLanded
            events.append(kind(force.name, base.name, total, time=work.ends))
    return replace(force, ships=tuple(ships.values()), handling=tuple(unfinished)), events


def _transfer(ship: Ship, base: Base, due: Cargo, loading: bool) -> tuple[Ship, Base, Cargo]:
    """Another force may have taken what this one came for, so only what is there moves."""
    cargo, stock = ship.cargo or NOTHING, base.depot.stock
    lot = due & (stock & _room(ship) if loading else cargo)
    if not lot:
        return ship, base, lot
    cargo, stock = (cargo + lot, stock - lot) if loading else (cargo - lot, stock + lot)
    return replace(ship, cargo=cargo), replace(base, depot=base.depot.holding(stock)), lot


def _shared(wanted: Cargo, ships: Iterable[Ship], loading: bool) -> Iterator[tuple[str, Cargo]]:
    """Each ship's part of the work, as equal as their holds allow, so that it is soon done."""
    able = {ship.name: _room(ship) if loading else ship.cargo or NOTHING for ship in ships}
    troops = _evenly(wanted.troops, {name: most.troops for name, most in able.items()})
    stores = _evenly(wanted.stores, {name: most.stores for name, most in able.items()})
    return ((name, lot) for name in able if (lot := Cargo(troops[name], stores[name])))


def _evenly(total: int, limits: dict[str, int]) -> dict[str, int]:
    shares: dict[str, int] = {}
    for name in sorted(limits, key=limits.__getitem__):
        shares[name] = min(limits[name], total // (len(limits) - len(shares)))
        total -= shares[name]
    return shares


def _room(ship: Ship) -> Cargo:
    return (ship.holds or NOTHING) - (ship.cargo or NOTHING)


def _hourly(base: Base, rules: Rules) -> Cargo:
    supply = rules.supply_numbers
    share = 1 if base.port else supply.beach
    return Cargo(
        *(max(round(share * n), 1) for n in (supply.troops_an_hour, supply.stores_an_hour))
    )


def _nearest_base(at: Point, outlook: Outlook) -> str:
    bases = outlook.own_bases
    if not bases:
        return "It has none."
    nearest = min(bases.values(), key=lambda base: outlook.measure.nm(at, base.at))
    return f'The nearest is "{nearest.name}", {outlook.measure.nm(at, nearest.at):,.0f} nm away.'
