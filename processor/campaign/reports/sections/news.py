"""What has happened since the last report."""

from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from typing import NamedTuple

from processor.campaign.briefing.model import Briefing, Heading
from processor.campaign.briefing.news import ContactView, RaidView, StrikeView
from processor.campaign.reports import reckoning, words
from processor.campaign.rules.objectives import Verdict
from processor.core.clock import stamp
from processor.core.events import GRAVE, IMPORTANT, NOTABLE, NewsItem, Rank
from processor.documents.common_sections import messages
from processor.documents.document import (
    Paragraph,
    Quotation,
    Section,
    bullets,
    folded,
    section,
    table,
)
from processor.documents.headlines import Headline, headlines

_LINES_IN_VIEW = 8
_MOST_SIGHTINGS = 6
_MOST_ALIKE = 2
_LOSSES = ("ship sunk", "base taken")


class _Item(NamedTuple):
    rank: Rank
    time: datetime | None
    text: str
    mark: str = ""
    repeat: bool = False
    is_loss: bool = False


def news(briefing: Briefing) -> Section:
    """What he has not been told before: the gravest first, each with its time."""
    ranked = _ranked((item for item in _items(briefing) if not item.repeat), briefing.time)
    quoted = messages(briefing.messages)
    quiet = "Nothing to report." if briefing.turn else "The campaign is about to begin."
    if quoted:
        quiet = "Nothing to report but what was written to you."
    if briefing.notes:
        quoted.append(Quotation("Your own notes", briefing.notes, "your notes"))
    return headlines("news", "News", ranked, _LINES_IN_VIEW, quoted, quiet)


def earlier(briefing: Briefing) -> Section:
    """What an interim or amended report had, in case he missed that one."""
    told = _ranked((item for item in _items(briefing) if item.repeat), briefing.time)
    listing = section("earlier", "Reported before", bullets(*(each.text for each in told)))
    return folded(listing, "in your last report, or its amendment")


def _ranked(items: Iterable[_Item], now: datetime) -> list[Headline]:
    def dated(item: _Item) -> Headline:
        if item.time is None:
            return Headline(item.text, item.mark)
        text = item.text.replace(f" at {stamp(item.time)}", "", 1)
        return Headline(f"{words.when(item.time, now)}: {text}", item.mark)

    def place(item: _Item) -> tuple[int, bool, datetime]:
        """Losses head the news. The rest of the fighting is a story, and so is told in order."""
        return item.rank, not item.is_loss, (item.time or now) if item.rank == GRAVE else now

    return list(dict.fromkeys(map(dated, sorted(_folded(items, now), key=place))))


def _folded(items: Iterable[_Item], now: datetime) -> Iterator[_Item]:
    """What came again and again, as it does over days of sleep, is one line."""
    items = list(dict.fromkeys(items))
    alike: dict[str, list[_Item]] = {}
    for item in items:
        if item.rank != GRAVE and item.time:
            alike.setdefault(item.text, []).append(item)
    for item in items:
        group = alike.get(item.text, [])
        if item not in group or len(group) <= _MOST_ALIKE:
            yield item
        elif item is group[0]:
            last = words.when(group[-1].time or now, now)
            yield item._replace(text=f"{item.text} ({len(group)} times, the last at {last})")


def _items(briefing: Briefing) -> Iterator[_Item]:
    """Within one rank, sightings come before the log."""
    yield from _attacks(briefing)
    yield from _sightings(briefing)
    for heard in briefing.radio_bearings:
        bearing = words.degrees(heard.bearing)
        text = f"{heard.station} heard an enemy transmitter bearing {bearing}."
        yield _Item(IMPORTANT, heard.time, text)
    yield from (
        _Item(n.rank, n.time, n.text, repeat=n.repeat, is_loss=n.kind in _LOSSES)
        for n in briefing.news
        if not _is_plotted(n, briefing)
    )
    told = {item.text for item in briefing.news}
    yield from (_Item(NOTABLE, None, text) for text in briefing.notices if text not in told)


def _is_plotted(item: NewsItem, briefing: Briefing) -> bool:
    """A first sighting is told by the contact's own line, with its latest position."""
    return item.kind == "sighted" and not briefing.interim


