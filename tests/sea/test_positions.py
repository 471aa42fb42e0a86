import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from processor.core.kinds import Offset
from processor.core.problems import Refusal
from processor.sea import parse_latitude, parse_longitude
from processor.sea.latlon import LatLon, parse_position
from tests.support.seas import bundled_sea, inches, paper, real


@pytest.mark.parametrize(
    "text",
    [
        "13°20'S 154°21'E",
        "13°20′S 154°21′E",
        "13º20’S, 154º21’E",
        "13˚ 20´ S  154˚ 21´ E",
        "13°20'00\"S 154°21'00\"E",
        "13°20'00''S 154°21'00''E",
        "13°20′00″S 154°21′00″E",
        "13°20S 154°21E",
        "13 20 S 154 21 E",
        "13 20s 154 21e",
        "13-20S 154-21E",
        "13–20 S / 154–21 E",
        "13:20:00S 154:21:00E",
        "S13°20' E154°21'",
        "S 13 20.0 E 154 21.0",
        "154°21'E 13°20'S",
        "1320S 15421E",
        "1320S15421E",
        "132000S 1542100E",
        "13°20.0'S 154°21.0'E",
        "13°20,0'S, 154°21,0'E",
        "13°20'.0S 154°21'.0E",
        "13.33333S 154.35E",
        "13.33333° S, 154.35° E",
        "-13.33333, 154.35",
        "−13.33333° +154.35°",
        "(13°20'S, 154°21'E)",
        "Lat. 13°20' S., Long. 154°21' E.",
        "13 deg 20 min South 154 deg 21 min East",
        "13d20mS 154d21mE",
        "13d20m00sS 154d21m00sE",
        "１３°２０'Ｓ\u00a0１５４°２１'Ｅ",
    ],
)
def test_one_position_as_navigators_write_it(text):
    assert parse_position(text) == pytest.approx((-13 - 20 / 60, 154 + 21 / 60), abs=1e-5)


@pytest.mark.parametrize(
    ("text", "lat", "lon"),
    [
        ("28°12′05″N 177°22′53″W", 28.201389, -177.381389),
        ("37°01.5′N 171°07′E", 37.025, 171.116667),
        ("37°01'.5N 171°07'E", 37.025, 171.116667),
        ("0°30'S 0°30'W", -0.5, -0.5),
        ("6020N 00515E", 60.333333, 5.25),
        ("2S 142E", -2, 142),
        ("5N 3E", 5, 3),
    ],
)
def test_other_positions(text, lat, lon):
    assert parse_position(text) == pytest.approx((lat, lon), abs=1e-6)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("95°N 154°E", "latitude of 95°"),
        ("13°S 190°E", "longitude of 190°"),
        ("13°60'S 154°E", "60 or more"),
        ("13°20'75\"S 154°E", "60 or more"),
        ("-13°20'S 154°21'E", "both a sign and a letter"),
        ("13°20' 154°21'", "needs one latitude"),
        ("13°20'S 154°21'", "needs one latitude"),
        ("13°20'S 15°21'N", "needs one latitude"),
        ("13°20'S", "needs one latitude"),
        ("13.5°20'S 154°E", "decimal before"),
        ("132S 15421E", "where the degrees"),
        ("1320S 1542E", "where the degrees"),
        ("54°N 7°O", "east, west or a zero"),
    ],
)
def test_a_position_that_could_be_misread_is_refused(text, cause):
    with pytest.raises(Refusal, match=cause):
        parse_position(text)


def test_edges():
    assert [parse_latitude(t) for t in ("2S", "52°30'N", "-22", "0")] == [-2, 52.5, -22, 0]
    assert [parse_longitude(t) for t in ("165W", "180", "e142")] == [-165, 180, 142]
    with pytest.raises(Refusal, match="needs either N or S"):
        parse_latitude("142E")


@given(st.integers(-5400, 5400), st.integers(-10799, 10800))
def test_what_is_written_reads_back(lat_minutes, lon_minutes):
    place = LatLon(lat_minutes / 60, lon_minutes / 60)
    assert parse_position(str(place)) == pytest.approx(place)


def test_minutes_carry_when_rounded():
    assert str(LatLon(-12.9999, 200.0001)) == "13°00'S 160°00'W"


@given(st.text("0123456789NSEWnsdm°'\".,:-+ ٣²", max_size=30) | st.text(max_size=30))
@example("9" * 400 + " 1")
def test_any_text_is_a_place_on_the_map_or_a_refusal(text):
    sea = bundled_sea("coral-sea")
    try:
        point = sea.locate(text, {})
    except Refusal:
        return
    assert sea.contains(point)


