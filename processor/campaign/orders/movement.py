"""Orders that move a force."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta

from processor.campaign.orders.cargo import Stay
from processor.campaign.orders.phrases import FORCE, LATER, LEG, STATION
from processor.core.kinds import Course, Knots, Miles, Name, Position, When, about
from processor.core.record import Record

Posture = Literal["engage", "shadow", "avoid"]
Merchants = Literal["pass", "stop", "take", "sink"]


class Leg(Stay, frozen=True):
    """One leg of a route: a position, and perhaps a speed and something to do there."""

    shorthand: ClassVar[str] = "to"
    phrases: ClassVar[tuple[str, ...]] = LEG

    to: Annotated[Position, about("Where the leg ends.")]
    speed: Annotated[Knots | None, about("Knots from this leg on.")] = None


class Station(Record, frozen=True):
    """A place to keep relative to another own force: its name, or a name, bearing and range."""

    shorthand: ClassVar[str] = "force"
    phrases: ClassVar[tuple[str, ...]] = STATION

    force: Annotated[Name, about("The force to follow.")]
    bearing: Annotated[Course, about("True bearing of the station from that force.")] = 0
    range: Annotated[Miles, about("Distance of the station from that force, in nm.")] = 0


Legs = Annotated[tuple[Leg, ...], Meta(min_length=1, max_length=100)]


class Movement(Record, frozen=True, kw_only=True, omit_defaults=True):
    """A speed, and at most one way to steer. A field left out keeps its value."""

    alternatives: ClassVar[tuple[str, ...]] = (
        *("course", "go_to", "route", "patrol"),
        *("follow", "intercept", "shadow", "bombard"),
    )

    course: Annotated[Course | None, about("Steer this true course: 045, or NE.")] = None
    speed: Annotated[Knots | None, about("Knots. The slowest ship sets the limit.")] = None
    go_to: Annotated[Position | None, about("Go here, round any land, and stop.")] = None
    route: Annotated[Legs | None, about("Go to each position in turn, and stop.")] = None
    patrol: Annotated[Legs | None, about("Go to each position in turn, over and over.")] = None
    follow: Annotated[Station | None, about("Join, or keep station on, an own force.")] = None
    intercept: Annotated[Name | None, about("Steer to meet a contact, such as C2.")] = None
    shadow: Annotated[Name | None, about("Follow a contact at the edge of sight.")] = None
    bombard: Annotated[Name | None, about("Close an enemy base to gun range, and fire.")] = None


class LaterMovement(Movement, frozen=True, kw_only=True, omit_defaults=True):
    """A movement that waits for its time."""

    phrases: ClassVar[tuple[str, ...]] = LATER

    time: Annotated[When, about("When it takes effect: the next 1430, or 1942-05-07 14:30.")]


class ForceOrder(Movement, frozen=True, kw_only=True, omit_defaults=True):
    """Orders for one task force."""

    phrases: ClassVar[tuple[str, ...]] = FORCE

    posture: Annotated[
        Posture | None, about("Whether it attacks what it sees, or keeps clear while unseen.")
    ] = None
    merchants: Annotated[Merchants | None, about("What it does to traffic that it meets.")] = None
    engage: Annotated[Name | None, about("A contact to fight again after a battle.")] = None
    later: Annotated[
        Annotated[tuple[LaterMovement, ...], Meta(max_length=50)] | Literal["cancel"] | None,
        about("Movements for later times, in place of any given before; or cancel."),
    ] = None
