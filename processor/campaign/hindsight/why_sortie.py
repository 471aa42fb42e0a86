"""Why a search that is flown as sorties did or did not find an enemy."""

import math
from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import NamedTuple

from processor.campaign.engine.mover import AnyMover
from processor.campaign.engine.sensors.look import Look
from processor.campaign.fleet.flight import Flight
from processor.campaign.fleet.units import Search, Submarine
from processor.campaign.hindsight import approach
from processor.campaign.hindsight.replay import Finding, Period, miles
from processor.core.geometry import Arc, Point
from processor.core.tracks import Track
from processor.core.units import YARDS_PER_NM
from processor.core.words import degrees

Hours = Sequence[tuple[Period, AnyMover]]
"""The hours of the turn in which the target was at sea, each with the target in that hour."""

Found = tuple[Period, AnyMover, Finding]


class _Place(NamedTuple):
    """Where the target was at one moment, from the point that the sortie left."""

    period: Period
    target: AnyMover
    at: approach.Approach


def rolled(period: Period, look: Look, flight: Flight) -> Finding:
    target, time_s = look.target, look.last_s
    range_nm = period.scene.measure.nm(Point.from_inches(flight.start), target.track.at(time_s))
    way = "out" if period.scene.moment(time_s) <= flight.arrives else "back"
    passed = f"passed {target.name} at {period.clock(time_s)}, {miles(range_nm)} out"
    return period.tried(
        look,
        f"{_sortie(flight)} {passed}, on its way {way}. A sortie has one roll for each target.",
        period.conditions(target, target, time_s),
        *["Only the aircraft's radar could have found it."] * (look.radar and look.found),
    )


def missed(hours: Hours, flight: Flight, ordered_nm: float, *, had_its_roll: bool) -> Found | None:
    """Why a sortie had no roll in this turn. None if the two were never out at the same time."""
    if not (nearest := min(_nearest(hours, flight), key=lambda p: p.at.range_nm, default=None)):
        return None
    if had_its_roll:
        reason = f"{_sortie(flight)} had had its one roll for it before this turn began."
        found = Finding("it had had its roll", [reason], nearest.at.time_s, math.inf, looking=False)
        return nearest.period, nearest.target, found
    arc, range_nm = Arc.between(*flight.bearings or (0, 0)), flight.range or 0
    crossings = list(_crossings(hours, flight))
    best = min(crossings, key=lambda p: approach.miles_outside(arc, range_nm, p.at), default=None)
    period, target, _ = best or nearest
    found = _passed(best, flight, arc) if best else _not_passed(nearest, flight, arc)
    if range_nm < ordered_nm:
        found.reasons.append(f"It went out only {range_nm:g} of its {ordered_nm:g} nm.")
    return period, target, found


def not_flown(hours: Sequence[tuple[Period, AnyMover, AnyMover]], search: Search) -> Found:
    """For a search with no sortie in the air. Each hour comes with its origin and its target."""
    lit = any(origin.daylight for _, origin, _ in hours)
    has_radar = hours[0][0].scene.setting.aircraft[search.aircraft].radar
    gist, why = "no flying by night", "It was night for the whole turn, so no sortie flew."
    if lit or has_radar:
        gist = "no sortie was in the air"
        why = (
            "No sortie was in the air in this turn. One leaves only within the search's hours, "
            "with its aircraft ready and with enough of the day left."
        )
    for period, origin, target in reversed(hours):
        range_yd, measure = search.range_nm * YARDS_PER_NM, period.scene.measure
        if inside := measure.in_sector(origin.track, target.track, range_yd, search.arc):
            there = f"{target.name} was in the sector until {period.clock(inside[-1][1])}."
            return period, target, Finding(gist, [there, why], inside[-1][1], looking=False)
    period, _, target = hours[0]
    return period, target, Finding(gist, [why], 0, math.inf, looking=False)


