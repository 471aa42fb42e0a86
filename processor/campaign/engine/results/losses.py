"""Ships and submarines sunk or slowed, aircraft lost, decks closed and bases taken."""

from collections.abc import Iterator
from typing import Literal

from msgspec import UNSET
from msgspec.structs import replace

from processor.campaign.engine import discovery
from processor.campaign.engine.results import decks, stocks
from processor.campaign.engine.results.world_editor import Found, WorldEditor
from processor.campaign.events import battles as events
from processor.campaign.events.rulings import FuelSet, SubmarineMoved
from processor.campaign.events.supply import CargoSunk, ShipWithdrawn
from processor.campaign.fleet import dockyard
from processor.campaign.fleet.editor import FleetEditor
from processor.campaign.fleet.obey.submarines import checked_radius
from processor.campaign.fleet.units import Ship
from processor.campaign.orders.cargo import Cargo
from processor.campaign.world.results import BaseResult, Results, ShipResult, SubmarineResult
from processor.campaign.world.state import Wreck
from processor.core.equipment import SUBMARINE_TYPE
from processor.core.names import match
from processor.core.problems import refusal
from processor.core.units import DAY_S

_FURTHEST_S = 3_653 * DAY_S


def enter(world_editor: WorldEditor, results: Results) -> None:
    for typed, ship in results.ships.items():
        with world_editor.problems.at("ships", typed):
            if ship == "withdrawn" or (ship != "sunk" and ship.returns):
                _withdrawn(world_editor, typed, ShipResult() if ship == "withdrawn" else ship)
                continue
            # An umpire may well list a submarine among the ships that were sunk.
            found = world_editor.find(
                typed, _hulls if ship == "sunk" else ship_names, "a ship afloat"
            )
            if ship == "sunk" and found.name not in ship_names(found.editor):
                _submarine(world_editor, found, "sunk")
            else:
                _ship(world_editor, found, ship)
    for typed, boat in results.submarines.items():
        with world_editor.problems.at("submarines", typed):
            _submarine(
                world_editor, world_editor.find(typed, lambda d: d.submarines, "a submarine"), boat
            )
    for typed, base in results.bases.items():
        with world_editor.problems.at("bases", typed):
            _base(world_editor, world_editor.find(typed, lambda d: d.bases, "a base"), base)


def ship_names(editor: FleetEditor) -> Iterator[str]:
    return (ship.name for force in editor.forces.values() for ship in force.ships)


def absent_names(editor: FleetEditor) -> Iterator[str]:
    return (each.force.name for each in editor.awaited if each.force)


def _hulls(editor: FleetEditor) -> set[str]:
    return {*ship_names(editor), *editor.submarines}


def _ship(world_editor: WorldEditor, found: Found, result: Literal["sunk"] | ShipResult) -> None:
    staff, editor, name = found
    force, ship = next((f, s) for f in editor.forces.values() for s in f.ships if s.name == name)
    if result != "sunk":
        damaged = _damaged(world_editor, found, ship, result)
        editor.put(replace(force, ships=tuple(damaged if s is ship else s for s in force.ships)))
        return
    _sink(world_editor, found, ship.type, ship.cargo or None)
    if survivors := tuple(other for other in force.ships if other is not ship):
        editor.put(replace(force, ships=survivors))
    else:
        editor.remove(force.name)
        world_editor.tell(staff, events.ForceLost(force.name))


def _withdrawn(world_editor: WorldEditor, typed: str, result: ShipResult) -> None:
    """She comes back to her side's nearest port; or, if it has none, to where she left."""
    found = world_editor.find(typed, lambda e: {*ship_names(e), *absent_names(e)}, "a ship afloat")
    staff, editor, name = found
    if (
        result.returns
        and not 0 < (result.returns - editor.outlook.now).total_seconds() < _FURTHEST_S
    ):
        raise refusal(
            f"She cannot come back at {result.returns:%Y-%m-%d %H:%M}.",
            f"Give a time within ten years after {editor.outlook.now:%Y-%m-%d %H:%M}.",
            ("returns",),
        )
    if away := next((a for a in editor.awaited if a.force and a.force.name == name), None):
        if not result.returns or result != ShipResult(returns=result.returns):
            raise refusal(f"{name} is already away.", "Give only returns, to change her date.")
        editor.awaited = tuple(
            replace(a, due=result.returns) if a is away else a for a in editor.awaited
        )
        world_editor.tell(staff, ShipWithdrawn(name, away.unit.at, result.returns))
        return
    _ship(world_editor, found, result)
    force, ship = next((f, s) for f in editor.forces.values() for s in f.ships if s.name == name)
    _, port = dockyard.nearest_port(force.at, editor.outlook) or ("", force.at)
    world_editor.tell(staff, dockyard.withdraw(editor, force, ship, port, result.returns))
    if force.name not in editor.forces:
        world_editor.tell(staff, events.ForceLost(force.name))


