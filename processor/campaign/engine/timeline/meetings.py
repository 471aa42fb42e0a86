"""When forces come to battle, and who is in it."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from functools import partial

from processor.campaign.engine.mover import AnyMover, Mover
from processor.campaign.engine.sensors import surface
from processor.campaign.engine.sensors.look import Look
from processor.campaign.engine.timeline import standoffs, watch
from processor.campaign.engine.timeline.fight import Fight
from processor.campaign.engine.timeline.happening import Happening, Rank, first_minute_in, holds
from processor.campaign.engine.timeline.state import Timeline
from processor.campaign.fleet import fuel, gunnery
from processor.campaign.fleet.contact import Contact
from processor.campaign.fleet.units import Force
from processor.core.clock import next_minute
from processor.core.spans import Spans, overlap, union, without
from processor.core.units import YARDS_PER_NM, yards_per_second

_COMING_UP_S = 30 * 60


def happenings(timeline: Timeline) -> Iterator[Happening]:
    """A battle, as soon as a force on `engage` sees one that cannot keep away from it."""
    scene = timeline.scene
    looks = list(filter(_holds_a_force, watch.looks(timeline)))
    seen = {(look.origin.key, look.target.key): look.spans for look in looks}
    for look in looks:
        hunter, quarry = look.origin, look.target
        if _is_hunting(hunter):
            spans = without(look.spans, _evading(quarry, hunter, timeline))
            # A battle that the quarry can neither see nor feel would only warn it.
            near = scene.measure.within(hunter.track, quarry.track, scene.rules.gun_range)
            spans = overlap(spans, union([*near, *seen.get((quarry.key, hunter.key), ())]))
            spans = overlap(spans, standoffs.free_to_meet(timeline, hunter, quarry))
            if (time_s := first_minute_in(spans, timeline.now_s)) is not None:
                act = partial(_meet, timeline, hunter, quarry)
                yield Happening(time_s, Rank.ATTACK, ("meeting", hunter.key, quarry.key), act)


def in_sight(timeline: Timeline) -> list[Look]:
    """Every look by a force or base that holds an enemy force at this minute."""
    return [
        look
        for look in watch.looks(timeline)
        if _holds_a_force(look) and holds(look.spans, timeline.now_s)
    ]


def gathered(timeline: Timeline, fight: Fight) -> Fight:
    """The fight with every force that is in sight of it, and every one that can come up."""
    scene, looks = timeline.scene, in_sight(timeline)
    taken = _in_gun_actions(timeline)
    members = [scene.by_key[key] for key in fight.units]

    def is_free(force: AnyMover) -> bool:
        is_busy = force in members or force.key in taken
        return not (is_busy or standoffs.are_fighting(timeline, force, members))

    for member in members:  # It grows as it is read.
        for look in looks:
            other = _drawn_in(member, look, timeline)
            if other and is_free(other):
                members.append(other)
    for look in looks:
        if look.origin in members and look.target in members:
            timeline.sightings.append(watch.sighting(look, timeline.now_s, scene))
    joins = {force.key: time for force, time in _near_enough(members, timeline) if is_free(force)}
    return fight._replace(units=(*(member.key for member in members), *joins), joins=joins)


def _near_enough(
    members: Sequence[AnyMover], timeline: Timeline
) -> Iterator[tuple[Mover[Force], datetime]]:
    """Each force that could come up to a fight, and when."""
    scene, enemies = timeline.scene, {member.key for member in members}
    plotted = {
        name: [e.contact for e in timeline.staffs[name].plot.entries if e.target_key in enemies]
        for name in {member.staff.name for member in members}
    }
    places = [member.track.at(timeline.now_s) for member in members]
    places += [contact.at for contacts in plotted.values() for contact in contacts]
    reach_yd = yards_per_second(scene.fastest_kn) * _COMING_UP_S + scene.furthest_sight_yd
    for force in scene.forces_around(places, reach_yd):
        if time := _comes_up(force, members, plotted.get(force.staff.name, ()), timeline):
            yield force, time


def _meet(timeline: Timeline, hunter: AnyMover, quarry: AnyMover) -> None:
    if not _in_gun_actions(timeline) & {hunter.key, quarry.key}:
        timeline.fights.append(gathered(timeline, Fight("meeting", (hunter.key, quarry.key))))


def _in_gun_actions(timeline: Timeline) -> set[str]:
    """The keys of the units in those that begin in this minute."""
    return {key for fight in timeline.fights if fight.is_gun_action for key in fight.units}


def _holds_a_force(look: Look) -> bool:
    return (
        look.by == "surface" and isinstance(look.target.unit, Force) and not look.target.is_traffic
    )


def _is_hunting(mover: AnyMover) -> bool:
    return isinstance(mover.unit, Force) and mover.unit.posture == "engage"


def _evading(quarry: AnyMover, hunter: AnyMover, timeline: Timeline) -> Spans:
    """When a force that wants no battle sees its enemy, is no slower, and is beyond his guns."""
    ours, theirs, scene = quarry.unit, hunter.unit, timeline.scene
    if not (isinstance(ours, Force) and isinstance(theirs, Force)) or _is_hunting(quarry):
        return []
    if fuel.top_speed_kn(ours, scene.rules) < fuel.top_speed_kn(theirs, scene.rules):
        return []
    forces = {force.key: force for force in scene.forces}
    look = surface.look(forces[quarry.key], forces[hunter.key], scene)
    range_yd = gunnery.gun_range_yd(theirs, scene.rules)
    under_fire = scene.measure.within(hunter.track, quarry.track, range_yd)
    return without([(a - 1, b + 1) for a, b in look.spans], under_fire) if look else []


def _drawn_in(member: AnyMover, look: Look, timeline: Timeline) -> AnyMover | None:
    """The force that this look brings into a member's fight, if it brings one."""
    if look.target is member:
        return look.origin if _is_hunting(look.origin) else None
    if look.origin is member and isinstance(member.unit, Force):
        evading = holds(_evading(look.target, member, timeline), timeline.now_s)
        return None if evading else look.target
    return None


def _comes_up(
    force: Mover[Force], members: Iterable[AnyMover], plotted: Iterable[Contact], timeline: Timeline
) -> datetime | None:
    """When it could reach a friend in the fight, or have in sight an enemy as he was plotted."""
    scene, now_s = timeline.scene, timeline.now_s
    friends = [member for member in members if member.staff.name == force.staff.name]
    top_kn = fuel.top_speed_kn(force.unit, scene.rules)
    if not (friends and top_kn and _is_hunting(force)):
        return None
    here = force.track.at(now_s)
    goals = [(friend.track.at(now_s), 0) for friend in friends]
    for contact in plotted:
        if contact.time >= scene.start:
            is_day = force.is_day_until(max(now_s, 1))
            eye_yd = surface.eye_range_yd(force.side, is_day, contact.cloud, scene)
            goals.append((contact.at, max(eye_yd, round(force.unit.radar_nm * YARDS_PER_NM))))
    runs_s = [
        run_s
        for at, sight_yd in goals
        if (run_s := (scene.measure.yards(here, at) - sight_yd) / yards_per_second(top_kn))
        <= _COMING_UP_S
        and scene.sea.landfall(here, at) is None
    ]
    return scene.moment(now_s + next_minute(max(min(runs_s), 1))) if runs_s else None
