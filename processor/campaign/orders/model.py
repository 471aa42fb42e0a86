"""A player's orders for one turn of a campaign."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta, field

from processor.campaign.orders.doctrine import Rule
from processor.campaign.orders.movement import ForceOrder, Posture
from processor.campaign.orders.phrases import SEARCH, SUBMARINE
from processor.campaign.orders.wake import Wake
from processor.core.kinds import (
    Bearings,
    ClockSpan,
    Count,
    Course,
    Knots,
    Miles,
    Name,
    Position,
    Text,
    When,
    about,
)
from processor.core.phrases import WAYS
from processor.core.record import Record
from processor.core.sheet import OrderSheet


class SearchOrder(Record, frozen=True, omit_defaults=True):
    """A standing air search. In a change to one that stands, a field left out keeps its value."""

    alternatives: ClassVar[tuple[str, ...]] = ("range bearings", "shadow")
    phrases: ClassVar[tuple[str, ...]] = SEARCH

    origin: Annotated[Name | None, about("The own force or base that flies it.")] = field(
        name="from", default=None
    )
    aircraft: Annotated[Name | None, about("The type of aircraft.")] = None
    range: Annotated[Miles | None, about("How far out it goes, in nm.")] = None
    bearings: Annotated[Bearings | None, about("Clockwise, as 330-060. All round: 000-360.")] = None
    hours: Annotated[
        Annotated[tuple[ClockSpan, ...], Meta(max_length=12)] | None,
        about("Fly only at these hours, as [0600-1000]. Default, or []: all day."),
    ] = None
    shadow: Annotated[
        Name | None, about("In place of range and bearings: a contact for one aircraft to follow.")
    ] = None


class SubmarineOrder(Record, frozen=True, omit_defaults=True):
    """A submarine's patrol zone. A field left out keeps its value."""

    phrases: ClassVar[tuple[str, ...]] = SUBMARINE

    at: Annotated[Position | None, about("The centre of the zone.")] = None
    radius: Annotated[Miles | None, about("The zone's radius: 10 to 100 nm.")] = None
    posture: Annotated[Posture | None, about("Whether it attacks, or only reports.")] = None
    engage: Annotated[Name | None, about("A contact to attack again after a battle.")] = None
    merchants: Annotated[
        Literal["pass", "sink"] | None, about("What it does to enemy traffic that it meets.")
    ] = None


class StrikeOrder(Record, frozen=True, omit_defaults=True):
    """An air strike."""

    origin: Annotated[Name, about("The own force or base that launches it.")] = field(name="from")
    target: Annotated[Name, about("A contact from the latest turn, or an enemy base.")]
    aircraft: Annotated[dict[Name, Count], about("How many of each type, as {SBD: 20}.")]
    time: Annotated[When | None, about("When it leaves. Default: as soon as it can.")] = None


class FerryOrder(Record, frozen=True, omit_defaults=True):
    """Aircraft that fly to another own deck or field, and stay there."""

    origin: Annotated[Name, about("The own force or base that they leave.")] = field(name="from")
    to: Annotated[Name, about("The force or base that they join.")]
    aircraft: Annotated[dict[Name, Count], about("How many of each type, as {A6M: 9}.")]
    time: Annotated[When | None, about("When they leave. Default: as soon as they can.")] = None


class Reorganisation(Record, frozen=True, omit_defaults=True):
    """One of: split, new, ships; or merge, into; or transfer, from, to."""

    split: Annotated[Name | None, about("The force to take ships from.")] = None
    new: Annotated[Name | None, about("The name of the force that they form.")] = None
    ships: Annotated[tuple[Name, ...], about("The ships that leave.")] = ()
    merge: Annotated[Name | None, about("The force that joins another and ceases to be.")] = None
    into: Annotated[Name | None, about("The force that it joins, within 10 nm.")] = None
    transfer: Annotated[tuple[Name, ...], about("The ships that change force.")] = ()
    origin: Annotated[Name | None, about("The force that they leave.")] = field(
        name="from", default=None
    )
    to: Annotated[Name | None, about("The force that they join, within 10 nm.")] = None


class DeployedForce(Record, frozen=True):
    """A task force made from the side's pool."""

    phrases: ClassVar[tuple[str, ...]] = WAYS

    at: Annotated[Position, about("Where it starts, inside the side's area.")]
    ships: Annotated[tuple[Name, ...], Meta(min_length=1), about("Ships from the pool, by name.")]
    course: Annotated[Course, about("True course.")] = 0
    speed: Annotated[Knots, about("Knots.")] = 0


class DeployedSubmarine(Record, frozen=True):
    """A submarine from the side's pool."""

    at: Annotated[Position, about("The centre of its patrol zone, inside the side's area.")]
    radius: Annotated[Miles, about("The zone's radius: 10 to 100 nm.")]


class Deployment(Record, frozen=True):
    """Where the side's pool starts. Only in the first orders."""

    forces: Annotated[dict[Name, DeployedForce], about("New task forces, by name.")] = {}
    submarines: Annotated[dict[Name, DeployedSubmarine], about("Submarines, by name.")] = {}


class Signal(Record, frozen=True):
    """A radio signal: the sender's position and your contacts. The enemy may take a bearing."""

    origin: Annotated[Name, about("The own force, base or submarine that transmits.")] = field(
        name="from"
    )
    to: Annotated[Name | None, about("The teammate. Default: all of them.")] = None
    text: Annotated[Text, about("Words to go with it.")] = ""


class Orders(OrderSheet, frozen=True, kw_only=True):
    """A player's orders for one turn. Whatever is left out carries on."""

    deploy: Annotated[Deployment | None, about("The start of the side's pool.")] = None
    strikes: Annotated[tuple[StrikeOrder, ...], about("Air strikes to launch.")] = ()
    reorganise: Annotated[
        tuple[Reorganisation, ...], about("Splits, merges and transfers, done in this order.")
    ] = ()
    withdraw: Annotated[
        tuple[Name, ...], about("Ships in an own port that leave the map, to come back repaired.")
    ] = ()
    forces: Annotated[dict[Name, ForceOrder], about("Orders for task forces, by name.")] = {}
    searches: Annotated[
        dict[Name, SearchOrder | Literal["cancel"]], about("Air searches, by names of your own.")
    ] = {}
    cap: Annotated[
        dict[Name, dict[Name, Count] | Literal["cancel"]],
        about("Fighters to keep over each force or base, as {F4F: 8}; or cancel."),
    ] = {}
    ferry: Annotated[tuple[FerryOrder, ...], about("Aircraft that change deck or field.")] = ()
    stand_down: Annotated[
        tuple[Name, ...], about("Forces or bases whose flights that have not left are called off.")
    ] = ()
    submarines: Annotated[dict[Name, SubmarineOrder], about("Patrol zones, by submarine.")] = {}
    doctrine: Annotated[
        dict[Name, Annotated[tuple[Rule, ...], Meta(max_length=20)] | Literal["cancel"]],
        about("Standing rules by force or base, in place of those that it has; or cancel."),
    ] = {}
    signals: Annotated[tuple[Signal, ...], about("Radio signals to teammates.")] = ()
    hand_over: Annotated[
        dict[Name, Name], about("Units, each with the teammate who commands it from now on.")
    ] = {}
    wake: Annotated[
        Wake | Literal["cancel"] | None, about("Sleep until a date or certain news; or cancel.")
    ] = None
