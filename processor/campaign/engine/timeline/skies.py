"""The weather through a turn. Zones drift all the time, and grow or die every four hours."""

from datetime import datetime, timedelta

from msgspec.structs import replace

from processor.campaign.engine import climate
from processor.campaign.engine.weather import Sky, drifted
from processor.campaign.world.state import World, Zone
from processor.core.dice import Dice
from processor.core.geometry import Point

_PERIOD = timedelta(hours=climate.PERIOD_HOURS)


class Skies:
    def __init__(self, world: World, dice: Dice) -> None:
        self._setting, self._dice = world.setting, dice
        self._set(world.zones, world.now)

    def during(self, start: datetime, seconds: float) -> Sky:
        return self._sky.part((start - self._since).total_seconds(), seconds)

    def has_storm(self, now: datetime, at: Point) -> bool:
        return self._sky.has_storm(at, (now - self._since).total_seconds())

    def zones_at(self, now: datetime) -> tuple[Zone, ...]:
        if not (seconds := (now - self._since).total_seconds()):
            return self._zones
        return tuple(
            replace(zone, at=drifted(zone, seconds, self._setting.measure)) for zone in self._zones
        )

    def move_on(self, now: datetime) -> None:
        period, rest = divmod(now - self._setting.start, _PERIOD)
        if not rest:
            drift_s = (now - self._since).total_seconds()
            self._set(climate.grown(self._zones, drift_s, self._setting, period, self._dice), now)

    def _set(self, zones: tuple[Zone, ...], now: datetime) -> None:
        self._zones, self._since = zones, now
        self._sky = Sky(zones, _PERIOD.total_seconds(), self._setting.measure)
