import html

import pytest

from processor import formats
from processor.documents.drawing import Text, strokes
from processor.documents.templates import render
from processor.mat import engine
from processor.mat.briefing.check import check
from processor.mat.orders import Orders
from processor.mat.reports.chart import chart
from processor.mat.reports.files import player_chart, player_files, umpire_files
from processor.mat.reports.forms import orders_form, results_form
from processor.mat.reports.pages import player_report
from processor.mat.reports.tables import enemy_table
from processor.mat.world.results import Results
from tests.support.mat import battle, played, settled
from tests.support.reports import pdf_pages, pdf_text

SALVO = """
launches:
  - {ship: Chokai, mounts: [P1, P2], speed: 40, target: Canberra, arc: 30-60}
  - {ship: Aoba, fake: true, turns: 5}
"""
AWKWARD = ["<b>{{ 1 }}</b>", "#set $x$ \\", "鳥海: #1", "NO", "../it's"]


@pytest.fixture(scope="module")
def attacked():
    return played(played(battle(), Mikawa=SALVO))


def pages(files):
    """The words of each kind of page, without their spacing."""
    texts = html.unescape(files["report.html"].decode()), files["report.txt"].decode()
    return ["".join(text.split()) for text in (*texts, pdf_text(files["report.pdf"]))]


def assert_on_every_page(files, words):
    for page in pages(files):
        assert [word for word in words if "".join(word.split()) not in page] == []


def test_the_firing_record_is_on_every_page_with_every_field(attacked):
    files = player_files(engine.brief(attacked, "Mikawa"), None)
    fields = [
        "0107",
        "P1 P2",
        "8 × Type 93",
        "35,000",
        "Canberra",
        "30-60",
        "5,000",
        "307°",
        "Fake",
    ]
    assert_on_every_page(files, ["Torpedo Firing Record", *fields])


def test_an_enemy_is_ranged_from_each_ship_and_linked_to_her_mark():
    # At 500 yards to the inch, Canberra is 6 east and 8 north of Chokai, and 16 north of Aoba.
    world = battle(
        {"sides": {"Japan": {"ships": {"Chokai": {"at": [0, 9]}, "Aoba": {"at": [6, 1]}}}}}
    )
    enemies = enemy_table(engine.brief(world, "Mikawa"), "Japan")
    row = enemies.rows[enemies.marks.index("Canberra")]
    assert (row[0], row[-1]) == ("Canberra", "Chokai: 037°, 5,000 yards\nAoba: 000°, 8,000 yards")


def test_the_umpire_is_given_each_attack_that_is_due(attacked):
    files = umpire_files(engine.oversee(attacked), None)
    assert_on_every_page(files, ["Attacks due", "0:45", "5,000", "037°", "307°"])


def test_the_last_report_opens_the_enemys_record(attacked):
    files = player_files(engine.brief(settled(attacked, "end: true"), "Bode"), None)
    assert_on_every_page(files, ["Torpedo Firing Records", "8 × Type 93", "30-60", "Fake"])


def test_a_blank_record_comes_with_any_turn_and_lists_no_enemy_torpedo(attacked):
    world = attacked
    (page,) = pdf_pages(player_files(engine.brief(world, "Bode"), None)["blank-firing-record.pdf"])
    text = page.extract_text()
    heads = ["Chit", "Firing ship", "Mounts fired", "Speed", "Range", "Arc", "Turn", "Target angle"]
    assert [head for head in [*heads, "Mk 15"] if head not in text] == []
    assert "Type 93" not in text
    umpires = pdf_text(umpire_files(engine.oversee(world), None)["blank-firing-record.pdf"])
    assert "Chits to cut out" in umpires
    assert "Type 93" not in umpires


@pytest.mark.parametrize("grain", ["north", "east"])
def test_the_chart_names_hexes_ships_and_chits_but_draws_only_own_torpedoes(grain):
    world = played(battle({"mat": {"grain": grain}}), Mikawa=SALVO)
    for player, own in (("Mikawa", True), ("Bode", False)):
        briefing = engine.brief(world, player)
        layers = chart(briefing, briefing.side, briefing.record, ()).layers
        words = {
            item.text for layer in layers for item in strokes(layer.items) if isinstance(item, Text)
        }
        assert {"0505", "Chokai", "Canberra", "270 · 0 kn", "2"} <= words
        assert ("torpedoes' front" in words) == ("fake" in words) == own


@pytest.mark.parametrize(("grain", "columns", "rows"), [("north", 37, 25), ("east", 33, 28)])
def test_any_hex_is_read_from_the_columns_and_rows_at_the_charts_edges(grain, columns, rows):
    ships = {"Chokai": {"at": [0, 0]}, "Aoba": {"at": [48, 36]}}
    world = battle({"mat": {"grain": grain}, "sides": {"Japan": {"ships": ships}}})
    plot, margins, *_ = chart(engine.oversee(world), None, (), ()).layers
    numbers = [item for item in margins.items if isinstance(item, Text)]
    top = {text.text: text.at[0] for text in numbers if text.at[1] < plot.clip.y0}
    right = {text.text: text.at[1] for text in numbers if text.at[0] > plot.clip.x1 + 1}
    assert list(top) == [f"{number:02}" for number in range(1, columns + 1)]
    assert list(right) == [f"{number:02}" for number in range(1, rows + 1)]
    (label,) = (item for item in plot.items if isinstance(item, Text) and item.text == "2117")
    assert (top["21"], right["17"]) == pytest.approx(label.at, abs=1)


