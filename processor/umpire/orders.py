"""Checking and submitting one file of orders."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any, NamedTuple

from msgspec.structs import replace

from processor import formats
from processor.core.names import find, match
from processor.core.problems import Problem, Refusal, refusal
from processor.core.sheet import OrderSheet, Receipt
from processor.game import AnyGame, Briefing, game_of, kind_of
from processor.history import Files
from processor.history.versions import PUBLIC_FORMAT, refuse_newer
from processor.mail.passwords import password_matches
from processor.umpire.amending import amended, dropped, is_blank
from processor.umpire.answering import answered_step, sent_orders
from processor.umpire.campaign import Campaign
from processor.umpire.passwords import PASSWORDS
from processor.umpire.stored import Stored, stored_orders

ORDERS_LIMIT_BYTES = formats.MEGABYTE
ORDERS_LIMITS = formats.Limits(positions=200, items=500, letters=20_000, lines=400)
"""What keeps the worst file that is accepted within five times the cost of an ordinary turn."""

_FIRST_ORDERS_STAND = "No change: the orders that you have already given for this turn stand."
_ADDED = "This turn is held, so these orders are added to your earlier ones."
_DROPPED = "Dropped from your earlier orders"
_DROPPED_IF_WAITING = "Dropped from your earlier orders, unless it has been carried out by now"
_WRONG_PASSWORD = "The password is wrong, so by mail these orders would be refused."
_NOT_FINAL = (
    "This set is not counted as final, so that you have time to put your orders back. "
    "Send them again with final: true, or this set again if you do mean to withdraw them."
)
_MOST_DROPPED_LISTED = 100


class _Accepted(NamedTuple):
    written: OrderSheet
    """The orders in the file, under their writer's proper name."""
    whole: OrderSheet
    """All that he has now ordered for the turn."""
    receipt: Receipt


def read_orders(
    campaign: Campaign, data: bytes, file: str, sender: str | None = None
) -> "formats.Parsed[OrderSheet]":
    """Orders as written, before the rules have seen them."""
    step = answered_step(campaign, sender) if sender else campaign.latest
    return _read(campaign.game, data, file, step.standing.time)


def judge(
    campaign: Campaign, data: bytes, file: str, sender: str | None = None
) -> tuple[OrderSheet, Receipt]:
    """Valid orders as written, under their writer's proper name, and their receipt.

    With a `sender`, they must be his. The answer is made from his briefing and his stored orders.
    """
    accepted = _accepted(campaign, data, file, sender)
    return accepted.written, accepted.receipt


def check(campaign: Campaign, data: bytes, file: str, sender: str | None = None) -> Receipt:
    """The receipt for orders. Nothing is stored."""
    return judge(campaign, data, file, sender)[1]


def read_back(campaign: Campaign, stored: Stored) -> Receipt:
    """The receipt for orders that are stored, or a refusal if results have overtaken them."""
    game, step = campaign.game, answered_step(campaign, stored.orders.player)
    orders = replace(stored.orders, turn=step.standing.turn + 1)
    return game.check(orders, game.brief(step.state, orders.player))


def check_against_report(report: bytes, report_file: str, data: bytes, file: str) -> Receipt:
    """The receipt for orders, from a player's report.json and no campaign."""
    game, briefing = read_report(report, report_file)
    sheet = _read(game, data, file, briefing.time)
    return sheet.judge(lambda orders: game.check(_signed(orders, briefing.player), briefing))


def read_report(report: bytes, file: str) -> tuple[AnyGame, Briefing]:
    """The game that a player's report.json is from, and his briefing."""
    refuse_newer(report, file, known_format=PUBLIC_FORMAT)
    game = game_of(kind_of(_heading(report, file).get("kind")))
    return game, formats.from_json(report, file, game.briefing_type)


