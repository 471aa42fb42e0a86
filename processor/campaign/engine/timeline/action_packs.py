"""The packs for a surface action, a bombardment or a submarine's attack."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from processor.campaign.briefing.battle import BattlePack, Party
from processor.campaign.engine import party
from processor.campaign.engine.mover import AnyMover
from processor.campaign.engine.packs import Packs, framed
from processor.campaign.engine.timeline import meetings, parties
from processor.campaign.engine.timeline.fight import Fight
from processor.campaign.engine.timeline.state import Timeline
from processor.campaign.events import battles as events
from processor.campaign.fleet.contact import Contact
from processor.campaign.fleet.units import Base
from processor.core.clock import stamp
from processor.core.events import Event
from processor.core.geometry import Point
from processor.core.words import listed

_Seen = Mapping[str, Sequence[AnyMover]]
"""By a party's key, the enemies in the fight that it can fire on."""

_DEEDS = {"meeting": "meets", "submarine": "attacks", "bombardment": "bombards"}


def packs(fight: Fight, timeline: Timeline) -> Packs:
    scene, now_s = timeline.scene, timeline.now_s
    movers = [scene.by_key[key] for key in fight.units]
    seen, (attacker, defender, *others) = _seen(fight, movers, timeline), movers
    present = [
        replace(_party(m, fight, seen, timeline), sees=tuple(other.name for other in seen[m.key]))
        for m in movers
    ]
    title = f"{attacker.name} {_DEEDS[fight.kind]} {defender.name}"
    story = tuple(_true_story(fight, movers, seen, timeline))
    truth = framed(fight.kind, tuple(present), now_s, scene, title=title, story=story)
    here = fight.boat_at or attacker.track.at(now_s)
    truth = _measured(truth, here, defender.track.at(now_s), timeline)
    truth = replace(
        _around(truth, attacker, defender.layers_until(max(now_s, 1)), timeline),
        support=party.support(defender, now_s, (attacker, *others), None, scene),
    )
    staffs = dict.fromkeys(mover.staff.name for mover in movers)
    return truth, {name: _as_seen(name, fight, movers, seen, timeline) for name in staffs}


def event_of(pack: BattlePack) -> Event:
    own, other = pack.parties[:2]
    if pack.kind == "submarine" and own.kind != "submarine":
        return events.SubmarineAttack(own.label, time=pack.time)
    if pack.kind == "bombardment" and (base := next(p for p in pack.parties if p.kind == "base")):
        return (
            events.Bombarded(base.label, time=pack.time)
            if base.side
            else events.Bombarding(own.label, base.label, time=pack.time)
        )
    if not other.types:
        return events.EngagedUnseen(own.label, time=pack.time)
    kind = events.TorpedoAttack if pack.kind == "submarine" else events.EnemyMet
    return kind(own.label, other.label, other.types, time=pack.time)


def _seen(fight: Fight, movers: Sequence[AnyMover], timeline: Timeline) -> _Seen:
    pairs = {(look.origin.key, look.target.key) for look in meetings.in_sight(timeline)}
    if fight.kind != "meeting":
        pairs.add((fight.units[0], fight.units[1]))
    return {m.key: [other for other in movers if (m.key, other.key) in pairs] for m in movers}


def _party(mover: AnyMover, fight: Fight, seen: _Seen, timeline: Timeline) -> Party:
    found = parties.present(mover, timeline, next(iter(seen[mover.key]), None), fight.boat_at)
    contacts = [
        c for other in seen[mover.key] if (c := _contact(mover.staff.name, other, timeline))
    ]
    sighted = min((contact.first_seen for contact in contacts), default=None)
    return replace(found, joins=fight.joins.get(mover.key), sighted=sighted)


def _contact(staff: str, enemy: AnyMover, timeline: Timeline) -> Contact | None:
    entries = reversed(timeline.staffs[staff].plot.entries)
    return next((entry.contact for entry in entries if entry.target_key == enemy.key), None)


