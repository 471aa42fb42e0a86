"""Battle packs: the umpire's with the truth, and each party's with only what it could see."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from msgspec.structs import replace

from processor.campaign.briefing.battle import BattlePack, Party
from processor.campaign.briefing.news import StrikeView
from processor.campaign.briefing.overview import BattleKind
from processor.campaign.engine import fog, party
from processor.campaign.engine.meetings import Encounter
from processor.campaign.engine.mover import AnyMover
from processor.campaign.engine.scene import Scene
from processor.campaign.engine.sensors.look import Look
from processor.campaign.events.battles import AttackPossible, EnemyMet, EngagedUnseen
from processor.campaign.fleet.units import Submarine
from processor.campaign.world.staff import Plot
from processor.core.clock import stamp
from processor.core.events import Event
from processor.core.geometry import Point
from processor.core.units import YARDS_PER_NM
from processor.core.words import counted

Packs = tuple[BattlePack, dict[str, BattlePack]]
"""The umpire's, and each staff's by name."""


class Raid(NamedTuple):
    """A strike that has reached."""

    origin: AnyMover
    target: AnyMover
    strike: StrikeView


def of_raid(raid: Raid, scene: Scene) -> Packs:
    origin, target, strike = raid
    aircraft = counted(strike.aircraft)
    slowest_kn = min(scene.setting.aircraft[kind].speed for kind in strike.aircraft) or 1
    flight = (
        f"{strike.actual_range:g} nm, or {round(60 * strike.actual_range / slowest_kn)} minutes"
    )
    actual_yd = round(strike.actual_range * YARDS_PER_NM)

    def pack(reader: AnyMover, parties: tuple[Party, Party], title: str, story: str) -> BattlePack:
        # Each has the first light of his own place: another's would give its longitude away.
        time_s = reader.daylight[0][0] if reader.daylight else 0
        made = framed("strike", parties, time_s, scene, title=title, story=(story,))
        return replace(made, strike=strike.aircraft)

    striker, struck = party.truly(origin, 0, scene), party.truly(target, 0, scene)
    cloud = scene.sky.layers_at(target.unit.at)
    truth = pack(
        origin,
        (striker, struck),
        f"Air strike on {target.name}",
        f"{aircraft} from {_named(origin)}, sent against {strike.target}, "
        f"attack {_named(target)} after {flight}.",
    )
    truth = replace(truth, cloud=cloud, support=party.support(target, 0, (origin,), None, scene))
    contact = origin.staff.plot.contacts.get(strike.target)
    seen = (
        party.reported(contact, strike.target, scene)
        if contact
        else party.known_base(target, scene)
    )
    attacking = pack(
        origin,
        (striker, seen),
        f"Your strike on {strike.target}",
        f"{aircraft} from {origin.name} reach their target after {flight}.",
    )
    attacking = replace(attacking, cloud=contact and contact.cloud, range_yd=actual_yd)
    defending = pack(
        target,
        (struck, Party(label="Enemy aircraft")),
        f"Air raid on {target.name}",
        f"{target.name} is attacked by {aircraft}.",
    )
    defending = replace(defending, cloud=cloud, support=party.support(target, 0, (), target, scene))
    return truth, {origin.staff.name: attacking, target.staff.name: defending}


def of_encounter(encounter: Encounter, plots: Mapping[str, Plot], scene: Scene) -> Packs:
    time_s, attacker, defender, attacker_look, defender_look = encounter
    kind: BattleKind = "submarine" if isinstance(attacker.unit, Submarine) else "meeting"
    first = party.watching(attacker, defender, attacker_look, time_s, scene)
    second = party.watching(defender, attacker, defender_look, time_s, scene)
    title = f"{attacker.name} {'attacks' if kind == 'submarine' else 'meets'} {defender.name}"
    truth = replace(
        framed(
            kind, (first, second), time_s, scene, title=title, story=_true_story(encounter, scene)
        ),
        light=_light(attacker, time_s),
        cloud=defender.layers_until(time_s),
        bearing=round(scene.measure.bearing(attacker.track.at(time_s), defender.track.at(time_s)))
        % 360,
        range_yd=_ranged(attacker.track.at(time_s), defender.track.at(time_s), scene),
        support=party.support(defender, time_s, (attacker,), None, scene),
    )
    if scene.rules.combat == "report":
        return truth, {}
    told = {attacker.staff.name: _as_seen(kind, first, attacker_look, time_s, plots, scene)}
    if defender_look:
        told[defender.staff.name] = _as_seen(kind, second, defender_look, time_s, plots, scene)
    elif kind == "meeting":
        # A submarine's target is told nothing: the umpire may rule that it never got to fire.
        told[defender.staff.name] = _as_blind(defender, time_s, scene)
    return truth, {name: replace(p, story=(event_of(p).words(),)) for name, p in told.items()}


def event_of(pack: BattlePack) -> Event:
    """What a party to a meeting or a submarine's attack is told of it."""
    own, other = pack.parties[:2]
    if not other.types:
        return EngagedUnseen(own.label, time=pack.time)
    kind = AttackPossible if pack.kind == "submarine" else EnemyMet
    return kind(own.label, other.label, other.types, time=pack.time)


