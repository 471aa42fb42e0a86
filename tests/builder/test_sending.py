"""The block that the builder writes, the ways to send it, and the draft that it keeps."""

import base64
import hashlib
import json
import re
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import parse_qs, urlsplit

import msgspec
import pytest

from processor.campaign.reports.builder import builder_data
from processor.mail.blocks import find_blocks, read_lines
from tests.support.browser import PHONE
from tests.support.builder import ChromiumPlayer, web_page
from tests.support.builder_games import SEA, at_a_desk, in_chromium, near, seen, sighting
from tests.support.game import Game

NAMES = ["TF #3", "NO", "12.10", "</script><b>", 'The "A", {b}: c', "__proto__", "第五戦隊"]
TEXTS = [
    "</script><img src=x onerror=alert(1)> {{ 7*7 }} \\n [ { " + "and so on " * 9,
    "Don\u2019t \u201cwait\u201d \u2013 go\u00a0now\u200b 🚢 #1 # not a comment ",
    "one\n#end\n\n> two\t" + "#end " * 30 + "x" * 90 + "  key: value, - item " * 6,
]


def test_names_and_text_come_back_whole(sit):
    forces = {name: {"at": [3 + n, 5]} for n, name in enumerate(NAMES)}
    sides = {"Blue": {"forces": forces}, "Red": {"forces": {"Far": {"at": [19, 19]}}}}
    player = sit(Game({"name": NAMES[3], "sides": sides}).brief())
    for name in NAMES:
        player.pick(name)
        player.press("More: Speed")
    player.review()
    for to, text in zip(("umpire", "Red", "Takagi"), TEXTS, strict=True):
        player.choose("Message to", to)
        player.fill("Message", text)
    player.fill("Notes", TEXTS[2])
    player.press("Final")
    orders, lines = player.orders(), [line.strip() for line in player.block().splitlines()]
    assert (list(orders.forces), list(orders.messages.values())) == (NAMES, TEXTS)
    assert (orders.notes, orders.final) == (TEXTS[2], True)
    assert max(map(len, player.block().splitlines())) <= 72
    assert [line for line in lines if line[0] in "#>"] == ["#orders", "#end"]
    (mailed,) = find_blocks(read_lines(f"Dear umpire,\n\n{player.block()}\nSent from my phone"))
    assert player.orders(mailed.text) == orders


@at_a_desk
def test_the_block_is_copied_downloaded_or_mailed_and_the_password_is_never_kept(sit):
    player = sit(seen())
    page = player.page
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    player.tap((5, 5), (5, 3))
    player.review()
    player.fill("Password", "kestrel & #10")
    player.fill("Umpire", "umpire@example.org")
    block = player.block()
    assert player.orders().password == "kestrel & #10"
    player.press("Copy")
    assert page.evaluate("navigator.clipboard.readText()").splitlines() == block.splitlines()
    assert player.text("#give-orders") == "Give orders (1 copied)"
    with page.expect_download() as download:
        player.press("Download")
    assert download.value.path().read_text("utf-8") == block
    link = urlsplit(page.get_by_role("link", name="Open as mail").get_attribute("href"))
    assert (link.scheme, link.path) == ("mailto", "umpire@example.org")
    assert parse_qs(link.query)["body"] == [block.replace("\n", "\r\n")]
    assert "kestrel" not in page.evaluate("JSON.stringify([localStorage, sessionStorage])")
    player.reload()
    assert (player.orders().forces["TF 17"].go_to, player.orders().password) == (near(5, 3), None)


def test_undo_and_redo_survive_a_reload(sit):
    player = sit(seen())
    player.tap((5, 5), (5, 3), (6.5, 3), (6.5, 5.5))
    player.press("Undo")
    player.reload()
    goals = []
    for step in ("Undo", "Redo", "Redo"):
        player.press(step)
        goals.append(player.orders().forces["TF 17"].go_to)
    assert goals == [near(5, 3), near(6.5, 3), near(6.5, 5.5)]


def test_undo_takes_back_the_notes_and_leaves_the_message(sit):
    player = sit(seen())
    player.review()
    for name, text in (("Message", "Hello"), ("Notes", "Oil")):
        player.tap_pixel(player.find("textarea", name))
        player.type(text)
    assert player.orders().notes == "Oil"
    player.press("Undo")
    assert (player.orders().messages, player.orders().notes) == ({"umpire": "Hello"}, "")


