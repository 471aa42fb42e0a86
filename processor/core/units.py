"""The game's measures. Geometry is worked in yards and seconds."""

YARDS_PER_NM = 2_000
NM_PER_INCH = 80
YARDS_PER_INCH = YARDS_PER_NM * NM_PER_INCH
SECONDS_PER_HOUR = 3_600
DAY_S = 24 * SECONDS_PER_HOUR


def yards_per_second(speed_kn: float) -> float:
    return speed_kn * YARDS_PER_NM / SECONDS_PER_HOUR


def knots(speed_yd_s: float) -> float:
    return speed_yd_s * SECONDS_PER_HOUR / YARDS_PER_NM
