"""One turn, as its list of phases."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from processor.campaign.engine import (
    battles,
    climate,
    command,
    discovery,
    due,
    editors,
    intelligence,
    logistics,
    meetings,
    quick,
    radio,
    schedule,
    sensors,
    strikes,
    verdict,
)
from processor.campaign.engine import results as entering
from processor.campaign.engine.dispatches import Dispatches
from processor.campaign.engine.movement import Voyages
from processor.campaign.engine.scene import Scene
from processor.campaign.engine.sensors import air
from processor.campaign.engine.sensors.look import Look
from processor.campaign.engine.timeline import overtaking
from processor.campaign.engine.timeline import play as timeline
from processor.campaign.engine.timeline import settle as held
from processor.campaign.engine.weather import Sky
from processor.campaign.fleet import upkeep
from processor.campaign.orders.model import Orders
from processor.campaign.world.results import Results
from processor.campaign.world.state import Pair, World
from processor.core.dice import Dice
from processor.core.problems import refusal


class Stage(NamedTuple):
    """A turn that has been played out, before anything is made of it."""

    editors: editors.Editors
    scene: Scene
    movement: Voyages
    flights: list[air.Flight]
    looks: list[Look]
    encounters: list[meetings.Encounter]
    truces: set[Pair]
    dispatches: Dispatches


def advance(world: World, orders: Sequence[Orders], dice: Dice, *, in_round: bool = False) -> World:
    """The next turn; or just its launch, if a strike must be fought before anything moves.

    Orders are in order of arrival, at most one set for each player. `in_round` keeps the news for
    a later report, unless this turn ends the round.
    """
    if world.verdict:
        raise refusal("The campaign is over.", "There are no more turns to run.")
    if world.battles:
        raise refusal("A battle is waiting.", "Enter its results first.")
    orders = editors.signed(world, orders)
    if world.setting.rules.by_the_minute:
        return timeline.advance(world, orders, dice, in_round=in_round)
    world = replace(world, settled=())
    if world.launch is None:
        world = strikes.launch(due.open_turn(world, orders), orders, dice)
        world = _settled_quickly(world, dice)
        if world.battles:
            return world
    world = strikes.tell_all(world)
    played = play(world, orders, dice)
    world = due.close_turn(_close(world, played), orders, in_round=in_round)
    return _settled_quickly(world, dice)


def _settled_quickly(world: World, dice: Dice) -> World:
    """In a game by turns, such battles as need not wait for the table."""
    rules = world.setting.rules
    if some := [battle for battle in world.battles if quick.settles_itself(battle.pack, rules)]:
        return entering.settle(world, quick.results_of_all(some, world, dice), dice)
    return world


def settle(world: World, results: Results, dice: Dice) -> World:
    """The world after the results, or a refusal that holds every fault in them."""
    if world.pause:
        return held.settle(world, results, dice)
    return overtaking.between_turns(world, entering.settle(world, results, dice))


def play(world: World, orders: Sequence[Orders], dice: Dice) -> Stage:
    """Reorganisation and new orders, then movement, then every search. Strikes have gone."""
    dispatches, sky = (
        Dispatches(world),
        Sky(world.zones, world.setting.turn_s, world.setting.measure),
    )
    ordered = {s.name: editors.take_orders(world, s, orders, sky, dispatches) for s in world.staffs}
    # Orders that were revised during a hold may no longer place the whole pool.
    editors.require_deployed(ordered.values())
    scene = Scene(world, sky, dice)
    movement = Voyages(world, ordered, scene)
    truces = meetings.truces(world, ordered)
    holds = scene.rules.combat != "report"
    encounters = meetings.meet(scene, truces, movement.halt if holds else None)
    flights = air.flights(scene, ordered)
    looks = sensors.search(scene, flights)
    encounters += meetings.attacks(looks, truces)
    return Stage(ordered, scene, movement, flights, looks, encounters, truces, dispatches)


def _close(before: World, played: Stage) -> World:
    """Everything that follows from the turn, down to its news."""
    scene, dispatches = played.scene, played.dispatches
    dispatches.now = scene.moment(scene.seconds)
    world = replace(
        before,
        turn=scene.turn,
        launch=None,
        night_yd=scene.night_yd,
        zones=climate.next_zones(before.zones, before.setting, scene.turn, scene.dice),
        truces=meetings.lasting(played.truces, played.looks),
        staffs=tuple(
            replace(s, fleet=played.movement.arrive(s, dispatches)) for s in before.staffs
        ),
    )
    tracks, during = {f.key: f.track for f in scene.forces}, (before.now, world.now)
    world = logistics.after_sailing(world, tracks, during, dispatches)
    world = discovery.search(world, tracks, during, scene.dice, dispatches)
    world = intelligence.gather(
        world, played.looks, played.encounters, played.flights, scene, dispatches
    )
    world = battles.record(world, played.encounters, scene, dispatches)
    world = radio.transmit(world, played.editors, scene, dispatches)
    world = command.hand_over(world, played.editors, dispatches)
    world = schedule.bring_in(world, dispatches)
    world = verdict.note_places_reached(world, scene, dispatches)
    world = climate.foretell(world, scene.dice)
    world = verdict.judge(_tidied(world, dispatches))
    return replace(
        world,
        staffs=tuple(
            replace(s, journal=s.journal + dispatches.journal(s.name)) for s in world.staffs
        ),
        log=world.log + dispatches.log(),
    )


def _tidied(world: World, dispatches: Dispatches) -> World:
    """Drops standing orders that cannot go on, now, so that the report can say so."""
    sky, staffs = Sky((), 0, world.setting.measure), []
    for staff in world.staffs:
        editor = editors.editor_of(world, staff, sky)
        dispatches.tell(staff.name, upkeep.tidy(editor))
        staffs.append(replace(staff, fleet=editor.fleet()))
    return replace(world, staffs=tuple(staffs))
