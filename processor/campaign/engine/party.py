"""The parties to a battle, as they truly are or as reported, and who could come to help."""

from msgspec.structs import replace

from processor.campaign.briefing.battle import Party, Support
from processor.campaign.briefing.units import ShipView
from processor.campaign.engine.mover import AnyMover
from processor.campaign.engine.scene import Scene
from processor.campaign.engine.sensors import surface
from processor.campaign.engine.sensors.look import Look
from processor.campaign.fleet import fuel, hangar
from processor.campaign.fleet.contact import Contact
from processor.campaign.fleet.units import Base, Submarine
from processor.core.tracks import Track
from processor.core.units import SECONDS_PER_HOUR, YARDS_PER_NM

_SUPPORT_HOURS = 8
_SUPPORT_NM = 300
_MOST_SUPPORT = 12


def truly(mover: AnyMover, time_s: float, scene: Scene) -> Party:
    unit, at = mover.unit, mover.track.at(time_s)
    party = Party(
        label=unit.name,
        side=mover.side,
        nation=scene.setting.side(mover.side).nation,
        at=at.inches(),
        latlon=scene.sea.latlon(at),
    )
    if isinstance(unit, Submarine):
        return replace(party, kind="submarine", types=mover.types)
    party = replace(
        party, kind="base", aircraft=dict(sorted(hangar.without(hangar.aboard(unit), {}).items()))
    )
    if isinstance(unit, Base):
        return party
    # At a launch nothing has moved yet, so a force is still doing what it last did.
    motion = mover.track.stretch_at(time_s) if time_s else unit
    return replace(
        party,
        kind="force",
        course=round(motion.course_deg) % 360,
        speed=round(motion.speed_kn, 1),
        ships=tuple(ShipView.of(ship, scene.rules) for ship in unit.ships),
        types=unit.types,
    )


def watching(
    mover: AnyMover, other: AnyMover, look: Look | None, time_s: float, scene: Scene
) -> Party:
    is_day, layers = mover.is_day_until(time_s), other.layers_until(time_s)
    return replace(
        truly(mover, time_s, scene),
        visibility_yd=surface.eye_range_yd(mover.side, is_day, layers, scene),
        sighted=scene.moment(look.spans[0][0]) if look else None,
    )


def reported(contact: Contact, label: str, scene: Scene) -> Party:
    return Party(
        label=label,
        kind="submarine" if contact.is_submarine else "force",
        at=contact.at.inches(),
        latlon=scene.sea.latlon(contact.at),
        course=None if contact.is_submarine else contact.course_deg,
        speed=None if contact.is_submarine else contact.speed_kn,
        types=contact.ships,
    )


def known_base(base: AnyMover, scene: Scene) -> Party:
    at = base.unit.at
    return Party(label=base.name, kind="base", at=at.inches(), latlon=scene.sea.latlon(at))


def support(
    centre: AnyMover,
    time_s: float,
    engaged: tuple[AnyMover, ...],
    reader: AnyMover | None,
    scene: Scene,
) -> tuple[Support, ...]:
    """The nearest other forces, in a straight line: all of them, or only the reader's own."""
    at, coming = centre.track.at(time_s), []
    if scene.rules.combat != "hold":
        return ()
    for force in scene.forces_near(Track.still(at, 0), _SUPPORT_NM * YARDS_PER_NM):
        if force in (centre, *engaged) or (reader and force.staff.name != reader.staff.name):
            continue
        there, top_kn = force.track.at(time_s), fuel.top_speed_kn(force.unit, scene.rules)
        range_nm = scene.measure.nm(at, there)
        if top_kn and range_nm <= min(top_kn * _SUPPORT_HOURS, _SUPPORT_NM):
            arrives = scene.moment(time_s + range_nm / top_kn * SECONDS_PER_HOUR)
            bearing = round(scene.measure.bearing(at, there)) % 360
            types = force.unit.types
            coming.append(Support(force.side, force.name, types, bearing, round(range_nm), arrives))
    return tuple(sorted(coming, key=lambda each: (each.arrives, each.name))[:_MOST_SUPPORT])
