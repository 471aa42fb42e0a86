"""Types of aircraft and of ship."""

import re
from functools import lru_cache
from typing import Annotated, Literal, NamedTuple

from processor.core.kinds import Knots, Miles, about
from processor.core.names import fold
from processor.core.record import Record
from processor.core.words import listed

UNKNOWN_TYPE = "unknown"
"""What radar makes of any ship."""

SUBMARINE_TYPE = "SS"
MERCHANT_TYPES = ("AK", "AP", "AO")

Role = Literal["fighter", "dive", "torpedo", "level", "scout"]


class AircraftType(Record, frozen=True):
    """What one type of aircraft can do."""

    speed: Annotated[Knots, about("Cruising speed in knots.")] = 120
    search: Annotated[Miles, about("Search radius in nm. Default: it cannot search.")] = 0
    strike: Annotated[Miles, about("Strike radius in nm. Default: it cannot strike.")] = 0
    radar: Annotated[Miles, about("Range of its radar against ships, in nm.")] = 0
    role: Annotated[Role | None, about("How it fights. Default: judged by its name.")] = None


class ShipType(NamedTuple):
    """The game's judgement of a hull. `weight` serves only to compare surface forces."""

    role: str
    weight: int
    endurance_nm: int
    mistaken_for: tuple[str, ...]


_SHIP_TYPES = {
    "CV": ShipType("carrier", 3, 10_000, ("CVL", "BB")),
    "CVL": ShipType("carrier", 2, 8_000, ("CV", "CA")),
    "CVE": ShipType("carrier", 1, 10_000, ("CV", "AO")),
    "BB": ShipType("battleship", 12, 8_000, ("CA", "BC")),
    "BC": ShipType("battleship", 9, 7_000, ("BB", "CA")),
    "B": ShipType("battleship", 6, 5_000, ("BB", "CA")),
    "CA": ShipType("cruiser", 4, 9_000, ("BB", "CL", "CV")),
    "CL": ShipType("cruiser", 3, 7_000, ("CA", "DD")),
    "DD": ShipType("escort", 1, 4_500, ("CL", "CA")),
    "DE": ShipType("escort", 1, 5_000, ("DD",)),
    "TB": ShipType("escort", 1, 1_800, ("DD", "CL")),
    "AV": ShipType("auxiliary", 1, 8_000, ("CV", "CA")),
    "AO": ShipType("oiler", 0, 15_000, ("CV", "AP")),
    "AP": ShipType("transport", 0, 10_000, ("AO", "CA")),
    "AK": ShipType("transport", 0, 10_000, ("AP", "AO")),
    SUBMARINE_TYPE: ShipType("submarine", 0, 10_000, ()),
}
_OTHER = ShipType("other", 1, 6_000, ("CL", "DD"))
_USUAL_TONS = {
    "battleship": 30_000,
    "carrier": 20_000,
    "escort": 2_000,
    "submarine": 1_000,
    "other": 100,
}
_ROLES = ("carrier", "battleship", "cruiser", "escort")

# Tried in turn on a name without case, spaces or punctuation: designations, and then common names.
_ROLES_BY_NAME: dict[Role, str] = {
    "fighter": r"^(f[2468][a-z]|fm|p\d\d|[ajn]\d[a-z]|bf1|me\d|fw190|cr\d|mc\d|ki4[34]|yak|i1\d)"
    r"|fighter|wildcat|hellcat|corsair|buffalo|lightning|airacobra|hawk|zero|zeke|rufe|claude|oscar"
    r"|martlet|fulmar|gladiator|hurricane|spitfire|seafire|camel",
    "torpedo": r"^(tb[a-z]|[bg]\d[a-z]|sm79|he115|kate$|jill$|nell$)|torpedo|devastator|avenger"
    r"|betty|swordfish|albacore|barracuda|beaufort|cuckoo|sparviero",
    "dive": r"^(sb[a-z\d]|d\d[a-z]|ju8[78]|val$|judy$)|dive|dauntless|vindicator|skua|stuka",
    "level": r"^(b\d\d|a20|he111|fw200|ki21)|level|hudson|fortress|liberator|mitchell|marauder"
    r"|blenheim|wellington|lancaster|condor|zeppelin|pby|catalina|sunderland",
}
_LONGEST_DIVE_NM = 325
_NAVIES = {
    "Britain": "britain british greatbritain uk unitedkingdom england royalnavy australia canada",
    "US": "us usa unitedstates american america usn",
    "Japan": "japan japanese ijn",
    "Germany": "germany german",
    "Italy": "italy italian",
    "France": "france french",
    "Russia": "russia russian ussr soviet sovietunion",
    "Austria-Hungary": "austriahungary austria austrian",
    "Netherlands": "netherlands holland dutch",
    "Merchant": "merchant merchants",
}


def role_of(name: str, aircraft: AircraftType) -> Role:
    """Its own role if it has one. Otherwise that which its name, or else its reach, suggests."""
    if aircraft.role or not aircraft.strike:
        return aircraft.role or ("fighter" if _role_by_name(name) == "fighter" else "scout")
    return _role_by_name(name) or ("dive" if aircraft.strike <= _LONGEST_DIVE_NM else "level")


@lru_cache(maxsize=1_024)
def _role_by_name(name: str) -> Role | None:
    return next((r for r, names in _ROLES_BY_NAME.items() if re.search(names, fold(name))), None)


@lru_cache(maxsize=256)
def navy_of(nation: str) -> str:
    """The usual name for a nation as people type it, such as US for American. Else empty."""
    return next((navy for navy, words in _NAVIES.items() if fold(nation) in words.split()), "")


@lru_cache(maxsize=1_024)
def ship_type(code: str) -> ShipType:
    """A scenario may use any code. One that is not listed counts as a small warship."""
    return _SHIP_TYPES.get(code.upper(), _OTHER)


def usual_tons(code: str) -> int:
    """For shoals, the size of a ship that is given no tons of her own."""
    return _USUAL_TONS.get(ship_type(code).role, 10_000)


def seniority(code: str) -> tuple[int, int, str]:
    """A key that sorts types of ship: carriers first, then the heaviest."""
    hull = ship_type(code)
    return _ROLES.index(hull.role) if hull.role in _ROLES else len(_ROLES), -hull.weight, code


def by_rank(ships: dict[str, int]) -> str:
    """A count of ships in words, carriers and heavy ships first: 2 CV, 1 BB and 5 CA."""
    return listed(f"{ships[code]} {code}" for code in sorted(ships, key=seniority))


def gun_weight(ships: dict[str, int]) -> int:
    """The surface strength of a count of ships by type."""
    return sum(ship_type(code).weight * count for code, count in ships.items())


def is_submarine(ships: dict[str, int]) -> bool:
    return len(ships) == 1 and SUBMARINE_TYPE in ships
