"""The true state of a campaign between two steps. It holds no seed, address or password."""

from collections.abc import Iterable
from datetime import datetime

from msgspec.structs import replace

from processor.campaign.briefing.battle import BattlePack
from processor.campaign.briefing.overview import BattleLine
from processor.campaign.fleet.units import Force
from processor.campaign.orders.cargo import Cargo
from processor.campaign.orders.model import Orders, StrikeOrder
from processor.campaign.rules.objectives import Verdict
from processor.campaign.world.results import Results
from processor.campaign.world.setting import Setting
from processor.campaign.world.staff import Journal, Notice, Sighting, Staff
from processor.campaign.world.timeline import Memory
from processor.campaign.world.traffic import Shipping
from processor.core.clock import after
from processor.core.geometry import Point
from processor.core.record import Record
from processor.core.sheet import Message

Pair = tuple[str, str]
"""Two units' keys, in order."""


class Life(Record, frozen=True):
    """How a zone made from the seed grows and dies."""

    age_hours: float
    hours: float
    full_radius_nm: float


class Zone(Record, frozen=True, omit_defaults=True):
    at: Point
    radius_nm: float
    course_deg: float
    speed_kn: float
    life: Life | None = None


class Battle(Record, frozen=True):
    """A battle that waits for results."""

    line: BattleLine
    pair: Pair
    pack: BattlePack
    staff_packs: dict[str, BattlePack]
    """For each staff that knows it is in the battle."""
    units: tuple[str, ...] = ()
    """In a game by the minute, the keys of its parties; for a strike, of the target alone."""
    flights: tuple[tuple[str, str], ...] = ()
    """Each attacking flight's staff and id."""

    @property
    def id(self) -> str:
        return self.line.id


def packs_of(staff: str, battles: Iterable[Battle]) -> list[BattlePack]:
    """A staff's packs for these battles, by their numbers. Unseen attackers share one."""
    packs = {pack.label: pack for battle in battles if (pack := battle.staff_packs.get(staff))}
    return [packs[label] for label in sorted(packs, key=int)]


class Log(Record, frozen=True, omit_defaults=True):
    """News for the umpire's report."""

    battles: tuple[BattleLine, ...] = ()
    notices: tuple[Notice | str, ...] = ()
    """The first release stored sentences."""
    messages: tuple[Message, ...] = ()

    def __add__(self, later: "Log") -> "Log":
        return Log(
            self.battles + later.battles,
            self.notices + later.notices,
            self.messages + later.messages,
        )


class Launch(Record, frozen=True):
    """The strikes of a turn that has not yet moved."""

    involved: tuple[str, ...]
    """The staffs that get an interim report. Their journals already have the news."""
    unheard: dict[str, Journal]
    """The other staffs' news, kept back so that a hold changes nothing that they can see."""
    ordered: dict[str, tuple[StrikeOrder, ...]]
    """By player, the strikes that his orders held at the launch."""
    sheets: dict[str, Orders] = {}
    """The whole orders of each player who gets an interim report, for that report to show."""


class Arrival(Record, frozen=True):
    """A reinforcement: as it will come, and as its side was told."""

    prose = ("told_time",)

    staff: str
    force: Force
    due: datetime
    told_time: str
    told_at: Point


class SightingDelay(Record, frozen=True):
    """The umpire's order that a side hears late of one force in the next turn."""

    side: str
    target_key: str
    turns: int


class LateSighting(Record, frozen=True):
    """A planted or delayed sighting, and the turn whose report will have it."""

    turn: int
    sighting: Sighting


class Wreck(Record, frozen=True, omit_defaults=True):
    side: str
    name: str
    type: str
    cargo: Cargo | None = None


class Minefield(Record, frozen=True):
    side: str
    name: str
    at: Point
    radius_nm: float
    odds: float


