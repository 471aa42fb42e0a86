"""Reports on a phone's screen: what comes first, and the chart that pans and zooms."""

import math

import pytest
from msgspec.structs import replace

from processor.documents.templates import render
from processor.mat import engine as mat_engine
from processor.mat.reports.files import player_chart
from processor.mat.reports.pages import player_report
from tests.support.browser import DESKTOP, PHONE, lettering_px
from tests.support.builder import slide_fingers, web_page
from tests.support.mat import recorded
from tests.support.recordings import replay
from tests.support.reports import briefing

_LABELS = """chart => {
    const origin = chart.getBoundingClientRect();
    const box = (node) => {
        const {left, top, right, bottom} = node.getBoundingClientRect();
        return [left - origin.x, top - origin.y, right - origin.x, bottom - origin.y];
    };
    const centre = (pin) => {
        const at = new DOMPoint(...pin.dataset.at.split(" ").map(Number));
        const {x, y} = at.matrixTransform(pin.getScreenCTM());
        return [x - origin.x, y - origin.y];
    };
    return {
        marks: [...chart.querySelectorAll("[data-name]")].map((p) => [p.dataset.name, centre(p)]),
        names: [...chart.querySelectorAll(".label")].map((label) => {
            const name = label.querySelector("text");
            return [name.textContent, box(name), !!label.querySelector("line")];
        }),
    };
}"""


@pytest.fixture
def show(open_page, tmp_path):
    def shown(page, device=PHONE, **options):
        file = tmp_path / "report.html"
        file.write_text(page, encoding="utf-8")
        return open_page(file, device, **options)

    return shown


def busiest(name):
    return max(replay(name).briefings, key=lambda told: len(told.contacts) + len(told.notices))


def on_the_mat():
    told = mat_engine.brief(recorded("night-action")[5], "Mikawa")
    return render("page.html.j2", None, document=player_report(told, player_chart(told), ""))


def marks(page):
    return dict(page.locator(".window > svg").first.evaluate(_LABELS)["marks"])


@pytest.mark.parametrize("name", ["coral-sea", "jutland", "midway", "rheinubung"])
def test_the_first_screen_has_the_request_the_deadline_the_news_and_a_decision(show, name):
    told = replay(name).briefings
    page = show("", java_script_enabled=False)
    for each in (told[0], told[len(told) // 2], busiest(name), told[-1]):
        page.set_content(web_page(each))
        for part in ("#request p", "#deadline", "#no-scripts", "#news :is(li, p)", "#decide li"):
            if part != "#decide li" or page.locator(part).count():
                box = page.locator(part).first.bounding_box()
                assert box["y"] + min(box["height"], 60) < 720, part


def test_detail_is_folded_until_it_is_asked_for(show):
    page = show(web_page(briefing()))
    assert not page.locator("#no-scripts").count()
    assert not page.get_by_text("Yorktown").first.is_visible()
    page.locator("#forces summary").tap()
    assert page.get_by_text("Yorktown").first.is_visible()


@pytest.mark.parametrize("scripts", [True, False], ids=["scripts", "no scripts"])
@pytest.mark.parametrize("made", [lambda: web_page(busiest("jutland")), on_the_mat])
def test_lettering_is_never_under_11_px(show, made, scripts):
    page = show(made(), java_script_enabled=scripts)
    assert min(lettering_px(page)) >= 10.95
    assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_without_scripts_the_chart_opens_on_the_action(show):
    own = briefing().forces[0]
    far = briefing(submarines=(), forces=(own,), contacts=(), searches=(), turn=0,
                   places={"West": (0.5, 19.0)}, other_bases=())  # fmt: skip
    page = show(web_page(far), java_script_enabled=False)
    page.wait_for_timeout(400)
    frame, mark = (page.locator(s).bounding_box() for s in (".drawing", "[data-name='TF 17']"))
    assert page.locator(".drawing").evaluate("chart => chart.scrollTop") > 100
    assert 0 < mark["x"] < 390
    assert 0 < mark["y"] - frame["y"] < frame["height"]


def test_a_name_keeps_off_its_course_arrow(show):
    east = replace(briefing().forces[0], course=90, speed=20)
    page = show(web_page(briefing(forces=(east,))))
    chart = page.locator(".window > svg").first.evaluate(_LABELS)
    x, y = dict(chart["marks"])["TF 17"]
    ((left, top, right, bottom),) = (box for name, box, _ in chart["names"] if name == "TF 17")
    assert not (left < x + 20 < right and top < y < bottom)


def test_the_chart_zooms_under_two_fingers_and_then_pans_under_one(show):
    page = show(web_page(briefing()))
    page.locator(".window").evaluate("chart => chart.scrollIntoView()")
    before = marks(page)
    slide_fingers(page, [(165, 200), (225, 200)], [(135, 200), (255, 200)])
    after = marks(page)
    apart = [math.dist(each["TF 17"], each["C1"]) for each in (before, after)]
    assert apart[1] == pytest.approx(2 * apart[0], rel=0.02)
    slide_fingers(page, [(200, 200)], [(230, 160)])
    assert marks(page)["C1"] == pytest.approx((after["C1"][0] + 30, after["C1"][1] - 40), abs=1)
    assert min(lettering_px(page)) >= 10.95
    page.get_by_role("button", name="Show the whole chart").tap()
    assert marks(page)["C1"] == pytest.approx(before["C1"])


def test_a_contact_and_its_mark_lead_to_each_other(show):
    page = show(web_page(briefing()))
    page.locator("#contacts").get_by_role("link", name="C1").tap()
    ring, mark = (page.locator(s).bounding_box() for s in (".ring", "[data-name=C1]"))
    assert ring["x"] + ring["width"] / 2 == pytest.approx(mark["x"] + mark["width"] / 2, abs=1)
    assert 0 < ring["y"] < 720
    page.locator(".tools").get_by_role("link", name="C1").tap()
    assert 0 < page.locator("#contacts tbody th").bounding_box()["y"] < 720


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_at_any_zoom_a_name_is_nearest_its_own_mark_or_tied_to_it(show, device):
    page = show(web_page(busiest("jutland")), device)
    page.locator("#contacts th a").first.click()
    for _ in range(3):
        found = page.locator(".window > svg").first.evaluate(_LABELS)
        named = [each for each in found["names"] if each[0] in dict(found["marks"])]
        assert len(named) > 2
        for text, (x0, y0, x1, y1), is_tied in named:
            gaps = {
                name: math.hypot(max(x0 - x, 0, x - x1), max(y0 - y, 0, y - y1))
                for name, (x, y) in found["marks"]
            }
            assert is_tied or min(gaps, key=gaps.get) == text
        page.get_by_role("button", name="Zoom in").first.click()
