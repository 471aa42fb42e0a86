"""Air searches, by Koopman's inverse-cube law, and aircraft that shadow a contact."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from processor.campaign.engine.editors import Editors
from processor.campaign.engine.mover import AirfieldMover, AnyMover
from processor.campaign.engine.scene import Scene
from processor.campaign.engine.sensors.look import Look, rolled
from processor.campaign.fleet import hangar
from processor.campaign.fleet.units import Search, Submarine
from processor.campaign.rules.house import STORM_LAYERS
from processor.core.spans import Spans, overlap, union, without
from processor.core.units import YARDS_PER_NM


class Flight(NamedTuple):
    """A search as it is really flown in this turn."""

    origin: AnyMover
    search: Search
    by_eye: Spans
    by_radar: Spans


def odds(sweep_width_nm: float, range_nm: float, aircraft_width_deg: float) -> float:
    """The chance of a sighting, where tracks are spaced as out-and-back legs are at this range."""
    spacing_nm = range_nm * math.radians(aircraft_width_deg) / 2
    if not spacing_nm:
        return 1 if sweep_width_nm else 0
    return math.erf(math.sqrt(math.pi) / 2 * sweep_width_nm / spacing_nm)


def flights(scene: Scene, editors: Editors) -> list[Flight]:
    flown: list[Flight] = []
    for origin in scene.airfields:
        editor = editors.get(origin.staff.name)
        if editor and origin.unit.searches and not editor.outlook.restricted(origin.unit.at):
            flown += flights_of(origin, scene, editor.left)
    return flown


def flights_of(origin: AirfieldMover, scene: Scene, left: hangar.LeftBehind) -> Iterator[Flight]:
    stock = hangar.flyable(origin.unit, scene.turn, left)
    for search in filter(None, hangar.fitted(origin.unit, stock, scene.rules)):
        hours = search.hours_in(scene.start, scene.seconds)
        by_radar = hours if scene.setting.aircraft[search.aircraft].radar else []
        if (by_eye := overlap(hours, origin.daylight)) or by_radar:
            yield Flight(origin, search, by_eye, by_radar)


def looks(scene: Scene, flown: Sequence[Flight]) -> Iterator[Look]:
    for flight in flown:
        search = flight.search
        for target in _targets(flight, scene):
            inside = scene.measure.in_sector(
                flight.origin.track, target.track, search.range_nm * YARDS_PER_NM, search.arc
            )
            if not inside:
                continue
            look = Look("air", flight.origin, search.name, target, inside)
            if by_eye := _by_eye(look, flight, scene):
                yield by_eye
            if not isinstance(target.unit, Submarine) and (
                spans := overlap(inside, flight.by_radar)
            ):
                sweep_nm = 2 * scene.setting.aircraft[search.aircraft].radar
                yield _tried(look._replace(spans=spans, radar=True), search, sweep_nm, scene)


def _targets(flight: Flight, scene: Scene) -> list[AnyMover]:
    origin, search = flight.origin, flight.search
    if search.shadow:
        key = origin.staff.plot.target_of(search.shadow)
        target = scene.by_key.get(key) or scene.traffic.get(key)
        return [target] if target else []
    range_yd = search.range_nm * YARDS_PER_NM
    boats = scene.enemy_submarines(origin, range_yd) if scene.rules.detection != "certain" else []
    return [*scene.surface_targets(origin, range_yd), *boats]


def _by_eye(look: Look, flight: Flight, scene: Scene) -> Look | None:
    rules, spans = scene.rules, overlap(look.spans, flight.by_eye)
    if spans and rules.detection == "certain":
        storms = union(cover[:2] for cover in look.target.cover if cover.layers >= STORM_LAYERS)
        spans = without(spans, storms)
    if not spans:
        return None
    look = look._replace(spans=spans)
    is_boat = isinstance(look.target.unit, Submarine)
    widths = rules.air_sweep_submarine if is_boat else rules.air_sweep
    return _tried(look, flight.search, widths[look.target.layers_until(look.last_s)], scene)


def _tried(look: Look, search: Search, sweep_nm: float, scene: Scene) -> Look:
    """Eye and radar share one roll, so that a search has one chance a turn."""
    rules, last_s = scene.rules, look.last_s
    if rules.detection == "certain":
        return look
    if search.shadow:
        layers = 0 if look.radar else look.target.layers_until(last_s)
        return rolled(look, rules.shadow_odds[layers], scene)
    range_nm = scene.measure.nm(look.origin.track.at(last_s), look.target.track.at(last_s))
    return rolled(look, odds(sweep_nm, range_nm, rules.aircraft_width_deg(search.range_nm)), scene)
