"""Whatever a receipt or report prints as a value can be typed back, and so can a sailor's words."""

from datetime import datetime, timedelta

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from processor import formats
from processor.campaign.briefing.check import check
from processor.campaign.fleet import words as receipt
from processor.campaign.orders.doctrine import Rule
from processor.campaign.orders.model import Orders
from processor.campaign.orders.movement import ForceOrder, LaterMovement
from processor.campaign.reports import words as report
from processor.campaign.world.scenario import Scenario
from processor.core import words
from processor.core.clock import stamp
from processor.core.geometry import Arc
from processor.core.kinds import Hours, Offset, Yards
from processor.core.problems import Refusal
from processor.core.record import Record
from processor.mat.orders import Orders as MatOrders
from processor.mat.orders import ShipOrder
from tests.support.game import Game
from tests.support.typed import HEADING, fault, orders, problems, value

NOW = datetime(1942, 8, 24, 4)  # A Monday.
TENTHS = st.integers(0, 3599).map(lambda tenths: tenths / 10)


class Measures(Record, frozen=True):
    hours: Hours = 0
    yards: Yards = 0


def read(section, lines, now=NOW):
    text = f"{HEADING}{section}:\n  A:\n    {lines}\n"
    return getattr(formats.read(text, "f", Orders, now=now).judge(lambda o: o), section)["A"]


def due(typed, now=NOW):
    return datetime.fromisoformat(read("forces", f"later: [{{time: {typed}}}]", now).later[0].time)


@given(TENTHS, TENTHS)
def test_courses_speeds_and_arcs(one, other):
    for printed in (words.degrees(one), report.degrees(one)):
        assert read("forces", f"course: {printed}").course == float(printed.strip("°"))
    for printed in (report.knots(one), f"{words.figure(one)} knots"):
        assert read("forces", f"speed: {printed}").speed == one
    arc = Arc.between(one, other)
    assert read("searches", f"bearings: {arc}").bearings == pytest.approx(arc.ends())


@given(st.integers(0, 29_999), st.integers(1, 9_999))
def test_ranges_and_durations(number, minutes):
    assert read("searches", f"range: {words.miles(number)}").range == number
    typed = f"yards: {report.yards(number)}\nhours: {report.duration(timedelta(minutes=minutes))}"
    assert value(typed, Measures) == Measures(pytest.approx(minutes / 60, abs=1e-3), number)


@given(st.datetimes(datetime(1900, 1, 1), datetime(1945, 12, 31)), st.integers(0, 200_000))
def test_times(now, minutes):
    moment = now.replace(second=0, microsecond=0) + timedelta(minutes=minutes)
    assert due(stamp(moment), now) == due(report.dated(moment), now) == moment


def test_a_time_that_looks_like_the_year_is_printed_apart_from_it():
    assert due(stamp(moment := datetime(1942, 8, 25, 19, 42))) == moment
    with pytest.raises(Refusal, match="no time of day"):
        due("25 Aug 1942")


@given(TENTHS, TENTHS, st.sampled_from(["", "Lae ", "13°20'S 154°21'E ", "Lae 6°44'S 147°00'E "]))
def test_positions(one, other, before):
    printed = f"{before}{report.inches((one, other))}"
    assert read("forces", f"go_to: {printed}").go_to == (printed if before else (one, other))
    offset = Offset("Port Moresby", one, other * 10)
    printed = receipt.later(LaterMovement(time="1942-05-07 06:00", go_to=offset))
    back = read("forces", f"go_to: {printed.partition('go to ')[2]}").go_to
    assert back == Offset("Port Moresby", one, pytest.approx(other * 10))


@pytest.mark.parametrize(
    ("printed", "meant"),
    [
        ("The Gap [6, 5.25]", "The Gap [6, 5.25]"),
        ("13°20'S 154°21'E [6, 5.25]", "13°20'S 154°21'E [6, 5.25]"),
        ("45 nm bearing 084° from The Gap", Offset("The Gap", 84, 45)),
        ("Bearing 084°, 45 nm from The Gap", Offset("The Gap", 84, 45)),
        ("084°, 1,200 nm from The Gap", Offset("The Gap", 84, 1200)),
    ],
)
def test_positions_on_a_line_of_their_own_or_inside_brackets(printed, meant):
    assert read("forces", f"go_to: {printed}").go_to == meant
    assert read("forces", f"{{go_to: {printed}, speed: 9}}").go_to == meant


