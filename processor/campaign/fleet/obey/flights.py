"""`strikes` and `ferry`, where aircraft take time: each becomes a flight that waits to leave."""

from collections import Counter
from collections.abc import Mapping
from datetime import datetime, timedelta

from processor.campaign.fleet import flight_plans, hangar, readiness, sailing, upkeep
from processor.campaign.fleet.editor import FleetEditor
from processor.campaign.fleet.obey import strikes
from processor.campaign.fleet.outlook import Outlook
from processor.campaign.fleet.units import Airfield, Force
from processor.campaign.orders.model import FerryOrder, Orders, StrikeOrder
from processor.core.clock import stamp
from processor.core.geometry import Point
from processor.core.names import find
from processor.core.problems import refusal
from processor.core.words import counted, degrees, figure

_FURTHEST_AHEAD = timedelta(days=2)


def obey(editor: FleetEditor, orders: Orders) -> None:
    for number, typed in enumerate(orders.stand_down):
        with editor.problems.at("stand_down", number):
            _stand_down(editor, editor.airfield(editor.successor(typed)))
    if editor.outlook.rules.by_the_minute:
        for number, strike in enumerate(orders.strikes):
            with editor.problems.at("strikes", number):
                _strike(editor, strike)
    for number, ferry in enumerate(orders.ferry):
        with editor.problems.at("ferry", number):
            editor.outlook.require_minutes("Ferrying")
            _ferry(editor, ferry)


def _stand_down(editor: FleetEditor, unit: Airfield) -> None:
    waiting = [f for f in editor.flights if f.stage == "waiting" and editor.home_of(f) is unit]
    if not waiting:
        raise refusal(
            f"{unit.name} has no flight waiting to leave.",
            "Leave this out. To drop a flight that you ordered for this turn, send your orders "
            "again without it.",
        )
    # Orders that are sent in a hold are checked before the flights of its turn have left.
    if not (waiting := [flight for flight in waiting if flight.leaves >= editor.outlook.now]):
        cause = f"has no flight that will still be waiting at {stamp(editor.outlook.now)}"
        raise refusal(f"{unit.name} {cause}, when this would take effect.", "Leave this out.")
    editor.flights = [flight for flight in editor.flights if flight not in waiting]
    editor.understood += [
        f"{unit.name}: stand down the {flight.task} for {flight.target}." for flight in waiting
    ]


def _strike(editor: FleetEditor, order: StrikeOrder) -> None:
    outlook, measure = editor.outlook, editor.outlook.measure
    origin = editor.airfield(editor.successor(order.origin), ("from",))
    target, reported = strikes.target_of(order.target, outlook)
    aircraft = _aircraft(origin, order.aircraft)
    leaves = _departure(editor, origin, aircraft, order.time)
    start = _position(editor, origin, leaves)
    aim = flight_plans.aim_at(target, start, leaves, aircraft, outlook)
    range_nm = measure.nm(start, aim)
    for kind in aircraft:
        strikes.require_reach(
            kind, target, origin, min(range_nm, measure.nm(origin.at, reported)), outlook
        )
    flight = editor.send("strike", origin, target, aircraft, (start, aim), leaves)
    editor.understood.append(
        f"Strike {target} from {origin.name} with {counted(aircraft)}: bearing "
        f"{degrees(round(measure.bearing(start, aim)))}, {range_nm:.0f} nm by dead reckoning. It "
        f"leaves at {stamp(leaves)}, attacks at about {stamp(flight.arrives)} and is back at "
        f"about {stamp(flight.lands)}."
    )
    subject = f"The strike that leaves {origin.name} at {stamp(leaves)}"
    contact, hours = outlook.contacts.get(target), outlook.rules.reckoning_hours
    if contact and leaves - contact.time > timedelta(hours=hours):
        editor.warnings.append(
            f"{subject} may find nothing: unless {target} is seen again, its report will by then "
            f"be over {figure(hours)} hours old."
        )
    if outlook.beyond(range_nm, radius_nm := flight_plans.strike_radius_nm(aircraft, outlook)):
        editor.warnings.append(
            f"{subject} may fall short: by then {target} should be {range_nm:.0f} nm away, and "
            f"its radius is {figure(radius_nm)} nm."
        )
    if not outlook.is_day(aim, flight.arrives):
        editor.warnings.append(f"{subject} will attack by night.")
    editor.warnings += _dark_landing(subject, origin, start, flight.lands, outlook)


def _dark_landing(
    subject: str, unit: Airfield, at: Point, lands: datetime, outlook: Outlook
) -> list[str]:
    if outlook.is_light(at, lands):
        return []
    odds = outlook.rules.night_landing * isinstance(unit, Force)
    return [f"{subject} will land by night" + f", and lose about {odds:.0%}" * bool(odds) + "."]


