"""Orders as `campaign.fleet.words` and the reports print them, so that they can be typed back.

Each pattern has at most one group of unbounded length, which keeps matching quick.
"""

from processor.core.phrases import COURSE, NUMBER, SPEED, WAYS

_NAME, _PLACE = ".{1,80}?", ".{1,200}?"
_MILES = rf"{NUMBER} ?(?:nm|miles)"
_TIME = r"(?:\d\d? [a-z]{3} )?\d\d:?\d\d"
_AMOUNT = r"[\w, ]{1,60}?"
_MEN, _TONS = rf"(?P<troops>{NUMBER}) men", rf"(?P<stores>{NUMBER}) tons(?: of stores)?"
_STAY = (
    rf"(?:unload (?P<unload>{_AMOUNT})(?:, |(?=\))))?(?:load (?P<load>{_AMOUNT})(?:, |(?=\))))?"
    rf"(?:wait (?P<wait>{NUMBER} h)(?:, |(?=\))))?(?:stay until (?P<until>{_TIME}))?"
)
_FOLLOW = rf"(?:follow|keep station) (?P<follow>{_PLACE})"
_CHASE = rf"(?:intercept (?P<intercept>{_NAME})|shadow (?P<shadow>{_NAME}))"
_SECTOR = rf"(?:bearings )?(?P<bearings>[\d.]+-[\d.]+) (?:out )?to (?P<range>{_MILES})"
_FLOWN = rf"(?:(?P<aircraft>\d+ {_NAME}) from (?P<from>{_NAME}), )?"
_HOURS = r"(?:, (?P<hours>\d\d:\d\d to [\d:, to]+))?"
_STANCE = (
    r"(?:take the posture|posture:) (?P<posture>\w+)",
    r"let merchants (?P<merchants>pass)",
    r"(?P<merchants>stop) and examine merchants, and let them go",
    r"(?P<merchants>take) enemy merchants as prizes",
    r"(?P<merchants>sink) enemy merchants",
    rf"engage (?P<engage>{_NAME}) on sight",
)

CARGO = (_MEN, _TONS, f"{_MEN} and {_TONS}")
LEG = (
    rf"(?P<to>{_PLACE})(?: \((?!\)){_STAY}\))? at {SPEED}",
    rf"(?P<to>{_PLACE})(?: at {SPEED})? \((?!\)){_STAY}\)",
)
STATION = (rf"(?P<range>{_MILES}) bearing (?P<bearing>[\d.]+[°º]?) from (?P<force>{_NAME})",)
LATER = (
    *WAYS,
    rf"at (?P<time>{_TIME})(?:, (?:steer {COURSE}|go to (?P<route>.+?)|patrol to (?P<patrol>.+?)"
    rf"|{_FOLLOW}|{_CHASE}|bombard (?P<bombard>{_NAME})))?(?:, make {SPEED})?",
)
FORCE = (
    *WAYS,
    rf"go at {SPEED} to (?P<route>.+?)(?:, and stop)?",
    rf"patrol (?:at {SPEED} )?to (?P<patrol>.+?)(?:, and round again(?: at the last speed)?)?",
    rf"close at {SPEED} to gun range of (?P<bombard>{_NAME}), bombard it, and stop",
    rf"{_FOLLOW}, closing at {SPEED}",
    rf"{_CHASE} at {SPEED}",
    rf"(?P<later>at {_TIME}, .+)",
    "carry on",
    *_STANCE,
)
SEARCH = (f"{_FLOWN}{_SECTOR}{_HOURS}", rf"{_FLOWN}shadows? (?P<shadow>{_NAME}){_HOURS}")
SUBMARINE = (rf"patrol within (?P<radius>{_MILES}) of (?P<at>{_PLACE})", *_STANCE)
RULE = (
    r"(?:\(\d\d?\) )?"
    rf"on (?P<on>[a-z ]{{1,20}}?)(?: within (?P<within>{_MILES}))?, (?P<do>[a-z]+)"
    rf"(?: to (?P<to>{_PLACE}))?(?: with up to (?P<aircraft>.+?))?(?: at {SPEED})?",
)
