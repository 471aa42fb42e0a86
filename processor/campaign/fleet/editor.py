"""The fleet editor, on which orders are applied: a working copy of one fleet."""

from collections import Counter
from collections.abc import Collection, Mapping
from datetime import datetime
from typing import Literal, TypeVar

from msgspec.structs import replace

from processor.campaign.events.orders import OrderDropped
from processor.campaign.fleet import flight_plans, hangar, readiness
from processor.campaign.fleet.effects import Effects
from processor.campaign.fleet.flight import Decks, Flight
from processor.campaign.fleet.outlook import Outlook
from processor.campaign.fleet.units import Airfield, Base, Fleet, Force, Submarine
from processor.core.events import Event
from processor.core.geometry import Point
from processor.core.names import find, match
from processor.core.problems import KeyPath, Problems, refusal
from processor.core.words import listed

U = TypeVar("U", Force, Base, Submarine, Airfield, Force | Base | Submarine)


class FleetEditor:
    """An order that is refused changes nothing here, so the rest can still be obeyed."""

    def __init__(self, fleet: Fleet, outlook: Outlook, maker: str) -> None:
        self.outlook = outlook
        self._maker = maker
        self.forces = {force.name: force for force in fleet.forces}
        self.bases = {base.name: base for base in fleet.bases}
        self.submarines = {boat.name: boat for boat in fleet.submarines}
        self.airfields: dict[str, Airfield] = {**self.forces, **self.bases}
        self.units: dict[str, Force | Base | Submarine] = {**self.airfields, **self.submarines}
        self.pool, self.awaited = fleet.pool, fleet.awaited
        self.flights = list(fleet.flights)
        self.left: dict[str, dict[str, int]] = {}
        """See `hangar.LeftBehind`."""
        self.effects = Effects()
        self.steered: set[str] = set()
        """Forces given a movement in this turn, which doctrine therefore leaves alone."""
        self.merged: dict[str, str] = {}
        """Forces that have merged in this turn, each with the force that it joined."""
        self._made: Counter[str] = Counter()
        self.begin("")

    def begin(self, player: str) -> None:
        """Starts on one player's orders. No name stands for the umpire, or for doctrine."""
        self.player = player
        self.problems = Problems()
        self.understood: list[str] = []
        self.cuts: list[Event] = []
        """Where an order was obeyed only in part. The report says so too, as the receipt did."""
        self.warnings: list[str] = []

    def fleet(self) -> Fleet:
        return Fleet(
            tuple(self.forces.values()),
            tuple(self.bases.values()),
            tuple(self.submarines.values()),
            self.pool,
            self.awaited,
            tuple(self.flights),
        )

    def put(self, unit: Force | Base | Submarine) -> None:
        self.units[unit.name] = unit
        if isinstance(unit, Submarine):
            self.submarines[unit.name] = unit
            return
        self.airfields[unit.name] = unit
        if isinstance(unit, Force):
            self.forces[unit.name] = unit
        else:
            self.bases[unit.name] = unit

    def remove(self, name: str) -> None:
        for units in (self.units, self.airfields, self.forces, self.bases, self.submarines):
            units.pop(name, None)

    def force(self, typed: str, path: KeyPath = ()) -> Force:
        return self._commanded(typed, self.forces, "one of your forces", path)

    def submarine(self, typed: str, path: KeyPath = ()) -> Submarine:
        return self._commanded(typed, self.submarines, "one of your submarines", path)

    def airfield(self, typed: str, path: KeyPath = ()) -> Airfield:
        return self._commanded(typed, self.airfields, "one of your forces or bases", path)

    def unit(self, typed: str, path: KeyPath = ()) -> Force | Base | Submarine:
        return self._commanded(typed, self.units, "one of your units", path)

    def successor(self, typed: str) -> str:
        """The name as typed; or, for a force that has just merged, the name of its host."""
        gone = self.merged and not match(typed, self.units) and match(typed, self.merged)
        return self.merged[gone] if gone else typed

    def drops(self, typed: str, section: Literal["forces", "doctrine", "cap"]) -> bool:
        """Whether an order is for a force that has just merged. If so, the player is told."""
        if (host := self.successor(typed)) != typed:
            self.cuts.append(OrderDropped(typed, host, section))
        return host != typed

    def ready(self, unit: Airfield, freed: Collection[str] = ()) -> Counter[str]:
        return hangar.ready(unit, self.outlook.turn, self.outlook.rules, self.left, freed)

    def home_of(self, flight: Flight) -> Airfield | None:
        return readiness.home_of(flight, self.airfields.values())

    def send(
        self,
        task: Literal["strike", "ferry"],
        origin: Airfield,
        target: str,
        aircraft: Mapping[str, int],
        way: tuple[Point, Point],
        leaves: datetime,
    ) -> Flight:
        """Sets aside aircraft that will be free, for a flight that waits to leave."""
        idle = readiness.idle(origin, self.flights, leaves, self.outlook.turn)
        decks, ids = readiness.taken(idle, aircraft), {flight.id for flight in self.flights}
        self.flights.append(
            flight_plans.planned(task, origin, target, decks, way, leaves, ids, self.outlook)
        )
        return self.flights[-1]

    def move_aircraft(self, leaving: Decks, joining: Decks) -> None:
        """Changes the decks' groups. A deck that is gone has none to change."""

        def changed(name: str, group: dict[str, int]) -> dict[str, int]:
            counts = Counter(group)
            counts.subtract(leaving.get(name, {}))
            counts.update(joining.get(name, {}))
            return {kind: max(count, 0) for kind, count in counts.items()}

        for unit in list(self.airfields.values()):
            groups = {name: changed(name, d.aircraft) for name, d in hangar.landing_places(unit)}
            if isinstance(unit, Force):
                ships = tuple(replace(ship, aircraft=groups[ship.name]) for ship in unit.ships)
                self.put(replace(unit, ships=ships))
            else:
                self.put(replace(unit, aircraft=next(iter(groups.values()))))

    def teammates(self) -> tuple[str, ...]:
        return tuple(p for p in self.outlook.players[self.outlook.side] if p != self.player)

    def new_key(self, name: str, path: KeyPath = ()) -> str:
        """The key for a new unit, or a refusal if its name is in use."""
        if taken := match(name, self.units):
            raise refusal(f'There is already a unit called "{taken}".', "Choose a new name.", path)
        # A teammate's base could be handed over, and a base cannot take another name.
        if self.outlook.rules.knowledge == "own" and (place := match(name, self.outlook.places)):
            raise refusal(f'"{place}" is the name of a place.', "Choose a new name.", path)
        self._made[name] += 1
        return f"{self._maker}/{name}@{self.outlook.turn}.{self._made[name]}"

    def _commanded(self, typed: str, units: Mapping[str, U], what: str, path: KeyPath) -> U:
        unit = units[find(typed, units, what, path)]
        if self.player and self.player not in unit.commanders:
            raise refusal(
                f"{unit.name} is not yours to order: it is under "
                f"{listed(unit.commanders or ['the umpire'])}.",
                "Leave it out, or have it handed over to you."
                if unit.commanders
                else "Leave it out, or ask the umpire to put it under you.",
                path,
            )
        return unit
