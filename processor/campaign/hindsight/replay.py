"""A turn played again, with what every kind of explanation needs of it."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from processor.campaign.briefing.chronicle import Roll
from processor.campaign.engine import editors, strikes
from processor.campaign.engine.mover import AnyMover
from processor.campaign.engine.scene import Scene
from processor.campaign.engine.sensors import air
from processor.campaign.engine.sensors.look import Look
from processor.campaign.engine.timeline import play as timeline
from processor.campaign.engine.timeline.battles import Battles
from processor.campaign.engine.timeline.state import Hour
from processor.campaign.engine.turn import play
from processor.campaign.fleet.flight import Flight
from processor.campaign.orders.model import Orders
from processor.campaign.rules.house import SKIES
from processor.campaign.rules.means import Means
from processor.campaign.world.results import Results
from processor.campaign.world.state import World
from processor.core import words
from processor.core.dice import Dice
from processor.core.geometry import Point
from processor.core.spans import Spans


class Played(NamedTuple):
    """The step that completed a turn. `before` may be its launch, or the results of that."""

    before: World
    orders: Sequence[Orders]
    after: World


class Finding(NamedTuple):
    """Why there was a sighting, or was none. `look` is None if the geometry allowed no chance."""

    gist: str
    reasons: list[str]
    time_s: float
    short_nm: float = 0
    look: Look | None = None
    looking: bool = True


class Period:
    """A stretch of time with one scene: a whole turn, or by the minute one hour of it."""

    def __init__(
        self,
        scene: Scene,
        looks: Iterable[Look],
        flights: Iterable[air.Flight],
        fleet_editors: editors.Editors | None = None,
        unreported: Iterable[Look] = (),
        attacks: Sequence[Look] = (),
    ) -> None:
        self.scene, self.rules, self.editors = scene, scene.rules, fleet_editors
        self.whole = [(0.0, float(scene.seconds))]
        self.flights = {(flight.origin.key, flight.search.name): flight for flight in flights}
        self.unreported = {look.key: look for look in unreported}
        """Those that the hour's last tracks allow, though they brought no report."""
        self.attacks = attacks
        """The sightings that came of attacking or being attacked."""
        self.looks: dict[tuple[Means, str, str, str], list[Look]] = {}
        for look in looks:
            self.looks.setdefault(look.key, []).append(look)

    def look(self, by: Means, origin: AnyMover, observer: str, target: AnyMover) -> Look | None:
        """Eye and radar share a roll, so of the two the better odds are the ones that count."""
        looks = self.looks.get((by, origin.key, observer, target.key), ())
        return max(looks, key=lambda look: look.odds, default=None)

    def roll(self, look: Look | None) -> Roll | None:
        if look is None or (look.odds, look.roll) == (1, 0):
            return None
        return Roll((look.when, *look.key), look.odds, look.roll)

    def tried(self, look: Look, *reasons: str) -> Finding:
        """The finding on a look that the geometry allowed."""
        if (roll := self.roll(look)) is None:
            return Finding("no roll was needed", list(reasons), look.last_s, look=look)
        odds, value = _told_apart(roll.odds, roll.value)
        verdict = "below the odds, so it was found" if roll.found else "it had to be below the odds"
        dice = f"The odds were {odds} and the roll was {value}: {verdict}."
        return Finding(f"odds {odds}, roll {value}", [*reasons, dice], look.last_s, look=look)

    def fleeting(
        self, by: Means, origin: AnyMover, observer: str, target: AnyMover
    ) -> Finding | None:
        """The finding on a chance that the geometry allowed, and that came to no report."""
        if look := self.unreported.get((by, origin.key, observer, target.key)):
            reason = (
                f"{target.name} was in reach {self.during(look.spans)}, but at the minute for a "
                "report she had turned away, or was gone again or behind land."
            )
            return Finding("no report came of it", [reason], look.last_s)
        return None

    def clock(self, time_s: float) -> str:
        return f"{self.scene.moment(time_s):%H%M}"

    def during(self, spans: Spans) -> str:
        return " and ".join(f"from {self.clock(a)} to {self.clock(b)}" for a, b in spans)

    def conditions(self, origin: AnyMover, target: AnyMover, time_s: float) -> str:
        """The observer's light and the target's sky. An instant belongs to the time before it."""
        time_s = max(time_s, 1)
        light = "day" if origin.is_day_until(time_s) else "night"
        return f"It was {light}, and the sky over {target.name} was {sky(target, time_s)}."


