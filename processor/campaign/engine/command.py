"""Who commands what: handing units over, and taking them into a fleet."""

from collections.abc import Collection
from itertools import count

from msgspec.structs import replace

from processor.campaign.engine.dispatches import Dispatches
from processor.campaign.engine.editors import Editors
from processor.campaign.events.command import HandedOver, NewCommander, NotHandedOver
from processor.campaign.fleet import hangar, steering
from processor.campaign.fleet.units import Base, Fleet, Force, Submarine
from processor.campaign.world.state import World
from processor.core.names import match

AnyUnit = Force | Base | Submarine


def hand_over(world: World, editors: Editors, dispatches: Dispatches) -> World:
    staffs = {staff.name: staff for staff in world.staffs}
    for name, editor in editors.items():
        for unit_name, player in editor.effects.handed_over:
            giver = staffs[name]
            unit = next((u for u in giver.fleet.units if u.name == unit_name), None)
            if unit is None:
                dispatches.tell(name, [NotHandedOver(unit_name)])
                continue
            unit = replace(unit, commanders=(player,))
            dispatches.tell(name, [NewCommander(unit_name, player)])
            if player in giver.players:
                staffs[name] = replace(giver, fleet=changed(giver.fleet, unit.key, unit))
                continue
            taker = staffs[world.staff_of(player).name]
            fleet, unit = joined(taker.fleet, _without_the_old_plot(unit))
            kept, fleet = _with_its_flights(unit, changed(giver.fleet, unit.key, None), fleet)
            staffs[name] = replace(giver, fleet=kept)
            friends = tuple(f for f in taker.plot.friends if f.name != unit_name)
            staffs[taker.name] = replace(
                taker, fleet=fleet, plot=replace(taker.plot, friends=friends)
            )
            dispatches.tell(taker.name, [HandedOver(unit.name, giver.players[0])])
    return replace(world, staffs=tuple(staffs.values()))


def joined(fleet: Fleet, unit: AnyUnit) -> tuple[Fleet, AnyUnit]:
    """The fleet with one more unit, whose name and searches get a number if they are in use."""
    unit = replace(unit, name=_unused(unit.name, [other.name for other in fleet.units]))
    if isinstance(unit, Submarine):
        return replace(fleet, submarines=(*fleet.submarines, unit)), unit
    taken = [search.name for other in fleet.airfields for search in other.searches]
    unit = replace(
        unit, searches=tuple(replace(s, name=_unused(s.name, taken)) for s in unit.searches)
    )
    if isinstance(unit, Base):
        return replace(fleet, bases=(*fleet.bases, unit)), unit
    return replace(fleet, forces=(*fleet.forces, unit)), unit


def changed(fleet: Fleet, key: str, unit: AnyUnit | None) -> Fleet:
    """The fleet with one unit replaced, or with None removed."""
    units = [unit if other.key == key else other for other in fleet.units]
    return replace(
        fleet,
        forces=tuple(u for u in units if isinstance(u, Force)),
        bases=tuple(u for u in units if isinstance(u, Base)),
        submarines=tuple(u for u in units if isinstance(u, Submarine)),
    )


def _unused(name: str, taken: Collection[str]) -> str:
    names = (name if number == 1 else f"{name} ({number})" for number in count(1))
    return next(each for each in names if not match(each, taken))


def _without_the_old_plot(unit: AnyUnit) -> AnyUnit:
    """Another commander's contact numbers and forces mean nothing on the new plot."""
    if isinstance(unit, Submarine):
        return unit
    unit = replace(unit, searches=tuple(search for search in unit.searches if not search.shadow))
    if isinstance(unit, Base):
        return unit
    later = tuple(o for o in unit.later if not (o.follow or o.intercept or o.shadow))
    return replace(steering.holding_on(unit) if unit.helm.target else unit, later=later)


def _with_its_flights(unit: AnyUnit, giver: Fleet, taker: Fleet) -> tuple[Fleet, Fleet]:
    """Aircraft go with their decks. Their errands mean nothing on the new plot, so they return."""
    decks = {} if isinstance(unit, Submarine) else hangar.decks(unit)
    going = [flight for flight in giver.flights if flight.decks.keys() & decks]
    coming = (
        replace(
            f, id=f"{f.id}*", task="ferry", stage="homing" if f.airborne else "landed", lands_at=""
        )
        for f in going
        if f.stage != "waiting"
    )
    staying = tuple(flight for flight in giver.flights if flight not in going)
    return replace(giver, flights=staying), replace(taker, flights=(*taker.flights, *coming))
