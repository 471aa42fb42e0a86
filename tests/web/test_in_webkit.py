"""The pages in Safari's engine, at a phone's size."""

import time

import pytest

from processor.umpire.campaign import Campaign
from processor.umpire.stored import stored_orders
from tests.support.campaigns import NORTH, SCENARIO, new_campaign

_MIDDLE_OF = """([selector, words]) => {
    const all = [...document.querySelectorAll(selector)].filter((e) => e.getClientRects().length);
    const found = all.find((each) => each.textContent.includes(words));
    found?.scrollIntoView({block: "center"});
    const box = found?.getBoundingClientRect();
    return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""


def awaited(webkit, words, selector):
    for _ in range(300):
        if middle := webkit.run(_MIDDLE_OF, [selector, words]):
            return middle
        time.sleep(0.1)
    raise AssertionError(webkit.run("() => document.body.innerText"))


def press(webkit, words, selector="button, a"):
    webkit.point(awaited(webkit, words, selector))


@pytest.mark.usefixtures("drawn")
def test_a_player_reads_his_report_and_sends_orders_at_his_link(tmp_path, serve, webkit):
    game = new_campaign(tmp_path / "game", SCENARIO)
    links = serve(game)
    links.send("Fletcher", NORTH)
    webkit.open(links.of("Fletcher"))
    awaited(webkit, "are stored", "#link")
    press(webkit, "", "#give-orders")
    press(webkit, "Sent", "#review")
    press(webkit, "Final", "label")
    press(webkit, "Send to the umpire")
    awaited(webkit, "TF 17: steer 000° at 20 knots.", "#answer")
    awaited(webkit, "are stored, and final", "#link")
    assert stored_orders(Campaign(game.folder))["Fletcher"].final
    assert not webkit.faults


@pytest.mark.usefixtures("outlined")
def test_the_desk_runs_a_turn_and_edits_a_scenario(umpire, webkit):
    game = new_campaign(umpire.desk.folder / "game")
    webkit.open(umpire.first_address)
    press(webkit, "Two Fleets", ".game a")
    press(webkit, "One turn only")
    awaited(webkit, "is complete", "#outcome")
    assert Campaign(game.folder).standing.turn == 1
    webkit.open(umpire.address)
    press(webkit, "New scenario")
    press(webkit, "Base", "#tools button")
    press(webkit, "", "#chart")
    awaited(webkit, "Base 1", ".mark")
    assert "      Base 1: {at: [" in umpire.desk.scenarios()["new-scenario"].read_text("utf-8")
