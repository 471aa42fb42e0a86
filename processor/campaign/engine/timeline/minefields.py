"""Each ship takes a minefield's odds as she enters it. Its owner learns nothing."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Literal

from processor.campaign.engine import mines, quick
from processor.campaign.engine.mover import Mover
from processor.campaign.engine.timeline import rulings
from processor.campaign.engine.timeline.happening import Happening, Rank
from processor.campaign.engine.timeline.state import Timeline
from processor.campaign.events.supply import MineStruck
from processor.campaign.fleet.units import Force, Ship
from processor.campaign.world.results import Results, ShipResult
from processor.campaign.world.state import Minefield, Ruling
from processor.core.clock import MINUTE_S, next_minute
from processor.core.tracks import Track
from processor.core.units import YARDS_PER_NM


def happenings(timeline: Timeline) -> Iterator[Happening]:
    scene = timeline.scene
    for field in timeline.world.minefields:
        place, radius_yd = Track.still(field.at, scene.seconds), field.radius_nm * YARDS_PER_NM
        for force in (f for f in scene.forces_near(place, radius_yd) if f.side != field.side):
            inside = scene.measure.within(place, force.track, radius_yd)
            # One that is inside as the hour begins took its chance as it came in.
            for number, entry_s in enumerate(start_s for start_s, _ in inside if start_s > 0):
                key = (f"{scene.start:%Y-%m-%d %H%M}", "mine", field.side, field.name, str(number))
                unlucky = [
                    ship.name
                    for ship in force.unit.ships
                    if timeline.dice.roll(*key, force.side, ship.name) < field.odds
                ]
                if unlucky:
                    time_s = min(next_minute(entry_s), scene.seconds - MINUTE_S)
                    act = partial(_strike, timeline, force, unlucky, field)
                    yield Happening(time_s, Rank.ATTACK, (*key, force.key), act)


def _strike(
    timeline: Timeline, force: Mover[Force], names: Sequence[str], field: Minefield
) -> None:
    staff, at = force.staff.name, force.track.at(timeline.now_s).whole()
    ships: list[Ship] = [ship for ship in force.unit.ships if ship.name in names]
    timeline.tell(staff, *(MineStruck(ship.name, force.name, at) for ship in ships))
    plot, news = mines.found(timeline.staffs[staff].plot, field)
    timeline.set_plot(staff, plot)
    timeline.tell(staff, *news)
    harm: dict[str, Literal["sunk", "withdrawn"] | ShipResult] = {
        f"{staff}/{ship.name}": quick.mined(
            ship, force.side, timeline.now, timeline.world, timeline.dice
        )
        for ship in ships
    }
    part = Ruling(timeline.now, Results(turn=timeline.turn, ships=harm), ())
    rulings.enter(timeline, part, timeline.fleets_now()).raise_any()
