"""What a player's report says. Figures are worked by hand from a 3-4-5 triangle."""

import json
import re
from datetime import timedelta

import pytest
from msgspec.structs import replace

from processor.campaign import reports
from processor.campaign.briefing.news import (
    FriendView,
    RadioBearing,
    RaidView,
    StrikeView,
    ZoneView,
)
from processor.campaign.briefing.units import ExpectedView, ShipView
from processor.campaign.reports.player import player_document
from processor.campaign.rules.house import Rules
from processor.campaign.rules.objectives import Objective, Score, Verdict
from processor.core.equipment import AircraftType
from processor.core.events import NewsItem
from processor.core.sheet import Message, Receipt
from processor.documents.templates import render
from processor.sea import Moon, Sun
from tests.support.reports import NOW, SEED_HASH, briefing, contact, force, pdf_pages, pdf_text
from tests.support.seas import real


def said(**changes):
    """The text report, as one line."""
    return " ".join(
        render("page.txt.j2", None, document=player_document(briefing(**changes))).split()
    )


@pytest.fixture(scope="module")
def files():
    return reports.player_files(briefing())


def test_a_player_gets_the_six_files(files):
    names = {"report.html", "report.pdf", "report.txt", "report.json", "chart.png", "orders.yaml"}
    assert set(files) == names
    assert json.loads(files["report.json"])["contacts"][0]["at"] == [6.5, 7]


def test_news_and_decisions_come_first_and_the_orders_last(files):
    order = re.findall(r'<section id="(\w+)"', files["report.html"].decode())
    assert order == [
        "request", "news", "decide", "chart", "contacts", "forces", "air", "weather", "campaign",
        "orders",
    ]  # fmt: skip
    assert files["report.txt"].endswith(files["orders.yaml"])


@pytest.mark.parametrize("words", ["037°, 200 nm", "2 h ago", "2 CV, 4 DD", "Yorktown", "S-42"])
def test_every_format_says_the_same(files, words):
    assert words in files["report.html"].decode()
    assert words in " ".join(files["report.txt"].decode().split())
    assert words in pdf_text(files["report.pdf"])


def test_the_web_page_needs_nothing_else(files):
    page = files["report.html"].decode()
    assert "<svg" in page
    assert not re.search(r"""src=|href="[^#]|url\([^#]|@import|\bimport\b""", page)


def test_text_lines_survive_a_mail_client(files):
    assert max(map(len, files["report.txt"].decode().splitlines())) <= 72


def test_the_last_page_is_the_plotting_sheet(files):
    assert "1 inch = 80 nm" in pdf_pages(files["report.pdf"])[-1].extract_text()


@pytest.mark.parametrize(
    ("ships", "way"), [({"SS": 1}, "1 SS, course unknown."), ({"DD": 1}, "1 DD, stopped.")]
)
def test_a_submarine_is_not_said_to_lie_still(ships, way):
    assert way in said(contacts=(contact(ships=ships, course=0, speed=0),))


def test_a_contact_is_reckoned_from_its_reported_fix():
    # Two hours at 20 knots is 40 nm, or half an inch south.
    assert "furthest on 40 nm; DR [6.5, 6.5]" in said()


def test_reckoning_stops_after_eight_hours_but_the_circle_grows():
    assert "furthest on 200 nm; DR [6.5, 5]" in said(contacts=(contact(hours_ago=10),))


def test_range_and_bearing_are_from_every_unit_that_could_strike_or_meet_it():
    # It may be 40 nm on, and makes 80 more in the turn. A 32-knot ship makes 128, and sees 21.
    ships = force().ships[1:]
    near, far = force("Near", (6.5, 10.25), ships=ships), force("Far", (6.5, 10.5), ships=ships)
    words = said(forces=(force(), force("TF 44", (7.5, 7.0)), near, far))
    assert (
        "From: TF 44: 270°, 80 nm; S-42: 236°, 144 nm; TF 17: 037°, 200 nm; Near: 180°, 260 nm "
        in words
    )
    assert "Far: 180°" not in words


def test_strike_advice_names_every_unit_that_can_reach_and_the_strongest_first():
    forces = force("Escort", (6.5, 8.0), ready={"TBD": 6}), force(ready={"SBD": 30})
    assert (
        "Reported 200 nm from TF 17, in reach of 30 SBD; 80 nm from Escort, in reach of 6 TBD."
    ) in said(forces=forces)


