import errno
import json
import os
import sys
from itertools import count
from multiprocessing import active_children, parent_process
from multiprocessing.process import BaseProcess

import pytest

from processor import formats
from processor.campaign.rehearsal import tables
from processor.campaign.rehearsal.play import play
from processor.umpire.rehearse import rehearse
from tests.support.campaigns import SCENARIO, flagplot, new_campaign

GAMES_IN_THIS_WORKER = count(1)

# Each side has a carrier to sink, and starts blind somewhere that the seed chooses.
EVEN = b"""
name: Even Match
start: 1942-05-07 06:00
last_turn: 10
map: {width: 10, height: 8}
rules: {rounds: ["06:00", "10:00", "14:00"]}
aircraft: {SBD: {search: 300, strike: 225}}
sides:
  Blue:
    players: {Fletcher: {}}
    objectives: [{text: Sink him., sink: [CV]}]
    forces:
      West: {at: [2, 4], scatter: 120, course: 090, speed: 8,
             ships: [{name: Yorktown, type: CV, speed: 32, aircraft: {SBD: 60}}]}
  Red:
    players: {Takagi: {}}
    objectives: [{text: Sink him., sink: [CV]}]
    forces:
      East: {at: [8, 4], scatter: 120, course: 270, speed: 8,
             ships: [{name: Shokaku, type: CV, speed: 32, aircraft: {SBD: 60}}]}
"""

# Two cruisers 121 nm apart close at 50 knots, and sight each other at 21 nm: after 2 hours.
HEAD_ON = b"""
name: Head On
start: 1942-05-07 06:00
map: {width: 10, height: 8}
sides:
  Blue:
    players: {Fletcher: {}}
    forces: {West: {at: [4, 4], course: 090, speed: 25, ships: [{name: A, type: CA, speed: 30}]}}
  Red:
    players: {Takagi: {}}
    forces: {East: {at: [5.5125, 4], course: 270, speed: 25,
                    ships: [{name: B, type: CA, speed: 30}]}}
"""


def test_over_200_games_the_bot_beats_a_side_that_only_carries_on():
    wins = losses = 0
    for bot, idle in (("Blue", "Red"), ("Red", "Blue")):
        games = rehearse(EVEN, "even.yaml", games=100, idle=[idle], seed=bot).games
        wins += sum(game.winner == bot for game in games)
        losses += sum(game.winner == idle for game in games)
    assert wins > 150
    assert losses < 10


def test_games_are_the_same_on_one_core_or_many_and_differ_by_seed():
    many = rehearse(EVEN, "even.yaml", games=10, turns=3).games
    assert rehearse(EVEN, "even.yaml", games=3, turns=3).games == many[:3]
    assert rehearse(EVEN, "even.yaml", games=3, turns=3, seed="other").games != many[:3]


@pytest.mark.parametrize("started", [0, 1])
def test_the_same_games_are_played_when_the_system_refuses_a_worker(started, monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    expected = rehearse(EVEN, "even.yaml", games=10, turns=1).games
    start, asked, others = BaseProcess.start, [], active_children()

    def refusing(worker):
        asked.append(worker)
        if len(asked) > started:
            raise OSError(errno.EAGAIN, "Resource temporarily unavailable")
        start(worker)

    monkeypatch.setattr(BaseProcess, "start", refusing)
    assert rehearse(EVEN, "even.yaml", games=10, turns=1).games == expected
    assert len(asked) == started + 1
    assert active_children() == others


def play_until_ended(*arguments, **options):
    """A worker dies in its seventh game."""
    if parent_process() and next(GAMES_IN_THIS_WORKER) == 7:
        os._exit(1)
    return play(*arguments, **options)


def test_the_same_games_are_played_when_a_worker_is_ended_midway(monkeypatch, caplog):
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    expected = rehearse(EVEN, "even.yaml", games=15, turns=1).games
    monkeypatch.setattr(sys.modules[rehearse.__module__], "play", play_until_ended)
    with caplog.at_level("INFO", rehearse.__module__):
        assert rehearse(EVEN, "even.yaml", games=15, turns=1).games == expected
    assert "on one core" in caplog.text


def test_the_tables_give_the_time_and_finder_of_a_known_meeting():
    rehearsal = rehearse(HEAD_ON, "head-on.yaml", games=2, turns=1, idle=["Blue", "Red"])
    when, _ = tables.first_contact(rehearsal).blocks
    assert when.rows[0][:2] == ("Any side", "100%")
    assert when.rows[0][3] in ("7 May 0759", "7 May 0800")
    assert tables.who_finds_whom(rehearsal).blocks[1].rows[0][::3] == ("East", "West (surface)")


@pytest.mark.parametrize("name", ["starter", "coral-sea", "midway", "rheinubung", "jutland"])
def test_bots_can_play_every_bundled_campaign(name):
    source = (formats.bundled("campaigns") / name / "campaign.yaml").read_bytes()
    (game,) = rehearse(source, name, games=1).games
    assert game.finds


def test_the_command_prints_tables_and_writes_a_chart(tmp_path):
    (tmp_path / "even.yaml").write_bytes(EVEN)
    out = tmp_path / "out"
    ran = flagplot("rehearse", "--from", tmp_path / "even.yaml", "--games", 3, "--out", out)
    assert ran.code == 0
    assert "Who finds whom" in ran.out
    assert "quick model" in ran.out
    assert (out / "rehearsal.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--scenario", "night-action"], "Only a campaign"),
        (["--scenario", "starter", "--idle", "Bleu"], 'Did you mean "Blue"'),
        (["nowhere"], "has no campaign.yaml"),
    ],
)
def test_the_command_refuses_with_the_cause(arguments, cause):
    ran = flagplot("rehearse", *arguments)
    assert ran.code == 1
    assert cause in ran.err


@pytest.mark.usefixtures("no_drawing")
def test_the_bot_command_prints_orders_that_check(tmp_path):
    campaign = new_campaign(tmp_path / "game")
    report = campaign.folder / "reports/0000/fletcher/report.json"
    ran = flagplot("bot", report)
    (tmp_path / "orders.yaml").write_bytes(ran.out.encode())
    checked = flagplot("check", tmp_path / "orders.yaml", campaign.folder)
    assert (ran.code, checked.code) == (0, 0)
    assert "Search TF 17 SBD" in checked.out
    assert flagplot("bot", campaign.folder / "reports/0000/umpire/report.json").code == 1


@pytest.mark.usefixtures("no_drawing")
def test_a_bot_player_plays_in_advance_and_the_history_verifies(tmp_path):
    scenario = SCENARIO.replace("{Cunningham: {}}", "{Cunningham: {bot: true}}")
    folder = new_campaign(tmp_path / "game", scenario).folder
    assert flagplot("advance", folder).code == 0

    def force(player):
        return json.loads((folder / f"reports/0001/{player}/report.json").read_bytes())["forces"][0]

    assert force("cunningham")["speed"] > 0
    assert force("takagi")["speed"] == 0
    assert flagplot("verify", folder).code == 0
