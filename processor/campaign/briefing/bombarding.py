"""For a forecast: a force that is sent to bombard stops at gun range, short of its route's end."""

from datetime import datetime
from typing import NamedTuple

from msgspec.structs import replace

from processor.campaign.events.battles import BombardmentGivenUp
from processor.campaign.events.movement import LaterOrderObeyed
from processor.campaign.fleet import gunnery, sailing
from processor.campaign.fleet.outlook import Outlook
from processor.campaign.fleet.units import Force
from processor.campaign.orders.movement import LaterMovement
from processor.core.clock import after, next_minute, stamp
from processor.core.events import Event
from processor.core.tracks import Track
from processor.core.units import DAY_S

_LONGEST_RUN_IN_S = 14 * DAY_S


class RunIn(NamedTuple):
    force: Force
    """With its stop as an order for later, if it will make one."""
    stop: LaterMovement | None = None
    sentences: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()

    def own(self, notices: list[Event]) -> list[Event]:
        """The notices of its voyage, but for those of that order, which nobody gave."""
        time = self.stop and datetime.fromisoformat(self.stop.time)
        stopping = LaterOrderObeyed, BombardmentGivenUp
        return [n for n in notices if not (isinstance(n, stopping) and n.time == time)]


def run_in(force: Force, outlook: Outlook) -> RunIn:
    if not (place := outlook.enemy_bases.get(force.helm.bombard)):
        return RunIn(force)
    ahead = outlook.lasting(_LONGEST_RUN_IN_S)
    track = sailing.sail(replace(force, later=()), ahead, {}, ahead.turn_s).track
    range_yd = gunnery.gun_range_yd(force, outlook.rules)
    if not (near := outlook.measure.within(Track.still(place, ahead.turn_s), track, range_yd)):
        return RunIn(force)
    time = after(outlook.now, next_minute(near[0][0]))
    when, fire = time.isoformat(" ", "minutes"), f"fire on {force.helm.bombard}"
    if force.later and force.later[0].time < when:
        early = f"{force.name} has an order for later that comes before it can open {fire}"
        return RunIn(force, warnings=(f"{early}, about {stamp(time)}.",))
    stop = LaterMovement(time=when, course=track.stretch_at(near[0][0]).course_deg, speed=0)
    sentence = f"It opens {fire} about {stamp(time)}, and stops."
    return RunIn(replace(force, later=(stop, *force.later)), stop, (sentence,))
