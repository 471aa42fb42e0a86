"""A player's link, on the real server."""

import json
import logging
import re
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from processor.post.links import token_of
from processor.umpire.advance import advance
from processor.umpire.campaign import Campaign
from processor.umpire.results import enter_results
from processor.umpire.stored import stored_orders
from processor.umpire.undo import undo
from processor.web import limits
from tests.support.campaigns import NORTH, SCENARIO, STRIKE, flagplot, new_campaign, order
from tests.support.post import Table
from tests.support.web import Links, fetch

pytestmark = pytest.mark.usefixtures("outlined", "clock")

DEADLINE = "mail: {deadline: {time: '20:00', zone: UTC}}\n"
NO_MAIL = SCENARIO.replace("email: fletcher@example.org, ", "")
SOUTH = "forces:\n  Force H: {course: 180, speed: 10}\n"


@pytest.fixture
def game(tmp_path):
    return new_campaign(tmp_path / "game", NO_MAIL + DEADLINE)


def stored(campaign):
    return stored_orders(Campaign(campaign.folder))


def all_that_he_can_get(links, player, turn, body=""):
    """Every route, with good and bad requests, and his page again once he has ordered."""
    link = links.of(player)
    pages = ["", "write", "report.json", "report.html", "report.txt", "battle-1.html", "nothing"]
    labels = ["0000", "0001", "0002", "0002-strikes", "0009"]
    pages += [f"earlier/{label}/report.{kind}" for label in labels for kind in ("html", "json")]
    replies = [fetch(link + page) for page in pages]
    replies += [links.send(player, body, number) for number in (turn - 1, turn + 1, turn + 2)]
    replies += [links.send(player, "forces: {Striking Force: {speed: 9}}", turn)]
    replies += [fetch(f"{link}orders", f"player: Takagi\nturn: {turn}".encode())]
    form = "application/x-www-form-urlencoded"
    replies += [fetch(f"{link}write", "orders=nonsense", Content_Type=form)]
    return [*replies, links.send(player, body, turn), fetch(link), fetch(f"{link}write")]


def test_a_link_is_printed_alone_and_a_new_one_cancels_the_old(game, serve):
    links = serve(game)
    first = flagplot("link", "fletcher", game.folder).out
    assert re.fullmatch(rf"{links.server.address}/p/[\w-]{{24}}/\n", first)
    assert flagplot("link", "Fletcher", game.folder).out == first
    assert fetch(first.strip()).status == 200
    second = flagplot("link", "Fletcher", game.folder, "--new").out
    assert (fetch(first.strip()).status, fetch(second.strip()).status) == (404, 200)
    flagplot("player", "Fletcher", game.folder, "--replace", "newcomer@example.org")
    assert fetch(second.strip()).status == 404


def test_orders_get_their_receipt_or_their_errors_and_show_on_the_page(game, serve):
    links = serve(game)
    taken = links.send("Fletcher", NORTH)
    assert (taken.status, "TF 17: steer 000° at 20 knots." in taken.text) == (200, True)
    refused = links.send("Fletcher", "forces:\n  TF 71: {speed: 9}\n")
    assert (refused.status, "line 4" in refused.text) == (422, True)
    assert fetch(f"{links.of('Takagi')}orders", b"player: Fletcher\nturn: 1\n").status == 422
    assert {name: s.orders.forces["TF 17"].speed for name, s in stored(game).items()} == {
        "Fletcher": 20
    }
    page = fetch(links.of("Fletcher")).text
    assert "Your orders for turn 1 are stored" in page
    assert "They are not final" in page
    assert re.search(r'id="deadline">Orders for turn 1 are due by .*20:00', page)


