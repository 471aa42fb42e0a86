"""A merchant that is taken, and becomes one of her captor's forces."""

from itertools import count

from msgspec.structs import replace

from processor.campaign.engine.mover import AnyMover
from processor.campaign.engine.timeline.state import Timeline
from processor.campaign.engine.traffic.afloat import Merchant
from processor.campaign.fleet.editor import FleetEditor
from processor.campaign.fleet.units import Force, Helm, Ship, Waypoint
from processor.campaign.world.traffic import KEY_MARK
from processor.core.equipment import ship_type
from processor.core.names import match

MOST_PRIZES = 20
"""A staff that has this many has no more crews to spare, and sinks what it stops."""
_KEY = "prize"


def take(timeline: Timeline, captor: AnyMover, merchant: Merchant) -> str | None:
    """Her new name. She makes for the nearest own port, or with none lies where she is."""
    staff, lane = captor.staff.name, merchant.lane
    editor = timeline.editor(staff)
    if (
        sum(force.key.startswith(_KEY + KEY_MARK) for force in editor.forces.values())
        >= MOST_PRIZES
    ):
        return None
    ships = (ship.name for force in editor.forces.values() for ship in force.ships)
    taken = [*editor.units, *ships, *editor.outlook.places]
    name = next(name for n in count(1) if not match(name := f"Prize {n}", taken))
    endurance_nm = ship_type(lane.type).endurance_nm * timeline.rules.fuel
    prize = Force(
        key=f"{_KEY}{merchant.key}",
        name=name,
        at=editor.outlook.sea.nearest_water(merchant.track.at(timeline.now_s).whole()),
        commanders=captor.unit.commanders,
        ships=(Ship(name=name, type=lane.type, speed_kn=lane.speed_kn, endurance_nm=endurance_nm),),
        posture="avoid",
    )
    editor.put(_homeward(prize, editor))
    timeline.adopt(staff, editor)
    return name


def _homeward(prize: Force, editor: FleetEditor) -> Force:
    outlook = editor.outlook.of(prize)
    ports = (base for base in editor.bases.values() if base.port)
    for port in sorted(ports, key=lambda base: outlook.measure.nm(prize.at, base.at)):
        if outlook.sea.route(prize.at, goal := outlook.sea.nearest_water(port.at)):
            helm = Helm("route", (Waypoint(goal, name=port.name),))
            return replace(prize, helm=helm, ordered_kn=prize.top_speed_kn)
    return prize
