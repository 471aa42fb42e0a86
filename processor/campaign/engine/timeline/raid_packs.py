"""The packs for an air strike."""

from collections.abc import Sequence

from msgspec.structs import replace

from processor.campaign.briefing.battle import BattlePack, Party, WaveView
from processor.campaign.engine import party
from processor.campaign.engine.mover import AnyMover
from processor.campaign.engine.packs import Packs, framed
from processor.campaign.engine.timeline import parties
from processor.campaign.engine.timeline.fight import Fight, Wave
from processor.campaign.engine.timeline.state import Timeline
from processor.campaign.fleet import hangar
from processor.core.clock import stamp
from processor.core.geometry import Point
from processor.core.units import YARDS_PER_NM
from processor.core.words import counted


def packs(fight: Fight, timeline: Timeline) -> Packs:
    scene, now_s = timeline.scene, timeline.now_s
    target = scene.by_key[fight.units[0]]
    struck, cloud = parties.under_attack(target, timeline), target.layers_until(max(now_s, 1))
    story = [
        f"{counted(wave.flight.aircraft)} from {wave.flight.origin} "
        f"({timeline.staffs[wave.staff].side}), sent against {wave.flight.target} at "
        f"{stamp(wave.flight.leaves)}, attack {target.name} ({target.side}) at {stamp(wave.time)}."
        for wave in fight.waves
    ]
    senders = _senders(fight.waves, timeline)
    first, *others = senders
    truth = _pack(
        (first, struck, *others), fight.waves, f"Air strike on {target.name}", story, timeline
    )
    start, there = Point.from_inches(fight.waves[0].flight.start), target.track.at(now_s)
    truth = replace(
        _at(truth, struck, cloud, target, timeline),
        bearing=round(scene.measure.bearing(start, there)) % 360,
        range_yd=100 * round(scene.measure.yards(start, there) / 100),
        support=party.support(target, now_s, (), None, scene),
    )
    told = {target.staff.name: _defending(target, struck, cloud, fight.waves, timeline)}
    for name in dict.fromkeys(wave.staff for wave in fight.waves):
        waves = [wave for wave in fight.waves if wave.staff == name]
        told[name] = _attacking(target, waves, [s for s in senders if s.staff == name], timeline)
    return truth, told


def _defending(
    target: AnyMover, struck: Party, cloud: int, waves: Sequence[Wave], timeline: Timeline
) -> BattlePack:
    """It does not say who sent them, nor from where."""
    waves = sorted(waves, key=lambda wave: list(wave.flight.aircraft.items()))
    story = [
        f"{target.name} is attacked by {counted(wave.flight.aircraft)} at {stamp(wave.time)}."
        for wave in waves
    ]
    both = (struck, Party(label="Enemy aircraft"))
    pack = _pack(both, waves, f"Air raid on {target.name}", story, timeline)
    return replace(
        _at(pack, struck, cloud, target, timeline),
        waves=tuple(WaveView(wave.time, wave.aircraft) for wave in pack.waves),
        support=party.support(target, timeline.now_s, (), target, timeline.scene),
    )


def _attacking(
    target: AnyMover, waves: Sequence[Wave], senders: Sequence[Party], timeline: Timeline
) -> BattlePack:
    scene, called = timeline.scene, waves[0].contact
    contact = timeline.staffs[waves[0].staff].plot.contacts.get(called)
    seen = party.reported(contact, called, scene) if contact else party.known_base(target, scene)
    if contact and timeline.is_past_the_turn:  # Its course then is an order not yet carried out.
        aim = waves[0].flight.aim
        latlon = scene.sea.latlon(Point.from_inches(aim))
        seen = replace(seen, at=aim, latlon=latlon, course=None, speed=None)
    story = [
        f"{counted(wave.flight.aircraft)} from {wave.flight.origin} attack {called} at "
        f"{stamp(wave.time)}, {wave.range_nm:g} nm from where they took off."
        for wave in waves
    ]
    first, *others = senders
    pack = _pack((first, seen, *others), waves, f"Your strike on {called}", story, timeline)
    cloud = target.layers_until(max(timeline.now_s, 1))
    start = Point.from_inches(waves[0].flight.start)
    return replace(
        _at(pack, seen, cloud, target, timeline),
        bearing=round(scene.measure.bearing(start, Point.from_inches(seen.at or (0, 0)))) % 360,
        range_yd=round(waves[0].range_nm * YARDS_PER_NM),
    )


def _at(
    pack: BattlePack, struck: Party, cloud: int, target: AnyMover, timeline: Timeline
) -> BattlePack:
    """The pack with the light and weather over the target, which both sides see."""
    return replace(
        pack,
        light="day" if target.is_day_until(max(timeline.now_s, 1)) else "night",
        cloud=cloud,
        surroundings=parties.surroundings(struck.at or (0, 0), cloud, timeline),
    )


def _senders(waves: Sequence[Wave], timeline: Timeline) -> list[Party]:
    """The force or base that each wave belongs to. One that has been sunk has only its name."""
    senders = {}
    for wave in waves:
        staff, home = timeline.staffs[wave.staff], timeline.home_of(wave.staff, wave.flight)
        nation = timeline.world.setting.side(staff.side).nation
        sender = Party(label=wave.flight.origin, side=staff.side, nation=nation, staff=staff.name)
        if home:
            sender = parties.present(home, timeline)
        senders[wave.staff, sender.label] = replace(sender, visibility_yd=None)
    return list(senders.values())


def _pack(
    present: tuple[Party, ...],
    waves: Sequence[Wave],
    title: str,
    story: Sequence[str],
    timeline: Timeline,
) -> BattlePack:
    pack = framed(
        "strike", present, timeline.now_s, timeline.scene, title=title, story=tuple(story)
    )
    views = (
        WaveView(w.time, w.flight.aircraft, w.flight.origin, timeline.staffs[w.staff].side, w.staff)
        for w in waves
    )
    aircraft = hangar.total(wave.flight.aircraft for wave in waves)
    return replace(pack, waves=tuple(views), strike=dict(sorted(aircraft.items())))
