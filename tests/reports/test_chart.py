"""The chart and the plotting sheet, measured as drawings and as pixels."""

import io
import itertools

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from processor.campaign.reports.chart.pages import chart, chart_view, close_up
from processor.campaign.reports.chart.plot import player_content
from processor.campaign.reports.chart.sheets import first_sheets, plotting_sheet
from processor.core.geometry import Point
from processor.documents.drawing import Box, Circle, Label, Text, extent, strokes
from processor.documents.labels import place_labels
from processor.documents.png import png
from processor.sea import Map, sea_of
from tests.support.reports import briefing, contact, force
from tests.support.seas import real


def items(drawing, kind):
    return [
        item for layer in drawing.layers for item in strokes(layer.items) if isinstance(item, kind)
    ]


def pixel(scene, at):
    x, y = chart_view(scene).place(at)
    return Image.open(io.BytesIO(png(chart(scene)))).convert("RGB").getpixel((x * 2, y * 2))


def test_the_chart_zooms_to_the_action():
    window = chart_view(player_content(briefing())).window
    assert window.width < 8
    assert all(map(window.holds, [(4.293, 4.293), (6.5, 7), (8.25, 8.25), (5, 7.5)]))


def test_own_and_enemy_are_painted_where_they_are_reported():
    scene = player_content(briefing())
    own, enemy = pixel(scene, (5, 5)), pixel(scene, (6.5, 7))
    assert own[2] > 2 * own[0]
    assert enemy[0] > 2 * enemy[2]


def test_land_is_painted_where_the_sea_has_it():
    sheet = real(-2, -22, 142, 166, utc_offset=11).map
    highlands, water = (
        sea_of(sheet).locate(text, {}).inches() for text in ("7°20'S 146°10'E", "11°10'S 146°10'E")
    )
    forces = force(at=(highlands[0] + 1, highlands[1] + 1)), force("B", (water[0] - 1, water[1]))
    scene = player_content(
        briefing(map=sheet, forces=forces, contacts=(), submarines=(), searches=())
    )
    (red, _, blue), (sea_red, _, sea_blue) = pixel(scene, highlands), pixel(scene, water)
    assert red > blue + 15
    assert sea_red <= sea_blue
    assert {"10°S", "146°E"} <= {text.text for text in items(chart(scene), Text)}


def test_on_the_plotting_sheet_80_miles_is_72_points():
    scene = player_content(briefing(forces=(force(), force("TF 44", (6.0, 5.0)))))
    circles = items(plotting_sheet(scene), Circle)
    first, second = sorted(circle.at for circle in circles if circle.pen.fill)
    assert second[0] - first[0] == pytest.approx(72)
    # The patrol zone is 20 nm, and the contact has had two hours at 20 knots.
    assert sorted(c.radius for c in circles if c.pen.dash) == pytest.approx([18, 36])


@pytest.mark.parametrize(
    ("sheet", "paper", "whole"),
    [
        (Map(7, 9), (595, 842), True),
        (Map(10, 6), (842, 595), True),
        (Map(10, 14), (842, 1191), True),
        (Map(40, 40), (595, 842), False),
    ],
)
def test_the_sheet_holds_the_whole_map_where_it_fits(sheet, paper, whole):
    page = plotting_sheet(player_content(briefing(map=sheet)))
    assert (round(page.width), round(page.height)) == paper
    assert any("Part of the map" in text.text for text in items(page, Text)) != whole


@pytest.mark.parametrize("sheet", [Map(1, 1), Map(1000, 1000), Map(200, 1), Map(1, 200)])
def test_any_shape_of_map_can_be_drawn(sheet):
    corner = force("Far", (sheet.width, sheet.height))
    scene = player_content(briefing(map=sheet, forces=(force(at=(0.0, 0.0)), corner)))
    assert chart_view(scene).window == Box(0, 0, sheet.width, sheet.height)
    assert png(chart(scene)).startswith(b"\x89PNG")


