"""The order builder in real browsers, by touch and by mouse. What it writes goes to `check`."""

import re

import pytest
from msgspec.structs import replace

from processor.campaign.orders.doctrine import Rule
from processor.campaign.orders.movement import ForceOrder
from processor.campaign.reports.chart.plane import plane_of
from processor.core.geometry import Point
from processor.core.problems import Refusal
from processor.sea import sea_of
from tests.support.browser import lettering_px
from tests.support.builder import slide_fingers
from tests.support.builder_games import (
    POOL,
    SEA,
    at_a_desk,
    in_chromium,
    in_webkit,
    near,
    seen,
    sighting,
)
from tests.support.game import Game
from tests.support.reports import briefing

SCROLLED = "() => document.getElementById('panel').scrollTop"
ATLANTIC = """
map: {north: 70N, south: 44N, west: 40W, east: 10E}
places: {Hvalfjord: 64°20'N 22°W, Brest: 48°20'N 4°40'W}
sides:
  Blue: {forces: {Bismarck: {at: 61N 3E}}}
  Red: {forces: {Far: {at: 46N 35W}}}
"""


def test_forces_and_submarines_go_where_he_taps(sit):
    player = sit(seen())
    player.tap((5, 5), (3.3, 3.5))
    assert "That is land" in player.hint
    player.tap((5, 3))
    assert re.search(
        "1(59|60|61) nm: there at 1(45.|50.)", player.panel
    )  # Stopped, so at its top speed of 32.
    player.press("Less: Speed", "Avoid")
    player.tap((8, 4))  # TF 44 and TF 45 overlap.
    player.press("Choose TF 45", "Route")
    player.tap((6.5, 2.5), (8.5, 3))
    player.pick("TF 44")
    player.press("Patrol")
    player.tap((6.5, 6))
    assert "needs a second point" in player.panel
    player.tap((8, 6))
    player.pick("S-42")
    player.tap((7, 8))
    player.press("More: Radius")
    orders = player.orders()
    carrier, boat = orders.forces["TF 17"], orders.submarines["S-42"]
    assert (carrier.go_to, carrier.speed, carrier.posture) == (near(5, 3), 31, "avoid")
    assert [leg.to for leg in orders.forces["TF 45"].route] == [near(6.5, 2.5), "Point Luck"]
    assert [leg.to for leg in orders.forces["TF 44"].patrol] == [near(6.5, 6), near(8, 6)]
    assert (boat.at, boat.radius) == (near(7, 8), 25)


def test_points_are_dragged_and_removed_and_a_leg_across_land_is_shown(sit):
    player = sit(seen())
    player.pick("TF 17")
    player.press("Route")
    player.tap((5, 2.7), (2.9, 2.7), (2.9, 6))
    assert (player.count("#plot .overland"), "crosses land" in player.panel) == (1, True)
    player.drag((2.9, 2.7), (3.3, 3.5))
    assert "That is land" in player.hint
    player.drag((2.9, 2.7), (6.5, 2.7))
    player.tap((5, 2.7))
    player.press("Remove")
    assert [leg.to for leg in player.orders().forces["TF 17"].route] == [
        near(6.5, 2.7),
        near(2.9, 6),
    ]
    player.pick("TF 17")
    player.press("Remove: 1.")
    assert (player.count("#plot .overland"), "crosses land" in player.panel) == (0, False)


def test_no_tap_gives_an_order_that_was_not_meant(sit):
    player = sit(seen())
    player.tap((5, 3))
    assert "First tap one of your units" in player.hint
    player.pick("TF 17")
    player.press("Posture")
    player.double_tap(player.pixel((5.5, 4)))
    player.press("Show the action", "Follow…")
    player.press("TF 44")
    player.tap((5, 3))
    player.press("Cancel", "Follow…")
    player.press("TF 44")
    player.press("Done", "Remove: TF 17: follow TF 44")
    player.press("Search")
    player.tap((6, 6))
    player.pick("Moresby")
    player.tap((6, 2))
    player.pick("TF 17")
    player.press("Route")
    player.tap((9, 8))  # S-42 is there.
    player.press("None of these")
    assert player.block() == "#orders\nplayer: Fletcher\nturn: 2\n#end\n"


