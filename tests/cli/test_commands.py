"""The commands as an umpire types them: what they print, and their exit codes."""

import json
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import typer

from processor.cli import app, console
from processor.umpire.advance import advance
from processor.umpire.bundled import scenario_names
from tests.support.campaigns import NORTH, SCENARIO, SEED, STRIKE, drop, flagplot, order, orders
from tests.support.git import files_in, git

ROOT = Path(__file__).parents[2]
COMMANDS = typer.main.get_command(app.application(app.COMMANDS)).commands
SECRETS = ("Shokaku", "Yorktown", "Striking Force", "TF 17", "kestrel", SEED[:8])
UNTOLD = {"debrief.html": b"", "debrief.pdf": b""}

pytestmark = pytest.mark.usefixtures("no_drawing")


@pytest.fixture(autouse=True)
def _elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def written(name, data):
    Path(name).write_bytes(data if isinstance(data, bytes) else data.encode())
    return name


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_has_an_example_that_parses_and_is_in_the_manual(name):
    ran = flagplot(name, "--help")
    example = re.search(r"Example: flagplot (.+?)\n\n", ran.out, re.DOTALL)
    assert example
    first, *words = shlex.split(example[1].partition(" > ")[0])
    assert first == name
    COMMANDS[name].make_context(name, words)
    manual = "".join(page.read_text("utf-8") for page in ROOT.glob("docs/*.md"))
    assert re.search(rf"(flagplot |`){name}\b", manual)
    flags = {flag for p in COMMANDS[name].params for flag in p.opts if flag.startswith("--")}
    assert {flag for flag in flags if flag not in manual} == set()


def test_following_each_next_step_plays_a_strike_through_with_no_spoilers():
    said = []

    def run(*arguments, code=0):
        ran = flagplot(*arguments)
        assert ran.code == code, ran
        said.append(ran.out + ran.err)
        advice = ran.out.splitlines()[-1]
        assert advice.startswith("Next: ")
        return shlex.split(advice.rpartition("flagplot ")[2])

    step = run("new", "my war", "--from", written("s.yaml", SCENARIO), "--seed", SEED)
    step = run(*step)
    written("my war/inbox/fletcher.yaml", orders("Fletcher", 2, STRIKE))
    run(*step, "--dry-run", code=3)
    assert run(*step, code=3) == run(*step, code=3) == run("status", "my war")
    step = run(*run("status", "my war"))
    run(*step)
    for command in ("report", "verify", "undo"):
        run(command, "my war")
    told = "".join(said) + git("my war", "log", "--format=%B")
    assert "Turn 2 (7 May 1400) is complete." in told
    assert [secret for secret in SECRETS if secret in told] == []


def test_spoilers_come_when_asked_for(campaign, monkeypatch):
    monkeypatch.undo()
    assert "Shokaku" in flagplot("advance", campaign.folder, "--dry-run", "--spoilers").out


def test_status_for_a_script(campaign):
    order(campaign, "Fletcher", "final: true")
    drop(campaign, "t.yaml", orders("Takagi", 1))
    now = json.loads(flagplot("status", campaign.folder, "--json").out)
    assert (now["turn"], now["next_turn"], now["awaiting"]) == (0, 1, "orders")
    assert [(p["name"], p["submitted"], p["final"], p["in_inbox"]) for p in now["players"]] == [
        ("Fletcher", True, True, False),
        ("Cunningham", False, False, False),
        ("Takagi", False, False, True),
    ]


def test_a_player_gets_the_umpires_receipt_from_his_report_alone(campaign):
    file, before = written("orders.yaml", orders("Fletcher", 1, NORTH)), files_in(campaign.folder)
    report = written("report.json", campaign.archive.read_disk("reports/0000/fletcher/report.json"))
    alone, at_home = (
        flagplot("check", file, "--report", report),
        flagplot("check", file, campaign.folder),
    )
    assert (alone.code, at_home.code) == (0, 0)
    assert "TF 17" in alone.out
    assert alone.out == at_home.out
    assert files_in(campaign.folder) == before


