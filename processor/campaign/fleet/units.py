"""Own units and their standing orders."""

from collections.abc import Mapping
from datetime import datetime
from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, UnsetType, field
from msgspec.structs import astuple, replace

from processor.campaign.fleet.flight import Flight
from processor.campaign.orders.cargo import Cargo, Men, Stay, Tons
from processor.campaign.orders.doctrine import Rule
from processor.campaign.orders.movement import LaterMovement, Merchants, Posture
from processor.core.clock import daily
from processor.core.equipment import SUBMARINE_TYPE, ship_type, usual_tons
from processor.core.geometry import Arc, Point
from processor.core.kinds import PerCent, about
from processor.core.names import match
from processor.core.record import Record
from processor.core.spans import Spans, union

Reopens = Annotated[datetime | UnsetType, about("The time from which its aircraft can fly.")]
Capacity = Annotated[int | UnsetType, about("The most aircraft that it can hold, if that is set.")]


class Particulars(Record, frozen=True, kw_only=True):
    """What a ship has. Each field here is stored with her, and shown to her owner as it is."""

    name: Annotated[str, about("Its name.")]
    type: Annotated[str, about("Its type, such as CV.")]
    aircraft: Annotated[dict[str, int], about("Aircraft by type.")] = {}
    closed_until: Annotated[int, about("The first turn in which its aircraft can fly.")] = 0
    damage: Annotated[float, about("Per cent of damage.")] = 0
    note: Annotated[str | UnsetType, about("The umpire's note of its damage.")] = UNSET
    reopens: Reopens = UNSET
    capacity: Capacity = UNSET
    built_speed: Annotated[float | UnsetType, about("Its top speed before it was slowed.")] = UNSET
    holds: Annotated[Cargo | UnsetType, about("The most that it can carry.")] = UNSET
    cargo: Annotated[Cargo | UnsetType, about("What it has aboard, if it can carry any.")] = UNSET
    ship_class: Annotated[str | UnsetType, about("Its class.")] = field(default=UNSET, name="class")
    tons: Annotated[int | UnsetType, about("Displacement at full load.")] = UNSET
    bunkers: Annotated[int | UnsetType, about("Tons of fuel in full tanks.")] = UNSET
    armour: Annotated[float | UnsetType, about("Its belt in inches.")] = UNSET
    guns: Annotated[str | UnsetType, about("Number and inches, as 8x15 + 12x5.9.")] = UNSET
    torpedoes: Annotated[str | UnsetType, about("Tubes, as 2x4 Type 93 + 1 reload.")] = UNSET

    def particulars(self) -> dict[str, Any]:
        return dict(zip(Particulars.__struct_fields__, astuple(self), strict=False))


class Ship(Particulars, frozen=True, kw_only=True):
    """Her own fields are those that report.json spells in another way, or has no use for."""

    speed_kn: float
    radar_nm: float = 0
    endurance_nm: float = 0
    """Zero where fuel is not played."""
    fuel_percent: float = 100
    oil_fills: float = 0
    oil_when_full: float = 0
    complement: dict[str, int] = {}
    """The aircraft that she began with, which replacements make up."""

    @property
    def built_kn(self) -> float:
        return max(self.built_speed or 0, self.speed_kn)

    def whole(self) -> "Ship":
        """The ship with all her damage made good."""
        return replace(
            self,
            damage=0,
            speed_kn=self.built_kn,
            built_speed=UNSET,
            closed_until=0,
            note=UNSET,
            reopens=UNSET,
        )


class Search(Record, frozen=True, kw_only=True, omit_defaults=True):
    """A standing air search. One that shadows a contact is all round, to the aircraft's radius."""

    name: str
    aircraft: str
    range_nm: float
    arc: Arc
    hours: tuple[tuple[str, str], ...] = ()
    shadow: str | None = None

    def hours_in(self, start: datetime, seconds: float) -> Spans:
        """The part of a turn that its set hours allow. With none set, that is all of it."""
        if not self.hours:
            return [(0, seconds)]
        return union(span for hours in self.hours for span in daily(hours, start, seconds))


class Waypoint(Record, frozen=True, omit_defaults=True):
    at: Point
    speed_kn: float | None = None
    name: str = ""
    via: bool = False
    """Added to get round land, not ordered."""
    stay: Stay | None = None


class Helm(Record, frozen=True):
    """A standing movement order. `target` is the force followed, or the contact."""

    kind: Literal["course", "route", "patrol", "follow", "intercept", "shadow"] = "course"
    waypoints: tuple[Waypoint, ...] = ()
    target: str = ""
    bearing_deg: float = 0
    range_nm: float = 0
    leaves: datetime | None = None
    """While the force lies at its first waypoint, when its stay there ends."""
    bombard: str = ""
    """The enemy base that its route leads to, if it is to open fire on that."""

    @property
    def needs_contact(self) -> bool:
        return self.kind in ("intercept", "shadow")


class Handling(Record, frozen=True):
    """Cargo that a force is loading or landing."""

    base: Annotated[str, about("Where.")]
    loading: Annotated[bool, about("False if it is being landed.")]
    lots: Annotated[dict[str, Cargo], about("Each ship's part of the work.")]
    begins: Annotated[datetime, about("When the work begins.")]
    ends: Annotated[datetime, about("When it ends.")]
    moved: Annotated[dict[str, Cargo], about("How much of each ship's part is done.")] = {}


