"""Taking back a turn, and which reports are due to be mailed."""

import pytest

from processor.core.problems import Refusal
from processor.umpire.advance import advance
from processor.umpire.audit import cleared
from processor.umpire.mailing import current_report, due_reports, record_mailed
from processor.umpire.results import enter_results
from processor.umpire.stored import stored_orders
from processor.umpire.undo import undo, undo_results
from processor.umpire.verify import verify
from tests.support.campaigns import NORTH, SCENARIO, STRIKE, new_campaign, order, orders
from tests.support.git import files_in, subjects

SLOWED = b"turn: 1\nships: {Myoko: {speed: 10}}"


def due(campaign):
    return [(report.player, report.label) for report in due_reports(campaign)]


def mail_all(campaign):
    record_mailed(campaign, due_reports(campaign))


def test_two_turns_undone_and_run_again_give_the_same_bytes(campaign):
    for body in (NORTH, NORTH.replace("000", "270")):
        order(campaign, "Takagi")
        order(campaign, "Fletcher", body)
        advance(campaign)
    played = files_in(campaign.folder)
    undo(campaign)
    assert undo(campaign).later == ["Fletcher", "Takagi"]
    assert [path.name for path in (campaign.folder / "reports").iterdir()] == ["0000"]
    assert subjects(campaign.folder)[-3:] == ["Turn 2", "Undo turn 2", "Undo turn 1"]
    assert verify(campaign) == 1
    advance(campaign)
    advance(campaign)
    assert files_in(campaign.folder) == played


def test_kept_orders_are_no_longer_final(campaign):
    order(campaign, "Fletcher", "final: true")
    assert stored_orders(campaign)["Fletcher"].final
    advance(campaign)
    undo(campaign)
    assert not stored_orders(campaign)["Fletcher"].final


@pytest.mark.parametrize("finished", [False, True])
def test_a_held_turn_goes_back_to_its_first_orders_and_loses_nothing(campaign, finished):
    advance(campaign)
    order(campaign, "Fletcher", STRIKE)
    advance(campaign)
    enter_results(campaign, b"turn: 2\nships: {Shokaku: sunk}", "results.yaml")
    order(campaign, "Fletcher", NORTH)
    order(campaign, "Takagi")
    if finished:
        advance(campaign)
    undone = undo(campaign)
    assert {player: stored.received for player, stored in stored_orders(campaign).items()} == {
        "Fletcher": orders("Fletcher", 2, STRIKE),
        "Takagi": orders("Takagi", 2),
    }
    assert [campaign.archive.read_disk(path) for path in undone.set_aside] == [
        b"turn: 2\nships: {Shokaku: sunk}",
        orders("Fletcher", 2, NORTH),
    ]
    assert not list(campaign.folder.glob("reports/0002*"))
    assert verify(campaign) == 2


@pytest.mark.usefixtures("no_drawing")
def test_orders_first_sent_in_answer_to_a_hold_by_the_minute_are_not_backdated(tmp_path):
    campaign = new_campaign(tmp_path / "game", f"edition: 2\n{SCENARIO}")
    advance(campaign)
    order(campaign, "Fletcher", STRIKE)
    advance(campaign)
    away = "forces: {Striking Force: {course: 090, speed: 30}}"
    order(campaign, "Takagi", away)
    order(campaign, "Cunningham")
    undone = undo(campaign)
    assert undone.restored == ["Cunningham", "Fletcher"]
    assert [campaign.archive.read_disk(p) for p in undone.set_aside] == [orders("Takagi", 2, away)]


def test_results_alone_can_be_taken_back(campaign):
    advance(campaign)
    before = files_in(campaign.folder)
    with pytest.raises(Refusal, match="No results"):
        undo_results(campaign)
    enter_results(campaign, SLOWED, "results.yaml")
    undo_results(campaign)
    assert files_in(campaign.folder) == before | {"undone/0001-1/02-results.yaml": SLOWED}


@pytest.mark.parametrize("take_back", [undo, undo_results])
def test_a_debrief_or_history_of_what_is_taken_back_is_removed(campaign, take_back):
    advance(campaign)
    enter_results(campaign, SLOWED, "results.yaml")
    retold = [campaign.folder / "reports" / name for name in ("debrief", "history/takagi")]
    for folder in retold:
        folder.mkdir(parents=True)
        (folder / "page.html").touch()
    take_back(campaign)
    assert not any(folder.exists() for folder in retold)


def test_a_bot_gives_no_orders_within_a_round_that_was_partly_undone(tmp_path, no_drawing):  # noqa: ARG001
    campaign = new_campaign(tmp_path / "bot", SCENARIO.replace("m: {}", "m: {bot: true}"))
    for _ in range(2):
        advance(campaign, in_round=True)
    played = files_in(campaign.folder)
    undo(campaign)
    assert advance(campaign, in_round=True).ordered == []
    assert files_in(campaign.folder) == played


def test_the_start_cannot_be_undone(campaign):
    with pytest.raises(Refusal, match="No turn"):
        undo(campaign)


def test_undo_says_who_was_mailed(campaign):
    advance(campaign)
    record_mailed(campaign, [current_report(campaign, "Takagi")])
    assert undo(campaign).mailed == ["Takagi"]


def test_a_report_is_due_again_only_to_those_whose_report_changed(campaign):
    advance(campaign)
    assert due(campaign) == [("Cunningham", "0001"), ("Fletcher", "0001"), ("Takagi", "0001")]
    mail_all(campaign)
    assert due(campaign) == []
    enter_results(campaign, SLOWED, "results.yaml")
    assert due(campaign) == [("Takagi", "0001")]
    mail_all(campaign)
    undo_results(campaign)
    assert due(campaign) == [("Takagi", "0001")]


def test_turns_run_between_mailings_are_all_due_but_not_those_within_a_round(campaign):
    mail_all(campaign)
    advance(campaign)
    advance(campaign, in_round=True)
    assert [label for player, label in due(campaign) if player == "Takagi"] == ["0001", "0003"]


def test_only_those_involved_are_due_an_interim_report(campaign):
    advance(campaign)
    mail_all(campaign)
    order(campaign, "Fletcher", STRIKE)
    advance(campaign)
    assert due(campaign) == [("Fletcher", "0002-strikes"), ("Takagi", "0002-strikes")]
    assert current_report(campaign, "Cunningham").label == "0001"


def test_what_is_mailed_comes_from_the_archive_and_not_from_the_folder(campaign):
    file = campaign.folder / "reports/0000/takagi/report.json"
    own = file.read_bytes()
    file.write_bytes(campaign.archive.read_disk("reports/0000/umpire/report.json"))
    report = current_report(campaign, "Takagi")
    assert cleared(campaign, report, with_folder=False) == {"report.json": own}
