"""Warning a commander of what he knows may upset his orders: mines, and his own doctrine."""

from collections.abc import Iterator
from itertools import pairwise

from processor.campaign.briefing.model import Briefing
from processor.campaign.fleet.editor import FleetEditor
from processor.campaign.fleet.units import Fleet, Force
from processor.core.geometry import Point
from processor.core.tracks import Track
from processor.core.units import SECONDS_PER_HOUR, YARDS_PER_NM
from processor.sea import Sea

_LOOK_AHEAD_S = 24 * SECONDS_PER_HOUR


def mine_warnings(editor: FleetEditor, briefing: Briefing) -> Iterator[str]:
    measure = editor.outlook.measure
    for field in (field for field in briefing.minefields or () if not field.own):
        centre, radius_yd = Point.from_inches(field.at), field.radius * YARDS_PER_NM
        for force in editor.forces.values():
            if any(
                start_s > 0
                for way in _ways(force, editor.outlook.sea)
                for start_s, _ in measure.within(
                    Track.still(centre, way.stretches[-1].end_s), way, radius_yd
                )
            ):
                yield f"{force.name} is headed into {field.name}."


def _ways(force: Force, sea: Sea) -> Iterator[Track]:
    """Each leg of its route as it will be sailed, round any land; or a day on its course."""
    measure = sea.measure
    if not force.ordered_kn:
        return
    if force.helm.kind == "course":
        yield measure.track(force.at, _LOOK_AHEAD_S, force.course_deg, force.ordered_kn)
    points = [waypoint.at for waypoint in force.helm.waypoints]
    for start, end in pairwise(
        sea.way([force.at, *points, *points[: force.helm.kind == "patrol"]])
    ):
        if seconds := measure.nm(start, end) / force.ordered_kn * SECONDS_PER_HOUR:
            yield Track(measure.towards(start, end, force.ordered_kn, (0, seconds)))


def overruled(editor: FleetEditor, before: Fleet) -> list[str]:
    """For each force that has orders for later and doctrine to move it, if either is new."""
    had = {force.key: (force.later, force.doctrine) for force in before.forces}
    return [
        f"{force.name}'s doctrine may overrule its orders for later."
        for force in editor.forces.values()
        if force.later
        and any(rule.do != "strike" for rule in force.doctrine)
        and had.get(force.key) != (force.later, force.doctrine)
    ]