class Unit(Record, frozen=True, kw_only=True):
    key: str
    """Fixed when the unit is made, so that its dice never depend on a list's order."""
    name: str
    at: Point
    commanders: tuple[str, ...]


class Force(Unit, frozen=True, kw_only=True):
    ships: tuple[Ship, ...]
    course_deg: float = 0
    speed_kn: float = 0
    """What it is making now, which a storm, a battle or a pursuit may set apart from the order."""
    ordered_kn: float = 0
    helm: Helm = Helm()
    later: tuple[LaterMovement, ...] = ()
    posture: Posture = "engage"
    searches: tuple[Search, ...] = ()
    doctrine: tuple[Rule, ...] = ()
    handling: tuple[Handling, ...] = ()
    merchants: Merchants = "pass"
    cap: dict[str, int] = {}
    stays_until: datetime | None = None
    """A battle, or a merchant that it has stopped, keeps it on the spot until then."""

    @property
    def top_speed_kn(self) -> float:
        return min([ship.speed_kn for ship in self.ships])

    @property
    def largest_tons(self) -> float:
        return max(ship.tons or usual_tons(ship.type) for ship in self.ships)

    @property
    def is_armed(self) -> bool:
        return any(ship_type(s.type).weight or (s.guns or "none") != "none" for s in self.ships)

    @property
    def radar_nm(self) -> float:
        return max([ship.radar_nm for ship in self.ships])

    @property
    def types(self) -> dict[str, int]:
        types: dict[str, int] = {}
        for code in sorted([ship.type for ship in self.ships]):
            types[code] = types.get(code, 0) + 1
        return types


class Depot(Record, frozen=True, kw_only=True):
    """What a base has for a long campaign. Each field is shown to its owner, if it is set."""

    stores: Annotated[Tons | UnsetType, about("Tons of stores.")] = UNSET
    troops: Annotated[Men | UnsetType, about("Men ashore.")] = UNSET
    uses: Annotated[Tons | UnsetType, about("The tons of stores that it eats in a day.")] = UNSET
    repair: Annotated[
        PerCent | UnsetType, about("Per cent of damage that its port mends on each ship in a day.")
    ] = UNSET
    replacements: Annotated[
        Annotated[int, Meta(ge=0, le=1_000)] | UnsetType,
        about(
            "New aircraft a day, for it and for each ship in its port, up to their first number."
        ),
    ] = UNSET
    secret: Annotated[bool | UnsetType, about("True if it is on no enemy's chart.")] = UNSET

    @property
    def stock(self) -> Cargo:
        return Cargo(self.troops or 0, self.stores or 0)

    @property
    def starved(self) -> bool:
        """A base needs stores only if the scenario gave it some, or an appetite."""
        return self.uses is not UNSET and not self.stores

    def holding(self, stock: Cargo) -> "Depot":
        return replace(
            self,
            troops=stock.troops if stock.troops or self.troops is not UNSET else UNSET,
            stores=stock.stores if stock.stores or self.stores is not UNSET else UNSET,
        )

    def depot_fields(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in Depot.__struct_fields__}


class Base(Unit, frozen=True, kw_only=True):
    aircraft: dict[str, int] = {}
    radar_nm: float = 0
    closed_until: int = 0
    port: bool = False
    reopens: Reopens = UNSET
    capacity: Capacity = UNSET
    cap: dict[str, int] = {}
    depot: Depot = Depot()
    complement: dict[str, int] = {}
    searches: tuple[Search, ...] = ()
    doctrine: tuple[Rule, ...] = ()


class Submarine(Unit, frozen=True, kw_only=True, omit_defaults=True):
    radius_nm: float
    speed_kn: float
    bound_for: Point | None = None
    posture: Posture = "engage"
    torpedoes: str | UnsetType = UNSET
    merchants: Merchants = "pass"

    @property
    def largest_tons(self) -> float:
        return usual_tons(SUBMARINE_TYPE)


Airfield = Force | Base
"""Whatever can hold aircraft."""


class Pool(Record, frozen=True):
    """What a side has yet to deploy, and the corners of the area that it may go in."""

    south_west: Point
    north_east: Point
    ships: tuple[Ship, ...]
    submarines: tuple[str, ...]
    commands: dict[str, tuple[str, ...] | None] = {}
    """By player, the names of the units that he may order, or None for all."""


class Awaited(Record, frozen=True, omit_defaults=True):
    """A withdrawn ship, as the force in which she will come back; or a base that will open."""

    due: datetime
    force: Force | None = None
    base: Base | None = None

    @property
    def unit(self) -> Force | Base:
        unit = self.force or self.base
        assert unit is not None
        return unit


class Fleet(Record, frozen=True, omit_defaults=True):
    forces: tuple[Force, ...] = ()
    bases: tuple[Base, ...] = ()
    submarines: tuple[Submarine, ...] = ()
    pool: Pool | None = None
    awaited: tuple[Awaited, ...] = ()
    flights: tuple[Flight, ...] = ()

    @property
    def absent(self) -> tuple[Force, ...]:
        return tuple(each.force for each in self.awaited if each.force)

    @property
    def airfields(self) -> tuple[Airfield, ...]:
        return (*self.forces, *self.bases)

    @property
    def units(self) -> tuple[Force | Base | Submarine, ...]:
        return (*self.forces, *self.bases, *self.submarines)


def commanders_of(name: str, commands: Mapping[str, tuple[str, ...] | None]) -> tuple[str, ...]:
    """The players whose list of commands has this unit, and those who have no list."""
    return tuple(p for p, names in commands.items() if names is None or match(name, names))
