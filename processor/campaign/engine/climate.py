"""Weather made from the seed, and its imperfect forecast.

Zones are born at a steady rate at random places, so the number over any point follows Poisson's
law, and a `cover` of c needs a mean of -ln(1 - c) layers.
"""

import math
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from processor.campaign.engine.weather import Zones, drifted, layers_over
from processor.campaign.fleet.units import Force
from processor.campaign.rules.house import STORM_LAYERS
from processor.campaign.world.scenario import Climate
from processor.campaign.world.setting import Setting
from processor.campaign.world.state import Life, World, Zone
from processor.core.dice import Dice
from processor.core.geometry import Point
from processor.core.problems import refusal
from processor.core.units import NM_PER_INCH, YARDS_PER_NM
from processor.sea import Measure

_SPREAD = 0.5
"""Size, life and speed vary evenly by this share each way."""
PERIOD_HOURS = 4
"""In a game by the minute, how often zones are born and change their size."""

_VEER_DEG = 30
_MOST_COVER = 0.98
_MOST_ZONES = 5_000


def first_zones(setting: Setting, dice: Dice) -> tuple[Zone, ...]:
    """The zones at the start: those born in the turns before it that are still alive."""
    if setting.rules.by_the_minute:
        setting = replace(setting, turn_hours=PERIOD_HOURS)
    if setting.climate is None:
        return ()
    if _alive(setting.climate, setting) > _MOST_ZONES:
        raise refusal(
            f"This climate would need more than {_MOST_ZONES:,} zones on this map.",
            "Give it a larger radius or less cover.",
            ("climate",),
        )
    turns = math.ceil(setting.climate.hours * (1 + _SPREAD) / setting.turn_hours)
    aged = (
        _aged(zone, hours, hours * 3_600, setting.measure)
        for turn in range(-turns, 1)
        for hours in [-turn * setting.turn_hours]
        for zone in _births(setting.climate, setting, turn, dice)
    )
    return tuple(zone for zone in aged if zone)


def next_zones(zones: Sequence[Zone], setting: Setting, turn: int, dice: Dice) -> tuple[Zone, ...]:
    """The zones at the end of a turn. Each keeps its size within a turn."""
    older = _a_turn_older(zones, setting)
    return (*older, *(_births(setting.climate, setting, turn, dice) if setting.climate else ()))


def grown(
    zones: Sequence[Zone], drift_s: float, setting: Setting, period: int, dice: Dice
) -> tuple[Zone, ...]:
    """Zones as they stand when a period ends, given those of so many seconds before."""
    measure = setting.measure
    older = (aged for zone in zones if (aged := _aged(zone, PERIOD_HOURS, drift_s, measure)))
    paced = replace(setting, turn_hours=PERIOD_HOURS)
    return (*older, *(_births(setting.climate, paced, period, dice) if setting.climate else ()))


def foretell(world: World, dice: Dice) -> World:
    """Gives each force a forecast of the layers over its present place in a turn's time."""
    if world.setting.climate is None:
        return world
    setting, wrong = world.setting, world.setting.rules.forecast_wrong
    zones = Zones(world.zones, setting.turn_hours * 3_600, setting.measure, _greatest_radius_nm)

    def forecast(force: Force) -> int:
        near = _a_turn_older(zones.near((*force.at, *force.at)), setting)
        layers = layers_over(force.at, near, 0, setting.measure)
        roll = dice.roll(world.turn, "forecast", force.key)
        error = 0 if roll >= wrong else 1 if roll < wrong / 2 else -1
        return layers + (error if 0 <= layers + error <= STORM_LAYERS else -error)

    staffs = (
        replace(s, plot=replace(s.plot, forecasts={f.key: forecast(f) for f in s.fleet.forces}))
        for s in world.staffs
    )
    return replace(world, staffs=tuple(staffs))


def _greatest_radius_nm(zone: Zone) -> float:
    return zone.life.full_radius_nm if zone.life else zone.radius_nm


def _a_turn_older(zones: Sequence[Zone], setting: Setting) -> list[Zone]:
    hours, measure = setting.turn_hours, setting.measure
    return [aged for zone in zones if (aged := _aged(zone, hours, hours * 3_600, measure))]


def _aged(zone: Zone, hours: float, drift_s: float, measure: Measure) -> Zone | None:
    radius_nm = zone.radius_nm
    if life := zone.life:
        if (age_hours := round(life.age_hours + hours, 4)) >= life.hours:
            return None
        radius_nm = round(life.full_radius_nm * math.sin(math.pi * age_hours / life.hours), 1)
        life = Life(age_hours, life.hours, life.full_radius_nm)
    return Zone(drifted(zone, drift_s, measure), radius_nm, zone.course_deg, zone.speed_kn, life)


def _margin_nm(climate: Climate) -> float:
    """How far off the map a zone can be in mid-life, and yet touch it."""
    return (1 + _SPREAD) * (climate.radius + (1 + _SPREAD) * climate.speed * climate.hours / 2)


def _alive(climate: Climate, setting: Setting) -> float:
    margins_nm = 2 * _margin_nm(climate)
    width_nm, height_nm = setting.map.width * NM_PER_INCH, setting.map.height * NM_PER_INCH
    # Over its life a zone has half its full area, and the spread of sizes adds to the mean.
    zone_area = math.pi * climate.radius**2 * (1 + _SPREAD**2 / 3) / 2
    layers = -math.log(1 - min(climate.cover, _MOST_COVER))
    return layers * (width_nm + margins_nm) * (height_nm + margins_nm) / zone_area


def _births(climate: Climate, setting: Setting, turn: int, dice: Dice) -> Iterator[Zone]:
    rate = _alive(climate, setting) * setting.turn_hours / climate.hours
    margin_nm = _margin_nm(climate)
    width_nm, height_nm = setting.map.width * NM_PER_INCH, setting.map.height * NM_PER_INCH
    for number in range(int(round(rate, 6) + dice.roll(turn, "zones"))):
        own = dice.under(turn, "zone", number)
        x_nm = own.between(-margin_nm, width_nm + margin_nm, "x")
        y_nm = own.between(-margin_nm, height_nm + margin_nm, "y")
        radius_nm, hours, speed_kn = (
            round(usual * own.between(1 - _SPREAD, 1 + _SPREAD, index), 1)
            for index, usual in enumerate((climate.radius, climate.hours, climate.speed))
        )
        off_map_nm = max(-x_nm, x_nm - width_nm, -y_nm, y_nm - height_nm)
        if off_map_nm <= radius_nm + speed_kn * hours / 2:
            course = round(climate.course + own.between(-_VEER_DEG, _VEER_DEG)) % 360
            middle = Point(x_nm * YARDS_PER_NM, y_nm * YARDS_PER_NM)
            at = setting.measure.sailed(
                middle, course, -speed_kn * hours / 2 * YARDS_PER_NM
            ).whole()
            yield Zone(at, 0, course, speed_kn, Life(0, hours, radius_nm))
