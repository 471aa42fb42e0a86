"""Moving a running campaign to the newest edition of its rules."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from processor.core.problems import refusal
from processor.core.words import listed
from processor.history import Commit
from processor.history.inputs import Upgrade
from processor.history.manifest import MANIFEST, Manifest
from processor.history.steps import take_step
from processor.umpire.campaign import TEMPLATES, Campaign
from processor.umpire.reporting import report_files, report_folder
from processor.umpire.stored import stored_orders

_WORDING_THE_RULES = (
    "orders.yaml.j2",
    "results.yaml.j2",
    "mail/answer.txt.j2",
    "mail/words.j2",
    "builder/main.js",
)


class Upgraded(NamedTuple):
    old: int
    new: int
    first_turn: int
    """The first that is played by the new edition."""
    changes: Sequence[str]
    ordered: Sequence[str]
    """The players whose orders for that turn were checked by the old rules."""
    templates: Sequence[str]
    """The campaign's own that stand wholly in place of ones which word the rules or orders."""

    def summary(self, *, dry_run: bool) -> str:
        goes = f"{'would go' if dry_run else 'goes'} from edition {self.old} to {self.new}"
        return f"From turn {self.first_turn} the campaign {goes}."

    def cautions(self) -> Iterator[str]:
        if self.ordered:
            yield (
                f"The orders from {listed(self.ordered)} for turn {self.first_turn} stand, but "
                "their receipts went by the old rules. Give them time to write again."
            )
        if self.templates:
            yield (
                f"Your own {listed(self.templates)} may not suit edition {self.new}. "
                "Compare with flagplot's templates of today, or delete yours."
            )


def upgrade(campaign: Campaign, *, dry_run: bool = False) -> Upgraded | None:
    """Make the step, and rewrite the reports to say so. None if there is no newer edition."""
    game = campaign.game
    with campaign.lock_unmoved():
        campaign.require_intact()
        before, old, new = campaign.latest, campaign.standing.edition, game.newest_edition
        if old == new:
            return None
        if before.standing.over:
            raise refusal("The game is over, so there is no turn left to play by other rules.")
        step = take_step(game, before, Upgrade(new), {}, campaign.dice)
        if not dry_run:
            files = {**step.by_path(), MANIFEST: Manifest.naming(step, campaign.kind)}
            campaign.commit(
                [Commit(f"Upgrade to edition {new}", files)],
                reports=report_files(step, campaign.settings, campaign.templates),
                replacing=[report_folder(step)],
            )
    first_turn, changes = step.turn + 1, game.upgrade_notes(before.state, new)
    ordered = sorted(stored_orders(campaign, first_turn))
    return Upgraded(old, new, first_turn, changes, ordered, _own_wording(campaign))


def _own_wording(campaign: Campaign) -> list[str]:
    paths = (f"{TEMPLATES}/{name}" for name in _WORDING_THE_RULES)
    own = ((path, campaign.archive.read_disk(path)) for path in paths)
    return [path for path, source in own if source is not None and b"flagplot/" not in source]
