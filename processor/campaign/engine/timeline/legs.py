"""One staff's movement, from the hour's start or its last change of plan to the hour's end.

A leg is cut only by something that the staff itself does or suffers. So nothing that it does not
know of can move its ships, even by the yard to which positions are rounded.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from processor.campaign.fleet import fuel, sailing
from processor.campaign.fleet.outlook import Outlook
from processor.campaign.fleet.units import Fleet, Force, Submarine
from processor.core.events import Event
from processor.core.geometry import Point
from processor.core.tracks import Stretch, Track


class Passage(NamedTuple):
    """A fleet's movement for some time. Tracks are by key, and start at 0."""

    forces: tuple[Force, ...]
    submarines: tuple[Submarine, ...]
    tracks: dict[str, Track]
    events: list[Event]


class Leg:
    def __init__(
        self,
        fleet: Fleet,
        outlook: Outlook,
        ports: Sequence[Point],
        start_s: float,
        so_far: Mapping[str, Track],
    ) -> None:
        self.start_s, self.outlook = start_s, outlook
        self._fleet, self._ports = fleet, ports
        self._whole = _passage(fleet, outlook, ports)
        self.tracks = {
            key: _spliced(so_far.get(key), track, start_s)
            for key, track in self._whole.tracks.items()
        }
        """By key, for the whole hour."""
        self._last = 0.0, Passage(fleet.forces, fleet.submarines, {}, [])

    def until(self, time_s: float) -> Passage:
        """The fleet as it is at a time of this leg, and what has befallen it since the start."""
        seconds = time_s - self.start_s
        if seconds == self.outlook.turn_s:
            return self._whole
        if seconds != self._last[0]:
            part = _passage(self._fleet, self.outlook.lasting(seconds), self._ports)
            # A pursuer steers for where its quarry will be when the leg ends, so the plan decides.
            forces = (replace(f, at=self.tracks[f.key].at(time_s).whole()) for f in part.forces)
            self._last = seconds, part._replace(forces=tuple(forces))
        return self._last[1]


def _passage(fleet: Fleet, outlook: Outlook, ports: Sequence[Point]) -> Passage:
    forces, boats, tracks, events = [], [], {}, []
    voyages = sailing.sail_all({force.name: force for force in fleet.forces}, outlook)
    for track, sailed, notices in voyages.values():
        force, shortages = fuel.after_voyage(sailed, track, ports, outlook.rules, outlook.measure)
        forces.append(force)
        tracks[force.key] = track
        events += [*notices, *shortages]
    for each in fleet.submarines:
        tracks[each.key], boat, notices = sailing.patrol(each, outlook)
        boats.append(boat)
        events += notices
    return Passage(tuple(forces), tuple(boats), tracks, events)


def _spliced(earlier: Track | None, later: Track, at_s: float) -> Track:
    """The first track up to a time, and then the second. A new unit has lain where it appears."""
    if not at_s:
        return later
    before = (earlier or Track.still(later.at(0), at_s)).stretches
    return Track(
        [part._replace(end_s=min(part.end_s, at_s)) for part in before if part.start_s < at_s]
        + [shifted(part, at_s) for part in later.stretches]
    )


def shifted(part: Stretch, seconds: float) -> Stretch:
    return part._replace(start_s=part.start_s + seconds, end_s=part.end_s + seconds)
