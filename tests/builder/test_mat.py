"""The order builder on the hex mat."""

import pytest

from processor.mat import engine
from processor.mat.orders import LaunchOrder, ShipOrder
from tests.support.builder import web_page
from tests.support.builder_games import in_chromium
from tests.support.mat import battle, played, recorded

CLOSE = "sides: {US: {ships: {Bagley: {at: [14, 3]}}}}"


def test_a_ship_is_steered_and_launches_and_another_fakes(sit):
    player = sit(engine.brief(battle(CLOSE), "Mikawa"))
    player.tap((0.3, 9.2), (8, 10))
    player.key_in("Course", "305")
    player.press("Send")
    assert (player.shown("Course"), player.count("#block")) == ("305", 0)
    assert "steps of 30" in player.text("#panel .fault")
    player.press("Undo")
    assert player.shown("Course") == "90"
    player.fill("Speed", 30)
    player.tap((6, 17))
    assert "Chokai fires P1, at Canberra, arc 030-060, at 48 kn" in player.panel
    player.tap((1, 15))
    player.press("P2", "Done")
    player.press("The same for all my ships")
    player.pick("Aoba")
    player.press("Fake a launch…", "More: Turns shown", "Done")
    orders = player.orders()
    assert orders.ships == dict.fromkeys(("Chokai", "Aoba"), ShipOrder(course=90, speed=30))
    assert orders.launches == (
        LaunchOrder("Chokai", ("P1", "P2"), 48, "Canberra", (0, 30)),
        LaunchOrder("Aoba", fake=True, turns=4),
    )


@in_chromium
def test_a_mount_fires_once_and_a_ship_is_placed_by_hand(sit):
    player = sit(engine.brief(battle(CLOSE), "Mikawa"))
    player.pick("Aoba")
    player.tap((14, 3))
    player.press("Done")
    assert "Launch…" not in player.panel
    player.tap((14, 3))
    assert "no tubes ready" in player.hint
    player.press("Place by hand")
    player.tap((7, 6))
    player.drag((7, 6), (8, 9))
    assert player.orders().ships["Aoba"].at == pytest.approx((8, 9), abs=0.15)


@in_chromium
def test_in_a_close_column_each_name_is_nearest_its_own_hull_or_tied_to_it(sit):
    player = sit(engine.brief(recorded("night-action")[2], "Mikawa"))
    misread = """() => [...plotted.querySelectorAll(".label:not(:has(line)) text")]
    .filter((text) => {
        const box = text.getBoundingClientRect();
        const away = (hull) => Math.min(...[-10, 0, 10].map((along) => {
            const {x, y} = new DOMPoint(0, along).matrixTransform(hull.getScreenCTM());
            const off = (at, low, high) => Math.max(low - at, 0, at - high);
            return Math.hypot(off(x, box.left, box.right), off(y, box.top, box.bottom));
        }));
        const hulls = [...plotted.querySelectorAll("[data-name]")];
        hulls.sort((a, b) => away(a) - away(b));
        return hulls.slice(1).some((hull) => hull.dataset.name === text.textContent);
    }).map((text) => text.textContent)"""
    for _ in range(3):
        assert player.run(misread) == []
        player.press("Zoom out")


def test_a_fake_and_a_real_launch_give_the_enemy_the_same_page():
    real = "launches: [{ship: Chokai, mounts: [P1], speed: 48, target: Canberra, arc: 90-120}]"
    fake = "launches: [{ship: Chokai, fake: true, turns: 5}]"
    worlds = [played(battle(), Mikawa=orders) for orders in (real, fake)]
    assert len({web_page(engine.brief(world, "Bode")) for world in worlds}) == 1
    assert len({web_page(engine.brief(world, "Mikawa")) for world in worlds}) == 2
