"""What went wrong when fleets met turn by turn, and must not by the minute."""

import math

import pytest

from processor.campaign.engine import quick
from processor.core.dice import Dice
from processor.core.geometry import Point
from tests.support.game import Game

KONGO = {"name": "Kongo", "type": "BB", "speed": 30}
FOGGY = "{edition: 2, rules: {detection: realistic, best_odds: 1, air_sweep: [900, 9, 9, 9, 9]}}"


def between(blue, red, *more, seed="00"):
    sides = {"Blue": {"forces": blue}, "Red": {"forces": red}}
    return Game({"edition": 2, "sides": sides}, *more, seed=seed)


def boats(x):
    return {"at": [x, 5.02], "ships": [{"name": f"PT {x}", "type": "PT", "speed": 40}]}


@pytest.mark.parametrize("combat", ["hold", "quick"])
def test_a_string_of_small_boats_does_not_pin_a_battleship(combat):
    fleet = {"at": [2, 5], "course": 90, "speed": 20, "ships": [KONGO]}
    line = {f"Boat {x}": boats(x) for x in (2.5, 3, 3.5)}
    game = between(line, {"Fleet": fleet}, {"rules": {"combat": combat}})
    while game.world.turn < 3:
        if game.advance().world.battles:
            game.settle()
    assert game.world.battles_so_far >= 3
    assert game.brief("Takagi").forces[0].at == (5, 5)  # 12 hours at 20 knots is three inches.


def test_bombers_cannot_fly_four_six_hour_raids_in_a_day():
    game = Game("""
        edition: 2
        aircraft: {B-17: {speed: 160, strike: 570}}
        sides:
          Blue: {bases: {Home: {at: [2, 5], aircraft: {B-17: 12}}}}
          Red: {bases: {Away: {at: [8, 5]}}}
    """)
    raid, flown = "strikes: [{from: Home, target: Away, aircraft: {B-17: 12}}]", []
    for _ in range(6):
        waiting = any(flight.stage == "waiting" for flight in game.brief().flights)
        flown += game.advance(Fletcher="" if waiting else raid).brief().strikes
    # 480 nm is three hours each way, and the turnaround is 90 minutes.
    times = [f"{strike.launched:%H%M}" for strike in flown]
    assert times == ["0645", "1415", "2145"]


@pytest.mark.parametrize("range_nm", [2, 20])
def test_a_lookouts_error_shrinks_with_the_range(range_nm):
    there = [5 + range_nm / 80, 5]
    misses = []
    for seed in range(60):
        game = between({"A": {"at": [5, 5]}}, {"R": {"at": there}}, FOGGY, seed=f"{seed:02x}")
        (contact,) = game.advance().brief().contacts
        east, north = ((inches - 5) * 80 for inches in contact.at)
        assert math.hypot(east, north) <= 21.1  # The limit of sight, and rounding
        misses.append((east - range_nm, north))
    across = math.sqrt(sum(north**2 for _, north in misses) / len(misses))
    assert across == pytest.approx(range_nm * math.sin(math.radians(2)), rel=0.35)
    if range_nm == 2:
        along = math.sqrt(sum(east**2 for east, _ in misses) / len(misses))
        assert along == pytest.approx(0.2, rel=0.35)


def test_a_strike_gives_the_range_to_what_it_reports_and_not_to_the_truth():
    carrier = {"name": "Yorktown", "type": "CV", "speed": 32, "aircraft": {"SBD": 36}}
    scouts = (
        "sides: {Blue: {searches: {S: {from: A, aircraft: SBD, range: 200, bearings: 60-120}}}}"
    )
    ranges = []
    for seed in "01", "02", "03", "04":
        blue, red = {"A": {"at": [5, 5], "ships": [carrier]}}, {"R": {"at": [6.5, 5]}}
        wide = "rules: {fog: {strike_sweep: 200}}"
        game = between(blue, red, FOGGY, scouts, wide, seed=seed).advance()
        orders = "{searches: {S: cancel}, strikes: [{from: A, target: C1, aircraft: {SBD: 1}}]}"
        briefing = game.advance(Fletcher=orders).brief()
        reported = Point.from_inches(briefing.contacts[-1].at)
        told = briefing.strikes[0].actual_range
        assert told == pytest.approx(Point.from_inches((5, 5)).nm_to(reported), abs=0.2)
        ranges.append(told)
    assert max(abs(told - 120) for told in ranges) > 5


@pytest.mark.parametrize(("tons", "waits"), [(1_000, True), (10_000, False)])
def test_only_a_small_battle_settles_itself(tons, waits):
    destroyer = {"name": "Sims", "type": "DD", "speed": 36, "tons": 2_300}
    blue, red = (
        {"A": {"at": [5, 5], "ships": [destroyer]}},
        {"R": {"at": [5.1, 5], "ships": [KONGO]}},
    )
    world = between(blue, red, {"rules": {"combat": "hold", "quick_below": tons}}).advance().world
    assert (bool(world.battles), world.turn) == (waits, 0 if waits else 1)
    assert len(world.battles) + world.battles_so_far == 1