def submit(
    campaign: Campaign,
    data: bytes,
    file: str,
    sender: str | None = None,
    also: Files | None = None,
) -> Receipt:
    """Store valid orders, in one commit with `also`. See `adds_to_stored` for his earlier ones."""
    with campaign.lock():
        accepted = _accepted(campaign, data, file, sender)
        player = accepted.whole.player
        stored = _stored(stored_orders(campaign), accepted.written, accepted.whole, data)
        subject = f"Orders for turn {accepted.whole.turn} from {player}"
        campaign.save(subject, {**stored.files(), **(also or {})})
    return accepted.receipt


def with_orders(
    campaign: Campaign, standing: Mapping[str, Stored], orders: OrderSheet, received: bytes
) -> dict[str, Stored]:
    """The orders that stand, in order of arrival, once these valid ones have come."""
    whole = orders
    if orders.player in standing and adds_to_stored(campaign, orders.player, by_hand=True):
        whole = _by_rules(campaign, standing, orders, orders.player, adds=True).whole
    stored = _stored(standing, orders, whole, received)
    after = {**standing, orders.player: stored}
    return dict(sorted(after.items(), key=lambda pair: pair[1].arrival))


def adds_to_stored(campaign: Campaign, player: str, *, by_hand: bool = False) -> bool:
    """Whether his orders add to those that he has sent for this turn, and do not replace them.

    They do once his report says that the turn is held. To anyone else that would give it away.
    Orders that the umpire enters `by_hand` answer the newest folder, whether or not it was mailed.
    """
    if not campaign.standing.held:
        return False
    step = campaign.latest if by_hand else answered_step(campaign, player)
    briefing = campaign.game.brief(step.state, player)
    return bool(getattr(briefing, "interim", False))


def withdraws(earlier: Stored | None, orders: OrderSheet) -> bool:
    """Whether a set that replaces the earlier one takes back its orders, and gives none."""
    return earlier is not None and is_blank(orders) and not is_blank(earlier.orders)


def _accepted(campaign: Campaign, data: bytes, file: str, sender: str | None) -> _Accepted:
    def by_rules(orders: OrderSheet) -> _Accepted:
        if campaign.standing.over:
            raise refusal("The game is over, and takes no more orders.")
        player = sender or find(orders.player, campaign.roster, "a player here", ("player",))
        signed, adds = _signed(orders, player), adds_to_stored(campaign, player, by_hand=not sender)
        if campaign.standing.staggered and not adds:
            accepted = _by_last_report(campaign, signed, player, sender)
        else:
            accepted = _by_rules(campaign, stored_orders(campaign), signed, player, adds=adds)
        if (
            sender
            and orders.final
            and not adds
            and withdraws(sent_orders(campaign, player), orders)
        ):
            return _not_final(accepted)
        if sender is None and _has_wrong_password(campaign, orders, player):
            return accepted._replace(receipt=_warned(accepted.receipt, _WRONG_PASSWORD))
        return accepted

    return read_orders(campaign, data, file, sender).judge(by_rules)


def _not_final(accepted: _Accepted) -> _Accepted:
    """He may have meant only to make his orders final, and the turn would run without them."""
    written, whole = (replace(each, final=False) for each in (accepted.written, accepted.whole))
    return _Accepted(written, whole, _warned(accepted.receipt, _NOT_FINAL))


def _by_last_report(
    campaign: Campaign, orders: OrderSheet, player: str, sender: str | None
) -> _Accepted:
    """Orders that start at the next turn, however long ago the report that they answer.

    The umpire may also enter orders written on the newest folder. A `sender` may not, or he could
    find the clock by trying numbers.
    """
    game, step = campaign.game, answered_step(campaign, player)
    if sender is None and orders.turn >= campaign.next_turn:
        step = campaign.history.of_turn(campaign.standing.turn)[-1]
    briefing = game.brief(step.state, player)
    receipt = game.check(orders, briefing)
    orders = game.carried_over(orders, briefing, campaign.next_turn)
    earlier = sent_orders(campaign, player) if sender else stored_orders(campaign).get(player)
    lost = dropped(earlier.orders, orders) if earlier else []
    return _Accepted(orders, orders, _warned(receipt, *_losses(lost, _DROPPED_IF_WAITING)))


