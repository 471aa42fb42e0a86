"""Orders that were cut, lapsed or overruled, and doctrine that was acted on."""

from typing import Literal

from processor.campaign.events.movement import Doing
from processor.campaign.fleet import words
from processor.campaign.orders.doctrine import Rule
from processor.core.equipment import by_rank
from processor.core.events import IMPORTANT, Event, Phrase

_SUBJECTS = {
    "searches": "search {}",
    "doctrine": "the doctrine of {}",
    "cap": "the CAP of {}",
    "hand_over": "the command of {}",
    "strikes": "strikes from {}",
    "deploy": "deploying {}",
}


class OrderLapsed(Event, frozen=True):
    rank = IMPORTANT
    wording = "Your order ({subject}) lapsed. {cause}"
    path: tuple[str | int, ...]
    cause: str

    @property
    def subject(self) -> str:
        return ": ".join(str(part + 1 if isinstance(part, int) else part) for part in self.path)


class OrdersClashed(Event, frozen=True):
    rank = IMPORTANT
    wording = (
        "{earlier} and {later} both gave orders for {subject}. {later}'s came later, and stand."
    )
    section: str
    name: str
    earlier: str
    later: str

    @property
    def subject(self) -> str:
        return _SUBJECTS.get(self.section, "{}").format(self.name)


class OrderDropped(Event, frozen=True):
    wording = "{force} is merged into {host}, so its {what} is dropped."
    force: str
    host: str
    section: Literal["forces", "doctrine", "cap"]

    @property
    def what(self) -> str:
        return {"forces": "own order", "doctrine": "doctrine", "cap": "CAP"}[self.section]


class SpeedCut(Event, frozen=True):
    wording = (
        "{force}'s speed is cut from {ordered_kn} to {speed_kn} knots, the best that {ship} can "
        "make."
    )
    force: str
    ordered_kn: float
    speed_kn: float
    ship: str


class DeployedSpeedCut(Event, frozen=True):
    wording = "{force}'s speed is cut to {speed_kn} knots."
    force: str
    speed_kn: float


class StartingSpeedCut(DeployedSpeedCut, frozen=True):
    wording = "{force}'s speed is cut to {speed_kn} knots, its slowest ship's."


class Trigger(Phrase, frozen=True):
    """Why a rule of doctrine fired."""

    wording = (
        "Rule {number} of {unit}'s doctrine ({said}) fires: {contact} was reported as {types}, "
        "{range_nm} nm away."
    )
    unit: str
    number: int
    rule: Rule
    contact: str
    ships: dict[str, int]
    range_nm: int

    @property
    def said(self) -> str:
        return words.rule(self.rule)

    @property
    def types(self) -> str:
        return by_rank(self.ships)


class DoctrineStruck(Event, frozen=True):
    rank = IMPORTANT
    wording = "{why} It sends {aircraft}."
    why: Trigger
    aircraft: dict[str, int]


class DoctrineMoved(Event, frozen=True):
    rank = IMPORTANT
    wording = "{why} It will {doing}."
    why: Trigger
    doing: Doing


class DoctrineFailed(Event, frozen=True):
    rank = IMPORTANT
    wording = "{why} It cannot obey: {cause}"
    why: Trigger
    cause: str


class OrdersCameLate(Event, frozen=True):
    rank = IMPORTANT
    wording = (
        "Your latest orders came after the turn had begun. Any that you had sent before were "
        "followed until its end, and whatever was new took effect at {time}."
    )
