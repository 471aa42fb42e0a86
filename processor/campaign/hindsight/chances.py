"""Every observer against every enemy: why it was seen, or was not."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from processor.campaign.briefing.chronicle import Chance
from processor.campaign.briefing.overview import UnitName
from processor.campaign.engine.mover import AnyMover, Mover
from processor.campaign.engine.sensors import surface
from processor.campaign.engine.sensors.look import Look
from processor.campaign.fleet.units import Base, Force, Search, Submarine
from processor.campaign.hindsight import why_air, why_sortie, why_surface
from processor.campaign.hindsight.replay import Finding, Period, Replay, miles
from processor.campaign.rules.means import Means
from processor.core.geometry import Point
from processor.core.spans import union
from processor.core.units import YARDS_PER_NM

_ANYWHERE_NM = 100_000
_IN_ATTACK: dict[Means, tuple[str, str]] = {
    "air": ("strike from {}", "It came upon {target} at {time}, near the point that it flew to."),
    "submarine": ("submarine {}", "It had stalked {target}, and attacked at {time}."),
    "surface": ("merchant ship {}", "Her distress call at {time} gave the position of {target}."),
}
"""By the means of sighting: what the observer is called, and how it came to see."""

Target = Mover[Force] | Mover[Submarine]


class _Case(NamedTuple):
    """One observer and one target in one period."""

    period: Period
    by: Means
    origin: AnyMover
    observer: str
    target: AnyMover
    found: Finding


def unit_name(mover: AnyMover) -> UnitName:
    return UnitName(mover.side, mover.name)


def units(replay: Replay) -> list[UnitName]:
    """Whatever was at sea or on watch in the turn, once its splits and merges were made."""
    return list(dict.fromkeys(unit_name(mover) for mover in replay.movers))


def concerning(replay: Replay, unit: UnitName) -> list[Chance]:
    """One unit's chances of seeing each enemy, and each enemy's of seeing it."""
    return list(_chances(replay, _ANYWHERE_NM, unit))


def close_calls(replay: Replay, margin_nm: float) -> list[Chance]:
    """Every chance in which the target was within the observer's reach, or this near to it."""
    return [chance for chance in _chances(replay, margin_nm, None) if chance.short_nm <= margin_nm]


def _chances(replay: Replay, margin_nm: float, unit: UnitName | None) -> Iterator[Chance]:
    pairs: dict[tuple[str, str, str], list[_Case]] = {}
    for period in replay.periods:
        for case in _watches(period, margin_nm, unit):
            pairs.setdefault((case.origin.key, case.observer, case.target.key), []).append(case)
    cases = [case for hours in pairs.values() for case in _in_brief(hours, replay)]
    cases = [*_sorties(replay, margin_nm, unit), *cases, *_attacks(replay, unit)]
    return (_chance(replay, case) for case in cases)


def _attacks(replay: Replay, unit: UnitName | None) -> Iterator[_Case]:
    for period in replay.periods:
        for look in period.attacks:
            if _concerns(unit, look.origin, look.target):
                observer, how = _IN_ATTACK[look.by]
                reason = how.format(target=look.target.name, time=period.clock(look.last_s))
                found = period.tried(look, reason)
                called = observer.format(look.origin.name)
                yield _Case(period, look.by, look.origin, called, look.target, found)


def _enemies(
    period: Period, origin: AnyMover, range_nm: float, unit: UnitName | None
) -> tuple[list[Mover[Force]], list[Mover[Submarine]]]:
    scene = period.scene
    if unit is None:
        range_yd = range_nm * YARDS_PER_NM
        return scene.enemy_forces(origin, range_yd), scene.enemy_submarines(origin, range_yd)
    return (
        [force for force in scene.forces if _concerns(unit, origin, force)],
        [boat for boat in scene.submarines if _concerns(unit, origin, boat)],
    )


def _concerns(unit: UnitName | None, origin: AnyMover, target: AnyMover) -> bool:
    is_enemy = origin.side != target.side and not target.is_traffic
    return is_enemy and unit in (None, unit_name(origin), unit_name(target))


