"""The house rules: one public value that holds every number a scenario may change."""

from functools import lru_cache
from operator import attrgetter
from typing import Annotated, Literal

from msgspec import UNSET, Meta, UnsetType

from processor.campaign.rules.supply import Supply
from processor.core.kinds import (
    Chance,
    ClockTime,
    Hours,
    Knots,
    Miles,
    Minutes,
    Yards,
    about,
    typed_as,
)
from processor.core.record import Record

STORM_LAYERS = 4
SKIES = ("clear", "scattered cloud", "broken cloud", "overcast", "storm")
"""The sky under 0 to 4 layers of weather zones."""

Degrees = Annotated[float, Meta(ge=0.1, le=360), typed_as("degrees")]
DegreesOut = Annotated[float, Meta(ge=0, le=180), typed_as("degrees")]
Widths = tuple[Miles, Miles, Miles, Miles, Miles]
Fractions = tuple[Chance, Chance, Chance, Chance, Chance]

_USUAL_SUPPLY = Supply()


class Band(Record, frozen=True, cache_hash=True):
    """How much one aircraft covers on a search of a given range."""

    range: Annotated[Miles, about("The longest search in this band, in nm.")]
    width: Annotated[Degrees, about("The degrees that one aircraft covers.")]


class Accuracy(Record, frozen=True):
    """How wrong one kind of observer is."""

    position: Annotated[Miles, about("The median error of position, in nm.")]
    course: Annotated[DegreesOut, about("Standard error of course, in degrees.")]
    speed: Annotated[Chance, about("Standard error of speed, as a fraction of the speed.")]
    mistaken: Annotated[Chance, about("The chance that a first report has wrong types or counts.")]


class Fog(Record, frozen=True):
    """The numbers behind `errors: true`."""

    air: Annotated[Accuracy, about("Reports by aircraft.")] = Accuracy(25, 20, 0.25, 1 / 3)
    surface: Annotated[Accuracy, about("Reports by ships and bases.")] = Accuracy(5, 5, 0.1, 0.1)
    submarine: Annotated[Accuracy, about("Reports by submarines.")] = Accuracy(5, 10, 0.15, 0.2)
    bias: Annotated[Chance, about("The part of a standard error that stays with an observer.")] = (
        0.8
    )
    second_look: Annotated[
        Chance, about("Each further turn in contact multiplies the chance of a mistake by this.")
    ] = 0.5
    scout_noticed: Annotated[Chance, about("The chance of noticing an aircraft that sees you.")] = (
        0.5
    )
    strike_sweep: Annotated[Miles, about("How far from its aim point a strike can find ships.")] = (
        50
    )
    escort_sweep: Annotated[Miles, about("One escort's sweep width for a submarine, in nm.")] = 2
    bearing_error: Annotated[DegreesOut, about("Standard error of a lookout's bearing.")] = 2
    range_error: Annotated[Chance, about("That of his range, as a fraction of it.")] = 0.1
    radio_error: Annotated[DegreesOut, about("Standard error of a radio bearing, in degrees.")] = 3


