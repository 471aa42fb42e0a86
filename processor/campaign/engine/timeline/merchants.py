"""What ships and aircraft do to traffic, and who hears of it. None of it waits for the umpire."""

from collections.abc import Iterable
from datetime import timedelta
from typing import Any

from msgspec.structs import replace

from processor.campaign.engine import contacts
from processor.campaign.engine.mover import AnyMover
from processor.campaign.engine.sensors.look import Look
from processor.campaign.engine.timeline import gossip, plotting, prizes
from processor.campaign.engine.timeline.state import Timeline
from processor.campaign.engine.traffic.afloat import Merchant
from processor.campaign.events import traffic as events
from processor.campaign.fleet import fuel
from processor.campaign.fleet.flight import Flight
from processor.campaign.fleet.units import Force, Submarine
from processor.campaign.world.staff import Sighting
from processor.campaign.world.state import Wreck
from processor.campaign.world.traffic import NEUTRAL
from processor.core.events import Event

_CAUGHT_IN_CONVOY = range(2, 8)
"""How many ships a surface force may catch before the rest have scattered."""
_BOMBER_ODDS = 0.15


def meet(timeline: Timeline, sightings: Iterable[Sighting]) -> None:
    """Acts on this minute's sightings of traffic, which are already on the plots."""
    for sighting in sightings:
        if sighting.by == "air" or sighting.radar:
            continue
        merchant = timeline.scene.traffic.get(sighting.target_key)
        hunter = merchant and timeline.scene.by_key.get(sighting.observer_key)
        if isinstance(merchant, Merchant) and hunter:
            if isinstance(hunter.unit, Force):
                gossip.note(timeline, merchant, hunter)
            if _means_to_stop(hunter, merchant, timeline) and _can_stop(hunter, merchant, timeline):
                _stop(timeline, hunter, merchant)


def strike(timeline: Timeline, staff: str, flight: Flight, merchant: Merchant) -> None:
    """Each aircraft has its chance at an enemy. They read her flag first."""
    side, name = timeline.staffs[staff].side, f"The strike from {flight.origin}"
    if merchant.lane.flag in ("", side):
        timeline.tell(staff, events.MerchantSpared(**_facts(name, merchant, timeline)))
        return
    key = (flight.leaves.isoformat(), "bombed", staff, flight.origin, merchant.key)
    rolls = (timeline.dice.roll(*key, n) for n in range(sum(flight.aircraft.values())))
    hits = min(sum(roll < _BOMBER_ODDS for roll in rolls), merchant.lane.ships)
    called = _calls_for_help(timeline, merchant, None, certain=not hits)
    _sink(timeline, staff, name, merchant, hits, called=called)


def _means_to_stop(hunter: AnyMover, merchant: Merchant, timeline: Timeline) -> bool:
    """It goes by what its lookouts say that she is. One of its own flag answers a challenge."""
    unit, staff = hunter.unit, timeline.staffs[hunter.staff.name]
    if not isinstance(unit, Force | Submarine) or unit.merchants == "pass":
        return False
    would_release = unit.merchants == "stop" or not merchant.lane.flag
    is_known = f"{merchant.key} by {staff.name}" in timeline.shipping.examined
    if merchant.lane.flag == staff.side:
        return False
    if would_release and (is_known or isinstance(unit, Submarine)):
        return False
    reports = [entry.contact for entry in staff.plot.entries if entry.target_key == merchant.key]
    return bool(reports) and reports[-1].merchant


def _can_stop(hunter: AnyMover, merchant: Merchant, timeline: Timeline) -> bool:
    unit = hunter.unit
    if not isinstance(unit, Force):
        return True
    is_busy = (unit.stays_until or timeline.now) > timeline.now or any(
        unit.key in fight.units for fight in timeline.fights
    )
    is_faster = fuel.top_speed_kn(unit, timeline.rules) > merchant.lane.speed_kn
    # The hour's last moment is the next one's first, and new orders may come between them.
    return unit.is_armed and is_faster and not is_busy and timeline.now_s < timeline.seconds


