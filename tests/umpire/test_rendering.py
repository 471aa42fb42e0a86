"""Real reports: drawn by two processes, and from a campaign's own templates."""

import pickle
from datetime import datetime
from unittest.mock import Mock

import pytest

from processor import formats
from processor.campaign.fleet.flight import Flight
from processor.campaign.reports.chart import pages
from processor.campaign.reports.chart.pages import chart, chart_view
from processor.campaign.reports.chart.plot import player_content
from processor.core.problems import Refusal
from processor.documents.painter import PAINTS, painter
from processor.umpire import rendering
from processor.umpire.advance import advance
from processor.umpire.rendering import render_all, second_core
from tests.support.campaigns import flagplot, new_campaign
from tests.support.git import files_in, git


@pytest.fixture
def real(tmp_path):
    return new_campaign(tmp_path / "real")


def test_the_second_process_draws_the_same_bytes_and_may_die(real, monkeypatch):
    monkeypatch.setattr("os.sched_getaffinity", lambda _: {0, 1}, raising=False)
    views = [real.game.views(real.state, reader)[0] for reader in ("Takagi", "Fletcher")]
    expected = [files_in(real.folder / "reports/0000" / name) for name in ("takagi", "fletcher")]
    with second_core(will_draw=True):
        drawing = chart(player_content(views[0]))
        assert painter.get().offer(PAINTS, "png", drawing).result() == expected[0]["chart.png"]
        assert render_all(real.game, views, None) == expected
        assert rendering._core.get().help_with(3) is None
        renderer = rendering._core.get().help_with(20)
        assert renderer.offer(real.game, "render", views[1], None).result() == expected[1]
        assert render_all(real.game, views, None) == expected
        renderer._process.kill()
        assert render_all(real.game, views, None) == expected


def test_each_readers_chart_is_built_once_for_his_png_page_and_pdf(real, monkeypatch):
    built = Mock(wraps=pages.picture)
    monkeypatch.setattr(pages, "picture", built)
    chart.cache_clear()
    advance(real)
    titles = [scene.title for (scene, view), _ in built.call_args_list if view == chart_view(scene)]
    assert sorted(titles) == [f"Two Fleets: {w}" for w in ("Blue", "Green", "Red", "The truth")]


def test_a_campaigns_template_is_used_and_recorded_but_a_broken_one_changes_nothing(real):
    own = real.folder / "templates/orders.yaml.j2"
    own.parent.mkdir()
    own.write_text("# Fine\n{% if %}", "utf-8")
    before = files_in(real.folder)
    with pytest.raises(Refusal, match=r"orders\.yaml\.j2, line 2"):
        advance(real)
    assert files_in(real.folder) == before

    bundled = (formats.bundled("templates") / own.name).read_text("utf-8")
    own.write_text(f"{bundled}\n# Good hunting\n", "utf-8")
    assert flagplot("advance", real.folder).code == 0
    prefilled = real.folder / "reports/0001/takagi/orders.yaml"
    assert "# Good hunting" in prefilled.read_text("utf-8")
    assert git(real.folder, "status", "--porcelain") == ""

    schema = prefilled.read_text("utf-8").partition("$schema=")[2].split()[0]
    assert (prefilled.parent / schema).is_file()


def test_a_record_that_is_sent_to_the_second_process_is_written_the_same_there():
    """A default that is text is left out only if it is the very same object."""
    time = datetime(1942, 5, 7)
    times = dict.fromkeys(("leaves", "arrives", "lands", "ready"), time)
    flight = Flight(
        id="1", task="strike", origin="A", target="C1", decks={}, start=(0, 0), aim=(1, 1), **times
    )
    sent = pickle.loads(pickle.dumps(flight))
    assert (sent, formats.to_json(sent)) == (flight, formats.to_json(flight))
    assert b"waiting" not in formats.to_json(sent)
