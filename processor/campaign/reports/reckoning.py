"""What a navigator works out from a report. Every figure starts from the reported fix."""

import math
from collections.abc import Iterable
from datetime import datetime, timedelta

from processor.campaign.briefing.model import Briefing, Heading
from processor.campaign.briefing.news import ContactView
from processor.campaign.briefing.overview import SideOverview
from processor.campaign.briefing.units import BaseView, ForceView, SubmarineView
from processor.campaign.reports.words import At, range_nm
from processor.campaign.rules.house import STORM_LAYERS
from processor.core.clock import after, next_at
from processor.core.equipment import role_of, seniority
from processor.core.geometry import Point
from processor.core.units import SECONDS_PER_HOUR, YARDS_PER_NM
from processor.sea import sea_of

Own = Briefing | SideOverview
Unit = ForceView | BaseView | SubmarineView


def units(own: Own) -> list[Unit]:
    return [*own.forces, *own.bases, *own.submarines]


def forces_and_bases(own: Own) -> list[ForceView | BaseView]:
    return [*own.forces, *own.bases]


def warships(briefing: Briefing) -> list[ContactView]:
    """Every contact but those reported as merchants, which are only summed up."""
    return [contact for contact in briefing.contacts if not contact.merchant]


def is_fresh(contact: ContactView, report: Heading) -> bool:
    """Whether it was seen in the latest turn, or by the minute lately, and so may be struck."""
    is_reckoned = report.time - contact.time <= timedelta(hours=report.rules.reckoning_hours)
    if report.rules.by_the_minute and is_reckoned:
        return True
    return contact.turn >= report.next_turn - 1


def round_began(report: Briefing) -> datetime:
    """The time of his last report: by default the last decision time, or the last turn's start."""
    if report.since:
        return report.since
    yesterday = report.time - timedelta(days=1)
    turn_began = report.time - timedelta(hours=report.turn_hours)
    decisions = [next_at(clock, yesterday) for clock in report.rules.rounds]
    return min(turn_began, max(decisions, default=turn_began))


def weightiest_first(contacts: Iterable[ContactView]) -> list[ContactView]:
    """Carriers, then battleships, and so on down."""
    return sorted(contacts, key=lambda contact: min(map(seniority, contact.ships or ["?"])))


def newest_first(contacts: Iterable[ContactView]) -> list[ContactView]:
    return sorted(contacts, key=lambda contact: contact.time, reverse=True)


def furthest_on_nm(contact: ContactView, now: datetime) -> float:
    """How far it can have gone since it was seen, at its reported speed."""
    return contact.speed * ((now - contact.time) / timedelta(hours=1))


def reckoned(contact: ContactView, report: Heading) -> At:
    """Where it is now if it held on, for as long as the rules reckon a contact."""
    most_nm = contact.speed * report.rules.reckoning_hours
    run_nm = min(furthest_on_nm(contact, report.time), most_nm)
    return (
        sea_of(report.map)
        .measure.sailed(Point.from_inches(contact.at), contact.course, run_nm * YARDS_PER_NM)
        .inches()
    )


def nearest(briefing: Briefing, at: At) -> Unit | None:
    """The nearest own force, or for a side with none its nearest base or submarine."""
    return min(
        briefing.forces or units(briefing),
        key=lambda unit: range_nm(briefing.map, unit.at, at),
        default=None,
    )


def commands(briefing: Briefing, unit: Unit) -> bool:
    return briefing.player in unit.commanders


def airfields(briefing: Briefing) -> list[ForceView | BaseView]:
    """The player's forces and bases that have aircraft ready."""
    held = forces_and_bases(briefing)
    return [unit for unit in held if any(unit.ready.values()) and commands(briefing, unit)]


def scouts(briefing: Briefing, origin: ForceView | BaseView) -> dict[str, int]:
    """The ready aircraft that can search."""
    ready = sorted(origin.ready.items())
    return {kind: count for kind, count in ready if count and briefing.aircraft[kind].search}


def is_fighter(briefing: Briefing, kind: str) -> bool:
    return role_of(kind, briefing.aircraft[kind]) == "fighter"


