"""What a player may write for a turn on the mat."""

from typing import Annotated, ClassVar

from msgspec import Meta

from processor.core.kinds import Bearings, Course, Knots, Name, Spot, about
from processor.core.phrases import NUMBER, WAYS
from processor.core.record import Record
from processor.core.sheet import OrderSheet
from processor.mat.rules.house import Turns


class ShipOrder(Record, frozen=True):
    """A ship's course and speed. What is left out keeps its value."""

    phrases: ClassVar[tuple[str, ...]] = (*WAYS, rf"(?P<speed>{NUMBER}) of {NUMBER}")

    course: Annotated[Course | None, about("True degrees, a multiple of 30.")] = None
    speed: Annotated[Knots | None, about("Knots.")] = None
    at: Annotated[
        Spot | None,
        about("Where her forward funnel stands on a real table. She is put there, and not moved."),
    ] = None


class LaunchOrder(Record, frozen=True):
    """Torpedoes fired as the turn starts, or a fake launch."""

    ship: Annotated[Name, about("The ship that fires.")]
    mounts: Annotated[
        tuple[Name, ...], about("The mounts that fire, each with all its tubes.")
    ] = ()
    speed: Annotated[
        Knots | None, about("One of the torpedo's settings. Needed if it has more than one.")
    ] = None
    target: Annotated[Name | None, about("The ship aimed at. Needed if any is in sight.")] = None
    arc: Annotated[
        Bearings | None, about("30° of true bearing from the hex's centre, such as 0-30.")
    ] = None
    hex: Annotated[
        Name | None, about("The launch hex, such as 0907, for a ship on a line between hexes.")
    ] = None
    fake: Annotated[bool, about("True to place a chit and fire nothing.")] = False
    turns: Annotated[Turns | None, about("For a fake: how many reports show its chit.")] = None


class Orders(OrderSheet, frozen=True, kw_only=True):
    """One player's orders for one turn of a battle on a hex mat."""

    ships: Annotated[dict[Name, ShipOrder], about("New courses and speeds, by ship.")] = {}
    launches: Annotated[
        tuple[LaunchOrder, ...], Meta(max_length=500), about("Torpedo launches, real and fake.")
    ] = ()
