"""Bringing standing orders into line with what a fleet has left, and what it still knows."""

from msgspec.structs import replace

from processor.campaign.events.air import CapCut, SearchEnded, SearchNarrowed, ShadowLost
from processor.campaign.events.movement import (
    Doing,
    FollowingInRing,
    ForceSlowed,
    LeaderLost,
    QuarryLost,
)
from processor.campaign.fleet import hangar, readiness, sailing, steering
from processor.campaign.fleet.editor import FleetEditor
from processor.campaign.fleet.outlook import Outlook
from processor.campaign.fleet.units import Airfield, Force, Search
from processor.core.events import Event


def tidy(editor: FleetEditor) -> list[Event]:
    """Cuts or drops each standing order that can no longer be obeyed, and says so."""
    notices: list[Event] = []
    for force in list(editor.forces.values()):
        if (tidied := tidy_helm(force, editor, notices)) is not force:
            editor.put(tidied)
    # Merges and splits can close a ring that no order to follow did.
    while ring := sailing.ring(editor.forces, editor.forces):
        force = editor.forces[ring[0]]
        force = replace(force, later=tuple(order for order in force.later if not order.follow))
        editor.put(steering.holding_on(force) if force.helm.kind == "follow" else force)
        notices.append(FollowingInRing(force.name))
    for unit in [unit for unit in editor.airfields.values() if unit.searches or unit.cap]:
        aboard = hangar.aboard(unit)
        searches = _tidy_searches(unit, aboard, editor.outlook, notices)
        cap = hangar.within(unit.cap, aboard)
        if (searches, cap) != (unit.searches, unit.cap):
            short = hangar.without(unit.cap, cap)
            notices += [CapCut(unit.name, k, unit.cap[k], cap.get(k, 0)) for k in sorted(short)]
            editor.put(replace(unit, searches=searches, cap=cap))
    if editor.flights:
        editor.flights = readiness.within_stock(editor.flights, editor.airfields.values())
    return notices


def tidy_helm(force: Force, editor: FleetEditor, notices: list[Event]) -> Force:
    helm, top_kn = force.helm, force.top_speed_kn
    if max(force.ordered_kn, force.speed_kn) > top_kn:
        if force.ordered_kn > top_kn:
            notices.append(ForceSlowed(force.name, top_kn))
        force = steering.under_way(replace(force, speed_kn=min(force.speed_kn, top_kn)), None)
    if helm.needs_contact and helm.target not in editor.outlook.contacts:
        lost = QuarryLost
    elif helm.kind == "follow" and helm.target not in editor.forces:
        lost = LeaderLost
    else:
        return force
    force = steering.holding_on(force)
    notices.append(lost(helm.target, force.name, Doing.of(force)))
    return force


def _tidy_searches(
    unit: Airfield, aboard: dict[str, int], outlook: Outlook, notices: list[Event]
) -> tuple[Search, ...]:
    kept, held = [], outlook.is_reckoned if outlook.rules.by_the_minute else outlook.is_fresh
    flown = hangar.fitted(unit, aboard, outlook.rules)
    for old, new in zip(unit.searches, flown, strict=True):
        contact = outlook.contacts.get(old.shadow or "")
        if new is None:
            notices.append(SearchEnded(old.name, unit.name, old.aircraft))
        elif old.shadow and not (contact and held(contact)):
            notices.append(ShadowLost(old.name, old.shadow))
        else:
            kept.append(new)
            if new != old:
                notices.append(SearchNarrowed(old.name, old.arc, new.arc, unit.name, old.aircraft))
    return tuple(kept)
