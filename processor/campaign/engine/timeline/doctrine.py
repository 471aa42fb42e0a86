"""Doctrine acts as a report comes in, and again each hour while the report is recent."""

from datetime import timedelta

from processor.campaign.engine.timeline.state import Timeline
from processor.campaign.fleet import doctrine, strike_doctrine
from processor.campaign.fleet.contact import Contact
from processor.campaign.fleet.triggers import RECENT, Triggers
from processor.campaign.fleet.units import Airfield

_REST = timedelta(hours=1)
_ORDERS_COME_FIRST_FOR = timedelta(hours=4)


def act(timeline: Timeline, name: str) -> None:
    staff, now = timeline.staffs[name], timeline.now
    recent = (now - entry.contact.time <= RECENT for entry in staff.plot.entries)
    if not (any(unit.doctrine for unit in staff.fleet.airfields) and any(recent)):
        return

    def may_fire(unit: Airfield, number: int, contact: Contact) -> bool:
        fired, steered = timeline.fired.get(f"{unit.key} {number}"), timeline.steered.get(unit.key)
        # A commander who steers a force has weighed the contacts that he knew of.
        overruled = steered and contact.since <= steered > now - _ORDERS_COME_FIRST_FOR
        is_strike = unit.doctrine[number - 1].do == "strike"
        return not (fired and now < fired + _REST) and (is_strike or not overruled)

    editor = timeline.glance(name)
    triggers = Triggers(editor.outlook)
    firings = strike_doctrine.send_strikes(editor, triggers, may_fire)
    if firings:
        timeline.set_flights(name, editor.flights)
    if doctrine.steer(editor, triggers, may_fire):
        editor = timeline.editor(name)
        firings += doctrine.steer(editor, triggers, may_fire)
        timeline.adopt(name, editor)
    for firing in firings:
        timeline.fired[f"{firing.unit_key} {firing.number}"] = now
        timeline.tell(name, firing.event)


def forget(timeline: Timeline) -> None:
    now = timeline.now
    timeline.fired = {key: time for key, time in timeline.fired.items() if now < time + _REST}
    timeline.steered = {
        key: time for key, time in timeline.steered.items() if now < time + _ORDERS_COME_FIRST_FOR
    }
