"""A unit on the scene: its track, and the light and the cloud over it."""

from collections.abc import Callable
from datetime import datetime
from functools import cached_property, partial
from typing import Final, Generic, NamedTuple, TypeVar

from processor.campaign.engine.weather import Cover, Sky
from processor.campaign.fleet.units import Base, Force, Submarine
from processor.campaign.world.staff import Staff
from processor.core.clock import after
from processor.core.equipment import SUBMARINE_TYPE
from processor.core.spans import Span, Spans
from processor.core.tracks import Track
from processor.core.units import DAY_S
from processor.sea import Sea

U = TypeVar("U", bound=Force | Base | Submarine, covariant=True)


class SeaAndSky(NamedTuple):
    """The time that a scene covers, with its sea and its weather.

    Movers hold this and not their scene, so that a scene is freed as soon as it is dropped.
    """

    start: datetime
    seconds: int
    sea: Sea
    sky: Sky

    def days_around(self, spans_in: Callable[[datetime, float], Spans]) -> list[Span]:
        """Something's daily spans, in the day before the start and the day after."""
        spans = spans_in(after(self.start, -DAY_S), 2 * DAY_S)
        return [(start_s - DAY_S, end_s - DAY_S) for start_s, end_s in spans]


class Mover(Generic[U]):
    """A unit as the turn starts, with its track."""

    is_traffic = False

    def __init__(self, unit: U, staff: Staff, track: Track, sea_and_sky: SeaAndSky) -> None:
        self.unit: Final = unit
        self.staff, self.track, self._sea_and_sky = staff, track, sea_and_sky
        self.key, self.name, self.side = unit.key, unit.name, staff.side
        self._cover: list[Cover] | None = None

    @property
    def types(self) -> dict[str, int]:
        """The ships of a force or a submarine, counted by type."""
        return self.unit.types if isinstance(self.unit, Force) else {SUBMARINE_TYPE: 1}

    @cached_property
    def daylight(self) -> list[Span]:
        """Judged for the place where it starts the turn."""
        start, seconds, sea, _ = self._sea_and_sky
        return sea.daylight(self.unit.at, start, seconds)

    @cached_property
    def light_around(self) -> list[Span]:
        """The same, for a day before the scene starts and a day after."""
        return self._sea_and_sky.days_around(partial(self._sea_and_sky.sea.daylight, self.unit.at))

    @property
    def cover(self) -> list[Cover]:
        if self._cover is None:
            self._cover = self._sea_and_sky.sky.over(self.track)
        return self._cover

    def layers_until(self, time_s: float) -> int:
        """The cloud overhead in the moment that ends at this time."""
        for cover in self.cover:
            if time_s <= cover.end_s:
                break
        return cover.layers

    def is_day_until(self, time_s: float) -> bool:
        return any(start < time_s <= end for start, end in self.daylight)

    def while_at_sea(self, spans: Spans) -> Spans:
        """As much of these times as it is there to be found."""
        return spans

    def is_at_sea(self, time_s: float) -> bool:  # noqa: ARG002
        return True

    def divert(self, track: Track) -> None:
        """Cuts the track short. The new one must lie within the old one's box."""
        self.track, self._cover = track, None


AnyMover = Mover[Force | Base | Submarine]
AirfieldMover = Mover[Force] | Mover[Base]