def _passed(place: _Place, flight: Flight, arc: Arc) -> Finding:
    period, target, at = place
    level = (
        f"{_sortie(flight)} was as far out as {target.name}, {miles(at.range_nm)}, at "
        f"{period.clock(at.time_s)}, when she bore {degrees(round(at.bearing_deg))} from its start."
    )
    conditions = period.conditions(target, target, at.time_s)
    if off_deg := approach.degrees_outside(arc, at.bearing_deg):
        off = f"{off_deg:.0f}°" if off_deg >= 1 else "under 1°"
        short_nm = approach.miles_outside(arc, flight.range or 0, at)
        outside = f"That is {off}, or {miles(short_nm)}, outside bearings {arc}."
        return Finding(f"{off} outside the sector", [level, outside], at.time_s, short_nm)
    if not target.is_day_until(max(at.time_s, 1)):
        boat = ["An aircraft's radar misses submarines."] * isinstance(target.unit, Submarine)
        return Finding("passed in the dark", [level, conditions, *boat], at.time_s, looking=False)
    return Finding("passed with no chance to see it", [level, conditions], at.time_s)


def _not_passed(place: _Place, flight: Flight, arc: Arc) -> Finding:
    period, target, at = place
    range_nm = flight.range or 0
    nearest = (
        f"{_sortie(flight)} goes out {range_nm:g} nm. While it was up in this turn, {target.name} "
        f"came no nearer to its start than {miles(at.range_nm)}, at {period.clock(at.time_s)}, "
        f"bearing {degrees(round(at.bearing_deg))}."
    )
    short_nm = approach.miles_outside(arc, range_nm, at)
    if at.range_nm > range_nm:
        beyond = f"{miles(at.range_nm - range_nm)} beyond its range"
        return Finding(beyond, [nearest], at.time_s, short_nm)
    apart = (
        f"The aircraft did not pass her range in this turn. They turn for home at "
        f"{flight.arrives:%H%M}."
    )
    return Finding("not passed in this turn", [nearest, apart], at.time_s, short_nm, looking=False)


def _legs(hours: Hours, flight: Flight) -> Iterator[tuple[Period, AnyMover, tuple[float, float]]]:
    """The way out and the way back, cut into the hours."""
    home = flight.arrives + (flight.arrives - flight.leaves)
    for period, target in hours:
        for start, end in ((flight.leaves, flight.arrives), (flight.arrives, home)):
            span = max(_seconds(period, start), 0), min(_seconds(period, end), period.scene.seconds)
            if span[0] < span[1]:
                yield period, target, span


def _nearest(hours: Hours, flight: Flight) -> Iterator[_Place]:
    for period, target, span in _legs(hours, flight):
        start = Track.still(Point.from_inches(flight.start), period.scene.seconds)
        closest = approach.nearest(start, target.track, [span], period.scene.measure)
        yield _Place(period, target, closest)


def _crossings(hours: Hours, flight: Flight) -> Iterator[_Place]:
    """When the aircraft were as far from their start as the target was."""
    start = Point.from_inches(flight.start)
    for period, target, span in _legs(hours, flight):
        measure, turn_s = period.scene.measure, _seconds(period, flight.arrives)
        way_s = turn_s - _seconds(period, flight.leaves)
        first, last = (
            measure.nm(start, target.track.at(t))
            - (flight.range or 0) * (1 - abs(t - turn_s) / way_s)
            for t in span
        )
        if first * last <= 0 and first != last:
            time_s = span[0] + (span[1] - span[0]) * first / (first - last)
            there = target.track.at(time_s)
            at = approach.Approach(measure.nm(start, there), time_s, measure.bearing(start, there))
            yield _Place(period, target, at)


def _seconds(period: Period, moment: datetime) -> float:
    return (moment - period.scene.start).total_seconds()


def _sortie(flight: Flight) -> str:
    return f"The sortie of {flight.leaves:%H%M}"
