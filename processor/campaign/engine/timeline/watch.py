"""When lookouts, radar and every other standing watch make their reports."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from processor.campaign.engine import sensors
from processor.campaign.engine.scene import Scene
from processor.campaign.engine.sensors import air, surface
from processor.campaign.engine.sensors.look import Look
from processor.campaign.engine.timeline import submarines
from processor.campaign.engine.timeline.happening import Happening, Rank, last_minute
from processor.campaign.engine.timeline.state import Timeline
from processor.campaign.fleet import flight_plans
from processor.campaign.fleet.units import Submarine
from processor.campaign.world.staff import Sighting
from processor.campaign.world.timeline import Sortie
from processor.core.clock import MINUTE_S, next_minute
from processor.core.spans import length, overlap
from processor.core.units import YARDS_PER_NM

_ESCORTS_FIND_AT_YD = 3_000


def happenings(timeline: Timeline) -> Iterator[Happening]:
    """A report as the enemy comes into view, on the hour, and as he is lost."""
    for look in looks(timeline):
        if look.found and look.last_s > timeline.now_s - MINUTE_S:
            for time_s in _moments(look):
                act = partial(_report, timeline, look, time_s)
                yield Happening(time_s, Rank.SIGHTING, ("watch", *look.key), act)
    for late in timeline.world.late:
        if late.sighting.planted and late.sighting.time > timeline.world.now:
            time_s = timeline.seconds_to(late.sighting.time)
            act = partial(timeline.sightings.append, replace(late.sighting, turn=timeline.turn))
            yield Happening(time_s, Rank.SIGHTING, ("planted", late.sighting.target_key), act)


def looks(timeline: Timeline) -> list[Look]:
    """The hour's looks, on the tracks as they now stand. Sorties are not among them."""
    scene = timeline.scene
    if scene.looks is None:
        scene.aloft = list(_aloft(timeline))
        scene.looks = sensors.search(scene, scene.aloft)
    return scene.looks


def sighting(look: Look, time_s: float, scene: Scene) -> Sighting:
    """What a look gives at one moment. A lookout measures from where he stands."""
    origin, target = look.origin, look.target
    seen = replace(look.sighting(scene, time_s), first_seen=scene.moment(time_s))
    if look.by != "surface" or look.observer != origin.name:  # Not its own eyes or radar.
        return seen
    here, measure = origin.track.at(time_s).whole(), scene.measure
    if isinstance(target.unit, Submarine):
        # The boat is somewhere in its zone, and escorts find it only when it is close by.
        near = measure.moved(here, measure.bearing(here, seen.at), _ESCORTS_FIND_AT_YD)
        at = min(near.whole(), seen.at, key=lambda at: measure.yards(here, at))
        return replace(seen, at=at, seen_from=here, sight_yd=2 * _ESCORTS_FIND_AT_YD)
    instant_s = max(time_s, 1)
    eye_yd = surface.eye_range_yd(
        origin.side, origin.is_day_until(instant_s), target.layers_until(instant_s), scene
    )
    radar_yd = round(getattr(origin.unit, "radar_nm", 0) * YARDS_PER_NM)
    by_radar = radar_yd > eye_yd and measure.yards(here, seen.at) > eye_yd + 2
    return replace(seen, seen_from=here, sight_yd=radar_yd if by_radar else eye_yd, radar=by_radar)


def _report(timeline: Timeline, look: Look, time_s: float) -> None:
    so_far = len(timeline.sightings)
    if isinstance(look.origin.unit, Submarine):
        submarines.sight(timeline, look, time_s)
    else:
        timeline.sightings.append(sighting(look, time_s, timeline.scene))
    if len(timeline.sightings) > so_far:
        # A battle may yet sink either of them, so a watch counts only as far as it has gone.
        so_long = look.spans if look.roll else overlap(look.spans, [(0, time_s + MINUTE_S)])
        timeline.reported.append(look._replace(spans=so_long))


def _moments(look: Look) -> list[float]:
    if not look.roll:
        minutes = ((next_minute(start_s), last_minute(end_s)) for start_s, end_s in look.spans)
        return sorted({time_s for pair in minutes if pair[0] <= pair[1] for time_s in pair})
    # A lucky roll is an early one.
    run_s = length(look.spans) * look.roll / look.odds
    for start_s, end_s in look.spans:
        if run_s <= end_s - start_s:
            break
        run_s -= end_s - start_s
    return [min(next_minute(start_s + run_s), last_minute(end_s))]


def _aloft(timeline: Timeline) -> Iterator[air.Flight]:
    """The searches that keep a standing watch: shadowers, or with certain detection all."""
    scene, certain = timeline.scene, timeline.rules.detection == "certain"
    for flight in _flights(timeline, certain=certain):
        if certain:
            yield flight
        elif flight.search.shadow:
            there = [(_shadower_arrives_s(timeline, flight), scene.seconds)]
            yield flight._replace(
                by_eye=overlap(flight.by_eye, there), by_radar=overlap(flight.by_radar, there)
            )


def _flights(timeline: Timeline, *, certain: bool) -> Iterator[air.Flight]:
    scene = timeline.scene
    for origin in scene.airfields:
        wanted = [search for search in origin.unit.searches if certain or search.shadow]
        has_radar = (scene.setting.aircraft[search.aircraft].radar for search in wanted)
        can_see = wanted and (origin.daylight or any(has_radar))
        if can_see and not timeline.outlook(origin.staff.name).restricted(origin.unit.at):
            yield from air.flights_of(origin, scene, {})


def _shadower_arrives_s(timeline: Timeline, flight: air.Flight) -> float:
    origin, search = flight.origin, flight.search
    key = f"{origin.staff.name}/{search.name}"
    if key not in timeline.sorties or timeline.sorties[key].search != search:
        outlook = timeline.outlook(origin.staff.name)
        contact = outlook.contacts.get(search.shadow or "")
        range_nm = outlook.measure.nm(origin.unit.at, contact.at) if contact else 0
        arrives = timeline.now + flight_plans.flying(range_nm, [search.aircraft], outlook)
        timeline.sorties[key] = Sortie(search, arrives, origin.key)
    return timeline.seconds_to(timeline.sorties[key].left)
