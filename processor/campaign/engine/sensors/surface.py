"""Lookouts and ships' radar. Inside their range a sighting is certain, unless land is between."""

import math
from collections.abc import Callable, Iterator
from itertools import pairwise

from processor.campaign.engine.mover import AnyMover, Mover
from processor.campaign.engine.scene import Scene
from processor.campaign.engine.sensors.look import Look
from processor.campaign.engine.weather import Cover
from processor.campaign.fleet.units import Base, Force
from processor.core.geometry import Point
from processor.core.spans import Span, Spans, overlap, union, without
from processor.core.tracks import Track
from processor.core.units import YARDS_PER_NM

Lookout = Mover[Force] | Mover[Base]

_LINE_OF_SIGHT_NM = 1
"""Land has no closed form, so near it the line of sight is tested each time ships run this far."""
_HEADLAND_S = 0.25
"""How closely the moment is then found at which a ship opens, or is shut in by, a headland."""


def looks(scene: Scene) -> Iterator[Look]:
    lookouts: list[Lookout] = [*scene.forces, *scene.bases]
    for lookout in lookouts:
        for target in scene.surface_targets(lookout, furthest_yd(lookout, scene)):
            # A port knows the merchants that use it.
            is_known = target.is_traffic and isinstance(lookout.unit, Base) and lookout.unit.port
            if not is_known and (found := look(lookout, target, scene)):
                yield found


def furthest_yd(lookout: Lookout, scene: Scene) -> float:
    eye_yd = max(scene.rules.day_range, scene.night_yd[lookout.side])
    return max(eye_yd * max(scene.rules.cloud_sight), lookout.unit.radar_nm * YARDS_PER_NM)


def eye_range_yd(side: str, is_day: bool, layers: int, scene: Scene) -> int:
    clear_yd = scene.rules.day_range if is_day else scene.night_yd[side]
    return round(clear_yd * scene.rules.cloud_sight[layers])


def conditions(
    lookout: Lookout, target: Mover[Force], scene: Scene
) -> Iterator[tuple[Spans, bool, Cover]]:
    """The turn in times of steady light and cloud: when, whether it is day, and the cloud."""
    night = without([(0, scene.seconds)], lookout.daylight)
    for cover in target.cover:
        for is_day, light in ((True, lookout.daylight), (False, night)):
            if during := overlap([cover[:2]], light):
                yield during, is_day, cover


def look(
    lookout: Lookout, target: Mover[Force], scene: Scene, until_s: float = math.inf
) -> Look | None:
    """What a lookout has had of a target in the turn, or in as much of it as has passed."""
    tracks = lookout.track, target.track
    if tracks not in scene.in_view:
        scene.in_view[tracks] = _in_view(lookout, target, scene)
    held, by_eye = scene.in_view[tracks]
    if not (held := overlap(held, [(0, until_s)])):
        return None
    return Look("surface", lookout, lookout.name, target, held, radar=not overlap(held, by_eye))


def _in_view(lookout: Lookout, target: Mover[Force], scene: Scene) -> tuple[Spans, Spans]:
    """When the target is held by any means, and when it is within the range of the eye."""
    if not scene.measure.within(lookout.track, target.track, furthest_yd(lookout, scene)):
        return (), ()
    by_eye = _by_eye(lookout, target, scene)
    radar_yd = lookout.unit.radar_nm * YARDS_PER_NM
    by_radar = scene.measure.within(lookout.track, target.track, radar_yd) if radar_yd else []
    in_range = target.while_at_sea(union([*by_eye, *by_radar]))
    if not in_range:
        return (), by_eye
    line = frozenset((lookout.track, target.track)), tuple(in_range)
    if line not in scene.clear_of_land:
        scene.clear_of_land[line] = _clear_of_land(in_range, lookout, target, scene)
    return scene.clear_of_land[line], by_eye


def _by_eye(lookout: Lookout, target: Mover[Force], scene: Scene) -> list[Span]:
    seen: list[Span] = []
    for during, is_day, cover in conditions(lookout, target, scene):
        if range_yd := eye_range_yd(lookout.side, is_day, cover.layers, scene):
            seen += overlap(during, scene.measure.within(lookout.track, target.track, range_yd))
    return union(seen)


def _clear_of_land(spans: Spans, lookout: AnyMover, target: AnyMover, scene: Scene) -> Spans:
    ours, theirs = lookout.track, target.track
    low = Point(min(ours.box[0], theirs.box[0]), min(ours.box[1], theirs.box[1]))
    high = Point(max(ours.box[2], theirs.box[2]), max(ours.box[3], theirs.box[3]))
    if not scene.sea.land_within(low, high):
        return spans

    def in_sight(time_s: float) -> bool:
        return scene.sea.in_sight(ours.at(time_s), theirs.at(time_s))

    clear = []
    for start_s, end_s in spans:
        marks = [
            (time_s, in_sight(time_s)) for time_s in _marks(ours, theirs, start_s, end_s, scene)
        ]
        for (a, seen_a), (b, seen_b) in pairwise(marks):
            if seen_a:
                clear.append((a, b if seen_b else _last_clear(a, b, in_sight)))
            elif seen_b:
                clear.append((_last_clear(b, a, in_sight), b))
    return union(clear)


def _last_clear(clear_s: float, hidden_s: float, in_sight: Callable[[float], bool]) -> float:
    """The clear moment nearest a hidden one, so that two lookouts agree on when they met."""
    while abs(hidden_s - clear_s) > _HEADLAND_S:
        middle_s = (clear_s + hidden_s) / 2
        clear_s, hidden_s = (middle_s, hidden_s) if in_sight(middle_s) else (clear_s, middle_s)
    return clear_s


def _marks(ours: Track, theirs: Track, start_s: float, end_s: float, scene: Scene) -> list[float]:
    """When to test the line of sight: at every change of course, and between them by distance."""
    turns = (part.end_s for track in (ours, theirs) for part in track.stretches)
    cuts = sorted({start_s, end_s, *(time_s for time_s in turns if start_s < time_s < end_s)})
    marks = [start_s]
    for a, b in pairwise(cuts):
        run_nm = max(scene.measure.nm(track.at(a), track.at(b)) for track in (ours, theirs))
        steps = max(1, math.ceil(run_nm / _LINE_OF_SIGHT_NM))
        marks += [*(a + (b - a) * step / steps for step in range(1, steps)), b]
    return marks
