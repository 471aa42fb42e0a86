"""What a commander knows, besides his own units, as a turn is about to start."""

from collections.abc import Callable, Mapping
from datetime import datetime, timedelta

from msgspec import Struct
from msgspec.structs import replace

from processor.campaign.fleet.contact import Contact
from processor.campaign.fleet.units import Base, Force, Submarine
from processor.campaign.rules.house import Rules
from processor.core.clock import after, moment_of
from processor.core.equipment import AircraftType
from processor.core.geometry import Point
from processor.core.kinds import Position
from processor.core.names import find, match
from processor.core.problems import KeyPath, refusal, under
from processor.core.tracks import Track
from processor.sea import Measure, Sea

CHECK_SLACK_NM = 0.06
"""Lets a player order a range that is exactly on its limit."""
TURN_SLACK_NM = 0.18
"""More by the most that rounding changes a range, so that no checked order lapses on it."""

_ON_SHORE_NM = 0.2
"""The water is this near a position that a report has rounded on to the shore."""

_TWILIGHT_S = 30 * 60


class Outlook(Struct, frozen=True, kw_only=True):
    side: str
    turn: int
    """The turn that is about to start."""
    now: datetime
    turn_s: float
    sea: Sea
    rules: Rules
    places: Mapping[str, Point]
    """Named places and every base."""
    players: Mapping[str, tuple[str, ...]]
    aircraft: Mapping[str, AircraftType]
    contacts: Mapping[str, Contact]
    own_bases: Mapping[str, Base]
    """The whole side's, where its ships can work cargo."""
    enemy_bases: Mapping[str, Point]
    under_storm: Callable[[Point], bool]
    """Asked only of where own units stand."""
    slack_nm: float
    """Allowed on a limit of range, because a report rounds positions to 0.001 inch."""

    @property
    def measure(self) -> Measure:
        return self.sea.measure

    def of(self, unit: Force | Submarine) -> "Outlook":
        """As one unit must steer by it, with the shoals that would stop her for land."""
        if not self.sea.map.shoals:
            return self
        return replace(self, sea=self.sea.for_ship(unit.largest_tons, unit.at))

    def beyond(self, range_nm: float, limit_nm: float) -> bool:
        return range_nm > limit_nm + self.slack_nm

    def restricted(self, at: Point) -> bool:
        return self.rules.storms == "restrict" and self.under_storm(at)

    def has_daylight(self, at: Point) -> bool:
        return bool(self.sea.daylight(at, self.now, self.turn_s))

    def contact(self, typed: str, path: KeyPath = ()) -> Contact:
        return self.contacts[find(typed, self.contacts, "a contact on your plot", path)]

    def reckoned(self, contact: Contact) -> Track:
        """Where dead reckoning puts a contact, through the turn."""
        return contact.reckoned(self.now, self.turn_s, self.rules.reckoning_hours, self.measure)

    def is_fresh(self, contact: Contact) -> bool:
        """Whether aircraft can be sent to it."""
        if self.rules.by_the_minute and self.is_reckoned(contact):
            return True
        return contact.turn == self.turn - 1

    def is_reckoned(self, contact: Contact) -> bool:
        return self.now - contact.time <= timedelta(hours=self.rules.reckoning_hours)

    def estimate(self, contact: Contact, when: datetime) -> Point:
        return contact.estimate(when, self.rules.reckoning_hours, self.measure)

    def is_day(self, at: Point, when: datetime) -> bool:
        return bool(self.sea.daylight(at, when, 1))

    def is_light(self, at: Point, when: datetime) -> bool:
        """By day, or in the half hour of twilight at either end of it."""
        return bool(self.sea.daylight(at, after(when, -_TWILIGHT_S), 2 * _TWILIGHT_S))

    def moment(self, when: str) -> datetime:
        return moment_of(when, self.now)

    def lasting(self, seconds: float) -> "Outlook":
        """The same, for another length of time than a turn."""
        return self if seconds == self.turn_s else replace(self, turn_s=seconds)

    def since(self, oldest: datetime) -> "Outlook":
        """The same, without older contacts."""
        return replace(self, contacts={c.id: c for c in self.contacts.values() if c.time >= oldest})

    def require_minutes(self, what: str, fix: str = "Leave it out.") -> None:
        if not self.rules.by_the_minute:
            cause = f"{what} needs a game that is played by the minute, and this one goes by turns."
            raise refusal(cause, f"{fix} The umpire can change that with flagplot upgrade.")

    def require_fresh(self, contact: Contact, path: KeyPath) -> None:
        if not self.is_fresh(contact):
            raise refusal(
                f"{contact.id} was last seen in turn {contact.turn}.",
                "Aircraft can be sent only to a contact from the latest turn"
                + f", or of the last {self.rules.reckoning_hours:g} hours"
                * self.rules.by_the_minute
                + ".",
                path,
            )

    def place_name(self, position: Position) -> str:
        """The name of the place that a position gives, if it is one."""
        if not isinstance(position, str):
            return ""
        return match(position, self.places) or match(position, self.sea.landmarks) or ""

    def water(self, position: Position, path: KeyPath = ()) -> Point:
        """Where ships lie for a position. A place on shore means the nearest water to it."""
        with under(*path):
            at = self.sea.locate(position, self.places)
            water = self.sea.nearest_water(at)
            is_on_shore = self.measure.nm(at, water) <= _ON_SHORE_NM
            return water if is_on_shore or self.place_name(position) else self.sea.require_water(at)
