"""Random campaigns of three sides with every feature on, and random orders and results for them.

`chance` is a `random.Random`. Orders are made from a briefing alone. Many cannot be obeyed.
"""

import contextlib
import random

import msgspec

from processor.campaign import engine
from processor.campaign.briefing.check import check
from processor.campaign.orders.model import Orders
from processor.campaign.world.results import Results
from processor.core.problems import Refusal
from tests.support.game import Game, merged

PLAYERS = {"Blue": ("Crace", "Fletcher"), "Green": ("Doorman",), "Red": ("Goto", "Takagi")}
LAND = {
    "Hook": [[2, 2], [3, 2], [3, 3.2], [2.8, 3.2], [2.8, 2.3], [2, 2.3]],
    "Spit": [[3.6, 0], [3.65, 0], [3.65, 1.8]],
}
HARBOURS = {"Blue": [1, 1], "Green": [4.2, 1.5], "Red": [2.5, 3.8]}
POSTURES = ("engage", "shadow", "avoid")
TRIGGERS = ("any contact", "carrier", "stronger force", "weaker force")


def spot(chance):
    return [round(chance.uniform(0, 5), 2), round(chance.uniform(0, 5), 2)]


def near(chance, at):
    return [round(inches + chance.uniform(-0.4, 0.4), 2) for inches in at]


def ships(chance, prefix):
    hulls = [("CV", {"SBD": 18, "PBY": 4}), ("DD", {}), (chance.choice(["AO", "BB", "CA"]), {})]
    return [
        {
            "name": f"{prefix} {code}",
            "type": code,
            "speed": chance.randrange(15, 35),
            "aircraft": aircraft,
            "radar": chance.choice([0, 0, 0, 15]),
            "fuel": chance.choice([100, 100, 100, 12]),
        }
        for code, aircraft in hulls
    ]


def side(chance, name):
    home = HARBOURS[name]
    forces = {
        f"{name} {n}": {"at": near(chance, home), "ships": ships(chance, f"{name} {n}")}
        for n in range(4)
    }
    forces[f"{name} 3"] |= {"arrives": "1942-05-07 20:00", "give_or_take": 5, "scatter": 20}
    first, *others = PLAYERS[name]
    limit = chance.choice([{}, {"commands": [f"{name} 0", f"{name} boat"]}])
    return {
        "players": {first: limit if others else {}} | {player: {} for player in others},
        "forces": forces,
        "bases": {f"{name} base": {"at": home, "aircraft": {"SBD": 30}, "port": True}},
        "submarines": {f"{name} boat": {"at": near(chance, home), "radius": 40}},
        "objectives": [{"text": "Reach", "reach": [2, 3]}, {"text": "Sink", "sink": ["CV"]}],
    }


def start(chance, *more):
    sides = {name: side(chance, name) for name in PLAYERS}
    sides["Green"]["deploy"] = {"area": [[4, 4], [5, 5]], "ships": ships(chance, "Pool")}
    rules = {
        "detection": chance.choice(["realistic", "realistic", "certain"]),
        "combat": chance.choice(["hold", "hold", "hold", "report"]),
        "knowledge": chance.choice(["side", "own"]),
        "weather": chance.choice(["local", "public"]),
        "storms": "restrict",
        "fuel": True,
        "rounds": ["06:00", "18:00"],
    }
    changes = {
        "map": {"width": 5, "height": 5, "land": LAND},
        "rules": rules,
        "climate": {"cover": 0.8, "radius": 150},
        "aircraft": {"PBY": {"radar": 10}},
        "sides": sides,
    }
    return Game(changes, *more, seed=chance.randbytes(4).hex())


def _pick(chance, names):
    return chance.choice([*names] or ["Nobody"])


def movement(chance, briefing):
    contact = _pick(chance, [each.id for each in briefing.contacts])
    leader = _pick(chance, [force.name for force in briefing.forces])
    way = chance.choice(
        [
            {"course": chance.randrange(360)},
            {"go_to": spot(chance)},
            {"go_to": f"{chance.choice([*PLAYERS])} base"},
            {"route": [{"to": spot(chance)}, {"to": spot(chance), "speed": 12}]},
            {"patrol": [{"to": spot(chance)}, {"to": spot(chance)}]},
            {"follow": {"force": leader, "bearing": 90, "range": chance.choice([0, 0, 30])}},
            {"intercept": contact},
            {"shadow": contact},
        ]
    )
    return way | chance.choice([{}, {"speed": chance.randrange(40)}])


