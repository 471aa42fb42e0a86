"""New orders replace a player's earlier ones, or in a held turn add to them. None goes unsaid."""

import pytest

from processor.campaign.orders.model import Orders
from processor.core.problems import Refusal
from processor.umpire.advance import advance
from processor.umpire.amending import dropped
from processor.umpire.audit import audit
from processor.umpire.orders import check, submit
from processor.umpire.results import enter_results
from processor.umpire.stored import stored_orders
from processor.umpire.verify import verify
from tests.support.campaigns import NORTH, SCENARIO, STRIKE, drop, new_campaign, order, orders
from tests.support.typed import orders as typed
from tests.support.typed import sheet, value

FIRST = f"{NORTH}  TF 44: {{go_to: [3, 3], posture: avoid}}\n{STRIKE}messages: {{Takagi: One}}\n"


@pytest.fixture
def held(campaign):
    advance(campaign)
    order(campaign, "Fletcher", FIRST)
    order(campaign, "Cunningham", "forces:\n  Force H: {course: 180, speed: 10}\n")
    assert advance(campaign).standing.held
    return campaign


def standing(campaign, player="Fletcher"):
    return stored_orders(campaign)[player].orders


def test_a_message_during_a_hold_leaves_the_first_orders_standing(held):
    receipt = order(held, "Fletcher", "messages: {Takagi: Two}")
    assert "TF 17: steer 000° at 20 knots." in receipt.understood
    assert standing(held).messages == {"Takagi": "One\nTwo"}
    enter_results(held, b"turn: 2", "results.yaml")
    advance(held)
    assert held.game.brief(held.state, "Fletcher").forces[0].at == (5, 6)
    assert verify(held) == 5


def test_the_interim_report_shows_his_orders_and_nobody_else_s(held):
    def told(player):
        return str(held.game.document(held.game.brief(held.state, player)).sections)

    assert "TF 17: steer 000° at 20 knots." in told("Fletcher")
    assert "no orders to move" not in told("Fletcher")
    assert ("steer 000°" in told("Takagi"), "no orders to move" in told("Takagi")) == (False, True)
    assert not held.game.brief(held.state, "Cunningham").given
    assert [passed.player for passed in audit(held)]


def test_a_change_keeps_whatever_it_does_not_countermand(held):
    receipt = order(
        held, "Fletcher", f"forces: {{tf17: {{speed: 9}}, TF 44: {{course: E}}}}\n{STRIKE}"
    )
    now = standing(held)
    fleet, cruisers = now.forces.values()
    assert (fleet.course, fleet.speed) == (0, 9)
    assert (cruisers.course, cruisers.go_to, cruisers.posture) == (90, None, "avoid")
    assert (len(now.strikes), "Dropped" in str(receipt.warnings)) == (1, False)


def test_files_in_the_inbox_add_up(held):
    drop(held, "a.yaml", orders("Fletcher", 2, "notes: First"), 1000)
    drop(held, "b.yaml", orders("Fletcher", 2, "forces: {TF 17: {speed: 10}}"), 2000)
    enter_results(held, b"turn: 2", "results.yaml")
    advance(held)
    used = held.latest.inputs.orders[-1]
    assert (used.notes, used.forces["TF 17"].course, used.forces["TF 17"].speed) == ("First", 0, 10)


def test_an_order_that_results_have_overtaken_gives_way_and_is_listed(held):
    enter_results(held, b"turn: 2\nships: {Australia: sunk}", "results.yaml")
    receipt = order(held, "Fletcher", "notes: Alas")
    assert list(standing(held).forces) == ["TF 17"]
    assert "forces: {TF 44: {go_to: [3, 3], posture: avoid}}" in receipt.warnings[1]


def test_an_error_in_the_addition_has_its_own_line_and_changes_nothing(held):
    before = standing(held)
    with pytest.raises(Refusal, match=r"line 6: .*cannot be changed or added to"):
        order(held, "Fletcher", f"notes: x\n\n{STRIKE.replace('20', '3')}")
    assert standing(held) == before


def test_additions_cannot_pile_up_past_the_limits(held):
    order(held, "Fletcher", f"notes: {'a ' * 9000}")
    with pytest.raises(Refusal, match=r"With your earlier orders.*20,000"):
        order(held, "Fletcher", f"notes: {'b ' * 9000}")


