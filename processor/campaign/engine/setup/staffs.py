"""A side's units at the start, and the staffs that command them."""

import math

from msgspec import UNSET
from msgspec.structs import replace

from processor.campaign.engine.editors import editor_of
from processor.campaign.engine.setup import bases
from processor.campaign.engine.setup.ships import make_ships
from processor.campaign.engine.weather import Sky
from processor.campaign.events.orders import StartingSpeedCut
from processor.campaign.fleet import steering
from processor.campaign.fleet.editor import FleetEditor
from processor.campaign.fleet.obey import searches
from processor.campaign.fleet.obey.submarines import checked_radius
from processor.campaign.fleet.units import (
    Awaited,
    Fleet,
    Force,
    Pool,
    Submarine,
    commanders_of,
)
from processor.campaign.orders.model import Orders
from processor.campaign.orders.movement import Movement
from processor.campaign.world.scenario import BaseSpec, ForceSpec, PoolSpec, SideSpec, SubmarineSpec
from processor.campaign.world.staff import Journal, Notice, Staff
from processor.campaign.world.state import Arrival, World
from processor.core.clock import after, stamp
from processor.core.dice import Dice
from processor.core.events import Event
from processor.core.geometry import Point
from processor.core.kinds import Position
from processor.core.names import find, match
from processor.core.problems import Problems, refusal, under
from processor.core.units import SECONDS_PER_HOUR, YARDS_PER_NM
from processor.core.words import figure

_SCATTER_TRIES = 20


def muster(world: World, name: str, spec: SideSpec, dice: Dice, problems: Problems) -> World:
    """The world with one more side's staffs and reinforcements."""
    side = _Muster(world, name, spec, dice)
    path = ("sides", name)
    for player, details in spec.players.items():
        for number, unit in enumerate(details.commands or ()):
            # A side with a pool may name forces that it has yet to make.
            with problems.at(*path, "players", player, "commands", number):
                if not spec.deploy:
                    find(unit, [*spec.forces, *spec.bases, *spec.submarines], f"a unit of {name}")
    for unit, base in spec.bases.items():
        with problems.at(*path, "bases", unit):
            side.add_base(unit, base)
    for unit, force in spec.forces.items():
        with problems.at(*path, "forces", unit):
            side.add_force(unit, force)
    for unit, boat in spec.submarines.items():
        with problems.at(*path, "submarines", unit):
            side.add_submarine(unit, boat)
    with problems.at(*path, "deploy"):
        side.add_pool(spec.deploy)
    with problems.at(*path):
        side.add_searches()
    return replace(
        world, staffs=world.staffs + side.staffs(), arrivals=world.arrivals + side.arrivals
    )


