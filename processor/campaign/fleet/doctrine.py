"""Acting on standing doctrine, from the commander's own plot alone."""

from collections.abc import Callable, Iterator
from datetime import timedelta
from operator import itemgetter
from typing import NamedTuple

from msgspec.structs import replace

from processor.campaign.events.movement import Doing
from processor.campaign.events.orders import DoctrineFailed, DoctrineMoved, DoctrineStruck, Trigger
from processor.campaign.fleet import steering
from processor.campaign.fleet.contact import Contact
from processor.campaign.fleet.editor import FleetEditor
from processor.campaign.fleet.effects import OrderedStrike
from processor.campaign.fleet.obey import strikes
from processor.campaign.fleet.outlook import Outlook
from processor.campaign.fleet.units import Airfield, Fleet, Force
from processor.campaign.orders.doctrine import Rule
from processor.campaign.orders.movement import Movement
from processor.core.equipment import gun_weight, ship_type
from processor.core.events import Event
from processor.core.problems import Refusal

RECENT = timedelta(hours=4)
"""In a game by the minute, doctrine acts on no older report."""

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
    for unit in editor.airfields.values():
        if not unit.doctrine or unit.name in ordered or unit.name not in intact:
            continue
        if strikes.grounded(unit, editor.outlook):
            continue
        for rule, contact, why in triggered(unit, editor, strike=True):
            if aircraft := _strikers(unit, rule, contact, editor):
                strikes.send(editor, OrderedStrike(unit.name, contact.id, aircraft))
                notices.append(DoctrineStruck(why, aircraft))
                break
    return notices


def manoeuvre(editor: FleetEditor) -> list[Event]:
    """`steer`, for every force that was given no movement itself."""
    return [each.event for each in steer(editor, lambda unit, *_: unit.name not in editor.steered)]


def steer(editor: FleetEditor, may_fire: MayFire) -> list[Firing]:
    """Each force's first movement rule that applies."""
    firings = []
    for force in [force for force in editor.forces.values() if force.doctrine]:
        for rule, contact, why in triggered(force, editor, strike=False):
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


def triggered(
    unit: Airfield, editor: FleetEditor, *, strike: bool
) -> Iterator[tuple[Rule, Contact, Trigger]]:
    """Each rule with each fresh contact that sets it off, nearest first, and the reason."""
    outlook = editor.outlook
    rules = [each for each in enumerate(unit.doctrine, 1) if (each[1].do == "strike") == strike]
    contacts = outlook.contacts.values() if rules else ()
    fresh = [c for c in contacts if _is_recent(c, outlook) and not c.is_submarine]
    for number, rule in rules if fresh else ():
        fitting = [(outlook.measure.nm(unit.at, c.at), c) for c in fresh if _fits(rule, c, unit)]
        for range_nm, contact in sorted(fitting, key=itemgetter(0)):
            if rule.within is None or range_nm <= rule.within:
                why = Trigger(unit.name, number, rule, contact.id, contact.ships, round(range_nm))
                yield rule, contact, why


def _is_recent(contact: Contact, outlook: Outlook) -> bool:
    if outlook.rules.by_the_minute:
        return outlook.now - contact.time <= RECENT
    return outlook.is_fresh(contact)


def _fits(rule: Rule, contact: Contact, unit: Airfield) -> bool:
    if contact.merchant or rule.on == "merchant":
        return contact.merchant and rule.on == "merchant"
    if rule.on in ("stronger force", "weaker force"):
        own = gun_weight(unit.types) if isinstance(unit, Force) else 0
        theirs = gun_weight(contact.ships)
        return not contact.radar and (theirs > own if rule.on == "stronger force" else theirs < own)
    return rule.on == "any contact" or rule.on in [ship_type(t).role for t in contact.ships]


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
