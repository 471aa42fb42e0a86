"""Aircraft land on their own deck wherever she now is, or on another in reach, or are lost."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from datetime import datetime
from functools import partial

from msgspec.structs import replace

from processor.campaign.engine.timeline.happening import Happening, Rank, together
from processor.campaign.engine.timeline.state import Timeline
from processor.campaign.events import flights as events
from processor.campaign.fleet import flight_plans, hangar, readiness
from processor.campaign.fleet.editor import FleetEditor
from processor.campaign.fleet.flight import Decks, Flight
from processor.campaign.fleet.units import Airfield, Base, Force
from processor.core.events import Event
from processor.core.geometry import Point


def happenings(timeline: Timeline) -> Iterator[Happening]:
    return together(_landings(timeline))


def _landings(timeline: Timeline) -> Iterator[Happening]:
    for name, staff in timeline.staffs.items():
        for flight in staff.fleet.flights:
            is_due = flight.lands < timeline.hour_end and flight.airborne
            if is_due and (flight.stage == "homing" or flight.task == "search"):
                time_s = max(timeline.seconds_to(flight.lands), timeline.now_s)
                act = partial(_land, timeline, name, flight.id)
                yield Happening(time_s, Rank.LANDING, ("landing", name, flight.id), act)


def _land(timeline: Timeline, staff: str, flight_id: str) -> None:
    _crash_in_the_dark(timeline, staff, flight_id)
    fleet, now = timeline.staffs[staff].fleet, timeline.now
    if (flight := _by_id(fleet.flights, flight_id)) is None:
        return
    decks = {name: deck for unit in fleet.airfields for name, deck in hangar.decks(unit).items()}
    at_home = {
        name: aircraft
        for name, aircraft in flight.decks.items()
        if not flight.lands_at
        and name in decks
        and readiness.is_open(decks[name], now, timeline.turn)
    }
    landed = replace(flight, stage="landed", decks=at_home)
    if at_home == flight.decks:
        timeline.change_flight(staff, flight, landed)
        return
    editor = timeline.editor(staff)
    editor.flights = [f for f in (*editor.flights, landed) if f is not flight and f.decks]
    strays = readiness.less(replace(flight, id=f"{flight.id}+"), at_home)
    for event in _find_decks(editor, strays):
        timeline.tell(staff, event)
    timeline.adopt(staff, editor)


def _by_id(flights: Iterable[Flight], flight_id: str) -> Flight | None:
    return next((flight for flight in flights if flight.id == flight_id), None)


def _host(editor: FleetEditor, flight: Flight) -> Airfield | None:
    """The force or base that it means to land on, if that is still there."""
    return editor.airfields.get(flight.lands_at) if flight.lands_at else editor.home_of(flight)


def _crash_in_the_dark(timeline: Timeline, staff: str, flight_id: str) -> None:
    """Some of a strike or ferry that comes down on a ship by night are lost."""
    flight = _by_id(timeline.flights(staff), flight_id)
    if flight is None or flight.task == "search":
        return
    editor, now = timeline.glance(staff), timeline.now
    host = _host(editor, flight)
    if not isinstance(host, Force) or editor.outlook.is_light(host.at, now):
        return
    odds, key = timeline.rules.night_landing, (now.isoformat(), "night landing", staff, flight.id)
    lost = Counter(
        kind
        for kind, count in flight.aircraft.items()
        for number in range(count)
        if timeline.dice.roll(*key, kind, number) < odds
    )
    if lost:
        editor, gone = timeline.editor(staff), readiness.taken(flight.decks, lost)
        editor.move_aircraft(gone, {})
        left = (readiness.less(f, gone) if f.id == flight.id else f for f in editor.flights)
        editor.flights = [each for each in left if each.decks]
        timeline.tell(staff, events.FlightCrashed(flight.origin, dict(lost)))
        timeline.adopt(staff, editor)


def _find_decks(editor: FleetEditor, flight: Flight) -> Iterator[Event]:
    """Lands what it can where it is, sends the rest on, and loses those with nowhere to go."""
    outlook = editor.outlook
    host = _host(editor, flight)
    here = host.at if host else Point.from_inches(flight.aim if flight.lands_at else flight.start)
    if host and (places := _open_places(editor, host, flight, outlook.now)):
        aircraft = hangar.total(places.values())
        gone = readiness.taken(flight.decks, aircraft)
        editor.move_aircraft(gone, places)
        editor.flights.append(replace(flight, stage="landed", decks=places, lands_at=""))
        flight = readiness.less(replace(flight, id=f"{flight.id}+"), gone)
        yield events.FlightLanded(flight.origin, host.name, dict(aircraft))
    if not flight.decks:
        return
    if refuge := _refuge(editor, flight, here):
        lands, unit = refuge
        onward = replace(flight, stage="homing", lands_at=unit.name, aim=unit.at.inches())
        editor.flights.append(flight_plans.landing_at(onward, lands, outlook))
        yield events.FlightDiverted(flight.origin, unit.name, flight.aircraft, lands)
    elif len(flight.aircraft) > 1:  # One type may have the fuel that another lacks.
        for kind, count in flight.aircraft.items():
            decks = readiness.taken(flight.decks, {kind: count})
            yield from _find_decks(editor, replace(flight, id=f"{flight.id} {kind}", decks=decks))
    elif isinstance(host, Base) and not flight.lands_at:  # A closed field is better than the sea.
        editor.flights.append(replace(flight, stage="landed"))
    else:
        editor.move_aircraft(flight.decks, {})
        yield events.FlightLost(flight.origin, flight.aircraft)


def _refuge(editor: FleetEditor, flight: Flight, here: Point) -> tuple[datetime, Airfield] | None:
    """The place where they can be down soonest, if that is before their fuel runs out."""
    outlook, options = editor.outlook, []
    for unit in editor.airfields.values():
        range_nm = outlook.measure.nm(here, unit.at)
        there = outlook.now + flight_plans.flying(range_nm, flight.aircraft, outlook)
        times = readiness.changes(unit, (), there)
        lands = next((t for t in times if _open_places(editor, unit, flight, t)), None)
        if lands and lands <= flight_plans.dry(flight, outlook):
            options.append((lands, unit))
    return min(options, key=lambda option: (option[0], option[1].name), default=None)


def _open_places(editor: FleetEditor, unit: Airfield, flight: Flight, when: datetime) -> Decks:
    """Room on the unit's open decks. A deck always has room for its own."""
    outlook = editor.outlook
    decks = [
        (name, deck)
        for name, deck in hangar.landing_places(unit)
        if readiness.is_open(deck, when, outlook.turn)
    ]
    own: Mapping[str, Mapping[str, int]] = {
        n: flight.decks[n] for n, _ in decks if n in flight.decks
    }
    guests = Counter(flight.aircraft) - hangar.total(own.values())
    places = flight_plans.places_for(decks, guests, outlook)
    return {
        name: dict(hangar.total([own.get(name, {}), places.get(name, {})]))
        for name in (*own, *places)
    }