@pytest.mark.usefixtures("no_drawing")
def test_a_turn_held_at_a_battle_s_minute_adds_up_in_the_same_way(tmp_path):
    campaign = new_campaign(tmp_path / "game", f"edition: 2\n{SCENARIO}")
    advance(campaign)
    order(campaign, "Fletcher", FIRST.replace("20}", "20, later: [{time: 1030, speed: 20}]}", 1))
    assert advance(campaign).standing.held
    for more in ("messages: {Takagi: Two}", "forces: {TF 17: {speed: 10}}"):
        assert "Dropped" not in str(order(campaign, "Fletcher", more).warnings)
    enter_results(campaign, b"turn: 2", "results.yaml")
    advance(campaign)
    blue, red = (campaign.game.brief(campaign.state, name) for name in ("Fletcher", "Takagi"))
    assert (blue.forces[0].at, blue.forces[0].ordered_speed) == ((5, 6), 10)
    assert [message.text for message in red.messages] == ["One", "Two"]
    assert len(blue.strikes) == 1


@pytest.mark.usefixtures("no_drawing")
def test_a_dry_run_over_two_waves_lists_what_the_results_do_and_not_the_steaming(tmp_path):
    campaign = new_campaign(tmp_path / "game", f"edition: 2\n{SCENARIO}")
    advance(campaign)
    second = "  - {from: TF 17, target: C1, aircraft: {SBD: 6}, time: 1055}\n"
    order(campaign, "Fletcher", NORTH + STRIKE + second)
    assert advance(campaign).standing.held
    effect = enter_results(campaign, b"turn: 2\nships: {Myoko: {speed: 12}}", "r", dry_run=True)
    places = [change.place for change in effect.changes()]
    assert {"time", "sides > Red > forces > Striking Force > ships > Myoko > speed"} <= {*places}
    assert "sides > Blue > forces > TF 17 > at" not in places


@pytest.mark.usefixtures("no_drawing")
def test_mail_that_cannot_know_of_such_a_hold_erases_nothing_that_the_turn_began_with(tmp_path):
    campaign = new_campaign(tmp_path / "game", f"edition: 2\n{SCENARIO}")
    advance(campaign)
    order(campaign, "Fletcher", FIRST)
    message = orders("Fletcher", 2, "messages: {Takagi: Two}")
    before = check(campaign, message, "o.yaml", "Fletcher")
    assert advance(campaign).standing.held
    assert submit(campaign, message, "o.yaml", "Fletcher") == before
    enter_results(campaign, b"turn: 2", "results.yaml")
    advance(campaign)
    blue, red = (campaign.game.brief(campaign.state, name) for name in ("Fletcher", "Takagi"))
    assert (blue.forces[0].at, [each.text for each in red.messages]) == ((5, 6), ["One", "Two"])


def test_a_player_with_no_part_in_the_hold_cannot_tell_it_from_his_receipt(campaign):
    advance(campaign)
    order(campaign, "Fletcher", STRIKE)
    order(campaign, "Cunningham", "forces:\n  Force H: {course: 180, speed: 10}\n")
    tries = [orders("Cunningham", 2, body) for body in ("notes: Hm", "")]
    before = [check(campaign, data, "o.yaml") for data in tries]
    advance(campaign)
    assert [check(campaign, data, "o.yaml") for data in tries] == before
    assert before[0].warnings[0].endswith("forces: {Force H: {course: 180, speed: 10}}")


def test_what_is_dropped_is_listed_in_a_form_that_can_be_typed_back():
    old = typed(f"{FIRST}notes: Mind the reef\nsearches: {{East: cancel}}")
    lines = dropped(old, typed("forces: {TF 17: {course: 010}}\nsearches: {east: cancel}"))
    assert lines == [
        "messages: {Takagi: One}",
        "notes: Mind the reef",
        "strikes: [{from: TF 17, target: C1, aircraft: {SBD: 20}}]",
        "forces: {TF 17: {speed: 20}}",
        "forces: {TF 44: {go_to: [3, 3], posture: avoid}}",
    ]
    assert value(sheet(lines[2]), Orders).strikes == old.strikes
    assert dropped(old, old) == []


def test_a_wrong_password_is_pointed_out_to_the_umpire(campaign):
    def warnings(password):
        return check(campaign, orders("Fletcher", 1, password), "o.yaml").warnings

    assert "by mail these orders would be refused" in warnings("password: kestrel-two")[0]
    assert warnings("password: kestrel-ten") == warnings("") == ()