@in_chromium
def test_a_box_shows_what_is_ordered_or_else_holds_everything_up(sit):
    player = sit(seen())
    player.pick("TF 17")
    player.press("Course")
    for name, text in (("Course", "400"), ("Course", "-5"), ("Speed", "33"), ("Speed", "1e1")):
        player.key_in(name, text)
        player.tap((5, 3))
        player.press("Avoid", "Send")
        assert (player.shown(name), player.count("#panel .fault")) == (text, 1)
        assert (player.text("#review"), player.count("#block")) == ("Send", 0)
        player.press("Undo")
    player.key_in("Speed", "12,5")
    player.press("Search", "North")
    player.key_in("Range", "1,000")
    assert "from 10 to" in player.text("#panel .fault")
    player.press("Less: Range")
    player.key_in("To", "3300")  # On its way it is 330, as From is, which would mean all round.
    player.page.keyboard.press("Backspace")
    player.page.keyboard.press("Backspace")
    player.press("Hours…", "Add")
    player.key_in("Until", "1")
    player.page.keyboard.press("Backspace")
    player.press("Done")
    assert "whole time" in player.text("#panel .fault")
    player.press("Cancel")
    orders = player.orders()
    assert orders.forces == {"TF 17": ForceOrder(speed=12.5)}
    assert (orders.searches["North"].range, orders.searches["North"].bearings) == (240, (330, 33))


@in_chromium
def test_a_route_has_one_first_speed_and_loses_no_point(sit):
    player = sit(seen())
    player.pick("TF 17")
    player.fill("Speed", 16)
    player.press("Route")
    player.tap_pixel(player.find("#hint", ""))
    player.tap((5, 3), (9, 8), (6.5, 3))  # S-42 is at the second.
    assert "First say which" in player.hint
    player.press("TF 17: add the spot", "Edit: 2.")
    player.fill("Speed", 8)
    player.press("Done")
    assert re.search("TF 17: at 16 kn, go to .*, at 8 kn\n", player.panel)
    player.press("Edit: 1.")
    player.fill("Speed", 12)
    player.press("Done", "More: Speed")
    order = player.orders().forces["TF 17"]
    assert [(leg.to, leg.speed) for leg in order.route] == [(near(5, 3), 13), (near(9, 8), 8)]
    player.press("Edit: TF 17", "More: Speed")
    assert "and its first point 13" in player.text("#panel .fault")


def test_back_closes_what_is_open_one_thing_at_a_time(sit):
    player = sit(seen())
    player.pick("TF 17")
    player.press("Avoid", "Doctrine…", "Add", "Add")
    assert player.run(SCROLLED) > 0
    player.back()
    assert player.run(SCROLLED) == 0
    player.press("Follow…")
    player.press("TF 44")
    player.back()
    assert "Posture" in player.panel
    player.press("Follow…", "Cancel", "Route")
    player.tap((9, 8))
    assert "Which did you mean?" in player.panel
    player.back()
    assert "Posture" in player.panel
    player.review()
    player.back()
    assert (player.count("#builder[open]"), player.count("#block")) == (1, 0)
    player.back()
    assert (player.count("#builder[open]"), player.run("() => history.state")) == (0, None)
    player.press("Give orders (1 drafted)")
    assert player.orders().forces == {"TF 17": ForceOrder(posture="avoid")}
    player.press("‹ Report")
    player.await_history()
    assert player.run("() => history.state") is None


def test_a_double_tap_on_a_cross_removes_one_order(sit):
    player = sit(seen())
    for name in ("TF 17", "TF 44"):
        player.pick(name)
        player.press("Avoid")
    player.review()
    player.double_tap(player.find("button", "Remove: TF 17"))
    assert list(player.orders().forces) == ["TF 44"]


