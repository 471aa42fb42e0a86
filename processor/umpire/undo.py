"""Taking back a turn with a new commit. Nothing that anyone wrote is lost."""

from collections.abc import Mapping, Sequence
from itertools import count
from typing import Literal, NamedTuple

from processor.core.names import slug
from processor.core.problems import refusal
from processor.history import Commit
from processor.history.inputs import Move
from processor.history.manifest import MANIFEST, Manifest
from processor.history.steps import Step, refuse_altered
from processor.umpire.campaign import Campaign
from processor.umpire.mailing import mailed
from processor.umpire.reporting import DEBRIEF, HISTORIES, REPORTS, report_files, report_folder
from processor.umpire.stored import Stored, files_of, stored_orders

UNDONE = "undone"

_CHANGES = ("Turn ", "Results ", "Upgrade ", "Undo ")
"""How the subjects of the commits that add or remove a step begin."""

_RETOLD = (DEBRIEF, HISTORIES)
"""They tell of the whole game, and so of whatever is taken back."""


class Undone(NamedTuple):
    turn: int
    restored: Sequence[str]
    """The players whose orders for that turn are stored again."""
    later: Sequence[str]
    """The players whose orders for the turn after it are still stored."""
    set_aside: Sequence[str]
    """The paths of results, and of orders that do not stand."""
    mailed: Sequence[str]
    """The players who were mailed a report on that turn."""
    what: Literal["turn", "results", "upgrade"] = "turn"
    edition: int | None = None
    """The edition that the campaign is back in, if an upgrade was among what was taken back."""


def undo(campaign: Campaign) -> Undone:
    """Take back the last turn, or the launch of a held one, with any results entered for it.

    If an upgrade is the last thing that was done, take back only that.
    """
    with campaign.lock_unmoved():
        campaign.require_intact()
        if campaign.latest.kind == "upgrade":
            return _undo_step(campaign, "upgrade")
        turn = campaign.latest.turn
        if turn == 0:
            raise refusal("No turn has been run yet, so there is none to take back.")
        steps, previous = campaign.history.of_turn(turn), campaign.history.of_turn(turn - 1)[-1]
        refuse_altered([path for step in (previous, *steps) for path in step.altered()])
        waiting = stored_orders(campaign, turn)
        orders, later = _first_orders(steps, waiting), stored_orders(campaign, turn + 1)
        standing = {stored.received for stored in orders.values()}
        written = _written(steps) | {f"revised-{s.name}": s.received for s in waiting.values()}
        aside = _aside(campaign, turn, {n: d for n, d in written.items() if d not in standing})
        files = {**_back_to(campaign, previous, steps), **_kept(orders), **_kept(later), **aside}
        told, edition = _told(campaign, turn), _edition_regained(campaign, previous)
        campaign.commit(
            [Commit(f"Undo turn {turn}", files)],
            replacing=[f"{REPORTS}/{turn:04d}", f"{REPORTS}/{turn:04d}-strikes", *_RETOLD],
        )
    return Undone(turn, sorted(orders), sorted(later), list(aside), told, "turn", edition)


def undo_results(campaign: Campaign) -> Undone:
    """Take back only the results entered last, and rewrite the reports without them."""
    with campaign.lock_unmoved():
        campaign.require_intact()
        step = campaign.latest
        if step.kind == "upgrade":
            raise refusal(
                "The last thing done was an upgrade, and any results came before it.",
                "Take it back first with flagplot undo.",
            )
        if step.kind != "results":
            raise refusal(f"No results have been entered since turn {step.turn} was run.")
        return _undo_step(campaign, "results")


def was_just_undone(campaign: Campaign) -> bool:
    """Whether the last change to the game was an undo, after which it must not run by itself."""
    changes = (s for s in reversed(campaign.archive.subjects()) if s.startswith(_CHANGES))
    return next(changes, "").startswith("Undo")


def _undo_step(campaign: Campaign, what: Literal["results", "upgrade"]) -> Undone:
    step = campaign.latest
    previous = campaign.history.of_turn(step.turn)[-2]
    refuse_altered(previous.altered())
    aside = _aside(campaign, step.turn, _written([step]))
    files = _back_to(campaign, previous, [step]) | aside
    reports = report_files(previous, campaign.settings, campaign.templates)
    told, edition = _told(campaign, step.turn), _edition_regained(campaign, previous)
    later = sorted(stored_orders(campaign, step.turn + 1)) if what == "upgrade" else []
    campaign.commit(
        [Commit(f"Undo {what} of turn {step.turn}", files)],
        reports=reports,
        replacing=[report_folder(previous), *_RETOLD],
    )
    return Undone(step.turn, (), later, list(aside), told, what, edition)


def _edition_regained(campaign: Campaign, previous: Step) -> int | None:
    earlier = previous.standing.edition
    return earlier if earlier != campaign.standing.edition else None


def _first_orders(steps: Sequence[Step], waiting: Mapping[str, Stored]) -> dict[str, Stored]:
    """Each player's first orders for a turn. Revisions rest on a launch that is being undone."""
    used = [
        (orders, step.received.get(f"{slug(orders.player)}.yaml", b""))
        for step in steps
        if isinstance(step.inputs, Move)
        for orders in step.inputs.orders
    ]
    first: dict[str, Stored] = {}
    for orders, received in [*used, *((one.orders, one.received) for one in waiting.values())]:
        first.setdefault(orders.player, Stored(orders, received, arrival=len(first) + 1))
    # By the minute, what a player first sent in answer to a hold never ran from the turn's start.
    holds = (step for step in steps if step.standing.held and step.standing.staggered)
    shown = {player for step in holds for player in step.game.readers(step.state)}
    begun = {
        o.player for step in steps[:1] if isinstance(step.inputs, Move) for o in step.inputs.orders
    }
    return {player: one for player, one in first.items() if player in begun or player not in shown}


def _kept(orders: Mapping[str, Stored]) -> dict[str, bytes]:
    return files_of({player: stored._replace(kept=True) for player, stored in orders.items()})


def _written(steps: Sequence[Step]) -> dict[str, bytes]:
    return {
        f"{step.number:02d}-{name.replace('/', '-')}": data
        for step in steps
        for name, data in step.received.items()
    }


def _aside(campaign: Campaign, turn: int, files: Mapping[str, bytes]) -> dict[str, bytes]:
    taken = campaign.archive.list(UNDONE)
    folder = next(name for n in count(1) if (name := f"{turn:04d}-{n}") not in taken)
    return {f"{UNDONE}/{folder}/{name}": data for name, data in files.items()}


def _back_to(campaign: Campaign, previous: Step, steps: Sequence[Step]) -> dict[str, bytes | None]:
    gone = dict.fromkeys(path for step in steps for path in step.by_path())
    return gone | {MANIFEST: Manifest.naming(previous, campaign.kind)}


def _told(campaign: Campaign, turn: int) -> list[str]:
    return sorted({report.player for report in mailed(campaign, turn)})
