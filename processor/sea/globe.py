"""The earth as a sphere, worked with + - * / and square roots alone.

Every machine rounds those alike, which is not so of its sines and arctangents. So a voyage on the
round earth replays to the last digit anywhere.

A place is a unit vector. Its axes point east, north and up at the middle of the map.
"""

from functools import lru_cache
from math import sqrt

from processor.core.geometry import Point, as_point, heading
from processor.core.units import YARDS_PER_NM
from processor.sea.projection import EARTH_RADIUS_NM, Projection

RADIUS_YD = EARTH_RADIUS_NM * YARDS_PER_NM

_LONGEST_RHUMB = 0.1  # radians: a longer run is worked in parts
_POLAR_COS = 0.005  # a course is not held within 17 nm of a pole, where it means nothing

Vector = tuple[float, float, float]


class Globe:
    """Takes points of one map's sheet to the sphere and back."""

    def __init__(self, projection: Projection) -> None:
        self._x, self._y = projection.centre
        self._radius_yd = projection.radius_yd
        sin_lat, cos_lat = heading(projection.middle.lat)
        length = sqrt(sin_lat * sin_lat + cos_lat * cos_lat)
        self._sin_lat, self._cos_lat = sin_lat / length, cos_lat / length
        self.vector = lru_cache(maxsize=512)(self._vector)

    def arc(self, start: Point, end: Point) -> float:
        """The angle between two places, in radians."""
        (x, y, z), (u, v, w) = self.vector(start), self.vector(end)
        x, y, z = x - u, y - v, z - w
        half_chord_2 = (x * x + y * y + z * z) / 4
        return 2 * _angle(sqrt(half_chord_2), sqrt(abs(1 - half_chord_2)))

    def offset(self, start: Point, end: Point) -> tuple[float, float]:
        """The range in yards, split into its east and north parts by the bearing at `start`."""
        (x, y, z), (u, v, w) = self.vector(start), self.vector(end)
        ex, ey, ez = self._east(x, y, z)
        u, v, w = u - x, v - y, w - z
        east = u * ex + v * ey + w * ez
        north = u * (y * ez - z * ey) + v * (z * ex - x * ez) + w * (x * ey - y * ex)
        if not (sine := sqrt(east * east + north * north)):
            return 0.0, 0.0
        yards = RADIUS_YD * _angle(sine, 1 + u * x + v * y + w * z) / sine
        return east * yards, north * yards

    def shifted(self, start: Point, east_yd: float, north_yd: float) -> Point:
        """The reverse of `offset`: along a great circle."""
        x, y, z = self.vector(start)
        ex, ey, ez = self._east(x, y, z)
        east, north = east_yd / RADIUS_YD, north_yd / RADIUS_YD
        cosine, ratio = _cos_and_sinc(east * east + north * north)
        east, north = east * ratio, north * ratio
        return self._point(
            x * cosine + ex * east + (y * ez - z * ey) * north,
            y * cosine + ey * east + (z * ex - x * ez) * north,
            z * cosine + ez * east + (x * ey - y * ex) * north,
        )

    def rhumb(self, start: Point, east_yd: float, north_yd: float) -> Point:
        """Where a constant course leads, after so much easting and so much northing."""
        x, y, z = self.vector(start)
        sin_lat = y * self._cos_lat + z * self._sin_lat
        ahead = z * self._cos_lat - y * self._sin_lat
        cos_lat = sqrt(x * x + ahead * ahead)
        if cos_lat < _POLAR_COS:
            return self.shifted(start, east_yd, north_yd)
        sin_lon, cos_lon = x / cos_lat, ahead / cos_lat
        parts = int(abs(north_yd) / RADIUS_YD / _LONGEST_RHUMB) + 1
        half = north_yd / RADIUS_YD / parts / 2
        cosine, ratio = _cos_and_sinc(half * half)
        sine, secants = half * ratio, 0.0
        for _ in range(parts):
            sin_mid, cos_mid = sin_lat * cosine + cos_lat * sine, cos_lat * cosine - sin_lat * sine
            cos_end = cos_mid * cosine - sin_mid * sine
            if cos_end < _POLAR_COS:
                return self.shifted(start, east_yd, north_yd)
            # Simpson's rule for the mean secant of the latitude, which turns easting to longitude.
            secants += (1 / cos_lat + 4 / cos_mid + 1 / cos_end) / 6
            sin_lat, cos_lat = sin_mid * cosine + cos_mid * sine, cos_end
        turn = east_yd / RADIUS_YD * secants / parts
        cosine, ratio = _cos_and_sinc(turn * turn)
        sine = turn * ratio
        ahead = cos_lat * (cos_lon * cosine - sin_lon * sine)
        return self._point(
            cos_lat * (sin_lon * cosine + cos_lon * sine),
            sin_lat * self._cos_lat - ahead * self._sin_lat,
            sin_lat * self._sin_lat + ahead * self._cos_lat,
        )

    def greatest_scale(self, x: float, y: float, range_yd: float) -> float:
        """The most yards of the sheet to a true yard, within a range of this point of it."""
        x, y = x - self._x, y - self._y
        arc = sqrt(x * x + y * y) / self._radius_yd + range_yd / RADIUS_YD
        # The sheet stretches by arc / sin(arc), and sin(arc) / arc is at least 1 - arc² / 6.
        least = 1 - arc * arc / 6
        return 1 / (least if least > 0.05 else 0.05)

    def _vector(self, point: Point) -> Vector:
        x, y = (point[0] - self._x) / self._radius_yd, (point[1] - self._y) / self._radius_yd
        cosine, ratio = _cos_and_sinc(x * x + y * y)
        return x * ratio, y * ratio, cosine

    def _point(self, x: float, y: float, z: float) -> Point:
        sine = sqrt(x * x + y * y)
        yards = self._radius_yd * _angle(sine, z) / sine if sine else 0
        return as_point((self._x + x * yards, self._y + y * yards))

    def _east(self, x: float, y: float, z: float) -> Vector:
        ex, ey, ez = self._cos_lat * z - self._sin_lat * y, self._sin_lat * x, -self._cos_lat * x
        length = sqrt(ex * ex + ey * ey + ez * ez)
        return (ex / length, ey / length, ez / length) if length else (1, 0, 0)


def _cos_and_sinc(a2: float) -> tuple[float, float]:
    """cos(a) and sin(a) / a, from the square of a: Taylor's series, after halving the angle."""
    if a2 > 0.25:
        cosine, ratio = _cos_and_sinc(a2 / 4)
        return 2 * cosine * cosine - 1, ratio * cosine
    ratio = 1 - a2 / 6 * (1 - a2 / 20 * (1 - a2 / 42 * (1 - a2 / 72 * (1 - a2 / 110))))
    return sqrt(1 - a2 * ratio * ratio), ratio


def _angle(sine: float, cosine: float) -> float:
    """From 0 to π: Gregory's series for the arctangent, after halving the angle."""
    t, times = sine / (1 + cosine if 1 + cosine > 1e-9 else 1e-9), 2
    while t > 0.13:
        t, times = t / (1 + sqrt(1 + t * t)), 2 * times
    t2 = t * t
    return times * t * (1 - t2 * (1 / 3 - t2 * (1 / 5 - t2 * (1 / 7 - t2 * (1 / 9 - t2 / 11)))))
