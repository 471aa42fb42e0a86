"""Cargo, and what a force does at the end of a leg."""

from typing import Annotated, ClassVar, Literal

from msgspec import UNSET, Meta, UnsetType

from processor.campaign.orders.phrases import CARGO
from processor.core.kinds import Hours, When, about, typed_as
from processor.core.record import Record
from processor.core.words import listed

Men = Annotated[int, Meta(ge=0, le=10_000_000), typed_as("men")]
Tons = Annotated[int, Meta(ge=0, le=10_000_000), typed_as("tons")]


class Cargo(Record, frozen=True):
    """Troops and stores."""

    phrases: ClassVar[tuple[str, ...]] = CARGO

    troops: Annotated[Men, about("Men.")] = 0
    stores: Annotated[Tons, about("Tons.")] = 0

    def __bool__(self) -> bool:
        return bool(self.troops or self.stores)

    def __add__(self, other: "Cargo") -> "Cargo":
        return Cargo(self.troops + other.troops, self.stores + other.stores)

    def __sub__(self, other: "Cargo") -> "Cargo":
        """What is left, and never less than nothing."""
        return Cargo(max(self.troops - other.troops, 0), max(self.stores - other.stores, 0))

    def __and__(self, other: "Cargo") -> "Cargo":
        """The lesser of each kind."""
        return Cargo(min(self.troops, other.troops), min(self.stores, other.stores))

    def __str__(self) -> str:
        parts = ((self.troops, "men"), (self.stores, "tons of stores"))
        return listed(f"{count:,} {what}" for count, what in parts if count)


NOTHING = Cargo()
PLENTY = Cargo(10**9, 10**9)

Amount = Literal["all", "troops", "stores"] | Cargo


def most_of(amount: Amount) -> Cargo:
    if isinstance(amount, Cargo):
        return amount
    return Cargo(PLENTY.troops * (amount != "stores"), PLENTY.stores * (amount != "troops"))


class Stay(Record, frozen=True, kw_only=True):
    """What a force does where a leg ends. It sails on when all of it is done."""

    unload: Annotated[
        Amount | UnsetType, about("Cargo to land: all, troops, stores, or as {stores: 200}.")
    ] = UNSET
    load: Annotated[Amount | UnsetType, about("Cargo to take on after that, likewise.")] = UNSET
    wait: Annotated[Hours | UnsetType, about("Lie there at least so many hours.")] = UNSET
    until: Annotated[
        When | UnsetType, about("Lie there at least until the next 1400, or a date and time.")
    ] = UNSET

    def stay(self) -> "Stay | None":
        """Just these fields, if any is given."""
        stay = Stay(unload=self.unload, load=self.load, wait=self.wait, until=self.until)
        return None if stay == Stay() else stay
