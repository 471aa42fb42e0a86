"""Surface meetings and submarines' attacks: who starts a battle, and who stops for it."""

import heapq
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import NamedTuple

from processor.campaign.engine.editors import Editors
from processor.campaign.engine.mover import AnyMover, Mover
from processor.campaign.engine.scene import Scene
from processor.campaign.engine.sensors import surface
from processor.campaign.engine.sensors.look import Look
from processor.campaign.fleet.units import Force, Submarine
from processor.campaign.world.state import Pair, World
from processor.core.spans import Spans, overlap, union

Halt = Callable[[Mover[Force], float], None]

_WELL_IN_SIGHT_S = 1
"""Forces stop this long after they meet, so that rounding cannot put them out of sight again."""


class Encounter(NamedTuple):
    """The attacker is the one that saw first. Each look is None if that party is blind."""

    time_s: float
    attacker: AnyMover
    defender: AnyMover
    attacker_look: Look
    defender_look: Look | None


def pair_of(first: str, second: str) -> Pair:
    return (first, second) if first < second else (second, first)


def truces(world: World, editors: Editors) -> set[Pair]:
    """The pairs that start no battle, once this turn's splits and orders to engage are counted."""
    pairs = set(world.truces)
    for editor in editors.values():
        for child, parent in editor.effects.offspring:
            pairs |= {pair_of(child, b if a == parent else a) for a, b in pairs if parent in (a, b)}
    for staff in world.staffs:
        for key, contact in editors[staff.name].effects.renewals:
            pairs.discard(pair_of(key, staff.plot.target_of(contact)))
    return pairs


def lasting(pairs: Collection[Pair], looks: Sequence[Look]) -> tuple[Pair, ...]:
    """The truces that outlive this turn. A whole turn out of sight, or of the zone, ends one."""
    in_touch = {pair_of(look.origin.key, look.target.key) for look in looks if look.by != "air"}
    return tuple(sorted(in_touch.intersection(pairs)))


def meet(scene: Scene, at_peace: Collection[Pair], halt: Halt | None) -> list[Encounter]:
    """Every meeting, earliest first. `halt` stops a force, which can undo its later meetings."""
    partners = _partners(scene, at_peace)
    forces = {force.key: force for force in scene.forces}
    diary = _Diary(scene)
    for key, others in partners.items():
        for other in others.values():
            if key < other.key:
                diary.consider(forces[key], other)
    moving = set(forces)
    while encounter := diary.next():
        for key in sorted({encounter.attacker.key, encounter.defender.key} & moving):
            if halt:
                moving.remove(key)
                halt(forces[key], encounter.time_s)
                for other in partners[key].values():
                    diary.consider(forces[key], other)
    return list(diary.met.values())


class _Diary:
    """The meetings that the tracks, as they now stand, would bring."""

    def __init__(self, scene: Scene) -> None:
        self.met: dict[Pair, Encounter] = {}
        self._scene = scene
        self._due: dict[Pair, Encounter] = {}
        self._queue: list[tuple[float, Pair]] = []

    def consider(self, first: Mover[Force], second: Mover[Force]) -> None:
        pair = pair_of(first.key, second.key)
        self._due.pop(pair, None)
        if pair not in self.met and (encounter := _encounter(first, second, self._scene)):
            self._due[pair] = encounter
            heapq.heappush(self._queue, (round(encounter.time_s, 3), pair))

    def next(self) -> Encounter | None:
        while self._queue:
            time_s, pair = heapq.heappop(self._queue)
            if pair in self._due and round(self._due[pair].time_s, 3) == time_s:
                self.met[pair] = self._due.pop(pair)
                return self.met[pair]
        return None


def attacks(looks: Sequence[Look], at_peace: Collection[Pair]) -> Iterator[Encounter]:
    for look in looks:
        boat = look.origin.unit
        if not (isinstance(boat, Submarine) and boat.posture == "engage" and look.found):
            continue
        if pair_of(boat.key, look.target.key) not in at_peace:
            yield Encounter(look.last_s, look.origin, look.target, look, None)


def _partners(scene: Scene, at_peace: Collection[Pair]) -> dict[str, dict[str, Mover[Force]]]:
    """By force, the enemies that it might see or be seen by."""
    partners: dict[str, dict[str, Mover[Force]]] = {}
    for force in scene.forces:
        for other in scene.enemy_forces(force, surface.furthest_yd(force, scene)):
            if pair_of(force.key, other.key) not in at_peace:
                partners.setdefault(force.key, {})[other.key] = other
                partners.setdefault(other.key, {})[force.key] = force
    return partners


def _encounter(a: Mover[Force], b: Mover[Force], scene: Scene) -> Encounter | None:
    a, b = sorted((a, b), key=lambda force: force.key)
    views = [(a, surface.look(a, b, scene)), (b, surface.look(b, a, scene))]
    held: list[Spans] = [look.spans if look else [] for _, look in views]
    causes = overlap(*held)
    for (force, _), spans in zip(views, held, strict=True):
        causes += spans if force.unit.posture == "engage" else []
    if not causes:
        return None
    start_s, end_s = union(causes)[0]
    time_s = min(start_s + _WELL_IN_SIGHT_S, (start_s + end_s) / 2)
    # Neither the rest of a track that will be cut short, nor a sighting since lost, counts now.
    so_far = (surface.look(a, b, scene, time_s), surface.look(b, a, scene, time_s))
    if not (seeing := [look for look in so_far if look and look.last_s == time_s]):
        return None
    first, *rest = sorted(seeing, key=lambda look: round(look.spans[0][0]))
    return Encounter(time_s, first.origin, first.target, first, rest[0] if rest else None)
