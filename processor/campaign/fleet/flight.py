"""A flight: own aircraft on one errand, from the order until they can fly again."""

from datetime import datetime
from typing import Annotated, Literal

from msgspec import field

from processor.core.kinds import about
from processor.core.record import Record

Decks = dict[str, dict[str, int]]
"""Aircraft by type, under the name of the ship or airfield that they belong to."""


class Flight(Record, frozen=True, kw_only=True, omit_defaults=True):
    """A strike, a search's sortie or a ferry. Its times are estimates until they have passed."""

    id: Annotated[str, about("What tells it from the side's other flights.")]
    task: Annotated[Literal["strike", "search", "ferry"], about("What it is for.")]
    stage: Annotated[
        Literal["waiting", "outward", "homing", "landed"], about("How far it has got.")
    ] = "waiting"
    origin: Annotated[str, about("The force or base that sends it.")] = field(name="from")
    target: Annotated[str, about("The contact or base, the search's name, or where it goes.")]
    decks: Annotated[Decks, about("Its aircraft, by the ship or airfield that they belong to.")]
    start: Annotated[tuple[float, float], about("Where it leaves from, in inches.")]
    aim: Annotated[tuple[float, float], about("Where it is flying to, or last flew to.")]
    leaves: Annotated[datetime, about("When it takes off.")]
    arrives: Annotated[datetime, about("When it reaches its target, or its farthest point.")]
    lands: Annotated[datetime, about("When it lands.")]
    ready: Annotated[datetime, about("When its aircraft can fly again.")]
    lands_at: Annotated[str, about("The force or base, if not its own.")] = ""
    bearings: Annotated[tuple[float, float] | None, about("A search's sector.")] = None
    range: Annotated[float | None, about("How far out a search goes, in nm.")] = None

    @property
    def aircraft(self) -> dict[str, int]:
        total: dict[str, int] = {}
        for aircraft in self.decks.values():
            for kind, count in aircraft.items():
                total[kind] = total.get(kind, 0) + count
        return dict(sorted(total.items()))

    @property
    def airborne(self) -> bool:
        return self.stage in ("outward", "homing")
