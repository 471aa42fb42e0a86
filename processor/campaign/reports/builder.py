"""What the order builder in a player's web page is given: his briefing, and what follows from it.

Its scripts are in `templates/scripts`.
"""

import json

import msgspec
from msgspec.structs import asdict

from processor import formats
from processor.campaign.briefing import recall
from processor.campaign.briefing.model import Briefing
from processor.campaign.briefing.units import ForceView
from processor.campaign.fleet import hangar, readiness
from processor.campaign.fleet.editor import FleetEditor
from processor.campaign.fleet.obey.strikes import grounded
from processor.campaign.fleet.outlook import Outlook
from processor.campaign.fleet.units import Airfield
from processor.campaign.orders.movement import Leg
from processor.campaign.reports import reckoning, words
from processor.campaign.reports.chart.content import ChartContent
from processor.campaign.reports.chart.outline import shore_paths
from processor.campaign.reports.chart.pages import chart_view
from processor.campaign.reports.chart.plane import Mercator
from processor.campaign.reports.chart.plot import player_content
from processor.campaign.reports.forms.topics import topics
from processor.core.names import UMPIRE
from processor.documents.drawing import Box
from processor.documents.order_form import Sheet


def builder_data(briefing: Briefing, scene: ChartContent | None = None) -> dict[str, object] | None:
    """None once the campaign takes no more orders."""
    if briefing.verdict:
        return None
    editor = recall.editor_of(briefing)
    outlook = editor.outlook
    window = _window(scene or player_content(briefing), outlook)
    return {
        "report": json.loads(formats.to_json(briefing)),
        "sheet": msgspec.to_builtins(_sheet(briefing, outlook)),
        "decks": _decks(briefing, editor),
        "landing_places": [
            name for unit in editor.forces.values() for name, _ in hangar.landing_places(unit)
        ],
        "fighters": [kind for kind in briefing.aircraft if reckoning.is_fighter(briefing, kind)],
        "strikes_first": not briefing.rules.by_the_minute,
        "earth": outlook.sea.projection and outlook.sea.projection.terms(),
        "landmarks": [(name, at.inches()) for name, at in outlook.sea.landmarks.items()],
        "airfields": {
            name: {
                "stock": dict(hangar.total(_flyable(unit, editor).values())),
                "grounded": "" if briefing.rules.by_the_minute else grounded(unit, outlook),
            }
            for name, unit in editor.airfields.items()
        },
        "pool_grounded": _pool_grounded(briefing),
        "contacts": {
            name: {
                "types": words.ships(contact.ships),
                "isSubmarine": contact.is_submarine,
                "isFresh": outlook.is_fresh(contact),
            }
            for name, contact in outlook.contacts.items()
        },
        "slack_nm": outlook.slack_nm,
        "window": [round(edge, 3) for edge in window],
        "shore": shore_paths(briefing.map)._asdict(),
        "names": [
            (place.name, place.at.inches())
            for place in outlook.sea.place_names()
            if place.name not in outlook.places
        ],
    }


def _window(scene: ChartContent, outlook: Outlook) -> Box:
    """What the report's chart shows, in the map's inches."""
    view, projection = chart_view(scene), outlook.sea.projection
    if not isinstance(view.plane, Mercator) or projection is None:
        return view.window
    corners = map(view.plane.degrees, view.window.corners())
    return Box.holding(projection.point(*corner).inches() for corner in corners)


def _sheet(briefing: Briefing, outlook: Outlook) -> Sheet:
    by_radio = briefing.side if briefing.rules.knowledge == "own" else None
    sides = ((side, *team) for side, team in briefing.players.items() if side != by_radio)
    names = dict.fromkeys((UMPIRE, *(name for side in sides for name in side)))
    return Sheet(
        campaign=briefing.campaign,
        player=briefing.player,
        turn=briefing.next_turn,
        time=briefing.time,
        game=briefing.seed_hash,
        is_revision=briefing.interim,
        topics=topics(briefing, outlook),
        correspondents=tuple(name for name in names if name != briefing.player),
        standing=_standing(briefing),
    )


def _standing(briefing: Briefing) -> dict[str, object]:
    return {
        "forces": {force.name: _standing_helm(force) for force in briefing.forces},
        "submarines": {
            s.name: {"merchants": s.merchants} for s in briefing.submarines if s.merchants
        },
        "wake": briefing.wake,
        "cap": {u.name: u.cap for u in reckoning.forces_and_bases(briefing) if u.cap},
        "searches": {
            s.name: {"from": s.origin, "aircraft": s.aircraft, "hours": s.hours}
            for s in briefing.searches
        },
        "doctrine": {
            u.name: u.doctrine for u in reckoning.forces_and_bases(briefing) if u.doctrine
        },
    }


def _standing_helm(force: ForceView) -> dict[str, object]:
    order: dict[str, object] = {"later": force.later} if force.later else {}
    if force.merchants:
        order["merchants"] = force.merchants
    if force.helm.kind in ("route", "patrol"):
        order[force.helm.kind] = [
            Leg(point.name or point.at, point.speed, **(asdict(point.stay) if point.stay else {}))
            for point in force.helm.waypoints
            if not point.via
        ]
    return order


def _decks(briefing: Briefing, editor: FleetEditor) -> dict[str, dict[str, int]]:
    """What each ship can fly, for a force that the draft makes or changes."""
    turn, pool = briefing.next_turn, briefing.pool.ships if briefing.pool else ()
    decks = {ship.name: ship.aircraft for ship in pool if ship.closed_until <= turn}
    for force in editor.forces.values():
        decks |= _flyable(force, editor)
    return decks


def _flyable(unit: Airfield, editor: FleetEditor) -> dict[str, dict[str, int]]:
    """By deck. Where aircraft take time, an order can wait for those that are away."""
    outlook = editor.outlook
    if not outlook.rules.by_the_minute:
        return hangar.flyable_by_deck(unit, outlook.turn, editor.left)
    *_, last = readiness.changes(unit, editor.flights, outlook.now)
    return readiness.idle(unit, editor.flights, last, outlook.turn)


def _pool_grounded(briefing: Briefing) -> str:
    """Why a force that is deployed now could launch no strike, wherever in the area it starts."""
    corners = Box.holding(briefing.pool.area).corners() if briefing.pool else ()
    is_light = all(reckoning.daylight(briefing, corner) for corner in corners)
    return "" if is_light or briefing.rules.by_the_minute else "A strike needs daylight."
