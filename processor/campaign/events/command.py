"""Who commands what, signals, reinforcements and objectives."""

from processor.core.equipment import by_rank
from processor.core.events import IMPORTANT, Event


class NewCommander(Event, frozen=True):
    wording = "{unit} is now under {player}."
    unit: str
    player: str


class HandedOver(Event, frozen=True):
    rank = IMPORTANT
    wording = "{player} has handed {unit} over to you."
    unit: str
    player: str


class NotHandedOver(Event, frozen=True):
    wording = "{unit} was not handed over: it has merged with another, or been lost."
    unit: str


class SignalHeard(Event, frozen=True):
    wording = "{player} has signalled from {unit}."
    player: str
    unit: str


class SignalNotSent(Event, frozen=True):
    wording = "A signal was not sent: its force is gone."


class ForceArrived(Event, frozen=True):
    rank = IMPORTANT
    wording = "{force} has arrived, with {types}."
    force: str
    ships: dict[str, int]

    @property
    def types(self) -> str:
        return by_rank(self.ships)


class ObjectiveMet(Event, frozen=True):
    rank = IMPORTANT
    wording = "{force} has met an objective: {objective}"
    force: str
    objective: str
