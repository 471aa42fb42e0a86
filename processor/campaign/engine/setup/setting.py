"""The fixed part of a campaign: its map, places and sides."""

from collections.abc import Collection
from graphlib import CycleError, TopologicalSorter

from processor.campaign.classes.filling import figures_of
from processor.campaign.fleet.units import commanders_of
from processor.campaign.rules import editions
from processor.campaign.world.scenario import Scenario, SideSpec
from processor.campaign.world.setting import Setting, Side
from processor.core.dice import Dice
from processor.core.geometry import Point
from processor.core.kinds import Offset, Position
from processor.core.names import fold, match
from processor.core.problems import KeyPath, Problems, refusal
from processor.core.words import listed
from processor.sea import Sea, make_map, sea_of

_NIGHT_DICE = {"italy": "1D6", "italian": "1D6", "japan": "3D6", "japanese": "3D6"}
_USUAL_NIGHT_DICE = "2D6"


def make_setting(scenario: Scenario, dice: Dice) -> Setting:
    rules = editions.in_force(scenario.rules, scenario.edition)
    sheet = make_map(
        scenario.map, scenario.daylight, scenario.utc_offset, round_earth=rules.earth == "round"
    )
    return Setting(
        name=scenario.name,
        description=scenario.description,
        start=scenario.start,
        turn_hours=scenario.turn_hours,
        last_turn=scenario.last_turn,
        seed_hash=dice.fingerprint,
        map=sheet,
        rules=rules,
        edition=scenario.edition,
        chosen_options=editions.chosen(scenario.rules),
        climate=scenario.climate,
        places=_places(scenario, sea_of(sheet)),
        first_holders={b: name for name, side in scenario.sides.items() for b in side.bases},
        aircraft=figures_of(scenario.aircraft),
        sides=tuple(_side(name, side) for name, side in scenario.sides.items()),
    ).corrected()


def _side(name: str, spec: SideSpec) -> Side:
    return Side(
        name=name,
        nation=spec.nation,
        players=tuple(spec.players),
        limited=tuple(p for p, details in spec.players.items() if details.commands is not None),
        uncommanded=tuple(
            unit
            for unit in (*spec.forces, *spec.bases, *spec.submarines)
            if not commanders_of(unit, {p: details.commands for p, details in spec.players.items()})
        ),
        night_range=spec.night_range or _NIGHT_DICE.get(fold(spec.nation), _USUAL_NIGHT_DICE),
        instructions=spec.briefing,
        objectives=spec.objectives,
    )


def _places(scenario: Scenario, sea: Sea) -> dict[str, Point]:
    """Every place and base. One may be given from another, in whatever order they are listed."""
    given: dict[str, tuple[Position, KeyPath]] = {
        name: (position, ("places", name)) for name, position in scenario.places.items()
    }
    for side, spec in scenario.sides.items():
        given |= {n: (base.at, ("sides", side, "bases", n, "at")) for n, base in spec.bases.items()}
    needs = {name: _needs(name, position, given) for name, (position, _) in given.items()}
    try:
        order = list(TopologicalSorter(needs).static_order())
    except CycleError as error:
        ring = sorted(set(error.args[1]))
        raise refusal(
            f"{listed(ring)} are each given from the other.",
            "Give one of them a position of its own.",
            given[ring[0]][1],
        ) from None
    problems = Problems()
    places: dict[str, Point] = {}
    for name in order:
        position, path = given[name]
        with problems.at(*path):
            places[name] = sea.locate(position, places)
    problems.raise_any()
    return places


def _needs(name: str, position: Position, places: Collection[str]) -> list[str]:
    """The other place that a position is given from, if it is."""
    text = position.origin if isinstance(position, Offset) else position
    other = match(text, places) if isinstance(text, str) else None
    return [other] if other and other != name else []
