"""Searches, scouts and strikes."""

from processor.core.events import IMPORTANT, Event
from processor.core.geometry import Arc


class SearchCut(Event, frozen=True):
    wording = (
        "Search {search} is cut from {ordered_nm} to {range_nm} nm, the {aircraft}'s search radius."
    )
    search: str
    ordered_nm: float
    range_nm: float
    aircraft: str


class SearchNarrowed(Event, frozen=True):
    wording = "Search {search} has narrowed from {was} to {arc}: {unit} is short of {aircraft}."
    search: str
    was: Arc
    arc: Arc
    unit: str
    aircraft: str


class SearchEnded(Event, frozen=True):
    rank = IMPORTANT
    wording = "Search {search} has ended: {unit} has no {aircraft} for it."
    search: str
    unit: str
    aircraft: str


class CapCut(Event, frozen=True):
    rank = IMPORTANT
    wording = "The CAP of {unit} is cut from {was} {aircraft} to {now}: it has no more."
    unit: str
    aircraft: str
    was: int
    now: int


class ShadowLost(Event, frozen=True):
    rank = IMPORTANT
    wording = "Search {search} has lost {contact}, and has ended."
    search: str
    contact: str


class ScoutNoticed(Event, frozen=True):
    rank = IMPORTANT
    wording = "{force} noticed an enemy scout aircraft, and has probably been reported."
    force: str


class StrikeTooLate(Event, frozen=True):
    rank = IMPORTANT
    wording = "Your strike on {target} came after this turn's launch, and lapsed."
    target: str


class StrikeFoundNothing(Event, frozen=True):
    """For the umpire alone."""

    wording = (
        "The strike of {aircraft} from {origin} ({side}) on {target} found nothing, "
        "{range_nm:.1f} nm out."
    )
    aircraft: dict[str, int]
    origin: str
    side: str
    target: str
    range_nm: float


class StrikeFellShort(StrikeFoundNothing, frozen=True):
    """For the umpire alone."""

    wording = (
        "The strike of {aircraft} from {origin} ({side}) on {target} could not reach {enemy} "
        "({enemy_side}), {range_nm:.1f} nm out."
    )
    enemy: str
    enemy_side: str
