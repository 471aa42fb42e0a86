"""What becomes of a fight: it is listed, or settles itself, or stops the turn for the umpire.

At a stop the game is played on a little, as if there were no action, to see where the strikes in
the air will fall. They wait with it, and when the turn is played again they fall just there.
"""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime

from msgspec.structs import replace

from processor.campaign.engine import quick
from processor.campaign.engine.timeline import packs, rulings, standoffs, strikes
from processor.campaign.engine.timeline.fight import Fight
from processor.campaign.engine.timeline.happening import Happening, Rank
from processor.campaign.engine.timeline.snapshots import Snapshots
from processor.campaign.engine.timeline.state import Timeline
from processor.campaign.engine.timeline.waiting_results import WaitingResults
from processor.campaign.orders.model import Orders
from processor.campaign.world.state import Battle, Launch, Log, Pause, Ruling, Stop, World


class Battles:
    def __init__(self, world: World, begun: Sequence[Orders], *, reviewing: bool = False) -> None:
        """With `reviewing`, the turn goes no further than its last stop, to try its results."""
        self._world, self._begun, self._reviewing = world, tuple(begun), reviewing
        self._stops = list(world.pause.stops if world.pause else ())
        self._known = {battle.id: battle for battle in (*world.settled, *world.battles)}
        self._passed = 0
        self.results = WaitingResults(world)
        self._stop: list[Battle] = []
        """The battles of the stop at which the turn will be held, once it has been reached."""
        self._airborne: set[tuple[str, str]] = set()
        self._until: datetime | None = None
        self._snapshots = Snapshots(world, reviewing=reviewing)

    @property
    def holding(self) -> bool:
        return bool(self._stop)

    def begin_turn(self, timeline: Timeline) -> None:
        """A strike whose battle has been set falls on that target, whatever has happened since."""
        self._snapshots.begin_turn(timeline)
        for battle in (battle for part in self.results.parts for battle in part.battles):
            timeline.booked |= dict.fromkeys(battle.flights, battle.units[0])

    def goes_on(self, timeline: Timeline) -> bool:
        """Whether there is another hour to play. A look ahead can pass the turn's end."""
        if self._stop and timeline.now == timeline.turn_end:
            self._snapshots.end_turn(timeline)
        return timeline.now < timeline.turn_end or not (
            self._until is None or timeline.now > self._until
        )

    def has_stopped(self, now: datetime) -> bool:
        return self._until is not None and now >= self._until

    def due(self, timeline: Timeline) -> Iterator[Happening]:
        """The clock must stop wherever results take effect, or a waiting battle stands."""
        times = {part.time for part in self.results.parts} | {
            battle.line.time for battle in self._stop
        }
        for time in times:
            yield Happening(timeline.seconds_to(time), Rank.ATTACK, ("results",), lambda: None)

    def fight(self, timeline: Timeline) -> None:
        """Deals with this minute's fights, and with any results that belong to it."""
        strikes.warn_defenders(timeline)
        fights, timeline.fights = timeline.fights, []
        waiting = [battle for fight in fights if (battle := self._begin(timeline, fight))]
        if waiting:
            self._reach_stop(timeline, waiting)
        self.results.enter_due(timeline)
        for battle in self._stop:
            if timeline.now in rulings.minutes_of(battle.pack):
                settled = battle in self._world.settled
                self._snapshots.take(timeline, battle, self._stop, settled=settled)

    def held(self, timeline: Timeline) -> World:
        """The world as the turn began, with all that is needed to show the hold and to go on."""
        world, stops = self._world, self._stops
        if not self._reviewing:
            stop = packs.numbered(self._stop, world.settled)
            stops = [*stops, Stop(tuple(battle.id for battle in stop))]
            world = replace(world, battles=tuple(stop))
        truth, known = self._snapshots.taken(timeline, world.battles)
        return replace(
            world,
            launch=Launch(tuple(sorted(known)), {}, {}),
            pause=Pause(self._begun, tuple(stops), truth, known),
        )

    def _begin(self, timeline: Timeline, fight: Fight) -> Battle | None:
        """The battle, if it is one that must stop the turn."""
        waves = tuple(w for w in fight.waves if (w.staff, w.flight.id) not in timeline.booked)
        if not (survivors := _of_survivors(fight._replace(waves=waves), timeline)):
            return None
        fight = survivors
        if fight.kind != "strike":
            standoffs.begin(timeline, fight)
        rules = timeline.rules
        waits = rules.combat == "hold" and not (
            rules.quick_below
            and quick.settles_itself(packs.battle(fight, timeline, waits=True).pack, rules)
        )
        if waits and self._stop:
            self._look_ahead(timeline, fight)
            return None
        battle = packs.battle(fight, timeline, waits=waits)
        if not self._stop:
            _log(timeline, [battle])
        for name, event in packs.events(battle, timeline):
            timeline.tell(name, event)
        if not waits and rules.combat != "report":
            before = timeline.fleets_now()
            results = quick.results_of(battle, before, timeline.dice)
            timeline.quick_results[battle.id] = results
            rulings.enter(timeline, Ruling(timeline.now, results, (battle,)), before).raise_any()
        return battle if waits else None

    def _reach_stop(self, timeline: Timeline, waiting: list[Battle]) -> None:
        if self._passed == len(self._stops):
            self._stop = waiting
            is_last_turn = timeline.turn == timeline.world.setting.last_turn
            flights = (
                (name, flight)
                for name in timeline.staffs
                for flight in timeline.flights(name)
                if (flight.task, flight.stage) == ("strike", "outward")
                and (flight.arrives < timeline.turn_end or not is_last_turn)
            )
            arrivals = {(name, flight.id): flight.arrives for name, flight in flights}
            self._airborne, self._until = set(arrivals), max([timeline.now, *arrivals.values()])
            return
        stop, self._passed = self._stops[self._passed], self._passed + 1
        battles = [self._known[label] for label in stop.battles]
        _log(timeline, battles[len(waiting) :])
        for battle in battles:
            timeline.booked |= dict.fromkeys(battle.flights, battle.units[0])
        is_last = self._reviewing and self._passed == len(self._stops)
        self.results.add(stop, battles, trying=is_last)
        if is_last:
            self._stop, self._until = battles, max(map(rulings.last_minute, battles))
        timeline.replan = True

    def _look_ahead(self, timeline: Timeline, fight: Fight) -> None:
        """A strike that was in the air at the stop joins it. Waves on one target are one battle."""
        waves = tuple(w for w in fight.waves if (w.staff, w.flight.id) in self._airborne)
        if not waves:
            return
        battle = packs.battle(fight._replace(waves=waves), timeline, waits=True)
        for number, first in enumerate(self._stop):
            if (first.line.kind, first.units) == ("strike", fight.units):
                self._stop[number] = packs.joined(first, battle)
                return
        _log(timeline, [battle])
        self._stop.append(battle)


def _log(timeline: Timeline, battles: Iterable[Battle]) -> None:
    world, lines = timeline.world, tuple(battle.line for battle in battles)
    count = world.battles_so_far + len(lines)
    timeline.world = replace(world, battles_so_far=count, log=world.log + Log(battles=lines))


def _of_survivors(fight: Fight, timeline: Timeline) -> Fight | None:
    """The fight without any unit that another has sunk in this minute, if one is left to have."""
    movers = timeline.scene.by_key
    units = tuple(key for key in fight.units if key in movers)
    if fight.kind == "strike":
        return fight if units and fight.waves else None
    return fight._replace(units=units) if units[:2] == fight.units[:2] else None
