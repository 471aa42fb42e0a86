"""The results so far, and the ships and bases as those leave them."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Literal

from msgspec.structs import replace

from processor.campaign.briefing.units import ShipView
from processor.campaign.combat.outcome import Harm
from processor.campaign.fleet import hangar, readiness
from processor.campaign.fleet.units import Base, Force, Ship, Submarine
from processor.campaign.world.results import (
    Account,
    BaseResult,
    ForceResult,
    Results,
    ShipResult,
    StrikeResult,
)
from processor.campaign.world.state import Battle, World

Whose = tuple[str, str]
"""A staff, and the name of a ship or unit of its own."""


class RunningResults:
    def __init__(self, world: World) -> None:
        self.world = world.as_known_to(None)
        staffs = self.world.staffs
        self.units: dict[str, tuple[str, Force | Base | Submarine]] = {
            unit.key: (staff.name, unit) for staff in staffs for unit in staff.fleet.units
        }
        self._ships, self._at_the_start = _ships_of(self.world), _ships_of(world)
        self._flights = {staff.name: staff.fleet.flights for staff in staffs}
        self._uses = Counter(name for _, name in {*self._ships, *self._at_the_start})
        self._uses.update(unit.name for _, unit in self.units.values())
        self._harmed: dict[Whose, Literal["sunk"] | ShipResult] = {}
        self._pounded: dict[Whose, BaseResult] = {}
        self.boats_sunk: list[Whose] = []
        self.stays: dict[Whose, int] = {}
        self.retreats: dict[Whose, int] = {}
        """The courses of forces that have given up a pursuit."""
        self.strikes: dict[str, StrikeResult] = {}
        self.accounts: dict[str, dict[str, Account]] = {}

    def ship(self, staff: str, packed: ShipView) -> Ship | None:
        """A pack's ship with any harm that she has had since it was made. None if she is gone."""
        whose, ship = (staff, packed.name), packed.ship()
        now, result = self._ships.get(whose), self._harmed.get(whose)
        if result == "sunk" or (now is None and whose in self._at_the_start):
            return None
        if now and (now.damage > ship.damage or not self.world.pause):
            there = now.aircraft and hangar.without(now.aircraft, self._away(whose))
            ship = replace(now, aircraft=hangar.within(there, ship.aircraft))
        if result is None:
            return ship
        return replace(
            ship,
            damage=result.damage or ship.damage,
            speed_kn=ship.speed_kn if result.speed is None else result.speed,
            aircraft=dict(Counter(ship.aircraft) - Counter(result.lost)),
        )

    def group(self, whose: Whose) -> Counter[str]:
        """The aircraft that a ship can still lose: those aboard and on CAP."""
        ship, result = self._ships.get(whose), self._harmed.get(whose, ShipResult())
        if ship is None or result == "sunk":
            return Counter()
        return Counter(hangar.without(ship.aircraft, self._away(whose))) - Counter(result.lost)

    def parked(self, whose: Whose, aircraft: Mapping[str, int]) -> Counter[str]:
        return Counter(aircraft) - Counter(self._pounded.get(whose, BaseResult()).lost)

    def harm_ship(self, staff: str, ship: Ship, harm: Harm, reopens: datetime | None) -> None:
        whose = (staff, ship.name)
        old = self._harmed.get(whose, ShipResult())
        if harm.sunk or old == "sunk":
            self._harmed[whose] = "sunk"
            return
        self._harmed[whose] = replace(
            old,
            damage=harm.damage_percent,
            speed=harm.speed_kn if harm.speed_kn < ship.speed_kn else old.speed,
            closed_until=self._later(reopens, old.closed_until, ship),
        )
        self.lose_aircraft(whose, harm.aircraft_lost)

    def harm_base(self, staff: str, base: Base, reopens: datetime) -> None:
        old = self._pounded.get((staff, base.name), BaseResult())
        until = self._later(reopens, old.closed_until, base)
        self._pounded[staff, base.name] = replace(old, closed_until=until)

    def lose_aircraft(self, whose: Whose, lost: Mapping[str, int], *, ashore: bool = False) -> None:
        if not lost:
            return
        if ashore:
            base = self._pounded.get(whose, BaseResult())
            self._pounded[whose] = replace(base, lost=_sum(base.lost, lost))
        elif (ship := self._harmed.get(whose, ShipResult())) != "sunk":
            self._harmed[whose] = replace(ship, lost=_sum(ship.lost, lost))

    def results(self, battles: Sequence[Battle]) -> Results:
        name = self._name
        return Results(
            turn=self.world.turn + (self.world.launch is not None),
            battles=tuple(battle.id for battle in battles),
            ships={name(whose): result for whose, result in self._harmed.items()},
            submarines={name(whose): "sunk" for whose in self.boats_sunk},
            bases={name(whose): result for whose, result in self._pounded.items()},
            forces={
                name(whose): ForceResult(
                    course=self.retreats.get(whose), minutes=self.stays.get(whose)
                )
                for whose in self.stays | self.retreats
                if self._is_afloat(whose)
            },
            strikes=self.strikes,
            accounts=self.accounts,
        )

    def _away(self, whose: Whose) -> dict[str, int]:
        return readiness.away(whose[1], self._flights[whose[0]])

    def _is_afloat(self, whose: Whose) -> bool:
        return any(
            self._harmed.get((staff, ship.name)) != "sunk"
            for staff, unit in self.units.values()
            if (staff, unit.name) == whose and isinstance(unit, Force)
            for ship in unit.ships
        )

    def _name(self, whose: Whose) -> str:
        return whose[1] if self._uses[whose[1]] == 1 else "/".join(whose)

    def _later(
        self, reopens: datetime | None, written: int | str | None, deck: Ship | Base
    ) -> int | str | None:
        """A new hit never opens a deck sooner."""
        setting = self.world.setting
        if reopens is None or (deck.reopens and deck.reopens >= reopens):
            return written
        turn = (reopens - setting.start).total_seconds() / setting.turn_s + 1
        if deck.closed_until >= turn and not deck.reopens:
            return written
        return max(f"{reopens:%Y-%m-%d %H:%M}", str(written or ""))


def _ships_of(world: World) -> dict[Whose, Ship]:
    forces = ((staff.name, force) for staff in world.staffs for force in staff.fleet.forces)
    return {(staff, ship.name): ship for staff, force in forces for ship in force.ships}


def _sum(first: Mapping[str, int], second: Mapping[str, int]) -> dict[str, int]:
    return dict(sorted((Counter(first) + Counter(second)).items()))
