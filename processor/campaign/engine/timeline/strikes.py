"""Strikes and ferries leave when they are due, and a strike looks for its target on arrival."""

from collections.abc import Iterator
from datetime import timedelta
from functools import partial

from msgspec.structs import replace

from processor.campaign.briefing.news import RaidView, StrikeView
from processor.campaign.engine.mover import AnyMover
from processor.campaign.engine.sensors.look import Look
from processor.campaign.engine.timeline import merchants, plotting
from processor.campaign.engine.timeline.fight import Fight, Wave
from processor.campaign.engine.timeline.happening import Happening, Rank
from processor.campaign.engine.timeline.state import Timeline
from processor.campaign.engine.traffic.afloat import Merchant
from processor.campaign.events import flights as events
from processor.campaign.fleet import flight_plans, hangar, readiness
from processor.campaign.fleet.editor import FleetEditor
from processor.campaign.fleet.flight import Flight
from processor.campaign.fleet.units import Airfield
from processor.campaign.rules.house import STORM_LAYERS
from processor.campaign.world.staff import Journal
from processor.core.geometry import Point
from processor.core.units import YARDS_PER_NM

_LONGEST_WAIT = timedelta(hours=2)
"""How long a strike waits for aircraft that are late, before it goes with those that it has."""

_SWEEP_WHEN_BLIND = 0.3
"""The share of its sweep that a strike has by night or in a storm, without radar."""


def happenings(timeline: Timeline) -> Iterator[Happening]:
    for name, staff in timeline.staffs.items():
        for flight in staff.fleet.flights:
            if flight.stage == "waiting":
                time_s, rank, act = timeline.seconds_to(flight.leaves), Rank.TAKE_OFF, _take_off
            elif (flight.task, flight.stage) == ("strike", "outward"):
                time_s, rank, act = timeline.seconds_to(flight.arrives), Rank.ATTACK, _arrive
            else:
                continue
            key = (flight.stage, name, flight.id)
            yield Happening(
                max(time_s, timeline.now_s), rank, key, partial(act, timeline, name, flight)
            )


def _take_off(timeline: Timeline, staff: str, flight: Flight) -> None:
    editor, now = timeline.glance(staff), timeline.now
    outlook, origin = editor.outlook, editor.home_of(flight)
    if origin is None or outlook.restricted(origin.at):
        _lapse(timeline, staff, flight, "storm" if origin else "no aircraft")
        return
    # Aircraft that were promised to a later flight serve this one first.
    others = [each for each in editor.flights if each.stage != "waiting"]
    soonest = readiness.first_free(origin, flight.aircraft, others, now, outlook)
    if soonest and now < soonest <= now + _LONGEST_WAIT:
        timeline.change_flight(staff, flight, flight_plans.put_off(flight, soonest - now))
        return
    aircraft = hangar.within(flight.aircraft, readiness.free(origin, others, now, outlook))
    aim = _aim(editor, flight, origin, aircraft) if aircraft else None
    if aim is None:
        _lapse(timeline, staff, flight, "no target" if aircraft else "no aircraft")
        return
    decks = readiness.taken(readiness.idle(origin, others, now, timeline.turn), aircraft)
    flown = flight_plans.planned(
        flight.task, origin, flight.target, decks, (origin.at, aim), now, (), outlook
    )
    stage = "homing" if flight.task == "ferry" else "outward"
    timeline.change_flight(staff, flight, replace(flown, id=flight.id, stage=stage))
    short = hangar.without(flight.aircraft, aircraft)
    left = events.FlightLeft(flight.task, origin.name, flight.target, flown.aircraft, short)
    timeline.tell(staff, left)


def _aim(
    editor: FleetEditor, flight: Flight, origin: Airfield, aircraft: dict[str, int]
) -> Point | None:
    """Where to fly by the latest report, or None if that is now out of all reach."""
    outlook, measure = editor.outlook, editor.outlook.measure
    if flight.task == "ferry":
        goal = editor.airfields.get(flight.target)
        most_nm = min(flight_plans.ferry_range_nm(outlook.aircraft[kind]) for kind in aircraft)
        reached = goal and not outlook.beyond(measure.nm(origin.at, goal.at), most_nm)
        return goal.at if goal and reached else None
    if flight.target not in (*outlook.contacts, *outlook.enemy_bases):
        return None
    aim = flight_plans.aim_at(flight.target, origin.at, outlook.now, aircraft, outlook)
    radius_nm = flight_plans.strike_radius_nm(aircraft, outlook)
    if not outlook.beyond(range_nm := measure.nm(origin.at, aim), radius_nm):
        return aim
    if (
        flight.target in outlook.enemy_bases
        or range_nm > radius_nm + outlook.rules.fog.strike_sweep
    ):
        return None
    return measure.moved(origin.at, measure.bearing(origin.at, aim), radius_nm * YARDS_PER_NM)


def _lapse(timeline: Timeline, staff: str, flight: Flight, cause: events.LapseCause) -> None:
    timeline.change_flight(staff, flight)
    timeline.tell(staff, events.FlightLapsed(flight.task, flight.origin, flight.target, cause))