def _as_seen(
    kind: BattleKind, own: Party, look: Look, time_s: float, plots: Mapping[str, Plot], scene: Scene
) -> BattlePack:
    mover = look.origin
    entries = plots[mover.staff.name].entries
    entry = next((e for e in reversed(entries) if e.target_key == look.target.key), None)
    sighting = look.sighting(scene, time_s)
    contact = fog.report(
        sighting, fog.Run.of_turns(entry.first_turn if entry else scene.turn, scene.turn), scene
    )
    label = entry.contact.id if entry else "The enemy"
    parties = (replace(own, sighted=contact.first_seen), party.reported(contact, label, scene))
    return replace(
        framed(kind, parties, time_s, scene, title=f"{mover.name} and {label}"),
        light=_light(mover, time_s),
        cloud=contact.cloud,
        bearing=round(scene.measure.bearing(mover.track.at(time_s), contact.at)) % 360,
        range_yd=_ranged(mover.track.at(time_s), contact.at, scene),
        support=party.support(mover, time_s, (), mover, scene),
    )


def _as_blind(mover: AnyMover, time_s: float, scene: Scene) -> BattlePack:
    parties = (party.truly(mover, time_s, scene), Party(label="An unseen enemy"))
    return replace(
        framed("meeting", parties, time_s, scene, title=f"{mover.name} is engaged"),
        light=_light(mover, time_s),
        cloud=mover.layers_until(time_s),
        support=party.support(mover, time_s, (), mover, scene),
    )


def _true_story(encounter: Encounter, scene: Scene) -> tuple[str, ...]:
    time_s, attacker, defender, first, second = encounter

    def sighted(look: Look) -> str:
        return stamp(scene.moment(look.spans[0][0])) + (", by radar" if look.radar else "")

    if isinstance(attacker.unit, Submarine):
        when = stamp(scene.moment(time_s))
        return (f"{_named(attacker)} finds {_named(defender)}, and can attack at {when}.",)
    if second and sighted(second) == sighted(first):
        return (f"{_named(attacker)} and {_named(defender)} sight each other at {sighted(first)}.",)
    answer = f"sights it in turn at {sighted(second)}" if second else "does not see it"
    return (
        f"{_named(attacker)} sights {_named(defender)} first, at {sighted(first)}.",
        f"{defender.name} {answer}.",
    )


def framed(
    kind: BattleKind,
    parties: tuple[Party, ...],
    time_s: float,
    scene: Scene,
    *,
    title: str,
    story: tuple[str, ...] = (),
) -> BattlePack:
    """A pack whose bearing and range come from the positions that it shows, if it shows both."""
    first, second = (each.at and Point.from_inches(each.at) for each in parties[:2])
    return BattlePack(
        campaign=scene.setting.name,
        turn=scene.turn,
        reader=None,
        label="",
        kind=kind,
        title=title,
        time=scene.moment(time_s),
        light="day",
        cloud=None,
        parties=parties,
        bearing=round(scene.measure.bearing(first, second)) % 360 if first and second else None,
        range_yd=_ranged(first, second, scene) if first and second else None,
        story=story,
        yards_per_inch=scene.rules.table_scale,
    )


def _ranged(first: Point, second: Point, scene: Scene) -> int:
    """To the hundred yards, as a rangefinder gives it."""
    return 100 * round(scene.measure.yards(first, second) / 100)


def _light(mover: AnyMover, time_s: float) -> Literal["day", "night"]:
    return "day" if mover.is_day_until(time_s) else "night"


def _named(mover: AnyMover) -> str:
    return f"{mover.name} ({mover.side})"
