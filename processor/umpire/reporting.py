"""The folders in reports/, which can always be made again from the archive."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import cache
from pathlib import Path

from processor import formats
from processor.core.names import UMPIRE, slug
from processor.core.problems import refusal
from processor.history.steps import Step, refuse_altered
from processor.umpire.campaign import Campaign
from processor.umpire.rendering import render_all
from processor.umpire.settings import Settings

REPORTS = "reports"
DEBRIEF, HISTORIES = f"{REPORTS}/debrief", f"{REPORTS}/history"
RESULTS_FORM = "results.yaml"
_DRAWING_PACKAGES = ("flagplot", "jinja2", "matplotlib", "pillow", "typst")


_sole_reader: ContextVar[str | None] = ContextVar("sole reader", default=None)


@contextmanager
def drawing_only_for(player: str) -> Iterator[None]:
    """For a game that nobody else reads. `rewrite` draws the other folders, if they are wanted."""
    token = _sole_reader.set(player)
    try:
        yield
    finally:
        _sole_reader.reset(token)


def report_folder(step: Step) -> str:
    return f"{REPORTS}/{step.standing.label}"


def form_path(step: Step) -> str:
    """Where the umpire finds the prefilled results file."""
    return f"{report_folder(step)}/{UMPIRE}/{RESULTS_FORM}"


def stamp_path(step: Step) -> str:
    """Where a step's folder says what it was `drawn_with`."""
    return f"{report_folder(step)}/{UMPIRE}/.drawn-with"


@cache
def drawn_with() -> bytes:
    """The software on which a report's bytes depend."""
    from importlib import metadata

    lines = [sys.platform]
    for package in _DRAWING_PACKAGES:
        with suppress(metadata.PackageNotFoundError):
            lines.append(f"{package} {metadata.version(package)}")
    return "\n".join([*lines, ""]).encode()


def report_files(step: Step, settings: Settings, templates: Path | None) -> dict[str, bytes]:
    """Every reader's files on one state, by path."""
    game, state = step.game, step.state
    # Teammates are drawn one after another, since they can share a chart.
    players = sorted(game.readers(state), key=lambda name: (settings.roster[name].side, name))
    readers = [reader for reader in (None, *players) if _sole_reader.get() in (None, reader)]
    jobs = [(reader, view) for reader in readers for view in game.views(state, reader)]
    drawn = render_all(game, [view for _, view in jobs], templates)
    # These are made while the last charts and PDFs are being finished.
    form, stamp = game.results_form(state, templates).encode(), drawn_with()
    files = {
        f"{report_folder(step)}/{slug(reader or UMPIRE)}/{name}": content
        for (reader, _), named in zip(jobs, drawn, strict=True)
        for name, content in named.items()
    }
    return files | {form_path(step): form, stamp_path(step): stamp}


def umpire_text(step: Step, templates: Path | None) -> str:
    """The umpire's report on a state, which need not have been committed."""
    overview = step.game.views(step.state, None)[0]
    return step.game.render(overview, templates)["report.txt"].decode()


def schema_files() -> dict[str, bytes]:
    """The schemas, where an editor's offline completion looks for them."""
    found = sorted(formats.bundled("schemas").glob("*.json"))
    return {f"schemas/{file.name}": file.read_bytes() for file in found}


def reported_steps(campaign: Campaign, turn: int) -> dict[str, Step]:
    """The step that each of a turn's folders in reports/ tells of."""
    if not (steps := campaign.history.of_turn(turn)):
        last = campaign.standing.current
        raise refusal(f"Turn {turn} has not been run.", f"Choose a turn from 0 to {last}.")
    refuse_altered([path for step in steps for path in step.altered()])
    return {report_folder(step): step for step in steps}


def rewrite(campaign: Campaign, turn: int | None = None) -> Sequence[str]:
    """Write a turn's reports again, by default the latest, and give their folders."""
    with campaign.lock():
        steps = reported_steps(campaign, campaign.standing.current if turn is None else turn)
        files = schema_files()
        for step in steps.values():
            files |= report_files(step, campaign.recorded_settings, campaign.templates)
            if begun := campaign.archive.read_disk(form_path(step)):
                files[form_path(step)] = begun  # The umpire may be half-way through filling it in.
        campaign.archive.commit([], untracked=files, replacing=steps)
    return list(steps)
