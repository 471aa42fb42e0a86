"""A player at the order builder: he taps what he sees, and his block goes to `check`."""

from processor import formats
from processor.campaign.briefing.model import Briefing
from processor.campaign.reports.builder import builder_data
from processor.campaign.reports.player import player_document
from processor.documents.templates import render
from processor.game import game_of
from processor.mat.reports import builder as mat_builder
from processor.mat.reports.files import player_chart
from processor.mat.reports.pages import player_report

ON_SCREEN = """([x, y]) => {
    const point = new DOMPoint(x, y).matrixTransform(document.getElementById("sea").getScreenCTM());
    return [point.x, point.y];
}"""
# A player takes a moment between taps, and only a double tap does not. This clock saves the wait.
UNHURRIED = """(() => {
    const real = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
    let pauses = 0;
    addEventListener("pointerdown", () => { pauses += window.isHurried ? 0 : 1000; }, true);
    function get() { return real.call(this) + pauses; }
    Object.defineProperty(Event.prototype, "timeStamp", {get});
})()"""


def web_page(briefing, templates=None):
    """report.html, without the cost of the PDF and the PNG."""
    if isinstance(briefing, Briefing):
        values = {"document": player_document(briefing), "builder": builder_data(briefing)}
        return render("report.html.j2", templates, report=briefing, **values)
    document = player_report(briefing, player_chart(briefing), "")
    builder = mat_builder.builder_data(briefing)
    return render("mat/report.html.j2", templates, document=document, builder=builder)


def read_block(block, briefing):
    """What the umpire's program reads in a block, or its refusal."""
    game = game_of("campaign" if isinstance(briefing, Briefing) else "battle")
    document = formats.read(block, "orders.yaml", game.orders_type)
    document.judge(lambda orders: game.check(orders, briefing))
    return document.value


def slide_fingers(page, starts, ends):
    """Points are pixels."""
    devtools = page.context.new_cdp_session(page)
    for kind, share in (("touchStart", 0), ("touchMove", 0.5), ("touchMove", 1)):
        fingers = [
            {"id": n, "x": x0 + (x1 - x0) * share, "y": y0 + (y1 - y0) * share}
            for n, ((x0, y0), (x1, y1)) in enumerate(zip(starts, ends, strict=True))
        ]
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    page.wait_for_timeout(120)  # Fingers that rest before they lift start no fling.
    devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


class Player:
    """What he does in any browser. A subclass says how it is done in one."""

    def __init__(self, briefing):
        self.briefing = briefing

    def run(self, function, argument=None):
        raise NotImplementedError

    def tap_pixel(self, pixel):
        raise NotImplementedError

    def drag_pixels(self, start, end):
        raise NotImplementedError

    def type(self, text):
        raise NotImplementedError

    def reload(self):
        raise NotImplementedError

    def begin(self):
        self.run(f"() => {UNHURRIED}")
        self.run(_WATCH_HISTORY)
        self.press("Give orders")
        return self

    def await_history(self):
        """A browser takes a moment to go back when the page asks it to."""
        self.run(_HISTORY_AT_REST)

    def back(self):
        self.await_history()
        self.run(_BACK)

    def find(self, selector, name, then="centre"):
        """The last control with this name, or failing that the first whose name starts so."""
        found = self.run(_FIND, [selector, name, then])
        assert found, f"There is no {name!r} among: {self.run(_NAMES, selector)}"
        return found

    def press(self, *names):
        for name in names:
            self.tap_pixel(self.find("button, label, a, .field > span", name))

    def double_tap(self, pixel):
        self.tap_pixel(pixel)
        self.run("() => { window.isHurried = true; }")
        self.tap_pixel(pixel)
        self.run("() => { window.isHurried = false; }")

    def choose(self, menu, words):
        self.find("select", menu, {"option": words})

    def pick(self, words):
        self.choose("Unit or contact", words)

    def fill(self, name, text):
        self.find("input, textarea", name, {"text": str(text)})

    def key_in(self, name, text):
        """A key at a time over what the box holds, so that each prefix is seen."""
        self.tap_pixel(self.find("input", name))
        self.run("() => document.activeElement.select()")
        self.type(text)

    def shown(self, name):
        return self.run("n => document.querySelector(`input[aria-label='${n}']`).value", name)

    def pixel(self, at):
        return self.run(ON_SCREEN, list(at))

    def tap(self, *points):
        """Points are the map's inches."""
        for at in points:
            self.tap_pixel(self.pixel(at))

    def drag(self, start, end):
        self.drag_pixels(self.pixel(start), self.pixel(end))

    def text(self, selector):
        return self.run("s => document.querySelector(s)?.innerText ?? ''", selector)

    def count(self, selector):
        return self.run("s => document.querySelectorAll(s).length", selector)

    @property
    def panel(self):
        return self.text("#panel")

    @property
    def hint(self):
        return self.text("#hint")

    def review(self):
        if not self.count("#block"):
            self.tap_pixel(self.find("#review", ""))

    def block(self):
        self.review()
        return self.run("() => document.getElementById('block').textContent")

    def orders(self, block=None):
        return read_block(block or self.block(), self.briefing)


