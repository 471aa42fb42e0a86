"""Which aircraft can fly when. A deck's `aircraft` are its whole group, aboard or away."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import datetime

from msgspec.structs import replace

from processor.campaign.fleet import hangar
from processor.campaign.fleet.flight import Decks, Flight
from processor.campaign.fleet.outlook import Outlook
from processor.campaign.fleet.units import Airfield, Base, Ship


def is_open(deck: Ship | Base, when: datetime, turn: int) -> bool:
    return deck.reopens <= when if deck.reopens else deck.closed_until <= turn


def away(deck: str, flights: Iterable[Flight]) -> dict[str, int]:
    """A deck's aircraft that are in the air."""
    return hangar.summed([f.decks[deck] for f in flights if deck in f.decks and f.airborne])


def home_of(flight: Flight, units: Iterable[Airfield]) -> Airfield | None:
    """The unit that now has a deck of the flight's, whatever has been split or merged."""
    return next((unit for unit in units if flight.decks.keys() & hangar.decks(unit)), None)


def idle(unit: Airfield, flights: Sequence[Flight], when: datetime, turn: int) -> Decks:
    """On each open deck, the aircraft that no flight holds at that time."""
    decks = {
        name: hangar.without(deck.aircraft, {})
        for name, deck in ({} if hangar.is_starved(unit) else hangar.decks(unit)).items()
        if is_open(deck, when, turn)
    }
    for flight in flights:
        for name, aircraft in flight.decks.items():
            if name in decks and flight.ready > when:
                decks[name] = hangar.without(decks[name], aircraft)
    return decks


def free(
    unit: Airfield, flights: Sequence[Flight], when: datetime, outlook: Outlook
) -> dict[str, int]:
    """Idle aircraft, less those that the CAP and the standing searches need."""
    kept = hangar.summed({s.aircraft: hangar.needed(s, outlook.rules)} for s in unit.searches)
    decks = hangar.decks(unit)
    for flight in flights if kept else ():
        for name, aircraft in flight.decks.items():
            if name in decks and flight.task == "search" and flight.ready > when:
                kept = hangar.without(kept, aircraft)
    stock = hangar.summed(idle(unit, flights, when, outlook.turn).values())
    return hangar.without(hangar.without(stock, kept), unit.cap)


def changes(unit: Airfield, flights: Sequence[Flight], start: datetime) -> Iterator[datetime]:
    """This time, and each later one at which more of the unit's aircraft may become free."""
    yield start
    decks = hangar.decks(unit)
    times = {flight.ready for flight in flights if decks.keys() & flight.decks}
    times.update(deck.reopens for deck in decks.values() if deck.reopens)
    yield from sorted(time for time in times if time > start)


def first_free(
    unit: Airfield,
    wanted: Mapping[str, int],
    flights: Sequence[Flight],
    start: datetime,
    outlook: Outlook,
) -> datetime | None:
    """The first time from `start` on at which all these aircraft are free, if there is one."""
    times = changes(unit, flights, start)
    enough = (t for t in times if not hangar.without(wanted, free(unit, flights, t, outlook)))
    return next(enough, None)


def taken(stock: Decks, wanted: Mapping[str, int]) -> Decks:
    """As many of the aircraft wanted as there are, from the decks in their order."""
    short, decks = wanted, {}
    for name, aircraft in stock.items():
        if share := hangar.within(aircraft, short):
            decks[name] = dict(sorted(share.items()))
            short = hangar.without(short, share)
    return decks


def evenly(stock: Decks, wanted: Mapping[str, int]) -> Decks:
    """Aircraft that the stock has, from each of its decks in proportion."""
    short, left, decks = Counter(wanted), hangar.total(stock.values()), {}
    for name, aircraft in stock.items():
        share = +Counter({k: round(short[k] * n / left[k]) for k, n in aircraft.items() if n})
        short, left = short - share, left - Counter(aircraft)
        if share:
            decks[name] = dict(share)
    return decks


def less(flight: Flight, gone: Decks) -> Flight:
    left = {name: hangar.without(had, gone.get(name, {})) for name, had in flight.decks.items()}
    return replace(flight, decks={name: rest for name, rest in left.items() if rest})


def within_stock(flights: Sequence[Flight], units: Iterable[Airfield]) -> list[Flight]:
    """The flights, cut to the aircraft that are left. Those in the air outlive their deck."""
    stock = {name: deck.aircraft for u in units for name, deck in hangar.decks(u).items()}
    cut = {flight.id: flight for flight in flights}
    for flight in sorted(flights, key=lambda flight: not flight.airborne):
        if flight.stage == "waiting":
            continue
        missing = {}
        for name, aircraft in flight.decks.items():
            if name in stock:
                missing[name] = hangar.without(aircraft, stock[name])
                stock[name] = hangar.without(stock[name], aircraft)
            elif not flight.airborne:
                missing[name] = aircraft
        if any(missing.values()):
            cut[flight.id] = less(flight, missing)
    return [flight for flight in cut.values() if flight.decks]
