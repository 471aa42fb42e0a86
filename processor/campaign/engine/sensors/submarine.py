"""Submarines, which search their patrol zones at random."""

import math
from collections.abc import Iterator

from processor.campaign.engine.mover import Mover
from processor.campaign.engine.scene import Scene
from processor.campaign.engine.sensors.look import Look, rolled
from processor.campaign.fleet.units import Force, Submarine
from processor.core.spans import Spans
from processor.core.units import YARDS_PER_NM


def looks(scene: Scene) -> Iterator[Look]:
    for boat, force, inside in intruders(scene):
        look = Look("submarine", boat, boat.name, force, inside)
        if scene.rules.detection == "certain":
            yield look
            continue
        sweep_nm = scene.rules.submarine_sweep[force.layers_until(look.last_s)]
        if not boat.is_day_until(look.last_s):
            sweep_nm = min(sweep_nm, 2 * scene.night_yd[boat.side] / YARDS_PER_NM)
        yield rolled(look, odds(sweep_nm, run_nm(force, inside, scene), boat.unit.radius_nm), scene)


def intruders(scene: Scene) -> Iterator[tuple[Mover[Submarine], Mover[Force], Spans]]:
    """Each enemy force in each patrol zone, and when it is inside."""
    for boat in scene.submarines:
        radius_yd = boat.unit.radius_nm * YARDS_PER_NM
        for force in scene.surface_targets(boat, radius_yd):
            in_zone = scene.measure.within(boat.track, force.track, radius_yd)
            if inside := force.while_at_sea(in_zone):
                yield boat, force, inside


def run_nm(force: Mover[Force], inside: Spans, scene: Scene) -> float:
    return math.fsum(force.track.run_nm(span, scene.rules.exposure_speed) for span in inside)


def odds(sweep_width_nm: float, run_nm: float, radius_nm: float) -> float:
    """Koopman's random search: the chance that a swept path covers a point of the zone."""
    return 1 - math.exp(-sweep_width_nm * run_nm / (math.pi * radius_nm**2))
