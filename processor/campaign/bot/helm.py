"""The bot's ships: who runs for an objective, who hunts, who shadows and who withdraws."""

from collections.abc import Collection
from typing import Literal

from msgspec.structs import replace

from processor.campaign.bot.air import strike_radius_nm
from processor.campaign.bot.appreciation import Appreciation, Quarry, spot
from processor.campaign.fleet.units import Airfield, Base, Force
from processor.campaign.orders.doctrine import Rule, Trigger
from processor.campaign.orders.model import SubmarineOrder
from processor.campaign.orders.movement import ForceOrder, Posture, Station
from processor.core.equipment import gun_weight, ship_type
from processor.core.geometry import Point
from processor.core.units import YARDS_PER_NM

_DANGER_NM = 90
_CHASE_NM = 300
_STAND_OFF_SHARE = 0.75
"""A carrier closes to this share of its strike radius."""
_ESCORT_STATION_NM = 40
_SWEEP_NM = 100
_SWEEP_STEP_DEG = 75
_CRUISING_KN = 20
_SUBMARINE_REACH_NM = 200
_LOW_FUEL_PERCENT, _FULL_PERCENT = 25, 90


def movements(situation: Appreciation, busy: Collection[str]) -> dict[str, ForceOrder]:
    free = (force for force in situation.forces if force.name not in busy)
    wanted = {force.name: (force, _movement(force, situation)) for force in free}
    return {name: order for name, (force, order) in wanted.items() if not _stands(force, order)}


def patrols(situation: Appreciation) -> dict[str, SubmarineOrder]:
    """Each submarine moves onto the best contact that is near enough to be worth trying for."""
    orders = {}
    for boat in situation.submarines:
        near = (
            q
            for q in situation.quarries
            if situation.measure.nm(boat.at, q.at) <= _SUBMARINE_REACH_NM
            and not situation.sea.landfall(boat.at, q.at)
        )
        quarry = next(near, None)
        goal = situation.water(quarry.at) if quarry else None
        if goal not in (None, boat.bound_for, boat.at) or boat.posture != "engage":
            orders[boat.name] = SubmarineOrder(goal and spot(goal), posture="engage")
    return orders


def doctrine(
    situation: Appreciation, busy: Collection[str]
) -> dict[str, tuple[Rule, ...] | Literal["cancel"]]:
    """Rules for the turns within a round, when the bot is no more asked than a player is."""
    wanted = {unit.name: (unit, _rules(unit, situation, busy)) for unit in situation.airfields}
    return {name: new or "cancel" for name, (unit, new) in wanted.items() if new != unit.doctrine}


def _rules(unit: Airfield, situation: Appreciation, busy: Collection[str]) -> tuple[Rule, ...]:
    if radius_nm := strike_radius_nm(unit, situation):
        kinds: tuple[Trigger, ...] = ("carrier", "transport", "battleship")
        # A garrison that is fed by sea must stop whatever feeds the enemy's.
        if isinstance(unit, Base) and unit.depot.uses:
            kinds += ("any contact",)
        return tuple(Rule(kind, "strike", radius_nm) for kind in kinds)
    if (
        isinstance(unit, Force)
        and _can_fight(unit)
        and unit.name not in (*situation.errands, *busy)
    ):
        return (Rule("weaker force", "intercept", _DANGER_NM),)
    return ()


def _movement(force: Force, situation: Appreciation) -> ForceOrder:
    near = [q for q in situation.quarries if situation.measure.nm(force.at, q.at) <= _CHASE_NM]
    threat = next((q for q in near if _threatens(q, force, situation)), None)
    if errand := situation.errands.get(force.name):
        return run(force, errand.goal, "avoid", force.top_speed_kn, situation)
    if port := _port_if_needed(force, situation):
        return run(force, port, "avoid", situation.outlook.rules.cruising_speed, situation)
    if radius_nm := strike_radius_nm(force, situation):
        return (
            _withdraw(force, threat, situation) if threat else _carrier(force, radius_nm, situation)
        )
    if not _can_fight(force):
        return _withdraw(force, threat, situation) if threat else ForceOrder(posture="avoid")
    if prey := next((q for q in near if q.strength <= gun_weight(force.types)), None):
        if situation.sea.landfall(force.at, prey.at):  # It takes up the chase once round the land.
            return run(force, situation.water(prey.at), "engage", force.top_speed_kn, situation)
        contact = prey.contact.id
        return ForceOrder(intercept=contact, speed=force.top_speed_kn, engage=contact)
    can_follow = near and near[0].fresh and force.top_speed_kn > near[0].contact.speed_kn
    if can_follow and not situation.sea.landfall(force.at, near[0].at):
        return ForceOrder(shadow=near[0].contact.id, posture="shadow")
    return _withdraw(force, threat, situation) if threat else _seek(force, "engage", situation)