def _attacks(briefing: Briefing) -> Iterator[_Item]:
    """Where strikes are flown as a turn starts and it is held for them, he has had them already."""
    rules = briefing.rules
    fought = {each.turn for each in briefing.raids} | {
        s.turn for s in briefing.strikes if s.reached
    }
    held = fought if (rules.combat, rules.timing) == ("hold", "turns") else set()
    for turn, time, text in (
        *((each.turn, each.time, raid(each, briefing.time)) for each in briefing.raids),
        *((each.turn, each.time, strike(each, briefing.time)) for each in briefing.strikes),
    ):
        began = briefing.time - timedelta(hours=briefing.turn_hours * (briefing.next_turn - turn))
        yield _Item(GRAVE, time or began, text, repeat=turn in held and turn < briefing.next_turn)


def raid(attack: RaidView, now: datetime = datetime.max) -> str:
    """A hold also tells of strikes that are still in the air."""
    verb = "is about to be" if attack.time and attack.time > now else "was"
    return f"{attack.target} {verb} attacked by {words.aircraft(attack.aircraft)}."


def strike(sortie: StrikeView, now: datetime = datetime.max) -> str:
    sent = f"The strike of {words.aircraft(sortie.aircraft)} from {sortie.origin}"
    actual = f"{sortie.actual_range:,.1f} nm"
    if not sortie.found:
        return f"{sent} against {sortie.target} found nothing at its aim point, {actual} out."
    if sortie.time:
        found = f"{sortie.sighted} in place of " * bool(sortie.sighted) + sortie.target
        if sortie.reached and sortie.time > now:
            return f"{sent} is about to attack {found}."
        if sortie.reached:
            return f"{sent} attacked {found}, and puts it {actual} from its launch."
        return f"{sent} saw {found}, {actual} out, but had not the fuel to attack."
    outcome = "reached" if sortie.reached else "fell short of"
    return f"{sent} {outcome} {sortie.target}. The actual range was {actual}."


def verdict(report: Heading) -> Section:
    if (result := report.verdict) is None:
        return section("verdict", "Verdict")
    rows = [(score.side, score.objective, str(score.points)) for score in result.scores]
    return section(
        "verdict",
        "Verdict",
        Paragraph(_outcome(result)),
        table({"Side": 1, "Objective": 5, "Points": 0.7}, rows),
    )


def _outcome(result: Verdict) -> str:
    ranked = sorted(result.totals.items(), key=lambda total: -total[1])
    totals = ", ".join(f"{side} {points}" for side, points in ranked)
    outcome = f"Victory goes to {result.winner}" if result.winner else "It is a draw"
    return f"The campaign is over. {outcome}. Points: {totals}."


def _sightings(briefing: Briefing) -> Iterator[_Item]:
    if briefing.interim:
        return
    began = reckoning.round_began(briefing)
    recent = reckoning.weightiest_first(
        contact
        for contact in reckoning.warships(briefing)
        if contact.time > began or contact.turn >= briefing.turn
    )
    for contact in recent[:_MOST_SIGHTINGS]:
        yield _Item(IMPORTANT, contact.time, _sighting(briefing, contact, began), contact.id)
    if more := recent[_MOST_SIGHTINGS:]:
        yield _Item(IMPORTANT, None, f"Also reported: {words.series(c.id for c in more)}.")
    just_before = began - timedelta(hours=briefing.turn_hours)
    if lost := [
        c.id for c in reckoning.warships(briefing) if c.time > just_before and c not in recent
    ]:
        yield _Item(NOTABLE, None, f"No further report of {words.series(lost)}.")


def _sighting(briefing: Briefing, contact: ContactView, began: datetime) -> str:
    is_new = contact.since > began or contact.since == contact.first_seen
    way = ("making " if contact.speed else "") + words.reported_way(contact)
    text = f"{'New contact' if is_new else 'Contact'} {contact.id}: "
    text += f"{words.ships(contact.ships)}, {way}."
    if briefing.rules.by_the_minute and began < contact.since < contact.time:
        text += f" First seen at {words.when(contact.since, briefing.time)}."
    if unit := reckoning.nearest(briefing, contact.at):
        away = words.bearing_and_range(briefing.map, unit.at, contact.at)
        text += f" Bearing {away} from {unit.name}."
    return text
