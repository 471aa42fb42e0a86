"""The game in the middle of a turn: the one thing in this package that changes."""

from collections.abc import Iterable
from datetime import datetime
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from processor.campaign.engine import editors
from processor.campaign.engine.dispatches import Dispatches
from processor.campaign.engine.mover import AnyMover
from processor.campaign.engine.scene import Scene
from processor.campaign.engine.sensors.look import Look
from processor.campaign.engine.timeline.fight import Fight
from processor.campaign.engine.timeline.legs import Leg
from processor.campaign.engine.timeline.skies import Skies
from processor.campaign.engine.traffic.afloat import Afloat
from processor.campaign.events.movement import InStorm, StormBound
from processor.campaign.fleet import fuel, readiness, upkeep
from processor.campaign.fleet.editor import FleetEditor
from processor.campaign.fleet.flight import Flight
from processor.campaign.fleet.flight_index import FlightIndex
from processor.campaign.fleet.outlook import Outlook
from processor.campaign.fleet.units import Fleet
from processor.campaign.world.results import Results
from processor.campaign.world.staff import Journal, Plot, Sighting
from processor.campaign.world.state import World
from processor.campaign.world.timeline import Memory
from processor.campaign.world.traffic import Shipping
from processor.core.clock import after
from processor.core.dice import Dice
from processor.core.events import Event
from processor.core.geometry import Point
from processor.core.tracks import Stretch


class Hour(NamedTuple):
    """An hour that has been played, kept so that it can be explained."""

    scene: Scene
    looks: list[Look]
    """The rolls of sorties."""
    reported: list[Look]
    """The standing watches that made a report."""
    attacks: list[Look]
    """The sightings that came of attacking or being attacked, and so took no roll."""
    flights: dict[str, tuple[Flight, ...]]


