"""`searches`: new, changed and cancelled standing air searches."""

from msgspec.structs import replace

from processor.campaign.events.air import SearchCut
from processor.campaign.fleet import hangar, words
from processor.campaign.fleet.editor import FleetEditor
from processor.campaign.fleet.outlook import Outlook
from processor.campaign.fleet.units import Airfield, Search
from processor.campaign.orders.model import Orders, SearchOrder
from processor.core.geometry import Arc
from processor.core.names import find, match
from processor.core.problems import refusal
from processor.core.words import figure, listed


def obey(editor: FleetEditor, orders: Orders) -> None:
    if not orders.searches:
        return
    origins = {search.name: u.name for u in editor.airfields.values() for search in u.searches}
    # Every search that is named lands first, so that aircraft can pass from one to another.
    landed: dict[str, tuple[str, Search] | None] = {}
    for typed, order in orders.searches.items():
        with editor.problems.at("searches", typed):
            name = find(typed, origins, "a search of yours") if order == "cancel" else None
            name = name or match(typed, origins)
            landed[typed] = _land(editor, origins[name], name) if name else None
    for typed, old in landed.items():
        order = orders.searches[typed]
        if order == "cancel":
            editor.understood.append(f"Cancel search {old[1].name if old else typed}.")
            continue
        with editor.problems.at("searches", typed):
            _fly(editor, old[1].name if old else typed, _completed(order, old))
            continue
        if old:
            _add(editor, editor.airfields[old[0]], old[1])


def _land(editor: FleetEditor, origin: str, name: str) -> tuple[str, Search]:
    unit = editor.airfield(origin)
    editor.put(replace(unit, searches=tuple(s for s in unit.searches if s.name != name)))
    return origin, next(search for search in unit.searches if search.name == name)


def _add(editor: FleetEditor, unit: Airfield, search: Search) -> None:
    editor.put(replace(unit, searches=(*unit.searches, search)))


def _completed(order: SearchOrder, old: tuple[str, Search] | None) -> SearchOrder:
    """The order with whatever it leaves out taken from the search that it changes."""
    if old is None:
        return order
    origin, search = old
    order = replace(
        order,
        origin=order.origin or origin,
        aircraft=order.aircraft or search.aircraft,
        hours=search.hours if order.hours is None else order.hours,
    )
    if order.shadow:
        return order
    if search.shadow:
        is_sector = order.range is not None or order.bearings is not None
        return order if is_sector else replace(order, shadow=search.shadow)
    range_nm = search.range_nm if order.range is None else order.range
    return replace(order, range=range_nm, bearings=order.bearings or search.arc.ends())


def _fly(editor: FleetEditor, name: str, order: SearchOrder) -> None:
    outlook = editor.outlook
    wanted: dict[str, object] = {"from": order.origin, "aircraft": order.aircraft}
    if not order.shadow:
        wanted |= {"range": order.range, "bearings": order.bearings}
    if missing := [key for key, value in wanted.items() if value is None]:
        raise refusal(
            f'"{name}" is a new search, and has no {listed(missing)}.',
            "A new search needs from, aircraft, range and bearings.",
        )
    unit = editor.airfield(editor.successor(order.origin or ""), ("from",))
    count, kind = _aircraft(order.aircraft or "", unit)
    if not outlook.aircraft[kind].search:
        raise refusal(f"The {kind} cannot search.", "Choose another type.", ("aircraft",))
    if any(start == end for start, end in order.hours or ()):
        raise refusal("These hours start and end at once.", "Write them as 0600-1000.", ("hours",))
    search = Search(name=name, aircraft=kind, range_nm=0, arc=Arc(0, 360), hours=order.hours or ())
    search = (_shadowing if order.shadow else _sector)(search, order, unit, editor)
    needed = hangar.needed(search, outlook.rules)
    if count not in (None, needed):
        raise refusal(
            f"Search {name} takes {needed} {kind}, not {count}.",
            f"Its range and bearings set the number, so write only {kind}.",
            ("aircraft",),
        )
    if needed > (ready := editor.ready(unit)[kind]):
        raise refusal(
            f"Search {name} takes {needed} {kind}, and {unit.name} has {ready} free.",
            _what_could_be_flown(search, unit, ready, outlook),
        )
    _add(editor, unit, search)
    editor.understood.append(f"Search {name}: {words.search(search, unit.name, needed)}.")
    if outlook.restricted(unit.at):
        editor.warnings.append(f"Search {name} cannot fly until {unit.name} is out of the storm.")


def _aircraft(typed: str, unit: Airfield) -> tuple[int | None, str]:
    """A type, and the number before it if it is typed as reports print it: 5 B5N."""
    aboard, (count, _, rest) = hangar.aboard(unit), typed.partition(" ")
    if count.isdecimal() and not match(typed, aboard) and (kind := match(rest, aboard)):
        return int(count), kind
    return None, find(typed, aboard, f"a type that {unit.name} has", ("aircraft",))


def _sector(search: Search, order: SearchOrder, _: Airfield, editor: FleetEditor) -> Search:
    arc = Arc.between(*order.bearings or (0, 0))
    if not arc.width_deg:
        raise refusal(
            "These bearings start and end at the same place.",
            "For the full circle write 000-360.",
            ("bearings",),
        )
    if not order.range:
        raise refusal("A search needs a range above 0.", "To end it, write cancel.", ("range",))
    radius_nm = editor.outlook.aircraft[search.aircraft].search
    if order.range > radius_nm:
        editor.cuts.append(SearchCut(search.name, order.range, radius_nm, search.aircraft))
    return replace(search, arc=arc, range_nm=min(order.range, radius_nm))


def _shadowing(search: Search, order: SearchOrder, unit: Airfield, editor: FleetEditor) -> Search:
    if order.range is not None or order.bearings is not None:
        raise refusal("A shadower has no range or bearings.", "Leave them out.", ("shadow",))
    contact = editor.outlook.contact(order.shadow or "", ("shadow",))
    editor.outlook.require_fresh(contact, ("shadow",))
    if contact.is_submarine:
        raise refusal("A submarine dives, and cannot be shadowed.", "Search for it.", ("shadow",))
    radius_nm = editor.outlook.aircraft[search.aircraft].search
    if editor.outlook.beyond(range_nm := editor.outlook.measure.nm(unit.at, contact.at), radius_nm):
        raise refusal(
            f"{contact.id} is reported {figure(range_nm)} nm from {unit.name}, beyond the "
            f"{search.aircraft}'s search radius of {figure(radius_nm)} nm.",
            "Use a type with a longer reach.",
            ("shadow",),
        )
    return replace(search, shadow=contact.id, range_nm=radius_nm)


def _what_could_be_flown(search: Search, unit: Airfield, ready: int, outlook: Outlook) -> str:
    if not ready:
        return hangar.shortage_fix(unit, search.aircraft, outlook.turn, "Use another type")
    width_deg = ready * outlook.rules.aircraft_width_deg(search.range_nm)
    return (
        f"They could cover {figure(width_deg)}° at this range, "
        f"such as {search.arc.narrowed(width_deg)}."
    )
