"""Aircraft that leave, land elsewhere or are lost."""

from datetime import datetime
from typing import Literal

from processor.campaign.events.orders import Trigger
from processor.core.events import GRAVE, IMPORTANT, Event
from processor.core.words import counted

LapseCause = Literal["storm", "no aircraft", "no target", "withdrawn"]

_CAUSES: dict[LapseCause, str] = {
    "storm": "a storm stopped all flying",
    "no aircraft": "none of its aircraft could fly",
    "no target": "that was by then out of reach, or gone",
    "withdrawn": "your later orders dropped or changed it",
}


class FlightLeft(Event, frozen=True):
    wording = "{aircraft} left {origin} at {time}, to {errand}.{shortfall}"
    task: str
    origin: str
    target: str
    aircraft: dict[str, int]
    short: dict[str, int]

    @property
    def errand(self) -> str:
        return f"strike {self.target}" if self.task == "strike" else f"fly to {self.target}"

    @property
    def shortfall(self) -> str:
        return f" Another {counted(self.short)} were ordered, and could not go." * bool(self.short)


class FlightLapsed(Event, frozen=True):
    rank = IMPORTANT
    wording = "The {task} from {origin} for {target} did not leave: {reason}."
    task: str
    origin: str
    target: str
    why: LapseCause

    @property
    def reason(self) -> str:
        return _CAUSES[self.why]


class CorrectedTooLate(Event, frozen=True):
    rank = IMPORTANT
    wording = "Your change to the {task} from {origin} came after it had left. No second was sent."
    task: str
    origin: str


class FlightLanded(Event, frozen=True):
    wording = "{aircraft} from {origin} landed at {unit} at {time}."
    origin: str
    unit: str
    aircraft: dict[str, int]


class FlightDiverted(Event, frozen=True):
    rank = IMPORTANT
    wording = (
        "{aircraft} from {origin} could not land as planned, "
        "and will come down at {unit} at {lands}."
    )
    origin: str
    unit: str
    aircraft: dict[str, int]
    lands: datetime


class FlightLost(Event, frozen=True):
    rank = GRAVE
    wording = "{aircraft} from {origin} had no deck or field in reach, and were lost."
    origin: str
    aircraft: dict[str, int]


class FlightCrashed(Event, frozen=True):
    rank = GRAVE
    wording = "{aircraft} from {origin} did not survive landing in the dark."
    origin: str
    aircraft: dict[str, int]


class StrikeLosses(Event, frozen=True):
    rank = GRAVE
    wording = "The strike from {origin} on {target} lost {aircraft}."
    origin: str
    target: str
    aircraft: dict[str, int]


class StrikeReadied(Event, frozen=True):
    rank = IMPORTANT
    wording = "{why} It makes ready {aircraft}, to leave at {leaves}."
    why: Trigger
    aircraft: dict[str, int]
    leaves: datetime
