"""The merchants of one scene. Each is made only when a sensor asks about her part of the sea."""

from datetime import datetime
from functools import lru_cache

from processor.campaign.engine.mover import Mover, SeaAndSky
from processor.campaign.engine.scene import Scene, Traffic
from processor.campaign.engine.traffic.timetable import MerchantVoyage, Timetable
from processor.campaign.fleet.units import Fleet, Force, Ship
from processor.campaign.world.staff import Staff
from processor.campaign.world.traffic import Lane, Shipping
from processor.core.clock import after
from processor.core.spans import Spans, overlap
from processor.core.tracks import Box, Track, boxes_meet

_NOBODY = Staff(name="", side="", players=(), fleet=Fleet())
"""Traffic has no side on the scene, so that everyone sights it, its own flag too."""
_IN_HARBOUR_S = 60
"""At each end of a voyage, so that a sighting which is put off to its minute finds her moving."""


class Merchant(Mover[Force]):
    is_traffic = True

    def __init__(
        self, voyage: MerchantVoyage, track: Track, sea_and_sky: SeaAndSky, epoch: datetime
    ) -> None:
        self.voyage, self.lane = voyage, voyage.direction.lane
        ship = Ship(name=voyage.name, type=self.lane.type, speed_kn=self.lane.speed_kn)
        force = Force(
            key=voyage.key,
            name=voyage.name,
            at=track.at(0).whole(),
            commanders=(),
            ships=(ship,) * self.lane.ships,
            posture="avoid",
        )
        super().__init__(force, _NOBODY, track, sea_and_sky)
        self.arrives, start_s = (
            after(epoch, voyage.arrives_s),
            (sea_and_sky.start - epoch).total_seconds(),
        )
        self._at_sea = (
            voyage.sails_s + _IN_HARBOUR_S - start_s,
            voyage.arrives_s - _IN_HARBOUR_S - start_s,
        )

    def while_at_sea(self, spans: Spans) -> Spans:
        return overlap(spans, [self._at_sea])

    def is_at_sea(self, time_s: float) -> bool:
        return self._at_sea[0] <= time_s <= self._at_sea[1]


class Afloat(Traffic):
    def __init__(self, lanes: tuple[Lane, ...], shipping: Shipping, scene: Scene) -> None:
        self._timetable = _timetable(lanes, scene.measure, scene.dice)
        self._gone, self._sea_and_sky, self._epoch = (
            shipping.gone,
            scene.sea_and_sky,
            scene.setting.start,
        )
        start_s = (scene.start - scene.setting.start).total_seconds()
        self._during = start_s, start_s + scene.seconds
        self._made: dict[str, Merchant | None] = {}

    def near(self, box: Box) -> list[Mover[Force]]:
        merchants = map(self._merchant, self._timetable.near(box, self._during))
        return [each for each in merchants if each and boxes_meet(each.track.box, box)]

    def get(self, key: str) -> Mover[Force] | None:
        voyage = self._timetable.voyage(key)
        return self._merchant(voyage) if voyage else None

    def _merchant(self, voyage: MerchantVoyage) -> Merchant | None:
        if voyage.key not in self._made:
            (start_s, end_s), sea_and_sky = self._during, self._sea_and_sky
            at_sea = voyage.sails_s < end_s and start_s < voyage.arrives_s
            self._made[voyage.key] = (
                Merchant(
                    voyage, voyage.track(start_s, sea_and_sky.seconds), sea_and_sky, self._epoch
                )
                if at_sea and voyage.key not in self._gone
                else None
            )
        return self._made[voyage.key]


_timetable = lru_cache(maxsize=4)(Timetable)