def fighters(briefing: Briefing, origin: ForceView | BaseView) -> dict[str, int]:
    """Those that are ready, where CAP is played."""
    ready = sorted(origin.ready.items()) if briefing.rules.by_the_minute else ()
    return {kind: count for kind, count in ready if count and is_fighter(briefing, kind)}


def strikers(briefing: Briefing, origin: ForceView | BaseView, target: At) -> dict[str, int]:
    """The ready aircraft that can reach a reported position. Fighters go only as an escort."""
    reach_nm = range_nm(briefing.map, origin.at, target)
    able = {
        kind: count
        for kind, count in sorted(origin.ready.items())
        if count and (radius_nm := briefing.aircraft[kind].strike) and reach_nm <= radius_nm
    }
    return {} if all(is_fighter(briefing, kind) for kind in able) else able


def daylight(briefing: Briefing, at: At) -> list[tuple[datetime, datetime]]:
    """When it is day at a place during the next turn."""
    start, length_s = briefing.time, briefing.turn_hours * SECONDS_PER_HOUR
    spans = sea_of(briefing.map).daylight(Point.from_inches(at), start, length_s)
    return [(start + timedelta(seconds=a), start + timedelta(seconds=b)) for a, b in spans]


def strike_chances(briefing: Briefing) -> list[tuple[ContactView, list[ForceView | BaseView]]]:
    """Each fresh contact that can be struck next turn, with every unit that can do it.

    The unit that can send the most aircraft comes first.
    """
    if briefing.interim:  # The held turn's strikes have gone, and cannot be added to.
        return []
    origins = [unit for unit in airfields(briefing) if _can_launch(briefing, unit)]
    chances = []
    for contact in weightiest_first(warships(briefing)):
        strengths = [sum(strikers(briefing, unit, contact.at).values()) for unit in origins]
        ranked = sorted(zip(strengths, origins, strict=True), key=lambda pair: -pair[0])
        able = [unit for strength, unit in ranked if strength]
        if able and is_fresh(contact, briefing):
            chances.append((contact, able))
    return chances


def next_decision(report: Heading) -> datetime:
    """When he will next be asked for orders, unless a battle comes first."""
    turn_ends = report.time + timedelta(hours=report.turn_hours)
    rounds = (next_at(clock, after(report.time, 1)) for clock in report.rules.rounds)
    return max(turn_ends, min(rounds, default=turn_ends))


def concerned(briefing: Briefing, contact: ContactView) -> list[Unit]:
    """Each unit that could strike or meet a contact before the next decision, nearest first.

    The nearest force is always one of them.
    """
    hours = (next_decision(briefing) - briefing.time) / timedelta(hours=1)
    its_run_nm = furthest_on_nm(contact, briefing.time) + contact.speed * hours
    closest = nearest(briefing, contact.at)
    ranged = ((range_nm(briefing.map, unit.at, contact.at), unit) for unit in units(briefing))
    return [
        unit
        for apart_nm, unit in sorted(ranged, key=lambda pair: pair[0])
        if unit is closest or apart_nm - its_run_nm <= _reach_nm(briefing, unit, hours)
    ]


def _reach_nm(briefing: Briefing, unit: Unit, hours: float) -> float:
    """How far from where it is now a unit could see or strike within so many hours."""
    if isinstance(unit, SubmarineView):
        return unit.radius + unit.speed * hours
    decks = unit.ships if isinstance(unit, ForceView) else (unit,)
    kinds = (kind for deck in decks for kind, count in deck.aircraft.items() if count)
    strike_nm = max((briefing.aircraft[kind].strike for kind in kinds), default=0)
    if isinstance(unit, BaseView):
        return strike_nm or -math.inf
    return unit.top_speed * hours + max(strike_nm, briefing.rules.day_range / YARDS_PER_NM)


def _can_launch(briefing: Briefing, unit: ForceView | BaseView) -> bool:
    stormbound = briefing.rules.storms == "restrict" and unit.cloud >= STORM_LAYERS
    return not stormbound and bool(daylight(briefing, unit.at))