@in_chromium
def test_undo_works_even_where_storage_is_refused(sit):
    player = sit(seen())
    player.page.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('refused'); }})"
    )
    player.reload()
    player.tap((5, 5), (5, 3), (6.5, 3))
    player.press("Undo")
    assert player.orders().forces["TF 17"].go_to == near(5, 3)
    assert "keeps no draft" in player.panel
    player.press("Undo")
    assert player.block() == "#orders\nplayer: Fletcher\nturn: 2\n#end\n"


@in_chromium
def test_a_draft_belongs_to_one_report(sit, saved):
    player = sit(seen())
    player.tap((5, 5), (5, 3))
    saved(sighting().advance().brief())
    player.reload()
    assert player.block() == "#orders\nplayer: Fletcher\nturn: 3\n#end\n"


@pytest.fixture
def link():
    """A stand-in for a player's link, under a policy that allows only the page's own scripts."""
    stored = Game(SEA, "edition: 2").orders(
        "Fletcher", "{forces: {tf17: {route: [[5, 3]]}}, wake: {}}"
    )
    page = web_page(Game(SEA, "edition: 2").brief()).replace(
        "</head>",
        '<link rel="icon" href="data:,"><meta name="flagplot-post" content="orders">'
        '<script type="application/json" id="stored-orders">'
        f"{json.dumps(msgspec.to_builtins(stored))}</script></head>",
    )
    hashes = " ".join(
        f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"
        for _, text in re.findall(r"<(script|style)[^>]*>(.*?)</\1>", page, re.DOTALL)
    )
    policy = "default-src 'none'; img-src data:; connect-src 'self'"
    policy += f"; script-src {hashes}; style-src {hashes}"

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.answer(200, "text/html", page)

        def do_POST(self):
            server.posted.append(self.rfile.read(int(self.headers["Content-Length"])).decode())
            self.answer(server.status, "text/plain", f"<b>Answer {len(server.posted)}")

        def answer(self, status, kind, text):
            self.send_response(status)
            self.send_header("Content-Type", f"{kind}; charset=utf-8")
            self.send_header("Content-Security-Policy", policy)
            self.end_headers()
            self.wfile.write(text.encode())

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.posted, server.status = [], 200
        Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield server
        server.shutdown()


def test_at_his_link_it_starts_from_his_stored_orders_and_shows_the_real_answer(browser, link):
    with browser.new_context(**PHONE) as context:
        page, refused = context.new_page(), []
        page.on("console", lambda said: "Policy" in said.text and refused.append(said.text))
        page.goto(f"http://127.0.0.1:{link.server_port}/")
        player = ChromiumPlayer(page, Game(SEA, "edition: 2").brief(), touch=True).begin()
        player.pick("TF 17")
        player.press("Avoid", "Send", "Send to the umpire")
        page.get_by_text("<b>Answer 1").wait_for()
        assert "The umpire has your orders" in player.panel
        orders = player.orders(link.posted[0])
        assert (orders.forces["TF 17"].route[0].to, orders.forces["TF 17"].posture) == (
            (5, 3),
            "avoid",
        )
        assert orders.wake is not None
        assert player.text("#give-orders") == "Give orders (2 sent)"
        player.press("Final")
        assert player.text("#give-orders") == "Give orders (changes not sent)"
        assert "changed your orders since" in player.panel
        link.status = 422
        player.press("Send to the umpire")
        page.get_by_text("<b>Answer 2").wait_for()
        assert "were not taken" in player.panel
        context.set_offline(True)
        player.press("Send to the umpire")
        page.get_by_text("may not have arrived").wait_for()
        assert not refused


def test_without_scripts_the_report_reads_and_has_no_dead_controls(open_page, saved):
    page = open_page(saved(seen()), PHONE, java_script_enabled=False)
    assert page.locator("#chart svg").first.is_visible()
    assert "C1" in page.inner_text("#contacts")
    assert "no order builder" in page.inner_text("#request")
    assert page.locator("button, select, textarea, dialog").count() == 0


def test_the_page_is_the_same_whatever_he_has_not_seen():
    twin = SEA.replace("Hidden: {at: [11, 11]}", "Lurker: {at: [1, 11]}, More: {at: [11, 1]}")
    assert web_page(sighting(twin.replace("Striking", "MO")).brief()) == web_page(seen())
    moved = sighting(SEA.replace("[5, 7.5]", "[5.5, 7.5]")).brief()
    assert builder_data(moved)["report"]["contacts"][0]["at"] == [5.5, 7.5]


def test_a_finished_campaign_has_no_builder():
    over = Game(SEA, "last_turn: 1").advance().brief()
    assert over.verdict
    assert "give-orders" not in web_page(over)