def _arrive(timeline: Timeline, staff: str, flight: Flight) -> None:
    """The way home is timed from the aim point, since the true range is no more known for it."""
    scene, outlook = timeline.scene, timeline.outlook(staff)
    start, aim = Point.from_inches(flight.start), Point.from_inches(flight.aim)
    target = _found(timeline, staff, flight)
    called, reported = _report(timeline, staff, flight, target) if target else (flight.target, aim)
    range_nm = round(scene.measure.nm(start, aim if timeline.is_past_the_turn else reported), 1)
    reached = target is not None and (
        (staff, flight.id) in timeline.booked
        or not outlook.beyond(
            scene.measure.nm(start, target.track.at(timeline.now_s)),
            flight_plans.utmost_radius_nm(flight.aircraft, outlook),
        )
    )
    view = StrikeView(
        turn=timeline.turn,
        origin=flight.origin,
        target=flight.target,
        aircraft=flight.aircraft,
        actual_range=range_nm,
        reached=reached,
        found=target is not None,
        launched=flight.leaves,
        time=timeline.now,
        sighted=called if target and called != flight.target else None,
    )
    timeline.dispatches.add(staff, Journal(strikes=(view,)))
    home = timeline.home_of(staff, flight)
    back_nm = scene.measure.nm(aim, home.track.at(timeline.now_s).whole() if home else start)
    lands = timeline.now + flight_plans.flying(back_nm, flight.aircraft, outlook)
    homing = flight_plans.landing_at(replace(flight, stage="homing"), lands, outlook)
    timeline.change_flight(staff, flight, homing)
    if isinstance(target, Merchant) and reached:
        merchants.strike(timeline, staff, flight, target)
    elif target and reached:
        _attack(timeline, target, Wave(staff, homing, timeline.now, called, range_nm))


def _attack(timeline: Timeline, target: AnyMover, wave: Wave) -> None:
    for number, fight in enumerate(timeline.fights):
        if (fight.kind, fight.units) == ("strike", (target.key,)):
            timeline.fights[number] = fight._replace(waves=(*fight.waves, wave))
            return
    timeline.fights.append(Fight("strike", (target.key,), waves=(wave,)))


def warn_defenders(timeline: Timeline) -> None:
    """In an order that says nothing of who sent the strikes, or from where."""
    raids = [
        (target.name, list(wave.flight.aircraft.items()), target.staff.name)
        for fight in timeline.fights
        for wave in fight.waves
        if (target := timeline.scene.by_key[fight.units[0]])
    ]
    for name, aircraft, staff in sorted(raids):
        view = RaidView(timeline.turn, name, dict(aircraft), timeline.now)
        timeline.dispatches.add(staff, Journal(raids=(view,)))


def _found(timeline: Timeline, staff: str, flight: Flight) -> AnyMover | None:
    """Its own target if that is near the aim point, or else the nearest other enemy that is."""
    scene, own, now_s = timeline.scene, timeline.staffs[staff], timeline.now_s
    if (staff, flight.id) in timeline.booked:
        return scene.by_key.get(timeline.booked[staff, flight.id])
    if flight.target in timeline.world.places:
        return next(
            (b for b in scene.bases if b.name == flight.target and b.side != own.side), None
        )
    aim, intended = Point.from_inches(flight.aim), own.plot.target_of(flight.target)
    sweep_nm = scene.rules.fog.strike_sweep
    has_radar = any(scene.setting.aircraft[kind].radar for kind in flight.aircraft)
    near = []
    for other in scene.targets_around(aim, sweep_nm * YARDS_PER_NM):
        if other.side == own.side or (
            other.key != intended and (other.is_traffic or other in scene.submarines)
        ):
            continue
        if not other.is_at_sea(now_s):
            continue
        instant_s = max(now_s, 1)
        in_view = other.is_day_until(instant_s) and other.layers_until(instant_s) < STORM_LAYERS
        range_nm = scene.measure.nm(aim, other.track.at(now_s))
        if range_nm <= sweep_nm * (1 if in_view or has_radar else _SWEEP_WHEN_BLIND):
            near.append((other.key != intended, range_nm, other.key, other))
    return min(near)[3] if near else None


def _report(timeline: Timeline, staff: str, flight: Flight, target: AnyMover) -> tuple[str, Point]:
    """What the strike saw goes on the plot. Gives its name there, and its place as reported."""
    scene, own = timeline.scene, timeline.staffs[staff]
    if target in scene.bases:
        return target.name, target.unit.at
    start = Point.from_inches(flight.start)
    origin = timeline.home_of(staff, flight) or scene.absent(own, flight.id, flight.origin, start)
    spans = [(timeline.now_s, timeline.now_s)]
    look = Look("air", origin, f"Strike from {flight.origin}", target, spans)
    timeline.attacks.append(look)
    plotting.report(timeline, staff, [look.sighting(scene)])
    entries = timeline.staffs[staff].plot.entries
    contact = next(e.contact for e in reversed(entries) if e.target_key == target.key)
    return contact.id, timeline.outlook(staff).estimate(contact, timeline.now)
