"""Air searches, flown as sorties: out and back, with one roll for each target as it is passed."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from functools import partial

from msgspec.structs import replace

from processor.campaign.briefing.news import SweepView
from processor.campaign.engine import fog
from processor.campaign.engine.mover import AirfieldMover, AnyMover
from processor.campaign.engine.sensors import air
from processor.campaign.engine.sensors.look import Look
from processor.campaign.engine.timeline.happening import Happening, Rank, first_minute_in, together
from processor.campaign.engine.timeline.state import Timeline
from processor.campaign.fleet import flight_plans, hangar, readiness
from processor.campaign.fleet.flight import Flight
from processor.campaign.fleet.units import Search, Submarine
from processor.campaign.world.timeline import Sortie
from processor.core.clock import MINUTE_S, next_minute
from processor.core.geometry import Arc, Point
from processor.core.spans import Spans, overlap
from processor.core.units import DAY_S, SECONDS_PER_HOUR, YARDS_PER_NM

_LEAST_SHARE = 0.25
"""A sortie that the light would cut to less of its range than this is not flown."""

_WANDER = 1.6
"""The most, in median misses, by which the distance flown to a target differs from its range.

Without it, the minute of a sighting and the aircraft's speed would give the true range.
"""


def happenings(timeline: Timeline) -> Iterator[Happening]:
    if timeline.rules.detection == "certain":
        return
    yield from together(_take_offs(timeline))
    crossings = timeline.scene.crossings
    for name, staff in timeline.staffs.items():
        for flight in staff.fleet.flights:
            is_searching = flight.task == "search" and not flight.lands_at and flight.airborne
            if is_searching and crossings.get((name, flight.id), True):
                yield from _passes(timeline, name, flight)


def _take_offs(timeline: Timeline) -> Iterator[Happening]:
    scene, types = timeline.scene, timeline.scene.setting.aircraft
    indexes = {name: timeline.flight_index(name) for name in timeline.staffs}
    for origin in scene.airfields:
        ready = indexes[origin.staff.name].searches_ready
        for number, search in enumerate(origin.unit.searches):
            if search.shadow or ready.get(search.name, timeline.now) >= timeline.hour_end:
                continue
            has_light = types[search.aircraft].radar or search.hours or origin.daylight
            if has_light and (due := _next_sortie(timeline, origin, search)):
                act = partial(_take_off, timeline, origin, search)
                yield Happening(due[0], Rank.TAKE_OFF, ("sortie", origin.key, f"{number:05}"), act)


def _next_sortie(
    timeline: Timeline, origin: AirfieldMover, search: Search
) -> tuple[int, float] | None:
    """When in this hour the search next leaves, and how far the light lets it go."""
    scene, staff = timeline.scene, origin.staff.name
    kind = scene.setting.aircraft[search.aircraft]
    index = timeline.flight_index(staff)
    ready_s = timeline.seconds_to(index.searches_ready.get(search.name, timeline.now))
    if ready_s >= scene.seconds:
        return None
    light: Spans = [(-DAY_S, DAY_S)] if kind.radar else origin.light_around
    hours = scene.sea_and_sky.days_around(search.hours_in) if search.hours else light
    from_s = max(ready_s, timeline.now_s)
    if overlap(hours, [(from_s - 1, scene.seconds)]):
        from_s = max(from_s, _aircraft_back_s(timeline, origin, search, index.of(origin.unit)))
    if (time_s := first_minute_in(hours, from_s)) is None or time_s >= scene.seconds:
        return None
    opens_s, closes_s = next(span for span in hours if span[0] <= time_s <= span[1])
    dawn_s, dusk_s = next((span for span in light if span[1] > time_s), (DAY_S, DAY_S))
    nm_a_second = kind.speed / SECONDS_PER_HOUR
    range_nm = min(search.range_nm, round((dusk_s - time_s) * nm_a_second))
    if time_s == closes_s or dawn_s > time_s + search.range_nm / max(nm_a_second, 1e-9):
        return None
    last = timeline.sorties.get(f"{staff}/{search.name}")
    again = last and last.search == search and timeline.seconds_to(last.left) >= opens_s - 600
    return (time_s, range_nm) if range_nm >= search.range_nm * (again or _LEAST_SHARE) else None


def _aircraft_back_s(
    timeline: Timeline, origin: AirfieldMover, search: Search, flights: Sequence[Flight]
) -> float:
    """When the decks will hold as many of its aircraft as they are ever going to."""
    wanted = hangar.needed(search, timeline.rules)
    most, back_s = 0, float(DAY_S)
    for time in readiness.changes(origin.unit, flights, timeline.now):
        count = min(_in_hand(timeline, origin, search.aircraft, flights, time), wanted)
        if count > most:
            most, back_s = count, timeline.seconds_to(time)
        if count == wanted:
            return timeline.seconds_to(time)
    return back_s


def _in_hand(
    timeline: Timeline, origin: AirfieldMover, kind: str, flights: Sequence[Flight], time: datetime
) -> int:
    idle = readiness.idle(origin.unit, flights, time, timeline.turn)
    return max(sum(deck.get(kind, 0) for deck in idle.values()) - origin.unit.cap.get(kind, 0), 0)


def _take_off(timeline: Timeline, origin: AirfieldMover, search: Search) -> None:
    """Unless an earlier search of this minute has taken the aircraft that it counted on."""
    staff, scene, now = origin.staff.name, timeline.scene, timeline.now
    time_s, range_nm = _next_sortie(timeline, origin, search) or (None, 0)
    if time_s != timeline.now_s:
        return
    outlook, here = timeline.outlook(staff), origin.track.at(timeline.now_s).whole()
    index = timeline.flight_index(staff)
    flights = index.of(origin.unit)
    stock = {search.aircraft: _in_hand(timeline, origin, search.aircraft, flights, now)}
    (flown,) = hangar.fitted(replace(origin.unit, searches=(search,)), stock, scene.rules)
    if flown is None or outlook.restricted(here):
        return
    arc = flown.arc
    idle = readiness.idle(origin.unit, flights, now, timeline.turn)
    decks = readiness.taken(idle, {search.aircraft: hangar.needed(flown, scene.rules)})
    middle_deg = arc.start_deg + arc.width_deg / 2
    far = scene.measure.moved(here, middle_deg, range_nm * YARDS_PER_NM)
    flight = flight_plans.planned(
        "search",
        origin.unit,
        search.name,
        decks,
        (here, far),
        now,
        index.ids,
        outlook,
    )
    flight = replace(flight, stage="outward", bearings=arc.ends(), range=range_nm)
    timeline.add_flight(staff, flight)
    timeline.sorties[f"{staff}/{search.name}"] = Sortie(search, now, origin.key)
    plot = timeline.staffs[staff].plot
    swept = SweepView(timeline.turn, search.name, here.inches(), range_nm, arc.ends())
    timeline.set_plot(staff, replace(plot, searched=(*plot.searched, swept)))


def _passes(timeline: Timeline, staff: str, flight: Flight) -> Iterator[Happening]:
    sortie, known = timeline.sorties.get(f"{staff}/{flight.target}"), timeline.scene.crossings
    if sortie is None:
        return
    if (staff, flight.id) not in known:
        known[staff, flight.id] = list(_crossings(timeline, staff, flight, sortie))
    ahead = known[staff, flight.id] = [
        (target, time_s)
        for target, time_s in known[staff, flight.id]
        if time_s > timeline.now_s - MINUTE_S and target.key not in sortie.passed
    ]
    for target, time_s in ahead:
        act = partial(_look, timeline, staff, flight, target, time_s)
        key = ("pass", staff, flight.id, target.key)
        yield Happening(next_minute(time_s), Rank.SIGHTING, key, act)


def _crossings(
    timeline: Timeline, staff: str, flight: Flight, sortie: Sortie
) -> Iterator[tuple[AnyMover, float]]:
    """The aircraft fly out as a widening arc and back as a shrinking one, which crosses ships."""
    scene = timeline.scene
    if flight.range is None:
        return
    centre, range_yd = Point.from_inches(flight.start), flight.range * YARDS_PER_NM
    out_s, turn_s = map(timeline.seconds_to, (flight.leaves, flight.arrives))
    side, measure = timeline.staffs[staff].side, scene.measure
    wander_yd = _WANDER * scene.rules.fog.air.position * YARDS_PER_NM if scene.rules.foggy else 0
    for start_s, end_s in ((out_s, turn_s), (turn_s, 2 * turn_s - out_s)):
        if end_s <= 0 or start_s >= scene.seconds or start_s >= end_s:
            continue
        from_s, until_s = max(start_s, 0), min(end_s, scene.seconds)
        from_yd = range_yd * (1 - abs(from_s - turn_s) / (turn_s - out_s))
        until_yd = range_yd * (1 - abs(until_s - turn_s) / (turn_s - out_s))
        reach_yd = min(max(from_yd, until_yd) + wander_yd, range_yd)
        for target in scene.targets_around(centre, reach_yd):
            if target.side == side or target.key in sortie.passed:
                continue
            was_yd = measure.yards(centre, target.track.at(from_s))
            will_yd = measure.yards(centre, target.track.at(until_s))
            first, last = was_yd - from_yd, will_yd - until_yd
            if first * last > 0 and abs(first) > wander_yd + 2 < abs(last):
                continue
            key = flight.leaves.isoformat(), "wander", staff, flight.target, target.key
            off_yd = round(scene.dice.between(-wander_yd, wander_yd, *key))
            first = _as_flown(was_yd, off_yd, range_yd) - from_yd
            last = _as_flown(will_yd, off_yd, range_yd) - until_yd
            if first * last <= 0 and first != last:
                yield target, from_s + (until_s - from_s) * first / (first - last)


def _as_flown(true_yd: float, off_yd: float, range_yd: float) -> float:
    """How far the aircraft have flown when they come upon a target. None beyond their range is."""
    return true_yd if true_yd > range_yd else min(max(true_yd + off_yd, 1), range_yd - 1)


def _look(timeline: Timeline, staff: str, flight: Flight, target: AnyMover, time_s: float) -> None:
    scene, rules, name = timeline.scene, timeline.rules, f"{staff}/{flight.target}"
    sortie, centre = timeline.sorties[name], Point.from_inches(flight.start)
    there, instant_s = target.track.at(time_s), max(time_s, 1)
    in_arc = Arc.between(*flight.bearings or (0, 0)).holds(scene.measure.bearing(centre, there))
    if not in_arc or target.key in sortie.passed or not target.is_at_sea(time_s):
        return
    is_boat, search = isinstance(target.unit, Submarine), sortie.search
    widths = rules.air_sweep_submarine if is_boat else rules.air_sweep
    eye_nm = widths[target.layers_until(instant_s)] if target.is_day_until(instant_s) else 0
    radar_nm = 0 if is_boat else 2 * scene.setting.aircraft[search.aircraft].radar
    if not (eye_nm or radar_nm):
        return
    timeline.sorties[name] = replace(sortie, passed=(*sortie.passed, target.key))
    range_nm = scene.measure.nm(centre, there)
    width_deg = rules.aircraft_width_deg(search.range_nm)
    by_eye, by_radar = (
        round(min(air.odds(sweep_nm, range_nm, width_deg), rules.best_odds), 9)
        for sweep_nm in (eye_nm, radar_nm)
    )
    origin = scene.by_key.get(sortie.origin_key) or scene.absent(
        timeline.staffs[staff], sortie.origin_key, flight.origin, centre
    )
    look = Look("air", origin, search.name, target, [(timeline.now_s, timeline.now_s)])
    key = (sortie.left.isoformat(), *look.key)
    roll = scene.dice.roll(*key)
    look = look._replace(odds=max(by_eye, by_radar), roll=roll, radar=roll >= by_eye, when=key[0])
    timeline.looks.append(look)
    if look.found:
        timeline.sightings.append(look.sighting(scene))
        if not (is_boat or target.is_traffic) and fog.notices_scout(scene, look.when, *look.key):
            timeline.scouted.add((target.staff.name, target.name))
