"""One observer's chance at one target in one turn."""

from typing import NamedTuple

from processor.campaign.engine.mover import AnyMover
from processor.campaign.engine.scene import Scene
from processor.campaign.fleet.units import Force
from processor.campaign.rules.means import Means
from processor.campaign.world.staff import Sighting
from processor.core.dice import Key
from processor.core.spans import Spans


class Look(NamedTuple):
    by: Means
    origin: AnyMover
    observer: str
    """The name of the unit, or of its search."""
    target: AnyMover
    spans: Spans
    """When the geometry allowed a sighting. Never empty."""
    odds: float = 1
    roll: float = 0
    radar: bool = False
    when: Key = ""
    """The turn or the time that its roll is keyed by."""

    @property
    def key(self) -> tuple[Means, str, str, str]:
        """With `when`, what its dice are rolled over."""
        return self.by, self.origin.key, self.observer, self.target.key

    @property
    def found(self) -> bool:
        return self.roll < self.odds

    @property
    def last_s(self) -> float:
        return self.spans[-1][1]

    def sighting(self, scene: Scene, time_s: float | None = None) -> Sighting:
        """The truth at the last moment that the target was held, or at another."""
        time_s = self.last_s if time_s is None else time_s
        stretch = self.target.track.stretch_at(time_s)
        is_force = isinstance(self.target.unit, Force)
        return Sighting(
            staff=self.origin.staff.name,
            by=self.by,
            observer=self.observer,
            observer_key=self.origin.key,
            target_key=self.target.key,
            target_name=self.target.name,
            turn=scene.turn,
            first_seen=scene.moment(self.spans[0][0]),
            time=scene.moment(time_s),
            at=stretch.at(time_s).whole(),
            course_deg=round(stretch.course_deg, 2) % 360 if is_force else 0,
            speed_kn=round(stretch.speed_kn, 2) if is_force else 0,
            ships=self.target.types,
            cloud=self.target.layers_until(time_s),
            radar=self.radar,
        )


def rolled(look: Look, odds: float, scene: Scene) -> Look:
    """The look with its odds, capped and rounded so that any machine agrees, and its roll."""
    roll = scene.dice.roll(scene.when, *look.key)
    return look._replace(
        odds=round(min(odds, scene.rules.best_odds), 9), roll=roll, when=scene.when
    )
