"""Standing doctrine: what a unit does by itself when a contact is reported."""

from typing import Annotated, ClassVar, Literal

from processor.campaign.orders.phrases import RULE
from processor.core.kinds import Count, Knots, Miles, Name, Position, about
from processor.core.record import Record

Trigger = Literal[
    "any contact",
    "carrier",
    "battleship",
    "transport",
    "stronger force",
    "weaker force",
    "merchant",
]


class Rule(Record, frozen=True, omit_defaults=True):
    """Reads aloud: on a carrier within 175 nm, do a strike."""

    phrases: ClassVar[tuple[str, ...]] = RULE

    on: Annotated[Trigger, about("The kind of fresh contact that sets the rule off.")]
    do: Annotated[Literal["strike", "withdraw", "shadow", "intercept"], about("What to do.")]
    within: Annotated[Miles | None, about("Only if reported this near, in nm.")] = None
    to: Annotated[Position | None, about("Where to withdraw to.")] = None
    speed: Annotated[Knots | None, about("Knots, for a movement. Default: top speed.")] = None
    aircraft: Annotated[
        dict[Name, Count], about("The most to send on a strike. Default: all that can reach.")
    ] = {}
