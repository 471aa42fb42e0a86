"""`rehearse`, against the same command of the first release."""

import subprocess
import sys
import time
from pathlib import Path
from statistics import fmean
from zipfile import ZipFile

from processor.umpire import bundled
from processor.umpire.settings import SCENARIO

_FIRST_RELEASE = "e3197ab"
_CHECKOUT = Path(__file__).resolve().parent.parent


def against_the_first_release(folder: Path, earth: str) -> float:
    """200 games of today's Coral Sea, between two runs of 200 of the first release's."""
    folder.mkdir()
    archive, first, scenario = folder / "first.zip", folder / "first", folder / SCENARIO
    subprocess.run(["git", "archive", "-o", archive, _FIRST_RELEASE], cwd=_CHECKOUT, check=True)
    with ZipFile(archive) as files:
        files.extractall(first)
    text = (bundled.scenario_folder("coral-sea") / SCENARIO).read_text("utf-8")
    scenario.write_text(text.replace("\nrules:", f"\nrules:\n  earth: {earth}"), "utf-8")

    def seconds(source: Path, *options: str | Path) -> float:
        """Python takes `processor` from the folder that it is started in."""
        command = [sys.executable, "-m", "processor", "rehearse", "--out", folder / "out", *options]
        began = time.perf_counter()
        subprocess.run(command, cwd=source, check=True, capture_output=True)
        return time.perf_counter() - began

    seconds(first, "--scenario", "coral-sea", "--games", "1")  # It compiles the bytecode.
    before = seconds(first, "--scenario", "coral-sea")
    today = seconds(_CHECKOUT, "--from", scenario)
    return today / fmean([before, seconds(first, "--scenario", "coral-sea")])