def test_the_turn_runs_when_all_are_final_and_earlier_reports_stay(game, serve):
    links = serve(game)
    for player in ("Fletcher", "Takagi", "Cunningham"):
        links.go_round()
        assert Campaign(game.folder).standing.turn == 0
        links.send(player, "final: true\n")
    links.go_round()
    link = links.of("Fletcher")
    assert json.loads(fetch(f"{link}report.json").body)["turn"] == 1
    assert 'href="earlier/0000/report.html"' in fetch(link).text
    assert json.loads(fetch(f"{link}earlier/0000/report.json").body)["turn"] == 0
    assert links.send("Fletcher", NORTH, turn=1).status == 422
    assert "taken back" not in fetch(link).text
    undo(Campaign(game.folder))
    assert "The umpire has taken back" in fetch(link).text
    assert json.loads(fetch(f"{link}report.json").body)["turn"] == 0
    assert fetch(f"{link}earlier/0001/report.json").status == 404


def test_the_turn_runs_at_its_deadline(game, serve, clock):
    links = serve(game)
    links.go_round()
    clock.turn(days=3)
    links.go_round()
    assert "Turn 1 is complete." in links.said


def test_mail_and_links_mix_and_each_mail_has_only_its_readers_link(tmp_path, serve):
    both = SCENARIO.replace("{Takagi: {}}", "{Takagi: {email: takagi@example.org}}")
    table = Table(tmp_path / "game", both + "mail: {link: https://club.example.org/}\n")
    table.run("send")
    campaign = Campaign(table.folder)
    for mail, player in zip(table.sent(), ("Fletcher", "Takagi"), strict=True):
        link = f"https://club.example.org/p/{token_of(campaign, player)}/"
        assert re.findall(r"https://club[^\s\"]+", mail.text + mail.html) == [link, link]
    links = serve(campaign)
    links.send("Fletcher", NORTH)
    links.send("Cunningham", SOUTH)
    table.order("Fletcher", "forces:\n  TF 17: {course: 090, speed: 20}\n")
    links.go_round()
    assert (table.course, sorted(stored(campaign))) == (90, ["Cunningham", "Fletcher"])


def test_twin_worlds_give_the_same_status_headers_and_bytes(tmp_path, serve):
    """In one the others lie elsewhere, have answered, and hold the turn for a strike."""
    seen = []
    for twin in (False, True):
        scenario = NO_MAIL.replace("Myoko", "Haguro").replace("[2, 2]", "[3, 1]")
        game = new_campaign(tmp_path / str(twin), (scenario if twin else NO_MAIL) + DEADLINE)
        links = serve(game)
        advance(game)
        links.go_round()
        if twin:
            order(game, "Takagi", "final: true\n")
            order(game, "Fletcher", STRIKE)
            assert advance(game).standing.held
            links.go_round()
            enter_results(game, b"turn: 2\nships: {Shokaku: sunk}\n", "results.yaml")
            links.go_round()
        seen.append(all_that_he_can_get(links, "Cunningham", 2, SOUTH))
    assert seen[0] == seen[1]
    assert {reply.status for reply in seen[0]} == {200, 404, 422}
    assert "Renown" in seen[0][0].text
    assert "Shokaku" in fetch(links.of("Takagi")).text


def test_a_sleeper_gets_the_same_answers_wherever_the_clock_stands(tmp_path, serve):
    seen = []
    for turns in (0, 1, 3):
        game = new_campaign(tmp_path / str(turns), f"edition: 2\n{NO_MAIL}{DEADLINE}")
        links, sleep = serve(game), f"{SOUTH}wake: {{by: 1942-05-10 06:00}}\n"
        links.go_round()
        assert links.send("Cunningham", sleep).status == 200
        for _ in range(turns):
            advance(Campaign(game.folder))
            links.go_round()
        seen.append(all_that_he_can_get(links, "Cunningham", 1, sleep))
    assert seen[0] == seen[1] == seen[2]
    assert json.loads(fetch(f"{links.of('Fletcher')}report.json").body)["turn"] > 0


@pytest.mark.parametrize("mailed", [False, True])
def test_a_page_first_opened_after_the_game_has_moved_does_not_show_it(
    tmp_path, serve, clock, mailed
):
    tables = [Table(tmp_path / str(n), f"edition: 2\n{SCENARIO}{DEADLINE}") for n in range(2)]
    for table in tables:
        if mailed:
            table.run("send")
        order(Campaign(table.folder), "Cunningham", f"{SOUTH}wake: {{by: 1942-05-10 06:00}}\n")
    clock.turn(days=2)
    advance(Campaign(tables[1].folder))
    unmoved, moved = (fetch(serve(table).of("Cunningham")) for table in tables)
    assert unmoved == moved
    assert "Orders for turn 1 are due by" in moved.text


