"""Where a submarine is when it sights a force, and whether it can get in to attack."""

import math
from collections.abc import Iterator
from datetime import timedelta
from functools import partial

from msgspec.structs import replace

from processor.campaign.engine.meetings import pair_of
from processor.campaign.engine.mover import AnyMover
from processor.campaign.engine.scene import Scene
from processor.campaign.engine.sensors.look import Look
from processor.campaign.engine.timeline import standoffs
from processor.campaign.engine.timeline.fight import Fight
from processor.campaign.engine.timeline.happening import Happening, Rank
from processor.campaign.engine.timeline.state import Timeline
from processor.campaign.fleet.units import Submarine
from processor.campaign.world.timeline import Stalk
from processor.core.clock import MINUTE_S
from processor.core.geometry import Point
from processor.core.units import YARDS_PER_NM, yards_per_second

_LONGEST_APPROACH = timedelta(hours=3)


def sight(timeline: Timeline, look: Look, time_s: float) -> None:
    """Reports the force from where the boat turns out to be, and starts any approach."""
    scene, boat, target = timeline.scene, look.origin.unit, look.target
    assert isinstance(boat, Submarine)
    there, sight_yd = target.track.at(time_s), _sight_yd(look, time_s, scene)
    stalk = timeline.stalks.get((boat.key, target.key))
    if stalk:
        here = _closest(stalk, there, time_s, timeline)
    elif look.roll:
        here = _met_at(look, time_s, sight_yd, scene)
    else:
        here = look.origin.track.at(time_s).whole()
    if not scene.sea.in_sight(here, there):
        return
    seen = replace(look.sighting(scene, time_s), first_seen=timeline.now, seen_from=here)
    range_yd = round(scene.measure.yards(here, there))
    timeline.sightings.append(replace(seen, sight_yd=max(sight_yd, range_yd)))
    at_peace = standoffs.lasts(timeline, pair_of(boat.key, target.key))
    if boat.posture == "engage" and not (stalk or at_peace or target.is_traffic):
        dived = look.origin.is_day_until(max(time_s, 1))
        speed_kn = min(boat.speed_kn, scene.rules.dived_speed) if dived else boat.speed_kn
        stalk = Stalk(boat.key, target.key, here, timeline.now, speed_kn)
        timeline.stalks[boat.key, target.key], timeline.replan = stalk, True


def happenings(timeline: Timeline) -> Iterator[Happening]:
    """An attack, in the first minute at which a boat could be within torpedo range."""
    scene = timeline.scene
    for pair, stalk in list(timeline.stalks.items()):
        boat, target = (scene.by_key.get(key) for key in pair)
        ends_s = timeline.seconds_to(stalk.since + _LONGEST_APPROACH)
        if ends_s <= 0 or target is None or not _is_attacking(boat):
            del timeline.stalks[pair]
            continue
        for time_s in range(int(timeline.now_s), int(min(ends_s, scene.seconds)), MINUTE_S):
            there = target.track.at(time_s)
            here = _closest(stalk, there, time_s, timeline)
            in_range = scene.measure.yards(here, there) <= scene.rules.torpedo_range + 1
            if (
                in_range
                and scene.sea.in_sight(here, there)
                and not _crosses_land(stalk, here, scene)
            ):
                act = partial(_attack, timeline, stalk, here)
                yield Happening(time_s, Rank.ATTACK, ("submarine", *pair), act)
                break


def _attack(timeline: Timeline, stalk: Stalk, here: Point) -> None:
    scene = timeline.scene
    del timeline.stalks[stalk.boat, stalk.target]
    boat, target = scene.by_key[stalk.boat], scene.by_key[stalk.target]
    look = Look("submarine", boat, boat.name, target, [(timeline.now_s, timeline.now_s)])
    sight_yd = max(_sight_yd(look, timeline.now_s, scene), scene.rules.torpedo_range)
    timeline.sightings.append(replace(look.sighting(scene), seen_from=here, sight_yd=sight_yd))
    timeline.attacks.append(look)
    timeline.fights.append(Fight("submarine", (boat.key, target.key), boat_at=here))


def _is_attacking(boat: AnyMover | None) -> bool:
    return boat is not None and isinstance(boat.unit, Submarine) and boat.unit.posture == "engage"


def _crosses_land(stalk: Stalk, here: Point, scene: Scene) -> bool:
    return here != stalk.start and scene.sea.landfall(stalk.start, here) is not None


def _closest(stalk: Stalk, there: Point, time_s: float, timeline: Timeline) -> Point:
    """The nearest that the boat can have come to a point by now, short of torpedo range."""
    measure = timeline.scene.measure
    run_yd = yards_per_second(stalk.speed_kn) * (time_s - timeline.seconds_to(stalk.since))
    wanted_yd = max(measure.yards(stalk.start, there) - timeline.rules.torpedo_range, 0)
    bearing_deg = measure.bearing(stalk.start, there)
    return measure.moved(stalk.start, bearing_deg, min(run_yd, wanted_yd)).whole()


def _sight_yd(look: Look, time_s: float, scene: Scene) -> int:
    """Half its sweep width."""
    instant_s = max(time_s, 1)
    day_yd = scene.rules.submarine_sweep[look.target.layers_until(instant_s)] * YARDS_PER_NM / 2
    if look.origin.is_day_until(instant_s):
        return round(day_yd)
    return round(min(day_yd, scene.night_yd[look.origin.side]))


def _met_at(look: Look, time_s: float, sight_yd: int, scene: Scene) -> Point:
    """Ahead of the force at the limit of sight, as likely to be near its track as far from it."""
    across = scene.dice.between(-1, 1, scene.when, "boat", *look.key)
    stretch = look.target.track.stretch_at(time_s)
    off_the_bow_deg = round(math.degrees(math.asin(across)), 3)
    there = stretch.at(time_s)
    here = scene.measure.moved(there, stretch.course_deg + off_the_bow_deg, sight_yd).whole()
    # In narrow waters the boat lies between the force and the shore, not behind it.
    return stop[0].whole() if (stop := scene.sea.landfall(there, here)) else here