class Snapshot(Record, frozen=True, kw_only=True):
    """So much of the game at one minute of a held turn as a report needs."""

    time: datetime
    staffs: tuple[Staff, ...]
    zones: tuple[Zone, ...]
    night_yd: dict[str, int]
    arrivals: tuple[Arrival, ...]
    log: Log


class Stop(Record, frozen=True):
    """Battles that waited together, and the results that were given for them."""

    battles: tuple[str, ...]
    rulings: tuple[Results, ...] = ()


class Ruling(Record, frozen=True):
    """So much of a results file as belongs to one minute, with the battles that the file is for."""

    time: datetime
    results: Results
    battles: tuple[Battle, ...]


class Pause(Record, frozen=True):
    """A turn that is held at a battle's minute. The rest of the world is as the turn began."""

    orders: tuple[Orders, ...]
    """Those that it began with."""
    stops: tuple[Stop, ...]
    truth: Snapshot
    known: dict[str, Snapshot]
    """For each staff that has had a battle in it, that staff at the minute of its latest."""


class World(Record, frozen=True, kw_only=True):
    setting: Setting
    turn: int
    """The last turn that was completed."""
    reported: bool = True
    """False in the middle of a round, when journals run on into the next turn."""
    staffs: tuple[Staff, ...]
    zones: tuple[Zone, ...] = ()
    night_yd: dict[str, int]
    launch: Launch | None = None
    battles: tuple[Battle, ...] = ()
    settled: tuple[Battle, ...] = ()
    """Battles whose results are in, kept until the next step so that their packs stay."""
    pause: Pause | None = None
    rulings: tuple[Ruling, ...] = ()
    """Results that are in, for strikes that have yet to reach their targets."""
    clock: datetime | None = None
    """The time, in the middle of a turn. No stored world has one."""
    memory: Memory = Memory()
    battles_so_far: int = 0
    truces: tuple[Pair, ...] = ()
    """Pairs whose battle is settled, and which have not yet lost sight of each other."""
    arrivals: tuple[Arrival, ...] = ()
    holds: tuple[SightingDelay, ...] = ()
    late: tuple[LateSighting, ...] = ()
    wrecks: tuple[Wreck, ...] = ()
    minefields: tuple[Minefield, ...] = ()
    reached: tuple[tuple[str, int], ...] = ()
    """Each staff, and the number of an objective to reach a place that it has met."""
    shipping: Shipping = Shipping()
    log: Log = Log()
    verdict: Verdict | None = None
    shaken: tuple[str, ...] = ()
    """The staffs that a battle of this turn has changed."""
    coming_edition: int | None = None
    """An upgrade that waits for a held turn or a battle to end."""

    def as_known_to(self, staff: str | None) -> "World":
        """During a hold, the game at the minute that a staff, or for None the umpire, is shown."""
        seen = self.pause and (self.pause.truth if staff is None else self.pause.known.get(staff))
        if not seen:
            return self
        staffs = {each.name: each for each in (*self.staffs, *seen.staffs)}
        return replace(
            self,
            clock=seen.time,
            staffs=tuple(staffs.values()),
            zones=seen.zones,
            night_yd=seen.night_yd,
            arrivals=seen.arrivals,
            log=seen.log,
        )

    def unheld(self) -> "World":
        """The world without any trace of a hold."""
        return replace(self, launch=None, pause=None, battles=(), settled=())

    @property
    def now(self) -> datetime:
        return self.clock or after(self.setting.start, self.turn * self.setting.turn_s)

    @property
    def places(self) -> dict[str, Point]:
        """Every named place and base, secret or not."""
        return self.setting.places | {n: at for s in self.staffs for n, at in s.plot.found.items()}

    def with_staff(self, staff: Staff) -> "World":
        return replace(
            self, staffs=tuple(staff if s.name == staff.name else s for s in self.staffs)
        )

    def staff_of(self, player: str) -> Staff:
        return next(staff for staff in self.staffs if player in staff.players)
