"""The umpire's results, prefilled with the units that fought and their present state."""

from collections import Counter
from collections.abc import Iterator
from datetime import timedelta
from typing import TypeVar

from processor.campaign.briefing.overview import Overview
from processor.campaign.briefing.units import BaseView, ForceView, ShipView, SubmarineView
from processor.campaign.reports import reckoning
from processor.campaign.reports.forms import supply
from processor.campaign.reports.forms.entries import Topic, Value, berth, counts, number, topic
from processor.core.names import fold
from processor.formats import quote

Unit = TypeVar("Unit", ForceView, BaseView, SubmarineView)


def result_topics(overview: Overview) -> list[Topic]:
    """A unit's lines give its present state, so uncommenting one too many does no harm."""
    roll = _Roll(overview)
    waiting = [battle for battle in overview.battles if battle.waiting]
    ids: list[Value] = [quote(battle.id) for battle in waiting]
    by_the_minute = overview.rules.by_the_minute
    later = f"{overview.time + timedelta(hours=8):%Y-%m-%d %H:%M}"
    closed = f"closed_until: {later if by_the_minute else overview.next_turn + 2}"
    raids: dict[str, Value] = {
        quote(battle.id): {"lost": counts(dict.fromkeys(battle.strike, 0))}
        for battle in waiting
        if battle.strike
    }
    # An entry for one of these would take effect at a later minute, when she is somewhere else.
    to_come = {
        (p.side, p.name)
        for b in waiting
        if by_the_minute and b.time > overview.time
        for p in b.parties
    }
    fought = by_the_minute and any(battle.kind != "strike" for battle in waiting)
    return [
        *(Topic((f"{battle.id}: {battle.text}",)) for battle in waiting),
        *topic("battles", ids if ids[1:] else [], "To settle only some, list those."),
        *_ships(roll, closed, by_the_minute),
        *topic("strikes", raids, "Aircraft that each strike lost in the air:"),
        *topic("minutes", "0" * fought, "How long the forces stayed on the spot:"),
        *_section(
            "submarines",
            {roll.name(side, s.name): {"speed": number(s.speed)} for side, s in roll.boats},
            "Under submarines, write Name: sunk, or give a new speed, at or radius.",
        ),
        *_section(
            "bases",
            {roll.name(side, b.name): {"aircraft": counts(b.aircraft)} for side, b in roll.bases},
            f"Under bases, give the aircraft left, or {closed}, or taken_by: a side.",
        ),
        *topic(
            "forces",
            {
                roll.name(side, force.name): {"at": berth(overview.map, force.at)}
                for side, force in roll.forces
                if (side, force.name) not in to_come
            },
            "Where forces end up. A course or speed may be added.",
        ),
        *topic(
            "messages",
            {quote(side): "Your words here" for side in sorted(overview.sides)},
            "What a side or a player is told, true or not.",
        ),
        *_interventions(overview, roll),
        *supply.result_advice(overview),
        *topic(
            "end",
            "" if overview.interim else "true",
            "To end the campaign now and give the verdict:",
        ),
    ]


def _section(key: str, entries: dict[str, Value], advice: str) -> list[Topic]:
    """Its advice is given even if none of these units fought."""
    return topic(key, entries, advice) or [Topic((advice,))]


def _ships(roll: "_Roll", closed: str, by_the_minute: bool) -> list[Topic]:
    advice = (
        "Write what is left of a ship, or in its place the word sunk. To close a flight deck,"
        f" add the turn in which it opens, as {closed}"
    )
    if by_the_minute:
        advice = (
            "Write a ship's damage in per cent and her speed, or in their place the word sunk. You"
            f" may add note: words, lost: {{type: 4}} of those aboard or on CAP, and {closed}"
        )
    topics = [Topic((advice,), ("ships:",))]
    for side, force in roll.forces:
        ships = {roll.name(side, ship.name): _ship(ship, by_the_minute) for ship in force.ships}
        topics += [Topic((f"{side}: {force.name}",), t.lines[1:]) for t in topic("ships", ships)]
    return topics


class _Roll:
    """The units in the battles that wait; failing those, in any battle; failing that, a sample."""

    def __init__(self, overview: Overview) -> None:
        self._sides = sorted(overview.sides.items())
        battles = [battle for battle in overview.battles if battle.waiting] or overview.battles
        self._fought = {(party.side, party.name) for battle in battles for party in battle.parties}
        self._uses = Counter(map(fold, self._names()))
        self.forces = self._chosen([(n, u) for n, side in self._sides for u in side.forces])
        self.bases = self._chosen([(n, u) for n, side in self._sides for u in side.bases])
        self.boats = self._chosen([(n, u) for n, side in self._sides for u in side.submarines])

    def name(self, side: str, name: str) -> str:
        """With its side, if the name alone could mean something else."""
        return quote(f"{side}/{name}" if self._uses[fold(name)] > 1 else name)

    def _chosen(self, units: list[tuple[str, Unit]]) -> list[tuple[str, Unit]]:
        return [(s, u) for s, u in units if (s, u.name) in self._fought] or units[:1] * (
            not self._fought
        )

    def _names(self) -> Iterator[str]:
        for _, side in self._sides:
            names = {unit.name for unit in reckoning.units(side)}
            yield from names | {ship.name for force in side.forces for ship in force.ships}


def _ship(ship: ShipView, by_the_minute: bool) -> Value:
    state: dict[str, Value] = {"damage": number(ship.damage)} if by_the_minute else {}
    state["speed"] = number(ship.speed)
    if ship.aircraft and by_the_minute:
        state["lost"] = counts(dict.fromkeys(ship.aircraft, 0))
    elif ship.aircraft:
        state["aircraft"] = counts(ship.aircraft)
    if ship.fuel is not None:
        state["fuel"] = number(ship.fuel)
    return state


def _interventions(overview: Overview, roll: _Roll) -> list[Topic]:
    if not roll.forces:
        return []
    side, force = roll.forces[0]
    other = next(name for name in sorted(overview.sides) if name != side)
    ship: Value = {"name": "New ship", "type": "CL", "speed": "32"}
    addition: Value = {"side": quote(side), "force": quote(force.name), "ships": [ship]}
    plant: Value = {
        "side": quote(side),
        "observer": quote(force.name),
        "at": berth(overview.map, force.at),
        "ships": {"CV": "1"},
        "course": "180",
        "speed": "20",
    }
    delay: Value = {"side": quote(other), "force": roll.name(side, force.name), "turns": "1"}
    return [
        *topic("add", [addition], "New ships. A new force needs at; or write submarine: a name."),
        *topic("plant", [plant], "A false sighting, which comes with the next turn's real ones."),
        *topic("delay", [delay], "Holds back what a side sees of a force in the next turn."),
    ]