class ChromiumPlayer(Player):
    def __init__(self, page, briefing, touch):
        super().__init__(briefing)
        self.page, self._touch = page, touch

    def run(self, function, argument=None):
        return self.page.evaluate(function, argument)

    def tap_pixel(self, pixel):
        (self.page.touchscreen.tap if self._touch else self.page.mouse.click)(*pixel)

    def drag_pixels(self, start, end):
        if self._touch:
            return slide_fingers(self.page, [start], [end])
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=3)
        return self.page.mouse.up()

    def type(self, text):
        self.page.keyboard.type(text)

    def reload(self):
        self.page.reload()
        self.begin()


class WebKitPlayer(Player):
    def __init__(self, browser, briefing):
        super().__init__(briefing)
        self.run, self.type, self._browser = browser.run, browser.type, browser

    def tap_pixel(self, pixel):
        self._browser.point(pixel)

    def drag_pixels(self, start, end):
        self._browser.point(start, [(a + b) / 2 for a, b in zip(start, end, strict=True)], end)

    def reload(self):
        self._browser.reload()
        self.begin()


_HISTORY_AT_REST = """async () => {
    while (window.isGoingBack) await new Promise((resolve) => setTimeout(resolve, 5));
}"""
_WATCH_HISTORY = """() => {
    history.go = (by) => { window.isGoingBack = true; History.prototype.go.call(history, by); };
    addEventListener("popstate", () => { window.isGoingBack = false; }, true);
}"""
_BACK = """() => new Promise((resolve) => {
    addEventListener("popstate", () => resolve(), {once: true});
    history.back();
})"""
_NAMES = """selector => [...(document.querySelector("dialog[open]") ?? document)
    .querySelectorAll(selector)].map((it) => it.getAttribute("aria-label") ?? it.textContent)"""
_FIND = """([selector, name, then]) => {
    const within = document.querySelector("dialog[open]") ?? document;
    const all = [...within.querySelectorAll(selector)];
    const named = (each) => each.getAttribute("aria-label") ?? each.textContent;
    const found = all.findLast((each) => named(each) === name)
        ?? all.find((each) => named(each).startsWith(name));
    if (!found) return null;
    found.scrollIntoView({block: "center"});
    if (then.option !== undefined) {
        const texts = [...found.options].map((option) => option.textContent);
        const exact = texts.indexOf(then.option);
        found.selectedIndex = exact < 0 ? texts.findIndex((t) => t.startsWith(then.option)) : exact;
        return found.selectedIndex >= 0 && found.dispatchEvent(new Event("change"));
    }
    if (then.text !== undefined) {
        found.value = then.text;
        return found.dispatchEvent(new Event("input"));
    }
    const {x, y, width, height} = found.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
}"""