@pytest.mark.parametrize("timing", ["turns", "minutes"])
def test_fighters_are_offered_only_as_an_escort(timing):
    aircraft = briefing().aircraft | {"A6M": AircraftType(180, 0, 300)}
    escorted, alone = (
        {"aircraft": aircraft, "rules": Rules(timing=timing), "forces": (force(ready=ready),)}
        for ready in ({"A6M": 9, "SBD": 3}, {"A6M": 9, "TBD": 12})
    )
    assert "in reach of 9 A6M, 3 SBD." in said(**escorted)
    assert "Strike C1" not in said(**alone)
    assert "strikes:" not in said(**alone)


def test_a_strike_is_offered_only_to_aircraft_that_reach():
    assert "Strike C1? Reported 200 nm from TF 17, in reach of 30 SBD." in said()


@pytest.mark.parametrize(
    "changes",
    [
        {"contacts": (contact(hours_ago=5),)},
        {"contacts": (contact(at=(5.0, 7.9)),)},
        {"time": NOW + timedelta(hours=4)},
        {"interim": True, "turn": 3},
        {"rules": Rules(storms="restrict"), "forces": (force(cloud=4, ready={"SBD": 9}),)},
        {"forces": (force(ready={"SBD": 9}, commanders=("Crace",)),)},
    ],
    ids=["stale", "232 nm", "night", "held turn", "storm", "a teammate's"],
)
def test_no_strike_is_offered_that_would_be_refused(changes):
    assert "Strike C1?" not in said(**changes)


def test_a_rounds_report_tells_of_all_that_was_seen_in_the_round():
    earlier = (contact(hours_ago=6),)
    assert "0800: New contact C1" in said(contacts=earlier, rules=Rules(rounds=("06:00", "14:00")))
    assert "No further report of C1." in said(contacts=earlier)


def test_the_first_report_alone_has_the_seeds_hash():
    assert SEED_HASH in said(turn=0, next_turn=1, contacts=())
    assert SEED_HASH not in said()


_STRIKE = StrikeView(
    turn=2, origin="TF 17", target="C1", aircraft={"SBD": 20}, actual_range=187.4, reached=True
)
_THIRSTY = ShipView(name="Sims", type="DD", speed=35, fuel=21.6, closed_until=9, radar=15)


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"strikes": (_STRIKE,)}, "from TF 17 reached C1. The actual range was 187.4 nm."),
        ({"strikes": (replace(_STRIKE, reached=False),)}, "fell short of C1"),
        ({"strikes": (replace(_STRIKE, reached=False, found=False),)}, "found nothing"),
        ({"raids": (RaidView(2, "TF 17", {"D3A": 33}),)}, "TF 17 was attacked by 33 D3A."),
        ({"interim": True, "turn": 3}, "Turn 3 is held for air strikes"),
        ({"in_battle": True}, "You have a battle to fight"),
        ({"last_turn": 3}, "It is the last turn."),
        ({"notices": ("TF 44 has arrived.",)}, "* TF 44 has arrived."),
        ({"messages": (Message("umpire", "Blue", "Well?"),)}, "From the umpire to Blue: | Well?"),
        ({"notes": "Oil tomorrow"}, "Your own notes: | Oil tomorrow"),
        ({"instructions": "Hold Moresby"}, "For Blue alone: | Hold Moresby"),
        ({"objectives": (Objective("Sink carriers", 5, sink=("CV",)),)}, "Sink carriers 5 each"),
        ({"forces": (force(ships=(_THIRSTY,)),)}, "Short of fuel: TF 17 (22%)."),
        ({"forces": (force(ships=(_THIRSTY,)),)}, "deck closed until turn 9; radar 15 nm"),
        ({"forces": (force(cloud=2, forecast=4),)}, "TF 17 broken cloud storm 31,500 yards"),
        ({"forces": (force(speed=0, ordered_speed=0),)}, "no orders to move: TF 17."),
        ({"forces": (force(standing=("shadow C1",)),)}, "TF 17 Shadow C1."),
        ({"searches": ()}, "but flying none: TF 17."),
        ({"contacts": (contact(radar=True, ships={"unknown": 3}),)}, "3 unidentified; by radar"),
        (
            {"radio_bearings": (RadioBearing(NOW, "Rabaul", (1, 1), 8),)},
            "1400: Rabaul heard an enemy transmitter bearing 008°",
        ),
        ({"friends": (FriendView("TF 44", "Crace", NOW, (2, 3), 90, 15),)}, "[2, 3] 090° at 15 kn"),
        ({"expected": (ExpectedView("TF 16", "8 May", (1, 2), {"CV": 2}),)}, "8 May [1, 2] 2 CV"),
        ({"weather": (ZoneView((4, 4), 120, 90, 10),)}, "[4, 4] 120 nm 090° at 10 kn"),
        ({"sun": Sun("04:52", "18:43", "04:27", "19:08")}, "Rises 0452, sets 1843."),
        ({"sun": Sun(None, None, polar="day")}, "The sun does not set."),
        ({"sun": Sun(None, None, moon=Moon("full", 0.99, "18:02", None))}, "99% lit. Rises 1802."),
        (
            {"verdict": Verdict("Red", {"Blue": 1, "Red": 7}, (Score("Red", "Take it", 7),))},
            "Victory goes to Red. Points: Red 7, Blue 1.",
        ),
    ],
)
def test_what_he_knows_shows(changes, words):
    assert words in said(**changes)
    assert words not in said()


