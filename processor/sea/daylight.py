"""When it is day at a point of a real sea.

The engine asks this of every unit in every hour, and for most hours the answer is the same for a
hundred miles around. So the sun is worked out for the point itself only near dawn and dusk.
"""

from datetime import date, datetime, time
from functools import lru_cache

from processor.core.clock import after
from processor.core.geometry import Point
from processor.core.spans import Span
from processor.core.units import SECONDS_PER_HOUR, YARDS_PER_NM
from processor.sea import sky
from processor.sea.projection import Projection

_SQUARE_YD = 120 * YARDS_PER_NM
_MOST_LATITUDE = 58
_SPREAD_S = 30 * 60
"""Below that latitude, sunrise and sunset differ by less from a square's middle to its corner."""


class Daylight:
    def __init__(self, projection: Projection, utc_offset: float) -> None:
        self._projection, self._utc_offset = projection, utc_offset
        self._is_day = lru_cache(maxsize=8_192)(self._is_day_all_over)

    def spans(self, point: Point, start: datetime, seconds: float) -> list[Span]:
        if 1 <= seconds <= SECONDS_PER_HOUR:
            hours = 1 + (start.minute * 60 + start.second + seconds > SECONDS_PER_HOUR)
            square = point.x // _SQUARE_YD, point.y // _SQUARE_YD
            if (is_day := self._is_day(square, start.date(), start.hour, hours)) is not None:
                return [(0, seconds)] if is_day else []
        return self._at(point, start, seconds)

    def _at(self, point: Point, start: datetime, seconds: float) -> list[Span]:
        return sky.daylight(self._projection.place(point), start, seconds, self._utc_offset)

    def _is_day_all_over(
        self, square: tuple[float, float], day: date, hour: int, hours: int
    ) -> bool | None:
        """Whether these hours are all day or all night in a square. None if they may be neither."""
        middle = Point((square[0] + 0.5) * _SQUARE_YD, (square[1] + 0.5) * _SQUARE_YD)
        if abs(self._projection.place(middle).lat) > _MOST_LATITUDE:
            return None
        start = after(datetime.combine(day, time(hour)), -_SPREAD_S)
        seconds = hours * SECONDS_PER_HOUR + 2 * _SPREAD_S
        light = self._at(middle, start, seconds)
        return bool(light) if light in ([], [(0, seconds)]) else None