def test_a_forgotten_comma_in_a_route_does_not_lose_a_place():
    with pytest.raises(Refusal, match="comma"):
        read("forces", "route: [The Gap [6, 5.25]]")


@given(st.dictionaries(st.sampled_from(["SBD", "B5N", "Ju 88"]), st.integers(1, 99), min_size=1))
def test_aircraft_and_triggers(counts):
    for printed in (words.counted(counts), report.aircraft(counts)):
        (rule,) = read("doctrine", f"- on: a carrier\n      do: strike\n      aircraft: {printed}")
        assert rule == Rule("carrier", "strike", aircraft=counts)


@given(st.integers(0, 359), TENTHS)
def test_a_course_and_speed_in_one(course, speed):
    meant = ForceOrder(course=course, speed=speed)
    printed = report.way_and_head(course, speed)
    for typed in (printed, f"course: {printed}; top speed 33 kn", f"{{course: {printed}}}"):
        assert read("forces", typed) == meant


WORDED = """
edition: 2
aircraft: {F4F: {speed: 150, strike: 175}}
sides:
  Blue:
    forces:
      TF 17:
        at: [5, 5]
        ships:
          - {name: Yorktown, type: CV, speed: 32, aircraft: {SBD: 36, TBD: 9, F4F: 9}}
          - {name: William and Mary, type: DD, speed: 35}
          - {name: Sims, type: DD, speed: 35}
          - {name: Perth, type: CL, speed: 32}
      Cruisers at Sea: {at: [5, 4]}
    submarines: {S-42: {at: [9, 8], radius: 20}}
    searches: {North: {from: TF 17, aircraft: SBD, range: 250, bearings: 330-060}}
  Red:
    forces: {Striking Force: {at: [5, 7]}}
    bases: {Rabaul: {at: [9, 9]}}
"""


@pytest.fixture(scope="module")
def game():
    return Game(WORDED).advance()


def understood(game, lines):
    text = f"player: Fletcher\nturn: 2\n{lines}"
    parsed = formats.read(text, "f", Orders, now=game.brief().time)
    return parsed.judge(lambda read: check(read, game.brief())).understood


@pytest.mark.parametrize(
    ("section", "name", "order"),
    [
        *[
            ("forces", "TF 17", order)
            for order in (
                "{}",
                "{course: 45.5, speed: 12.5, posture: avoid}",
                "{course: 222, speed: 0}",
                "{route: [{to: [6, 6], wait: 2, until: 1400}, {to: [7, 5], speed: 5}]}",
                "{speed: 9, patrol: [[6, 5], [7, 5]]}",
                "{speed: 9, patrol: [[6, 5], {to: [7, 5], speed: 5}]}",
                "{patrol: [{to: [6, 5], speed: 9}, {to: [7, 5], speed: 5}]}",
                "{speed: 9, follow: Cruisers at Sea}",
                "{speed: 9, follow: {force: Cruisers at Sea, bearing: 90, range: 20}}",
                "{speed: 9, intercept: C1, engage: C1}",
                "{speed: 9, shadow: C1}",
                "{speed: 9, bombard: Rabaul}",
                "{later: [{time: 1430, course: 90}, {time: 1500, route: [[6, 5], [7, 5]]}]}",
                "{later: [{time: 1430, go_to: {from: Rabaul, bearing: 180, range: 20}, speed: 4}]}",
            )
        ],
        ("searches", "North", "{range: 200, bearings: 000-045, hours: [0600-1000, 1400-1600]}"),
        ("searches", "North", "{shadow: C1}"),
        ("cap", "TF 17", "{F4F: 4}"),
        ("submarines", "S-42", "{radius: 30, posture: engage}"),
        (
            "doctrine",
            "TF 17",
            "[{on: carrier, within: 175, do: strike, aircraft: {SBD: 9, TBD: 3, F4F: 2}},"
            " {on: any contact, do: withdraw, to: [3, 3], speed: 20}]",
        ),
    ],
)
def test_a_line_of_a_receipt_typed_back_gets_the_same_receipt(game, section, name, order):
    (line,) = understood(game, f"{section}:\n  {name}: {order}")
    assert understood(game, f"{section}:\n  {name}: {line.partition(': ')[2]}") == (line,)


