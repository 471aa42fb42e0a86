"""Explanations of a game by the minute, with figures worked by hand. An inch is 80 nm."""

import re
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from processor.campaign import engine
from processor.campaign.bot import decide
from processor.campaign.briefing.overview import UnitName
from processor.campaign.engine import quick
from processor.campaign.hindsight import chances, chronicle
from processor.campaign.hindsight.replay import Played, Replay
from processor.campaign.hindsight.rulings import in_words
from processor.campaign.reports import explanation
from processor.campaign.reports.debrief.proof import proof
from processor.campaign.world.results import Results
from processor.core.dice import Dice
from tests.support.game import Game, data, read
from tests.support.seas import bundled_scenario

# The sortie leaves at 0600 and flies 100 knots, so it turns 300 nm out at 0900 and is back at 1200.
SEA = """
rules: {timing: minutes, detection: realistic, errors: false}
aircraft: {PBY: {speed: 100, search: 700}}
sides:
  Blue:
    bases: {Tulagi: {at: [5, 5], aircraft: {PBY: 12}}}
    searches: {East: {from: Tulagi, aircraft: PBY, range: 300, bearings: 060-120}}
"""
AIR = "search East from Tulagi"


def red(at, **more):
    return {"sides": {"Red": {"forces": {"Kido": {"at": at, **more}}}}}


def played(game):
    return Replay(Played(game.world, [], game.advance().world), game.dice)


def chances_of(replay, observer):
    return [
        c for c in chances.concerning(replay, UnitName("Red", "Kido")) if c.observer == observer
    ]


def test_a_sortie_rolls_once_as_it_passes_and_the_roll_can_be_checked():
    game = Game(SEA, red([7.5, 5]))
    (chance,) = chances_of(played(game), AIR)
    assert "sortie of 0600 passed Kido at 0800, 200 nm out, on its way out" in chance.reasons[0]
    assert game.dice.roll(*chance.roll.key) == chance.roll.value
    assert chance.seen == bool(game.brief().contacts)
    later, _ = chances_of(played(game), AIR)
    assert (later.gist, later.roll) == ("it had had its roll", None)


@pytest.mark.parametrize(
    ("changes", "gist", "short_nm"),
    [
        ([red([9, 5])], "20 nm beyond its range", 20),
        ([red([5, 7.5])], "60° outside the sector", 173.2),
        ([red([8, 5]), "turn_hours: 1"], "not passed in this turn", 0),
        ([red([7, 5]), "start: 1942-05-07 20:00"], "no flying by night", 0),
    ],
)
def test_why_a_sortie_had_no_roll(changes, gist, short_nm):
    (chance,) = chances_of(played(Game(SEA, *changes)), AIR)
    assert (chance.gist, chance.short_nm) == (gist, pytest.approx(short_nm, abs=0.1))


def test_a_lookouts_hours_are_told_as_one():
    # It closes from 60 nm at 20 knots, and comes within 21 nm at 0757.
    game = Game(SEA, red([5, 5.75], course=180, speed=20), "sides: {Blue: {searches: none}}")
    (chance,) = chances_of(played(game), "lookouts of Tulagi")
    assert chance.reasons[0].startswith("It was held from 0757 to 1000.")


def test_a_force_is_not_said_to_be_held_after_it_was_sunk():
    game = Game("""
        rules: {timing: minutes, combat: quick}
        sides:
          Blue: {forces: {TF: {at: [5, 5], ships: [{name: Iowa, type: BB, speed: 33, count: 6}]}}}
          Red: {forces: {Kido: {at: [5.02, 5], ships: [{name: Maru, type: AK, speed: 5}]}}}
    """)
    reasons = " ".join(chances_of(played(game), "lookouts of TF")[0].reasons)
    assert [wreck.name for wreck in game.world.wrecks] == ["Maru"]
    assert "from 0600 to 0601" in reasons


def test_a_miss_is_told_by_its_best_hour():
    game = Game(SEA, red([5, 6.5], course=180, speed=20))
    (chance,) = chances_of(played(game), "lookouts of Tulagi")
    assert (chance.gist, chance.reasons[0]) == (
        "19 nm out of sight",
        "Its best hour was from 0900 to 1000.",
    )


def test_whatever_reached_a_plot_is_explained_as_seen_and_nothing_else_is():
    scenario = replace(bundled_scenario("coral-sea"), edition=2)
    dice, compared = Dice("5eed"), 0
    world = engine.start(replace(scenario, rules=replace(scenario.rules, combat="report")), dice)
    while world.turn < 14:
        orders = [decide(engine.brief(world, staff.players[0])) for staff in world.staffs]
        before, world = world, engine.advance(world, orders, dice)
        calls = chances.close_calls(Replay(Played(before, orders, world), dice), 20)
        told = {(c.origin.side, c.target.name) for c in calls if c.seen}
        entries = [
            (s, e) for s in world.staffs for e in s.plot.entries if e.contact.turn == world.turn
        ]
        assert told == {(staff.side, entry.target_name) for staff, entry in entries}
        compared += len(told)
    assert compared > 10


