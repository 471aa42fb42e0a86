"""Breaks the engine on purpose, one line at a time, and sees that the tests notice.

Run by `make mutants`. It works on a temporary copy of the tree. Each mutant is a file under
processor/, its text before and after, and the tests (as pytest's -k takes them) that must fail.
"""

# ruff: noqa: E501

import importlib.util
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TESTS_FAILED = 1

MUTANTS = [
    ("campaign/rules/house.py", "range_nm <= band.range", "range_nm < band.range", "air"),
    ("sea/measure.py", "reach_yd = range_yd + ROUNDING_YD", "reach_yd = range_yd - 1", "sighting"),
    ("core/tracks.py", "if root >= 0), None)", "if root <= 0), None)", "test_geometry"),
    ("core/tracks.py", "b.east - a.east", "b.east + a.east", "test_geometry"),
    ("core/dice.py", '{len(part)}:{part}', "{part}", "test_values"),
    ("campaign/fleet/contact.py", "min(age_hours, reckoning_hours)", "age_hours", "movement"),
    ("campaign/fleet/units.py", "min([ship.speed_kn for", "max([ship.speed_kn for", "movement"),
    ("campaign/fleet/hangar.py", "math.ceil(", "math.floor(", "air"),
    ("campaign/fleet/fuel.py", "cruising_speed) ** 2", "cruising_speed) ** 1", "movement"),
    ("campaign/fleet/helmsman.py", "if speed_kn else None", "if False else None", "movement"),
    ("campaign/fleet/outlook.py", "contact.turn == self.turn - 1", "True", "air"),
    ("campaign/fleet/doctrine.py", "u.name not in editor.steered", "True", "air"),
    ("campaign/fleet/editor.py", "self.player not in unit.commanders", "False", "command"),
    ("campaign/fleet/obey/reorganise.py", "host.ships + joiner.ships", "host.ships", "conserved"),
    ("campaign/engine/weather.py", "sailed(zone.at, zone.course_deg,", "sailed(zone.at, 0,", "sighting"),
    ("campaign/engine/sensors/surface.py", "in target.cover", "in lookout.cover", "test_stepping"),
    ("campaign/engine/sensors/air.py", "spans = without(spans, storms)", "pass", "air"),
    ("campaign/engine/sensors/air.py", "(aircraft_width_deg) / 2", "(aircraft_width_deg)", "as_often"),
    ("campaign/engine/sensors/submarine.py", "sweep_nm = min(", "sweep_nm = max(", "as_often"),
    ("campaign/engine/sensors/look.py", "min(odds, scene.rules.best_odds)", "odds", "as_often"),
    ("campaign/engine/contacts.py", "contact.turn + 1", "contact.turn + 2", "sighting"),
    ("campaign/engine/contacts.py", "sorted(reports, key=_as_reported)", "reports", "numbered_by"),
    ("campaign/engine/fog.py", 'normal(what, "bias"', 'normal(turn, what, "bias"', "averaging"),
    ("campaign/engine/strikes.py", "radius_nm = min(", "radius_nm = max(", "air"),
    ("campaign/engine/meetings.py", 'force.unit.posture == "engage"', "True", "battles"),
    ("campaign/engine/meetings.py", "surface.look(a, b, scene, time_s)", "views[0][1]", "battles"),
    ("campaign/engine/meetings.py", "in_touch.intersection(pairs)", "pairs", "battles"),
    ("campaign/engine/packs.py", 'Party(label="Enemy aircraft")', "striker", "test_twins"),
    ("campaign/engine/packs.py", 'elif kind == "meeting":', "else:", "battles"),
    ("campaign/engine/briefs.py", "if due.staff == staff.name", "", "test_twins"),
    ("campaign/engine/briefs.py", "interim=player in involved(world)", "interim=bool(world.launch)", "not_in_it"),
    ("campaign/engine/dispatches.py", "theirs.sort(key=lambda message: message.sender)", "", "wrote_first"),
    ("campaign/engine/clashes.py", "for sheet in sheets for", "for sheet in sheets[::-1] for", "command"),
    ("campaign/engine/verdict.py", "if w.side != side", "if w.side == side", "results"),
    ("campaign/engine/due.py", "after(began, 1)", "began", "battles"),
    ("campaign/fleet/units.py", "class Force(Unit,", "class Force(Unit, omit_defaults=True,", "replay"),
    ("campaign/engine/timeline/meetings.py", "if _is_hunting(hunter):", "if True:", "avoid"),
    ("campaign/engine/timeline/standoffs.py", "standoff.range_yd / 2", "standoff.range_yd / 3", "halves"),
    ("campaign/fleet/flight_plans.py", "minutes=outlook.rules.turnaround", "minutes=0", "six_hour"),
    ("campaign/engine/timeline/strikes.py", "is_past_the_turn else reported)", "is_past_the_turn else aim)", "not_to_the_truth"),
]  # fmt: skip


def run_tests(tree, selection):
    command = [sys.executable, "-m", "pytest", "-xq", "tests/core", "tests/engine", "-k", selection]
    return subprocess.run(command, cwd=tree, capture_output=True, check=False).returncode


def rewrite(path, source):
    path.write_text(source, encoding="utf-8")
    # Python knows a stale cache only by its source's size and whole seconds.
    Path(importlib.util.cache_from_source(path)).unlink(missing_ok=True)


def is_caught(tree, file, before, after, selection):
    path = tree / "processor" / file
    source = path.read_text(encoding="utf-8")
    rewrite(path, source.replace(before, after))
    outcome = run_tests(tree, selection)
    rewrite(path, source)
    return outcome == TESTS_FAILED


def stale():
    """The mutants whose text is no longer to be found, exactly once, in their file."""
    sources = {m[0]: (ROOT / "processor" / m[0]).read_text(encoding="utf-8") for m in MUTANTS}
    return [(file, before) for file, before, *_ in MUTANTS if sources[file].count(before) != 1]


def main():
    if outdated := stale():
        sys.exit(f"Bring these mutants up to date: {outdated}")
    with tempfile.TemporaryDirectory() as folder:
        tree = Path(folder)
        for part in ("processor", "schemas", "templates", "tests"):
            shutil.copytree(ROOT / part, tree / part, ignore=shutil.ignore_patterns("__pycache__"))
        shutil.copy(ROOT / "pyproject.toml", tree)
        if run_tests(tree, " or ".join({mutant[-1] for mutant in MUTANTS})):
            sys.exit("The tests fail with nothing broken.")
        caught = 0
        for mutant in MUTANTS:
            caught += (outcome := is_caught(tree, *mutant))
            print("caught  " if outcome else "SURVIVED", *mutant[:2], flush=True)
    print(f"{caught} of {len(MUTANTS)} mutants were caught.")
    return caught != len(MUTANTS)


if __name__ == "__main__":
    sys.exit(main())