def _ferry(editor: FleetEditor, order: FerryOrder) -> None:
    outlook = editor.outlook
    origin = editor.airfield(editor.successor(order.origin), ("from",))
    what = "one of the forces or bases in your own report"
    goal = editor.airfields[find(editor.successor(order.to), editor.airfields, what, ("to",))]
    if goal.name == origin.name:
        raise refusal(f"These aircraft are at {goal.name} already.", "Name another.", ("to",))
    aircraft = _aircraft(origin, order.aircraft)
    leaves = _departure(editor, origin, aircraft, order.time)
    way = _position(editor, origin, leaves), _position(editor, goal, leaves)
    range_nm = outlook.measure.nm(*way)
    for kind in aircraft:
        if outlook.beyond(range_nm, most_nm := flight_plans.ferry_range_nm(outlook.aircraft[kind])):
            raise refusal(
                f"{goal.name} is {range_nm:,.0f} nm from {origin.name}, and the {kind} can be "
                f"ferried {figure(most_nm)} nm: twice its radius.",
                "Leave this type out, or stage it through a nearer deck or field.",
                ("aircraft", kind),
            )
    _require_room(editor, goal, aircraft)
    flight = editor.send("ferry", origin, goal.name, aircraft, way, leaves)
    editor.understood.append(
        f"Ferry {counted(aircraft)} from {origin.name} to {goal.name}, {range_nm:,.0f} nm. They "
        f"leave at {stamp(leaves)}, land at about {stamp(flight.lands)} and can fly again at "
        f"about {stamp(flight.ready)}."
    )
    subject = f"The ferry to {goal.name}"
    editor.warnings += _dark_landing(subject, goal, way[1], flight.lands, outlook)


def _require_room(editor: FleetEditor, goal: Airfield, aircraft: Mapping[str, int]) -> None:
    coming = hangar.total(f.aircraft for f in editor.flights if f.lands_at == goal.name)
    wanted = coming + Counter(aircraft)
    places = flight_plans.places_for(hangar.landing_places(goal), wanted, editor.outlook)
    if over := wanted - hangar.total(places.values()):
        others = f", counting {counted(coming)} already on their way" if coming else ""
        raise refusal(
            f"{goal.name} has no room for {counted(over)} of them{others}: its decks are full, or "
            "cannot take that type.",
            "Send fewer, or send them elsewhere.",
            ("aircraft",),
        )


def _aircraft(origin: Airfield, typed: Mapping[str, int]) -> dict[str, int]:
    what = f"a type that {origin.name} has"
    kinds = {find(t, hangar.aboard(origin), what, ("aircraft", t)): n for t, n in typed.items()}
    if not any(kinds.values()):
        raise refusal("This sends no aircraft.", "Give a number of each type.", ("aircraft",))
    return {kind: count for kind, count in sorted(kinds.items()) if count}


def _departure(
    editor: FleetEditor, origin: Airfield, aircraft: Mapping[str, int], time: str | None
) -> datetime:
    """The time ordered, or else the soonest at which the aircraft can go."""
    outlook, flights = editor.outlook, editor.flights
    soonest = readiness.first_free(
        origin, aircraft, flights, flight_plans.made_ready(outlook), outlook
    )
    if soonest is None:
        *_, last = readiness.changes(origin, flights, outlook.now)
        free = Counter(readiness.free(origin, flights, last, outlook))
        kind = next(kind for kind, count in aircraft.items() if count > free[kind])
        raise refusal(
            f"{origin.name} has {free[kind]} {kind} free, not {aircraft[kind]}.",
            hangar.shortage_fix(origin, kind, outlook.turn, "Send fewer"),
            ("aircraft", kind),
        )
    leaves = outlook.moment(time) if time else soonest
    if leaves < soonest:
        raise refusal(
            f"These aircraft cannot leave at {stamp(leaves)}: {_delay(origin, soonest, outlook)}.",
            f"Write time: {soonest:%Y-%m-%d %H:%M} or later, or leave the time out.",
            ("time",),
        )
    if leaves - outlook.now > _FURTHEST_AHEAD:
        why = f": {_delay(origin, soonest, outlook)}" if leaves == soonest else ""
        cause = f"They would leave at {stamp(leaves)}, more than two days ahead{why}."
        raise refusal(cause, "Give this order nearer the time.", ("time",) * bool(time))
    if outlook.restricted(origin.at):
        editor.warnings.append(f"{origin.name} can fly nothing while it is in the storm.")
    return leaves


def _delay(origin: Airfield, soonest: datetime, outlook: Outlook) -> str:
    if soonest == flight_plans.made_ready(outlook):
        return f"it takes {outlook.rules.make_ready} minutes to make them ready"
    return f"{origin.name} will not have them ready until {stamp(soonest)}"


def _position(editor: FleetEditor, unit: Airfield, when: datetime) -> Point:
    """Where a unit's own orders will have taken it."""
    if not isinstance(unit, Force):
        return unit.at
    if sailing.ring(editor.forces, editor.forces):  # It is refused elsewhere.
        return unit.at
    ahead = editor.outlook.lasting((when - editor.outlook.now).total_seconds())
    forces = {name: upkeep.tidy_helm(force, editor, []) for name, force in editor.forces.items()}
    return sailing.sail_all(forces, ahead)[unit.name].force.at if ahead.turn_s else unit.at
