"""Campaigns as each released format stored them. Every later flagplot must open and play them.

The bundles are never made again: a failure here is a broken promise, to be mended by a migration.
"""

import json
import subprocess
from pathlib import Path

import pytest

from processor.campaign.world.setting import Corrections
from tests.support.campaigns import flagplot

KEPT = Path(__file__).parent


def restored(bundle, tmp_path):
    folder = tmp_path / "kept"
    subprocess.run(["git", "clone", "--quiet", KEPT / bundle, folder], check=True)
    assert flagplot("verify", folder).code == 0
    return folder


def advanced(folder, turn, reader):
    assert flagplot("advance", folder, "--turn", turn).code == 0
    assert flagplot("verify", folder).code == 0
    return json.loads((folder / f"reports/{turn:04d}/{reader}/report.json").read_bytes())


def test_a_campaign_in_format_1(tmp_path):
    folder = restored("format-1-campaign.bundle", tmp_path)
    assert flagplot("report", folder, "--turn", 2).code == 0
    interim = json.loads((folder / "reports/0002-strikes/mikawa/report.json").read_bytes())
    assert [raid["aircraft"] for raid in interim["raids"]] == [{"SBD": 20}]

    forces = {force["name"]: force for force in advanced(folder, 3, "crutchley")["forces"]}
    # From [0.5, 0.25], two turns east at 20 knots; then, by its stored order, one north at 10.
    assert forces["Picket"]["at"] == [2.5, 0.75]


def test_a_battle_in_format_1(tmp_path):
    truth = advanced(restored("format-1-battle.bundle", tmp_path), 2, "umpire")
    # Torpedoes at 48 knots run 4,800 yards a turn, and Patterson lies about 7,300 from the hex.
    (attack,) = truth["attacks"]
    assert (attack["ship"], attack["range"]) == ("Patterson", pytest.approx(7_300, abs=400))


@pytest.mark.usefixtures("no_drawing")
def test_a_campaign_in_format_2(tmp_path):
    """The Coral Sea at 1000 on 8 May, with both strikes in the air and orders stored."""
    folder = restored("format-2-coral-sea.bundle", tmp_path)
    assert flagplot("advance", folder).code == 3
    assert json.loads(flagplot("status", folder, "--json").out)["battles"] == ["B3", "B4"]


@pytest.mark.parametrize(("name", "turn"), [("guadalcanal", 15), ("graf-spee", 9), ("midway", 12)])
@pytest.mark.usefixtures("no_drawing")
def test_a_bots_game_in_format_2(name, turn, tmp_path):
    """Between them they replay quick battles, cargo, fuel, traffic and the round earth."""
    assert advanced(restored(f"format-2-{name}.bundle", tmp_path), turn, "umpire")["turn"] == turn


@pytest.mark.usefixtures("no_drawing")
def test_a_turn_that_was_held_before_a_correction_is_finished_without_it(tmp_path):
    """Two cruisers on one spot met at 1000, and are held again at 1100. The next is at noon."""
    folder = restored("format-2-same-spot.bundle", tmp_path)
    (tmp_path / "none.yaml").write_text("turn: 2\n", "utf-8")
    assert flagplot("results", tmp_path / "none.yaml", folder).code == 0
    assert flagplot("advance", folder).code == 3
    assert "7 May 1200" in flagplot("status", folder).out


@pytest.mark.parametrize("name", ["quick-and-held", "two-waves", "early-word", "overtaken"])
@pytest.mark.usefixtures("no_drawing")
def test_a_campaign_is_corrected_after_one_more_turn(name, tmp_path):
    """The first turn of each was played with a fault, and must replay with it."""
    folder = restored(f"format-2-{name}.bundle", tmp_path)
    advanced(folder, 2, "umpire")
    (state,) = folder.glob("turns/0002/*/state.json")
    corrections = json.loads(state.read_bytes())["setting"]["corrections"]
    assert corrections == dict.fromkeys(Corrections.__struct_fields__, True)


@pytest.mark.usefixtures("no_drawing")
def test_a_held_turn_with_corrections_in_format_2(tmp_path):
    """Of Lae's 30 aircraft a raid has left 10, and results that wait for another take 4."""
    report = advanced(restored("format-2-corrected.bundle", tmp_path), 1, "takagi")
    assert {base["name"]: base["aircraft"] for base in report["bases"]}["Lae"] == {"D3A": 6}
