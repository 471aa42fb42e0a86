"""One player's pages. Whatever is answered here is made from his own reports and orders.

Every address in them is relative, so no page holds his token, and a proxy may serve them anywhere.
"""

import re
import threading
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from flask import Blueprint, Flask, Response, abort, render_template, request
from markupsafe import escape

from processor.core.problems import Refusal
from processor.core.sheet import Receipt
from processor.documents.receipt import receipt_text
from processor.formats.characters import decode
from processor.post.by_link import Invalid, own_orders, take_orders
from processor.post.links import holder, tokens
from processor.umpire.campaign import Campaign
from processor.umpire.orders import ORDERS_LIMIT_BYTES, read_back
from processor.umpire.stored import Stored
from processor.web.limits import LOOK, WORK, Allowances
from processor.web.reports import Reports
from processor.web.site import HTML, TEXT, file_response, new_site

PAGE = "report.html"

_DEADLINE = re.compile(r'(<span id="deadline">).*?(</span>)', re.DOTALL)
_HEAD_END, _BODY = re.compile(r"</head>|\Z"), re.compile(r"<body[^>]*>")
_PASSWORD = re.compile(r"(?im)^#? ?(password:|yaml-language-server).*\n?")


class OrdersReply(NamedTuple):
    """The reply to a set of orders. With `ran`, there is a newer report to read."""

    status: int
    text: str
    ran: bool = False


@dataclass
class PlayerPages:
    """The players' side of one campaign, as one server keeps it."""

    folder: Path
    reports: Reports = field(default_factory=Reports)
    on_orders: Callable[[], None] = lambda: None
    allowances: Allowances = field(default_factory=Allowances)
    _queue: threading.Lock = field(default_factory=threading.Lock)

    def answer(self, campaign: Campaign, player: str, data: bytes) -> OrdersReply:
        try:
            receipt = take_orders(campaign, player, data, self._queue)
        except Invalid as error:
            return OrdersReply(422, f"{error}\n")
        self.on_orders()
        return OrdersReply(200, receipt_text(receipt, wrapped=False))

    def heading(self, campaign: Campaign, player: str) -> dict[str, str]:
        """The deadline, and any other value for the bar above his report."""
        return {"deadline": self.reports.latest(campaign, player).deadline}


@dataclass(frozen=True)
class Visit:
    """One request by one player."""

    pages: PlayerPages
    campaign: Campaign
    player: str

    def spend(self, cost: int) -> AbstractContextManager[None]:
        return self.pages.allowances.spend(self.player, cost)


Admit = Callable[..., Visit]
"""From the parts of an address to its visitor, or a 404."""


def players_site(pages: PlayerPages) -> Flask:
    def admit(token: str) -> Visit:
        campaign = Campaign(pages.folder)
        return Visit(pages, campaign, holder(tokens(campaign), token) or abort(404))

    app = new_site(most_bytes=ORDERS_LIMIT_BYTES)
    app.register_blueprint(player_routes(admit), url_prefix="/p/<token>")
    return app


def player_routes(admit: Admit) -> Blueprint:
    routes = Blueprint("player", __name__)

    def route(rule: str, view: Callable[..., Response], method: str = "GET") -> None:
        def admitted(**parts: str) -> Response:
            own = [parts.pop(part) for part in ("label", "file") if part in parts]
            visit = admit(**parts)
            with visit.spend(LOOK):
                return view(visit, *own)

        routes.add_url_rule(rule, f"{method} {rule}", admitted, methods=[method])

    route("/", _latest_page)
    route("", _add_slash)
    route("/<file>", _latest_file)
    route("/earlier/<label>/<file>", _earlier_file)
    route("/orders", _post_orders, "POST")
    route("/write", _writing_page)
    route("/write", _post_written, "POST")
    return routes


def _add_slash(_: Visit) -> Response:
    return Response(status=308, headers={"Location": f"./{request.path.rpartition('/')[2]}/"})


def _latest_page(visit: Visit) -> Response:
    latest = visit.pages.reports.latest(visit.campaign, visit.player)
    files = visit.pages.reports.files(visit.campaign, latest.report)
    stored = own_orders(visit.campaign, visit.player)
    heading = visit.pages.heading(visit.campaign, visit.player)
    values: dict[str, Any] = {"latest": latest, "files": sorted(files), "stored": stored, **heading}
    if stored:
        values["orders"] = msgspec.to_builtins(stored.orders, str_keys=True)
        values["receipt"] = _receipt(visit, stored)
    deadline = escape(heading["deadline"])
    page, placed = _DEADLINE.subn(
        lambda span: f"{span[1]}{deadline}{span[2]}", files[PAGE].decode()
    )
    return _with_bar(page, has_deadline=placed, **values)


def _latest_file(visit: Visit, name: str) -> Response:
    report = visit.pages.reports.latest(visit.campaign, visit.player).report
    return file_response(name, visit.pages.reports.files(visit.campaign, report).get(name))


def _earlier_file(visit: Visit, label: str, name: str) -> Response:
    reports = visit.pages.reports
    earlier = reports.latest(visit.campaign, visit.player).earlier
    report = next((each for each in earlier if each.label == label), None) or abort(404)
    with visit.spend(LOOK if reports.is_ready(visit.campaign, report) else WORK):
        files = reports.files(visit.campaign, report)
    if name == PAGE:
        return _with_bar(files[PAGE].decode(), old=report, files=sorted(files))
    return file_response(name, files.get(name))


def _post_orders(visit: Visit) -> Response:
    with visit.spend(WORK):
        answer = visit.pages.answer(visit.campaign, visit.player, request.get_data())
    headers = {"Flagplot-Next": "./"} if answer.ran else {}
    return Response(answer.text, answer.status, headers, content_type=TEXT)


def _writing_page(visit: Visit) -> Response:
    report = visit.pages.reports.latest(visit.campaign, visit.player).report
    stored = own_orders(visit.campaign, visit.player)
    form = visit.pages.reports.files(visit.campaign, report).get("orders.yaml", b"")
    text = decode(stored.received if stored else form)
    return _writing(visit, _PASSWORD.sub("", text), None)


def _post_written(visit: Visit) -> Response:
    text = request.form.get("orders", "").replace("\r\n", "\n")
    with visit.spend(WORK):
        return _writing(
            visit, text, visit.pages.answer(visit.campaign, visit.player, text.encode())
        )


def _writing(visit: Visit, text: str, answer: OrdersReply | None) -> Response:
    heading = visit.pages.heading(visit.campaign, visit.player)
    page = render_template(
        "write.html.j2", player=visit.player, text=text, answer=answer, **heading
    )
    return Response(page, answer.status if answer else 200, content_type=HTML)


def _receipt(visit: Visit, stored: Stored) -> Receipt | None:
    """There is none if results have since made his orders impossible."""
    try:
        return read_back(visit.campaign, stored)
    except Refusal:
        return None


def _with_bar(page: str, **values: Any) -> Response:
    """A report, whoever's template made it, with what only a link can add."""
    head, bar = (render_template(f"link-{part}.html.j2", **values) for part in ("head", "bar"))
    page = _HEAD_END.sub(lambda end: head + end[0], page, 1)
    page, placed = _BODY.subn(lambda body: body[0] + bar, page, 1)
    return Response(page if placed else bar + page, content_type=HTML)
