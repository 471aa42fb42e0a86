"""Settling the battles that wait by the quick model, or asking it for their odds."""

from collections.abc import Sequence
from itertools import count
from pathlib import Path
from typing import NamedTuple

from processor import formats
from processor.campaign.engine import quick
from processor.campaign.engine.quick.odds import Odds, odds_of
from processor.campaign.world.state import Battle, World
from processor.core.names import find
from processor.core.problems import refusal
from processor.umpire.campaign import Campaign
from processor.umpire.reporting import RESULTS_FORM, form_path
from processor.umpire.results import Effect, enter_results

_HEADING = (
    "# Written by flagplot resolve. Change what you like, and enter it with flagplot results.\n"
)


class DraftedResults(NamedTuple):
    file: Path
    kept: Path | None
    """Where the form went that the umpire had begun to fill in."""


def resolve(campaign: Campaign, labels: Sequence[str] = ()) -> Effect:
    """Enters the model's results for these battles, or for all that wait."""
    with campaign.lock_unmoved():
        effects = [
            enter_results(campaign, _results_file(campaign, group), RESULTS_FORM)
            for group in _in_files(waiting(campaign, labels))
        ]
    return effects[-1]


def _in_files(battles: Sequence[Battle]) -> list[list[str]]:
    """A file's entry for a ship falls at her first battle, so her next one needs another file."""
    files: list[list[Battle]] = [[]]
    for battle in sorted(battles, key=lambda battle: battle.line.time):
        earlier = (each for each in files[-1] if each.line.time < battle.line.time)
        if any({*each.units} & {*battle.units} for each in earlier):
            files.append([])
        files[-1].append(battle)
    return [[battle.id for battle in file] for file in files]


def draft(campaign: Campaign, labels: Sequence[str] = ()) -> DraftedResults:
    """Writes the model's results over the umpire's form, and enters nothing."""
    with campaign.lock():
        data, path, kept = _results_file(campaign, labels), form_path(campaign.latest), None
        blank = campaign.game.results_form(_world(campaign), campaign.templates).encode()
        files = {path: data}
        if (begun := campaign.archive.read_disk(path)) and begun not in (blank, data):
            names = (path.replace(".yaml", f"-{n}.yaml") for n in count(1))
            kept = next(name for name in names if campaign.archive.read_disk(name) is None)
            files[kept] = begun
        campaign.archive.commit([], untracked=files)
    return DraftedResults(campaign.folder / path, campaign.folder / kept if kept else None)


def odds(campaign: Campaign, labels: Sequence[str] = ()) -> Odds:
    return odds_of(waiting(campaign, labels), _world(campaign), campaign.dice)


def _world(campaign: Campaign) -> World:
    world = campaign.latest.state
    if not isinstance(world, World):
        raise refusal(
            "The quick model settles a campaign's battles, not torpedo attacks on the mat.",
            "Roll for them, and enter the outcome with flagplot results.",
        )
    return world


def waiting(campaign: Campaign, labels: Sequence[str] = ()) -> list[Battle]:
    world = _world(campaign)
    battles = {battle.id: battle for battle in world.battles}
    if not battles:
        raise refusal("No battle is waiting.", "See flagplot status for what comes next.")
    chosen = {find(typed, battles, "a battle that is waiting") for typed in labels}
    return [battle for battle in world.battles if battle.id in chosen or not labels]


def _results_file(campaign: Campaign, labels: Sequence[str]) -> bytes:
    results = quick.results_of_all(waiting(campaign, labels), _world(campaign), campaign.dice)
    return (_HEADING + formats.to_yaml(results)).encode()