class FlownSortie(NamedTuple):
    """A search's sortie that was in the air in the turn, with the rolls that it had then."""

    staff: str
    flight: Flight
    looks: list[tuple[Period, Look]]
    rolled_before: tuple[str, ...]
    """The targets that it had its roll for in an earlier turn."""


class Replay:
    """The tracks and looks come from the engine's own play, so they are those of the turn."""

    def __init__(self, played: Played, dice: Dice) -> None:
        world, orders = played.before, editors.signed(played.before, played.orders)
        self.played = played
        self.sorties: list[FlownSortie] = []
        self.quick: dict[str, Results] = {}
        """By id, the battles that settled themselves."""
        if world.setting.rules.by_the_minute:
            begun = world.pause.orders if world.pause else orders
            line = timeline.replay(world, begun, dice, Battles(world, begun))
            self.periods = [_period(hour) for hour in line.hours]
            self.sorties, self.quick = list(self._sorties(line.hours)), line.quick_results
            return
        if world.launch is None:
            world = strikes.launch(world, orders, dice)
        stage = play(strikes.tell_all(world), orders, dice)
        self.periods = [Period(stage.scene, stage.looks, stage.flights, stage.editors)]

    @property
    def movers(self) -> Iterator[AnyMover]:
        """Every unit in every period, in order of time, with those last seen as they were sunk."""
        for period in self.periods:
            yield from period.scene.by_key.values()
            seen = [m for look, *_ in period.looks.values() for m in (look.origin, look.target)]
            seen += (look.target for look in period.attacks)
            yield from (m for m in seen if not (m.is_traffic or m.key in period.scene.by_key))

    def origin_of(self, staff: str, flight: Flight) -> AnyMover:
        """The unit that sent a flight, or a stand-in if it is gone."""
        own = (m for m in self.movers if (m.staff.name, m.name) == (staff, flight.origin))
        sender = next(each for each in self.played.before.staffs if each.name == staff)
        return next(own, None) or self.periods[0].scene.absent(
            sender, "", flight.origin, Point.from_inches(flight.start)
        )

    def _sorties(self, hours: Sequence[Hour]) -> Iterator[FlownSortie]:
        before = self.played.before
        flights = {
            (name, flight.target, flight.leaves): flight
            for name, own in (
                *((staff.name, staff.fleet.flights) for staff in before.staffs),
                *(each for hour in hours for each in hour.flights.items()),
            )
            for flight in own
            if flight.task == "search"
            and flight.range
            and flight.arrives + (flight.arrives - flight.leaves) > before.now
        }
        for (staff, search, left), flight in flights.items():
            looks = [
                (period, look)
                for period, hour in zip(self.periods, hours, strict=True)
                for look in hour.looks
                if (look.origin.staff.name, look.observer, look.when)
                == (staff, search, left.isoformat())
            ]
            earlier = before.memory.sorties.get(f"{staff}/{search}")
            rolled = earlier.passed if earlier and earlier.left == left else ()
            yield FlownSortie(staff, flight, looks, rolled)


def _period(hour: Hour) -> Period:
    """A watch that reported counts as it stood then, since tracks can change later in the hour."""
    scene, reported = hour.scene, {look.key: look for look in hour.reported}
    final = [look for look in scene.looks or () if look.found or look.key not in reported]
    looks = {look.key: look for look in final if not look.found} | reported
    # Where no roll is needed, the last tracks tell for how long the enemy was really held.
    looks |= {look.key: look for look in final if look.key in reported and not look.roll}
    unreported = (look for look in final if look.found and look.key not in reported)
    return Period(scene, looks.values(), scene.aloft, unreported=unreported, attacks=hour.attacks)


def sky(target: AnyMover, time_s: float) -> str:
    return SKIES[target.layers_until(time_s)].removesuffix(" cloud").replace("storm", "stormy")


def miles(range_nm: float) -> str:
    """A miss is never said to be by nothing."""
    return "under 0.1 nm" if 0 < range_nm < 0.05 else words.miles(range_nm)


def _told_apart(odds: float, roll: float) -> tuple[str, str]:
    """Both as percentages, with as many decimals as it takes to show which is greater."""
    places = next((n for n in range(8) if f"{odds:.{n}%}" != f"{roll:.{n}%}"), 8)
    places = max(places, int(odds < 0.01))
    while places < 8 and round(100 * roll, places) == 100:  # A roll is always below 1.
        places += 1
    return f"{odds:.{places}%}", f"{roll:.{places}%}"