def test_inches_names_and_offsets():
    sea, places = paper(), {"Point Luck": inches(3, 4)}
    assert sea.locate((7.5, 10.25), places) == (1_200_000, 1_640_000)
    assert sea.locate("point luck", places) == inches(3, 4)
    assert sea.locate(Offset("Point Luck", 90, 160), places) == inches(5, 4)
    assert sea.describe(inches(7.5, 10)) == "[7.5, 10]"


def test_a_name_on_the_chart_is_a_position_unless_the_scenario_takes_it():
    sea = bundled_sea("coral-sea")
    assert sea.latlon(sea.locate("jomard passage", {})) == "11°15'S 152°09'E"
    assert sea.locate("Rabaul", {"Rabaul": inches(1, 1)}) == inches(1, 1)
    assert sea.describe(sea.locate("13 20 S 154 21 E", {})).startswith("13°20'S 154°21'E [")


@pytest.mark.parametrize(
    ("edges", "position", "message"),
    [
        (None, (21, 3), r"\[21, 3\] is off the map"),
        (None, "13°20'S 154°21'E", "graph paper"),
        (None, "Rabaul", "not a place"),
        ((-2, -22, 142, 166), "Rabul", 'Did you mean "Rabaul"'),
        ((-2, -22, 142, 166), "Scapa Flow", "not a place"),
        ((-2, -22, 142, 166), "13°20'N 154°21'E", "off the map.*22°00'S 142°00'E"),
        ((-2, -22, 142, 166), "12°N 26°W", "off the map"),  # the far side of the world
        ((10, 0, 0, 10), "2.5, 3", "inches or degrees"),
    ],
)
def test_a_position_that_is_not_on_the_map(edges, position, message):
    with pytest.raises(Refusal, match=message):
        (real(*edges) if edges else paper()).locate(position, {})


def test_a_printed_position_reads_back_unless_one_part_of_it_has_been_changed():
    sea = bundled_sea("coral-sea")
    places = {"Inland": sea.locate("21S 144E", {}), "Point Rye": sea.locate("16S 158E", {})}
    for name, place in places.items():
        for at in (place, sea.nearest_water(place)):
            for words in ("", f"{name} ", "TF 17 "):
                assert sea.locate(words + sea.describe(at), places) == inches(*at.inches())
    printed = f"Point Rye {sea.describe(places['Point Rye'])}"
    with pytest.raises(Refusal, match=r"15°00'S 158°00'E and \[.*\] are 60 nm apart"):
        sea.locate(printed.replace("16°", "15°"), places)
    with pytest.raises(Refusal, match=r"15 S 158 E and .* are 60 nm apart"):
        sea.locate("15 S 158 E " + printed[printed.index("[") :], places)
    with pytest.raises(Refusal, match=r"Rabaul and .* nm apart"):
        sea.locate(printed.replace("Point Rye", "Rabaul"), places)
    with pytest.raises(Refusal, match=r"Gap and \[6, 7\] are 160 nm apart"):
        paper().locate("Gap [6, 7]", {"Gap": inches(6, 5)})


def test_the_builder_s_position_reads_back_unless_one_part_of_it_has_been_changed():
    # An inch is 80 nm, so [6.3, 5.4] is 24 nm east and 32 north of the Gap: 40 nm, on 037°.
    places = {"Gap": inches(6, 5), "Rock": inches(6.3, 4.4)}
    printed = "40 nm north-east of Gap ([6.3, 5.4])"
    assert paper().locate(printed, places) == inches(6.3, 5.4)
    assert paper().locate("0 nm north of Gap ([6, 4.999])", places) == inches(6, 4.999)
    for old, new, cause in [
        ("40", "60", "is 40 nm north-east of Gap, not 60 nm north-east"),
        ("north-east", "north", "is 40 nm north-east of Gap, not 40 nm north"),
        ("Gap", "Rock", "is 80 nm north of Rock, not 40 nm north-east"),
        ("5.4", "4.6", "is 40 nm south-east of Gap"),
        ("5.4", "900", "is off the map"),
        ("Gap", "Gpa", "Gpa"),
    ]:
        with pytest.raises(Refusal, match=cause):
            paper().locate(printed.replace(old, new), places)


def test_the_builder_s_position_on_a_real_sea():
    sea = bundled_sea("coral-sea")
    places = {"Point Rye": sea.locate("16S 158E", {})}
    printed = "60 nm north of Point Rye (15°00'S 158°00'E)"
    assert sea.locate(printed, places) == sea.locate("15S 158E", {})
    with pytest.raises(Refusal, match="is 60 nm north of Point Rye, not 45 nm north"):
        sea.locate(printed.replace("60", "45"), places)
