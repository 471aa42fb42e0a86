"""From a briefing to a valid set of orders."""

from typing import Any

from msgspec.structs import replace

from processor.campaign.bot import air, commerce, deployment, flying, helm, long_war
from processor.campaign.bot.appreciation import Appreciation
from processor.campaign.briefing.model import Briefing
from processor.campaign.briefing.recall import editor_of
from processor.campaign.fleet.obey import obey
from processor.campaign.orders.model import Orders
from processor.core.problems import Problem, refusal


def decide(briefing: Briefing) -> Orders:
    """The orders for the briefing's next turn. They always pass the check."""
    return _vetted(draft(briefing), briefing)


def draft(briefing: Briefing) -> Orders:
    """The same before they are checked, for a turn in which any that are refused simply lapse."""
    if briefing.verdict:
        raise refusal("The campaign is over, and takes no more orders.")
    orders = Orders(player=briefing.player, turn=briefing.next_turn, final=True)
    if briefing.held:  # Anything new would wait for the turn's end, when it will know more.
        return orders
    situation = Appreciation(briefing)
    if briefing.pool:
        return replace(orders, deploy=deployment.deploy(situation))
    searches = air.searches(situation)
    duties = commerce.duties(situation) | long_war.duties(situation)
    orders = replace(
        orders,
        searches=searches,
        forces=helm.movements(situation, duties),
        submarines=helm.patrols(situation),
        doctrine=helm.doctrine(situation, duties),
    )
    if briefing.rules.by_the_minute:
        orders = replace(orders, cap=flying.cap(situation))
        orders = replace(orders, strikes=flying.strikes(situation, orders))
    elif not briefing.interim:
        orders = replace(orders, strikes=air.strikes(situation, searches))
    return commerce.armed(long_war.amended(orders, duties, situation), situation)


def _vetted(orders: Orders, briefing: Briefing) -> Orders:
    """Drops whatever the rules refuse, such as a course for water that cannot be reached."""
    while True:
        editor = editor_of(briefing)
        obey(editor, orders, briefing.player)
        if not editor.problems.found:
            return orders
        orders = _without(orders, editor.problems.found[0])


def _without(orders: Orders, problem: Problem) -> Orders:
    section, entry = str(problem.path[0]), problem.path[1]
    given = getattr(orders, section)
    kept: Any
    if isinstance(given, dict):
        kept = {name: order for name, order in given.items() if name != entry}
    else:
        kept = tuple(order for number, order in enumerate(given) if number != entry)
    return replace(orders, **{section: kept})
