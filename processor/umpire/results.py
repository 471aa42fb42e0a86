"""Entering the umpire's results."""

from typing import NamedTuple

from processor import formats
from processor.core.record import Record
from processor.history import Commit
from processor.history.inputs import Settlement
from processor.history.manifest import MANIFEST, Manifest
from processor.history.steps import Step, take_step
from processor.umpire.campaign import Campaign
from processor.umpire.differences import Difference, differences
from processor.umpire.reporting import RESULTS_FORM, report_files, report_folder

_UNDER_WAY = {"at", "latlon", "lat", "lon", "course", "track", "fuel", "fuel_tons"}


class Effect(NamedTuple):
    before: Step
    after: Step

    def changes(self) -> list[Difference]:
        """What changes in the umpire's own view of the game."""
        old, new = (step.game.views(step.state, None)[0] for step in self)
        changes = differences(old, new, by_name=True)
        if all(change.path != ("time",) for change in changes):
            return changes
        # The clock has gone on to a later battle. A unit that the results move has a notice.
        return [change for change in changes if _UNDER_WAY.isdisjoint(change.path[4:])]


def enter_results(campaign: Campaign, data: bytes, file: str, *, dry_run: bool = False) -> Effect:
    """Apply results at once, as a commit, and rewrite that turn's reports."""
    game = campaign.game
    with campaign.lock():
        campaign.require_intact()
        before = campaign.latest

        def settle(results: Record) -> Step:
            inputs = Settlement(game.filled_results(results, before.state))
            return take_step(game, before, inputs, {RESULTS_FORM: data}, campaign.dice)

        document = formats.read(data, file, game.results_type, now=before.standing.time)
        step = document.judge(settle)
        if not dry_run:
            files = {**step.by_path(), MANIFEST: Manifest.naming(step, campaign.kind)}
            campaign.commit(
                [Commit(f"Results of turn {step.turn}", files)],
                reports=report_files(step, campaign.settings, campaign.templates),
                replacing=[report_folder(step)],
            )
    return Effect(before, step)
