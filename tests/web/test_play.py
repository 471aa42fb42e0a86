"""A game against the bot."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from processor.core.problems import Refusal
from processor.umpire.campaign import Campaign
from processor.umpire.solo import open_solo
from processor.web.play import play_site
from processor.web.server import LOOPBACK, WebServer
from tests.support.campaigns import new_campaign, orders
from tests.support.mat import USUAL, as_yaml, merged
from tests.support.web import fetch

pytestmark = pytest.mark.usefixtures("outlined")


@pytest.fixture(autouse=True)
def _elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_orders_run_one_round_each_through_to_the_debrief():
    campaign, player = open_solo(None, "starter", "red admiral")
    server = WebServer(play_site(campaign.folder, player, "token"), LOOPBACK, 0, 0).start()
    link = f"{server.address}/p/token/"

    def turn():
        return json.loads(fetch(f"{link}report.json").body)["turn"]

    def send(number):
        return fetch(f"{link}orders", f"player: Red Admiral\nturn: {number}\n".encode())

    try:
        assert fetch(link, Host="club.example.org").status == 403
        assert fetch(f"{link}debrief/debrief.html").status == 404
        assert (send(2).status, turn()) == (422, 0)
        first = send(1)
        reached = turn()
        assert (first.status, first.headers["Flagplot-Next"], reached > 0) == (200, "./", True)
        assert (send(1), turn()) == (first, reached)
        while "debrief/debrief.html" not in fetch(link).text:
            assert send(turn() + 1).status == 200
        assert "TF 1" in fetch(f"{link}debrief/debrief.html").text
    finally:
        server.stop()
    assert Campaign(campaign.folder).standing.over
    assert open_solo(None, "starter", None)[0].folder.name == "my-starter-2"


def test_on_the_mat_a_turn_that_ends_in_an_attack_is_run_and_the_next_waits_for_the_dice():
    us = {"players": {"Bode": {"bot": True}}, "ships": {"Canberra": {"at": [3, 12]}}}
    scenario = as_yaml(merged(USUAL, {"sides": {"US": us}}))
    campaign = new_campaign(Path("mat"), scenario)
    server = WebServer(play_site(campaign.folder, "Mikawa", "token"), LOOPBACK, 0, 0).start()
    link = f"{server.address}/p/token/"

    def send(body=""):
        return fetch(f"{link}orders", orders("Mikawa", Campaign(campaign.folder).next_turn, body))

    try:
        ran = send(
            "launches: [{ship: Chokai, mounts: [P1], speed: 48, target: Canberra, arc: 30-60}]"
        )
        assert Campaign(campaign.folder).standing.battles
        assert (ran.status, ran.headers.get("Flagplot-Next")) == (200, "./")
        assert "flagplot results" in fetch(link).text
        held = send("ships: {Aoba: {course: 90}}")
        assert (held.status, held.headers.get("Flagplot-Next")) == (202, None)
        assert all(words in held.text for words in ("not run", "flagplot results", "090"))
    finally:
        server.stop()


def test_a_game_is_resumed_and_one_with_other_people_is_never_played_alone():
    first, player = open_solo(None, "starter", None)
    again, _ = open_solo(None, "starter", None)
    assert (player, again.folder, again.seed) == ("Blue Admiral", first.folder, first.seed)
    new_campaign(Path("club"))
    for arguments, cause in [
        ((Path("club"), None, None), "not a game of one person"),
        ((first.folder, None, "Red Admiral"), "You are Blue Admiral"),
        ((first.folder, "midway", None), "holds Two Fleets"),
        ((None, "night-action", None), "needs an umpire"),
        ((None, "midway", "Nelson"), "not a player"),
    ]:
        with pytest.raises(Refusal, match=cause):
            open_solo(*arguments)
    assert sorted(each.name for each in Path().iterdir()) == ["club", "my-starter"]


@pytest.mark.parametrize(
    ("words", "status"),
    [("play my-starter --no-browser", 200), ("desk --no-browser", 303), ("serve my-starter", 404)],
)
def test_each_command_prints_its_loopback_address_and_serves_there(words, status):
    open_solo(None, "starter", None)
    command = [sys.executable, "-m", "processor", *words.split(), "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            address = next(line for line in process.stdout if line.startswith("http")).strip()
            assert address.startswith("http://127.0.0.1:")
            assert fetch(address).status == status
        finally:
            process.kill()
