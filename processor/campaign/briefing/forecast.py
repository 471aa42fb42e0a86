"""Where a commander's own units will be after a turn, as if no enemy existed."""

from processor.campaign.briefing.bombarding import run_in
from processor.campaign.fleet import cargo, fuel, sailing
from processor.campaign.fleet.editor import FleetEditor
from processor.campaign.fleet.outlook import Outlook
from processor.campaign.fleet.units import Force
from processor.core.clock import after, stamp
from processor.core.geometry import Point
from processor.core.tracks import Stretch
from processor.core.words import degrees, figure

_LOOK_AHEAD_HOURS = 24
_LEAST_TURN_DEG = 0.5


def forecast(editor: FleetEditor) -> tuple[list[str], list[str]]:
    """A line for each force and moving submarine, and warnings of what lies in the way."""
    outlook = editor.outlook
    sea, when = outlook.sea, stamp(after(outlook.now, outlook.turn_s))
    ports = fuel.ports(editor.bases.values(), sea)
    lines, dangers, bases = [], [], dict(outlook.own_bases)
    runs = {name: run_in(force, outlook) for name, force in editor.forces.items()}
    planned = {name: run.force for name, run in runs.items()}
    for name, voyage in sailing.sail_all(planned, outlook).items():
        start, run = editor.forces[name], runs[name]
        force, shortages = fuel.after_voyage(
            voyage.force, voyage.track, ports, outlook.rules, outlook.measure
        )
        force, work = cargo.worked(force, bases, after(outlook.now, outlook.turn_s), outlook.rules)
        motion = "stopped"
        if force.speed_kn:
            motion = f"steering {degrees(force.course_deg)} at {figure(force.speed_kn)} knots"
        sentences = [f"{name} at {when}: {sea.describe(force.at)}, {motion}."]
        sentences += _passage(start, outlook.of(start)) + _interception(start, outlook)
        lines.append(" ".join([*sentences, *run.sentences]))
        events = run.own(voyage.notices) + work + shortages
        lines += [f"By then: {event.words(sea.describe)}" for event in events]
        dangers += [*run.warnings, *_obstacle(start, outlook.of(start))]
    for boat in editor.submarines.values():
        if boat.bound_for:
            lines.append(
                f"{boat.name} at {when}: {sea.describe(sailing.patrol(boat, outlook)[1].at)}."
            )
    return lines, dangers


def _passage(force: Force, outlook: Outlook) -> list[str]:
    """The way round land, and when a route ends."""
    if not force.helm.waypoints or not force.ordered_kn:
        return []
    at, speed_kn, hours, total_nm = force.at, force.ordered_kn, 0.0, 0.0
    via: list[Point] = []
    corners = [at]
    on_first_leg = True
    for waypoint in force.helm.waypoints:
        if waypoint.speed_kn and not on_first_leg:
            speed_kn = min(waypoint.speed_kn, force.top_speed_kn)
        on_first_leg = on_first_leg and waypoint.via
        way = outlook.sea.route(at, waypoint.at) or ()
        via += way if waypoint.via else way[:-1]
        corners += way
        for corner in way:
            total_nm += outlook.measure.nm(at, corner)
            hours += outlook.measure.nm(at, corner) / speed_kn
            at = corner
    if outlook.sea.map.round:
        turns = _turns(corners, outlook)
        via = [point for point in via if point in turns]
    sentences = (
        [f"Its way round land is by {'; '.join(map(outlook.sea.describe, via))}."] if via else []
    )
    if force.helm.kind == "route" and not force.helm.bombard:
        ends = _about(hours * 3_600, outlook)
        if any(waypoint.stay for waypoint in force.helm.waypoints[:-1]):
            ends += ", but for its stays on the way"
        if force.later:
            ends += ", unless a later order changes that"
        sentences.append(f"The route is {total_nm:,.0f} nm, ending {ends}.")
    return sentences


def _turns(corners: list[Point], outlook: Outlook) -> set[Point]:
    """Those corners of a way that are more than points on one great circle."""
    bearing = outlook.measure.bearing
    return {
        at
        for before, at, after in zip(corners, corners[1:], corners[2:], strict=False)
        if abs((bearing(at, after) - bearing(at, before)) % 360 - 180) > _LEAST_TURN_DEG
    }


def _interception(force: Force, outlook: Outlook) -> list[str]:
    if force.helm.kind != "intercept" or not force.ordered_kn:
        return []
    contact = outlook.contacts[force.helm.target]
    estimate = outlook.reckoned(contact)
    quarry: Stretch = estimate.stretches[0]
    meets_s = outlook.measure.collision_time(force.at, force.ordered_kn, 0, quarry)
    if meets_s is None:
        return [f"It cannot catch {contact.id} as reported, and steers for its estimated position."]
    course = degrees(
        round(outlook.measure.bearing(force.at, outlook.measure.ahead(quarry, meets_s)))
    )
    return [f"A course of {course} meets {contact.id}, as reported, {_about(meets_s, outlook)}."]


def _about(seconds: float, outlook: Outlook) -> str:
    if seconds > 365 * 24 * 3_600:
        return "in over a year"
    return f"about {stamp(after(outlook.now, 60 * round(seconds / 60)))}"


def _obstacle(force: Force, outlook: Outlook) -> list[str]:
    """A warning if a plain course runs aground, or off the map, within a day."""
    if force.helm.kind != "course" or not force.ordered_kn:
        return []
    hours = outlook.turn_s / 3_600 if force.later else _LOOK_AHEAD_HOURS
    for part in outlook.measure.steered(
        force.at, force.course_deg, force.ordered_kn, (0, hours * 3_600)
    ):
        start = part.at(part.start_s)
        if stop := outlook.sea.landfall(start, part.at(part.end_s)):
            break
    else:
        return []
    fate = "reaches the edge of the map" if stop[1] == "edge" else "runs aground"
    # Cut to the minute, not rounded, as the notice of the grounding itself is.
    seconds = round(part.start_s + outlook.measure.nm(start, stop[0]) / force.ordered_kn * 3_600)
    when = _about(seconds - seconds % 60, outlook)
    return [
        f"On course {degrees(force.course_deg)} {force.name} {fate} {when}, and would stop at "
        f"{outlook.sea.describe(stop[0])}."
    ]
