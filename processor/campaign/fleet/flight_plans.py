"""Working out where a flight goes and how long it takes, from what its commander knows."""

import math
from collections.abc import Container, Iterable, Mapping
from datetime import datetime, timedelta
from itertools import count
from typing import Literal

from msgspec import UNSET
from msgspec.structs import replace

from processor.campaign.fleet import hangar
from processor.campaign.fleet.flight import Decks, Flight
from processor.campaign.fleet.outlook import Outlook
from processor.campaign.fleet.units import Airfield, Base, Ship
from processor.core.equipment import AircraftType, role_of, ship_type
from processor.core.geometry import Point

_RADII_IN_THE_TANKS = 2.5
"""Out and back, and a quarter more for finding a deck."""

_MINUTE = timedelta(minutes=1)
_LONGEST_FROM_A_DECK_NM = 450
_USUAL_CAPACITY = {"CV": 90, "CVL": 36, "CVE": 28}


def speed_kn(aircraft: Iterable[str], outlook: Outlook) -> float:
    return max(min(outlook.aircraft[kind].speed for kind in aircraft), 1)


def strike_radius_nm(aircraft: Iterable[str], outlook: Outlook) -> float:
    return min(outlook.aircraft[kind].strike for kind in aircraft)


def utmost_radius_nm(aircraft: Iterable[str], outlook: Outlook) -> float:
    """How far out it will attack a target that it has found, with no fuel to spare."""
    return strike_radius_nm(aircraft, outlook) * _RADII_IN_THE_TANKS / 2


def ferry_range_nm(kind: AircraftType) -> float:
    """A ferry does not come back, so it goes twice its radius."""
    return 2 * max(kind.search, kind.strike)


def dry(flight: Flight, outlook: Outlook) -> datetime:
    """When its fuel runs out."""
    range_nm = min(ferry_range_nm(outlook.aircraft[kind]) for kind in flight.aircraft)
    return flight.leaves + flying(range_nm / 2 * _RADII_IN_THE_TANKS, flight.aircraft, outlook)


def flying(range_nm: float, aircraft: Iterable[str], outlook: Outlook) -> timedelta:
    """The time for a distance at the slowest type's speed, in whole minutes and at least one."""
    minutes = round(60 * range_nm / speed_kn(aircraft, outlook), 6)
    return _MINUTE * (math.ceil(minutes) or 1)


def made_ready(outlook: Outlook) -> datetime:
    """The soonest that aircraft ordered now can leave."""
    return outlook.now + timedelta(minutes=outlook.rules.make_ready)


def landing_at(flight: Flight, lands: datetime, outlook: Outlook) -> Flight:
    return replace(flight, lands=lands, ready=lands + timedelta(minutes=outlook.rules.turnaround))


def put_off(flight: Flight, delay: timedelta) -> Flight:
    times = ("leaves", "arrives", "lands", "ready")
    return replace(flight, **{name: getattr(flight, name) + delay for name in times})


def aim_at(
    target: str, start: Point, leaves: datetime, aircraft: Iterable[str], outlook: Outlook
) -> Point:
    """An enemy base, or where dead reckoning puts a contact when the aircraft get there."""
    if target not in outlook.contacts:
        return outlook.places[target]
    contact, measure, arrives = outlook.contacts[target], outlook.measure, leaves + _MINUTE
    aim = outlook.estimate(contact, arrives)
    for _ in range(2):  # Aircraft are so much faster than ships that this is within a mile.
        before, arrives = arrives, leaves + flying(measure.nm(start, aim), aircraft, outlook)
        if arrives != before:
            aim = outlook.estimate(contact, arrives)
    return outlook.sea.clamp(aim.whole())


def planned(
    task: Literal["strike", "search", "ferry"],
    origin: Airfield,
    target: str,
    decks: Decks,
    way: tuple[Point, Point],
    leaves: datetime,
    used_ids: Container[str],
    outlook: Outlook,
) -> Flight:
    """A flight from the first point to the second, and unless it is a ferry back again."""
    start, aim = way
    out = flying(outlook.measure.nm(start, aim), hangar.summed(decks.values()), outlook)
    ids = (f"{origin.name} {leaves:%m-%d %H%M} {number}" for number in count(1))
    flight = Flight(
        id=next(each for each in ids if each not in used_ids),
        task=task,
        origin=origin.name,
        target=target,
        decks=decks,
        start=start.inches(),
        aim=aim.inches(),
        leaves=leaves,
        arrives=leaves + out,
        lands=leaves,
        ready=leaves,
        lands_at=target if task == "ferry" else "",
    )
    return landing_at(flight, leaves + out * (1 if task == "ferry" else 2), outlook)


def places_for(
    decks: Iterable[tuple[str, Ship | Base]],
    aircraft: Mapping[str, int],
    outlook: Outlook,
) -> Decks:
    """As many of these aircraft as the decks have room for.

    A carrier takes fighters, dive bombers and torpedo bombers. Any other ship takes only
    types that she carries.
    """
    homeless, places = dict(aircraft), {}
    for name, deck in decks:
        room, share = _room(deck), {}
        for kind, wanted in homeless.items():
            fits = isinstance(deck, Base) or kind in deck.aircraft
            fits = fits or (_is_carrier(deck) and not _needs_a_runway(kind, outlook))
            if fits and (landed := int(min(wanted, room))):
                share[kind], homeless[kind], room = landed, wanted - landed, room - landed
        if share:
            places[name] = share
    return places


def _room(deck: Ship | Base) -> float:
    group = sum(deck.aircraft.values())
    if deck.capacity is not UNSET:
        return max(deck.capacity - group, 0)
    if isinstance(deck, Base):
        return math.inf
    return max(_USUAL_CAPACITY.get(deck.type.upper(), len(deck.aircraft) * 4) - group, 0)


def _is_carrier(deck: Ship | Base) -> bool:
    return isinstance(deck, Ship) and ship_type(deck.type).role == "carrier"


def _needs_a_runway(kind: str, outlook: Outlook) -> bool:
    """So does any type with a land-based bomber's reach."""
    flown = outlook.aircraft[kind]
    return role_of(kind, flown) in ("level", "scout") or flown.strike > _LONGEST_FROM_A_DECK_NM
