"""The desk's forms, sent to the real server."""

import ast
import io
import json
import re
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import keyring
import pytest

import processor
from processor.cli.app import COMMANDS
from processor.post.alarm import save_run
from processor.post.office import wall_clock
from processor.umpire.advance import advance
from processor.umpire.campaign import Campaign
from processor.umpire.stoppage import LastRun
from processor.umpire.stored import stored_orders
from processor.umpire.verify import verify
from processor.web.desk.advice import for_the_desk
from processor.web.desk.state import Desk
from tests.support import mail_servers, replies
from tests.support.campaigns import NORTH, SCENARIO, STRIKE, new_campaign, order, orders
from tests.support.post import Mail, block
from tests.support.web import fetch

pytestmark = pytest.mark.usefixtures("outlined")

GAME = "/c/game"
NOT_FOR_THE_DESK = (
    *("cli/", "umpire/demo.py", "umpire/solo.py", "web/guard.py", "web/desk/advice.py"),
    "umpire/debrief.py",  # The desk asks first, and then always allows spoilers.
    "campaign/reports/umpire.py",  # A file, which is the same whoever has it written.
)
EMAIL = "email: fletcher@example.org, "
CLOSE = SCENARIO.replace("at: [7, 5]", "at: [5.1, 5]")


@pytest.fixture
def game(umpire):
    return new_campaign(umpire.desk.folder / "game")


@pytest.fixture
def held(game):
    advance(game)
    order(game, "Fletcher", STRIKE)
    advance(game)
    return game


def now(campaign):
    return Campaign(campaign.folder)


def notices(campaign, player):
    campaign = now(campaign)
    return [n for n in campaign.game.brief(campaign.state, player).notices if "umpire" in n]


def take_command(umpire):
    form = {"role Fletcher": "me", "email Fletcher": replies.FLETCHER}
    assert "are saved" in umpire.press(f"{GAME}/players", **form).text


def test_the_desk_needs_its_key_and_refuses_foreign_hosts_and_origins(umpire, game):
    address, own = umpire.address, {"Cookie": umpire.cookie}
    port, run = address.rpartition(":")[2], f"{address}{GAME}/advance"
    refused = [
        fetch(f"{address}/"),
        fetch(f"{address}/?key={umpire.desk.key[:-1]}"),
        fetch(f"{address}{GAME}/truth", Cookie=umpire.cookie[:-1]),
        fetch(run, ""),
        fetch(umpire.first_address, Host=f"club.example.org:{port}"),
        fetch(f"{address}/", Host="127.0.0.1", **own),
        fetch(run, "", Origin="https://club.example.org", **own),
        fetch(run, "", Origin="http://127.0.0.1:8420", **own),
        fetch(run, "", Origin="null", **own),
        fetch(f"{address}{GAME}/players", Sec_Fetch_Site="same-site", **own),
    ]
    assert {reply.status for reply in refused} == {403}
    assert not any("Two Fleets" in reply.text for reply in refused)
    assert now(game).standing.turn == 0
    first = fetch(umpire.first_address)
    assert (first.headers["Location"], "HttpOnly" in first.headers["Set-Cookie"]) == ("/", True)
    assert "Two Fleets" in umpire.get("/").text
    outside = ["/c/../", "/c/..%2Fcampaigns%2Fgame/", "/s/game/", "/assets/..%2Fstyle.css"]
    assert {umpire.get(path).status for path in outside} == {404}


