"""What never changes in a campaign."""

from datetime import datetime

from msgspec.structs import replace

from processor.campaign.rules.house import Rules
from processor.campaign.rules.objectives import Objective
from processor.campaign.world.scenario import Climate
from processor.campaign.world.traffic import Lane
from processor.core.equipment import AircraftType
from processor.core.geometry import Point
from processor.core.record import Record
from processor.core.units import SECONDS_PER_HOUR
from processor.sea import Map, Measure, sea_of


class Side(Record, frozen=True, kw_only=True):
    name: str
    nation: str
    players: tuple[str, ...]
    limited: tuple[str, ...] = ()
    """The players whom the scenario gives only certain units."""
    uncommanded: tuple[str, ...] = ()
    """The units that are in no player's `commands`."""
    night_range: str
    """Yards, or dice such as 3D6."""
    instructions: str
    objectives: tuple[Objective, ...]


class Corrections(Record, frozen=True):
    """Faults in playing by the minute that have been mended.

    A turn that begins from a state without one is played with the fault, so that it replays as it
    was stored. The state that it leaves has them all.
    """

    same_spot: bool = False
    """A battle at no range is not taken for one that has been fought out."""
    quick_when_held: bool = False
    """A quick battle in a held turn finds the ships as they are, and not as the hold shows them."""
    losses_by_wave: bool = False
    """Each wave of a strike loses its aircraft at its own minute, and not at the last wave's."""
    only_held_strikes: bool = False
    """A report from a hold tells of no strike after the hold's minute but those that wait in it."""
    own_minutes: bool = False
    """A staff hears of a hold's battles at its own minutes, and sees no game that may not be."""
    overtaken_results: bool = False
    """Results that wait for their minute do not undo a battle that has come before it."""


_ALL_CORRECTIONS = Corrections(**dict.fromkeys(Corrections.__struct_fields__, True))


class Setting(Record, frozen=True, kw_only=True):
    name: str
    description: str
    start: datetime
    turn_hours: float
    last_turn: int | None
    seed_hash: str
    map: Map
    rules: Rules
    edition: int = 1
    """For `upgrade` alone. The engine reads the options in `rules`."""
    chosen_options: tuple[str, ...] = ()
    """The options that the scenario set itself, which an upgrade keeps."""
    corrections: Corrections = Corrections()
    climate: Climate | None
    places: dict[str, Point]
    """Named places, and the place of every base."""
    first_holders: dict[str, str]
    """The side that each base began with."""
    aircraft: dict[str, AircraftType]
    sides: tuple[Side, ...]
    traffic: tuple[Lane, ...] | None = None
    """Every side knows whether there is any, but not where."""

    @property
    def measure(self) -> Measure:
        return sea_of(self.map).measure

    @property
    def turn_s(self) -> int:
        return round(self.turn_hours * SECONDS_PER_HOUR)

    @property
    def players(self) -> dict[str, tuple[str, ...]]:
        return dict(sorted((side.name, side.players) for side in self.sides))

    def corrected(self) -> "Setting":
        return replace(self, corrections=_ALL_CORRECTIONS) if self.rules.by_the_minute else self

    def side(self, name: str) -> Side:
        return next(side for side in self.sides if side.name == name)
