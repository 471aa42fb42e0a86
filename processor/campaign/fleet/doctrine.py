"""Acting on standing doctrine, from the commander's own plot alone."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from processor.campaign.events.movement import Doing
from processor.campaign.events.orders import DoctrineFailed, DoctrineMoved, DoctrineStruck
from processor.campaign.fleet import steering
from processor.campaign.fleet.contact import Contact
from processor.campaign.fleet.editor import FleetEditor
from processor.campaign.fleet.effects import OrderedStrike
from processor.campaign.fleet.obey import strikes
from processor.campaign.fleet.triggers import Triggers
from processor.campaign.fleet.units import Airfield, Fleet, Force
from processor.campaign.orders.doctrine import Rule
from processor.campaign.orders.movement import Movement
from processor.core.events import Event
from processor.core.problems import Refusal

MayFire = Callable[[Airfield, int, Contact], bool]
"""Whether a unit's rule of this number is free to act on a contact."""


class Firing(NamedTuple):
    unit_key: str
    number: int
    event: Event


def launch(editor: FleetEditor, before: Fleet) -> list[Event]:
    """Each unit's first strike rule that can be obeyed, unless it was ordered a strike itself.

    It takes only aircraft that this turn's orders leave free. Strikes leave before forces are
    reorganised, so a force whose ships differ from those it had `before` the orders sends none.
    """
    ordered = {sortie.origin for sortie in editor.effects.sorties}
    intact = {base.name for base in before.bases} | {
        old.name
        for old in before.forces
        if (new := editor.forces.get(old.name)) and new.ships == old.ships
    }
    notices: list[Event] = []
    triggers = Triggers(editor.outlook)
    for unit in editor.airfields.values():
        if not unit.doctrine or unit.name in ordered or unit.name not in intact:
            continue
        if strikes.grounded(unit, editor.outlook):
            continue
        for rule, contact, why in triggers.of(unit, strike=True):
            if aircraft := _strikers(unit, rule, contact, editor):
                strikes.send(editor, OrderedStrike(unit.name, contact.id, aircraft))
                notices.append(DoctrineStruck(why, aircraft))
                break
    return notices


def manoeuvre(editor: FleetEditor) -> list[Event]:
    """`steer`, for every force that was given no movement itself."""
    firings = steer(editor, Triggers(editor.outlook), lambda u, *_: u.name not in editor.steered)
    return [firing.event for firing in firings]


def steer(editor: FleetEditor, triggers: Triggers, may_fire: MayFire) -> list[Firing]:
    """Each force's first movement rule that applies."""
    firings = []
    for force in [force for force in editor.forces.values() if force.doctrine]:
        for rule, contact, why in triggers.of(force, strike=False):
            if not may_fire(force, why.number, contact):
                break
            try:
                moved = _moved(force, rule, contact, editor)
            except Refusal as refused:
                failed = DoctrineFailed(why, refused.problems[0].cause)
                firings.append(Firing(force.key, why.number, failed))
                continue
            if _intention(moved) != _intention(force):
                editor.put(moved)
                firings.append(Firing(force.key, why.number, DoctrineMoved(why, Doing.of(moved))))
            break
    return firings


def _strikers(unit: Airfield, rule: Rule, contact: Contact, editor: FleetEditor) -> dict[str, int]:
    range_nm = editor.outlook.measure.nm(unit.at, contact.at)
    wanted = {
        kind: min(count, rule.aircraft.get(kind, 0)) if rule.aircraft else count
        for kind, count in sorted(editor.ready(unit).items())
        if 0 < editor.outlook.aircraft[kind].strike >= range_nm
    }
    return {kind: count for kind, count in wanted.items() if count}


def _moved(force: Force, rule: Rule, contact: Contact, editor: FleetEditor) -> Force:
    speed_kn = force.top_speed_kn if rule.speed is None else rule.speed
    if rule.to is not None and editor.outlook.water(rule.to) == force.at:
        return force
    order = Movement(
        go_to=rule.to,
        shadow=contact.id if rule.do == "shadow" else None,
        intercept=contact.id if rule.do == "intercept" else None,
        speed=speed_kn,
    )
    moved = steering.steer(force, order, editor.outlook, ())
    if rule.do == "shadow":
        return moved
    return replace(moved, posture="avoid" if rule.do == "withdraw" else "engage")


def _intention(force: Force) -> object:
    """What a force is doing, apart from the points that take it round land."""
    ordered = [point.at for point in force.helm.waypoints if not point.via]
    return force.helm.kind, force.helm.target, ordered, force.ordered_kn, force.posture