class Timeline:
    def __init__(self, world: World, dice: Dice) -> None:
        if world.setting.corrections.quick_when_held:
            world = world.unheld()  # Nothing that is played again may depend on where it stopped.
        self.world, self.dice = replace(world, clock=world.now), dice
        """Its clock is the hour's start. Its staffs, zones and memory are those of the turn's."""
        self.rules, self.turn = world.setting.rules, world.turn + 1
        self.turn_end = after(world.now, world.setting.turn_s)
        self.dispatches, self.skies = Dispatches(world), Skies(world, dice)
        self.staffs = {staff.name: staff for staff in world.staffs}
        """Plots and flights are as they are now. Ships are as their present leg began."""
        memory = world.memory
        self.standoffs = {each.pair: each for each in memory.standoffs}
        self.stalks = {(each.boat, each.target): each for each in memory.stalks}
        self.sorties = dict(memory.sorties)
        self.fired, self.steered = dict(memory.fired), dict(memory.steered)
        self.shaken = set(world.shaken)
        self.scouted: set[tuple[str, str]] = set()
        """By staff, the forces that have noticed a scout. They are told at the turn's end."""
        self.booked: dict[tuple[str, str], str] = {}
        """By staff and id, the strikes whose battles have been set already, with their targets."""
        self.began = {staff.name: staff.plot for staff in world.staffs}
        self.hours: list[Hour] = []
        self._stormbound, self._in_hour = set(memory.stormbound), False
        self.now = self._hour_start = self.hour_end = world.now
        self.seconds = 0
        self.now_s = 0.0
        """`now`, from the start of the hour. Within one, `move_to` changes both."""
        self.sightings: list[Sighting] = []
        """Those of this minute, which have yet to reach a plot."""
        self.fights: list[Fight] = []
        """Those that begin in this minute."""
        self.looks: list[Look] = []
        """The rolls that sorties have had so far in this hour."""
        self.reported: list[Look] = []
        """The standing watches that have made a report in it."""
        self.attacks: list[Look] = []
        """The sightings in it that came of attacking or being attacked."""
        self.quick_results: dict[str, Results] = {}
        """By id, those of the battles that settled themselves."""
        self.replan = False
        """Set by whatever may change the happenings that are still to come."""
        self._legs: dict[str, Leg] = {}
        self._sky = self.skies.during(self.now, 0)
        self._indexes: dict[str, tuple[tuple[Flight, ...], FlightIndex]] = {}
        self._outlooks: dict[str, tuple[object, Outlook]] = {}
        """Each after what it was made from, as are the indexes."""
        self._scene: Scene | None = None
        self._stretches: dict[str, list[Stretch]] = {}

    def move_to(self, time_s: float) -> None:
        self.now_s, self.now = time_s, after(self._hour_start, time_s)

    @property
    def is_past_the_turn(self) -> bool:
        """Whether a hold is looking on into a turn for which orders have yet to be written."""
        return self.now >= self.turn_end and self.world.setting.corrections.own_minutes

    def seconds_to(self, moment: datetime) -> float:
        """From the start of the hour."""
        return (moment - self._hour_start).total_seconds()

    def tell(self, staff: str, *events: Event) -> None:
        self.dispatches.now = self.now
        self.dispatches.tell(staff, events)

    def begin_hour(self, seconds: int) -> None:
        self.now_s, self.seconds, self.looks, self._legs = 0, seconds, [], {}
        self.hour_end, self._sky = after(self.now, seconds), self.skies.during(self.now, seconds)
        self._in_hour, self.reported, self.attacks = True, [], []
        for name in self.staffs:
            self._lay(name)

    def end_hour(self) -> None:
        """Brings every fleet, the clock and the weather to the end of the hour."""
        self.move_to(self.seconds)
        scene = self.scene
        flights = {name: self.flights(name) for name in self.staffs}
        self.hours.append(Hour(scene, self.looks, self.reported, self.attacks, flights))
        for name, leg in self._legs.items():
            self.staffs[name] = replace(self.staffs[name], fleet=self._arrived(name))
            for key, track in leg.tracks.items():
                self._stretches.setdefault(key, []).extend(track.stretches)
        self.world = replace(self.world, clock=self.now, night_yd=scene.night_yd)
        self._hour_start, self.now_s, self._legs, self._in_hour = self.now, 0, {}, False
        self.dispatches.now = self.now
        self.skies.move_on(self.world.now)

    @property
    def scene(self) -> Scene:
        """Every unit's track for the whole hour, as it has gone and is now planned."""
        if self._scene is None:
            self._scene = Scene(self.world, self._sky, self.dice, self.seconds)
            if lanes := self.world.setting.traffic:
                self._scene.traffic = Afloat(lanes, self.shipping, self._scene)
            for name, staff in self.staffs.items():
                units, tracks = staff.fleet.units, self._legs[name].tracks
                self._scene.place(staff, units, {u.name: tracks.get(u.key) for u in units})
        return self._scene

    def clear_scene(self) -> None:
        """Has the scene laid again, and the rest of the hour planned afresh."""
        self._scene, self.replan = None, True

    @property
    def shipping(self) -> Shipping:
        return self.world.shipping

    @shipping.setter
    def shipping(self, shipping: Shipping) -> None:
        self.world = replace(self.world, shipping=shipping)

    def outlook(self, name: str) -> Outlook:
        """What a staff knows now, for the rest of the hour."""
        seconds = self.seconds - self.now_s if self._in_hour else self.world.setting.turn_s
        staff, during = self.staffs[name], (self.now, seconds)
        basis = during, staff.plot.entries, staff.plot.holders, staff.plot.found, self.world.staffs
        if name not in self._outlooks or self._outlooks[name][0] != basis:
            under_storm = partial(self.skies.has_storm, self.now)
            self._outlooks[name] = basis, editors.outlook_of(self.world, staff, under_storm, during)
        return self._outlooks[name][1]

    def editor(self, name: str) -> FleetEditor:
        """A staff's fleet as it is now. `adopt` makes any change to it good."""
        return FleetEditor(self.fleet(name), self.outlook(name), name)

    def home_of(self, name: str, flight: Flight) -> AnyMover | None:
        """The force or base that now has a deck of the flight's."""
        home = readiness.home_of(flight, self.staffs[name].fleet.airfields)
        return self.scene.by_key[home.key] if home else None

    def glance(self, name: str) -> FleetEditor:
        """The same more cheaply, with only the positions up to date. Change only its flights."""
        fleet, tracks = self.staffs[name].fleet, self._legs[name].tracks
        if self.now_s:
            forces = (replace(f, at=tracks[f.key].at(self.now_s).whole()) for f in fleet.forces)
            fleet = replace(fleet, forces=tuple(forces))
        return FleetEditor(fleet, self.outlook(name), name)

    def fleet(self, name: str) -> Fleet:
        fleet = self.staffs[name].fleet
        if not self._legs:
            return fleet
        passage = self._legs[name].until(self.now_s)
        return replace(fleet, forces=passage.forces, submarines=passage.submarines)

    def adopt(self, name: str, editor: FleetEditor) -> None:
        """Takes the edited fleet for the staff's own, and plans the rest of the hour afresh."""
        if self._legs:
            self._arrived(name)
        self.tell(name, *upkeep.tidy(editor))
        self.staffs[name] = replace(self.staffs[name], fleet=editor.fleet())
        if self._legs:
            self._lay(name)

    def flights(self, name: str) -> tuple[Flight, ...]:
        return self.staffs[name].fleet.flights

    def set_flights(self, name: str, flights: Iterable[Flight]) -> None:
        """A flight is forgotten once its aircraft are ready again."""
        staff, now = self.staffs[name], self.now
        busy = tuple(f for f in flights if f.stage != "landed" or f.ready > now)
        if busy != staff.fleet.flights:
            self.staffs[name] = replace(staff, fleet=replace(staff.fleet, flights=busy))
        self.replan = True

    def flight_index(self, name: str) -> FlightIndex:
        flights, (indexed, index) = self.flights(name), self._indexes.get(name, (None, None))
        if index is None or indexed is not flights:
            _, index = self._indexes[name] = flights, FlightIndex(flights)
        return index

    def add_flight(self, name: str, flight: Flight) -> None:
        """As `set_flights`, but quick enough for a thousand sorties that leave together."""
        staff, index = self.staffs[name], self.flight_index(name)
        flights = (*staff.fleet.flights, flight)
        if index.first_ready <= self.now:
            self.set_flights(name, flights)
            return
        index.add(flight)
        self.staffs[name] = replace(staff, fleet=replace(staff.fleet, flights=flights))
        self._indexes[name], self.replan = (flights, index), True

    def change_flight(self, name: str, old: Flight, *new: Flight) -> None:
        """Puts any number of flights in the place of one."""
        each = (new if flight.id == old.id else (flight,) for flight in self.flights(name))
        self.set_flights(name, (flight for group in each for flight in group if flight.decks))

    def set_plot(self, name: str, plot: Plot) -> None:
        self.staffs[name] = replace(self.staffs[name], plot=plot)

    def between_hours(self) -> World:
        """The world for a phase to work on, which `take_up` then takes back."""
        return replace(self.world, staffs=tuple(self.staffs.values()))

    def take_up(self, world: World) -> None:
        self.world, self.staffs = world, {staff.name: staff for staff in world.staffs}

    def take_up_results(self, world: World) -> None:
        """All that results have done to `world_now`, but for the fleets, which need `adopt`."""
        for new in world.staffs:
            old = self.staffs[new.name]
            self.staffs[new.name] = replace(new, fleet=old.fleet, journal=old.journal)
        was, staffs = self.world, tuple(self.staffs.values())
        self.world = replace(world, clock=was.clock, staffs=staffs, log=was.log)
        self.replan = True

    def fleets_now(self) -> World:
        """The game with its fleets and plots at this minute, but not its news or its weather."""
        staffs = (replace(staff, fleet=self.fleet(name)) for name, staff in self.staffs.items())
        return replace(self.world, clock=self.now, staffs=tuple(staffs))

    def world_now(self) -> World:
        """The whole game at this minute, with the turn's news so far in its journals."""
        staffs = (
            replace(staff, fleet=self.fleet(name), journal=staff.journal + self._news(name))
            for name, staff in self.staffs.items()
        )
        memory = Memory(
            standoffs=tuple(each for _, each in sorted(self.standoffs.items())),
            stalks=tuple(each for _, each in sorted(self.stalks.items())),
            sorties=self.sorties,
            fired=self.fired,
            steered=self.steered,
            stormbound=tuple(sorted(self._stormbound)),
        )
        return replace(
            self.world,
            clock=self.now,
            staffs=tuple(staffs),
            zones=self.skies.zones_at(self.now),
            night_yd=self.scene.night_yd if self._legs else self.world.night_yd,
            memory=memory,
            shaken=tuple(sorted(self.shaken)),
            log=self.world.log + self.dispatches.log(),
        )

    def _news(self, name: str) -> Journal:
        leg, trails = self._legs.get(name), {}
        for unit in self.staffs[name].fleet.units:
            parts = self._stretches.get(unit.key, [])
            if leg and self.now_s and (track := leg.tracks.get(unit.key)):
                begun = (part for part in track.stretches if part.start_s < self.now_s)
                parts = [*parts, *(p._replace(end_s=min(p.end_s, self.now_s)) for p in begun)]
            if len(trail := _trail(parts)) > 1:
                trails[unit.key] = trail
        news = self.dispatches.journal(name)
        in_order = sorted(news.notices, key=lambda n: (n.event and n.event.time) or self.now)
        return replace(news, notices=tuple(in_order), trails=trails)

    def _arrived(self, name: str) -> Fleet:
        """Ends a staff's leg now, and tells it what happened on the way."""
        passage = self._legs[name].until(self.now_s)
        self.tell(name, *(event for event in passage.events if not isinstance(event, InStorm)))
        in_storm = {e.force: e for e in passage.events if isinstance(e, InStorm)}
        for force in passage.forces if passage.tracks else ():
            if (event := in_storm.get(force.name)) is None:
                self._stormbound.discard(force.key)
            elif force.key not in self._stormbound:
                self._stormbound.add(force.key)
                self.tell(name, StormBound(force.name, event.limit_kn, time=event.time))
        fleet = self.staffs[name].fleet
        return replace(fleet, forces=passage.forces, submarines=passage.submarines)

    def _lay(self, name: str) -> None:
        staff, outlook = self.staffs[name], self.outlook(name)
        allies = (each for each in self.staffs.values() if each.side == staff.side)
        bases = (base for each in allies for base in each.fleet.bases)
        ports = fuel.ports(bases, outlook.sea) if self.rules.fuel else []
        so_far = self._legs[name].tracks if name in self._legs else {}
        self._legs[name] = Leg(staff.fleet, outlook, ports, self.now_s, so_far)
        self.clear_scene()


def _trail(parts: list[Stretch]) -> tuple[Point, ...]:
    """The start, each change of course and the end."""
    moving = [part for part in parts if part.speed_kn]
    turns = (
        part
        for number, part in enumerate(moving)
        if not number or abs(part.course_deg - moving[number - 1].course_deg) > 0.1
    )
    end = [moving[-1].at(moving[-1].end_s)] if moving else []
    return tuple(at.whole() for at in (*(Point(part.x, part.y) for part in turns), *end))
