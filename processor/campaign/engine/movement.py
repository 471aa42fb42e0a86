"""Everything moves at once."""

from collections.abc import Mapping

from msgspec.structs import replace

from processor.campaign.engine.dispatches import Dispatches
from processor.campaign.engine.editors import Editors
from processor.campaign.engine.mover import Mover
from processor.campaign.engine.scene import Scene
from processor.campaign.fleet import fuel, sailing
from processor.campaign.fleet.units import Fleet, Force, Submarine
from processor.campaign.world.staff import Journal, Staff
from processor.campaign.world.state import World
from processor.core.events import Event
from processor.core.geometry import Point
from processor.core.tracks import Track


class Voyages:
    """Puts every unit's track on the scene, and remembers how each will end the turn."""

    def __init__(self, world: World, editors: Editors, scene: Scene) -> None:
        self._editors, self._scene = editors, scene
        self._voyages: dict[str, dict[str, sailing.Voyage]] = {}
        self._patrols: dict[str, list[tuple[Track, Submarine, list[Event]]]] = {}
        self._planned: dict[str, Mapping[str, Track]] = {}
        for staff in world.staffs:
            editor = editors[staff.name]
            voyages = self._voyages[staff.name] = sailing.sail_all(editor.forces, editor.outlook)
            patrols = [sailing.patrol(boat, editor.outlook) for boat in editor.submarines.values()]
            self._patrols[staff.name] = patrols
            planned = self._planned[staff.name] = {name: v.track for name, v in voyages.items()}
            tracks = planned | {boat.name: track for track, boat, _ in patrols}
            scene.place(staff, editor.fleet().units, tracks)

    def halt(self, force: Mover[Force], time_s: float) -> None:
        """Stops a force for the rest of the turn. Any that follow it keep to their plans."""
        staff = force.staff.name
        voyage = sailing.sail(
            force.unit, self._editors[staff].outlook, self._planned[staff], time_s
        )
        self._voyages[staff][force.name] = voyage
        force.divert(voyage.track)

    def arrive(self, staff: Staff, dispatches: Dispatches) -> Fleet:
        """A staff's fleet at the turn's end. Its tracks and notices go into the dispatches."""
        editor, scene = self._editors[staff.name], self._scene
        bases = (base.unit for base in scene.bases if base.side == staff.side)
        ports = fuel.ports(bases, scene.sea) if scene.rules.fuel else []
        forces, trails = [], {}
        for track, sailed, notices in self._voyages[staff.name].values():
            force, shortages = fuel.after_voyage(sailed, track, ports, scene.rules, scene.measure)
            forces.append(force)
            trails[force.key] = _trail(track)
            dispatches.tell(staff.name, notices + shortages)
        for track, boat, notices in self._patrols[staff.name]:
            trails[boat.key] = _trail(track)
            dispatches.tell(staff.name, notices)
        dispatches.add(staff.name, Journal(trails={k: t for k, t in trails.items() if len(t) > 1}))
        boats = tuple(boat for _, boat, _ in self._patrols[staff.name])
        return replace(editor.fleet(), forces=tuple(forces), submarines=boats)


def _trail(track: Track) -> tuple[Point, ...]:
    corners = [corner.whole() for corner in track.corners()]
    return tuple(at for n, at in enumerate(corners) if not n or at != corners[n - 1])
