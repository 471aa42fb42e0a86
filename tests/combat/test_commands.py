"""The commands classes and resolve."""

import json

import pytest

from processor import api
from processor.campaign.events.battles import ShipSunk
from processor.umpire.campaign import Campaign
from processor.umpire.handoff.setup import scenario_from
from processor.umpire.to_the_mat import waiting_pack
from tests.support.campaigns import flagplot, no_drawing, order  # noqa: F401

pytestmark = pytest.mark.usefixtures("no_drawing")

# The screen is 4 nm north of the cruiser.
MEETING = """
name: Two Fleets
edition: 2
start: 1943-05-07 06:00
map: {width: 20, height: 20}
sides:
  Blue:
    players: {Fletcher: {}}
    forces:
      A:
        at: [5, 5]
        course: 090
        speed: 20
        ships: [{class: Sims, name: Hero}, {class: Iowa, aircraft: {}}]
  Red:
    players: {Takagi: {}}
    forces:
      R: {at: [6, 5], course: 270, speed: 20, ships: [{class: Takao, name: Hero, aircraft: {}}]}
      Screen: {at: [6, 5.05], course: 270, speed: 20, ships: [{class: Kagero, count: 2}]}
"""


def test_the_command_finds_by_name_navy_and_type():
    found = flagplot("classes", "japanese", "cv").out
    assert ("Shokaku (1941)" in found, "Zuiho" in found, "Essex" in found) == (True, False, False)
    assert "SBD (1940)" in flagplot("classes", "daunt").out
    missed = flagplot("classes", "Flecher")
    assert (missed.code, 'Did you mean "Fletcher"?' in missed.err) == (1, True)


def waiting(tmp_path, scenario=MEETING):
    campaign = api.Campaign.new(tmp_path / "game", scenario, seed="5eed")
    campaign.advance()
    return tmp_path / "game"


def head(folder):
    return Campaign(folder).archive.head


def test_odds_change_nothing_and_have_the_promised_shape(tmp_path):
    folder = waiting(tmp_path)
    before = head(folder)
    (battle,) = json.loads(flagplot("resolve", folder, "--odds", "--json").out)["battles"]
    assert (battle["id"], battle["aircraft_lost"]) == ("B1", {})
    assert list(battle["ships"]) == ["Blue/Hero", "Iowa", "Red/Hero", "Kagero 1", "Kagero 2"]
    assert battle["ships"]["Red/Hero"]["sunk"] > battle["ships"]["Iowa"]["sunk"]
    assert "Mean damage" in flagplot("resolve", folder, "--odds", "--battle", "b1").out
    assert head(folder) == before


def test_a_dry_run_writes_the_file_that_resolve_would_enter_and_keeps_a_begun_form(tmp_path):
    folder = waiting(tmp_path)
    before, (form,) = head(folder), folder.glob("reports/0001*/umpire/results.yaml")
    form.write_text("turn: 1  # begun", "utf-8")
    assert flagplot("resolve", folder, "--dry-run").code == 0
    assert (head(folder), form.with_stem("results-1").read_text("utf-8")) == (
        before,
        "turn: 1  # begun",
    )
    drafted = form.read_bytes()
    assert flagplot("resolve", folder).code == 0
    assert Campaign(folder).latest.received == {"results.yaml": drafted}
    assert [flagplot(name, folder).code for name in ("advance", "verify")] == [0, 0]


@pytest.mark.parametrize("edition", [1, 2])
@pytest.mark.parametrize(("tons", "waits"), [(12_000, True), (30_000, False)])
def test_quick_below_settles_only_small_battles(tmp_path, edition, tons, waits):
    scenario = MEETING.replace("edition: 2", f"edition: {edition}\nrules: {{quick_below: {tons}}}")
    world = Campaign(waiting(tmp_path, scenario)).state
    assert (bool(world.battles), bool(world.log.battles or waits)) == (waits, True)


def test_what_cannot_be_resolved_is_refused(tmp_path):
    folder = waiting(tmp_path)
    assert "Choose from: B1" in flagplot("resolve", folder, "--battle", "C7").err
    assert flagplot("resolve", folder, "--json").code == 2
    flagplot("resolve", folder)
    again = flagplot("resolve", folder)
    assert (again.code, "No battle is waiting" in again.err) == (1, True)


def test_a_battle_of_three_forces_goes_to_the_mat_with_each_ships_own_tubes(tmp_path):
    campaign = Campaign(waiting(tmp_path))
    mat = scenario_from(waiting_pack(campaign, None), {"Blue": {}, "Red": {}})
    red = mat.sides["Red"].ships
    assert {name: len(ship.mounts) for name, ship in red.items()} == {
        "Red/Hero": 4,
        "Kagero 1": 2,
        "Kagero 2": 2,
    }
    north_in = red["Kagero 1"].at[1] - red["Red/Hero"].at[1]
    assert north_in * mat.mat.yards_per_inch == pytest.approx(4 * 2_025, rel=0.1)


# Red's cruiser comes into sight in 39 minutes, when the dive bombers have 35 minutes still to fly.
GUNS_THEN_BOMBS = """
name: Two Fleets
edition: 2
start: 1943-05-07 06:00
map: {width: 20, height: 20}
rules: {detection: certain, make_ready: 0}
aircraft: {SBD: {speed: 130, search: 300, strike: 225, role: dive}}
sides:
  Blue:
    players: {Fletcher: {}}
    bases: {Field: {at: [5.35, 3], aircraft: {SBD: 200}}}
    searches: {North: {from: Field, aircraft: SBD, range: 250, bearings: 350-020}}
    forces:
      A: {at: [5, 5], ships: [{class: Sims, name: Hero}]}
  Red:
    players: {Takagi: {}}
    forces:
      R: {at: [5.425, 5], speed: 0, ships: [{class: Takao, name: Maya, aircraft: {}}]}
"""


def test_a_ship_in_two_battles_takes_each_one_s_harm_at_its_own_minute(tmp_path):
    folder = waiting(tmp_path, GUNS_THEN_BOMBS)
    attack = (
        "forces: {A: {course: 090, speed: 20}}\n"
        "strikes: [{from: Field, target: C1, aircraft: {SBD: 150}}]"
    )
    order(Campaign(folder), "Fletcher", attack)
    flagplot("advance", folder)
    guns, bombs = Campaign(folder).latest.state.battles
    assert guns.line.time < bombs.line.time
    assert flagplot("resolve", folder).code == 0
    flagplot("advance", folder)
    notices = Campaign(folder).latest.state.staff_of("Takagi").journal.notices
    assert [n.event.time for n in notices if isinstance(n.event, ShipSunk)] == [bombs.line.time]
