"""A `wake` order checked and read back, and a sleeper's orders carried to a later turn."""

from datetime import datetime, timedelta
from typing import get_args

from msgspec.structs import replace

from processor.campaign.briefing.model import Briefing
from processor.campaign.orders.model import Orders
from processor.campaign.orders.movement import ForceOrder
from processor.campaign.orders.wake import Sighted, Wake
from processor.campaign.rules.house import Rules
from processor.core.clock import moment_of, next_at, stamp
from processor.core.problems import Problems, refusal
from processor.core.words import figure

_IN_WORDS = {
    "contact": "any new contact",
    "battle": "a battle that changes anything of yours",
    "loss": "the loss of a ship or a base",
    "arrival": "a force that arrives",
    "trouble": "an order that cannot be carried out, or a shortage",
    "distress": "a merchant's distress call",
}


def read_back(orders: Orders, briefing: Briefing, problems: Problems) -> tuple[list[str], ...]:
    """What was understood, and any warnings."""
    wake, rules = orders.wake, briefing.rules
    if wake is None:
        return [], []
    with problems.at("wake"):
        if rules.timing != "minutes":
            raise refusal(
                "Nobody can sleep in this campaign: it has the rule timing: turns.",
                "Leave wake out. The umpire can bring it in with flagplot upgrade.",
            )
        if wake == "cancel":
            return ["You are awake, and get a report at each of the campaign's rounds."], []
        _check(wake, briefing.time)
        until, warnings = latest(wake, briefing.time, rules), []
        if wake.by and _moment(wake.by, briefing.time) > until:
            days = figure(rules.longest_sleep)
            warnings.append(f"Your sleep is cut to {stamp(until)}: the most is {days} days.")
        return [f"You sleep until {stamp(until)}, or until {_reasons(wake)}."], warnings
    return [], []


def latest(wake: Wake, now: datetime, rules: Rules) -> datetime:
    """When a sleep that is ordered now must end."""
    limit = now + timedelta(days=rules.longest_sleep)
    return min(_moment(wake.by, now), limit) if wake.by else limit


def dated(wake: Wake, now: datetime, rules: Rules) -> Wake:
    return replace(wake, by=_written(latest(wake, now, rules)))


def carried_over(orders: Orders, briefing: Briefing, turn: int) -> Orders:
    """Orders for a later turn than they name. Each time of day keeps the date on their receipt."""
    now, wake = briefing.time, orders.wake
    return replace(
        orders,
        turn=turn,
        forces={name: _later_dated(order, now) for name, order in orders.forces.items()},
        strikes=tuple(replace(each, time=_pinned(each.time, now)) for each in orders.strikes),
        ferry=tuple(replace(each, time=_pinned(each.time, now)) for each in orders.ferry),
        wake=dated(wake, now, briefing.rules) if isinstance(wake, Wake) else wake,
    )


def _pinned(when: str | None, now: datetime) -> str | None:
    return _written(next_at(when, now)) if when and " " not in when else when


def _later_dated(order: ForceOrder, now: datetime) -> ForceOrder:
    if not isinstance(order.later, tuple):
        return order
    later = []
    for each in order.later:
        now = moment_of(each.time, now)
        later.append(replace(each, time=_written(now)))
    return replace(order, later=tuple(later))


def _check(wake: Wake, now: datetime) -> None:
    if wake.by and (moment := _moment(wake.by, now)) <= now:
        raise refusal(
            f"{stamp(moment)} {moment.year} is not after your report, which is of {stamp(now)}.",
            "Give a later time, or write wake: cancel.",
            ("by",),
        )
    if wake.within is not None and not set(wake.reasons) & set(get_args(Sighted)):
        raise refusal(
            '"within" narrows the contacts that wake you, and "for" names none.',
            "Add one, as in for: [contact].",
            ("within",),
        )


def _reasons(wake: Wake) -> str:
    near = "" if wake.within is None else f" within {figure(wake.within)} nm"
    asked = dict.fromkeys([*wake.reasons, *["battle"] * wake.for_battle])
    said = [
        _IN_WORDS.get(each, f"a {each} newly reported") + near * (each in get_args(Sighted))
        for each in asked
    ]
    return "; ".join([*said, "or word from a teammate or the umpire"])


def _moment(when: str, now: datetime) -> datetime:
    """A time of day is its next coming, so 0600 on a report of 0600 is tomorrow's."""
    if " " in when:
        return datetime.fromisoformat(when)
    return next_at(when, now + timedelta(seconds=1))


def _written(moment: datetime) -> str:
    return moment.isoformat(" ", "minutes")
