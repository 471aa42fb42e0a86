"""What the umpire has moved, added or planted."""

from datetime import datetime

from processor.campaign.events.movement import Doing
from processor.core.events import IMPORTANT, Event
from processor.core.geometry import Point


class ForceMoved(Event, frozen=True):
    wording = "{force} is now at {at}, and will {doing}."
    force: str
    at: Point
    doing: Doing


class OrderEnded(Event, frozen=True):
    rank = IMPORTANT
    wording = "{force} will no longer {doing}. Give that order again if you still want it."
    force: str
    doing: Doing


class SubmarineMoved(Event, frozen=True):
    wording = "{boat} now patrols within {radius_nm} nm of {at}, and can make {speed_kn} knots."
    boat: str
    radius_nm: float
    at: Point
    speed_kn: float


class FuelSet(Event, frozen=True):
    wording = "{ship} has {percent}% of its fuel."
    ship: str
    percent: float


class ShipsJoined(Event, frozen=True):
    rank = IMPORTANT
    wording = "{force} has been joined by {ships}."
    force: str
    ships: tuple[str, ...]


class ForceAdded(ShipsJoined, frozen=True):
    wording = "{force} has arrived, with {ships}."


class SubmarineAdded(Event, frozen=True):
    rank = IMPORTANT
    wording = "{boat} has arrived."
    boat: str


class SightingPlanted(Event, frozen=True):
    """For the umpire alone, as are those below."""

    wording = "Planted for {side}: {observer} will report {ships} at {at}, at {due}."
    side: str
    observer: str
    ships: dict[str, int]
    at: Point
    due: datetime


class PlantDropped(Event, frozen=True):
    wording = "A planted sighting was dropped: {observer} is gone."
    observer: str


class SightingDelayed(Event, frozen=True):
    wording = "What {side} sees of {force} in the next turn will reach it {turns} late."
    side: str
    force: str
    turns: int


class ResultsOvertaken(Event, frozen=True):
    rank = IMPORTANT
    wording = "The results that wait for {due} are changed, to allow for what has come before them."
    due: datetime


class ResultDropped(Event, frozen=True):
    rank = IMPORTANT
    wording = "Part of the results for this minute no longer fits, and is left out: {cause}"
    cause: str
