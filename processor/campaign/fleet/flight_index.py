"""Finding one unit's flights, without looking at all of a fleet's."""

from collections.abc import Iterable
from datetime import datetime

from processor.campaign.fleet import hangar
from processor.campaign.fleet.flight import Flight
from processor.campaign.fleet.units import Airfield


class FlightIndex:
    def __init__(self, flights: Iterable[Flight]) -> None:
        self._by_deck: dict[str, list[Flight]] = {}
        self.searches_ready: dict[str, datetime] = {}
        """By search, when the aircraft of its sorties can all fly again."""
        self.first_ready = datetime.max
        """The first time at which a flight that has landed can fly again."""
        self.ids: set[str] = set()
        for flight in flights:
            self.add(flight)

    def add(self, flight: Flight) -> None:
        ready = flight.ready
        self.ids.add(flight.id)
        for deck in flight.decks:
            self._by_deck.setdefault(deck, []).append(flight)
        if flight.task == "search" and ready >= self.searches_ready.get(flight.target, ready):
            self.searches_ready[flight.target] = ready
        if flight.stage == "landed" and ready < self.first_ready:
            self.first_ready = ready

    def of(self, unit: Airfield) -> list[Flight]:
        """Those that have aircraft of the unit's."""
        found = {id(f): f for deck in hangar.decks(unit) for f in self._by_deck.get(deck, ())}
        return list(found.values())