def _watches(period: Period, margin_nm: float, unit: UnitName | None) -> Iterator[_Case]:
    """Everything that keeps watch all through a period, as a sortie does not."""
    cases = list(_known_watches(period, margin_nm, unit))
    yield from cases
    explained = {case.found.look.key for case in cases if case.found.look}
    # A sensor with no explanation of its own, or a unit that was sunk within the hour.
    for key, (look, *_) in period.looks.items():
        origin, target = look.origin, look.target
        if key not in explained and _concerns(unit, origin, target):
            found = period.tried(look, f"{target.name} was in reach {period.during(look.spans)}.")
            yield _Case(period, look.by, origin, _called(look), target, found)


def _called(look: Look) -> str:
    if look.by == "air":
        return f"search {look.observer} from {look.origin.name}"
    if look.observer != look.origin.name:
        return look.observer
    watch = "escorts of" if isinstance(look.target.unit, Submarine) else "lookouts of"
    return f"{'submarine' if look.by == 'submarine' else watch} {look.observer}"


def _known_watches(period: Period, margin_nm: float, unit: UnitName | None) -> Iterator[_Case]:
    scene = period.scene
    lookouts: list[Mover[Force] | Mover[Base]] = [*scene.forces, *scene.bases]
    for origin in lookouts:
        for search in origin.unit.searches:
            if _flies_sorties(period, search):
                continue
            forces, boats = _enemies(period, origin, search.range_nm + margin_nm, unit)
            targets: list[Target] = [*forces, *boats]
            for target in targets:
                found = why_air.finding(period, origin, search, target)
                words = f"search {search.name} from {origin.name}"
                yield _Case(period, "air", origin, words, target, found)
        sight_nm = surface.furthest_yd(origin, scene) / YARDS_PER_NM
        for force in _enemies(period, origin, sight_nm + margin_nm, unit)[0]:
            found = why_surface.lookout(period, origin, force)
            yield _Case(period, "surface", origin, f"lookouts of {origin.name}", force, found)
    for force in scene.forces:
        for boat in _enemies(period, force, period.rules.patrol_radius[1] + margin_nm, unit)[1]:
            found = why_surface.escorts(period, force, boat)
            yield _Case(period, "surface", force, f"escorts of {force.name}", boat, found)
    for boat in scene.submarines:
        for force in _enemies(period, boat, boat.unit.radius_nm + margin_nm, unit)[0]:
            found = why_surface.patrol(period, boat, force)
            yield _Case(period, "submarine", boat, f"submarine {boat.name}", force, found)


def _flies_sorties(period: Period, search: Search) -> bool:
    rules = period.rules
    return rules.by_the_minute and rules.detection != "certain" and not search.shadow


def _in_brief(hours: Sequence[_Case], replay: Replay) -> Sequence[_Case]:
    """Of one pair's hours: each that had a roll; or the first in sight; or else the best."""
    if len(replay.periods) == 1:
        return hours
    if rolled := [case for case in hours if case.period.roll(case.found.look)]:
        return rolled
    if seen := [(case, case.found.look) for case in hours if case.found.look]:
        first = seen[0][0]
        start = first.period.scene.start
        spans = union(
            (a + late_s, b + late_s)
            for case, look in seen
            for late_s in [(case.period.scene.start - start).total_seconds()]
            for a, b in look.spans
        )
        scope = f"It was held {first.period.during(spans)}. In the first of those hours:"
        return [_scoped(first, scope)] if len(seen) > 1 else [first]
    best = min(hours, key=lambda case: (case.found.short_nm, not case.found.looking))
    return [_scoped(best, f"Its best hour was {best.period.during(best.period.whole)}.")]


def _scoped(case: _Case, scope: str) -> _Case:
    return case._replace(found=case.found._replace(reasons=[scope, *case.found.reasons]))