def test_starting_casts_the_players_and_keeps_the_scenarios_comments(umpire):
    cast = {"role Red Admiral": "bot", "email Blue Admiral": "blue at example.org"}
    refused = umpire.press("/start/bundled/starter", folder="Club game", **cast)
    assert "is not a mail address" in refused.text
    assert 'value="blue at example.org"' in refused.text
    assert umpire.desk.campaigns() == {}
    cast["email Blue Admiral"], marks = "blue@example.org", umpire.marks("/")
    for _ in range(2):
        page = umpire.press(
            "/start/bundled/starter", marks, folder="Club game", combat="quick", **cast
        )
    assert ("has begun" in page.text, list(umpire.desk.campaigns())) == (True, ["club-game"])
    campaign = Campaign(umpire.desk.folder / "club-game")
    roster = {name: (who.email, who.bot) for name, who in campaign.roster.items()}
    assert roster == {"Blue Admiral": ("blue@example.org", False), "Red Admiral": (None, True)}
    assert campaign.state.setting.rules.combat == "quick"
    assert b"# by the campaign's own clock" in campaign.scenario_on_disk()


def test_dropped_files_and_saved_mail_each_get_their_answer(umpire, game):
    files = {
        "takagi.yaml": orders("Takagi", 1),
        "bad.txt": orders("Cunningham", 1, "forces: {Force K: {speed: 9}}"),
        "reply.eml": replies.plain(block("Fletcher", NORTH), replies.FLETCHER),
    }
    page = umpire.upload(f"{GAME}/orders", files).text
    assert re.search(r'bad.txt, line 3: "Force K"', page)
    assert "orders from Takagi for turn 1" in page
    assert sorted(stored_orders(now(game))) == ["Fletcher", "Takagi"]


def test_a_double_click_a_second_tab_and_a_command_each_run_one_turn(umpire, game):
    tab, other_tab = umpire.marks(f"{GAME}/"), umpire.marks(f"{GAME}/")
    with ThreadPoolExecutor() as pool:
        clicks = [pool.submit(umpire.press, f"{GAME}/advance", tab, how="turn") for _ in range(2)]
    assert all("Turn 1 (7 May 1000) is complete" in click.result().text for click in clicks)
    assert "had moved on" in umpire.press(f"{GAME}/advance", other_tab, how="turn").text
    tab = umpire.marks(f"{GAME}/")
    advance(now(game))
    assert "had moved on" in umpire.press(f"{GAME}/undo", tab, what="turn").text
    assert now(game).standing.turn == 2


def test_a_preview_changes_nothing_and_undo_keeps_the_orders(umpire, game):
    order(game, "Fletcher", NORTH)
    head = game.archive.head
    assert "Turn 1 (7 May 1000) would be complete" in umpire.press(f"{GAME}/preview").text
    assert now(game).archive.head == head
    umpire.press(f"{GAME}/advance")
    assert "Fletcher are stored again" in umpire.press(f"{GAME}/undo", what="turn").text
    assert (now(game).standing.turn, list(stored_orders(now(game)))) == (0, ["Fletcher"])


def test_the_truth_is_behind_show_me_until_the_game_moves(umpire, game):
    hidden = ["truth", "truth/0/report.json", "results", "debrief", "debrief/debrief.html"]
    for page in ["", "players", "mail", *hidden]:
        reply = umpire.get(f"{GAME}/{page}")
        assert (reply.status, "Shokaku" in reply.text) == (403 if page in hidden else 200, False)
    umpire.show("game", "truth")
    assert "Shokaku" in umpire.get(f"{GAME}/truth/0/report.json").text
    umpire.press(f"{GAME}/advance")
    assert umpire.get(f"{GAME}/truth/0/report.json").status == 403
    assert notices(game, "Takagi") == []
    umpire.show("game", "truth")
    assert "Striking Force" in umpire.press(f"{GAME}/truth/explain", force="TF 17").text


