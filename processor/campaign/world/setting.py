"""What never changes in a campaign."""

from datetime import datetime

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
    """Faults in an edition's code that were mended before this campaign took it up.

    A campaign that was stored without one keeps the fault, so that its turns replay the same.
    """

    same_spot: bool = False
    """A battle at no range is not taken for one that has been fought out."""


def corrections_for(rules: Rules) -> Corrections:
    return Corrections(same_spot=rules.timing == "minutes")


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

    def side(self, name: str) -> Side:
        return next(side for side in self.sides if side.name == name)