def test_a_small_battle_ends_the_same_whether_or_not_its_turn_is_held_for_another():
    def pair(name, x):
        ships = [{"name": f"{name} {n}", "type": "DD", "speed": 35} for n in (1, 2)]
        return {name: {"at": [x, 2], "ships": ships}}

    def destroyers(big_ships_meet):
        battleship = {"at": [5, 8], "course": 90 if big_ships_meet else 270, "speed": 25}
        blue = pair("Picket", 2) | {"A": battleship | {"ships": [KONGO | {"name": "Hood"}]}}
        red = pair("Scout", 2.05) | {"R": {"at": [5.75, 8], "ships": [KONGO]}}
        game, holds = between(blue, red, "rules: {combat: hold, quick_below: 10000}"), 0
        while not game.advance().world.turn:
            game.settle()
            holds += 1
        assert bool(holds) == big_ships_meet
        forces = (force for staff in game.world.staffs for force in staff.fleet.forces)
        return [ship for force in forces for ship in force.ships if ship.type == "DD"]

    alone = destroyers(False)
    assert any(ship.damage for ship in alone)
    assert destroyers(True) == alone


CARRIER = {"name": "Yorktown", "type": "CV", "speed": 32, "aircraft": {"SBD": 80}}
SCOUTS = "sides: {Blue: {searches: {S: {from: A, aircraft: SBD, range: 260, bearings: 060-120}}}}"


def scouted(seed, *more, at=(6.625, 5)):
    blue, red = {"A": {"at": [5, 5], "ships": [CARRIER]}}, {"R": {"at": list(at)}}
    return between(blue, red, FOGGY, SCOUTS, *more, seed=seed).advance()


def test_the_minute_of_an_air_sighting_does_not_give_the_range():
    """The target is 130 nm out, which is an hour's flight: 0700."""
    times = {scouted(f"{seed:02x}").brief().contacts[0].first_seen for seed in range(20)}
    minutes = [(time.hour - 7) * 60 + time.minute for time in times]
    assert -19 <= min(minutes) < -10
    assert 10 < max(minutes) <= 19  # 40 nm is 18.5 minutes.


def test_a_force_is_not_told_when_it_was_scouted():
    sure = "rules: {fog: {scout_noticed: 1}}"
    near, far = (scouted("00", sure, at=(x, 5)).brief("Takagi").news for x in (6, 7.5))
    assert [item.text for item in near] == [
        "R noticed an enemy scout aircraft, and has probably been reported."
    ]
    assert near == far


@pytest.mark.parametrize(("range_nm", "battles"), [(14, 0), (11, 1)])
def test_radar_starts_no_battle_that_its_target_can_neither_see_nor_feel(range_nm, battles):
    cruiser = {"name": "Helena", "type": "CL", "speed": 32, "radar": 15}
    blue, red = {"A": {"at": [5, 5], "ships": [cruiser]}}, {"R": {"at": [5 + range_nm / 80, 5]}}
    night = "{start: 1942-05-07 20:00, rules: {combat: hold}, sides: {Red: {night_range: 4000}}}"
    assert len(between(blue, red, night).advance().world.battles) == battles


@pytest.mark.parametrize(("leaves", "lost"), [("1500", range(1)), ("1700", range(4, 22))])
def test_aircraft_are_lost_landing_on_a_ship_by_night(leaves, lost):
    """Out and back takes two hours, and the sun sets at 1800. 15% of 80 is 12, give or take 3."""
    base = "{start: 1942-05-07 14:00, sides: {Red: {bases: {Lae: {at: [6.625, 5]}}}}}"
    game = between({"A": {"at": [5, 5], "ships": [CARRIER]}}, {"R": {"at": [19, 19]}}, base)
    strike = f"strikes: [{{from: A, target: Lae, aircraft: {{SBD: 80}}, time: {leaves}}}]"
    assert any("lose about 15%" in line for line in game.receipt(strike).warnings) == (
        0 not in lost
    )
    ship = game.advance(Fletcher=strike).advance().brief().forces[0].ships[0]
    assert 80 - ship.aircraft["SBD"] in lost


def test_aircraft_with_nowhere_else_to_go_come_down_on_their_closed_field():
    game = Game("""
        edition: 2
        sides:
          Blue: {bases: {Home: {at: [2, 5], aircraft: {SBD: 12}}}}
          Red: {bases: {Away: {at: [4.5, 5]}}}
    """)
    game.advance(Fletcher="strikes: [{from: Home, target: Away, aircraft: {SBD: 12}, time: 0900}]")
    game.settle("bases: {Home: {closed_until: 1942-05-09 06:00}}")
    briefing = game.advance().advance().brief()
    assert (briefing.bases[0].aircraft, briefing.flights) == ({"SBD": 12}, ())


def test_doctrine_says_why_it_sends_no_strike_at_dusk():
    blue, red = {"A": {"at": [5, 5], "ships": [CARRIER]}}, {"R": {"at": [6.625, 5]}}
    game = between(blue, red, FOGGY, SCOUTS, "start: 1942-05-07 15:45")
    briefing = game.advance(Fletcher="doctrine: {A: [{on: any contact, do: strike}]}").brief()
    assert sum("would arrive in the dark" in notice for notice in briefing.notices) == 1
    assert not briefing.strikes


