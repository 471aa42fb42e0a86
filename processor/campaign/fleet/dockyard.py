"""Repair in port, and ships that leave the map for a yard at home."""

import math
from collections.abc import Iterable
from datetime import datetime

from msgspec.structs import replace

from processor.campaign.events.supply import ShipRepaired, ShipWithdrawn
from processor.campaign.fleet import fuel
from processor.campaign.fleet.editor import FleetEditor
from processor.campaign.fleet.outlook import Outlook
from processor.campaign.fleet.units import Awaited, Base, Force, Ship
from processor.campaign.rules.house import Rules
from processor.core.clock import after
from processor.core.events import Event
from processor.core.geometry import Point
from processor.core.tracks import Track
from processor.core.units import DAY_S
from processor.sea import Sea


def needs_repair(ship: Ship) -> bool:
    return bool(ship.damage or (ship.built_speed and ship.built_speed > ship.speed_kn))


def after_stay(
    force: Force, track: Track, bases: Iterable[Base], rules: Rules, sea: Sea
) -> tuple[Force, list[Event]]:
    """The force with what the yards have mended while it lay in them on this track."""
    if not any(map(needs_repair, force.ships)):
        return force, []
    yards = [(fuel.ports([base], sea), base.depot.repair) for base in bases if base.depot.repair]
    percent = math.fsum(
        (part.end_s - part.start_s)
        / DAY_S
        * max((rate for at, rate in yards if fuel.lies_in(part, at, rules, sea.measure)), default=0)
        for part in track.stretches
    )
    if not percent:
        return force, []
    ships = tuple(mended(ship, percent) if needs_repair(ship) else ship for ship in force.ships)
    pairs = zip(force.ships, ships, strict=True)
    done = [new.name for old, new in pairs if needs_repair(old) and not needs_repair(new)]
    return replace(force, ships=ships), [ShipRepaired(name) for name in done]


def mended(ship: Ship, percent: float) -> Ship:
    """Speed comes back in step with the damage, and the deck when all of it is made good."""
    built_kn, damage = max(ship.built_kn, ship.speed_kn), damage_of(ship)
    left = round(damage - percent, 9)
    if left <= 1e-3:
        return ship.whole()
    speed_kn = built_kn - (built_kn - ship.speed_kn) * left / damage
    return replace(ship, damage=left if ship.damage else 0, speed_kn=round(speed_kn, 9))


def damage_of(ship: Ship) -> float:
    """A ship that the umpire has only slowed counts as damaged by the share of speed lost."""
    return ship.damage or (100 * (1 - ship.speed_kn / ship.built_kn) if needs_repair(ship) else 0)


def withdraw(
    editor: FleetEditor, force: Force, ship: Ship, port: Point, due: datetime | None = None
) -> ShipWithdrawn:
    """Takes a ship off the map. She will come back to the port, whole, as a force of her own."""
    outlook, supply = editor.outlook, editor.outlook.rules.supply_numbers
    days = math.ceil(round(supply.days_away + damage_of(ship) / supply.home_repair, 6))
    due = due or after(outlook.now, days * DAY_S)
    if staying := tuple(other for other in force.ships if other is not ship):
        editor.put(replace(force, ships=staying))
    else:
        editor.remove(force.name)
    refitted = replace(
        ship.whole(),
        fuel_percent=100,
        oil_fills=ship.oil_when_full or ship.oil_fills,
        aircraft=ship.aircraft | ship.complement,
    )
    back = Force(
        key=f"{force.key}/{ship.name}@{outlook.turn}",
        name=ship.name,
        at=port,
        commanders=force.commanders,
        ships=(refitted,),
    )
    editor.awaited += (Awaited(due, force=back),)
    return ShipWithdrawn(ship.name, port, due)


def nearest_port(at: Point, outlook: Outlook) -> tuple[str, Point] | None:
    """The name and anchorage of the side's nearest port, if it has one."""
    ports = [
        (b.name, outlook.sea.nearest_water(b.at)) for b in outlook.own_bases.values() if b.port
    ]
    return min(ports, key=lambda port: outlook.measure.nm(at, port[1]), default=None)