@pytest.mark.parametrize("earth", ["flat", "round"])
@in_chromium
def test_a_place_is_taken_only_when_he_means_it(sit, earth):
    report = Game(ATLANTIC, f"rules: {{earth: {earth}}}").brief()
    sea, player = sea_of(report.map), sit(report)
    measure, fjord = sea.measure, Point.from_inches(report.places["Hvalfjord"])

    def tap(point):
        at = point.inches()
        if report.map.round:  # The builder's Mercator chart is true to scale at the equator.
            lat, lon = sea.projection.place(point)
            east, north = plane_of(report.map).at(lat, lon)
            stretch = 1 / plane_of(report.map).stretch(0)
            at = east * stretch + sea.projection.middle.lon * 0.750_506, north * stretch
        player.tap(at)

    player.pick("Bismarck")
    player.press("Zoom out", "Zoom out", "Route")
    assert "Denmark Strait" in player.run("() => plotted.textContent")
    tap(open_water := measure.moved(fjord, 240, 95 * 2_000))
    assert "add Hvalfjord, 9" in player.panel
    player.press("Bismarck: add the spot that you tapped")
    tap(sea.landmarks["Denmark Strait"])
    if "Which did you mean" in player.panel:
        player.press("Bismarck: add Denmark Strait")
    first, second = (leg.to for leg in player.orders().forces["Bismarck"].route)
    assert measure.nm(Point.from_inches(first), open_water) < 8
    assert second == "Denmark Strait"
    player.pick("Bismarck")
    player.press("Remove: Bismarck", "Go to")
    tap(Point.from_inches(report.places["Brest"]))
    assert "crosses land" in player.panel
    assert player.orders().forces["Bismarck"].go_to == "Brest"


@in_chromium
def test_a_contact_is_struck_with_what_is_ready_and_in_range(sit):
    player = sit(seen())
    player.tap((5, 7.5))
    assert "TF 17 000°, 200 nm" in player.panel
    assert "TF 44 319°, 369 nm" in player.panel
    player.press("Shadow with 1 SBD from TF 17", "Strike from TF 17, 200 nm: 29 SBD")
    player.press("Edit: Strike C1", "Less: SBD", "Done", "Intercept with TF 17", "Doctrine…")
    player.choose("On", "Carrier")
    player.choose("Do", "strike")
    player.press("More: Within", "Done")
    orders = player.orders()
    assert [(s.origin, s.target, s.aircraft) for s in orders.strikes] == [
        ("TF 17", "C1", {"SBD": 28})
    ]
    assert orders.forces == {"TF 17": ForceOrder(intercept="C1")}
    assert orders.searches["Shadow C1"].shadow == "C1"
    assert orders.doctrine == {"TF 17": (Rule("carrier", "strike", within=175),)}


@in_chromium
@pytest.mark.parametrize(("ships", "way"), [({"SS": 1}, "course unknown"), ({"CA": 1}, "stopped")])
def test_a_submarine_is_not_said_to_lie_still(sit, ships, way):
    player = sit(replace(seen(), contacts=(replace(seen().contacts[0], ships=ships),)))
    player.tap((5, 7.5))
    assert f"{way}, seen" in player.panel


@in_webkit
def test_cancelling_a_search_frees_its_aircraft_to_strike(sit):
    player = sit(seen())
    player.pick("TF 17")
    player.press("Search", "North", "Cancel search")
    player.pick("C1")
    player.press("Strike from TF 17, 200 nm: 36 SBD")
    assert player.orders().searches == {"North": "cancel"}
    player.press("Remove: North: cancel")
    assert "TF 17 is 6 SBD short" in player.panel
    with pytest.raises(Refusal):
        player.orders()


@in_chromium
def test_fighters_are_no_strike_and_bombers_are_no_cap(sit):
    sea = SEA.replace("SBD: 36, TBD: 12", "SBD: 6, TBD: 12, A6M: 9")
    sea += "edition: 2\naircraft: {A6M: {speed: 180, strike: 300}}"
    player = sit(sighting(sea).brief())
    player.pick("C1")
    assert "all the bombers that could reach have other orders" in player.panel
    player.pick("TF 17")
    player.press("CAP…")
    assert ("A6M" in player.panel, "TBD" in player.panel) == (True, False)


