"""The scene: where everything truly is through a turn or an hour, in what light and weather."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from processor.campaign.engine.grid import Grid
from processor.campaign.engine.mover import AirfieldMover, AnyMover, Mover, SeaAndSky
from processor.campaign.engine.weather import Sky
from processor.campaign.fleet.units import Base, Force, Submarine
from processor.campaign.world.staff import Staff
from processor.campaign.world.state import World
from processor.core.clock import after, night_of
from processor.core.dice import Dice, Key
from processor.core.geometry import Point
from processor.core.spans import Span, Spans
from processor.core.tracks import Box, Track
from processor.core.units import YARDS_PER_NM
from processor.sea import sea_of

if TYPE_CHECKING:
    from processor.campaign.engine.sensors.air import Flight
    from processor.campaign.engine.sensors.look import Look


class Traffic:
    """The merchants of a scene: none, unless a kind of this is put in its place."""

    def near(self, box: Box) -> list[Mover[Force]]:  # noqa: ARG002
        return []

    def get(self, key: str) -> Mover[Force] | None:  # noqa: ARG002
        return None


class Scene:
    def __init__(self, world: World, sky: Sky, dice: Dice, seconds: int | None = None) -> None:
        self.setting, self.rules = world.setting, world.setting.rules
        self.turn, self.start = world.turn + 1, world.now
        self.seconds = seconds or world.setting.turn_s
        self.when: Key = self.start.isoformat() if self.rules.by_the_minute else self.turn
        """What its dice are keyed by."""
        self.looks: list[Look] | None = None
        """The standing watches' answers, once they have been asked."""
        self.aloft: list[Flight] = []
        """The air searches among those watches."""
        self.sea, self.sky, self.dice = sea_of(world.setting.map), sky, dice
        self.measure = self.sea.measure
        self.sea_and_sky = SeaAndSky(self.start, self.seconds, self.sea, sky)
        self.night_yd = night_ranges(world, self.turn, dice)
        self.forces: list[Mover[Force]] = []
        self.bases: list[Mover[Base]] = []
        self.submarines: list[Mover[Submarine]] = []
        self.crossings: dict[tuple[str, str], list[tuple[AnyMover, float]]] = {}
        """By staff and flight, each enemy that a sortie has yet to pass, and when."""
        self.traffic = Traffic()
        self.in_view: dict[tuple[Track, Track], tuple[Spans, Spans]] = {}
        """The surface search's answers, which meetings, contacts and packs all ask for."""
        self.clear_of_land: dict[tuple[frozenset[Track], tuple[Span, ...]], Spans] = {}
        """Of some times, those in which two units can see each other, whichever of them looks."""

    def place(
        self,
        staff: Staff,
        units: Iterable[Force | Base | Submarine],
        tracks: Mapping[str, Track | None],
    ) -> None:
        """Adds a staff's units. One that has no track under its name stands still."""
        for unit in units:
            track = tracks.get(unit.name) or Track.still(unit.at, self.seconds)
            if isinstance(unit, Force):
                self.forces.append(Mover(unit, staff, track, self.sea_and_sky))
            elif isinstance(unit, Base):
                self.bases.append(Mover(unit, staff, track, self.sea_and_sky))
            else:
                self.submarines.append(Mover(unit, staff, track, self.sea_and_sky))

    def moment(self, time_s: float) -> datetime:
        return after(self.start, time_s)

    @property
    def airfields(self) -> list[AirfieldMover]:
        return [*self.forces, *self.bases]

    @cached_property
    def by_key(self) -> dict[str, AnyMover]:
        movers: list[AnyMover] = [*self.forces, *self.bases, *self.submarines]
        return {mover.key: mover for mover in movers}

    def forces_near(self, track: Track, range_yd: float) -> list[Mover[Force]]:
        """Those of any side that might come within a range of the track."""
        return self._force_grid.near(self.measure.around(track.box, range_yd + 1))

    def forces_around(self, points: Sequence[Point], range_yd: float) -> list[Mover[Force]]:
        """The same, of any of some points."""
        xs, ys = zip(*points, strict=True)
        box = min(xs), min(ys), max(xs), max(ys)
        return self._force_grid.near(self.measure.around(box, range_yd + 1))

    @cached_property
    def fastest_kn(self) -> float:
        return max((force.unit.top_speed_kn for force in self.forces), default=0)

    @cached_property
    def furthest_sight_yd(self) -> float:
        """Of any force, by eye or radar."""
        eye_yd = max(self.rules.day_range, *self.night_yd.values()) * max(self.rules.cloud_sight)
        return max([eye_yd, *(force.unit.radar_nm * YARDS_PER_NM for force in self.forces)]) + 1

    def targets_around(self, at: Point, range_yd: float) -> "list[AnyMover]":
        """The forces, submarines and traffic that might come within a range of a point."""
        box = self.measure.around((*at, *at), range_yd + 1)
        return [
            *self._force_grid.near(box),
            *self._submarine_grid.near(box),
            *self.traffic.near(box),
        ]

    def absent(self, staff: Staff, key: str, name: str, at: Point) -> "AnyMover":
        """Stands in for a unit that is gone, though its aircraft are still flying."""
        unit = Base(key=key, name=name, at=at, commanders=())
        return Mover(unit, staff, Track.still(at, self.seconds), self.sea_and_sky)

    def enemy_forces(self, of: AnyMover, range_yd: float) -> list[Mover[Force]]:
        return [other for other in self.forces_near(of.track, range_yd) if other.side != of.side]

    def surface_targets(self, of: AnyMover, range_yd: float) -> list[Mover[Force]]:
        """All that a sensor might find on the surface: enemy forces, and traffic of any flag."""
        box = self.measure.around(of.track.box, range_yd + 1)
        enemies = [other for other in self._force_grid.near(box) if other.side != of.side]
        return enemies + self.traffic.near(box)

    def enemy_submarines(self, of: AnyMover, range_yd: float) -> list[Mover[Submarine]]:
        near = self._submarine_grid.near(self.measure.around(of.track.box, range_yd + 1))
        return [other for other in near if other.side != of.side]

    @cached_property
    def _force_grid(self) -> Grid[Mover[Force]]:
        return Grid((mover.track.box, mover) for mover in self.forces)

    @cached_property
    def _submarine_grid(self) -> Grid[Mover[Submarine]]:
        return Grid((mover.track.box, mover) for mover in self.submarines)


def night_ranges(world: World, turn: int, dice: Dice) -> dict[str, int]:
    """Each side's yards at night: its fixed range, or 1,000 times a roll for the turn or night."""
    when = night_of(world.now) if world.setting.rules.by_the_minute else turn
    return {s.name: _night_range_yd(s.name, s.night_range, when, dice) for s in world.setting.sides}


@lru_cache(maxsize=128)
def _night_range_yd(side: str, written: str, when: Key, dice: Dice) -> int:
    count, _, faces = written.partition("D")
    return 1_000 * dice.total(int(count), int(faces), when, "night", side) if faces else int(count)