def test_news_is_ranked_and_dated_and_what_an_interim_report_told_is_set_apart():
    def item(hour, rank, text, repeat=False):
        return NewsItem(time=NOW.replace(hour=hour), kind="", rank=rank, text=text, repeat=repeat)

    log = item(11, 4, "Arrived."), item(13, 1, "Mined."), item(10, 1, "Sims has sunk.", True)
    raids = (RaidView(2, "TF 17", {"D3A": 33}),)
    new, _, old = said(news=log, raids=raids).partition("Reported before")
    assert re.findall(r"\* (\d{4}): (\w+)", new) == [
        ("1300", "Mined"), ("1200", "New"), ("1100", "Arrived"),
    ]  # fmt: skip
    assert "* 1000: TF 17 was attacked by 33 D3A. * 1000: Sims has sunk." in old
    assert "Reported before" not in said(raids=raids, rules=Rules(combat="report"))
    assert "Reported before" not in said(raids=raids, interim=True, next_turn=2)


def test_a_real_sea_gives_latitude_and_longitude_beside_inches():
    sheet = real(-10, -14, 154, 158, utc_offset=11).map
    middle = (sheet.width / 2, sheet.height / 2)
    words = said(map=sheet, forces=(force(at=middle),), contacts=(), submarines=())
    assert re.search(r"Position: 1(1°5\d|2°0\d)'S 156°00'E \[", words)


def test_250_ships_and_100_contacts_fit_a_report_that_can_be_printed():
    ships = [
        ShipView(name=f"Ship {n}", type=("BB", "CL", "DD")[n % 3], speed=21) for n in range(250)
    ]
    forces = tuple(force(f"F{n}", (5 + n / 9, 5), ships=tuple(ships[n::10])) for n in range(10))
    contacts = tuple(contact(f"C{n + 1}", (4 + n % 10 / 2, 6 + n // 10 / 2)) for n in range(100))
    made = reports.player_files(briefing(forces=forces, contacts=contacts, searches=()))
    text = pdf_text(made["report.pdf"])
    assert all(re.search(rf"{ship.name}\b", text) for ship in ships)
    assert len(pdf_pages(made["report.pdf"])) <= 16
    assert len(set(re.findall(r"<text [^>]*>(C\d+)", made["report.html"].decode()))) == 100


def test_a_receipt_puts_warnings_first():
    receipt = Receipt(campaign="Two Fleets", player="Fletcher", turn=3, understood=("Go north.",),
                      warnings=("Too fast.",), forecast=("At [5, 6].",))  # fmt: skip
    assert reports.receipt_text(receipt) == (
        "Two Fleets: orders from Fletcher for turn 3\n\n"
        "Take note:\n* Too fast.\n\n"
        "Understood:\n* Go north.\n\n"
        "Forecast, as if no enemy existed:\n* At [5, 6].\n"
    )
