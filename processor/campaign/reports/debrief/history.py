"""One player's history, made from his own briefings and nothing else."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from processor.campaign.briefing.model import Briefing
from processor.campaign.briefing.news import ContactView
from processor.campaign.reports import reckoning, words
from processor.campaign.reports.chart.content import ChartContent, Mark, Trace
from processor.campaign.reports.chart.pages import chart
from processor.campaign.reports.chart.plot import player_content
from processor.campaign.reports.debrief.panes import Panes, key
from processor.campaign.reports.player import dateline
from processor.campaign.reports.sections import news, situation
from processor.core.clock import stamp
from processor.documents.document import Document, Figure, Table, facts, section, spoken, table
from processor.documents.replay import (
    Frame,
    Moment,
    Pane,
    Slideshow,
    charted,
    published,
    replay_section,
    said,
)

_KEY = (
    (Mark("force", (0, 0)), "Own force"),
    (Mark("contact", (0, 0), 1), "Fresh contact"),
    (Mark("old contact", (0, 0), 1), "Stale contact"),
)


def history_files(briefings: Sequence[Briefing], templates: Path | None) -> dict[str, bytes]:
    """history.html and history.pdf, from every report that he has had, oldest first."""
    first, last = briefings[0], briefings[-1]
    contacts = list({(c.id, c.time): c for told in briefings for c in told.contacts}.values())
    scene = _tracks(briefings, contacts)
    caption = "Your tracks, and each contact where it was last reported."
    document = Document(
        title=last.campaign,
        reader=f"Secret: the history of {last.player}, {last.side}",
        dateline=f"{words.dated(first.time)} to {words.dated(last.time)}",
        sections=spoken(
            news.verdict(last),
            replay_section("Each report as you had it."),
            situation.instructions(first),
            section("tracks", "Track chart", Figure(chart(scene), caption, True)),
            section("contacts", "Every contact report", _log(last, contacts)),
            section("dice", "The dice", facts(("Seed's hash", first.seed_hash))),
        ),
    )
    return published(document, _replay(briefings, scene), "history", templates)


def _replay(briefings: Sequence[Briefing], whole: ChartContent) -> Slideshow:
    panes, drawn = Panes(whole.map, whole.action), charted([_moment(b) for b in briefings])
    frames = (
        Frame(
            dateline(told),
            said(news.news(told)),
            _moment(told),
            (Pane("Your plot", panes.overlay(player_content(told))),) if number in drawn else (),
        )
        for number, told in enumerate(briefings)
    )
    return Slideshow(tuple(frames), panes.backdrop(), key(_KEY))


def _moment(told: Briefing) -> Moment:
    if told.in_battle or told.raids or told.strikes:
        return "battle"
    return "sighting" if any(reckoning.is_fresh(c, told) for c in told.contacts) else "quiet"


def _tracks(briefings: Sequence[Briefing], contacts: Sequence[ContactView]) -> ChartContent:
    last = briefings[-1]
    traces = tuple(dict.fromkeys(_trails(briefings)))
    latest = {contact.id: contact for contact in contacts}.values()
    marks = (
        *(Mark("force", force.at, 0, force.name) for force in last.forces),
        *(Mark("submarine", boat.at, 0, boat.name) for boat in last.submarines),
        *(Mark("base", base.at, 0, base.name) for base in last.bases),
        *(Mark("old contact", contact.at, 1, contact.id) for contact in latest),
    )
    action = (
        *(at for trace in traces for at in trace.points),
        *(force.at for told in briefings for force in told.forces),
        *(contact.at for contact in contacts),
    )
    title, sides = f"{last.campaign}: {last.side}", ("Own", "Enemy")
    return ChartContent(last.map, title, f"To {stamp(last.time)}", sides, (), traces, marks, action)


def _trails(briefings: Sequence[Briefing]) -> Iterator[Trace]:
    for told in briefings:
        yield from (Trace("track", force.track) for force in told.forces if force.track)


def _log(last: Briefing, contacts: Sequence[ContactView]) -> Table | None:
    rows = [
        (
            contact.id,
            stamp(contact.time),
            words.lines(words.ships(contact.ships), f"by {contact.observer}"),
            words.position(last.map, contact.at, "\n"),
            words.reported_way(contact),
        )
        for contact in sorted(contacts, key=lambda contact: contact.time)
    ]
    return table(
        {"Contact": 0.7, "Seen": 1.1, "Reported as": 2.2, "Position": 1.5, "Way": 1.2}, rows
    )
