"""The fog of war: from what was there to what is reported."""

import math
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from processor.campaign.engine.scene import Scene
from processor.campaign.engine.sensors.look import Look
from processor.campaign.events.air import ScoutNoticed
from processor.campaign.fleet.contact import Contact
from processor.campaign.fleet.units import Force
from processor.campaign.rules.means import MEANS
from processor.campaign.world.staff import Sighting
from processor.core.dice import Dice, Key
from processor.core.equipment import MERCHANT_TYPES, UNKNOWN_TYPE, ship_type
from processor.core.geometry import Point
from processor.core.units import YARDS_PER_NM

_MEDIAN_IN_SIGMAS = math.sqrt(2 * math.log(2))
"""Of a miss that is normal in each of two directions."""


_LEAST_SHARE_OF_RANGE = 0.5


class Run(NamedTuple):
    """A run of sightings of one force: the dice's keys for its start and for now."""

    began: Key
    now: Key
    further_looks: float

    @staticmethod
    def of_turns(first_turn: int, turn: int) -> "Run":
        return Run(first_turn, turn, turn - first_turn)


def report(sighting: Sighting, run: Run, scene: Scene) -> Contact:
    """The contact, as yet without a number."""
    contact = Contact(
        id="",
        turn=sighting.turn,
        time=sighting.time,
        first_seen=sighting.first_seen,
        since=sighting.first_seen,
        at=sighting.at,
        course_deg=sighting.course_deg,
        speed_kn=sighting.speed_kn,
        by=sighting.by,
        observer=sighting.observer,
        ships=sighting.ships,
        cloud=sighting.cloud,
        radar=sighting.radar,
    )
    if scene.rules.foggy:
        if not sighting.planted:
            contact = _misjudged(contact, sighting, run, scene)
        contact = _as_signalled(contact)
    if contact.radar:
        contact = replace(contact, ships={UNKNOWN_TYPE: sum(contact.ships.values())})
    if scene.setting.traffic and set(contact.ships) <= set(MERCHANT_TYPES):
        contact = replace(contact, merchant=True)
    return contact


def scouts_noticed(looks: Iterable[Look], scene: Scene) -> dict[str, list[ScoutNoticed]]:
    """By staff, a notice for each force that saw a scout: not when, how many, or whose."""
    seen = {look.target.key: look.target for look in looks if look.by == "air" and look.found}
    notices: dict[str, list[ScoutNoticed]] = {}
    for key, target in sorted(seen.items()):
        if isinstance(target.unit, Force) and notices_scout(scene, scene.turn, key):
            notices.setdefault(target.staff.name, []).append(ScoutNoticed(target.name))
    return notices


def notices_scout(scene: Scene, when: Key, *key: str) -> bool:
    roll = scene.dice.roll(when, "scout noticed", *key)
    return scene.rules.foggy and roll < scene.rules.fog.scout_noticed


def _misjudged(contact: Contact, sighting: Sighting, run: Run, scene: Scene) -> Contact:
    dice, accuracy = scene.dice, MEANS[sighting.by].accuracy(scene.rules.fog)
    # Keyed on the unit, not on its search: renaming a search must not bring a new navigator.
    observer = (sighting.by, sighting.observer_key)
    pair = (*observer, sighting.target_key)
    sigma_yd = accuracy.position * YARDS_PER_NM / _MEDIAN_IN_SIGMAS
    east, north = _error(scene, run.now, "position", observer, pair)
    if sighting.seen_from:
        at = _as_ranged(sighting, sighting.seen_from, east, north, scene)
    else:
        at = scene.measure.shifted(sighting.at, sigma_yd * east, sigma_yd * north)
    contact = replace(contact, at=scene.sea.clamp(at.whole()))
    if contact.is_submarine:
        return contact
    veer, haste = _error(scene, run.now, "motion", observer, pair)
    ships = contact.ships
    chance = accuracy.mistaken * scene.rules.fog.second_look**run.further_looks
    if dice.roll(run.began, "mistaken", *pair) < round(chance, 12):
        ships = _mistaken(ships, dice, (run.began, "mistake", *pair), count_only=contact.radar)
    return replace(
        contact,
        course_deg=contact.course_deg + veer * accuracy.course,
        speed_kn=max(contact.speed_kn * (1 + haste * accuracy.speed), 0),
        ships=ships,
    )


def _as_ranged(sighting: Sighting, here: Point, across: float, along: float, scene: Scene) -> Point:
    """A lookout is out in bearing and in range, and places nothing beyond his own sight."""
    fog, measure = scene.rules.fog, scene.measure
    share = max(1 + along * fog.range_error, _LEAST_SHARE_OF_RANGE)
    range_yd = min(measure.yards(here, sighting.at) * share, sighting.sight_yd)
    bearing_deg = measure.bearing(here, sighting.at) + across * fog.bearing_error
    return measure.moved(here, round(bearing_deg, 6), range_yd)


def _error(
    scene: Scene, turn: Key, what: str, observer: tuple[str, ...], pair: tuple[str, ...]
) -> tuple[float, float]:
    """Two standard normal errors, of which averaging over turns removes only the noise."""
    dice, lasting = scene.dice, scene.rules.fog.bias
    fresh = math.sqrt(1 - lasting * lasting)
    bias, noise = _bias(dice, what, observer), dice.normal(turn, what, "noise", *pair)
    return lasting * bias[0] + fresh * noise[0], lasting * bias[1] + fresh * noise[1]


@lru_cache(maxsize=256)
def _bias(dice: Dice, what: str, observer: tuple[str, ...]) -> tuple[float, float]:
    return dice.normal(what, "bias", *observer)


def _mistaken(
    ships: dict[str, int], dice: Dice, key: tuple[str | int, ...], *, count_only: bool
) -> dict[str, int]:
    """One type is taken for another that looks like it, or is miscounted by up to double."""
    told = Counter(ships)
    code = dice.pick(sorted(ships), *key, "which")
    looks_like = [other for other in ship_type(code).mistaken_for if other != code]
    if looks_like and not count_only and dice.roll(*key, "how") < 0.5:
        told[dice.pick(looks_like, *key, "as")] += told.pop(code)
    else:
        true = ships[code]
        counts = [count for count in range((true + 1) // 2, 2 * true + 1) if count != true]
        told[code] = dice.pick(counts, *key, "count")
    return dict(sorted(told.items()))


def _as_signalled(contact: Contact) -> Contact:
    """Rounded as a sighting report is: whole minutes and knots, and the nearest five degrees."""
    first_seen = contact.first_seen.replace(second=0)
    return replace(
        contact,
        time=contact.time.replace(second=0),
        first_seen=first_seen,
        since=first_seen,
        course_deg=5 * round(contact.course_deg / 5) % 360,
        speed_kn=round(contact.speed_kn),
    )