@pytest.mark.parametrize("size", [{"width": 6, "height": 240}, {"width": 240, "height": 240}])
def test_the_chart_of_any_mat_fits_a_page(size):
    corners = {"Chokai": [0, 0], "Aoba": [size["width"], size["height"]]}
    sides = {
        "Japan": {"ships": {name: {"at": at} for name, at in corners.items()}},
        "US": {"ships": {"Bagley": None}},
    }
    drawing = chart(
        engine.oversee(battle({"mat": size | {"hex": 1}, "sides": sides})), None, (), ()
    )
    assert drawing.width <= 500
    assert drawing.height <= 680


def test_names_and_messages_stay_text_and_survive_the_prefilled_files():
    tubes = {"[a], b": {"torpedo": "Short"}}
    ships = {name: {"at": [5 * n, 20], "mounts": tubes} for n, name in enumerate(AWKWARD, 1)}
    world = battle({"name": AWKWARD[1], "sides": {"Japan": {"ships": ships}}})
    world = played(world, Bode={"messages": {"Japan": "<i>{% x %}</i> #pagebreak()"}})
    briefing = engine.brief(world, "Mikawa")
    files = player_files(briefing, None)
    assert_on_every_page(files, [*AWKWARD, "<i>{% x %}</i> #pagebreak()"])
    assert b"<b>{{" not in files["report.html"]
    orders = read_orders(files["orders.yaml"].decode().replace("\n#  ", "\n  "), briefing)
    assert set(AWKWARD) < set(orders.ships)
    form = results_form(engine.oversee(world), None).replace("\n#  ", "\n  ")
    assert set(AWKWARD) < set(formats.read(form, "results.yaml", Results).judge(lambda r: r.ships))


def read_orders(text, briefing):
    document = formats.read(text, "orders.yaml", Orders)
    document.judge(lambda orders: check(orders, briefing))
    return document.value


def test_prefilled_orders_sent_back_unchanged_carry_on():
    moves = "ships: {Aoba: {course: 60, speed: 12.5}, Chokai: {at: [123.4567, 3], speed: 20}}"
    world = played(battle("mat: {width: 200}"), Mikawa=moves)
    briefing = engine.brief(world, "Mikawa")
    orders = read_orders(orders_form(briefing, None), briefing)
    assert set(orders.ships) == {"Aoba", "Chokai"}
    assert engine.advance(world, [orders]) == engine.advance(world, [])


def test_the_prefilled_launches_pass_once_uncommented():
    briefing = engine.brief(battle(), "Bode")
    real, fake = read_orders(
        orders_form(briefing, None).replace("\n#  ", "\n  "), briefing
    ).launches
    assert (real.mounts, real.target, real.arc, fake.fake) == (("T1",), "Aoba", (240, 270), True)


def test_the_results_form_lists_the_attacks_and_unchanged_means_no_hits(attacked):
    form = results_form(engine.oversee(attacked), None)
    assert "Canberra is attacked by 8 × Type 93 from Chokai, chit 1" in form
    assert "range 5,000 yards, bearing 036.9, target angle 306.9" in form
    assert formats.read(form, "results.yaml", Results).judge(lambda r: r) == Results(turn=2)


def _news(world, player):
    told = engine.brief(world, player)
    text = render("page.txt.j2", None, document=player_report(told, player_chart(told), ""))
    return " ".join(text.split())


@pytest.mark.parametrize(
    ("result", "his", "theirs"),
    [
        ({}, "she has lost no speed and no mount", "she is still afloat"),
        ({"Canberra": {"speed": 5}}, "she is damaged", "she is still afloat"),
        ({"Canberra": "sunk"}, "she has sunk", "she has sunk"),
    ],
)
def test_both_sides_are_told_how_an_attack_ended_as_far_as_they_can_see(result, his, theirs):
    launch = "launches: [{ship: Chokai, mounts: [P1], speed: 48, target: Canberra, arc: 30-60}]"
    world = played(played(battle(), Mikawa=launch))
    assert world.waiting
    assert "is over" not in _news(world, "Bode")
    for told in (world := settled(world, {"ships": result}), played(world)):
        assert f"turn 2 by chit 1 on Canberra is over: {his}." in _news(told, "Bode")
        assert f"by Chokai (chit 1) on Canberra is over: {theirs}." in _news(told, "Mikawa")
    assert "is over" not in _news(played(played(world)), "Mikawa")


def test_a_player_is_told_which_chits_are_his():
    fake = "launches: [{ship: %s, fake: true, turns: 3}]"
    world = played(battle(), Mikawa=fake % "Chokai", Bode=fake % "Bagley")
    assert "Chits of Japan on the mat: 1 in 0107. Enemy chits on the mat: A" in _news(
        world, "Mikawa"
    )
    drawn = player_chart(engine.brief(world, "Mikawa")).layers[-1].items
    assert {"your side's chit", "enemy chit"} <= {i.text for i in strokes(drawn) if type(i) is Text}