def seen_in_attacks(game, turns, **orders):
    """Each sighting in the last of these turns, as its observer and first reason."""
    for turn in range(turns):
        before, given = game.world, orders if not turn else {}
        stored = [game.orders(player, text) for player, text in given.items()]
        replay = Replay(Played(before, stored, game.advance(*stored).world), game.dice)
    return [(c.observer, c.reasons[0]) for c in chances.close_calls(replay, 20) if c.seen]


def test_what_only_a_strike_saw_is_explained_as_seen():
    # Ordered at 1000 and ready at 1045, it flies 200 nm at 100 knots.
    strikers = """{rules: {combat: report, detection: certain},
        aircraft: {PBY: {strike: 300}}, sides: {Blue: {bases: {Tulagi: {aircraft: {PBY: 24}}}}}}"""
    game = Game(SEA, red([7.5, 5]), strikers)
    game.advance()
    orders = "{searches: {East: cancel}, strikes: [{from: Tulagi, target: C1, aircraft: {PBY: 6}}]}"
    assert seen_in_attacks(game, 1, Fletcher=orders) == [
        ("strike from Tulagi", "It came upon Kido at 1245, near the point that it flew to.")
    ]


def test_a_raider_that_a_distress_call_gave_away_is_explained_as_seen():
    trade = """{edition: 2, turn_hours: 24, daylight: {sunrise: "00:00", sunset: "23:59"},
        traffic: {Trade: {route: [[5, 5], [15, 5]], every: 10 hours, spread: 0, flag: Blue}},
        sides: {Blue: {bases: {Home: {at: [1, 19]}}}}}"""
    game = Game(trade, red([10, 5.1], merchants="sink"))
    told = seen_in_attacks(game, 1)
    assert game.brief().contacts
    assert told
    assert all(observer.startswith("merchant ship") and "distress" in why for observer, why in told)


def test_one_observers_rolls_are_told_in_order_of_time():
    # The first hour is the shortest, and so has the worst odds.
    boat = "sides: {Blue: {searches: none, submarines: {S-38: {at: [12, 12], radius: 100}}}}"
    game = Game(SEA, boat, red([13.3, 12], course=270, speed=10), "rules: {combat: report}")
    lines = explanation.close_calls(chances_of(played(game), "submarine S-38"))
    starts = re.findall(r"patrol zone from (\d+)", "\n".join(lines))
    assert starts == ["0624", "0700", "0800", "0900"]


@pytest.mark.parametrize(("edition", "when"), [(1, "1"), (2, "'1942-05-06'")])
def test_with_no_search_to_check_the_debrief_gives_a_night_die_that_was_rolled(edition, when):
    game = Game(f"{{edition: {edition}, turn_hours: 1}}", red([7, 5]))
    start = game.world
    turns = [Played(start, [], game.advance().world)]
    story = SimpleNamespace(chapters=[*chronicle.chapters(start, turns, game.dice)], seed="00")
    story.end = story.chapters[-1].truth
    assert f"roll({when}, 'night', 'Blue', 0)" in proof(story, None).blocks[3].text


def test_the_debrief_tells_what_a_quick_battle_did(monkeypatch):
    losses = "{turn: 1, ships: {Kido flagship: {damage: 40, note: Fire aft}}, minutes: 30}"
    monkeypatch.setattr(quick, "results_of", lambda *_: read(data(losses), Results).value)
    blue = "{rules: {combat: quick}, sides: {Blue: {forces: {TF 17: {at: [12, 12]}}}}}"
    game = Game(SEA, blue, red([12.1, 12]))
    start = game.world
    _, chapter = chronicle.chapters(start, [Played(start, [], game.advance().world)], game.dice)
    assert chapter.battles[0].text.endswith(
        "Kido flagship: 40% damaged and “Fire aft”. The action lasted 30 minutes."
    )


def test_losses_and_times_are_put_into_words():
    losses = """{turn: 1, strikes: {B1: {lost: {D3A: 9}}},
        bases: {Tulagi: {lost: {PBY: 2}, closed_until: 1942-05-08 06:00}}}"""
    assert list(in_words(read(data(losses), Results).value, Game(SEA).world)) == [
        "Tulagi: 2 PBY lost and no flying until 8 May 0600.",
        "The strike of B1 lost 9 D3A.",
    ]