def test_a_wrong_token_gets_the_404_of_a_missing_page(game, serve):
    links = serve(game)
    address, link = links.server.address, links.of("Fletcher")
    nearly = link[:-2] + ("B/" if link[-2] == "A" else "A/")
    others = [nearly, nearly[:-1], f"{nearly}report.json", f"{nearly}orders", f"{link}seed.txt"]
    others += [f"{link}..%2Fumpire%2Freport.json", f"{link}earlier/..%2F0000/report.json"]
    others += [address + path for path in ("/", "/p/%C3%A9/", "/c/game/", "/assets/pages.css")]
    for accept in ("text/html", "*/*"):
        missing = fetch(f"{address}/nothing", Accept=accept)
        assert missing.status == 404
        assert [url for url in others if fetch(url, Accept=accept) != missing] == []
        assert fetch(f"{nearly}orders", b"player: Fletcher\nturn: 1", Accept=accept) == missing


def test_a_token_is_in_no_page_file_or_log_and_the_umpires_trouble_stays_his(game, serve, caplog):
    caplog.set_level(logging.DEBUG)
    links, token = serve(game), token_of(game, "Fletcher")
    link = links.of("Fletcher")
    replies = all_that_he_can_get(links, "Fletcher", 1, NORTH)
    scenario = game.folder / "campaign.yaml"
    scenario.write_text(scenario.read_text("utf-8").replace("Myoko, type", "Myoko, tpye"), "utf-8")
    broken = fetch(f"{link}orders", b"player: Fletcher\nturn: 1\n")
    assert (broken.status, "tpye" in broken.text, "tpye" in caplog.text) == (503, False, True)
    files = [file.read_bytes() for file in game.folder.glob("reports/*/*/*")]
    assert token not in f"{replies}{files}{caplog.text}{game.archive.subjects()}"
    for reply in (*replies, broken):
        assert reply.headers["Referrer-Policy"] == "no-referrer"
        assert reply.headers["Cache-Control"] == "no-store"
        assert reply.headers["Content-Security-Policy"].startswith("default-src 'none'")


def test_one_player_cannot_stall_the_rest(game, serve, monkeypatch):
    monkeypatch.setattr(limits, "_MOST_SAVED", 20)
    monkeypatch.setattr(limits, "_EARNED_A_SECOND", 0)
    links = serve(game)
    assert fetch(f"{links.of('Takagi')}orders", b"#" * 1_100_000).status == 413
    statuses = [links.send("Takagi").status for _ in range(4)]
    assert statuses == [200, 200, 429, 429]
    assert links.send("Fletcher", NORTH).status == 200


def test_pages_are_served_and_orders_wait_while_a_command_holds_the_campaign(game, serve):
    links = serve(game)
    link, other = links.of("Fletcher"), links.of("Takagi")
    before = fetch(link)
    with ThreadPoolExecutor() as pool:
        with game.lock():
            sheet = b"player: Takagi\nturn: 1\n"
            posts = [pool.submit(fetch, f"{other}orders", sheet) for _ in range(2)]
            assert fetch(link) == before
            assert not any(post.done() for post in posts)
        assert [post.result().status for post in posts] == [200, 200]
    assert list(stored(game)) == ["Takagi"]


def test_the_server_stops_though_a_reply_wakes_it_just_before(game, monkeypatch):
    server = Links(game.folder).server
    trigger = server._server.trigger
    pull = trigger._physical_pull

    def after_another():
        pull()
        time.sleep(0.1)
        pull()

    monkeypatch.setattr(trigger, "_physical_pull", after_another)
    server.stop()
    assert not server._thread.is_alive()


def test_a_port_that_is_taken_is_explained(game, serve):
    port = serve(game).server.address.rpartition(":")[2]
    ran = flagplot("serve", game.folder, "--port", port)
    assert (ran.code, "choose another with --port" in ran.err) == (1, True)
