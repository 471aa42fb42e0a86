"""Twin worlds in a hold: what comes after its minute, or is a teammate's, reaches nobody."""

import pytest
from msgspec.structs import replace

from processor.campaign import engine
from processor.campaign.engine import quick
from processor.campaign.reports import results_form
from processor.campaign.reports.player import mailed
from processor.campaign.world.setting import Corrections
from processor.core.problems import Refusal
from tests.support.game import Game


def strike(origin, target, time):
    return {"from": origin, "target": target, "aircraft": {"D3A": 9}, "time": time}


def known(game, player):
    return game.brief(player), engine.battle_packs(game.world, player)


def test_a_hold_tells_nobody_of_a_strike_that_has_yet_to_leave():
    """Red's raids fall at 0730 and 0933, and so one hold looks ahead past Blue's at 0900."""
    position = """
    edition: 2
    rules: {combat: hold}
    aircraft: {D3A: {strike: 500}}
    sides:
      Blue: {bases: {Near: {at: [2, 2], aircraft: {D3A: 9}}, Far: {at: [7, 2]}}}
      Red: {bases: {Home: {at: [2, 3], aircraft: {D3A: 20}}}}
    """

    red = {"strikes": [strike("Home", target, "07:00") for target in ("Near", "Far")]}
    quiet = Game(position).advance(Takagi=red)
    game = Game(position).advance(
        Takagi=red, Fletcher={"strikes": [strike("Near", "Home", "08:30")]}
    )
    assert [each.target for each in game.brief("Takagi").strikes] == ["Near", "Far"]
    assert game.brief("Takagi") == quiet.brief("Takagi")
    assert game.brief("Fletcher").strikes == ()
    assert game.settle().brief("Takagi") == quiet.settle().brief("Takagi")
    assert [raid.time.hour for raid in game.advance().brief("Takagi").raids] == [9]


# Fletcher's field is half an hour from Lae, and Ghormley's is three hours.
TEAMMATES = """
edition: 2
rules: {combat: hold, knowledge: own}
aircraft: {D3A: {strike: 500}}
sides:
  Blue:
    players: {Fletcher: {commands: [Near]}, Ghormley: {commands: [Far, Picket]}}
    bases: {Near: {at: [5, 4], aircraft: {D3A: 9}}, Far: {at: [5, 11], aircraft: {D3A: 9}}}
    forces: {Picket: {at: [9, 5], course: 090, speed: 10, posture: avoid}}
  Red:
    bases: {Lae: {at: [5, 5]}}
"""


def two_waves(fletcher_leaves, *more):
    return Game(TEAMMATES, *more).advance(
        Fletcher={"strikes": [strike("Near", "Lae", fletcher_leaves)]},
        Ghormley={"strikes": [strike("Far", "Lae", "06:50")]},
    )


def test_a_commander_does_not_learn_the_minute_of_a_teammate_s_wave():
    twins = two_waves("07:00"), two_waves("08:15")
    assert [len(game.world.battles) for game in twins] == [1, 1]
    assert known(twins[0], "Ghormley") == known(twins[1], "Ghormley")
    for step in (Game.settle, Game.advance):
        first, second = (known(step(game), "Ghormley") for game in twins)
        assert first == second
    assert "0950" in [f"{item.time:%H%M}" for item in first[0].news if "are in" in item.text]


def test_each_commander_has_his_account_at_his_own_minute():
    game = two_waves("07:00")
    results = quick.results_of_all(game.world.battles, game.world, game.dice)
    game.keep(engine.settle(game.world, results, game.dice)).advance()
    for player, minute in (("Fletcher", "0730"), ("Ghormley", "0950")):
        told = [item for item in game.brief(player).news if item.text.startswith("Your strike")]
        assert [f"{item.time:%H%M}" for item in told] == [minute]


def test_one_who_is_only_in_a_later_battle_is_shown_no_sighting_that_may_never_be_made():
    """The cruiser is 60 nm from Picket and closes at 20 knots, so is in sight from 0757."""
    raider = "sides: {Red: {forces: {R: {at: [9.75, 5], course: 270, speed: 10, posture: avoid}}}}"
    there, not_there = two_waves("07:00", raider), two_waves("07:00")
    assert known(there, "Ghormley") == known(not_there, "Ghormley")
    assert there.settle().advance().brief("Ghormley").contacts


def test_orders_can_be_checked_on_a_report_of_a_held_turn_s_last_minute():
    """A turn that was held before `own_minutes` shows that to one whose battle is later still."""
    game = Game(TEAMMATES)
    game.world = replace(game.world, setting=replace(game.world.setting, corrections=Corrections()))
    game.advance(
        Fletcher={"strikes": [strike("Near", "Lae", "09:00")]},
        Ghormley={"strikes": [strike("Far", "Lae", "08:00")]},
    )
    assert game.brief("Ghormley").time == game.brief("Ghormley").held.ends
    receipt = game.receipt("forces: {Picket: {speed: 20}}", "Ghormley")
    assert "Picket at 7 May 1400: [10.5, 5]" in receipt.forecast[0]  # 40 nm, and then 80.


def test_the_results_of_a_teammate_s_battle_do_not_change_his_report_of_the_hold():
    game = two_waves("07:00")
    before = game.brief("Ghormley").strikes
    assert game.settle("bases: {Lae: {taken_by: Fletcher}}").brief("Ghormley").strikes == before


def test_a_pack_for_a_strike_after_the_turn_s_end_shows_no_order_that_is_still_to_come():
    position = """
    edition: 2
    rules: {combat: hold}
    aircraft: {D3A: {strike: 500}}
    sides:
      Blue: {bases: {Tulagi: {at: [5, 6]}}, forces: {A: {at: [3, 5], course: 090, speed: 8}}}
      Red:
        bases: {Near: {at: [5, 5], aircraft: {D3A: 60}}, Far: {at: [3, 11], aircraft: {D3A: 9}}}
        searches: {West: {from: Near, aircraft: D3A, range: 200, bearings: 260-280}}
    """
    red = {"strikes": [strike("Near", "Tulagi", "12:00"), strike("Far", "C1", "12:00")]}
    turning = 'forces: {A: {later: [{time: "14:10", course: 000, speed: 12}]}}'
    on, away = (Game(position).advance().advance(Takagi=red, Fletcher=o) for o in ("", turning))
    assert [battle.line.time.hour for battle in away.world.battles] == [12, 15]
    assert known(on, "Takagi") == known(away, "Takagi")
    told = str(mailed(on.brief("Takagi")))
    assert ("is about to attack C1" in told, "attacked Tulagi" in told) == (True, True)
    assert "A is about to be attacked" in str(mailed(on.brief("Fletcher")))
    assert "A: {at:" not in results_form(engine.oversee(on.world))


def test_the_audit_s_altered_world_may_not_come_to_the_battle_at_all():
    meeting = """
    edition: 2
    rules: {combat: hold}
    sides: {Blue: {forces: {A: {at: [5, 5]}}}, Red: {forces: {R: {at: [5.1, 5]}}}}
    """
    game, apart = (
        Game(meeting).advance(),
        Game(meeting, "sides: {Red: {forces: {R: {at: [9, 9]}}}}"),
    )
    game.world = replace(game.world, staffs=apart.world.staffs)
    with pytest.raises(Refusal, match="does not come to the battles"):
        game.settle()
