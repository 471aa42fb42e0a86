"""What the bot does in positions where any admiral would do the same."""

import pytest

from processor import formats
from processor.campaign.bot import decide
from processor.campaign.briefing.check import check
from processor.campaign.orders.model import Orders
from processor.core.geometry import Arc, Point
from processor.core.problems import Refusal
from tests.support.game import Game

CARRIER = {"name": "Yorktown", "type": "CV", "speed": 32, "aircraft": {"SBD": 36, "TBD": 12}}
CRUISER = {"name": "Astoria", "type": "CA", "speed": 32}
FLATTOP = {"name": "Shokaku", "type": "CV", "speed": 34}
BATTLESHIP = {"name": "Yamato", "type": "BB", "speed": 27}
TRANSPORT = {"name": "China Maru", "type": "AP", "speed": 10}


def facing(own, enemy, enemy_at, *more):
    """One Blue ship at [5, 5] and one Red, which a submarine has just reported."""
    blue = {
        "forces": {"TF": {"at": [5, 5], "ships": [own]}},
        "submarines": {"S-42": {"at": enemy_at, "radius": 20}},
    }
    red = {"forces": {"Enemy": {"at": enemy_at, "ships": [enemy]}}}
    return Game({"sides": {"Blue": blue, "Red": red}}, *more).advance()


def played(game):
    """Blue's briefing after a turn under the bot's orders."""
    return game.advance(decide(game.brief())).brief()


def test_it_searches_towards_the_enemys_base():
    game = Game("""
        sides:
          Blue: {bases: {Home: {at: [2, 10], aircraft: {PBY: 8}}}}
          Red: {bases: {Away: {at: [18, 10]}}}
    """)
    (search,) = played(game).searches
    # Eight aircraft at 600 nm cover 8 × 7.5°, here about due east.
    assert (search.range, search.bearings) == (600, (60, 120))


def test_it_strikes_a_carrier_in_reach_and_keeps_scouts_up():
    briefing = played(facing(CARRIER, FLATTOP, [7, 5]))
    (strike,) = briefing.strikes
    # A quarter of the 36 SBDs scout or shadow.
    assert (strike.target, strike.aircraft) == ("C1", {"SBD": 27, "TBD": 12})
    assert sum(search.aircraft_needed for search in briefing.searches) == 9
    assert [search.shadow for search in briefing.searches if search.shadow] == ["C1"]


def test_it_leaves_behind_the_types_that_cannot_reach():
    (strike,) = played(facing(CARRIER, FLATTOP, [7.5, 5])).strikes
    assert strike.aircraft == {"SBD": 27}


def test_a_carrier_closes_a_target_that_is_out_of_reach():
    briefing = played(facing(CARRIER, FLATTOP, [9, 5]))
    assert not briefing.strikes
    assert briefing.forces[0].at == pytest.approx((5 + 4 * 32 / 80, 5))
    assert any(Arc.between(*s.bearings).holds(90) for s in briefing.searches)


def test_a_cruiser_intercepts_a_transport():
    assert decide(facing(CRUISER, TRANSPORT, [7, 5]).brief()).forces["TF"].intercept == "C1"


def test_with_an_island_between_it_goes_round_before_it_gives_chase():
    island = "map: {width: 20, height: 20, land: {Isle: [[5.8, 4], [6.2, 4], [6, 6]]}}"
    order = decide(facing(CRUISER, TRANSPORT, [7, 5], island).brief()).forces["TF"]
    assert (order.go_to, order.intercept, order.posture) == ((7, 5), None, "engage")


def test_a_cruiser_shadows_a_battleship_and_does_not_close_it():
    (force,) = played(facing(CRUISER, BATTLESHIP, [6, 5])).forces
    assert force.posture == "shadow"
    assert 10 < Point.from_inches(force.at).nm_to(Point.from_inches((6, 5))) < 21


@pytest.mark.parametrize("own", [CARRIER, TRANSPORT])
def test_a_soft_ship_withdraws_from_a_battleship(own):
    (force,) = played(facing(own, BATTLESHIP, [5.75, 5])).forces
    assert (force.course, force.speed, force.posture) == (270, own["speed"], "avoid")


def test_it_runs_the_right_ships_to_an_objective():
    game = Game("""
        sides:
          Blue:
            objectives: [{text: Land, reach: [5, 7], ships: [AP]}]
            forces:
              Escort: {at: [5, 6]}
              Convoy: {at: [5, 5], ships: [{name: Liberty, type: AP, speed: 10}]}
    """)
    orders = decide(game.brief())
    assert orders.forces["Convoy"].go_to == (5, 7)
    assert orders.forces["Escort"].follow.force == "Convoy"


def test_it_deploys_a_whole_pool_on_water():
    game = Game("""
        map: {width: 20, height: 20, land: {Isle: [[1, 1], [4, 1], [4, 4], [1, 4]]}}
        sides:
          Blue:
            deploy:
              area: [[0, 0], [5, 5]]
              ships: [{name: Fast, type: CA, speed: 32}, {name: Slow, type: AO, speed: 14}]
              submarines: [S-42, S-47]
    """)
    briefing = played(game)
    assert sorted(ship.name for f in briefing.forces for ship in f.ships) == ["Fast", "Slow"]
    assert [boat.name for boat in briefing.submarines] == ["S-42", "S-47"]


def test_it_goes_to_port_when_short_of_fuel():
    game = Game("""
        rules: {fuel: true}
        sides:
          Blue:
            bases: {Home: {at: [2, 2], port: true}}
            forces: {TF: {at: [5, 5], ships: [{name: Thirsty, type: CA, speed: 30, fuel: 20}]}}
    """)
    assert decide(game.brief()).forces["TF"].go_to == (2, 2)


def test_it_orders_only_its_own_command():
    game = Game("""
        sides:
          Blue:
            players: {Fletcher: {commands: [Mine]}, Crace: {}}
            forces: {Mine: {at: [5, 5]}, His: {at: [6, 6]}}
    """)
    assert list(decide(game.brief()).forces) == ["Mine"]


def test_it_drops_an_order_that_the_rules_refuse():
    walled = "{width: 20, height: 20, land: {Wall: [[3, 0], [4, 0], [4, 20], [3, 20]]}}"
    game = Game(f"map: {walled}\nsides: {{Blue: {{forces: {{TF: {{at: [1, 10]}}}}}}}}")
    orders = decide(game.brief())
    assert orders.forces == {}
    assert check(orders, game.brief()).turn == 1


def test_its_orders_do_not_depend_on_what_it_has_not_seen():
    def orders(hidden_at):
        hidden = {"sides": {"Red": {"forces": {"Hidden": {"at": hidden_at}}}}}
        return decide(facing(CARRIER, FLATTOP, [7, 5], hidden).brief())

    assert orders([18, 18]) == orders([5, 5.5])
    assert orders([18, 18]) != orders([5, 5.1])


@pytest.mark.parametrize("name", ["NO", "12.10", "TF #3", "a: b, {c}", "第一航空艦隊"])
def test_its_orders_read_back_as_written(name):
    game = Game({"sides": {"Blue": {"forces": {name: {"at": [5, 5], "ships": [CARRIER]}}}}})
    orders = decide(game.brief())
    assert name in orders.forces
    assert formats.read(formats.to_yaml(orders), "bot.yaml", Orders).judge(lambda o: o) == orders


def test_it_refuses_a_finished_campaign():
    with pytest.raises(Refusal, match="over"):
        decide(Game("last_turn: 1").advance().brief())