def test_the_key_lists_only_what_is_shown():
    def words(**changes):
        return {text.text for text in items(chart(player_content(briefing(**changes))), Text)}

    assert "Stale contact" not in words()
    assert "Stale contact" in words(contacts=(contact(hours_ago=6),))


def test_teammates_who_know_the_same_share_one_chart():
    assert chart(player_content(briefing())) is chart(player_content(briefing(player="Crace")))


def test_a_search_is_drawn_from_its_origin_between_its_bearings():
    scene = player_content(briefing(contacts=()))
    inside, outside = (Point.from_inches((5, 5)).moved(deg, 290_000).inches() for deg in (344, 316))
    assert sum(pixel(scene, inside)) < 740 < sum(pixel(scene, outside))


@settings(derandomize=True, max_examples=25, deadline=None)
@given(st.lists(st.tuples(st.integers(150, 250), st.integers(150, 250)), min_size=1, max_size=30))
def test_crowded_labels_cover_neither_each_other_nor_a_symbol(points):
    labels = [Label(at, f"TF {n}", "045° at 20 kn") for n, at in enumerate(points)]
    symbols, frame = [Box.around(at, 5) for at in points], Box(0, 0, 400, 400)
    texts = [item for item in place_labels(labels, frame, symbols).items if isinstance(item, Text)]
    boxes = list(map(extent, texts))
    assert texts
    assert not any(a.meets(b) for a, b in itertools.combinations(boxes, 2))
    assert not any(box.meets(symbol) for box in boxes for symbol in symbols)
    assert all(frame.holds(corner) for box in boxes for corner in box.corners())


def test_eight_forces_in_one_anchorage_are_all_named():
    labels = [Label((200, 200), f"TF {n}", "stopped") for n in range(8)]
    placed = place_labels(labels, Box(0, 0, 400, 400), [Box.around((200, 200), 5)]).items
    assert {label.text for label in labels} <= {item.text for item in placed if type(item) is Text}


def test_action_too_wide_for_a3_is_not_cut_off():
    forces = force(at=(2.0, 2.0)), force("TF 44", (16.0, 14.0))
    page = plotting_sheet(player_content(briefing(forces=forces)))
    assert (round(page.width), round(page.height)) == (1191, 1684)
    assert {"TF 17", "TF 44"} <= {text.text for text in items(page, Text)}


def test_the_first_report_tiles_a_coast_on_a4():
    sheet = real(-2, -22, 142, 166, utc_offset=11).map
    tiles = first_sheets(player_content(briefing(map=sheet)))
    assert {(round(tile.width), round(tile.height)) for tile in tiles} == {(595, 842)}
    frames = [tile.layers[0].clip.grown(-0.5) for tile in tiles]
    area_in = sum(frame.width * frame.height for frame in frames) / 72**2
    assert (len(tiles), area_in) == (6, pytest.approx(sheet.width * sheet.height))
    assert len(first_sheets(player_content(briefing()))) == 1


def test_a_knot_of_forces_gets_a_close_up():
    knot = tuple(force(f"Squadron {n}", (5 + n / 20, 5.0)) for n in range(5))
    page = close_up(player_content(briefing(forces=knot)))
    xs = sorted(c.at[0] for c in items(page, Circle) if c.pen.fill and c.radius > 4)
    assert xs[1] - xs[0] == pytest.approx(45)  # Half an inch of map across 450 points.
    assert close_up(player_content(briefing(forces=knot[:4]))) is None


def test_every_contact_shows_how_far_it_can_have_gone():
    contacts = tuple(contact(f"C{n}", hours_ago=n) for n in range(1, 15))
    sectors = player_content(briefing(contacts=contacts)).sectors
    reach = {s.range_nm: s.bearings for s in sectors if s.role == "furthest on"}
    assert (len(reach), reach[240], reach[260]) == (14, (0, 360), (150, 210))