def test_an_umpire_who_plays_sees_nothing_of_the_others_unless_he_asks(umpire, game):
    take_command(umpire)

    def pages():
        texts = [umpire.get(f"{GAME}/{page}").text for page in ("", "players", "mail", "me/")]
        return re.sub(r'name="once" value="\w+"', "", "".join(texts))

    before = pages()
    taken = umpire.upload(f"{GAME}/orders", {"t.yaml": orders("Takagi", 1, "notes: Rabaul")})
    bad = orders("Takagi", 1, "forces: {Striking Farce: {speed: 9}}")
    refused = umpire.upload(f"{GAME}/orders", {"t.yaml": bad})
    assert "Striking" not in taken.text + refused.text
    assert pages() == before
    assert umpire.get(f"{GAME}/players/report.zip?player=Takagi").status == 403
    assert (
        umpire.post(f"{GAME}/me/orders", orders("Fletcher", 1, NORTH), "text/plain").status == 200
    )
    umpire.press(f"{GAME}/advance")
    assert notices(game, "Takagi") == ["The umpire plays Fletcher."]


def test_each_look_by_an_umpire_who_plays_is_in_every_next_report(umpire, game):
    take_command(umpire)
    umpire.press(f"{GAME}/advance")
    for secret in ("truth", "answers", "truth"):
        umpire.show("game", secret)
    for _ in range(2):
        umpire.press(f"{GAME}/preview")
    umpire.press(f"{GAME}/advance")
    umpire.press(f"{GAME}/undo", what="turn")
    umpire.press(f"{GAME}/undo", what="turn")
    umpire.press(f"{GAME}/advance")
    deeds = [
        "looked at the true positions.",
        "saw who is due, and others' receipts.",
        "previewed the turn (2 times).",
        "took back turn 3.",
        "took back turn 2.",
    ]
    for player in game.roster:
        assert notices(game, player) == [f"The umpire, who plays Fletcher, {d}" for d in deeds]
    umpire.press(f"{GAME}/advance")
    assert notices(game, "Takagi") == []
    verify(now(game))


def test_a_table_battle_takes_one_form(umpire, held):
    page = umpire.get(f"{GAME}/results").text
    assert "Red/Shokaku" in page
    assert umpire.get(f"{GAME}/results/packs/battle-B1.html").status == 200
    wrong = json.dumps({"ships": {"Red/Myoko": {"speed": "fast"}}})
    assert re.search(r'Red/Myoko: .*"fast"', umpire.press(f"{GAME}/results", values=wrong).text)
    values = json.dumps({"ships": {"Red/Shokaku": "sunk", "Red/Myoko": {"speed": "12"}}})
    assert "would change" in umpire.press(f"{GAME}/results", values=values, **{"try": "y"}).text
    assert now(held).standing.battles == ("B1",)
    assert "are entered" in umpire.press(f"{GAME}/results", values=values).text
    (force,) = held.game.brief(now(held).state, "Takagi").forces
    assert [(ship.name, ship.speed) for ship in force.ships] == [("Myoko", 12)]


def test_each_player_in_a_battle_has_his_own_pack_to_be_handed(umpire, held):
    page = umpire.get(f"{GAME}/results").text
    assert re.findall(r"handouts/battle-1.pdf\?player=(\w+)", page) == ["Fletcher", "Takagi"]
    packs = f"{GAME}/results/handouts"
    (his,) = held.folder.glob("reports/*/takagi/battle-1.html")
    assert umpire.get(f"{packs}/battle-1.html?player=Takagi").body == his.read_bytes()
    for other in ("battle-1.html?player=Cunningham", "report.json?player=Takagi"):
        assert umpire.get(f"{packs}/{other}").status == 404
    take_command(umpire)
    umpire.show("game", "battle")
    assert umpire.get(f"{packs}/battle-1.html?player=Takagi").status == 403


def test_with_the_pages_open_results_lead_to_the_game_as_it_has_gone_on(umpire):
    game = new_campaign(umpire.desk.folder / "game", f"edition: 2\n{CLOSE}".replace(EMAIL, ""))
    assert advance(game).standing.battles
    assert "this computer alone" in umpire.press(f"{GAME}/players/serve", port=0).text
    page = umpire.press(f"{GAME}/results", values=json.dumps({"ships": {"Myoko": "sunk"}})).text
    assert "Orders for turn 2" in page
    assert "needs your attention" not in page