def _damaged(world_editor: WorldEditor, found: Found, ship: Ship, result: ShipResult) -> Ship:
    if result.damage is not None and result.damage != ship.damage:
        ship = replace(ship, damage=result.damage)
        world_editor.tell(found.staff, events.ShipDamaged(ship.name, ship.damage))
    if result.note is not None and (note := result.note.strip()) != (ship.note or ""):
        ship = replace(ship, note=note or UNSET)
        world_editor.tell(found.staff, events.DamageNoted(ship.name, note or "nothing to note."))
    if result.speed not in (None, ship.speed_kn):
        ship = replace(
            ship,
            speed_kn=result.speed,
            built_speed=ship.built_kn if result.speed < ship.built_kn else UNSET,
        )
        world_editor.tell(found.staff, events.ShipSlowed(ship.name, ship.speed_kn))
    if result.fuel is not None:
        if not world_editor.world.setting.rules.fuel:
            raise refusal("This campaign does not play fuel.", "Leave it out.", ("fuel",))
        ship = replace(ship, fuel_percent=result.fuel)
        world_editor.tell(found.staff, FuelSet(ship.name, result.fuel))
    if result.cargo is not None:
        ship = stocks.laden(world_editor, found, ship, result.cargo)
    return decks.changed(world_editor, found, ship, result)


def _submarine(
    world_editor: WorldEditor, found: Found, result: Literal["sunk"] | SubmarineResult
) -> None:
    staff, editor, name = found
    if result == "sunk":
        editor.remove(name)
        _sink(world_editor, found, SUBMARINE_TYPE)
        return
    boat = editor.submarines[name]
    if result.at is not None:
        boat = replace(boat, at=editor.outlook.water(result.at, ("at",)), bound_for=None)
    if result.radius is not None:
        boat = replace(boat, radius_nm=checked_radius(result.radius, editor.outlook.rules))
    if result.speed is not None:
        boat = replace(boat, speed_kn=result.speed)
    if boat != editor.submarines[name]:
        editor.put(boat)
        world_editor.tell(staff, SubmarineMoved(name, boat.radius_nm, boat.at, boat.speed_kn))


def _sink(world_editor: WorldEditor, found: Found, code: str, cargo: Cargo | None = None) -> None:
    wreck = Wreck(found.staff.side, found.name, code, cargo)
    world_editor.world = replace(world_editor.world, wrecks=(*world_editor.world.wrecks, wreck))
    world_editor.tell(found.staff, events.ShipSunk(found.name))
    if cargo:
        world_editor.tell(found.staff, CargoSunk(found.name, cargo))


def _base(world_editor: WorldEditor, found: Found, result: BaseResult) -> None:
    base = found.editor.bases[found.name]
    if result.taken_by is not None:
        taker = world_editor.staffs_of(result.taken_by, ("taken_by",))[0]
        if taker.side == found.staff.side:
            raise refusal(f"{taker.side} holds {base.name} already.", "Name the side that took it.")
        editor = world_editor.editors[taker.name]
        if other := match(base.name, editor.units):
            raise refusal(
                f'{taker.side} has a unit called "{other}", which is too like this base.',
                "Have that force merged or split under another name first.",
            )
        found.editor.remove(base.name)
        commanders = world_editor.commanders(taker, result.taken_by)
        base = replace(
            base,
            commanders=commanders,
            aircraft={},
            complement={},
            searches=(),
            doctrine=(),
            cap={},
        )
        for staff in world_editor.world.staffs:
            if staff.side in (taker.side, found.staff.side):
                informed = discovery.charted(staff, base.name, base.at, taker.side)
                world_editor.world = world_editor.world.with_staff(informed)
                world_editor.tell(staff, events.BaseTaken(base.name, taker.side))
        found = Found(taker, editor, base.name)
    base = stocks.stocked(world_editor, found, base, result)
    if result.found_by is not None:
        if not base.depot.secret:
            raise refusal(f"{base.name} is no secret.", "Leave it out.", ("found_by",))
        finders = [staff.name for staff in world_editor.staffs_of(result.found_by, ("found_by",))]
        world_editor.world = discovery.revealed(
            world_editor.world, base, found.staff.side, finders, world_editor.dispatches
        )
    found.editor.put(decks.changed(world_editor, found, base, result))