def _stop(timeline: Timeline, hunter: AnyMover, merchant: Merchant) -> None:
    unit, staff, flag = hunter.unit, hunter.staff.name, merchant.lane.flag
    assert isinstance(unit, Force | Submarine)
    facts, boardings = _facts(unit.name, merchant, timeline), 1
    released = unit.merchants == "stop" or not flag
    called = bool(flag) and _calls_for_help(timeline, merchant, hunter, certain=released)
    if released:
        examined = timeline.shipping.examined | {f"{merchant.key} by {staff}": merchant.arrives}
        timeline.shipping = replace(timeline.shipping, examined=examined)
        timeline.tell(staff, events.MerchantReleased(**facts, called=called))
    elif unit.merchants == "take" and (prize := prizes.take(timeline, hunter, merchant)):
        _lose(timeline, staff, merchant, 1)
        timeline.tell(staff, events.PrizeTaken(**facts, called=called, prize=prize))
    else:
        if isinstance(unit, Force):
            caught = timeline.dice.pick(_CAUGHT_IN_CONVOY, "convoy", merchant.key, hunter.key)
            boardings = min(caught, merchant.lane.ships)
        _sink(timeline, staff, unit.name, merchant, boardings, called=called)
    if isinstance(unit, Force):
        _delay(timeline, hunter, merchant, boardings)


def _sink(
    timeline: Timeline, staff: str, by: str, merchant: Merchant, count: int, *, called: bool
) -> None:
    facts, ships = _facts(by, merchant, timeline), merchant.lane.ships
    if not count:
        event: Event = events.MerchantMissed(**facts, called=called)
    elif ships == 1:
        event = events.MerchantSunk(**facts, called=called)
    else:
        event = events.ConvoyScattered(**facts, ships=ships, sunk=count)
    timeline.tell(staff, event)
    if count:
        _lose(timeline, staff, merchant, count)


def _lose(timeline: Timeline, staff: str, merchant: Merchant, count: int) -> None:
    """She leaves the game, and so does the rest of a convoy, which scatters."""
    lane, world = merchant.lane, timeline.world
    wrecks = (Wreck(lane.flag, merchant.name, lane.type),) * count
    timeline.world = replace(world, wrecks=world.wrecks + wrecks)
    gone = timeline.shipping.gone | {merchant.key: merchant.arrives}
    timeline.shipping = replace(timeline.shipping, gone=gone)
    _rub_out(timeline, staff, merchant)
    timeline.clear_scene()


def _rub_out(timeline: Timeline, staff: str, merchant: Merchant) -> None:
    """From her attacker's plot. An earlier contact stays: he cannot know that it was she."""
    plot = timeline.staffs[staff].plot
    latest = contacts.run_of(plot, merchant.key, timeline.now, timeline.rules)
    entries = tuple(entry for entry in plot.entries if entry is not latest)
    timeline.set_plot(staff, replace(plot, entries=entries))


def _delay(timeline: Timeline, hunter: AnyMover, merchant: Merchant, boardings: int) -> None:
    """The force loses the time that running out to her and back would take, and the boarding."""
    editor, rules = timeline.editor(hunter.staff.name), timeline.rules
    force = editor.forces[hunter.name]
    range_nm = timeline.scene.measure.nm(force.at, merchant.track.at(timeline.now_s))
    hours = 2 * range_nm / fuel.top_speed_kn(force, rules) + rules.boarding_hours * boardings
    editor.put(replace(force, stays_until=timeline.now + timedelta(minutes=round(60 * hours))))
    timeline.adopt(hunter.staff.name, editor)


def _calls_for_help(
    timeline: Timeline, merchant: Merchant, hunter: AnyMover | None, *, certain: bool
) -> bool:
    """Her flag's side hears where she is, and gets a surface attacker on its plot."""
    rules = timeline.rules
    certain = certain or merchant.lane.ships > 1 or rules.detection == "certain"
    if not certain and timeline.dice.roll("distress", merchant.key) >= rules.distress_odds:
        return False
    at = merchant.track.at(timeline.now_s).whole()
    is_ship = hunter is not None and isinstance(hunter.unit, Force)
    attacker = "a warship" if is_ship else "a submarine" if hunter else "aircraft"
    for name in [
        staff.name for staff in timeline.staffs.values() if staff.side == merchant.lane.flag
    ]:
        timeline.tell(name, events.DistressCall(merchant.name, at, attacker))
        if hunter and is_ship:
            seen = gossip.seen_by(merchant, hunter, timeline)
            plotting.report(timeline, name, [replace(seen, staff=name)])
            caller = timeline.scene.absent(timeline.staffs[name], merchant.key, merchant.name, at)
            now = [(timeline.now_s, timeline.now_s)]
            timeline.attacks.append(Look("surface", caller, merchant.name, hunter, now))
    return True


def _facts(by: str, merchant: Merchant, timeline: Timeline) -> dict[str, Any]:
    at, flag = merchant.track.at(timeline.now_s).whole(), merchant.lane.flag or NEUTRAL
    return {"unit": by, "ship": merchant.name, "flag": flag, "at": at}
