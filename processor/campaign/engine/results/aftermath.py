"""Results that only a game by the minute has: a strike's losses, and time spent on the spot."""

from collections import Counter
from collections.abc import Sequence
from datetime import timedelta

from msgspec.structs import replace

from processor.campaign.engine.results.world_editor import WorldEditor
from processor.campaign.engine.setup.ships import known_aircraft
from processor.campaign.events.flights import StrikeLosses
from processor.campaign.fleet import hangar, readiness
from processor.campaign.fleet.editor import FleetEditor
from processor.campaign.fleet.units import Force
from processor.campaign.world.results import Results, StrikeResult
from processor.campaign.world.state import Battle
from processor.core.names import find
from processor.core.problems import refusal
from processor.core.words import counted


def enter(world_editor: WorldEditor, results: Results, battles: Sequence[Battle]) -> None:
    raids = {battle.id: battle for battle in battles if battle.line.kind == "strike"}
    outlook = next(iter(world_editor.editors.values())).outlook
    for typed, result in results.strikes.items():
        with world_editor.problems.at("strikes", typed):
            outlook.require_minutes("A strike's losses", "Give each deck's aircraft that are left.")
            _lose(world_editor, raids[find(typed, raids, "a strike that this settles")], result)
    if not results.minutes:
        return
    with world_editor.problems.at("minutes"):
        outlook.require_minutes("A battle's length", "Leave it out.")
        if not battles:
            raise refusal("This settles no battle.", "Give minutes to a force, under forces.")
        keys = {key for b in battles if b.line.time == outlook.now for key in b.units}
        for editor in world_editor.editors.values():
            for force in [force for force in editor.forces.values() if force.key in keys]:
                stay(editor, force, results.minutes)


def stay(editor: FleetEditor, force: Force, minutes: int) -> None:
    editor.outlook.require_minutes("Time spent on the spot", "Leave minutes out.")
    editor.put(replace(force, stays_until=editor.outlook.now + timedelta(minutes=minutes)))


def _lose(world_editor: WorldEditor, battle: Battle, result: StrikeResult) -> None:
    """Each wave bears its share."""
    lost = +Counter(known_aircraft(result.lost, world_editor.world.setting, "lost"))
    staffs = {staff.name: staff for staff in world_editor.world.staffs}
    waves = [
        (name, flight)
        for name, label in battle.flights
        for flight in world_editor.editors[name].flights
        if flight.id == label
    ]
    if world_editor.world.setting.corrections.losses_by_wave:
        attacking = [(n, f) for n, f in waves if f.arrives == world_editor.world.now]
        waves = attacking if lost <= hangar.total(f.aircraft for _, f in attacking) else waves
    flying = hangar.total(flight.aircraft for _, flight in waves)
    if over := lost - flying:
        raise refusal(
            f"{battle.id} has {counted(flying)} in the air: that is {counted(over)} too many.",
            "Give no more than it has.",
            ("lost",),
        )
    shares = readiness.evenly({flight.id + name: flight.aircraft for name, flight in waves}, lost)
    for name, flight in waves:
        editor, share = world_editor.editors[name], shares.get(flight.id + name, {})
        if gone := readiness.evenly(flight.decks, share):
            editor.move_aircraft(gone, {})
            editor.flights = [readiness.less(f, gone) if f is flight else f for f in editor.flights]
            event = StrikeLosses(flight.origin, flight.target, share)
            world_editor.tell(staffs[name], event)
