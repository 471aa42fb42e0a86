"""The three laws of a game by the minute, and its invariants, over seeded random campaigns."""

import random
from collections import Counter
from functools import cache
from itertools import chain, pairwise

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from processor import formats
from processor.campaign import engine
from processor.campaign.bot import decide
from processor.campaign.briefing.check import check
from processor.campaign.engine.twin import twins
from processor.campaign.events.orders import OrderLapsed
from processor.campaign.fleet import hangar
from processor.campaign.reports import results_form
from processor.campaign.reports.pack import pack_document
from processor.campaign.reports.player import mailed
from processor.campaign.reports.umpire import umpire_document
from processor.campaign.world.results import Results
from tests.support import random_campaign
from tests.support.game import Game

PLAYERS = [player for players in random_campaign.PLAYERS.values() for player in players]
seeds = st.integers(0, 10**6)


def few(examples):
    return settings(max_examples=settings().max_examples * examples // 100)


def started(seed, hours=4, **rules):
    """A random campaign and everyone's first orders, which do not depend on the turn's length."""

    def game(turn_hours):
        changes = {"edition": 2, "turn_hours": turn_hours, "rules": rules}
        return random_campaign.start(random.Random(seed), changes)

    chance, usual = random.Random(seed), game(4)
    sheets = (random_campaign.valid_orders(chance, usual, player, 12) for player in PLAYERS)
    # Signals and hand-overs go with the reports, so they are paperwork too.
    return game(hours), [replace(sheet, signals=(), hand_over={}) for sheet in sheets]


def no_action(game):
    return engine.settle(game.world, Results(turn=game.world.turn + 1), game.dice)


def played(game, orders, hours):
    """Turn after turn on the first orders, with no action in any battle."""
    end = game.world.turn + hours / game.world.setting.turn_hours
    while game.world.turn < end:
        game.world = engine.advance(game.world, () if game.world.turn else orders, game.dice)
        if game.world.battles:
            game.world = no_action(game)
    return game.world


def fleets(world):
    return {staff.name: staff.fleet for staff in world.staffs}


def sightings(world):
    reports = ((s.name, e) for s in world.staffs for e in s.plot.entries)
    return {(name, e.contact.id, e.target_key, e.contact.time, e.contact.at) for name, e in reports}


@few(3)
@given(seeds)
def test_no_action_costs_nothing(seed):
    held = played(*started(seed, combat="hold"), hours=8)
    listed = played(*started(seed, combat="report"), hours=8)
    assert fleets(held) == fleets(listed)
    assert sightings(held) == sightings(listed)


@few(3)
@given(seeds)
def test_the_turns_length_is_only_paperwork(seed):
    one, four, day = (played(*started(seed, hours, combat="report"), 24) for hours in (1, 4, 24))
    assert fleets(one) == fleets(four) == fleets(day)
    assert sightings(one) == sightings(four) == sightings(day)
    assert one.battles_so_far == four.battles_so_far == day.battles_so_far


def before(world, time):
    """Every notice, strike and raid, and every battle, that comes before a time."""
    journals = [staff.journal for staff in world.staffs]
    events = [notice.event for journal in journals for notice in journal.notices]
    flown = [each for journal in journals for each in (*journal.strikes, *journal.raids)]
    lines = [(line.time, line.text) for line in world.log.battles if line.time < time]
    return [each for each in (*events, *flown) if each.time < time], lines


@few(4)
@given(seeds)
def test_nothing_runs_backwards(seed):
    game, orders = started(seed, 12, combat="hold", detection="realistic")
    held = game.world = engine.advance(game.world, orders, game.dice)
    if not held.battles:
        return
    battle = held.battles[0]
    victims = {
        f"{battle.pack.parties[1].side}/{s.name}": "sunk" for s in battle.pack.parties[1].ships
    }
    game.world = no_action(game)
    quiet = played(game, orders, 12)
    game.world = engine.settle(held, Results(turn=1, ships=victims), game.dice)
    bloody = played(game, orders, 12)
    assert before(bloody, battle.line.time) == before(quiet, battle.line.time)
    assert {f"{wreck.side}/{wreck.name}" for wreck in bloody.wrecks} == set(victims)


@few(2)
@given(seeds)
@example(86)
def test_a_battle_that_settled_itself_stays_as_it_was_when_the_turn_is_held(seed):
    for held, later in pairwise(random_campaign.worlds(seed, quick_below=40_000)):
        if held.battles:
            time = min(battle.line.time for battle in held.battles)
            told, stands = ([*chain(*before(w.as_known_to(None), time))] for w in (held, later))
            assert [each for each in told if each not in stands] == []


def test_a_day_s_search_has_the_same_odds_in_turns_of_any_length():
    """Under broken cloud at 260 nm a sortie has erf(0.886 × 20.7 ÷ 34.0) = 0.555, and two fly."""
    position = """
    edition: 2
    rules: {detection: realistic}
    weather: [{at: [8.25, 5], radius: 50}, {at: [8.25, 5], radius: 50}]
    sides:
      Blue:
        bases: {Field: {at: [5, 5], aircraft: {SBD: 2}}}
        searches: {East: {from: Field, aircraft: SBD, range: 300, bearings: 075-105}}
      Red: {forces: {R: {at: [8.25, 5]}}}
    """
    start = {hours: Game(position, {"turn_hours": hours}) for hours in (2, 12)}

    def found(hours, seed):
        game = start[hours]
        first, game.dice = game.world, type(game.dice)(f"{seed:04x}")
        last, game.world = played(game, (), 12), first
        return bool(last.staffs[0].plot.entries)

    finds = {hours: [found(hours, seed) for seed in range(60)] for hours in start}
    assert finds[2] == finds[12]
    assert sum(finds[12]) / 60 == pytest.approx(1 - 0.445**2, abs=0.15)


campaign = cache(random_campaign.worlds)


@pytest.mark.parametrize("seed", range(3))
def test_no_briefing_or_pack_depends_on_what_its_reader_cannot_know(seed):
    for world in campaign(seed)[::3]:
        for player in PLAYERS:
            real, *others = (
                formats.to_json([engine.brief(each, player), engine.battle_packs(each, player)])
                for each in (world, *twins(world, player))
            )
            assert others == [real, real]


@pytest.mark.parametrize("seed", range(3))
def test_no_deck_has_more_aircraft_out_than_it_owns(seed):
    for world in campaign(seed):
        for staff in world.as_known_to(None).staffs:
            out = [flight for flight in staff.fleet.flights if flight.stage != "waiting"]
            for name, deck in (
                d for unit in staff.fleet.airfields for d in hangar.decks(unit).items()
            ):
                assert hangar.total(f.decks.get(name, {}) for f in out) <= Counter(deck.aircraft)


@few(3)
@given(seeds)
def test_orders_that_pass_the_check_do_not_lapse(seed):
    game, orders = started(seed, combat="report", knowledge="own")
    game.advance(*orders)
    chance = random.Random(seed)
    for _ in range(3):
        orders = [random_campaign.valid_orders(chance, game, player, 10) for player in PLAYERS]
        assert all(check(sheet, game.brief(sheet.player)) for sheet in orders)
        journals = (staff.journal for staff in game.advance(*orders).world.staffs)
        assert not [
            n.event for j in journals for n in j.notices if isinstance(n.event, OrderLapsed)
        ]


@few(1)
@given(seeds, st.sampled_from([{}, {"combat": "quick"}, {"quick_below": 40_000}]))
def test_every_state_can_be_reported_and_answered(seed, rules):
    for world in random_campaign.worlds(seed, **rules):
        overview = engine.oversee(world)
        assert umpire_document(overview).sections
        assert results_form(overview)
        assert all(pack_document(pack).sections for pack in engine.battle_packs(world, None))
        for player in PLAYERS:
            briefing = engine.brief(world, player)
            assert mailed(briefing).sections
            assert all(pack_document(pack).sections for pack in engine.battle_packs(world, player))
            assert check(decide(briefing), briefing).player == player