@pytest.mark.parametrize("command", ["check", "submit"])
def test_what_is_printed_for_a_player_says_nothing_of_others_orders_or_battles(
    campaign, tmp_path, command
):
    advance(campaign)
    twin = shutil.copytree(campaign.folder, tmp_path / "twin")
    order(campaign, "Fletcher", STRIKE)
    assert advance(campaign).standing.held
    file = written("c.yaml", orders("Cunningham", 2, "forces: {Force H: {speed: 9}}"))
    held, quiet = (flagplot(command, file, folder) for folder in (campaign.folder, twin))
    assert "9 knots" in held.out
    assert held.out == quiet.out
    assert held.err.startswith("Next: ")


def test_a_side_that_the_bot_plays_is_not_awaited_to_deploy():
    pool = "    deploy: {area: [[12, 12], [20, 20]], submarines: [Truant]}\n"
    assert "Green must deploy" in flagplot("new", "c", "--from", written("s", SCENARIO + pool)).out
    written("c/campaign.yaml", SCENARIO.replace("Cunningham: {}", "Cunningham: {bot: true}") + pool)
    assert "deploy" not in flagplot("status", "c").out
    now = json.loads(flagplot("status", "c", "--json").out)
    assert (now["awaiting"], now["undeployed"]) == ("orders", [])
    assert flagplot("advance", "c").code == 0


def test_a_dry_run_of_results_shows_their_effect(campaign):
    file = written("r.yaml", "turn: 0\nships: {Shokaku: sunk, Myoko: {speed: 12}}")
    before = files_in(campaign.folder)
    out = flagplot("results", file, campaign.folder, "--dry-run").out
    assert "Shokaku: gone" in out
    assert "Myoko > speed: 33 becomes 12" in out
    assert files_in(campaign.folder) == before


@pytest.mark.parametrize(
    ("line", "code", "cause"),
    [
        ("advance two-fleets --turn 1", 1, "The next turn is 2, not 1."),
        ("advance", 1, "is not a campaign's folder"),
        ("report two-fleets --turn 9", 1, "from 0 to 1"),
        ("submit nothing.yaml two-fleets", 1, "no such file"),
        ("submit two-fleets", 1, "This is a folder"),
        ("submit stale.yaml two-fleets", 1, "stale.yaml, line 2"),
        ("submit stranger.yaml two-fleets", 1, 'Did you mean "Fletcher"?'),
        ("check stale.yaml --report stale.yaml", 1, "not the file that flagplot wrote"),
        (
            "check stale.yaml --report two-fleets/reports/0001/umpire/report.json",
            1,
            "not a player's",
        ),
        ("check stale.yaml --report newer.json", 1, "newer version"),
        ("new two-fleets --from s.yaml", 1, "already holds a campaign"),
        ("new . --from s.yaml", 1, "is not empty"),
        ("new c --from s.yaml --seed kestrel", 1, "hexadecimal"),
        ("new c --from stale.yaml", 1, "stale.yaml, line"),
        ("new c --from device.yaml", 1, "device.yaml, line 23"),
        ("new c --from long.yaml", 1, "too long for a folder"),
        ("new c --from batle.yaml", 1, 'Did you mean "battle"?'),
        ("new c --scenario corel-sea", 1, 'Did you mean "coral-sea"?'),
        ("new c", 2, "--from FILE"),
        ("new --from s.yaml", 2, "name the folder"),
        ("advance --turn soon", 2, "--turn"),
    ],
)
def test_a_mistake_gets_its_cause_and_changes_nothing(campaign, line, code, cause):
    advance(campaign)
    written("s.yaml", SCENARIO)
    written("device.yaml", SCENARIO.replace("Takagi", "Con"))
    written("long.yaml", SCENARIO.replace("Takagi", "高" * 76))
    written("batle.yaml", "kind: batle")
    written("stale.yaml", orders("Fletcher", 1))
    written("stranger.yaml", orders("Fletchr", 2))
    written("newer.json", '{"format": 2, "rules": {}}')
    before = files_in(Path())
    ran = flagplot(*line.split())
    assert (ran.code, files_in(Path())) == (code, before)
    assert cause in ran.err


