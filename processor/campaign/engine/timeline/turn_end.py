"""The paperwork that goes with a report: signals, hand-overs, old contacts and the verdict."""

import math
from collections.abc import Mapping

from msgspec.structs import replace

from processor.campaign.engine import climate, command, contacts, radio, verdict
from processor.campaign.engine.timeline import doctrine, plotting, standoffs
from processor.campaign.engine.timeline.state import Timeline
from processor.campaign.events.air import ScoutNoticed
from processor.campaign.fleet.editor import FleetEditor
from processor.campaign.world.state import World


def close(
    timeline: Timeline, editors: Mapping[str, FleetEditor], late: Mapping[str, FleetEditor]
) -> World:
    scene, dispatches = timeline.hours[-1].scene, timeline.dispatches
    _hear_late_reports(timeline)
    for name, force in sorted(timeline.scouted):  # Their minutes would trace the scout's flight.
        timeline.tell(name, ScoutNoticed(force))
    for name, editor in late.items():
        editors[name].effects.transmissions += editor.effects.transmissions
        editors[name].effects.handed_over += editor.effects.handed_over
    world = radio.transmit(timeline.between_hours(), editors, scene, dispatches)
    timeline.take_up(command.hand_over(world, editors, dispatches))
    for name in timeline.staffs:
        _clear_plot(timeline, name)
        timeline.adopt(name, timeline.editor(name))
    standoffs.forget(timeline)
    doctrine.forget(timeline)
    world = replace(timeline.world_now(), turn=timeline.turn, clock=None, holds=())
    world = replace(world.unheld(), setting=world.setting.corrected())
    return verdict.judge(climate.foretell(world, timeline.dice))


def _hear_late_reports(timeline: Timeline) -> None:
    """Those that the umpire held back. A planted one has come at its own minute."""
    world = timeline.world
    for late in world.late:
        if late.turn <= timeline.turn and not late.sighting.planted:
            plotting.report(timeline, late.sighting.staff, [late.sighting])
    waiting = (
        late
        for late in world.late
        if (late.sighting.time > world.now if late.sighting.planted else late.turn > timeline.turn)
    )
    timeline.world = replace(world, late=tuple(waiting))


def _clear_plot(timeline: Timeline, name: str) -> None:
    """A contact of this turn stays, however long the turn."""
    plot, setting = timeline.staffs[name].plot, timeline.world.setting
    plot = contacts.aged(plot, timeline.began[name], timeline.now, timeline.rules.contact_hours)
    oldest_turn = timeline.turn - math.ceil(24 / setting.turn_hours)
    searched = tuple(sweep for sweep in plot.searched if sweep.turn > oldest_turn)
    timeline.set_plot(name, replace(plot, searched=searched))
