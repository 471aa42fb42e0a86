"""`deploy`: placing the side's pool as turn 1 starts."""

from msgspec.structs import replace

from processor.campaign.events.orders import DeployedSpeedCut
from processor.campaign.fleet import steering, words
from processor.campaign.fleet.editor import FleetEditor
from processor.campaign.fleet.obey.submarines import checked_radius
from processor.campaign.fleet.units import Force, Pool, Submarine, commanders_of
from processor.campaign.orders.model import DeployedForce, DeployedSubmarine, Deployment, Orders
from processor.core.geometry import Point
from processor.core.kinds import Position
from processor.core.names import find, find_each
from processor.core.problems import refusal
from processor.core.words import figure, listed


def obey(editor: FleetEditor, orders: Orders) -> None:
    deployment, pool = orders.deploy or Deployment(), editor.pool
    if pool is None:
        if deployment != Deployment():
            with editor.problems.at("deploy"):
                raise refusal("You have nothing to deploy.", "Remove the deploy section.")
        return
    unplaced = _Unplaced(pool, editor)
    for name, force in deployment.forces.items():
        with editor.problems.at("deploy", "forces", name):
            unplaced.place_force(name, force)
    for name, boat in deployment.submarines.items():
        with editor.problems.at("deploy", "submarines", name):
            unplaced.place_submarine(name, boat)
    editor.pool = unplaced.rest()
    if editor.pool:
        waiting = listed([*unplaced.ships, *unplaced.boats])
        editor.warnings.append(f"The turn cannot run until your side has deployed {waiting}.")


class _Unplaced:
    def __init__(self, pool: Pool, editor: FleetEditor) -> None:
        self.ships = {ship.name: ship for ship in pool.ships}
        self.boats = list(pool.submarines)
        self._pool, self._editor = pool, editor

    def rest(self) -> Pool | None:
        if not (self.ships or self.boats):
            return None
        return replace(self._pool, ships=tuple(self.ships.values()), submarines=tuple(self.boats))

    def place_force(self, name: str, order: DeployedForce) -> None:
        editor = self._editor
        names = [
            ship
            for number, typed in enumerate(order.ships)
            for ship in find_each(typed, self.ships, "a ship left in your pool", ("ships", number))
        ]
        if len(set(names)) < len(names):
            raise refusal("A ship is listed twice.", "List each once.", ("ships",))
        force = Force(
            at=self._in_area(order.at),
            key=editor.new_key(name),
            name=name,
            commanders=self._commanders(name),
            ships=tuple(self.ships.pop(ship) for ship in names),
            course_deg=order.course % 360,
        )
        force = steering.under_way(force, order.speed)
        if order.speed > force.ordered_kn:
            editor.cuts.append(DeployedSpeedCut(name, force.ordered_kn))
        editor.put(replace(force, speed_kn=force.ordered_kn))
        sea = editor.outlook.sea
        editor.understood.append(
            f"Deploy {name} ({listed(names)}) at {sea.describe(force.at)}, "
            f"to {words.helm(force, sea)}."
        )

    def place_submarine(self, typed: str, order: DeployedSubmarine) -> None:
        editor, rules = self._editor, self._editor.outlook.rules
        name = find(typed, self.boats, "a submarine left in your pool")
        boat = Submarine(
            at=self._in_area(order.at),
            radius_nm=checked_radius(order.radius, rules),
            key=editor.new_key(name),
            name=name,
            commanders=self._commanders(name),
            speed_kn=rules.submarine_speed,
        )
        self.boats.remove(name)
        editor.put(boat)
        editor.understood.append(
            f"Deploy {name} to patrol within {figure(boat.radius_nm)} nm of "
            f"{editor.outlook.sea.describe(boat.at)}."
        )

    def _commanders(self, name: str) -> tuple[str, ...]:
        """Whoever deploys a unit commands it, with any teammate whom the scenario lets."""
        return tuple(sorted({self._editor.player, *commanders_of(name, self._pool.commands)}))

    def _in_area(self, position: Position) -> Point:
        sea = self._editor.outlook.sea
        at = self._editor.outlook.water(position, ("at",))
        low, high = self._pool.south_west, self._pool.north_east
        if not (low.x <= at.x <= high.x and low.y <= at.y <= high.y):
            raise refusal(
                f"{sea.describe(at)} is outside your deployment area.",
                f"Choose a position between {sea.describe(low)} and {sea.describe(high)}.",
                ("at",),
            )
        return at
