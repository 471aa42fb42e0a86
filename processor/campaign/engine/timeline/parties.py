"""A party to a battle at this minute, with only the aircraft that are there."""

from msgspec.structs import replace

from processor.campaign.briefing.battle import Party, Surroundings
from processor.campaign.engine import party
from processor.campaign.engine.mover import AnyMover
from processor.campaign.engine.sensors import surface
from processor.campaign.engine.timeline.state import Timeline
from processor.campaign.fleet import hangar, readiness
from processor.campaign.fleet.flight import Decks
from processor.campaign.fleet.units import Airfield, Base, Force, Submarine
from processor.core.geometry import Point

_WIND_HOURS = 6
_VEER_DEG = 40
_CLEAR_WIND_KN, _KNOTS_A_LAYER = (4, 16), 6


def present(
    mover: AnyMover, timeline: Timeline, enemy: AnyMover | None = None, at: Point | None = None
) -> Party:
    """`enemy` is the one whose sky limits its sight, and `at` its place if not on its track."""
    scene, unit, instant_s = timeline.scene, mover.unit, max(timeline.now_s, 1e-3)
    layers = (enemy or mover).layers_until(instant_s)
    found = replace(
        party.truly(mover, instant_s, scene),
        staff=mover.staff.name,
        posture=None if isinstance(unit, Base) else unit.posture,
        visibility_yd=surface.eye_range_yd(
            mover.side, mover.is_day_until(instant_s), layers, scene
        ),
    )
    if isinstance(unit, Submarine):
        at = at or mover.track.at(instant_s)
        return replace(found, at=at.inches(), latlon=scene.sea.latlon(at))
    flights = timeline.flights(mover.staff.name)
    cap = _cap(unit, mover, timeline)
    aboard = {
        name: hangar.without(at_home, cap.get(name, {}))
        for name, deck in hangar.decks(unit).items()
        for at_home in [hangar.without(deck.aircraft, readiness.away(name, flights))]
    }
    ships = (
        replace(ship, aircraft=dict(sorted(aboard[ship.name].items()))) if ship.aircraft else ship
        for ship in found.ships
    )
    return replace(
        found,
        ships=tuple(ships),
        aircraft=dict(sorted(hangar.summed(aboard.values()).items())),
        cap_by_deck=cap,
        cap=dict(sorted(hangar.summed(cap.values()).items())),
    )


def under_attack(mover: AnyMover, timeline: Timeline) -> Party:
    """A raid on a force also meets the CAP of its own staff's forces and bases nearby."""
    scene, now_s, struck = timeline.scene, timeline.now_s, present(mover, timeline)
    cap = dict(struck.cap_by_deck)
    for other in scene.airfields if isinstance(mover.unit, Force) else ():
        if other.staff.name == mover.staff.name and other.unit.cap:
            apart_nm = scene.measure.nm(other.track.at(now_s), mover.track.at(now_s))
            if apart_nm <= scene.rules.transfer_range:
                cap |= _cap(other.unit, other, timeline)
    return replace(struck, cap_by_deck=cap, cap=dict(sorted(hangar.summed(cap.values()).items())))


def _cap(unit: Airfield, mover: AnyMover, timeline: Timeline) -> Decks:
    """By day, as many as were ordered of those that are ready on open decks."""
    if not unit.cap:
        return {}
    grounded = timeline.outlook(mover.staff.name).restricted(mover.track.at(timeline.now_s))
    if grounded or not mover.is_day_until(max(timeline.now_s, 1)):
        return {}
    flights = [f for f in timeline.flights(mover.staff.name) if f.stage != "waiting"]
    return readiness.taken(readiness.idle(unit, flights, timeline.now, timeline.turn), unit.cap)


def surroundings(at: tuple[float, float], cloud: int, timeline: Timeline) -> Surroundings | None:
    """For the table, the moon and the wind where a reader stands. The wind is the same all over."""
    if timeline.rules.combat != "hold":
        return None
    scene, climate = timeline.scene, timeline.world.setting.climate
    hours = (timeline.now - scene.setting.start).total_seconds() / 3_600
    key = ("wind", int(hours // _WIND_HOURS))
    usual_deg = climate.course + 180 if climate else scene.dice.between(0, 360, "wind")
    from_deg = usual_deg + scene.dice.between(-_VEER_DEG, _VEER_DEG, *key, "from")
    return Surroundings(
        map=scene.setting.map,
        moon=scene.sea.moon(Point.from_inches(at), timeline.now.date()),
        wind_from=10 * round(from_deg / 10) % 360,
        wind_speed=round(scene.dice.between(*_CLEAR_WIND_KN, *key)) + _KNOTS_A_LAYER * cloud,
    )
