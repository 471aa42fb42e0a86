"""A report as a mail. Everything in it comes from one player's folder and briefing."""

import re
from typing import TYPE_CHECKING, Literal
from urllib.parse import quote

from msgspec.structs import replace

from processor import formats
from processor.history.steps import Step
from processor.mail.outgoing import CHART_ID
from processor.mail.text import MARKER
from processor.post.forms import note_form
from processor.post.ledger import Queued
from processor.post.office import Office
from processor.post.reflowing import inert
from processor.post.roster import Correspondent
from processor.post.schedule import NO_CLOCK, Schedule
from processor.umpire.answering import turn_for
from processor.umpire.audit import cleared
from processor.umpire.mailing import Report, mailed, reports_on, step_of

if TYPE_CHECKING:
    from processor.documents.document import Document

Occasion = Literal["report", "amended", "again", "welcome", "catch-up", "password"]

_LARGEST_BODY_BYTES = 80_000  # Gmail clips a mail near 102 KB, and the orders come last.
_LONGEST_SURE_LINK = 1_900  # Some mail programs cut a longer one short.
_CATCH_UP_REPORTS = 10
_IN_THE_BODY = ("report.txt", "chart.png", "orders.yaml")
_SUBJECTS = {
    "report": "{title} for {player}",
    "amended": "amended {title} for {player}",
    "again": "{title} for {player}, again",
    "welcome": "welcome, {player}",
    "catch-up": "catch-up pack for {player}",
    "password": "new password for {player}",
}
_TURN_LINE = re.compile(r"^turn:.*\n", re.IGNORECASE | re.MULTILINE)
_NOT_FOR_MAIL = re.compile(r"^(# yaml-language-server|#? ?password:).*\n", re.MULTILINE)


def report_mail(office: Office, key: str, report: Report, occasion: Occasion) -> Queued:
    """The mail that carries a report to its own reader."""
    campaign, player = office.campaign, office.players[report.player]
    # What leaves is drawn afresh. A folder that has been mailed once has no more bearing on it.
    files = cleared(campaign, report, with_folder=report not in mailed(campaign, report.turn))
    step = step_of(campaign, report)
    standing = step.standing
    # He may be answering the turn before a held one, which he must not be able to tell.
    takes_orders = not standing.over and standing.turn + 1 == turn_for(campaign, player.name)
    form = files.get("orders.yaml", b"").decode()
    orders = _orders_block(form, player.password) if takes_orders and form else ""
    attached = {name: data for name, data in files.items() if name not in _IN_THE_BODY}
    if occasion == "catch-up" and (earlier := _earlier_reports(office, report)):
        attached["earlier-reports.txt"] = earlier.encode()
    values: dict[str, object] = {
        "occasion": occasion,
        "player": player.name,
        "password": player.password,
        "address": office.address,
        "at_sea": campaign.game.at_sea,
        "deadline": _deadline(office, player.name, occasion) if takes_orders else "",
        "waits": standing.held and bool(standing.battles),
        "over": standing.over,
        "orders": orders,
        "attached": list(attached),
    }
    document = _document(step, report.player)
    values["answers"] = _answer_links(office, document, player, standing.turn + 1) if orders else []
    text = office.render("report.txt", report=_as_text(office, document), **values)
    html = _as_html(office, document, values)
    if orders:
        note_form(office, player.name, orders)
    title = f"{'interim report on ' if standing.held else 'report on '}turn {report.turn}"
    subject = _SUBJECTS[occasion].format(title=title, player=player.name)
    parts = {"html": html, "chart": files.get("chart.png"), "files": attached}
    return office.write(key, "report", player.name, subject, text, **parts)


def _deadline(office: Office, player: str, occasion: Occasion) -> str:
    """What he asks for again must not show whether his deadline is still open."""
    if occasion == "again" and office.campaign.standing.staggered:
        return NO_CLOCK
    return Schedule(office).sentence_for(player)


def _orders_block(form: str, password: str) -> str:
    """The prefilled orders with his password, so that a reply just works."""
    lines = [line for line in _NOT_FOR_MAIL.sub("", form).split("\n") if not MARKER.fullmatch(line)]
    signature = f"password: {formats.quote(password)}\n"
    signed = _TURN_LINE.sub(lambda turn: turn[0] + signature, "\n".join(lines).strip() + "\n", 1)
    return f"#orders\n{signed}#end"


def _answer_links(
    office: Office, document: "Document", player: Correspondent, turn: int
) -> list[tuple[str, str]]:
    """Each likely answer's words, and a link that opens a mail with its whole block."""
    heading = (
        f"player: {formats.quote(player.name)}",
        f"turn: {turn}",
        f"password: {formats.quote(player.password)}",
        "final: true",
    )
    subject = quote(" ".join(f"{document.title}: orders for turn {turn}".split()), safe="")
    links = []
    for title, lines in document.answers:
        body = quote("\r\n".join(("#orders", *heading, *lines, "#end", "")), safe="")
        links.append(
            (title, f"mailto:{quote(office.address or '', '@')}?subject={subject}&body={body}")
        )
    return [(title, link) for title, link in links if len(link) <= _LONGEST_SURE_LINK]


def _document(step: Step, player: str) -> "Document":
    """The report without its orders, which the mail gives in its own way."""
    document = step.game.document(step.game.brief(step.state, player))
    return replace(document, sections=tuple(s for s in document.sections if s.name != "orders"))


def _as_text(office: Office, document: "Document") -> str:
    from processor.documents.templates import render

    lines = render("page.txt.j2", office.campaign.templates, document=document).split("\n")
    return "\n".join(f"| {line}" if MARKER.fullmatch(line) else line for line in lines).strip()


def _as_html(office: Office, document: "Document", values: dict[str, object]) -> str:
    """As many whole sections as fit. The chart is kept, and the rest is in the PDF."""
    from markupsafe import Markup

    sections = list(document.sections)
    while True:
        body = office.render("sections.html", sections=sections, chart=f"cid:{CHART_ID}")
        report = Markup(inert(body))
        cut = len(sections) < len(document.sections)
        page = office.render("report.html", document=document, report=report, cut=cut, **values)
        if len(page.encode()) < _LARGEST_BODY_BYTES * 0.9 or not sections:  # Encoding adds a tenth.
            return page
        sections.remove(max(sections, key=_length))


def _length(section: object) -> int:
    blocks = getattr(section, "blocks", ())
    return sum(len(repr(block)) for block in blocks if block.kind != "figure")


def _earlier_reports(office: Office, latest: Report) -> str:
    """For a newcomer: the first briefing and the last few reports, as text."""
    campaign = office.campaign
    reports: list[Report] = []
    for turn in range(latest.turn - 1, -1, -1):
        if len(reports) < _CATCH_UP_REPORTS or turn == 0:
            reports += [each for each in reports_on(campaign, turn) if each.player == latest.player]
    # Old folders may be from older templates, which is no reason to hold up a newcomer's pack.
    drawn = (cleared(campaign, report, with_folder=False) for report in reversed(reports))
    texts = (files["report.txt"].decode() for files in drawn)
    return "\n\n\n".join(text.partition("\nOrders\n======\n")[0].strip() for text in texts)