@in_chromium
def test_a_name_keeps_off_its_course_arrow(sit):
    player = sit(Game(SEA).advance(Fletcher="forces: {TF 17: {course: 90, speed: 9}}").brief())
    name, arrow = player.run("""() => [
        [...plotted.querySelectorAll("text")].find((each) => each.textContent === "TF 17"),
        plotted.querySelector(".arrow.own"),
    ].map((each) => each.getBoundingClientRect().toJSON())""")
    assert name["right"] < arrow["left"] or not name["top"] < arrow["y"] + 3 < name["bottom"]


@in_chromium
def test_a_choice_of_one_is_made_for_him(sit):
    player = sit(sighting(SEA.replace("{PBY: 6}", "{SBD: 6}")).brief())
    player.pick("Moresby")
    player.press("Doctrine…")
    player.choose("On", "Carrier")
    player.press("Done")
    assert player.orders().doctrine == {"Moresby": (Rule("carrier", "strike"),)}


@in_chromium
@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"time": briefing().time.replace(hour=22)}, "all night"),
        ({"next_turn": 3}, "only a contact from the latest turn"),
        ({"interim": True}, "have been launched"),
    ],
)
def test_no_strike_is_offered_that_would_be_refused(sit, changes, reason):
    player = sit(replace(seen(), **changes))
    player.tap((5, 7.5))
    assert reason in player.panel
    assert "Strike from" not in player.panel
    player.pick("TF 17")
    assert "Strike…" not in player.panel


def test_a_dragged_search_shows_its_aircraft_and_the_gap(sit):
    player = sit(seen())
    player.pick("TF 17")
    player.press("Search")
    player.drag((5, 5), Point.from_inches((5, 5)).moved(120, 400_000).inches())
    assert "Needs 4 SBD of 30 free" in player.panel  # 60 degrees at 15 each.
    assert "Not searched from here: 060-090, 150-330." in player.panel
    assert player.count("#plot .gap") == 1
    player.drag(Point.from_inches((5, 5)).moved(150, 400_000).inches(), (5, 3))
    player.press("Less: From")
    assert "Needs 7 SBD of 30 free" in player.panel  # 95 degrees.
    (search,) = player.orders().searches.values()
    assert (search.origin, search.range, search.bearings) == ("TF 17", 200, (85, 180))


@in_chromium
def test_a_search_that_lacks_aircraft_is_narrowed_without_dragging(sit):
    player = sit(seen())
    player.pick("Moresby")
    player.press("+ New")
    player.tap((7, 2))
    player.press("More: To")
    assert "Needs 7 PBY of 6 free" in player.panel  # 50 degrees at 7.5 each.
    player.press("Narrow to fit")
    first, last = player.orders().searches["East"].bearings
    assert last - first == 45


@in_webkit
def test_a_search_shows_its_hours_and_they_can_be_changed(sit):
    timed = "searches: {North: {hours: [0600-0800]}}"
    player = sit(sighting().advance(Fletcher=timed).brief())
    player.pick("TF 17")
    player.press("Search", "North", "Less: Range")
    assert "Flies only at 0600-0800." in player.panel
    assert player.orders().searches["North"].hours == (("06:00", "08:00"),)
    player.pick("TF 17")
    player.press("Search", "North", "Hours…", "Remove Hours 1", "Done")
    assert "Flies whenever it can." in player.panel
    assert player.orders().searches["North"].hours == ()


@in_webkit
def test_standing_orders_are_read_one_to_a_line_and_can_be_changed(sit):
    rule = "{on: carrier, within: 250, do: strike}"
    route = "{route: [{to: [5, 1], wait: 3}, [9, 1]], speed: 10}"
    game = sighting().advance(
        Fletcher=f"{{forces: {{TF 44: {route}}}, doctrine: {{TF 17: [{rule}]}}}}"
    )
    player = sit(game.brief())
    player.pick("TF 17")
    assert "heading 000°.\nOn a carrier within 250 nm, strike." in player.panel
    player.press("Doctrine…", "Cancel what stands")
    player.pick("TF 44")
    player.press("Route", "Change the route that it has", "Remove: 2.")
    (leg,) = player.orders().forces["TF 44"].route
    assert (leg.to, leg.wait, player.orders().doctrine) == ((5, 1), 3, {"TF 17": "cancel"})