def _by_rules(
    campaign: Campaign,
    standing: Mapping[str, Stored],
    orders: OrderSheet,
    player: str,
    *,
    adds: bool,
) -> _Accepted:
    game, briefing = campaign.game, campaign.game.brief(campaign.state, player)
    if campaign.standing.staggered:  # Its times of day are dated, as those of stored orders are.
        orders = game.carried_over(orders, briefing, orders.turn)
    if player not in standing:
        return _Accepted(orders, orders, game.check(orders, briefing))
    earlier = standing[player].orders
    if not adds:
        receipt = game.check(orders, briefing)
        return _Accepted(orders, orders, _warned(receipt, *_losses(dropped(earlier, orders))))
    if is_blank(orders):
        receipt = replace(game.check(orders, briefing), understood=(_FIRST_ORDERS_STAND,))
        whole = replace(earlier, final=orders.final)
        return _Accepted(orders, whole, replace(receipt, forecast=(), warnings=()))

    def check_whole(whole: OrderSheet) -> Receipt:
        _require_within_limits(game, whole)
        return game.check(whole, briefing)

    whole, receipt = amended(earlier, orders, check_whole)
    lost = dropped(earlier, whole)
    return _Accepted(orders, whole, _warned(receipt, _ADDED, *_losses(lost)))


def _losses(lost: list[str], heading: str = _DROPPED) -> list[str]:
    lines = [f"{heading}: {each}" for each in lost[:_MOST_DROPPED_LISTED]]
    more = len(lost) - len(lines)
    return [*lines, f"And {more:,} more are dropped."] if more else lines


def _require_within_limits(game: AnyGame, whole: OrderSheet) -> None:
    try:
        _read(game, formats.to_yaml(whole).encode(), "", None)
    except Refusal as refused:
        first = refused.problems[0]
        cause = f"With your earlier orders for this turn, these are too many. {first.cause}"
        raise refusal(cause, first.fix) from None


def _stored(
    standing: Mapping[str, Stored],
    written: OrderSheet,
    whole: OrderSheet,
    received: bytes,
) -> Stored:
    """An empty sheet in a held turn only confirms his orders, so they keep their place."""
    whole = replace(whole, password=None)
    earlier = standing.get(whole.player)
    if earlier and is_blank(written) and not is_blank(whole):
        return earlier._replace(orders=whole)
    return Stored(whole, received, 1 + max((each.arrival for each in standing.values()), default=0))


def _has_wrong_password(campaign: Campaign, orders: OrderSheet, player: str) -> bool:
    made = campaign.record(PASSWORDS, dict[str, str]) or {}
    right = campaign.roster[player].password or made.get(player)
    return bool(orders.password and right) and not password_matches(orders.password, right)


def _warned(receipt: Receipt, *warnings: str) -> Receipt:
    return replace(receipt, warnings=(*warnings, *receipt.warnings))


def _read(
    game: AnyGame, data: bytes, file: str, now: datetime | None
) -> "formats.Parsed[OrderSheet]":
    return formats.read(
        data, file, game.orders_type, limit_bytes=ORDERS_LIMIT_BYTES, limits=ORDERS_LIMITS, now=now
    )


def _signed(orders: OrderSheet, player: str) -> OrderSheet:
    return replace(orders, player=player) if match(orders.player, [player]) else orders


def _heading(report: bytes, file: str) -> dict[str, Any]:
    fix = "Give the report.json that came with your latest report."
    heading = formats.from_json(report, file, dict[str, Any])
    if not heading.get("player"):
        raise Refusal(Problem("This is not a player's report.", fix, file=file))
    return heading
