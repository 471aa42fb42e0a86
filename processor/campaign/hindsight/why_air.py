"""Why an air search did or did not find an enemy."""

import math

from processor.campaign.engine.mover import AnyMover
from processor.campaign.engine.sensors.air import Flight
from processor.campaign.engine.sensors.look import Look
from processor.campaign.fleet import hangar
from processor.campaign.fleet.units import Search, Submarine
from processor.campaign.hindsight import approach
from processor.campaign.hindsight.replay import Finding, Period, miles
from processor.core.spans import overlap, union
from processor.core.units import YARDS_PER_NM
from processor.core.words import degrees


def finding(period: Period, origin: AnyMover, ordered: Search, target: AnyMover) -> Finding:
    flight = period.flights.get((origin.key, ordered.name))
    search = flight.search if flight else ordered
    if look := period.look("air", origin, search.name, target):
        found = _tried(period, look, search)
    elif fleeting := period.fleeting("air", origin, search.name, target):
        found = fleeting
    elif search.shadow and origin.staff.plot.target_of(search.shadow) != target.key:
        reason = f"Its one aircraft was sent to shadow {search.shadow}, and looks for nothing else."
        return Finding(f"shadowing {search.shadow}", [reason], 0, math.inf)
    elif inside := period.scene.measure.in_sector(
        origin.track, target.track, _range_yd(search), search.arc
    ):
        gist, reason = (
            _wasted(period, flight, target) if flight else _grounded(period, origin, search)
        )
        reasons = [f"{target.name} was in the sector {period.during(inside)}.", reason]
        looking = flight is not None and bool(overlap(inside, flight.by_eye))
        found = Finding(gist, reasons, inside[-1][1], looking=looking)
        found.reasons.append(period.conditions(origin, target, found.time_s))
    else:
        found = _outside(period, origin, search, target)
        if not flight:
            gist, reason = _grounded(period, origin, search)
            found = Finding(gist, [reason, *found.reasons], found.time_s, math.inf, looking=False)
        else:
            aloft = [*flight.by_eye, *flight.by_radar]
            found = found._replace(looking=any(a <= found.time_s <= b for a, b in aloft))
    if search.arc != ordered.arc:
        found.reasons.append(f"Short of aircraft, it flew {search.arc} in place of {ordered.arc}.")
    return found


def _range_yd(search: Search) -> float:
    return search.range_nm * YARDS_PER_NM


def _tried(period: Period, look: Look, search: Search) -> Finding:
    origin, target, time_s = look.origin, look.target, look.last_s
    range_nm = period.scene.measure.nm(origin.track.at(time_s), target.track.at(time_s))
    where = "within the shadower's reach" if search.shadow else "in the sector"
    return period.tried(
        look,
        f"{target.name} was {where} {period.during(look.spans)}, "
        f"at the last {miles(range_nm)} out.",
        period.conditions(origin, target, time_s),
        *["The aircraft's radar gave the better chance."] * look.radar,
    )


def _wasted(period: Period, flight: Flight, target: AnyMover) -> tuple[str, str]:
    """Why a search that flew had no look at something in its sector."""
    origin, search = flight.origin, flight.search
    inside = period.scene.measure.in_sector(
        origin.track, target.track, _range_yd(search), search.arc
    )
    is_boat = isinstance(target.unit, Submarine)
    if is_boat and period.rules.detection == "certain":
        return "submarines are never found", "With certain detection, no submarine is ever found."
    if overlap(inside, flight.by_eye):
        return "hidden by a storm", "While it was there by day, a storm hid it."
    if search.shadow and period.rules.by_the_minute and overlap(inside, origin.daylight):
        return "the shadower was not there", "The shadowing aircraft was not over it at that time."
    aloft = flight.by_eye if is_boat else union([*flight.by_eye, *flight.by_radar])
    when = (
        f"could look only {period.during(aloft)}" if aloft else "had only radar, which misses boats"
    )
    if overlap(inside, origin.daylight):
        return "not flown at that hour", f"At its set hours, the search {when}."
    return "in the sector only by night", f"That was in the dark: the search {when}."


def _grounded(period: Period, origin: AnyMover, search: Search) -> tuple[str, str]:
    """Why a standing search did not fly at all, in the order that the engine asks."""
    if period.editors is None:
        return _not_aloft(period, origin, search)
    editor, unit = period.editors[origin.staff.name], origin.unit
    assert not isinstance(unit, Submarine)
    if editor.outlook.restricted(unit.at):
        return "grounded by a storm", f"{origin.name} began the turn in a storm, and flew nothing."
    fitted = hangar.fitted(unit, hangar.flyable(unit, period.scene.turn, editor.left), period.rules)
    if fitted[unit.searches.index(search)] is None:
        reason = f"{origin.name} had no {search.aircraft} to fly: lost, on a strike or shut in."
        return "no aircraft", reason
    if origin.daylight or period.scene.setting.aircraft[search.aircraft].radar:
        hours = ", ".join("-".join(span).replace(":", "") for span in search.hours)
        return "not flown at that hour", f"The search flies only at {hours}, and did not fly."
    return "no flying by night", "It was night for the whole turn, so the search did not fly."


def _not_aloft(period: Period, origin: AnyMover, search: Search) -> tuple[str, str]:
    """The same for one hour of a game by the minute."""
    if not (origin.daylight or period.scene.setting.aircraft[search.aircraft].radar):
        return "no flying by night", "It was night, so the search did not fly."
    if not search.hours_in(period.scene.start, period.scene.seconds):
        return "not flown at that hour", "That is outside the search's set hours."
    return "not flown", f"{origin.name} had no {search.aircraft} free to fly, or lay in a storm."


def _outside(period: Period, origin: AnyMover, search: Search, target: AnyMover) -> Finding:
    ours, theirs, arc = origin.track, target.track, search.arc
    closest = approach.nearest(ours, theirs, period.whole, period.scene.measure)
    reasons = [
        f"{target.name} came no nearer than {miles(closest.range_nm)}, "
        f"at {period.clock(closest.time_s)}, bearing {degrees(round(closest.bearing_deg))}."
    ]
    in_range = period.scene.measure.within(ours, theirs, _range_yd(search))
    best = (
        approach.nearest_in_bearing(ours, theirs, in_range, arc, period.scene.measure)
        if in_range
        else closest
    )
    short_nm = approach.miles_outside(arc, search.range_nm, best)
    off_deg = approach.degrees_outside(arc, best.bearing_deg)
    off = f"{off_deg:.0f}°" if off_deg >= 1 else "under 1°"
    if in_range:
        gist = f"{off} outside the sector"
        reasons.append(
            f"It was within range {period.during(in_range)}, but never between bearings {arc}. At "
            f"best, at {period.clock(best.time_s)}, it bore {degrees(round(best.bearing_deg))}: "
            f"{off}, or {miles(short_nm)}, outside the sector."
        )
    else:
        beyond = miles(closest.range_nm - search.range_nm)
        gist = f"{beyond} beyond its range"
        also = f", and {off} outside bearings {arc}" * bool(off_deg)
        reasons.append(f"That is {beyond} beyond the search's {search.range_nm:g} nm{also}.")
    reasons.append(period.conditions(origin, target, best.time_s))
    return Finding(gist, reasons, best.time_s, short_nm)
