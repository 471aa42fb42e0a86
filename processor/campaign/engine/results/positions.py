"""Where forces end up, after a battle or a correction."""

from msgspec.structs import replace

from processor.campaign.engine.results import aftermath
from processor.campaign.engine.results.world_editor import Found, WorldEditor
from processor.campaign.events.movement import Doing
from processor.campaign.events.rulings import ForceMoved, OrderEnded
from processor.campaign.fleet import steering
from processor.campaign.orders.movement import Movement
from processor.campaign.world.results import ForceResult, Results
from processor.core.problems import under


def enter(world_editor: WorldEditor, results: Results) -> None:
    for typed, result in results.forces.items():
        with world_editor.problems.at("forces", typed):
            _move(
                world_editor,
                world_editor.find(typed, lambda editor: editor.forces, "a force afloat"),
                result,
            )


def _move(world_editor: WorldEditor, found: Found, result: ForceResult) -> None:
    staff, editor, name = found
    force, outlook = editor.forces[name], editor.outlook
    if result.at is not None:
        # The way round land was worked out from where the force used to be.
        ordered = tuple(point for point in force.helm.waypoints if not point.via)
        at = outlook.water(result.at, ("at",))
        force = replace(force, at=at, helm=replace(force.helm, waypoints=ordered))
    if result.course is not None or result.speed is not None:
        force = steering.steer(
            force, Movement(course=result.course, speed=result.speed), outlook, ()
        )
        force = replace(force, speed_kn=force.ordered_kn)
    if force != (was := editor.forces[name]):
        editor.put(force)
        world_editor.tell(staff, ForceMoved(name, force.at, Doing.of(force)))
        if force.helm.kind != was.helm.kind and outlook.rules.by_the_minute:
            world_editor.tell(staff, OrderEnded(name, Doing.of(was)))
    if result.minutes:
        with under("minutes"):
            aftermath.stay(editor, force, result.minutes)