def test_a_round_that_is_under_way_is_no_alarm(umpire, game):
    umpire.press(f"{GAME}/players/serve", port=0)
    umpire.desk.serving["game"].routine.stop()
    save_run(game.folder, LastRun(unfinished=wall_clock()))
    assert "has not finished" not in umpire.get(f"{GAME}/").text
    umpire.press(f"{GAME}/players/close")
    assert "has not finished" in umpire.get(f"{GAME}/").text


def test_the_editor_advises_no_command_and_shows_no_yaml(umpire):
    source = SCENARIO.replace("Myoko, type: CA", "Myoko, class: Myokoo").encode()
    page = umpire.upload("/scenarios", {"campaign.yaml": source}).text
    assert "is not a class in the library" in page
    assert ("flagplot classes" in page, "as {" in page) == (False, False)


def test_no_message_that_can_reach_the_desk_advises_a_command():
    command = re.compile(rf"flagplot ({'|'.join(COMMANDS)})\b|(?<![\w-])--[a-z]|(?<!/)\bnightly\b")
    package, left = Path(processor.__file__).parent, []
    for file in package.rglob("*.py"):
        name, text = file.relative_to(package).as_posix(), file.read_text("utf-8")
        if name.startswith(NOT_FOR_THE_DESK) or not command.search(text):
            continue
        nodes = list(ast.walk(ast.parse(text)))
        docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
        strings = (n.value for n in nodes if isinstance(n, ast.Constant) and n not in docstrings)
        left += [s for s in strings if isinstance(s, str) and command.search(for_the_desk(s))]
    assert left == ["Clone it again, with --ref-format=files."]  # For one who cloned it by hand.


def test_a_damaged_campaign_is_mended_by_the_button_that_its_message_names(umpire, game):
    (game.folder / ".git").rename(game.folder.with_name("lost"))
    for page in (umpire.get("/").text, umpire.get(f"{GAME}/").text):
        assert ("flagplot restore" in page, f'action="{GAME}/restore"' in page) == (False, True)
    assert "is restored" in umpire.press(f"{GAME}/restore", {"once": "1"}).text
    (report := game.folder / "reports/0000/fletcher/report.json").unlink()
    umpire.press(f"{GAME}/reports", turn=0)
    assert report.exists()


def test_an_upgrade_is_previewed_made_and_taken_back(umpire, game):
    order(game, "Takagi")
    page = umpire.press(f"{GAME}/upgrade", preview="yes").text
    assert ("turns becomes minutes" in page, "The orders from Takagi" in page) == (True, True)
    assert now(game).standing.edition == 1
    take_command(umpire)
    page = umpire.press(f"{GAME}/upgrade").text
    assert (now(game).standing.edition, "from Takagi" in page) == (2, False)
    assert ("Newer rules" in page, "Take back the upgrade" in page) == (False, True)
    assert "taken back the upgrade" in umpire.press(f"{GAME}/undo", what="upgrade").text
    assert now(game).standing.edition == 1


def test_odds_change_nothing_and_one_button_settles_a_battle(umpire, held):
    assert re.search(r"<td>Shokaku</td><td>\d+%", umpire.press(f"{GAME}/results/odds").text)
    assert now(held).archive.head == held.archive.head
    assert "Settled B1" in umpire.press(f"{GAME}/results/resolve").text
    assert now(held).standing.battles == ()


def test_a_battle_goes_to_the_mat_and_its_losses_come_back(umpire):
    game = new_campaign(umpire.desk.folder / "game", CLOSE)
    advance(game)
    assert "Check the formations" in umpire.press(f"{GAME}/results/mat", battle="B1").text
    assert "has begun" in umpire.press("/start/own/game-turn-1-b1", folder="mat").text
    assert "Turn 1" in umpire.press("/c/mat/advance").text
    umpire.press("/c/mat/results", values=json.dumps({"ships": {"Myoko": "sunk"}, "end": "true"}))
    assert "losses from the mat are entered" in umpire.press("/c/mat/results/carry-back").text
    (force,) = game.game.brief(now(game).state, "Takagi").forces
    assert [ship.name for ship in force.ships] == ["Shokaku"]
    assert "No campaign here waits" in umpire.press("/c/mat/results/carry-back").text