@in_chromium
def test_a_force_that_is_split_off_takes_orders_and_goes_with_its_split(sit):
    player = sit(seen())
    player.pick("TF 17")
    player.press("Split…", "Sims")
    player.fill("New name", "tf-44")
    assert "already a unit called" in player.panel
    player.fill("New name", "TF 4.4")
    player.press("Done")
    player.pick("TF 4.4")
    player.tap((5, 3))
    assert "there at 143" in player.panel  # 160 nm at her own 35 knots.
    player.press("Later orders…")
    player.fill("Time", "16:00")
    player.choose("Steer", "Go to")
    player.press("Go to: on the chart")
    player.tap((6.5, 3))
    player.press("Done")
    player.pick("TF 45")
    player.press("Merge…", "TF 44", "Done")
    orders = player.orders()
    assert [(r.split, r.ships, r.merge, r.into) for r in orders.reorganise] == [
        ("TF 17", ("Sims",), None, None),
        (None, (), "TF 45", "TF 44"),
    ]
    assert [(o.time, o.go_to) for o in orders.forces["TF 4.4"].later] == [("16:00", near(6.5, 3))]
    player.press("Remove: Split")
    assert player.orders().forces == {}


@in_webkit
def test_a_pool_is_deployed_and_given_its_first_orders(sit):
    player = sit(Game(POOL).brief())
    player.press("NO (AO")
    player.fill("Name", "TF #3")
    player.tap((8.3, 5))
    assert "outside your area" in player.hint
    player.tap((4, 4), (6, 6))
    player.press("Search")
    player.tap((4, 6))
    for at in ((7, 3), (3, 7)):
        player.press("Deploy the")
        player.tap(at)
    orders = player.orders()
    forces = {name: (force.at, force.ships) for name, force in orders.deploy.forces.items()}
    assert forces == {"TF #3": (near(4, 4), ("Yorktown",)), "Task Force": (near(7, 3), ("NO",))}
    assert orders.deploy.submarines["S-42"].at == near(3, 7)
    assert (list(orders.forces), orders.searches["North"].origin) == (["TF #3"], "TF #3")
    player.press("Remove: TF #3: deploy")
    assert (player.orders().forces, player.orders().searches) == ({}, {})


@pytest.mark.parametrize("sit", ["phone", "desktop"], indirect=True)
def test_zooming_and_panning_give_no_order(sit):
    player = sit(seen())
    page = player.page
    player.tap((5, 5))
    player.press("Zoom in")

    def inch_px():
        return player.pixel((6, 5))[0] - player.pixel((5, 5))[0]

    before, goal = inch_px(), player.pixel((6.5, 6))
    player.drag((6, 6.5), (6.5, 6))
    assert player.pixel((6, 6.5)) == pytest.approx(goal, abs=1)
    if page.viewport_size["width"] < 400:
        slide_fingers(page, [(150, 200), (210, 200)], [(120, 200), (240, 200)])
    else:
        page.mouse.wheel(0, -277)
        page.wait_for_timeout(200)
    assert inch_px() == pytest.approx(2 * before, rel=0.02)
    assert min(lettering_px(page)) >= 10.95
    assert player.orders().forces == {}


@at_a_desk
def test_what_a_scenario_does_not_use_stays_out_of_sight(sit):
    player = sit(Game(SEA).brief())
    player.pick("TF 44")
    assert [word for word in player.panel.split("\n") if word.endswith("…")] == [
        "Follow…", "Later orders…", "Merge…", "Doctrine…",
    ]  # fmt: skip
    player.press("Route")
    player.tap((6, 2))
    player.press("Edit: 1.")
    assert ("Wait" in player.panel, "Load" in player.panel) == (True, False)
