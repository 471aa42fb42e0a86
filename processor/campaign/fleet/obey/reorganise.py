"""`reorganise`: split a force anywhere; merge forces or transfer ships when they are together."""

import math
from collections import Counter
from itertools import pairwise

from msgspec.structs import asdict, replace

from processor.campaign.fleet import flight_plans, steering
from processor.campaign.fleet.editor import FleetEditor
from processor.campaign.fleet.units import Force, Ship
from processor.campaign.orders.model import Orders, Reorganisation
from processor.core.geometry import Point
from processor.core.names import find_each
from processor.core.problems import refusal
from processor.core.words import counted, figure, listed
from processor.sea import Sea


def obey(editor: FleetEditor, orders: Orders) -> None:
    for number, order in enumerate(orders.reorganise):
        with editor.problems.at("reorganise", number):
            _reorganise(editor, order)


def _reorganise(editor: FleetEditor, order: Reorganisation) -> None:
    given = sum(bool(value) for value in asdict(order).values())
    if order.split and order.new and order.ships and given == 3:
        _split(editor, editor.force(order.split, ("split",)), order.new, order.ships)
    elif order.merge and order.into and given == 2:
        _merge(editor, editor.force(order.merge, ("merge",)), editor.force(order.into, ("into",)))
    elif order.transfer and order.origin and order.to and given == 3:
        giver, taker = editor.force(order.origin, ("from",)), editor.force(order.to, ("to",))
        _transfer(editor, giver, taker, order.transfer)
    else:
        raise refusal(
            "This is not a whole split, merge or transfer.",
            "Write {split: A, new: B, ships: [X]}, {merge: A, into: B} "
            "or {transfer: [X], from: A, to: B}.",
        )


def _split(editor: FleetEditor, parent: Force, name: str, typed: tuple[str, ...]) -> None:
    leaving, staying = _part(parent, typed, "ships")
    key = editor.new_key(name, ("new",))
    editor.put(replace(parent, ships=staying))
    editor.put(replace(parent, key=key, name=name, ships=leaving, searches=(), doctrine=(), cap={}))
    editor.effects.offspring.append((key, parent.key))
    editor.understood.append(
        f"Split {_names(leaving)} from {parent.name} as {name}, "
        f"which keeps {parent.name}'s old movement orders unless it is given its own."
    )
    _warn_of_ferries(editor, parent, leaving)


def _merge(editor: FleetEditor, joiner: Force, host: Force) -> None:
    _require_together(editor, joiner, host)
    if host.helm.kind == "follow" and host.helm.target == joiner.name:
        host = steering.holding_on(host)
    editor.remove(joiner.name)
    ships, searches = host.ships + joiner.ships, host.searches + joiner.searches
    editor.put(
        replace(
            host, ships=ships, searches=searches, cap=dict(Counter(host.cap) + Counter(joiner.cap))
        )
    )
    editor.merged = {
        gone: host.name if successor == joiner.name else successor
        for gone, successor in (editor.merged | {joiner.name: host.name}).items()
    }
    for force in list(editor.forces.values()):
        if force.helm.kind == "follow" and force.helm.target == joiner.name:
            editor.put(replace(force, helm=replace(force.helm, target=host.name)))
    editor.understood.append(f"Merge {joiner.name} into {host.name}, whose orders it takes.")


def _transfer(editor: FleetEditor, giver: Force, taker: Force, typed: tuple[str, ...]) -> None:
    _require_together(editor, giver, taker)
    leaving, staying = _part(giver, typed, "transfer")
    editor.put(replace(giver, ships=staying))
    editor.put(replace(taker, ships=taker.ships + leaving))
    editor.understood.append(f"Transfer {_names(leaving)} from {giver.name} to {taker.name}.")
    _warn_of_ferries(editor, giver, leaving)


def _warn_of_ferries(editor: FleetEditor, force: Force, leaving: tuple[Ship, ...]) -> None:
    """A ferry is sent to a force, and does not follow a ship that leaves it."""
    for flight in editor.flights:
        if flight.lands_at == force.name and flight.stage != "landed":
            decks = [(ship.name, ship) for ship in leaving]
            if places := flight_plans.places_for(decks, flight.aircraft, editor.outlook):
                editor.warnings.append(
                    f"{counted(flight.aircraft)} from {flight.origin} will still fly to "
                    f"{force.name}, and not to {listed(places)}. With no room there they go on to "
                    "any deck or field in reach."
                )


def _part(
    force: Force, typed: tuple[str, ...], key: str
) -> tuple[tuple[Ship, ...], tuple[Ship, ...]]:
    """The ships that leave, and those that stay."""
    names = {ship.name for ship in force.ships}
    chosen = {
        ship
        for number, name in enumerate(typed)
        for ship in find_each(name, names, f"a ship of {force.name}", (key, number))
    }
    if chosen == names:
        raise refusal(
            f"That would leave {force.name} with no ships.",
            "Leave one behind, or merge the whole force.",
            (key,),
        )
    leaving = tuple(ship for ship in force.ships if ship.name in chosen)
    return leaving, tuple(ship for ship in force.ships if ship.name not in chosen)


def _require_together(editor: FleetEditor, first: Force, second: Force) -> None:
    if first.name == second.name:
        raise refusal(f"{first.name} is named on both sides.", "Name two different forces.")
    outlook, limit_nm = editor.outlook, editor.outlook.rules.transfer_range
    if outlook.beyond(range_nm := outlook.measure.nm(first.at, second.at), limit_nm):
        apart = f"{first.name} is {figure(range_nm)} nm from {second.name}"
    elif outlook.beyond(_by_sea_nm(first.at, second.at, outlook.sea), limit_nm):
        apart = f"Land lies between {first.name} and {second.name}"
    else:
        return
    raise refusal(
        f"{apart}, and ships change force only within {figure(limit_nm)} nm.",
        f"Bring them together first, with follow: {second.name}.",
    )


def _by_sea_nm(start: Point, goal: Point, sea: Sea) -> float:
    way = sea.route(start, goal)
    return math.fsum(sea.measure.nm(a, b) for a, b in pairwise((start, *way))) if way else math.inf


def _names(ships: tuple[Ship, ...]) -> str:
    return listed(ship.name for ship in ships)