class _Muster:
    def __init__(self, world: World, name: str, spec: SideSpec, dice: Dice) -> None:
        self._name, self._spec, self._dice, self._setting = name, spec, dice, world.setting
        self._apart = world.setting.rules.knowledge == "own"
        self._commands = {player: details.commands for player, details in spec.players.items()}
        whole = Staff(name=name, side=name, players=tuple(spec.players), fleet=Fleet())
        self._editor: FleetEditor = editor_of(world, whole, Sky((), 0, world.setting.measure))
        self._sea = self._editor.outlook.sea
        self._notices: list[tuple[tuple[str, ...], Event]] = []
        self.arrivals: tuple[Arrival, ...] = ()

    def add_force(self, name: str, spec: ForceSpec) -> None:
        told_at = self._editor.outlook.water(spec.at, ("at",))
        force = Force(
            key=f"{self._name}/{name}",
            name=name,
            at=self._scattered(name, told_at, spec.scatter),
            commanders=self._commanders(name),
            ships=make_ships(spec.ships, self._setting),
            course_deg=spec.course % 360,
            posture=spec.posture,
            merchants=spec.merchants,
        )
        order = Movement(speed=spec.speed or None, route=spec.route)
        force = steering.steer(force, order, self._editor.outlook, ())
        force = replace(force, speed_kn=force.ordered_kn)
        if ahead := [point.at for point in force.helm.waypoints if point.at != force.at]:
            force = replace(
                force, course_deg=round(self._sea.measure.bearing(force.at, ahead[0]), 3) % 360
            )
        if spec.speed > force.top_speed_kn:
            cut = StartingSpeedCut(name, force.top_speed_kn)
            self._notices.append((force.commanders, cut))
        late_hours = self._dice.between(-spec.give_or_take, spec.give_or_take, "arrival", force.key)
        due = spec.arrives and after(spec.arrives, late_hours * SECONDS_PER_HOUR)
        if not (spec.arrives and due and due > self._setting.start):
            self._editor.put(force)
            return
        vague = f", give or take {figure(spec.give_or_take)} hours" if spec.give_or_take else ""
        staff = self._staff_name(force.commanders[0]) if self._apart else self._name
        self.arrivals += (Arrival(staff, force, due, stamp(spec.arrives) + vague, told_at),)

    def add_base(self, name: str, spec: BaseSpec) -> None:
        key, at = f"{self._name}/{name}", self._setting.places[name]
        base = bases.make_base(key, name, at, self._commanders(name), spec, self._setting)
        if spec.arrives and bases.opens_later(spec, self._setting):
            self._editor.awaited += (Awaited(spec.arrives, base=base),)
        else:
            self._editor.put(base)
        outlook = self._editor.outlook
        self._editor.outlook = replace(outlook, own_bases={**outlook.own_bases, name: base})

    def add_submarine(self, name: str, spec: SubmarineSpec) -> None:
        rules = self._setting.rules
        boat = Submarine(
            key=f"{self._name}/{name}",
            name=name,
            at=self._scattered(name, self._editor.outlook.water(spec.at, ("at",)), spec.scatter),
            commanders=self._commanders(name),
            radius_nm=checked_radius(spec.radius, rules),
            speed_kn=rules.submarine_speed if spec.speed is None else spec.speed,
            torpedoes=spec.torpedoes or UNSET,
            posture=spec.posture,
        )
        self._editor.put(boat)

    def add_pool(self, spec: PoolSpec | None) -> None:
        if spec is None:
            return
        if not (spec.ships or spec.submarines):
            raise refusal("There is nothing to deploy.", "List ships or submarines, or remove it.")
        xs, ys = zip(*(self._corner(n, corner) for n, corner in enumerate(spec.area)), strict=True)
        self._editor.pool = Pool(
            Point(min(xs), min(ys)),
            Point(max(xs), max(ys)),
            make_ships(spec.ships, self._setting),
            spec.submarines,
            {} if self._apart else self._commands,
        )

    def add_searches(self) -> None:
        editor = self._editor
        searches.obey(editor, Orders(player="", turn=1, searches=dict(self._spec.searches)))
        editor.problems.raise_any()
        self._notices += [(() if self._apart else tuple(self._commands), w) for w in editor.cuts]

    def staffs(self) -> tuple[Staff, ...]:
        fleet, players = self._editor.fleet(), tuple(self._commands)
        if not self._apart:
            return (self._staff(self._name, players, fleet),)
        return tuple(
            self._staff(self._staff_name(player), (player,), self._share(fleet, player))
            for player in players
        )

    def _staff(self, name: str, players: tuple[str, ...], fleet: Fleet) -> Staff:
        notices = (
            Notice(event=replace(event, time=self._setting.start))
            for to, event in self._notices
            if set(to) & set(players)
        )
        journal = Journal(notices=tuple(notices))
        return Staff(name=name, side=self._name, players=players, fleet=fleet, journal=journal)

    def _share(self, fleet: Fleet, player: str) -> Fleet:
        return Fleet(
            tuple(force for force in fleet.forces if player in force.commanders),
            tuple(base for base in fleet.bases if player in base.commanders),
            tuple(boat for boat in fleet.submarines if player in boat.commanders),
            fleet.pool if (player,) == self._commanders("") else None,
            tuple(each for each in fleet.awaited if player in each.unit.commanders),
        )

    def _staff_name(self, player: str) -> str:
        return f"{self._name}/{player}"

    def _commanders(self, unit: str) -> tuple[str, ...]:
        """Where each knows only his own, a unit has one: he who lists it, or else the first."""
        allowed = commanders_of(unit, self._commands)
        if not self._apart:
            return allowed
        listing = [player for player in allowed if match(unit, self._commands[player] or ())]
        return ((*listing, *allowed, *self._commands)[0],)

    def _corner(self, number: int, position: Position) -> Point:
        with under("area", number):
            return Point.from_inches(self._sea.locate(position, self._setting.places).inches())

    def _scattered(self, name: str, at: Point, radius_nm: float) -> Point:
        """A point of the circle, chosen by the seed, that can be reached in a straight line."""
        for attempt in range(_SCATTER_TRIES if radius_nm else 0):
            key = ("scatter", self._name, name, attempt)
            range_yd = radius_nm * YARDS_PER_NM * math.sqrt(self._dice.roll(*key, "range"))
            moved = self._sea.measure.moved(
                at, self._dice.between(0, 360, *key, "bearing"), range_yd
            ).whole()
            if self._sea.landfall(at, moved) is None:
                return moved
        return at
