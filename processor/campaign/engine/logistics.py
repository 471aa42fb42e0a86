"""The long war's housekeeping: cargo, stores, repair, and whatever falls due."""

from collections.abc import Mapping
from datetime import datetime, timedelta

from msgspec.structs import replace

from processor.campaign.engine import discovery
from processor.campaign.engine.command import joined
from processor.campaign.engine.dispatches import Dispatches
from processor.campaign.events import supply as events
from processor.campaign.fleet import cargo, dockyard, replacements
from processor.campaign.fleet.units import Base, Force
from processor.campaign.orders.cargo import Cargo
from processor.campaign.world.staff import Staff
from processor.campaign.world.state import World
from processor.core.events import Event
from processor.core.tracks import Track
from processor.sea import sea_of

_DAY = timedelta(days=1)
_LOW_DAYS = 3


def after_sailing(
    world: World,
    tracks: Mapping[str, Track],
    during: tuple[datetime, datetime],
    dispatches: Dispatches,
) -> World:
    """The world after a stretch of time in which forces ran these tracks, given by their keys."""
    bases: dict[str, dict[str, Base]] = {}
    for staff in world.staffs:
        bases.setdefault(staff.side, {}).update((b.name, b) for b in staff.fleet.bases)
    served = [_served(s, bases[s.side], tracks, during, world, dispatches) for s in world.staffs]
    fed = (_fed(s, bases[s.side], during, world, dispatches) for s in served)
    return bring_in(replace(world, staffs=tuple(fed)), during[1], dispatches)


def bring_in(world: World, now: datetime, dispatches: Dispatches) -> World:
    """Ships come back, and bases open."""
    for number, staff in enumerate(world.staffs):
        for awaited in (each for each in staff.fleet.awaited if each.due <= now):
            staff = world.staffs[number]
            others = tuple(each for each in staff.fleet.awaited if each is not awaited)
            fleet, unit = joined(replace(staff.fleet, awaited=others), awaited.unit)
            world = world.with_staff(replace(staff, fleet=fleet))
            if isinstance(unit, Base):
                world = discovery.opened(world, unit, staff.side, dispatches)
            else:
                dispatches.tell(staff.name, [events.ShipReturned(unit.name, unit.at)])
    return world


def _served(
    staff: Staff,
    bases: cargo.Bases,
    tracks: Mapping[str, Track],
    during: tuple[datetime, datetime],
    world: World,
    dispatches: Dispatches,
) -> Staff:
    """A staff whose forces have worked their cargo, and been repaired."""
    rules, sea = world.setting.rules, sea_of(world.setting.map)
    forces: list[Force] = []
    accounts, has_yard = staff.accounts, any(base.depot.repair for base in bases.values())
    for force in staff.fleet.forces:
        if force.handling:
            before = {work.base: bases[work.base] for work in force.handling if work.base in bases}
            force, news = cargo.worked(force, bases, during[1], rules)
            for name, base in before.items():
                accounts = accounts.booked(name, base.depot.stock, bases[name].depot.stock)
            dispatches.tell(staff.name, news)
        if has_yard and force.key in tracks:
            force, news = dockyard.after_stay(force, tracks[force.key], bases.values(), rules, sea)
            dispatches.tell(staff.name, news)
        forces.append(force)
    if _days(world, during[0]) < _days(world, during[1]):
        forces = [replacements.embarked(force, bases, rules, sea) for force in forces]
    if all(new is old for new, old in zip(forces, staff.fleet.forces, strict=True)):
        return staff
    return replace(staff, fleet=replace(staff.fleet, forces=tuple(forces)), accounts=accounts)


def _fed(
    staff: Staff,
    bases: cargo.Bases,
    during: tuple[datetime, datetime],
    world: World,
    dispatches: Dispatches,
) -> Staff:
    """Bases eat in whole tons, counted from the campaign's start, so that no rounding adds up."""
    first, last = (time - world.setting.start for time in during)
    now: list[Base] = []
    for old in staff.fleet.bases:
        base = bases[old.name]
        if (uses := base.depot.uses) and (due := uses * last // _DAY - uses * first // _DAY):
            depot = base.depot.holding(base.depot.stock - Cargo(stores=due))
            base = replace(base, depot=depot)
        if first // _DAY < last // _DAY:
            base = replacements.received(base)
        if base is not old:
            dispatches.tell(staff.name, _shortages(old, base))
        now.append(base)
    if all(new is old for new, old in zip(now, staff.fleet.bases, strict=True)):
        return staff
    return replace(staff, fleet=replace(staff.fleet, bases=tuple(now)))


def _days(world: World, time: datetime) -> int:
    return (time - world.setting.start) // _DAY


def _shortages(old: Base, new: Base) -> list[Event]:
    if old.depot.starved != new.depot.starved:
        return [(events.StoresGone if new.depot.starved else events.StoresRestored)(new.name)]
    low = _LOW_DAYS * (new.depot.uses or 0)
    if 0 < new.depot.stock.stores <= low < old.depot.stock.stores:
        return [events.StoresLow(new.name, new.depot.stock.stores, _LOW_DAYS)]
    return []