def _as_seen(
    staff: str, fight: Fight, movers: Sequence[AnyMover], seen: _Seen, timeline: Timeline
) -> BattlePack:
    """A staff's own parties, and the enemies that they see as they report them."""
    scene, now_s = timeline.scene, timeline.now_s
    own = [mover for mover in movers if mover.staff.name == staff]
    own.sort(key=lambda m: (m.key in fight.joins, not seen[m.key], m.name))
    shown = {e.key: _reported(staff, e, timeline) for mover in own for e in seen[mover.key]}

    def in_view(mover: AnyMover) -> list[AnyMover]:
        labels = {enemy: shown[enemy.key].label for enemy in seen[mover.key]}
        return sorted(
            labels, key=lambda e: (shown[e.key].kind != "base", len(labels[e]), labels[e])
        )

    views = {mover.key: in_view(mover) for mover in own}
    ours = [
        replace(
            _party(m, fight, views, timeline), sees=tuple(shown[e.key].label for e in views[m.key])
        )
        for m in own
    ]
    enemies = list(dict.fromkeys(enemy for mover in own for enemy in views[mover.key]))
    unseen = "A submarine" if fight.kind == "submarine" else "An unseen enemy"
    theirs = [shown[enemy.key] for enemy in enemies] or [Party(label=unseen)]
    title = f"{own[0].name} and {theirs[0].label}" if enemies else f"Attack on {own[0].name}"
    present = (ours[0], theirs[0], *ours[1:], *theirs[1:])
    has_base = any(each.kind == "base" for each in present)
    kind = "meeting" if fight.kind == "bombardment" and not has_base else fight.kind
    pack = framed(kind, present, now_s, scene, title=title, story=())
    if enemies:
        contact = _contact(staff, enemies[0], timeline)
        here = fight.boat_at or own[0].track.at(now_s)
        pack = _measured(pack, here, contact.at if contact else enemies[0].unit.at, timeline)
    cloud = (enemies or own)[0].layers_until(max(now_s, 1))
    return replace(
        _around(pack, own[0], cloud, timeline),
        story=(event_of(pack).words(),),
        support=party.support(own[0], now_s, tuple(own), own[0], scene),
    )


def _reported(staff: str, enemy: AnyMover, timeline: Timeline) -> Party:
    if isinstance(enemy.unit, Base):
        return party.known_base(enemy, timeline.scene)
    contact = _contact(staff, enemy, timeline)
    return (
        party.reported(contact, contact.id, timeline.scene) if contact else Party(label="The enemy")
    )


def _measured(pack: BattlePack, here: Point, there: Point, timeline: Timeline) -> BattlePack:
    """From the true points, since a report's inches are too coarse for the table."""
    measure = timeline.scene.measure
    bearing, range_yd = round(measure.bearing(here, there)) % 360, measure.yards(here, there)
    return replace(pack, bearing=bearing, range_yd=100 * round(range_yd / 100))


def _around(pack: BattlePack, mover: AnyMover, cloud: int, timeline: Timeline) -> BattlePack:
    return replace(
        pack,
        light="day" if mover.is_day_until(max(timeline.now_s, 1)) else "night",
        cloud=cloud,
        surroundings=parties.surroundings(pack.parties[0].at or (0, 0), cloud, timeline),
    )


def _true_story(
    fight: Fight, movers: Sequence[AnyMover], seen: _Seen, timeline: Timeline
) -> Iterator[str]:
    attacker, defender = (f"{mover.name} ({mover.side})" for mover in movers[:2])
    yield f"{attacker} {_DEEDS[fight.kind]} {defender} at {stamp(timeline.now)}."
    for mover in movers if fight.kind != "submarine" else ():
        if mover.key in fight.joins:
            yield f"{mover.name} ({mover.side}) can join at {stamp(fight.joins[mover.key])}."
        elif not seen[mover.key]:
            yield f"{mover.name} ({mover.side}) sees no enemy."
        elif movers[2:]:
            yield f"{mover.name} ({mover.side}) sees {listed(e.name for e in seen[mover.key])}."
