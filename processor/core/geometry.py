"""Points, bearings and arcs on a flat sea: x east, y north, in yards."""

import math
from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple

from processor.core.units import YARDS_PER_INCH, YARDS_PER_NM


class Point(NamedTuple):
    """Yards from the south-west corner. Stored positions are whole, so they replay anywhere."""

    x: float
    y: float

    @staticmethod
    def from_inches(at: tuple[float, float]) -> "Point":
        return as_point((round(at[0] * YARDS_PER_INCH), round(at[1] * YARDS_PER_INCH)))

    def inches(self) -> tuple[float, float]:
        """The position as reports give it."""
        return round(self.x / YARDS_PER_INCH, 3) + 0.0, round(self.y / YARDS_PER_INCH, 3) + 0.0

    def whole(self) -> "Point":
        return as_point((round(self.x), round(self.y)))

    def moved(self, bearing_deg: float, distance_yd: float) -> "Point":
        east, north = heading(bearing_deg)
        return Point(self.x + east * distance_yd, self.y + north * distance_yd)

    def yards_to(self, other: "Point") -> float:
        east, north = other.x - self.x, other.y - self.y
        # sqrt is correctly rounded on every platform; hypot is not.
        return math.sqrt(east * east + north * north)

    def nm_to(self, other: "Point") -> float:
        """The range in nm, to the whole yard, and so safe to compare with a limit."""
        return round(self.yards_to(other)) / YARDS_PER_NM

    def bearing_to(self, other: "Point") -> float:
        return bearing_of(other.x - self.x, other.y - self.y)


as_point: Callable[[tuple[float, float]], Point] = partial(tuple.__new__, Point)
"""A pair as a point, in half the time of `Point(x, y)`. It is for the innermost arithmetic."""


@lru_cache(maxsize=1_024)
def heading(bearing_deg: float) -> tuple[float, float]:
    """The east and north parts of a unit step, rounded so that 090 is exactly east."""
    angle = math.radians(bearing_deg)
    return round(math.sin(angle), 12), round(math.cos(angle), 12)


def bearing_of(east: float, north: float) -> float:
    return round(math.degrees(math.atan2(east, north)), 9) % 360


class Arc(NamedTuple):
    """Bearings clockwise from `start_deg` through `width_deg`. Both edges count."""

    start_deg: float
    width_deg: float

    @staticmethod
    def between(first_deg: float, last_deg: float) -> "Arc":
        """350 to 020 is 30°, 000 to 360 is the full circle, and equal ends have no width."""
        if (first_deg, last_deg) == (0, 360):
            return Arc(0, 360)
        return Arc(first_deg % 360, round((last_deg - first_deg) % 360, 6))

    def ends(self) -> tuple[float, float]:
        """The two bearings that `between` takes."""
        return self.start_deg, round((self.start_deg + self.width_deg) % 360, 6) or 360

    def holds(self, bearing_deg: float) -> bool:
        return round(bearing_deg - self.start_deg, 6) % 360 <= self.width_deg

    def narrowed(self, width_deg: float) -> "Arc":
        """A narrower arc about the same middle."""
        return Arc((self.start_deg + (self.width_deg - width_deg) / 2) % 360, width_deg)

    def __str__(self) -> str:
        return "-".join(f"{end:07.3f}".rstrip("0").rstrip(".") for end in self.ends())
