"""Carrying out standing movement orders for one turn."""

from collections.abc import Iterable, Mapping
from datetime import datetime
from graphlib import TopologicalSorter
from typing import NamedTuple

from msgspec.structs import replace

from processor.campaign.events import movement as events
from processor.campaign.events.battles import BombardmentGivenUp
from processor.campaign.fleet import cargo, fuel, steering
from processor.campaign.fleet.helmsman import Helmsman
from processor.campaign.fleet.outlook import Outlook
from processor.campaign.fleet.units import Force, Helm, Submarine, Waypoint
from processor.core.clock import after
from processor.core.events import Event
from processor.core.geometry import Point
from processor.core.problems import Refusal
from processor.core.tracks import Track
from processor.core.units import YARDS_PER_NM

_SHADOWING_SHARE = 0.7
"""A shadower keeps this share of the range at which it can hold its contact."""
_NIGHT_SHADOWING_YD = 6_000


class Voyage(NamedTuple):
    """A force's turn: its track, the force as it ends, and what its commander is told."""

    track: Track
    force: Force
    notices: list[Event]


def leaders(force: Force) -> list[str]:
    """The forces that this one follows, now or by an order for later."""
    now = [force.helm.target] if force.helm.kind == "follow" else []
    return now + [o.follow.force for o in force.later if o.follow] if force.later else now


def ring(starts: Iterable[str], forces: Mapping[str, Force]) -> list[str] | None:
    """A chain of followers that leads from one of these forces back to it, if there is one."""
    for start in (name for name in starts if leaders(forces[name])):
        chains, seen = [[start]], set()
        while chains:
            chain = chains.pop()
            for leader in leaders(forces[chain[-1]]):
                if leader == start:
                    return chain
                if leader in forces and leader not in seen:
                    seen.add(leader)
                    chains.append([*chain, leader])
    return None


def sail_all(forces: Mapping[str, Force], outlook: Outlook) -> dict[str, Voyage]:
    """Every force's voyage, by name, as if no enemy existed."""
    tracks: dict[str, Track] = {}
    voyages = {}
    following = {name: leaders(force) for name, force in forces.items()}
    in_order = TopologicalSorter(following).static_order() if any(following.values()) else forces
    for name in in_order:
        if name in forces:
            voyages[name] = sail(forces[name], outlook, tracks, outlook.turn_s)
            tracks[name] = voyages[name].track
    return {name: voyages[name] for name in forces}


def sail(force: Force, outlook: Outlook, tracks: Mapping[str, Track], stop_s: float) -> Voyage:
    """One force's voyage. From `stop_s` on it lies stopped, with its orders kept for next turn."""
    if _lies_idle(force) and not outlook.restricted(force.at):
        return Voyage(Track.still(force.at, outlook.turn_s, force.course_deg), force, [])
    voyage = _Passage(force, outlook, tracks, None).voyage(stop_s)
    if dry := fuel.running_dry(force, voyage.track, outlook):
        return _Passage(force, outlook, tracks, dry).voyage(stop_s)
    return voyage


def patrol(boat: Submarine, outlook: Outlook) -> tuple[Track, Submarine, list[Event]]:
    """The track of the centre of a submarine's zone, the boat as it ends, and any notice."""
    if not boat.bound_for:
        return Track.still(boat.at, outlook.turn_s), boat, []
    helmsman = Helmsman(boat.name, boat.at, 0, outlook.of(boat))
    if helmsman.make_for(boat.bound_for, boat.speed_kn, outlook.turn_s):
        helmsman.tell(events.ZoneReached(boat.name))
        boat = replace(boat, bound_for=None)
    return helmsman.track(), replace(boat, at=helmsman.at.whole()), helmsman.notices


def _lies_idle(force: Force) -> bool:
    """Most of a long campaign's forces do, most of the time."""
    busy = force.ordered_kn or force.speed_kn or force.later or force.handling or force.stays_until
    return (
        not busy and force.helm.kind == "course" and force.course_deg == round(force.course_deg, 3)
    )


