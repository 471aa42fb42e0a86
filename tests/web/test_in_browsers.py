"""The pages as people use them: in Chromium by mouse, finger and keyboard."""

import re

import pytest
from playwright.sync_api import expect

from processor.formats.editing import tree_of
from processor.umpire import bundled
from processor.umpire.advance import advance
from processor.umpire.campaign import Campaign
from processor.umpire.solo import open_solo
from processor.web.play import play_site
from processor.web.server import LOOPBACK, WebServer
from tests.support.campaigns import SCENARIO, STRIKE, new_campaign, order

PHONE = {"viewport": {"width": 390, "height": 720}, "has_touch": True, "is_mobile": True}
STARTER = (bundled.scenario_folder("starter", 1) / "campaign.yaml").read_text("utf-8")

expect.set_options(timeout=30_000)


@pytest.fixture
def visit(browser):
    """A page, which must raise no error, break no policy and ask nothing of another host."""
    contexts, faults = [], []

    def note_if_remote(request):
        if not request.url.startswith(("http://127.0.0.1:", "data:", "blob:")):
            faults.append(request.url)

    def opened(address, **device):
        contexts.append(browser.new_context(**device))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda line: "Security Policy" in line.text and faults.append(line.text))
        page.on("request", note_if_remote)
        page.goto(address)
        return page

    yield opened
    for context in contexts:
        context.close()
    assert not faults


def press(page, words):
    page.get_by_role("button", name=words, exact=True).first.click()


def fill(place, label, text):
    field = place.get_by_label(label, exact=True).first
    field.fill(text)
    field.blur()


def saved(page):
    expect(page.locator("#saved")).to_have_text("Saved")


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth && innerWidth == 390")


@pytest.mark.usefixtures("outlined")
def test_a_campaign_is_started_and_run_on_a_phone_and_back_runs_nothing_twice(umpire, visit):
    page = visit(umpire.first_address, **PHONE)
    assert "key" not in page.url
    page.get_by_label("Start Two Fleets").tap()
    page.locator("[name='role Red Admiral']").select_option("bot")
    page.get_by_label("Quick.").check()
    page.get_by_label("A name for its folder").press("Enter")
    expect(page.locator("#outcome")).to_contain_text("has begun")
    page.get_by_role("button", name="One turn only").dblclick()
    expect(page.locator("#outcome")).to_contain_text("Turn 1")
    page.reload()
    page.go_back()
    expect(page.locator(".lead")).to_contain_text("Turn 1")
    assert Campaign(umpire.desk.folder / "starter").standing.turn == 1
    for address in ("", "players", "mail", "truth"):
        page.goto(f"{umpire.address}/c/starter/{address}")
        assert fits(page), address


@pytest.mark.usefixtures("outlined")
def test_the_results_form_survives_a_reload_and_enters_what_was_typed(umpire, visit):
    game = new_campaign(umpire.desk.folder / "game", f"edition: 2\n{SCENARIO}")
    advance(game)
    order(game, "Fletcher", STRIKE)
    advance(game)
    page = visit(umpire.first_address, **PHONE)
    page.goto(f"{umpire.address}/c/game/results")
    shokaku = page.get_by_role("group", name="Shokaku (CV)", exact=True)
    fill(shokaku, "Damage, %", "40")
    fill(shokaku, "Note", "Lift jammed: #2")
    page.get_by_role("group", name="Myoko (CA)", exact=True).locator("select").first.select_option(
        "sunk"
    )
    fill(page.get_by_role("group", name="B1, in the air", exact=True), "SBD lost", "3")
    fill(page, "To Red", "Well fought.")
    page.reload()
    assert fits(page)
    press(page, "Enter the results")
    expect(page.locator("#outcome")).to_contain_text("are entered")
    results = Campaign(game.folder).latest.inputs.results
    hit = results.ships["Red/Shokaku"]
    assert (hit.damage, hit.note, results.ships["Red/Myoko"]) == (40, "Lift jammed: #2", "sunk")
    assert (results.strikes["B1"].lost, results.messages) == ({"SBD": 3}, {"Red": "Well fought."})