@pytest.mark.parametrize(
    ("first_kn", "said"),
    [
        (None, "at 9 knots to [6, 5], then [7, 5] at 5 knots, and round again at the last speed"),
        (9, "to [6, 5] at 9 knots, then [7, 5] at 5 knots, and round again"),
        (40, "at 32 knots to [6, 5], then [7, 5] at 5 knots, and round again at up to 40 knots"),
    ],
)
def test_a_patrol_s_receipt_says_how_fast_its_second_lap_begins(game, first_kn, said):
    first = f"[{{to: [6, 5], speed: {first_kn}}}" if first_kn else "[[6, 5]"
    order = f"{'' if first_kn else 'speed: 9, '}patrol: {first}, {{to: [7, 5], speed: 5}}]"
    assert understood(game, f"forces: {{TF 17: {{{order}}}}}") == (f"TF 17: patrol {said}.",)


def test_a_list_of_names_is_parted_only_where_it_is_no_name(game):
    for ships in ("William and Mary", "Sims and Perth", "William and Mary, Sims and Perth"):
        (line,) = understood(game, f"reorganise:\n- split: TF 17\n  new: B\n  ships: {ships}")
        assert line.startswith(f"Split {ships} from")


def test_a_search_s_count_of_aircraft_is_never_passed_over(game):
    with pytest.raises(Refusal, match="takes 6 SBD, not 9"):
        understood(game, "searches: {North: {aircraft: 9 SBD}}")


@pytest.mark.parametrize(
    ("section", "printed", "meant"),
    [
        ("forces", "steering 276.7° at 12 knots", "{course: 276.7, speed: 12}"),
        ("forces", "course: stopped", "speed: 0"),
        (
            "forces",
            "Steer 090° at 2 knots. Posture: avoid.",
            "{course: 90, speed: 2, posture: avoid}",
        ),
        (
            "forces",
            "Go at 9 knots to St. John, and stop. At 25 Aug 0600, make 5 knots. Posture: avoid.",
            "{route: [St. John], speed: 9, later: [{time: 25 Aug 0600, speed: 5}], posture: avoid}",
        ),
        ("forces", "Steer 090°.\n    Posture: avoid.", "{course: 90, posture: avoid}"),
        (
            "forces",
            "Go at 9 knots to Lae, and\n    stop. Posture:\n    avoid.",
            "{route: [Lae], speed: 9, posture: avoid}",
        ),
        ("forces", "route: Lae (wait 2 h) at 10 knots", "route: [{to: Lae, wait: 2, speed: 10}]"),
        ("forces", "go_to: DR 12°49'S 153°37'E", "go_to: 12°49'S 153°37'E"),
        ("forces", "go_to: 9 nm NE of Gap #3", "go_to: {from: 'Gap #3', bearing: 45, range: 9}"),
        ("forces", "route: Lae, then Buna [8, 7]", "route: [Lae, 'Buna [8, 7]']"),
        ("forces", 'route: "[6, 7], then [8, 7]"', "route: [[6, 7], [8, 7]]"),
        (
            "forces",
            "route: Lae (unload 1,200 men and 5 tons of stores, load all)",
            "route: [{to: Lae, unload: {troops: 1200, stores: 5}, load: all}]",
        ),
        ("searches", "bearings: 150-225 to 250 nm", "{bearings: 150-225, range: 250}"),
        ("cap", "16 A6M", "A6M: 16"),
    ],
)
def test_a_report_s_phrases(section, printed, meant):
    assert read(section, printed) == read(section, meant)


@pytest.mark.parametrize(
    "printed", ["45 nm east of Lae (6°12'S 147°32'E)", "1,045 nm north-east of Lae ([6, 7.5])"]
)
def test_the_builder_s_position_reaches_the_map_whole(printed):
    assert read("forces", f"go_to: {printed}").go_to == printed
    assert [leg.to for leg in read("forces", f"route: Buna, then {printed}").route] == [
        "Buna",
        printed,
    ]


def test_the_mat_s_phrases():
    ships = value(f"{HEADING}ships: {{A: 120 · 30 kn, B: {{speed: 30 of 34}}}}", MatOrders).ships
    assert ships == {"A": ShipOrder(120, 30), "B": ShipOrder(speed=30)}