class _Passage:
    """One force's helm orders, carried out up to each time in turn."""

    def __init__(
        self, force: Force, outlook: Outlook, tracks: Mapping[str, Track], dry: fuel.Dry | None
    ) -> None:
        self._force, self._outlook, self._tracks, self._dry = force, outlook.of(force), tracks, dry
        self._leave_quay(force.at, outlook.now)
        self._helmsman = Helmsman(force.name, force.at, force.course_deg, self._outlook)
        self._limit_kn = fuel.top_speed_kn(force, outlook.rules)
        if outlook.restricted(force.at):
            self._limit_kn = min(self._limit_kn, outlook.rules.storm_speed)
            self._helmsman.tell(events.InStorm(force.name, self._limit_kn))

    @property
    def _speed_kn(self) -> float:
        return min(self._force.ordered_kn, self._limit_kn)

    def voyage(self, stop_s: float) -> Voyage:
        for order in self._force.later:
            due_s = (datetime.fromisoformat(order.time) - self._outlook.now).total_seconds()
            if due_s >= stop_s:
                break
            self._run(max(due_s, 0))
            self._open_next_order()
        self._run(stop_s)
        track = self._helmsman.track()
        speed_kn = track.stretches[-1].speed_kn if self._force.ordered_kn else 0
        force = replace(self._here(), speed_kn=round(speed_kn, 3))
        return Voyage(track, force, self._helmsman.notices)

    def _open_next_order(self) -> None:
        order, *rest = self._force.later
        self._force = replace(self._here(), later=tuple(rest))
        name, base = self._force.name, self._force.helm.bombard
        try:
            self._force = steering.steer(self._force, order, self._outlook, self._tracks)
        except Refusal as refused:
            self._helmsman.tell(events.LaterOrderLapsed(name, order, refused.problems[0].cause))
        else:
            self._helmsman.course_deg = self._force.course_deg
            self._leave_quay(self._force.at, self._helmsman.time)
            self._helmsman.tell(events.LaterOrderObeyed(name, order))
            if base and self._force.helm.bombard != base:
                self._helmsman.tell(BombardmentGivenUp(name, base))

    def _run(self, until_s: float) -> None:
        if (dry := self._dry) and dry.time_s <= until_s:
            self._dry = None
            self._run(dry.time_s)
            dry_kn = self._outlook.rules.dry_speed
            self._limit_kn = min(self._limit_kn, dry_kn)
            self._helmsman.tell(events.FuelGone(self._force.name, dry_kn, dry.ships))
        if stays_until := self._force.stays_until:
            free_s = (stays_until - self._outlook.now).total_seconds()
            self._helmsman.wait(min(free_s, until_s))
            if free_s > until_s:
                return
            self._force = replace(self._force, stays_until=None)
        helm = self._force.helm
        if helm.kind == "course":
            if not self._helmsman.steer(self._force.course_deg, self._speed_kn, until_s):
                self._stop()
        elif helm.waypoints:
            self._run_waypoints(until_s)
        elif self._speed_kn:
            speeds_kn = (self._speed_kn, self._limit_kn)
            self._helmsman.pursue(self._quarry(), speeds_kn, until_s, lead=helm.kind == "follow")
        self._helmsman.wait(until_s)

    def _here(self) -> Force:
        helmsman = self._helmsman
        course_deg = round(helmsman.course_deg, 3) % 360
        return replace(self._force, at=helmsman.at.whole(), course_deg=course_deg)

    def _stop(self) -> None:
        self._force = replace(self._here(), helm=Helm(), ordered_kn=0)

    def _run_waypoints(self, until_s: float) -> None:
        while self._force.helm.waypoints and self._speed_kn and self._find_way():
            helm = self._force.helm
            goal, *rest = helm.waypoints
            if not self._helmsman.head_for(goal.at, self._speed_kn, until_s):
                return
            if helm.kind == "patrol" and not goal.via:
                rest.append(goal)
            if not rest and not helm.leaves:
                self._helmsman.tell(events.PlaceReached(self._force.name, goal.at, goal.name))
            if goal.stay and not self._stayed(goal, until_s):
                return
            if not rest:
                self._stop()
                return
            self._force = replace(
                self._force, helm=replace(helm, waypoints=tuple(rest), leaves=None)
            )
            if not goal.via:
                self._force = steering.under_way(self._force, rest[0].speed_kn)

    def _stayed(self, goal: Waypoint, until_s: float) -> bool:
        """Lies at a leg's end for as long as its orders there take. True once they are done."""
        if not self._force.helm.leaves:
            self._force = cargo.begun(self._force, goal, self._helmsman.time, self._outlook)
        assert self._force.helm.leaves is not None
        leaves_s = (self._force.helm.leaves - self._outlook.now).total_seconds()
        self._helmsman.wait(min(leaves_s, until_s))
        return leaves_s <= until_s

    def _leave_quay(self, at: Point, now: datetime) -> None:
        """Work stops when a force is given another movement, or the umpire moves it."""
        helm = self._force.helm
        if helm.leaves and self._outlook.measure.nm(at, helm.waypoints[0].at) < 1:
            return
        if helm.leaves:
            self._force = replace(self._force, helm=replace(helm, leaves=None))
        self._force = cargo.broken_off(self._force, now)

    def _find_way(self) -> bool:
        """Puts any points that are needed to get round land before the next waypoint."""
        helm = self._force.helm
        way = self._outlook.sea.route(self._helmsman.at.whole(), helm.waypoints[0].at)
        if way is None:
            self._helmsman.tell(events.NoWayBySea(self._force.name))
            self._stop()
        elif len(way) > 1:
            via = tuple(Waypoint(at, via=True) for at in way[:-1])
            self._force = replace(self._force, helm=replace(helm, waypoints=via + helm.waypoints))
        return way is not None

    def _quarry(self) -> Track:
        helm, outlook = self._force.helm, self._outlook
        if helm.kind == "follow":
            return outlook.measure.abreast(
                self._tracks[helm.target], helm.bearing_deg, helm.range_nm * YARDS_PER_NM
            )
        contact = outlook.contacts[helm.target]
        estimate = outlook.reckoned(contact)
        if helm.kind == "intercept":
            return estimate
        bearing_deg = outlook.measure.bearing(estimate.at(self._helmsman.now_s), self._helmsman.at)
        range_yd = self._shadowing_range_nm(contact.cloud) * YARDS_PER_NM
        return outlook.measure.abreast(estimate, bearing_deg, range_yd)

    def _shadowing_range_nm(self, cloud: int) -> float:
        outlook = self._outlook
        by_day = outlook.sea.daylight(self._force.at, after(outlook.now, outlook.turn_s - 60), 60)
        eye_yd = outlook.rules.day_range if by_day else _NIGHT_SHADOWING_YD
        eye_nm = eye_yd * outlook.rules.cloud_sight[cloud] / YARDS_PER_NM
        return _SHADOWING_SHARE * max(eye_nm, self._force.radar_nm)
