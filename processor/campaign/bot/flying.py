"""The bot's CAP and strikes, in a game by the minute."""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from functools import cache
from typing import Literal

from processor.campaign.bot.air import LEAST_STRIKE, LEAST_WORTH
from processor.campaign.bot.appreciation import Appreciation
from processor.campaign.fleet import flight_plans, hangar, strike_doctrine
from processor.campaign.fleet.contact import Contact
from processor.campaign.fleet.editor import FleetEditor
from processor.campaign.fleet.flight import Flight
from processor.campaign.fleet.obey import cap as cap_orders
from processor.campaign.fleet.obey import searches
from processor.campaign.fleet.outlook import Outlook
from processor.campaign.fleet.units import Airfield
from processor.campaign.orders.model import Orders, StrikeOrder
from processor.core.equipment import role_of

Cap = dict[str, dict[str, int] | Literal["cancel"]]

_TOO_OLD_TO_STRIKE = timedelta(hours=7)
"""A report that would be so old at the launch is not worth the aircraft."""

_STEP = timedelta(minutes=30)


def cap(situation: Appreciation) -> Cap:
    """Half of each unit's fighters stay overhead."""
    orders: Cap = {}
    for unit in situation.airfields:
        wanted = {
            kind: (count + 1) // 2
            for kind, count in sorted(hangar.aboard(unit).items())
            if count and role_of(kind, situation.outlook.aircraft[kind]) == "fighter"
        }
        if wanted != unit.cap:
            orders[unit.name] = wanted or "cancel"
    return orders


def strikes(situation: Appreciation, orders: Orders) -> tuple[StrikeOrder, ...]:
    """From each unit, all that the orders leave free, timed to find the best target by day."""
    targets = [q.contact for q in situation.quarries if q.fresh and q.worth >= LEAST_WORTH]
    if not targets or situation.briefing.interim:
        return ()
    editor = FleetEditor(situation.editor.fleet(), situation.outlook, situation.briefing.side)
    sent = []
    searches.obey(editor, orders)
    cap_orders.obey(editor, orders)
    for name in (unit.name for unit in situation.airfields if hangar.aboard(unit)):
        if flight := _strike(editor.airfields[name], targets, editor):
            time = flight.leaves.isoformat(" ", "minutes")
            sent.append(StrikeOrder(name, flight.target, flight.aircraft, time))
    return tuple(sent)


def _strike(unit: Airfield, targets: Sequence[Contact], editor: FleetEditor) -> Flight | None:
    out, outlook = strike_doctrine.struck_by(unit, editor), editor.outlook
    kinds = [kind for kind in hangar.aboard(unit) if outlook.aircraft[kind].strike]
    reach_nm = max((outlook.aircraft[kind].strike for kind in kinds), default=-1)
    strikers = cache(lambda leaves: strike_doctrine.Strikers(unit, leaves, editor))
    for contact in targets:
        if contact.id in out or outlook.measure.nm(unit.at, contact.at) > reach_nm:
            continue
        longest = flight_plans.flying(reach_nm, kinds, outlook)
        for ready in map(strikers, _times(contact, longest, outlook)):
            plan = ready.planned({}, contact)
            if plan and sum(plan.aircraft.values()) >= LEAST_STRIKE and (sent := ready.sent(plan)):
                return sent
    return None


def _times(contact: Contact, flight: timedelta, outlook: Outlook) -> Iterator[datetime]:
    """At once; or, by night, each time from which a flight of up to this length might see dawn."""
    leaves = flight_plans.made_ready(outlook)
    while not outlook.is_day(contact.at, leaves):
        if any(outlook.is_light(contact.at, time) for time in (leaves + flight, leaves)):
            yield leaves
        if leaves >= contact.time + _TOO_OLD_TO_STRIKE:
            return
        leaves += _STEP
    yield leaves