@pytest.mark.usefixtures("outlined")
def test_a_scenario_is_written_on_the_chart_and_started(umpire, visit):
    page = visit(umpire.first_address)
    press(page, "New scenario")
    press(page, "Choose a sea")
    expect(page.locator("#hint")).to_contain_text("Drag a box")
    box = page.locator("#chart").bounding_box()
    scale = 0.96 * min(
        box["width"] / 350, box["height"] / 150
    )  # Pixels to a degree, about 90E 10N.

    def pixel(east, north):
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        return x + (east - 90) * scale, y - (north - 10) * scale

    page.mouse.move(*pixel(170.5, 34.5))
    page.mouse.down()
    page.mouse.move(*pixel(189.5, 20.5), steps=3)
    page.mouse.up()
    expect(page.locator("#chart .frame")).to_be_attached()
    for side, ship_class, keys in (
        ("Blue", "Yorktown", ["ArrowRight"] * 4),
        ("Red", "Akagi", ["ArrowLeft"] * 8),
    ):
        expect(page.locator("#problems")).to_contain_text(f"{side} has no forces yet")
        page.locator("#side").select_option(side)
        press(page, "Force")
        for key in [*keys, "Enter"]:
            page.keyboard.press(key)
        fill(page, "Class", ship_class)
        fill(page.locator(".branch"), "Name", ship_class)
        fill(page, "Name", f"{side} Fleet")
        expect(page.locator(".mark", has_text=f"{side} Fleet")).to_be_visible()
        press(page, "‹ The whole scenario")
    expect(page.locator("#problems")).to_have_text("Ready to play.")
    text = (umpire.desk.folder / "new-scenario" / "campaign.yaml").read_text("utf-8")
    assert "map: {north: 35N, south: 20N, west: 170E, east: 170W}\n" in text
    force = r"\n      Red Fleet:\n        at: 27°\d+'N 17\d°\d+'E\n        ships:\n          - \{"
    assert re.search(force + r"class: Akagi, name: Akagi\}\n", text)
    page.get_by_role("link", name="Start").click()
    press(page, "Start the campaign")
    expect(page.locator("#outcome")).to_contain_text("has begun")


def test_what_is_typed_straight_after_a_name_is_kept_whole(umpire, visit):
    page = visit(umpire.first_address)
    press(page, "New scenario")
    press(page, "Force")
    page.keyboard.press("Enter")
    fill(page, "Class", "Zuiho")
    page.locator("summary", has_text="Aircraft").click()
    press(page, "+ Aircraft")
    # As on a busy computer, the form is drawn again between two keys.
    page.evaluate("() => { window.late = []; window.setTimeout = (work) => late.push(work); }")
    page.keyboard.type("B5N")
    page.keyboard.press("Tab")
    page.keyboard.type("1")
    page.evaluate("late.splice(0).forEach((work) => work())")
    page.keyboard.type("2")
    page.keyboard.press("Tab")
    saved(page)
    text = (umpire.desk.folder / "new-scenario" / "campaign.yaml").read_text("utf-8")
    assert "aircraft: {B5N: 12}" in text


def test_a_hand_written_file_loses_nothing_and_two_tabs_do_not_overwrite(umpire, visit):
    written = STARTER.replace("turn_hours: 4\n", "turn_hours: 4\nunheard_of: [1, {a: b}]  # new\n")
    page = visit(umpire.first_address)
    upload = {"name": "mine.yaml", "mimeType": "text/plain", "buffer": written.encode()}
    page.locator("[type=file]").set_input_files(upload)
    press(page, "Open it")
    expect(page.locator("#problems")).to_contain_text("unheard_of")
    file, other = umpire.desk.scenarios()["two-fleets-scenario"], page.context.new_page()
    other.goto(page.url)
    page.bring_to_front()
    page.locator(".mark", has_text="Carrier Force").locator(".reach").drag_to(
        page.locator("#chart")
    )
    saved(page)
    fill(page, "Speed, knots", "21")
    saved(page)
    x, y = tree_of(file.read_text("utf-8"))["sides"]["Red"]["forces"]["Carrier Force"]["at"]
    assert (float(x), float(y)) == pytest.approx((5, 4), abs=0.05)
    edited = written.replace("[8.5, 6]", f"[{x}, {y}]").replace(
        "270\n        speed: 15", "270\n        speed: 21"
    )
    assert file.read_text("utf-8") == edited
    fill(other, "Name", "Overwritten")
    expect(other.locator("#problems")).to_contain_text("changed in another tab")
    assert file.read_text("utf-8") == edited
    for _ in range(2):
        press(page, "Undo")
    expect(page.locator("#undo")).to_be_disabled()
    saved(page)
    assert file.read_text("utf-8") == written


@pytest.mark.usefixtures("drawn")
def test_in_play_send_runs_the_round_and_leads_to_the_next_report(tmp_path, visit):
    campaign, player = open_solo(tmp_path / "game", "starter", None)
    server = WebServer(play_site(campaign.folder, player, "token"), LOOPBACK, 0, 0).start()
    try:
        page = visit(f"{server.address}/p/token", **PHONE)
        assert fits(page)
        for words in ("Give orders", "Send", "Send to the umpire"):
            press(page, words)
        page.locator("#answer").get_by_role("button", name="Open the new report").tap()
        page.get_by_text("Earlier reports").tap()
        assert Campaign(campaign.folder).standing.turn > 0
        page.get_by_role("link", name="Turn 0").tap()
        expect(page.locator("#link")).to_contain_text("This is an earlier report")
        expect(page.locator("#give-orders")).to_be_hidden()
    finally:
        server.stop()
