"""Doctrine's strikes, in a game that is played by the minute."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import NamedTuple

from processor.campaign.events.flights import StrikeReadied
from processor.campaign.events.orders import DoctrineFailed
from processor.campaign.fleet import flight_plans, hangar, readiness
from processor.campaign.fleet.contact import Contact
from processor.campaign.fleet.doctrine import Firing, MayFire
from processor.campaign.fleet.editor import FleetEditor
from processor.campaign.fleet.flight import Flight
from processor.campaign.fleet.triggers import Triggers
from processor.campaign.fleet.units import Airfield, Force
from processor.core.equipment import role_of
from processor.core.geometry import Point
from processor.core.units import yards_per_second


def send_strikes(editor: FleetEditor, triggers: Triggers, may_fire: MayFire) -> list[Firing]:
    """By the minute: each unit makes ready one strike, on a contact that it has none out for."""
    outlook = editor.outlook
    units = [u for u in editor.airfields.values() if u.doctrine and not outlook.restricted(u.at)]
    return [firing for unit in units if (firing := _first_strike(unit, editor, triggers, may_fire))]


def _first_strike(
    unit: Airfield, editor: FleetEditor, triggers: Triggers, may_fire: MayFire
) -> Firing | None:
    out, strikers = struck_by(unit, editor), None
    for rule, contact, why in triggers.of(unit, strike=True):
        if contact.id in out or not may_fire(unit, why.number, contact):
            continue
        strikers = strikers or Strikers(unit, flight_plans.made_ready(editor.outlook), editor)
        if not (plan := strikers.planned(rule.aircraft, contact)):
            continue
        if flight := strikers.sent(plan):
            return Firing(unit.key, why.number, StrikeReadied(why, flight.aircraft, flight.leaves))
        if contact.first_seen == editor.outlook.now:
            held = DoctrineFailed(why, "its strike would arrive in the dark.")
            return Firing(unit.key, why.number, held)
    return None


def struck_by(unit: Airfield, editor: FleetEditor) -> set[str]:
    """The targets that a unit has a strike out for."""
    out = [f for f in editor.flights if f.task == "strike" and f.stage != "landed"]
    decks = hangar.decks(unit).keys() if out else set()
    return {f.target for f in out if not decks.isdisjoint(f.decks) and editor.home_of(f) is unit}


class StrikePlan(NamedTuple):
    target: str
    aircraft: dict[str, int]
    aim: Point
    arrives: datetime


class Strikers:
    """What a unit could send at one time. It leaves the CAP."""

    def __init__(self, unit: Airfield, leaves: datetime, editor: FleetEditor) -> None:
        self._unit, self._leaves, self._editor = unit, leaves, editor
        outlook = editor.outlook
        self._start = outlook.measure.sailed(unit.at, *_run(unit, leaves - outlook.now))
        free = readiness.free(unit, editor.flights, leaves, outlook)
        self._free = {kind: n for kind, n in sorted(free.items()) if outlook.aircraft[kind].strike}

    def planned(self, most: Mapping[str, int], contact: Contact) -> StrikePlan | None:
        """Without the `most` of each type, it has no more fighters than bombers."""
        outlook, start, leaves = self._editor.outlook, self._start, self._leaves
        free = hangar.within(self._free, most) if most else self._free
        fighters = [kind for kind in free if role_of(kind, outlook.aircraft[kind]) == "fighter"]
        if not most and len(fighters) == len(free):
            return None
        aims = {k: flight_plans.aim_at(contact.id, start, leaves, [k], outlook) for k in free}
        ranges_nm = {kind: outlook.measure.nm(start, aim) for kind, aim in aims.items()}
        aircraft = {k: n for k, n in free.items() if outlook.aircraft[k].strike >= ranges_nm[k]}
        escorts = sum(count for kind, count in aircraft.items() if kind not in fighters)
        for kind in () if most else (kind for kind in fighters if kind in aircraft):
            aircraft[kind] = min(aircraft[kind], escorts)
            escorts -= aircraft[kind]
        if not (aircraft := hangar.without(aircraft, {})):
            return None
        slowest = min(aircraft, key=lambda kind: outlook.aircraft[kind].speed)
        arrives = leaves + flight_plans.flying(ranges_nm[slowest], [slowest], outlook)
        return StrikePlan(contact.id, aircraft, aims[slowest], arrives)

    def sent(self, plan: StrikePlan) -> Flight | None:
        """The strike, set aside to wait for its time, if it would attack by day."""
        if not self._editor.outlook.is_day(plan.aim, plan.arrives):
            return None
        way = self._start, plan.aim
        return self._editor.send(
            "strike", self._unit, plan.target, plan.aircraft, way, self._leaves
        )


def _run(unit: Airfield, time: timedelta) -> tuple[float, float]:
    """The course and yards that it makes good in this time, if it holds on."""
    if not isinstance(unit, Force):
        return 0, 0
    return unit.course_deg, yards_per_second(unit.speed_kn) * time.total_seconds()
