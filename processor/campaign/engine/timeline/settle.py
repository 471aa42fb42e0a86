"""Entering results while a turn is held: the turn is played up to them, to see that they fit."""

from msgspec.structs import replace

from processor.campaign.engine import results as entering
from processor.campaign.engine.timeline import play
from processor.campaign.engine.timeline.battles import Battles
from processor.campaign.world.results import Results
from processor.campaign.world.state import World
from processor.core.dice import Dice
from processor.core.problems import Problems


def settle(world: World, results: Results, dice: Dice) -> World:
    assert world.pause is not None
    problems = Problems()
    settled = entering.battles_settled(world, results, problems)
    *earlier, last = world.pause.stops
    ruling = replace(results, battles=tuple(battle.id for battle in settled))
    stops = (*earlier, replace(last, rulings=(*last.rulings, ruling)))
    world = replace(
        world,
        battles=tuple(battle for battle in world.battles if battle not in settled),
        settled=(*world.settled, *(battle for battle in world.battles if battle in settled)),
        pause=replace(world.pause, stops=stops),
    )
    assert world.pause is not None
    battles = Battles(world, world.pause.orders, reviewing=True)
    timeline = play.replay(world, world.pause.orders, dice, battles)
    problems.found += dict.fromkeys(battles.results.problems.found)
    problems.raise_any()
    return battles.held(timeline)