# The points are from the usual table of the 32, each of 11¼°, to the nearest degree.
@pytest.mark.parametrize(
    ("typed", "course"),
    [
        *[(each, 56) for each in ("NE by E", "NEbE", "ne x e", "north-east by east")],
        *[("N by E", 11), ("NE by N", 34), ("E by N", 79), ("SW by W", 236), ("N by W", 349)],
        *[("nor'east", 45), ("sou'-sou'-west", 202.5), ("N.N.W.", 337.5), ("due south", 180)],
        *[("N30E", 30), ("S 30° E", 150), ("S30W", 210), ("N 10 W", 350), ("N½E", 6)],
        *[("zero four five", 45), ("two-seven-zero", 270), ("045° true", 45), ("*045*", 45)],
    ],
)
def test_a_sailor_s_courses(typed, course):
    assert read("forces", f"course: {typed}").course == course


@pytest.mark.parametrize(
    ("typed", "speed"),
    [("twenty knots", 20), ("Twenty-five", 25), ("all stop", 0), ("nine kts", 9)],
)
def test_a_sailor_s_speeds(typed, speed):
    assert read("forces", f"speed: {typed}").speed == speed


@pytest.mark.parametrize(
    "typed",
    [
        *("25 Aug 0600", "Aug 25 06:00", "0600 25 Aug", "0600 on the 25th of August", "0600/25"),
        *("250600 Aug", "250600 AUG 42", "Tue 25 Aug 0600", "25 Aug at 6 am", "0600 25 Aug 1942"),
        "25 August 6 o'clock in the morning",
    ],
)
def test_a_sailor_s_times(typed):
    assert due(typed) == datetime(1942, 8, 25, 6)


def test_a_year_s_and_a_day_s_end():
    assert due("1 Jan 0600", datetime(1941, 12, 30)) == datetime(1942, 1, 1, 6)
    assert due("25 Aug 2400") == datetime(1942, 8, 26)


@pytest.mark.parametrize(
    ("lines", "words_in_it"),
    [
        *[(f"course: {each}", "a change?") for each in ("+20", "-20", "port 20", "20 left")],
        *[("speed: +5", "a change?"), ("speed: flank", "Give knots")],
        *[(f"course: {each}", "not a course") for each in ("N by S", "NNE by E", "N95E", "045 M")],
        ("{course: 090° at 2 kn, speed: 4}", "given twice"),
        ("go at 9 knots to Gap # 3, then [7, 5], and stop", "in quotes"),
        ("course: 090 at 2", "not a course"),
        ("steer 090° at 2 kn; then see", "should hold keys"),
        ("later: [{time: Wed 25 Aug 0600}]", "is a Tue"),
        ("later: [{time: 31 Sep 0600}]", "not a day"),
    ],
)
def test_what_would_be_a_guess_is_refused(lines, words_in_it):
    with pytest.raises(Refusal) as refused:
        read("forces", lines)
    assert words_in_it in str(refused.value)


@pytest.mark.parametrize("flow", [None, True, False])
def test_a_scenario_that_a_program_wrote_may_use_one_value_twice(flow):
    at, ships = [2, 3], [{"name": "Tern", "type": "DD", "speed": 30}]
    side = {"players": {"A": {}}, "forces": {"F": {"at": at, "ships": ships}}}
    other = {"players": {"B": {}}, "forces": {"G": {"at": at, "ships": ships}}}
    spec = {"name": "N", "start": "1942-05-07", "map": {"width": 9, "height": 9}}
    text = yaml.safe_dump(spec | {"sides": {"X": side, "Y": other}}, default_flow_style=flow)
    assert "*id00" in text
    force = value(text, Scenario).sides["Y"].forces["G"]
    assert (force.at, force.ships[0].name) == ((2, 3), "Tern")


def test_aliases_are_held_to_the_size_and_depth_of_a_file():
    def chain(copies, levels):
        lines = (f"k{n}: &a{n} [{', '.join([f'*a{n - 1}'] * copies)}]" for n in range(1, levels))
        return "\n".join(["k0: &a0 [x]", *lines])

    assert "aliases stand for more than 50,000" in str(problems(chain(9, 12)))
    assert "nested more than 20" in str(problems(chain(1, 40)))
    assert "inside its own value" in fault("strikes: &a [*a]").cause


def test_text_may_start_with_a_star_or_an_ampersand():
    assert orders("notes: *really* hold").notes == "*really* hold"
    assert orders("notes: &c and so on").notes == "&c and so on"