def order(chance, briefing):
    """One entry of an order sheet."""
    force = chance.choice(briefing.forces) if briefing.forces else None
    name, ship = (force.name, chance.choice(force.ships).name) if force else ("Nobody", "None")
    other = _pick(chance, [each.name for each in briefing.forces])
    field = _pick(chance, [each.name for each in (*briefing.forces, *briefing.bases)])
    boat = _pick(chance, [each.name for each in briefing.submarines])
    contact = _pick(chance, [each.id for each in briefing.contacts[-3:]])
    target = chance.choice(
        [contact, contact, _pick(chance, [b.name for b in briefing.other_bases])]
    )
    search, kind = f"Search {chance.randrange(3)}", chance.choice(["SBD", "PBY"])
    sector = {"range": chance.randrange(50, 350), "bearings": chance.sample(range(360), 2)}
    later = [movement(chance, briefing) | {"time": f"{chance.randrange(24):02}:30"}]
    rule = {"on": chance.choice(TRIGGERS), "do": chance.choice(["strike", "shadow", "intercept"])}
    anyone = chance.choice([player for players in PLAYERS.values() for player in players])
    new = f"{briefing.side} {chance.randrange(7)}"
    choices = [
        *[{"forces": {name: movement(chance, briefing)}}] * 6,
        {"forces": {name: {"later": later, "posture": chance.choice(POSTURES)}}},
        {"forces": {name: {"engage": contact}}},
        *[{"searches": {search: {"from": field, "aircraft": kind, **sector}}}] * 3,
        {"searches": {search: {"from": field, "aircraft": kind, "shadow": contact}}},
        {"searches": {search: chance.choice(["cancel", {"hours": [["07:00", "11:00"]]}])}},
        {"strikes": [{"from": field, "target": target, "aircraft": {"SBD": 6}}]},
        {"reorganise": [{"split": name, "new": new, "ships": [ship]}]},
        {"reorganise": [{"merge": name, "into": other}]},
        {"reorganise": [{"transfer": [ship], "from": name, "to": other}]},
        {"submarines": {boat: {"at": spot(chance), "posture": chance.choice(POSTURES)}}},
        {"doctrine": {field: [rule]}},
        {"doctrine": {name: [{"on": "stronger force", "do": "withdraw", "to": spot(chance)}]}},
        {"signals": [{"from": name, "text": "Here"}]},
        {"hand_over": {chance.choice([field, boat]): anyone}},
        {"messages": {anyone: "Hello"}, "notes": "Remember"},
    ]  # fmt: skip
    if briefing.rules.by_the_minute:
        flight = {"from": field, "aircraft": {"SBD": chance.randrange(1, 15)}}
        choices += [
            *[{"strikes": [flight | {"target": target}]}] * 3,
            {"strikes": [flight | {"target": target, "time": f"{chance.randrange(24):02}:10"}]},
            {"ferry": [flight | {"to": other}]},
            {"cap": {field: {"SBD": 4}}},
            {"stand_down": [field]},
            {"forces": {name: {"bombard": target}}},
            {"doctrine": {field: [{"on": "any contact", "do": "strike"}]}},
        ]
    return chance.choice(choices)


def valid_orders(chance, game, player, tries=6):
    """A sheet built up of entries that pass the check."""
    briefing, sheet = game.brief(player), {}
    if briefing.pool:
        names = [ship.name for ship in briefing.pool.ships]
        sheet = {"deploy": {"forces": {"Reserve": {"at": [4.5, 4.5], "ships": names}}}}
    for _ in range(tries):
        more = order(chance, briefing)
        longer = merged(sheet, more)
        if "reorganise" in more:
            longer["reorganise"] = sheet.get("reorganise", []) + more["reorganise"]
        with contextlib.suppress(Refusal):
            check(as_orders(longer, briefing), briefing)
            sheet = longer
    return as_orders(sheet, briefing)


def as_orders(sheet, briefing):
    return msgspec.convert({"player": briefing.player, "turn": briefing.next_turn, **sheet}, Orders)


def results(chance, world):
    turn = world.turn + bool(world.launch)
    return msgspec.convert({"turn": turn, **_result(chance, world)}, Results)


def _result(chance, world):
    staff, enemy = chance.sample(world.staffs, 2)
    force = _pick(chance, [each.name for each in staff.fleet.forces])
    ship = _pick(chance, [ship.name for each in staff.fleet.forces for ship in each.ships])
    boat = _pick(chance, [each.name for each in staff.fleet.submarines])
    base = _pick(chance, [each.name for each in staff.fleet.bases])
    new = ships(chance, f"New {chance.randrange(999)}")
    ghost = {"side": staff.side, "observer": force, "at": spot(chance), "ships": {"CV": 1}}
    battle = _pick(chance, [each.id for each in world.battles]) if world.pause else ""
    if battle and chance.random() < 0.4:
        return chance.choice(
            [
                {"battles": [battle], "minutes": chance.randrange(90)},
                {"strikes": {battle: {"lost": {"SBD": 1}}}},
                {"ships": {ship: {"damage": 30, "closed_until": "12:00", "lost": {"SBD": 2}}}},
            ]
        )
    return chance.choice(
        [
            {},
            {"ships": {ship: "sunk"}},
            {"ships": {ship: {"speed": chance.randrange(20), "aircraft": {"SBD": 3}}}},
            {"ships": {ship: {"closed_until": world.turn + 3, "fuel": 0}}},
            {"submarines": {boat: chance.choice(["sunk", {"at": spot(chance), "speed": 0}])}},
            {"bases": {base: {"taken_by": enemy.side}}},
            {"forces": {force: {"at": spot(chance)}}},
            {"add": [{"side": staff.side, "force": force, "ships": new}]},
            {"plant": [ghost]},
            {"delay": [{"side": enemy.side, "force": force, "turns": 2}]},
        ]
    )  # fmt: skip


def worlds(seed, **rules):
    """Each world of a campaign with random orders, late orders and results."""
    chance = random.Random(seed)
    players = [player for side in PLAYERS.values() for player in side]
    game = start(chance, {"edition": 2, "rules": rules})
    each, stored = [game.world], []
    while game.world.turn < 7:
        if not game.world.launch:
            stored = [valid_orders(chance, game, player) for player in players]
        elif chance.random() < 0.3 and game.world.turn:
            late = valid_orders(chance, game, chance.choice(players))
            stored = [*(sheet for sheet in stored if sheet.player != late.player), late]
        each.append(game.advance(*stored, in_round=chance.random() < 0.3).world)
        while game.world.battles or chance.random() < 0.3:
            with contextlib.suppress(Refusal):
                ruling = results(chance, game.world.as_known_to(None))
                each.append(game.keep(engine.settle(game.world, ruling, game.dice)).world)
    return each