def _sorties(replay: Replay, margin_nm: float, unit: UnitName | None) -> Iterator[_Case]:
    movers = {mover.key: mover for mover in replay.movers}
    for staff, flight, looks, rolled_before in replay.sorties:
        origin, words = (
            replay.origin_of(staff, flight),
            f"search {flight.target} from {flight.origin}",
        )
        for period, look in looks:
            if _concerns(unit, origin, look.target):
                found = why_sortie.rolled(period, look, flight)
                yield _Case(period, "air", origin, words, look.target, found)
        rolled = {look.target.key for _, look in looks}
        searches = getattr(origin.unit, "searches", ())
        ordered_nm = next((s.range_nm for s in searches if s.name == flight.target), 0)
        start = Point.from_inches(flight.start)
        reach_yd = ((flight.range or 0) + margin_nm) * YARDS_PER_NM
        near = (t.key for p in replay.periods for t in p.scene.targets_around(start, reach_yd))
        for key in dict.fromkeys(near):
            if key in rolled or key not in movers or not _concerns(unit, origin, movers[key]):
                continue
            hours = [(p, p.scene.by_key[key]) for p in replay.periods if key in p.scene.by_key]
            had = key in rolled_before
            if miss := why_sortie.missed(hours, flight, ordered_nm, had_its_roll=had):
                yield _Case(miss[0], "air", origin, words, miss[1], miss[2])
    yield from _idle_searches(replay, margin_nm, unit)


def _idle_searches(replay: Replay, margin_nm: float, unit: UnitName | None) -> Iterator[_Case]:
    """The searches that had no sortie in the air."""
    aloft = {(each.staff, each.flight.target) for each in replay.sorties}
    idle: dict[tuple[str, Search, str], list[tuple[Period, AnyMover, AnyMover]]] = {}
    for period in replay.periods:
        origins: list[Mover[Force] | Mover[Base]] = [*period.scene.forces, *period.scene.bases]
        for origin, search in ((o, search) for o in origins for search in o.unit.searches):
            if _flies_sorties(period, search) and (origin.staff.name, search.name) not in aloft:
                forces, boats = _enemies(period, origin, search.range_nm + margin_nm, unit)
                targets: list[AnyMover] = [*forces, *boats]
                for target in targets:
                    hour = (period, origin, target)
                    idle.setdefault((origin.key, search, target.key), []).append(hour)
    for (_, search, _), hours in idle.items():
        period, seen, found = why_sortie.not_flown(hours, search)
        source = hours[0][1]
        yield _Case(period, "air", source, f"search {search.name} from {source.name}", seen, found)


def _chance(replay: Replay, case: _Case) -> Chance:
    period, by, origin, observer, target, found = case
    seen = found.look if found.look and found.look.found else None
    return Chance(
        turn=period.scene.turn,
        time=period.scene.moment(found.time_s),
        by=by,
        origin=unit_name(origin),
        observer=observer,
        target=unit_name(target),
        ships=target.types,
        seen=seen is not None,
        short_nm=found.short_nm,
        looking=found.looking,
        by_day=period.scene.by_key.get(origin.key, target).is_day_until(max(found.time_s, 1)),
        gist=found.gist,
        reasons=(*found.reasons, *([_sequel(replay, seen)] if seen else [])),
        roll=period.roll(found.look),
    )


def _sequel(replay: Replay, look: Look) -> str:
    """What became of a sighting."""
    after, staff = replay.played.after, look.origin.staff.name
    for late in after.late:
        kept = late.sighting
        if (kept.staff, kept.target_key, kept.turn) == (staff, look.target.key, after.turn):
            return f"The umpire held the report back until turn {late.turn}."
    observer, rules = next(each for each in after.staffs if each.name == staff), after.setting.rules
    whose = "the plot" if rules.knowledge == "side" else f"{observer.players[0]}'s own plot"
    for entry in reversed(observer.plot.entries):
        if entry.target_key == look.target.key and entry.contact.turn == after.turn:
            plotted, error_nm = f"{whose} as {entry.contact.id}", entry.error_nm
            if not rules.by_the_minute:
                error = f", with the position {miles(error_nm)} out" if error_nm else ""
                return f"It went on {plotted}{error}."
            # The plot keeps one report a turn, which may well be another observer's.
            error = f", which was {miles(error_nm)} out" if error_nm else ""
            last = f"{entry.contact.observer}'s of {entry.contact.time:%H%M}"
            return f"It is on {plotted}. The turn's last report was {last}{error}."
    if rules.by_the_minute:
        return "It added nothing to the report that was on the plot already."
    return "By the turn's end the report was too old to keep on the plot."
