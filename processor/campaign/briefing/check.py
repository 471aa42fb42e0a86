"""Checking orders against a briefing, and against nothing else."""

from msgspec.structs import replace

from processor.campaign.briefing import forecast, hazards, recall, wake
from processor.campaign.briefing.model import Briefing, HeldTurn
from processor.campaign.fleet import doctrine, sailing, strike_doctrine, upkeep
from processor.campaign.fleet.editor import FleetEditor
from processor.campaign.fleet.obey import obey, strikes
from processor.campaign.fleet.triggers import Triggers
from processor.campaign.orders import revisions
from processor.campaign.orders.model import Orders
from processor.core.clock import stamp
from processor.core.events import Event
from processor.core.names import match
from processor.core.problems import Problems, refusal
from processor.core.sheet import Receipt


def check(orders: Orders, briefing: Briefing) -> Receipt:
    """The receipt for valid orders. A refusal holds every fault, each with its path."""
    problems = Problems()
    _check_heading(orders, briefing, problems)
    editor = recall.editor_of(briefing)
    before = editor.fleet()
    done: list[str] = []
    if briefing.held:
        orders, done = _for_the_turns_end(orders, briefing, briefing.held, editor)
    elif briefing.interim:
        orders, done = _without_what_is_done(orders, editor, problems)
    obey(editor, orders, briefing.player)
    problems.found += editor.problems.found
    sleep, cut_short = wake.read_back(orders, briefing, problems)
    problems.raise_any()
    lapses = upkeep.tidy(editor)
    editor.warnings += hazards.overruled(editor, before)
    if briefing.rules.by_the_minute:
        fired = [
            each.event
            for each in strike_doctrine.send_strikes(
                editor, Triggers(editor.outlook), lambda *_: True
            )
        ]
    else:
        fired = [] if briefing.interim else doctrine.launch(editor, before)
    fired += doctrine.manoeuvre(editor)
    expected, dangers = forecast.forecast(editor)
    dangers += hazards.mine_warnings(editor, briefing)

    def said(events: list[Event]) -> list[str]:
        return [event.words(editor.outlook.sea.describe) for event in events]

    return Receipt(
        campaign=briefing.campaign,
        player=briefing.player,
        turn=orders.turn,
        understood=(*done, *editor.understood, *sleep),
        warnings=(*said(editor.cuts), *editor.warnings, *said(lapses), *dangers, *cut_short),
        forecast=(*said(fired), *expected),
    )


def _check_heading(orders: Orders, briefing: Briefing, problems: Problems) -> None:
    with problems.at("player"):
        if not match(orders.player, [briefing.player]):
            raise refusal(
                f'These orders are from "{orders.player}", and the report is {briefing.player}\'s.',
                f"Write player: {briefing.player}.",
            )
    with problems.at("turn"):
        if briefing.verdict:
            raise refusal("The campaign is over.", "It takes no more orders.")
        if orders.turn != briefing.next_turn:
            raise refusal(
                f"These orders are for turn {orders.turn}, but the current turn is "
                f"{briefing.next_turn}.",
                f"Answer your latest report, with turn: {briefing.next_turn}.",
            )


def _for_the_turns_end(
    orders: Orders, briefing: Briefing, held: HeldTurn, editor: FleetEditor
) -> tuple[Orders, list[str]]:
    """What is new in the orders, with the fleet taken on to where they will find it."""
    if rest_s := (held.ends - briefing.time).total_seconds():
        for voyage in sailing.sail_all(editor.forces, editor.outlook.lasting(rest_s)).values():
            editor.put(voyage.force)
    editor.outlook = replace(editor.outlook, now=held.ends)
    new = wake.carried_over(revisions.beyond(orders, held.begun), briefing, orders.turn)
    earlier = " The orders with which it began stand." * bool(held.begun)
    said = f"This turn has begun.{earlier} Anything new takes effect at {stamp(held.ends)}."
    return new, [said]


def _without_what_is_done(
    orders: Orders, editor: FleetEditor, problems: Problems
) -> tuple[Orders, list[str]]:
    """In a turn held for strikes, orders may repeat those that were launched but add none."""
    launched = editor.effects.sorties
    for number, order in enumerate(orders.strikes):
        with problems.at("strikes", number):
            if not any(strikes.is_repeat(order, sortie) for sortie in launched):
                raise refusal(
                    "This turn's strikes have been launched, and cannot be changed or added to.",
                    "Leave this one out, and order it next turn.",
                )
    done = [f"The strike on {s.target} from {s.origin} has been launched." for s in launched]
    if orders.deploy and not editor.pool and orders.turn == 1:
        done.append("Your forces were placed for the launch, so that deployment stands.")
        orders = replace(orders, deploy=None)
    return replace(orders, strikes=()), done
