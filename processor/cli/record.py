"""The commands that tend the record: report, undo, verify, restore and upgrade."""

from typing import Annotated

import typer

from processor.cli.advice import advise
from processor.cli.console import command, next_step, say, shown
from processor.cli.options import HERE, DryRun, Folder
from processor.core.words import listed
from processor.post import saved
from processor.post.carrying import OUTBOX
from processor.umpire import undo as undoing
from processor.umpire import upgrade as upgrading
from processor.umpire import verify as verifying
from processor.umpire.campaign import Campaign
from processor.umpire.reporting import rewrite


def report(
    folder: Folder = HERE,
    turn: Annotated[
        int | None, typer.Option(metavar="N", help="Which turn. Default: the latest.")
    ] = None,
) -> None:
    """Write a turn's reports again from the archive.

    Example: flagplot report my-campaign --turn 3
    """
    campaign = Campaign(folder)
    for written in rewrite(campaign, turn):
        say(f"Wrote {shown(campaign.folder / written)}.")
    advise(campaign)


def undo(
    folder: Folder = HERE,
    results: Annotated[
        bool, typer.Option("--results", help="Take back only the results entered last.")
    ] = False,
) -> None:
    """Take back the last turn or upgrade with a new commit, keeping the turn's orders.

    Example: flagplot undo my-campaign
    """
    campaign = Campaign(folder)
    saved.record_sent(campaign)
    undone = undoing.undo_results(campaign) if results else undoing.undo(campaign)
    turn = undone.turn
    if results:
        say(f"Took back the last results of turn {turn}, and rewrote its reports.")
    elif undone.what == "upgrade":
        say(f"Took back the upgrade, and rewrote the reports on turn {turn}.")
    else:
        say(f"Took back turn {turn}, and removed its reports.")
    if undone.edition:
        say(f"The campaign is played by edition {undone.edition} again.")
    if undone.restored:
        say(f"The orders for turn {turn} from {listed(undone.restored)} are stored again.")
    if undone.later:
        doubt = (
            f"Whatever edition {undone.edition} does not allow in them will lapse."
            if undone.what == "upgrade"
            else f"If turn {turn} comes out differently, ask for new ones."
        )
        say(f"The orders for turn {turn + 1} from {listed(undone.later)} are still stored. {doubt}")
    for path in undone.set_aside:
        say(f"Set aside, and no longer in force: {shown(campaign.folder / path)}")
    if undone.mailed:
        say(f"Already mailed a report on turn {turn}: {listed(undone.mailed)}.")
        say("The next send or nightly tells them what has changed.")
        if any(campaign.folder.glob(f"{OUTBOX}/*.eml")):
            say(f"If a report on it is still in {shown(campaign.folder / OUTBOX)}, do not send it.")
    else:
        say(f"Nobody had been mailed a report on turn {turn}.")
    if undone.what != "turn" or not campaign.standing.reported:
        advise(campaign)
    else:
        next_step(f"correct what was wrong, then run {command('advance', folder=campaign.folder)}")


def upgrade(folder: Folder = HERE, dry_run: DryRun = False) -> None:
    """Move a campaign to the newest edition of the rules, from its next turn.

    Example: flagplot upgrade my-campaign --dry-run
    """
    campaign = Campaign(folder)
    if not (done := upgrading.upgrade(campaign, dry_run=dry_run)):
        say(f"Nothing to change: edition {campaign.standing.edition} is the newest.")
        advise(campaign)
        return
    say(done.summary(dry_run=dry_run))
    for change in done.changes:
        say(f"  {change}")
    for caution in done.cautions():
        say(caution)
    if dry_run:
        next_step(f"make the change with {command('upgrade', folder=campaign.folder)}")
    else:
        say("The players' reports tell them. flagplot undo takes it back.")
        advise(campaign)


def verify(folder: Folder = HERE) -> None:
    """Replay the whole history, and compare it with the archive and the folder.

    Example: flagplot verify my-campaign
    """
    campaign = Campaign(folder)
    steps = verifying.verify(campaign)
    say(f"Verified: {steps} steps to turn {campaign.latest.turn} replay exactly as recorded.")
    advise(campaign)


def restore(folder: Folder = HERE) -> None:
    """Put back what an edit, a half-done sync or git has changed in the record.

    Whatever it takes out is kept, and it says where.

    Example: flagplot restore my-campaign
    """
    from processor.umpire import restore as restoring

    for line in restoring.restore(folder).lines():
        say(line)
    advise(Campaign(folder))
