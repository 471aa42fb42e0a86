"""Recording battles: a line for the umpire, and under `combat: hold` a wait and the packs."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from processor.campaign.briefing.battle import BattlePack
from processor.campaign.briefing.overview import BattleLine, UnitName
from processor.campaign.engine import packs
from processor.campaign.engine.dispatches import Dispatches
from processor.campaign.engine.meetings import Encounter, pair_of
from processor.campaign.engine.mover import AnyMover
from processor.campaign.engine.packs import Raid
from processor.campaign.engine.scene import Scene
from processor.campaign.world.state import Battle, Log, World, packs_of


class _Draft(NamedTuple):
    attacker: AnyMover
    defender: AnyMover
    truth: BattlePack
    told: dict[str, BattlePack]


def record_raids(world: World, raids: Sequence[Raid], scene: Scene) -> World:
    drafts = [_Draft(r.origin, r.target, *packs.of_raid(r, scene)) for r in raids]
    return _recorded(world, drafts)


def record(
    world: World, encounters: Sequence[Encounter], scene: Scene, dispatches: Dispatches
) -> World:
    """Records the turn's meetings and attacks. The world's plots must already have them."""
    plots = {staff.name: staff.plot for staff in world.staffs}
    drafts = [
        _Draft(e.attacker, e.defender, *packs.of_encounter(e, plots, scene)) for e in encounters
    ]
    world = _recorded(world, drafts)
    for staff in world.staffs:
        dispatches.tell(staff.name, map(packs.event_of, packs_of(staff.name, world.battles)))
    return world


def _recorded(world: World, drafts: Sequence[_Draft]) -> World:
    holds = world.setting.rules.combat != "report"
    labels = _labels(drafts)
    lines, waiting = [], []
    for number, draft in enumerate(drafts):
        truth = replace(draft.truth, label=f"B{world.battles_so_far + number + 1}")
        line = BattleLine(
            id=truth.label,
            kind=truth.kind,
            time=truth.time,
            at=truth.parties[1].at or draft.defender.unit.at.inches(),
            parties=tuple(UnitName(m.side, m.name) for m in (draft.attacker, draft.defender)),
            text=" ".join(truth.story),
            waiting=holds,
        )
        lines.append(line)
        told = {name: labels[name, _guise(pack)] for name, pack in draft.told.items()}
        waiting.append(Battle(line, pair_of(draft.attacker.key, draft.defender.key), truth, told))
    return replace(
        world,
        battles=tuple(waiting) if holds else (),
        battles_so_far=world.battles_so_far + len(drafts),
        log=world.log + Log(battles=tuple(lines)),
    )


def _labels(drafts: Sequence[_Draft]) -> dict[tuple[str, str], BattlePack]:
    """Numbers each staff's packs by what they show, so that a number tells it nothing.

    A force that is engaged by several enemies that it cannot see has one pack: the first.
    """
    told = [(name, pack) for draft in drafts for name, pack in draft.told.items()]
    labelled: dict[tuple[str, str], BattlePack] = {}
    counts: dict[str, int] = {}
    for name, pack in sorted(told, key=lambda item: (item[1].time, _guise(item[1]))):
        if (name, _guise(pack)) not in labelled:
            counts[name] = counts.get(name, 0) + 1
            labelled[name, _guise(pack)] = replace(pack, label=str(counts[name]))
    return labelled


def _guise(pack: BattlePack) -> str:
    """All that tells one of a staff's battles from another."""
    own, other = pack.parties[:2]
    return repr((own.label, other.label, pack.kind, sorted(pack.strike.items())))