def test_links_and_files_are_handed_out_from_the_desk(umpire, game):
    page = umpire.press(f"{GAME}/players/serve", port=0).text
    link = re.search(r'value="(http[^"]+)" aria-label="The link of Takagi', page)[1]
    assert "Shokaku" in fetch(link).text
    assert fetch(f"{link.partition('/p/')[0]}{GAME}/", Cookie=umpire.cookie).status == 404
    packed = zipfile.ZipFile(
        io.BytesIO(umpire.get(f"{GAME}/players/report.zip?player=Takagi").body)
    )
    assert packed.read("report.json") == fetch(f"{link}report.json").body
    umpire.press(f"{GAME}/players/close")
    with pytest.raises(ConnectionError):
        fetch(link)
    assert now(game).standing.turn == 0


def test_mail_is_set_up_tested_and_then_carried(umpire, game, dovecot, smtp, monkeypatch):
    kept, user, host = {}, dovecot.new_user(), mail_servers.HOST
    monkeypatch.delenv("FLAGPLOT_MAIL_PASSWORD")
    monkeypatch.setattr(keyring, "set_password", lambda *key: kept.update({key[:2]: key[2]}))
    monkeypatch.setattr(keyring, "get_password", lambda *key: kept.get(key))
    form = {"provider": "other", "address": replies.UMPIRE, "password": mail_servers.PASSWORD}
    form |= {"imap host": host, "imap port": dovecot.tls_port, "imap user": user}
    form |= {"smtp host": host, "smtp port": smtp.port, "smtp security": "starttls"}
    form |= {"imap security": "tls", "deadline": "yes", "deadline time": "21:00"}
    wrong = umpire.press(f"{GAME}/mail", **form | {"deadline zone": "Atlantis"}).text
    assert ("Atlantis" in wrong, now(game).archive.head) == (True, game.archive.head)
    page = umpire.press(f"{GAME}/mail", **form, deadline__zone="Europe/London").text
    assert "The mailbox works" in page
    assert mail_servers.PASSWORD not in page + now(game).scenario_on_disk().decode()
    umpire.desk.carry_mail()
    assert {Mail(raw).to for _, raw in smtp.take()} == {replies.UMPIRE, replies.FLETCHER}
    dovecot.deliver(user, replies.plain(block("Fletcher", NORTH), replies.FLETCHER))
    umpire.desk.carry_mail()
    assert list(stored_orders(now(game))) == ["Fletcher"]
    assert "paused" in umpire.press(f"{GAME}/deadline/pause").text


def test_a_bad_edit_is_explained_and_can_be_restored(umpire, game):
    (game.folder / "turns/0000/01-start/state.json").write_text("{}")
    assert "Restore the folder" in umpire.get(f"{GAME}/").text
    assert "needs your attention" not in umpire.press(f"{GAME}/restore").text


def test_a_file_that_is_not_strict_yaml_opens_as_text_and_starts_as_written(umpire):
    tabbed = SCENARIO.replace("  ", "\t").encode()
    assert "not strict YAML" in umpire.upload("/scenarios", {"mine.yaml": tabbed}).text
    assert "starts with the players" in umpire.get("/start/own/two-fleets-scenario").text
    umpire.press("/start/own/two-fleets-scenario", folder="game")
    assert Campaign(umpire.desk.folder / "game").scenario_on_disk() == tabbed
    assert "no name: line" in umpire.upload("/scenarios", {"photo.jpg": b"\xff\xd8\x00"}).text


def test_a_desk_opened_on_one_campaign_leaves_those_beside_it_alone(game):
    new_campaign(game.folder.with_name("other"))
    assert list(Desk(game.folder).campaigns()) == ["game"]
