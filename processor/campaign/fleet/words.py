"""Standing orders in plain words, for receipts and reports."""

from datetime import datetime

from processor.campaign.fleet.units import Force, Helm, Search, Waypoint
from processor.campaign.orders.cargo import Stay
from processor.campaign.orders.doctrine import Rule
from processor.campaign.orders.movement import LaterMovement, Leg, Station
from processor.core.clock import stamp
from processor.core.events import Describe
from processor.core.kinds import Offset, Position
from processor.core.words import counted, degrees, figure
from processor.sea import Sea

MERCHANTS = {
    "pass": "let merchants pass",
    "stop": "stop and examine merchants, and let them go",
    "take": "take enemy merchants as prizes",
    "sink": "sink enemy merchants",
}


def helm(force: Force, sea: Sea) -> str:
    """What a force is doing: "steer 045° at 20 knots"."""
    return doing(force.helm, force.course_deg, force.ordered_kn, sea.describe)


def doing(order: Helm, course_deg: float, speed_kn: float, describe: Describe) -> str:
    pace = f"{figure(speed_kn)} knots"
    match order.kind:
        case "course" if not speed_kn:
            return f"lie stopped, heading {degrees(course_deg)}"
        case "course":
            return f"steer {degrees(course_deg)} at {pace}"
        case "route" if order.bombard:
            return f"close at {pace} to gun range of {order.bombard}, bombard it, and stop"
        case "route":
            return f"go at {pace} to {_waypoints(order.waypoints, describe)}, and stop"
        case "patrol":
            return _patrol(order.waypoints, speed_kn, describe)
        case "follow":
            station = _station(Station(order.target, order.bearing_deg, order.range_nm))
            return f"{station}, closing at {pace}"
        case _:
            return f"{order.kind} {order.target} at {pace}"


def later(order: LaterMovement) -> str:
    parts = [
        order.course is not None and f"steer {degrees(order.course)}",
        order.go_to is not None and f"go to {_position(order.go_to)}",
        order.route and f"go to {_legs(order.route)}",
        order.patrol and f"patrol to {_legs(order.patrol)}",
        order.follow and _station(order.follow),
        order.intercept and f"intercept {order.intercept}",
        order.shadow and f"shadow {order.shadow}",
        order.bombard and f"bombard {order.bombard}",
        order.speed is not None and f"make {figure(order.speed)} knots",
    ]
    actions = ", ".join(part for part in parts if isinstance(part, str) and part)
    return f"at {stamp(datetime.fromisoformat(order.time))}, {actions}"


def rule(doctrine: Rule) -> str:
    """A rule as it reads aloud: "on a carrier within 175 nm, strike"."""
    words = f"on {'' if doctrine.on == 'any contact' else 'a '}{doctrine.on}"
    if doctrine.within is not None:
        words += f" within {figure(doctrine.within)} nm"
    words += f", {doctrine.do}"
    if doctrine.to is not None:
        words += f" to {_position(doctrine.to)}"
    if doctrine.aircraft:
        words += f" with up to {counted(doctrine.aircraft)}"
    if doctrine.speed is not None:
        words += f" at {figure(doctrine.speed)} knots"
    return words


def search(standing: Search, origin: str, aircraft: int) -> str:
    task = (
        f"shadow {standing.shadow}"
        if standing.shadow
        else f"bearings {standing.arc} out to {figure(standing.range_nm)} nm"
    )
    hours = "".join(f", {start} to {end}" for start, end in standing.hours)
    return f"{aircraft} {standing.aircraft} from {origin}, {task}{hours}"


def _patrol(waypoints: tuple[Waypoint, ...], speed_kn: float, describe: Describe) -> str:
    """A leg's speed holds until another's changes it, so the next lap may begin at another."""
    first_kn, *later_kn = (point.speed_kn for point in waypoints if not point.via)
    given_kn = [kn for kn in later_kn if kn is not None]
    ending_kn = given_kn[-1] if given_kn else speed_kn
    if first_kn == speed_kn != ending_kn:
        return f"patrol to {_waypoints(waypoints, describe, paced_from=0)}, and round again"
    lap = (
        f"patrol at {figure(speed_kn)} knots to {_waypoints(waypoints, describe)}, and round again"
    )
    if first_kn is None:
        return lap if ending_kn == speed_kn else f"{lap} at the last speed"
    return lap if first_kn == speed_kn else f"{lap} at up to {figure(first_kn)} knots"


def _waypoints(waypoints: tuple[Waypoint, ...], describe: Describe, paced_from: int = 1) -> str:
    ordered = [point for point in waypoints if not point.via]
    return ", then ".join(
        f"{point.name} {describe(point.at)}".lstrip()
        + (_pace(point.speed_kn) if number >= paced_from else "")
        + _stay(point.stay)
        for number, point in enumerate(ordered)
    )


def _legs(legs: tuple[Leg, ...]) -> str:
    return ", then ".join(_position(leg.to) + _pace(leg.speed) + _stay(leg.stay()) for leg in legs)


def _stay(stay: Stay | None) -> str:
    if stay is None:
        return ""
    until = stay.until and (
        stamp(datetime.fromisoformat(stay.until))
        if " " in stay.until
        else stay.until.replace(":", "")
    )
    parts = [
        stay.unload and f"unload {stay.unload}",
        stay.load and f"load {stay.load}",
        stay.wait and f"wait {figure(stay.wait)} h",
        until and f"stay until {until}",
    ]
    said = ", ".join(part for part in parts if isinstance(part, str))
    return f" ({said})" if said else ""


def _pace(speed_kn: float | None) -> str:
    return "" if speed_kn is None else f" at {figure(speed_kn)} knots"


def _station(station: Station) -> str:
    if not station.range:
        return f"follow {station.force}"
    where = f"{figure(station.range)} nm bearing {degrees(station.bearing)}"
    return f"keep station {where} from {station.force}"


def _position(position: Position) -> str:
    if isinstance(position, Offset):
        where = f"{figure(position.range)} nm bearing {degrees(position.bearing)}"
        return f"{where} from {position.origin}"
    return position if isinstance(position, str) else f"[{position[0]:g}, {position[1]:g}]"
