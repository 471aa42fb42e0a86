"""Dice, arcs, names and the clock."""

import hashlib
import hmac
from datetime import datetime

import pytest

from processor.core.clock import daily
from processor.core.dice import Dice
from processor.core.geometry import Arc
from processor.core.names import match
from processor.core.words import degrees


def test_a_roll_is_the_hmac_that_the_manual_describes():
    digest = hmac.new(b"\xab", b"10:flagplot-11:35:night4:Blue", hashlib.sha256).hexdigest()
    assert Dice("ab").roll(3, "night", "Blue") == (int(digest[:16], 16) >> 11) / 2**53
    assert Dice("ab").fingerprint == hashlib.sha256(b"\xab").hexdigest()


@pytest.mark.parametrize("length", [0, 32, 64, 65, 200])
def test_a_seed_of_any_length_and_a_key_given_in_two_parts_roll_the_same_hmac(length):
    seed = bytes(range(length))
    digest = hmac.digest(seed, b"10:flagplot-11:35:night4:Blue", "sha256")
    roll, dice = (int.from_bytes(digest[:8]) >> 11) / 2**53, Dice(seed.hex())
    assert dice.under(3).under("night").roll("Blue") == roll == dice.roll(3, "night", "Blue")


def test_the_parts_of_a_key_do_not_run_together():
    assert Dice("ab").roll("TF 1", "7") != Dice("ab").roll("TF ", "17")


@pytest.mark.parametrize(
    ("ends", "width"), [((350, 20), 30), ((0, 360), 360), ((90, 90), 0), ((270, 360), 90)]
)
def test_bearings_run_clockwise(ends, width):
    assert Arc.between(*ends).width_deg == width


def test_a_name_matches_only_where_one_fits():
    assert match("tf17", ["TF 17", "TF 1.7"]) == "TF 17"
    assert match("tf17", ["TF 17", "TF-17"]) is None


def test_daily_hours_may_run_past_midnight():
    start = datetime(1942, 5, 7, 1)
    assert daily(("22:00", "02:00"), start, 24 * 3_600) == [(0, 3_600), (21 * 3_600, 24 * 3_600)]


@pytest.mark.parametrize(("bearing", "text"), [(45, "045°"), (22.5, "022.5°"), (359.97, "000°")])
def test_a_bearing_has_three_figures(bearing, text):
    assert degrees(bearing) == text
