"""`forces`: movement now and later, posture, and fighting a contact again."""

from datetime import timedelta

from msgspec.structs import replace

from processor.campaign.events.orders import SpeedCut
from processor.campaign.fleet import sailing, steering, words
from processor.campaign.fleet.editor import FleetEditor
from processor.campaign.fleet.units import Force, Helm, Unit
from processor.campaign.orders.model import Orders
from processor.campaign.orders.movement import ForceOrder, LaterMovement, Movement, Posture
from processor.core.clock import moment_of, stamp
from processor.core.problems import Problems, refusal
from processor.core.words import listed

_FURTHEST_AHEAD = timedelta(days=366)


def obey(editor: FleetEditor, orders: Orders) -> None:
    before: dict[str, tuple[str, Force]] = {}
    for typed, order in orders.forces.items():
        if editor.drops(typed, "forces"):
            continue
        with editor.problems.at("forces", typed):
            force = editor.force(typed)
            _order(editor, force, order)
            before[force.name] = (typed, force)
    # Rings are sought only now, so that two forces can change places as leader in one turn.
    while ring := sailing.ring(before, editor.forces):
        typed, force = before.pop(ring[0])
        editor.put(force)
        with editor.problems.at("forces", typed):
            raise refusal(
                f"{listed(ring)} would follow each other.", "Give one of them a course or a route."
            )


def renew_battle(editor: FleetEditor, unit: Unit, typed: str, posture: Posture | None) -> str:
    """Obeys `engage`, which ends a unit's truce with a contact, and says what was understood."""
    contact = editor.outlook.contact(typed, ("engage",))
    if posture not in (None, "engage"):
        raise refusal(f"It cannot both engage and {posture}.", "Keep one.", ("engage",))
    editor.effects.renewals.append((unit.key, contact.id))
    return f"engage {contact.id} on sight"


def _order(editor: FleetEditor, force: Force, order: ForceOrder) -> None:
    outlook = editor.outlook
    if station := order.follow:
        order = replace(order, follow=replace(station, force=editor.successor(station.force)))
    force = steering.steer(force, order, outlook, editor.forces)
    lines = [words.helm(force, outlook.sea)] if steering.moves(order) else []
    if order.posture is not None:
        force = replace(force, posture=order.posture)
    if order.posture is not None or order.shadow is not None:
        lines.append(f"take the posture {force.posture}")
    if order.merchants is not None:
        force = replace(force, merchants=order.merchants)
        lines.append(words.MERCHANTS[order.merchants])
    if order.later is not None:
        force = replace(
            force, later=() if order.later == "cancel" else _later(editor, force, order)
        )
        lines += [words.later(each) for each in force.later] or ["drop its orders for later"]
    if order.engage is not None:
        force = replace(force, posture="engage")
        lines.append(renew_battle(editor, force, order.engage, order.posture))
    editor.put(force)
    if steering.moves(order):
        editor.steered.add(force.name)
    editor.understood.append(f"{force.name}: {'; '.join(lines) or 'carry on'}.")
    _warn(editor, force, order)


def _later(editor: FleetEditor, force: Force, order: ForceOrder) -> tuple[LaterMovement, ...]:
    """The orders with full dates and exact names. A bare time is the next after the one before."""
    outlook, problems = editor.outlook, Problems()
    checked: list[LaterMovement] = []
    previous = outlook.now
    for number, each in enumerate(order.later if isinstance(order.later, tuple) else ()):
        with problems.at("later", number):
            due = moment_of(each.time, previous)
            if due < outlook.now:
                raise refusal(
                    f"{stamp(due)} is in the past: this turn starts at {stamp(outlook.now)}.",
                    "Give a later time.",
                    ("time",),
                )
            if due - outlook.now > _FURTHEST_AHEAD:
                raise refusal(
                    f"{due:%Y-%m-%d} is more than a year ahead.", "Check the date.", ("time",)
                )
            if due < previous or (checked and due == previous):
                raise refusal(
                    f"{stamp(due)} is not after the order before it, at {stamp(previous)}.",
                    "List the orders in the order of their times.",
                    ("time",),
                )
            if not steering.moves(each):
                raise refusal("This gives a time but no order.", "Add a course, speed or route.")
            helm = steering.steer(force, each, outlook, editor.forces).helm
            checked.append(_exact(replace(each, time=due.isoformat(" ", "minutes")), helm))
            previous = due
    problems.raise_any()
    return tuple(checked)


def _exact(order: LaterMovement, helm: Helm) -> LaterMovement:
    return replace(
        order,
        follow=order.follow and replace(order.follow, force=helm.target),
        intercept=order.intercept and helm.target,
        shadow=order.shadow and helm.target,
        bombard=order.bombard and helm.bombard,
    )


def _warn(editor: FleetEditor, force: Force, order: ForceOrder) -> None:
    movements: list[Movement] = [order, *(force.later if order.later else ())]
    speeds = [each.speed for each in movements] + [
        leg.speed for each in movements for leg in each.route or each.patrol or ()
    ]
    if (fastest_kn := max(speed or 0 for speed in speeds)) > force.top_speed_kn:
        slowest = min(force.ships, key=lambda ship: ship.speed_kn)
        editor.cuts.append(SpeedCut(force.name, fastest_kn, slowest.speed_kn, slowest.name))
    if steering.ways(order) and not force.ordered_kn:
        editor.warnings.append(f"{force.name} will not move: its speed is 0.")
    if order.merchants not in (None, "pass") and not force.is_armed:
        editor.warnings.append(f"{force.name} will stop no merchants: it is unarmed.")
