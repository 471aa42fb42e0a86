"""A force that was sent to bombard a base opens fire as it comes within gun range."""

from collections.abc import Iterator
from datetime import datetime
from functools import partial

from msgspec.structs import replace

from processor.campaign.engine.mover import Mover
from processor.campaign.engine.timeline import meetings
from processor.campaign.engine.timeline.fight import Fight
from processor.campaign.engine.timeline.happening import Happening, Rank, first_minute_in
from processor.campaign.engine.timeline.state import Timeline
from processor.campaign.events import battles as events
from processor.campaign.fleet import gunnery
from processor.campaign.fleet.units import Force, Helm
from processor.core.clock import MINUTE_S
from processor.core.tracks import Track


def happenings(timeline: Timeline) -> Iterator[Happening]:
    scene = timeline.scene
    for force in scene.forces:
        for order in force.unit.later:
            if order.bombard:  # A leg hides the orders that open within it, so one must end here.
                time_s = timeline.seconds_to(datetime.fromisoformat(order.time)) + MINUTE_S
                act = partial(_new_leg, timeline, force.staff.name)
                yield Happening(time_s, Rank.LANDING, ("new leg", force.staff.name), act)
        if base := force.unit.helm.bombard:
            place = Track.still(timeline.world.places[base], scene.seconds)
            range_yd = gunnery.gun_range_yd(force.unit, scene.rules)
            in_range = scene.measure.within(place, force.track, range_yd)
            if (due_s := first_minute_in(in_range, timeline.now_s)) is not None:
                act = partial(_open_fire, timeline, force, base)
                yield Happening(due_s, Rank.ATTACK, ("bombardment", force.key), act)


def _new_leg(timeline: Timeline, staff: str) -> None:
    timeline.adopt(staff, timeline.editor(staff))


def _open_fire(timeline: Timeline, force: Mover[Force], name: str) -> None:
    staff, now_s = force.staff.name, timeline.now_s
    editor = timeline.editor(staff)
    if editor.forces[force.name].helm.bombard != name:  # An order for later has called it off.
        return
    editor.put(replace(editor.forces[force.name], helm=Helm(), ordered_kn=0))
    timeline.adopt(staff, editor)
    scene = timeline.scene
    base = next((b for b in scene.bases if b.name == name and b.side != force.side), None)
    if base is None:
        timeline.tell(staff, events.NothingToBombard(force.name, name))
        return
    there = (
        other.key
        for other in scene.forces
        if other.side == base.side
        and scene.measure.nm(other.track.at(now_s), scene.sea.nearest_water(base.unit.at))
        <= scene.rules.transfer_range
    )
    units = (force.key, base.key, *there)
    # It is one battle, even if these forces have met in the same minute.
    met = [
        each for each in timeline.fights if each.kind == "meeting" and set(each.units) & {*units}
    ]
    timeline.fights = [each for each in timeline.fights if each not in met]
    timeline.fights.append(meetings.gathered(timeline, Fight("bombardment", units)))
