"""The bot's CAP, strike times and cripples, in a game by the minute."""

from datetime import datetime

from processor.campaign.bot import decide
from tests.bot.test_decisions import CARRIER, CRUISER, FLATTOP, facing, played

MINUTES = "{edition: 2, aircraft: {F4F: {speed: 140, strike: 175, role: fighter}}}"
WITH_FIGHTERS = CARRIER | {"aircraft": {"F4F": 18, "SBD": 36}}


def test_half_of_its_fighters_stay_overhead_and_the_rest_escort():
    game = facing(WITH_FIGHTERS, FLATTOP, [7, 5], MINUTES)
    orders = decide(game.brief())
    assert orders.cap == {"TF": {"F4F": 9}}
    assert orders.strikes[0].aircraft["F4F"] == 9


def test_by_night_it_times_a_strike_to_arrive_at_sunrise():
    game = facing(WITH_FIGHTERS, FLATTOP, [7, 5], MINUTES, "start: 1942-05-06 22:00")
    assert game.world.now == datetime(1942, 5, 7, 2)
    game.advance(decide(game.brief()))
    (strike,) = [flight for flight in game.brief().flights if flight.task == "strike"]
    # The sun rises at 0600, and the bot tries each half hour.
    assert datetime(1942, 5, 7, 6) <= strike.arrives <= datetime(1942, 5, 7, 6, 30)


def test_it_splits_off_a_cripple_and_sends_her_to_port():
    home = {"Home": {"at": [1, 5], "port": True}}
    blue = {"bases": home, "forces": {"TF": {"ships": [CARRIER, CRUISER]}}}
    game = facing(CARRIER, FLATTOP, [15, 15], MINUTES, {"sides": {"Blue": blue}})
    game.settle("ships: {Astoria: {damage: 60, speed: 10}}")
    cripple = next(force for force in played(game).forces if force.name == "Astoria")
    assert (cripple.at, cripple.posture) == ((4.5, 5), "avoid")  # 40 nm towards home
    assert "Astoria" not in decide(game.brief()).forces  # Her orders stand.
