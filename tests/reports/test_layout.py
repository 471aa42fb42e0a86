"""What lets a chart be laid out without Matplotlib, checked against the libraries."""

import math
import random
import subprocess
import sys

import pytest
from shapely import Polygon, box, make_valid

from processor.campaign.reports.chart.clipping import clipped
from processor.documents import fonts
from processor.documents.data.build_widths import widths
from processor.documents.drawing import Box


def test_the_stored_widths_are_those_of_the_fonts():
    assert fonts._common_widths() == widths()


def test_a_clipped_ring_covers_what_the_ring_covers_inside_the_box():
    dice, covered = random.Random(1), []
    for _ in range(60):
        reaches = [dice.uniform(1, 9) for _ in range(25)]
        ring = [(r * math.sin(n / 4), r * math.cos(n / 4)) for n, r in enumerate(reaches)]
        frame = Box.around((dice.uniform(-12, 12), dice.uniform(-12, 12)), dice.uniform(1, 9))
        kept, expected = make_valid(Polygon(clipped(ring, frame))), Polygon(ring) & box(*frame)
        assert kept.area == pytest.approx(expected.area, abs=1e-6)
        assert kept.is_empty or expected.buffer(1e-6).intersection(kept).area == pytest.approx(
            expected.area, abs=1e-6
        )
        covered.append(expected.area > 0)
    assert set(covered) == {True, False}


def test_only_painting_loads_matplotlib_and_numpy(request):
    script = """
import sys
from processor.campaign import reports
from processor.documents import painter
from tests.support.reports import briefing
from tests.support.seas import globe
painter.png_soon = lambda drawing: b""
reports.player_files(briefing(map=globe(-2, -22, 142, 166).map))
assert not {"matplotlib", "numpy"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], check=True, cwd=request.config.rootpath)
