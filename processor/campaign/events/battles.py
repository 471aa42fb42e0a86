"""Battles, and what they cost."""

from datetime import datetime

from processor.core.equipment import by_rank
from processor.core.events import GRAVE, IMPORTANT, Event
from processor.core.words import counted, listed


class EnemyMet(Event, frozen=True):
    rank = GRAVE
    wording = "{unit} has met {contact} ({types}) at {time}."
    unit: str
    contact: str
    ships: dict[str, int]

    @property
    def types(self) -> str:
        return by_rank(self.ships)


class AttackPossible(EnemyMet, frozen=True):
    wording = "{unit} can attack {contact} ({types}) at {time}."


class EngagedUnseen(Event, frozen=True):
    rank = GRAVE
    wording = "An unseen enemy has engaged {force} at {time}."
    force: str


class AlsoEngaged(Event, frozen=True):
    rank = GRAVE
    wording = "Also in the battle with {force}: {names}."
    force: str
    others: tuple[str, ...]

    @property
    def names(self) -> str:
        return listed(self.others)


class ResultsIn(Event, frozen=True):
    wording = 'The results of "{title}" are in.'
    title: str


class ShipSunk(Event, frozen=True):
    rank = GRAVE
    wording = "{ship} has been sunk."
    ship: str


class ShipSlowed(Event, frozen=True):
    rank = GRAVE
    wording = "{ship} can now make {speed_kn} knots."
    ship: str
    speed_kn: float


class ForceLost(Event, frozen=True):
    rank = GRAVE
    wording = "{force} has no ships left, and its orders have lapsed."
    force: str


class AircraftLeft(Event, frozen=True):
    rank = IMPORTANT
    wording = "{deck} now has {stock}."
    deck: str
    aircraft: dict[str, int]

    @property
    def stock(self) -> str:
        return counted(self.aircraft) if any(self.aircraft.values()) else "no aircraft"


class DeckClosed(Event, frozen=True):
    rank = GRAVE
    wording = "{deck} can fly nothing until turn {turn:d}."
    deck: str
    turn: int


class DeckOpened(Event, frozen=True):
    wording = "{deck} can fly aircraft."
    deck: str


class BaseTaken(Event, frozen=True):
    rank = GRAVE
    wording = "{base} has been taken by {side}."
    base: str
    side: str


class TorpedoAttack(EnemyMet, frozen=True):
    wording = "{unit} attacks {contact} ({types}) at {time}."


class SubmarineAttack(Event, frozen=True):
    rank = GRAVE
    wording = "{force} is attacked by a submarine at {time}."
    force: str


class Bombarding(Event, frozen=True):
    rank = GRAVE
    wording = "{force} opens fire on {base} at {time}."
    force: str
    base: str


class Bombarded(Event, frozen=True):
    rank = GRAVE
    wording = "{base} is bombarded from the sea at {time}."
    base: str


class BombardmentGivenUp(Event, frozen=True):
    rank = IMPORTANT
    wording = "{force} turned away by its order for later, before it had fired on {base}."
    force: str
    base: str


class NothingToBombard(Event, frozen=True):
    rank = IMPORTANT
    wording = "{force} held its fire and stopped, since the enemy does not hold {base}."
    force: str
    base: str


class ShipDamaged(Event, frozen=True):
    rank = GRAVE
    wording = "{ship}'s damage is now {damage}%."
    ship: str
    damage: float


class DamageNoted(Event, frozen=True):
    rank = GRAVE
    wording = "{ship}: {note}"
    ship: str
    note: str


class DeckClosedUntil(Event, frozen=True):
    rank = GRAVE
    wording = "{deck} can fly nothing until {reopens}."
    deck: str
    reopens: datetime
