"""The parts of a record's `phrases` that both games print."""

NUMBER = r"\d[\d,.]{0,9}"
SPEED = rf"(?P<speed>{NUMBER} ?(?:kn|kts?|knots?))"
COURSE = r"(?P<course>\d{1,3}(?:\.\d)?[°º]?|[NESW]{1,3})"
_TOP = rf"(?:; top speed {NUMBER} kn)?"

WAYS = (
    rf"(?:(?:steers?|steering|making|heading) )?{COURSE} (?:at|·) {SPEED}{_TOP}",
    rf"(?:lie )?(?P<speed>stopped)(?:, heading {COURSE})?{_TOP}",
    rf"(?:steer|heading) {COURSE}",
)
"""A course and speed: 090° at 2 kn."""
