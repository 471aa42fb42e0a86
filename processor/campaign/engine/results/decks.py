"""Aircraft that a ship or base has lost, and its deck or runway closed."""

from collections import Counter
from datetime import datetime
from typing import TypeVar

from msgspec import UNSET
from msgspec.structs import replace

from processor.campaign.engine.results.world_editor import Found, WorldEditor
from processor.campaign.engine.setup.ships import known_aircraft
from processor.campaign.events import battles as events
from processor.campaign.fleet import hangar, readiness
from processor.campaign.fleet.units import Base, Ship
from processor.campaign.world.results import BaseResult, ShipResult
from processor.campaign.world.setting import Setting
from processor.core.clock import after
from processor.core.problems import refusal, under

Deck = TypeVar("Deck", Ship, Base)

_LIKELY_TURNS_AHEAD = 100


def changed(
    world_editor: WorldEditor, found: Found, deck: Deck, result: ShipResult | BaseResult
) -> Deck:
    setting = world_editor.world.setting
    left = known_aircraft(result.aircraft, setting)
    if setting.corrections.overtaken_results:
        left = _changed_only(left, deck, found)
    left |= _after_losses(deck, known_aircraft(result.lost, setting, "lost"), left, found)
    if any(count != deck.aircraft.get(kind, 0) for kind, count in left.items()):
        deck = replace(deck, aircraft=deck.aircraft | left)
        world_editor.tell(found.staff, events.AircraftLeft(deck.name, deck.aircraft))
    if result.closed_until is None:
        return deck
    with under("closed_until"):
        closed = _closed(deck, result.closed_until, found, setting)
    outlook = found.editor.outlook
    if closed != deck and readiness.is_open(closed, outlook.now, outlook.turn):
        world_editor.tell(found.staff, events.DeckOpened(deck.name))
    elif closed != deck and closed.reopens:
        world_editor.tell(found.staff, events.DeckClosedUntil(deck.name, closed.reopens))
    elif closed != deck:
        world_editor.tell(found.staff, events.DeckClosed(deck.name, closed.closed_until))
    return closed


def _changed_only(left: dict[str, int], deck: Ship | Base, found: Found) -> dict[str, int]:
    """A figure that stands as the form gave it must not undo a strike's losses in the same file."""
    places = (each for unit in found.staff.fleet.airfields for each in hangar.landing_places(unit))
    same = (old for _, old in places if (type(old), old.name) == (type(deck), deck.name))
    had = next(same, deck).aircraft
    return {kind: count for kind, count in left.items() if count != had.get(kind)}


def _after_losses(
    deck: Ship | Base, lost: dict[str, int], left: dict[str, int], found: Found
) -> dict[str, int]:
    name = deck.name if isinstance(deck, Ship) else next(iter(hangar.decks(deck)))
    there = Counter(deck.aircraft) - Counter(readiness.away(name, found.editor.flights))
    for kind, count in lost.items():
        if count and left.get(kind, deck.aircraft.get(kind)) != deck.aircraft.get(kind):
            cause = f"This gives both the {kind} that are left and those that are lost."
            raise refusal(cause, "Keep one.", ("lost", kind))
        if count > there[kind]:
            raise refusal(
                f"{deck.name} has {there[kind]} {kind} aboard or on CAP, so cannot lose {count}.",
                "Give those that were lost on a strike under strikes.",
                ("lost", kind),
            )
    return {kind: deck.aircraft[kind] - count for kind, count in lost.items() if count}


def _closed(deck: Deck, until: int | str, found: Found, setting: Setting) -> Deck:
    """With a time, `closed_until` is the turn that it falls in, or in a game by turns the next."""
    outlook, by_the_minute = found.editor.outlook, setting.rules.by_the_minute
    if isinstance(until, str):
        reopens: datetime = outlook.moment(until)
        turns, rest = divmod(int((reopens - setting.start).total_seconds()), setting.turn_s)
        if not by_the_minute:
            return replace(deck, closed_until=max(turns + 1 + bool(rest), 0))
        return replace(deck, closed_until=max(turns + 1, 0), reopens=reopens)
    if not by_the_minute or until == deck.closed_until:
        return replace(deck, closed_until=until)
    hour, minute = divmod(until, 100)
    if until > outlook.turn + _LIKELY_TURNS_AHEAD and 0 < hour < 24 and minute < 60:
        raise refusal(
            f"This could be turn {until}, or the time {hour:02}{minute:02}.",
            f"For the time write {hour:02}:{minute:02}. For a far day, give its date and time.",
        )
    start = after(setting.start, (until - 1) * setting.turn_s)
    return replace(deck, closed_until=until, reopens=start if start > outlook.now else UNSET)