def test_the_bundled_scenarios_are_listed():
    ran = flagplot("new", "--scenario")
    assert ran.code == 0
    assert re.findall(r"^([a-z-]+)  ", ran.out, re.MULTILINE) == scenario_names()
    assert {"coral-sea", "midway", "rheinubung", "jutland"} < set(scenario_names())


def test_the_demo_finds_room_for_itself_and_names_the_pages_to_open(monkeypatch):
    monkeypatch.setattr("processor.campaign.reports.debrief.story.debrief_files", lambda *_: UNTOLD)
    written("the folder is not empty", "")
    ran = flagplot("demo")
    assert ran.code == 0
    pages = [Path(page) for page in re.findall(r"(\S+report\.html)", ran.out)]
    assert [page.parent.name for page in pages] == ["fletcher", "takagi", "umpire"]
    assert all(page.parent.is_dir() and page.parts[0] == "demo" for page in pages)
    assert flagplot("verify", "demo").code == 0


def test_users_text_cannot_drive_the_terminal(campaign):
    drop(campaign, "\u202egnp.yaml", orders("Fletcher\x1b]0;x\x07[bold]", 1))
    for command in ("status", "advance"):
        ran = flagplot(command, campaign.folder)
        assert "gnp.yaml" in ran.out + ran.err
        assert not set(ran.out + ran.err) & set("\x1b\x07\u202e")
    assert console.one_line("a\x1b[2J\r\x9b\nNext: 翔") == "a\\x1b[2J\\r\\x9b\\nNext: 翔"


def test_progress_is_shown_on_a_terminal_and_then_wiped(campaign, monkeypatch, capsys):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    with console.attached():
        advance(campaign)
    assert re.fullmatch(r"Running turn 1\.\.\..*\r +\r", capsys.readouterr().err, re.DOTALL)


def test_a_fault_in_flagplot_is_saved_to_a_file_and_not_printed(campaign, monkeypatch, tmp_path):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    monkeypatch.setattr(campaign.game, "advance", lambda *_, **__: {}["Shokaku"])
    with pytest.raises(AssertionError, match="fault of its own") as caught:
        flagplot("advance", campaign.folder)
    assert "Shokaku" not in str(caught.value)
    assert "KeyError: 'Shokaku'" in next(tmp_path.glob("flagplot-*.txt")).read_text("utf-8")


def test_the_system_s_own_phrase_is_not_shown_bare(campaign, monkeypatch):
    def refused(*_, **__):
        raise OSError(22, "Internal error")

    monkeypatch.setattr(campaign.game, "advance", refused)
    ran = flagplot("advance", campaign.folder)
    assert (ran.code, ran.err) == (1, "Internal error, says the operating system.\n")


def test_check_and_status_load_nothing_that_draws(campaign):
    file = written("orders.yaml", orders("Fletcher", 1, NORTH))
    for words in (["check", file], ["status"]):
        command = [sys.executable, "-X", "importtime", "-m", "processor", *words, campaign.folder]
        loaded = subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stderr
        assert "msgspec" in loaded
        assert not re.findall(r"\b(matplotlib|typst|rich|keyring)\b", loaded)


def test_new_warns_of_a_map_too_large_to_be_true():
    scenario = """
name: Atlantic
start: 1941-05-21 06:00
map: {north: 75N, south: 60S, west: 80W, east: 20E}
sides:
  Blue: {players: {Tovey: {}}, submarines: {P31: {at: 40N 40W, radius: 20}}}
  Red: {players: {Lütjens: {}}, submarines: {U-556: {at: 45N 30W, radius: 20}}}
"""
    ran = flagplot("new", "c", "--from", written("s.yaml", scenario))
    assert ran.code == 0
    assert "large" in ran.err
