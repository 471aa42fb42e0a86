"""A campaign's turns as chapters of a debrief."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from processor.campaign.briefing.chronicle import (
    Chance,
    Chapter,
    Presence,
    ReportBesideTruth,
    Struck,
)
from processor.campaign.briefing.model import Briefing
from processor.campaign.briefing.overview import BattleLine, UnitName
from processor.campaign.engine.briefs import brief
from processor.campaign.engine.mover import Mover
from processor.campaign.engine.overview import oversee
from processor.campaign.engine.views import contact_view
from processor.campaign.fleet.units import Force
from processor.campaign.hindsight import chances
from processor.campaign.hindsight.incidents import Incidents, cargo_totals
from processor.campaign.hindsight.replay import Played, Replay
from processor.campaign.hindsight.rulings import in_words
from processor.campaign.hindsight.truths import Truths
from processor.campaign.world.state import World
from processor.campaign.world.traffic import KEY_MARK
from processor.core.dice import Dice
from processor.core.equipment import SUBMARINE_TYPE

NEAR_NM = 20
"""A force that stayed this little outside an observer's reach was nearly seen."""


def chapters(start: World, turns: Iterable[Played], dice: Dice) -> Iterator[Chapter]:
    yield Chapter(truth=oversee(start), beliefs=_beliefs(start))
    truths, incidents = Truths(), Incidents()
    told: set[str] = set()
    for played in turns:
        replay, world = Replay(played, dice), played.after
        truths.note(replay)
        calls = chances.close_calls(replay, NEAR_NM)
        # The log runs on through a round, so it may hold battles that an earlier chapter has.
        battles = tuple(
            _with_outcome(line, replay) for line in world.log.battles if line.id not in told
        )
        told.update(line.id for line in battles)
        yield Chapter(
            truth=oversee(world),
            beliefs=_beliefs(world),
            forces=tuple(_presences(replay, calls)),
            strikes=tuple(
                Struck(staff.side, strike)
                for staff in world.staffs
                for strike in staff.journal.strikes
                if strike.turn == world.turn
            ),
            battles=battles,
            incidents=incidents.new_in(world),
            cargo=tuple(cargo_totals(world)),
            sighted=tuple(_sighted(replay, truths)),
            rolls=tuple(chance for chance in calls if chance.roll),
            near_misses=_near_misses(calls),
        )


def _with_outcome(line: BattleLine, replay: Replay) -> BattleLine:
    """What a battle did, if it settled itself. The umpire's own results are told apart."""
    if (results := replay.quick.get(line.id)) is None:
        return line
    outcome = " ".join(in_words(results, replay.played.before)) or "No harm was done."
    return replace(line, text=f"{line.text} {outcome}")


def _beliefs(world: World) -> tuple[Briefing, ...]:
    staffs = sorted(world.staffs, key=lambda staff: (staff.side, staff.name))
    return tuple(brief(world, staff.players[0]) for staff in staffs)


def _presences(replay: Replay, calls: Sequence[Chance]) -> Iterator[Presence]:
    seen = {chance.target for chance in calls if chance.seen}
    missed = {chance.target for chance in calls if chance.roll}
    hours: dict[str, list[Mover[Force]]] = {}
    for force in (force for period in replay.periods for force in period.scene.forces):
        hours.setdefault(force.key, []).append(force)
    for first, *later in hours.values():
        name, ships = chances.unit_name(first), first.unit.types
        corners = [*first.track.corners(), *(at for f in later for at in f.track.corners()[1:])]
        track = tuple(corner.inches() for corner in corners)
        if name in seen:
            yield Presence(name, track, ships, "seen")
        else:
            yield Presence(name, track, ships, "missed" if name in missed else "unseen")


def _sighted(replay: Replay, truths: Truths) -> Iterator[ReportBesideTruth]:
    """The reports that are new to each side. One passed on by signal is not new."""
    before, after = replay.played.before, replay.played.after
    known = {
        (staff.side, entry.target_key, entry.contact.time, entry.contact.at)
        for staff in before.staffs
        for entry in staff.plot.entries
    }
    plotted = ((staff.side, entry) for staff in after.staffs for entry in staff.plot.entries)
    entries = (each for each in plotted if not each[1].target_key.startswith(KEY_MARK))
    for side, entry in sorted(entries, key=lambda e: (e[1].contact.time, e[1].contact.observer)):
        contact = entry.contact
        if (report := (side, entry.target_key, contact.time, contact.at)) not in known:
            known.add(report)
            target, ships = truths.behind(contact, entry.target_key)
            yield ReportBesideTruth(
                side=side,
                contact=contact_view(contact, replay.periods[0].scene.sea),
                target=target,
                ships=ships,
                error_nm=entry.error_nm or 0,
                turns_late=after.turn - contact.turn,
            )


def _near_misses(calls: Sequence[Chance]) -> tuple[Chance, ...]:
    """To lie in a sector by night is no escape: nobody could have flown it."""
    best: dict[tuple[str, UnitName], Chance] = {}
    for chance in sorted(calls, key=lambda chance: (not chance.looking, chance.promise)):
        if chance.looking or (chance.by_day and not chance.short_nm):
            best.setdefault((chance.origin.side, chance.target), chance)
    return tuple(c for c in best.values() if not c.seen and SUBMARINE_TYPE not in c.ships)