def test_the_receipt_warns_of_a_strike_on_a_report_that_will_be_stale():
    strike = "strikes: [{from: A, target: C1, aircraft: {SBD: 9}, time: 1942-05-08 09:00}]"
    assert "over 8 hours old" in scouted("00").receipt(strike).warnings[0]


@pytest.mark.parametrize(("apart_nm", "cap"), [(8, {"A6M": 12}), (12, {})])
def test_cap_covers_a_force_in_company(apart_nm, cap):
    shoho = {"name": "Shoho", "type": "CVL", "speed": 28, "aircraft": {"A6M": 12}}
    cover = {"Cover": {"at": [6.625 + apart_nm / 80, 5], "ships": [shoho]}}
    more = {
        "aircraft": {"A6M": {"strike": 300, "role": "fighter"}},
        "rules": {"combat": "hold", "detection": "certain"},
        "sides": {"Red": {"forces": cover}},
    }
    game = scouted("00", more)
    convoy = next(contact.id for contact in game.brief().contacts if "CA" in contact.ships)
    strike = f"strikes: [{{from: A, target: {convoy}, aircraft: {{SBD: 60}}}}]"
    game.advance(Fletcher=strike, Takagi="cap: {Cover: {A6M: 12}}")
    (battle,) = game.world.battles
    assert (battle.pack.parties[1].label, battle.pack.parties[1].cap) == ("R", cap)
    results = [quick.results_of(battle, game.world, Dice(f"{seed:02x}")) for seed in range(20)]
    assert any("Shoho" in each.ships for each in results) == bool(cap)


def pursuit(hunter, quarry):
    """The hunter sights his quarry at 20 nm in the first turn, and goes for it in the second."""
    blue = {"A": {"at": [5, 5], "posture": "shadow", "ships": hunter}}
    red = {"R": {"at": [5.25, 5], "posture": "avoid", "ships": quarry}}
    game = between(blue, red, {"rules": {"combat": "quick"}}).advance()
    return game.advance(Fletcher="forces: {A: {intercept: C1, posture: engage}}")


def test_a_pursuer_that_breaks_off_does_not_come_to_rest_beside_its_enemy():
    cruisers = [{"name": f"CA {number}", "type": "CA", "speed": 32} for number in range(4)]
    (force,) = pursuit(cruisers, [KONGO | {"speed": 20}, KONGO | {"name": "Hiei"}]).brief().forces
    assert (force.course, force.at[0] < 5) == (270, True)


def test_a_raider_among_transports_does_not_wait_four_hours_between_shots():
    convoy = [{"name": f"AP {number}", "type": "AP", "speed": 10} for number in range(30)]
    assert pursuit([{"name": "Sims", "type": "DD", "speed": 36}], convoy).world.battles_so_far > 1


def test_a_force_that_breaks_off_is_not_held_on_the_spot():
    cruisers = [{"name": f"CA {number}", "type": "CA", "speed": 32} for number in range(4)]
    blue = {"A": {"at": [5, 5], "course": 270, "speed": 20, "ships": cruisers}}
    red = {"R": {"at": [5.15, 5], "ships": [KONGO, KONGO | {"name": "Hiei"}]}}
    briefing = between(blue, red, {"rules": {"combat": "quick"}}).advance().brief()
    (force,) = briefing.forces
    assert any("We broke off" in notice for notice in briefing.notices)
    assert force.at[0] == pytest.approx(5 - force.speed / 20, abs=0.002)  # All four hours


def test_a_pair_is_not_put_into_a_second_battle_while_its_first_goes_on():
    blue = {"A": {"at": [5, 5]}}
    red = {"R": {"at": [5.1, 5]}, "Late": {"at": [4.4, 5], "course": 90, "speed": 20}}
    game = between(blue, red, {"rules": {"combat": "hold"}}).advance()
    (second,) = game.settle("minutes: 150").advance().world.battles
    assert {party.label for party in second.pack.parties} == {"A", "Late"}


@pytest.mark.parametrize(("leaves", "flown"), [("0700", [20]), ("1100", [30])])
def test_a_strike_that_is_corrected_during_a_hold_is_flown_once(leaves, flown):
    blue = {"A": {"at": [5, 5], "ships": [CARRIER]}, "Picket": {"at": [15, 15]}}
    base = "{rules: {combat: hold}, sides: {Red: {bases: {Lae: {at: [6.625, 5]}}}}}"
    game = between(blue, {"R": {"at": [15.1, 15], "course": 90, "speed": 30}}, base)
    first, second = (
        game.orders(
            "Fletcher",
            f"strikes: [{{from: A, target: Lae, aircraft: {{SBD: {count}}}, time: {leaves}}}]",
        )
        for count in (20, 30)
    )
    game.advance(first)
    strikes = []
    while game.world.turn < 2:
        if game.world.battles:
            game.settle()
        if not game.advance(*[second] * (game.world.turn == 0)).world.battles:
            strikes += game.brief().strikes
    assert [strike.aircraft["SBD"] for strike in strikes] == flown
