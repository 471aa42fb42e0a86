"""Why a lookout, a submarine or an escort did or did not find an enemy."""

from collections.abc import Iterator
from typing import NamedTuple

from processor.campaign.engine.mover import Mover
from processor.campaign.engine.sensors import surface
from processor.campaign.engine.sensors.surface import Lookout
from processor.campaign.fleet.units import Force, Submarine
from processor.campaign.hindsight import approach
from processor.campaign.hindsight.replay import Finding, Period, miles, sky
from processor.core.spans import length
from processor.core.units import SECONDS_PER_HOUR, YARDS_PER_NM


class _Watch(NamedTuple):
    """The closest approach in a time of steady light and cloud, and what could be seen then."""

    closest: approach.Approach
    reach_nm: float
    words: str

    @property
    def short_nm(self) -> float:
        return self.closest.range_nm - self.reach_nm


def lookout(period: Period, origin: Lookout, target: Mover[Force]) -> Finding:
    watches = list(_watches(period, origin, target))
    best = min(watches, key=lambda watch: watch.short_nm)
    closest = min(watches, key=lambda watch: (watch.closest.range_nm, watch.short_nm))
    reasons = [f"{target.name} came no nearer than {_when(period, closest)}. {closest.words}"]
    if closest.short_nm > best.short_nm:
        reasons.append(f"The best chance was {_when(period, best)}. {best.words}")
    if look := period.look("surface", origin, origin.name, target):
        held = f"It was {'on the radar' if look.radar else 'in sight'} {period.during(look.spans)}."
        return period.tried(look, held, *reasons)
    if fleeting := period.fleeting("surface", origin, origin.name, target):
        return fleeting
    if best.short_nm <= 0:
        reasons.append("It was near enough, but land lay between them all that time.")
        return Finding("hidden by land", reasons, best.closest.time_s)
    gist = f"{miles(best.short_nm)} out of sight"
    return Finding(gist, [*reasons, f"It stayed {gist}."], best.closest.time_s, best.short_nm)


def patrol(period: Period, boat: Mover[Submarine], target: Mover[Force]) -> Finding:
    if look := period.look("submarine", boat, boat.name, target):
        hours = length(look.spans) / SECONDS_PER_HOUR
        long = f"{hours:.1f} h" if hours >= 0.05 else "under 0.1 h"
        return period.tried(
            look,
            f"{target.name} was in the patrol zone {period.during(look.spans)}, for {long}.",
            period.conditions(boat, target, look.last_s),
        )
    fleeting = period.fleeting("submarine", boat, boat.name, target)
    return fleeting or _outside_zone(period, boat, target)


def escorts(period: Period, force: Mover[Force], boat: Mover[Submarine]) -> Finding:
    if look := period.look("surface", force, force.name, boat):
        return period.tried(
            look, f"{force.name} was in its patrol zone {period.during(look.spans)}."
        )
    if fleeting := period.fleeting("surface", force, force.name, boat):
        return fleeting
    inside = period.scene.measure.within(
        boat.track, force.track, boat.unit.radius_nm * YARDS_PER_NM
    )
    if not inside:
        return _outside_zone(period, boat, force)
    gist, reason = "no escorts", "It has no escorts, and only they can detect a submarine."
    if not period.rules.foggy:
        gist, reason = "ships never find submarines", "Under these rules no ship finds a submarine."
    crossing = f"{force.name} was in its patrol zone {period.during(inside)}."
    return Finding(gist, [crossing, reason], inside[-1][1])


def _outside_zone(period: Period, boat: Mover[Submarine], force: Mover[Force]) -> Finding:
    closest = approach.nearest(boat.track, force.track, period.whole, period.scene.measure)
    short_nm = max(closest.range_nm - boat.unit.radius_nm, 0)
    reason = (
        f"{force.name} came no nearer than {miles(closest.range_nm)} to the middle of the patrol "
        f"zone, at {period.clock(closest.time_s)}. Its radius is {boat.unit.radius_nm:g} nm."
    )
    gist = f"{miles(short_nm)} outside the patrol zone"
    return Finding(gist, [reason], closest.time_s, short_nm)


def _watches(period: Period, origin: Lookout, target: Mover[Force]) -> Iterator[_Watch]:
    radar_nm = origin.unit.radar_nm
    radar = f", and the radar {radar_nm:g} nm" if radar_nm else ""
    for during, is_day, cover in surface.conditions(origin, target, period.scene):
        eye_yd = surface.eye_range_yd(origin.side, is_day, cover.layers, period.scene)
        is_rolled = "D" in period.scene.setting.side(origin.side).night_range
        night = "that night's roll" if period.rules.by_the_minute and is_rolled else "night"
        words = (
            f"By {'day' if is_day else night}, with its sky {sky(target, cover.end_s)}, "
            f"the lookouts could see {eye_yd:,} yards ({miles(eye_yd / YARDS_PER_NM)}){radar}."
        )
        closest = approach.nearest(origin.track, target.track, during, period.scene.measure)
        yield _Watch(closest, max(eye_yd / YARDS_PER_NM, radar_nm), words)


def _when(period: Period, watch: _Watch) -> str:
    return f"{miles(watch.closest.range_nm)}, at {period.clock(watch.closest.time_s)}"