def _carrier(force: Force, radius_nm: float, situation: Appreciation) -> ForceOrder:
    if not situation.quarries:
        return _seek(force, "avoid", situation)
    target = situation.quarries[0].at
    station = situation.measure.moved(
        target,
        situation.measure.bearing(target, force.at),
        _STAND_OFF_SHARE * radius_nm * YARDS_PER_NM,
    )
    return run(force, situation.water(station), "avoid", force.top_speed_kn, situation)


def _seek(force: Force, posture: Posture, situation: Appreciation) -> ForceOrder:
    """With nothing to attack: screen a force that has an errand, or else sweep about the focus."""
    if situation.errands:
        runners = (situation.editor.forces[name] for name in situation.errands)
        return _screen(
            force,
            min(runners, key=lambda f: situation.measure.nm(force.at, f.at)),
            posture,
            situation,
        )
    if _is_bound_near(force, situation.focus, situation):
        return ForceOrder(posture=posture)
    bearing_deg = situation.measure.bearing(situation.focus, force.at) + _SWEEP_STEP_DEG
    goal = situation.water(
        situation.measure.moved(situation.focus, bearing_deg, _SWEEP_NM * YARDS_PER_NM)
    )
    return run(force, goal, posture, _CRUISING_KN, situation)


def _screen(force: Force, runner: Force, posture: Posture, situation: Appreciation) -> ForceOrder:
    """Keeps station towards the enemy; or from far off, or where that is ashore, just joins."""
    if situation.measure.nm(force.at, runner.at) > _SWEEP_NM:
        if _is_bound_near(force, runner.at, situation):
            return ForceOrder(posture=posture)
        return run(force, runner.at, posture, force.top_speed_kn, situation)
    bearing_deg = round(situation.measure.bearing(runner.at, situation.focus) / 45) * 45 % 360
    station = situation.measure.moved(runner.at, bearing_deg, _ESCORT_STATION_NM * YARDS_PER_NM)
    range_nm = 0 if situation.sea.landfall(runner.at, station) else _ESCORT_STATION_NM
    return ForceOrder(follow=Station(runner.name, bearing_deg, range_nm), posture=posture)


def _is_bound_near(force: Force, at: Point, situation: Appreciation) -> bool:
    return (
        force.helm.kind == "route"
        and situation.measure.nm(at, force.helm.waypoints[-1].at) <= 2 * _SWEEP_NM
    )


def _withdraw(force: Force, threat: Quarry, situation: Appreciation) -> ForceOrder:
    away = situation.measure.moved(
        force.at, situation.measure.bearing(threat.at, force.at), 2 * _DANGER_NM * YARDS_PER_NM
    )
    return run(force, situation.water(away), "avoid", force.top_speed_kn, situation)


def run(
    force: Force, goal: Point, posture: Posture, speed_kn: float, situation: Appreciation
) -> ForceOrder:
    if situation.measure.nm(force.at, goal) < 1:
        return ForceOrder(speed=0, posture=posture)
    helm, speed_kn = force.helm, min(speed_kn, force.top_speed_kn)
    is_bound = helm.kind == "route" and situation.measure.nm(helm.waypoints[-1].at, goal) < 1
    return ForceOrder(go_to=None if is_bound else spot(goal), speed=speed_kn, posture=posture)


def _stands(force: Force, order: ForceOrder) -> bool:
    """Whether the force is doing all this already."""
    if order.posture not in (None, force.posture) or order.speed not in (None, force.ordered_kn):
        return False
    helm, rest = force.helm, replace(order, posture=None, speed=None)
    if helm.kind == "follow":
        return order.follow == Station(helm.target, helm.bearing_deg, helm.range_nm)
    return rest == ForceOrder()


def _threatens(quarry: Quarry, force: Force, situation: Appreciation) -> bool:
    is_near = quarry.fresh and situation.measure.nm(force.at, quarry.at) <= _DANGER_NM
    return is_near and (quarry.strength > gun_weight(force.types) or not _can_fight(force))


def _can_fight(force: Force) -> bool:
    soft = ("transport", "oiler", "auxiliary", "carrier")
    return not any(ship_type(ship.type).role in soft for ship in force.ships)


def _port_if_needed(force: Force, situation: Appreciation) -> Point | None:
    """Where to refuel: when tanks are low, and once there until they are full."""
    least = min(ship.fuel_percent for ship in force.ships)
    port = situation.port_for(force) if least < _FULL_PERCENT else None
    return (
        port
        if port and (least <= _LOW_FUEL_PERCENT or situation.measure.nm(force.at, port) < 1)
        else None
    )