class Rules(Record, frozen=True):
    """The options and numbers of a campaign. Every side knows them."""

    detection: Annotated[
        Literal["realistic", "certain"], about("Roll for searches, or use the bare geometry.")
    ] = "realistic"
    errors: Annotated[bool, about("With realistic detection, whether reports can be wrong.")] = True
    storms: Annotated[
        Literal["ignore", "restrict"], about("Whether a storm grounds aircraft and slows ships.")
    ] = "ignore"
    combat: Annotated[
        Literal["hold", "quick", "report"],
        about("Whether battles wait for results, settle themselves, or are only listed."),
    ] = "hold"
    quick_below: Annotated[
        Annotated[int, Meta(ge=0, le=10_000_000), typed_as("tons")],
        about("With hold, a battle settles itself if its smaller party is under so many tons."),
    ] = 0
    weather: Annotated[
        Literal["local", "public"], about("Whether every side sees every weather zone.")
    ] = "local"
    knowledge: Annotated[
        Literal["side", "own"],
        about("Whether a commander knows all his side does, or only his own units and signals."),
    ] = "side"
    timing: Annotated[
        Literal["turns", "minutes"],
        about("Whether things happen turn by turn, or each at its minute. Default: by edition."),
    ] = "turns"
    earth: Annotated[
        Literal["flat", "round"],
        about("Whether a real sea is measured on the globe or the sheet. Default: by edition."),
    ] = "flat"
    fuel: Annotated[bool, about("Whether ships burn fuel.")] = False
    fuel_by: Annotated[
        Literal["fills", "tons"], about("Whether an oiler gives so many tankfuls, or so many tons.")
    ] = "fills"
    rounds: Annotated[
        tuple[ClockTime, ...], about("The decision times that a round runs to. Default: each turn.")
    ] = ()
    longest_sleep: Annotated[
        float, Meta(ge=1, le=366), about("The most days for which a wake order stands.")
    ] = 7
    day_range: Annotated[Yards, about("How far a lookout sees by day, in yards.")] = 42_000
    cloud_sight: Annotated[Fractions, about("A lookout's range under 0 to 4 layers.")] = (
        1, 1, 0.75, 0.5, 0.2,
    )  # fmt: skip
    search_bands: Annotated[
        tuple[Band, ...], Meta(min_length=1), about("The last band also serves longer searches.")
    ] = (Band(150, 30), Band(300, 15), Band(600, 7.5), Band(30_000, 3.75))
    # Sweep widths from the search-and-rescue tables, at visibilities of 30, 20, 15, 10 and 3 nm.
    air_sweep: Annotated[Widths, about("An aircraft's sweep width for ships, by layers.")] = (
        41.5, 27.9, 20.7, 11.9, 2.7,
    )  # fmt: skip
    air_sweep_submarine: Annotated[Widths, about("The same for a submarine.")] = (
        8.4, 6.7, 5.5, 3.7, 1.2,
    )  # fmt: skip
    submarine_sweep: Annotated[Widths, about("A submarine's sweep width by day, by layers.")] = (
        29.2, 29.2, 21.8, 12.7, 3.1,
    )  # fmt: skip
    shadow_odds: Annotated[Fractions, about("A shadower's chance of holding on, by layers.")] = (
        0.95, 0.9, 0.8, 0.6, 0.2,
    )  # fmt: skip
    best_odds: Annotated[Chance, about("The most that any search's chance can be.")] = 0.95
    exposure_speed: Annotated[Knots, about("The least speed counted in a patrol zone.")] = 8
    submarine_speed: Annotated[Knots, about("How fast a patrol zone moves.")] = 10
    patrol_radius: Annotated[
        tuple[Miles, Miles], about("The least and greatest radius of a patrol zone, in nm.")
    ] = (10, 100)
    make_ready: Annotated[Minutes, about("Minutes from a strike's order to its launch.")] = 45
    turnaround: Annotated[Minutes, about("Minutes from landing until aircraft fly again.")] = 90
    night_landing: Annotated[
        Chance, about("The chance of losing an aircraft that lands on a ship by night.")
    ] = 0.15
    gun_range: Annotated[Yards, about("A battleship's. A cruiser has 0.85 of it, others half.")] = (
        24_000
    )
    torpedo_range: Annotated[Yards, about("How near a submarine must get to attack.")] = 4_000
    dived_speed: Annotated[Knots, about("The most that a submarine closes at by day.")] = 6
    storm_speed: Annotated[Knots, about("The most that a force makes in a storm.")] = 15
    transfer_range: Annotated[Miles, about("How near forces must be to pass ships or oil.")] = 10
    reckoning_hours: Annotated[Hours, about("How long a contact is dead-reckoned.")] = 8
    contact_hours: Annotated[Hours, about("How long an old contact stays on the plot.")] = 24
    cruising_speed: Annotated[
        float,
        Meta(ge=1, le=60),
        typed_as("knots"),
        about("Above this speed, fuel per mile rises with its square."),
    ] = 15
    dry_speed: Annotated[Knots, about("The most that a ship makes with no fuel left.")] = 5
    oiling_speed: Annotated[Knots, about("The most that ships make while taking oil.")] = 12
    refuel_hours: Annotated[
        float,
        Meta(gt=0, le=1_000),
        typed_as("hours"),
        about("How long it takes to fill empty tanks."),
    ] = 12
    boarding_hours: Annotated[Hours, about("How long it takes to deal with a merchant.")] = 1
    distress_odds: Annotated[Chance, about("The chance that a merchant calls for help.")] = 0.6
    gossip_odds: Annotated[Chance, about("The chance that a neutral talks of a warship.")] = 0.5
    forecast_wrong: Annotated[Chance, about("The chance that a forecast is a layer out.")] = 0.3
    table_scale: Annotated[
        int,
        Meta(ge=10, le=10_000),
        typed_as("yards"),
        about("Yards to an inch on the table, for battle packs."),
    ] = 500
    fog: Annotated[Fog, about("How wrong reports are.")] = Fog()
    supply: Annotated[Supply | UnsetType, about("The numbers of a long campaign.")] = UNSET

    @property
    def supply_numbers(self) -> Supply:
        return self.supply or _USUAL_SUPPLY

    @property
    def by_the_minute(self) -> bool:
        return self.timing == "minutes"

    @property
    def foggy(self) -> bool:
        return self.errors and self.detection == "realistic"

    def aircraft_width_deg(self, range_nm: float) -> float:
        """What one aircraft covers. The search's whole range picks the band, limits included."""
        return _width_deg(self.search_bands, range_nm)


@lru_cache(maxsize=256)
def _width_deg(bands: tuple[Band, ...], range_nm: float) -> float:
    for band in sorted(bands, key=attrgetter("range")):
        if range_nm <= band.range:
            break
    return band.width
