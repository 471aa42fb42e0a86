"""Counting aircraft: those aboard, those that can fly, and those that searches take up."""

import math
from collections import Counter
from collections.abc import Collection, Iterable, Mapping

from msgspec.structs import replace

from processor.campaign.fleet.units import Airfield, Base, Force, Search, Ship
from processor.campaign.rules.house import Rules
from processor.core.geometry import Arc

LeftBehind = Mapping[str, Mapping[str, int]]
"""By deck, the aircraft of each type that did not go on this turn's strikes.

It counts those that stayed, not those that went, so that a strike's losses cost a search nothing.
"""


def decks(unit: Airfield) -> dict[str, Ship | Base]:
    if isinstance(unit, Force):
        return {ship.name: ship for ship in unit.ships if ship.aircraft}
    return {f"{unit.name} airfield": unit}


def landing_places(unit: Airfield) -> list[tuple[str, Ship | Base]]:
    """As `decks`, with those that are empty."""
    return [(s.name, s) for s in unit.ships] if isinstance(unit, Force) else [*decks(unit).items()]


def aboard(unit: Airfield) -> dict[str, int]:
    return summed([s.aircraft for s in unit.ships] if isinstance(unit, Force) else [unit.aircraft])


def flyable_by_deck(unit: Airfield, turn: int, left: LeftBehind) -> dict[str, dict[str, int]]:
    """What stands on each open deck, after this turn's strikes have gone."""
    return {
        name: {kind: min(n, left[name].get(kind, n)) for kind, n in deck.aircraft.items()}
        if name in left
        else dict(deck.aircraft)
        for name, deck in ({} if is_starved(unit) else decks(unit)).items()
        if deck.closed_until <= turn
    }


def is_starved(unit: Airfield) -> bool:
    return isinstance(unit, Base) and unit.depot.starved


def flyable(unit: Airfield, turn: int, left: LeftBehind) -> dict[str, int]:
    return summed(flyable_by_deck(unit, turn, left).values())


def needed(search: Search, rules: Rules) -> int:
    return 1 if search.shadow else needed_for(search.arc, search.range_nm, rules)


def needed_for(arc: Arc, range_nm: float, rules: Rules) -> int:
    return math.ceil(round(arc.width_deg / rules.aircraft_width_deg(range_nm), 6))


def ready(
    unit: Airfield, turn: int, rules: Rules, left: LeftBehind, freed: Collection[str] = ()
) -> Counter[str]:
    """Aircraft that are on no strike or CAP, and on no search but those named as `freed`."""
    kept = [{s.aircraft: needed(s, rules)} for s in unit.searches if s.name not in freed]
    return Counter(without(flyable(unit, turn, left), summed([unit.cap, *kept])))


def fitted(unit: Airfield, stock: Mapping[str, int], rules: Rules) -> list[Search | None]:
    """Each search as far as the stock can fly it: whole, narrowed about its middle, or None.

    Where two searches want one type, the older is served first.
    """
    free = dict(stock)
    flown: list[Search | None] = []
    for search in unit.searches:
        wanted, there = needed(search, rules), free.get(search.aircraft, 0)
        given = min(wanted, there)
        free[search.aircraft] = there - given
        if given in (0, wanted):
            flown.append(search if given else None)
        else:
            width_deg = given * rules.aircraft_width_deg(search.range_nm)
            flown.append(replace(search, arc=search.arc.narrowed(width_deg)))
    return flown


def shortage_fix(unit: Airfield, kind: str, turn: int, advice: str) -> str:
    """How to find more aircraft of a type, as the end of a refusal."""
    if is_starved(unit):
        return f"{unit.name} has no stores, and can fly nothing until some are landed."
    for name, deck in decks(unit).items():
        if deck.closed_until > turn and not deck.reopens and deck.aircraft.get(kind):
            return f"{advice}: {name} can fly nothing until turn {deck.closed_until}."
    if unit.cap.get(kind):
        return f"{advice}, or keep fewer than {unit.cap[kind]} on CAP."
    if searches := [search.name for search in unit.searches if search.aircraft == kind]:
        return f"{advice}, or cancel search {' or '.join(searches)} in these orders."
    return f"{advice}."


def total(by_deck: Iterable[Mapping[str, int]]) -> Counter[str]:
    return Counter(summed(by_deck))


def summed(by_deck: Iterable[Mapping[str, int]]) -> dict[str, int]:
    """As `total`, and quicker."""
    sums: dict[str, int] = {}
    for aircraft in by_deck:
        for kind, count in aircraft.items():
            sums[kind] = sums.get(kind, 0) + count
    return sums


def without(stock: Mapping[str, int], gone: Mapping[str, int]) -> dict[str, int]:
    """The types of which some are left. It is `Counter`'s subtraction, in a fifth of the time."""
    return {kind: left for kind, count in stock.items() if (left := count - gone.get(kind, 0)) > 0}


def within(wanted: Mapping[str, int], stock: Mapping[str, int]) -> dict[str, int]:
    """As many of those wanted as there are: `Counter`'s intersection."""
    return {k: n for k, count in wanted.items() if (n := min(count, stock.get(k, 0))) > 0}
