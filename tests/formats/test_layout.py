"""Files as they are really saved and laid out read like the clean one, or say why not."""

import json
import re
import textwrap

import pytest
import yaml

from processor import formats
from processor.campaign.orders.model import Orders, Reorganisation, SearchOrder, StrikeOrder
from processor.campaign.orders.movement import ForceOrder
from processor.formats import composing
from tests.support.typed import HEADING, fault, orders, problems, sheet, value

CLEAN = """\
player: Fletcher
turn: 3
forces:
  TF #3:
    course: 045
    speed: 20
  Île: {go_to: "Jomard Passage", speed: 25}
searches:
  North: {from: TF #3, aircraft: SBD, range: 200, bearings: 330-060}
strikes:
  - from: TF #3
    target: C2
    aircraft: {SBD: 20}
reorganise:
  - {split: TF #3, new: NO, ships: [Hobart]}
"""
MEANT = Orders(
    player="Fletcher",
    turn=3,
    forces={
        "TF #3": ForceOrder(course=45, speed=20),
        "Île": ForceOrder(go_to="Jomard Passage", speed=25),
    },
    searches={"North": SearchOrder("TF #3", "SBD", 200, (330, 60))},
    strikes=(StrikeOrder("TF #3", "C2", {"SBD": 20}),),
    reorganise=(Reorganisation(split="TF #3", new="NO", ships=("Hobart",)),),
)


def indented(by):
    return re.sub(r"(?m)^(  )+", lambda found: by * (len(found[0]) // 2), CLEAN)


ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
SAVED = {
    **{encoding: CLEAN.encode(encoding) for encoding in ENCODINGS},
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "blank lines": CLEAN.replace("\n", "\n \t\n\n"),
    "trailing spaces": CLEAN.replace("\n", " \t\n"),
    "no last line break": CLEAN.rstrip(),
    "DOS end of file": CLEAN + "\x1a",
    "comments": CLEAN.replace("\n", "  # note: it's {fine}\n# so: is this\n"),
    "tabs": indented("\t"),
    "tabs of four": CLEAN.replace("\n    ", "\n\t"),
    "no-break spaces": CLEAN.replace(" ", "\xa0"),
    "all indented": textwrap.indent(CLEAN, "    "),
    "tab after colon": CLEAN.replace(": ", ":\t"),
    "nothing after colon": CLEAN.replace(": ", ":"),
    "space before colon": CLEAN.replace(":", " :"),
    "full-width colon": CLEAN.replace(": ", "："),
    "curly quotes": CLEAN.replace('"Jomard Passage"', "“Jomard Passage”"),
    "en dashes": CLEAN.replace("-", "–"),
    "round bullets": CLEAN.replace("  - ", "  • "),
    "zero width": CLEAN.replace("\n", "\n\u200b").replace(":", "\ufeff:\u200d"),
    "keys in other forms": CLEAN.replace("go_to", "GO TO").replace("course", "Course"),
    "American": CLEAN.replace("reorganise", "reorganize").replace("go_to", "go-to"),
    "title": "Fletcher's orders for turn 3\n============\n\n" + CLEAN,
    "title with a colon": "Orders: Coral Sea\n" + CLEAN,
    "title after a name": "Fletcher: my orders\n" + CLEAN,
    "title with its turn": "Coral Sea: turn 3\n" + CLEAN,
    "title in brackets": "[Blue] orders\n" + CLEAN,
    "title between dashes": "- Orders -\n" + CLEAN,
    "title like a key": "Turn 3\n" + CLEAN,
    "markers": f"Dear umpire: here goes\n#orders\n{CLEAN}#end\nSent from: my phone\n",
    "code fence": f"```yaml\n{CLEAN}```\n",
    "document markers": f"%YAML 1.2\n---\n{CLEAN}...\n",
    "wrapped in braces": CLEAN.replace("from: TF #3, air", "from: TF\n#3,\nair").replace(
        "Île: {go_to", "Île: {go\nto"
    ),
    "empty sections": CLEAN + "submarines:\n  # S-42: {radius: 30}\ndeploy:\nsignals: ~\n",
    "empty text": CLEAN + "notes:\nmessages:\n  Red:   # write here\n",
    "JSON": formats.to_json(MEANT),
    "JSON on one line": json.dumps(json.loads(formats.to_json(MEANT)), separators=(",", ":")),
    "written by PyYAML": yaml.safe_dump(json.loads(formats.to_json(MEANT))),
}


@pytest.mark.parametrize("how", SAVED)
def test_reads_as_the_clean_file(how):
    assert value(SAVED[how]) == MEANT
    found = formats.peek(SAVED[how], ("player", "turn", "kind"))
    assert found == {"player": "Fletcher", "turn": "3"}


def test_reads_the_same_where_pyyaml_was_built_without_libyaml(monkeypatch):
    monkeypatch.setattr(composing, "_LOADER", yaml.BaseLoader)
    assert [how for how, text in SAVED.items() if value(text) != MEANT] == []


@pytest.mark.parametrize("name", ["NO", "On", "1", "12.10", "TF #3", "TF # 3", "TF #A", "Patrol"])
def test_a_name_is_whole_as_a_key(name):
    meant = {name: ForceOrder(speed=20)}
    assert orders(f"forces:\n  {name}:\n    speed: 20").forces == meant
    assert orders(f"forces:\n  {name}: {{speed: 20}}").forces == meant
    assert orders(f"forces: {{{name}: {{speed: 20}}}}").forces == meant


def test_a_force_with_nothing_under_it_carries_on():
    assert orders("forces:\n  TF 17:\n    # speed: 20\n").forces == {"TF 17": ForceOrder()}


@pytest.mark.parametrize(
    ("lines", "line", "said"),
    [
        ("forces:\n  TF 17:\n  course: 045", 5, 'Indent it under "TF 17" (line 4)'),
        ("forces:\n  TF 17:\n    course: 045\n  speed: 20", 6, "lost its indentation"),
        ("forces:\n  TF 17:\n    course: 045\nspeed: 20", 6, 'Indent it under "TF 17"'),
        ("forces:\nTF 17: {course: 045}", 4, 'Indent it under "forces" (line 3)'),
        ("forces:\n  course: 045", 4, "stands where a name should"),
        ("forces:\n  TF 17: {speed: 5}\n  searches:\n    N: cancel", 5, "indented too far"),
        ("forces:\n  TF 17:\n    course: 045\n      speed: 20", 6, "indented further"),
        ("forces:\n  TF 17:\n     course: 045\n    speed: 20", 6, "does not line up"),
        ("notes: wait\n  final: yes", 4, "indented further"),
        ("forces:\n  TF 17\n    course: 045", 4, "has no colon"),
        ("forces:\n  TF 17:\n    course: 045\n    speed 20", 6, '"speed 20" has no colon'),
        ("forces:\n  TF 17: course: 045", 4, "on its own line"),
        ("forces:\n  - TF 17: {course: 045}", 4, "Take out the dashes"),
        ("forces:\n  TF 17: {course: 045\n  TF 44: {speed: 5}", 4, "is not closed"),
        ("forces:\n  TF 17: {course: 045 speed: 5}", 4, "a comma is missing"),
        ("forces:\n  TF 17: {go_to: [5, 5}", 4, "The [ on this line is not closed"),
        ("forces:\n  TF 17: {corse: 045}", 4, '"corse" is not a key here. Did you mean "course"?'),
        ("forces:\n  TF 17: {}\n  tf17: {}", 5, 'on line 4 (as "TF 17") and line 5'),
        ("forces:\n  A:\n    course: 5\n    Course: 6", 6, 'on line 5 (as "course") and line 6'),
        ("forces:\nforces:", 4, "on line 3 and line 4"),
        ('notes: "wait\nfinal: yes\n#"', 3, "not closed"),
        ('notes: "C:\\orders"', 3, "backslash"),
        ("#end\nforces:\n  TF 17: {speed: 5}", 4, "below #end"),
        ("forces:\n  A: {}\n#end\n  B: {speed: 5}", 6, "below #end"),
        ("---\nfinal: yes", 4, "second document"),
        ("strikes:\n  - {from: A, targt: C2, aircraft: {SBD: 1}}", 4, 'Did you mean "target"?'),
        ("strikes:\n  - {from: A, aircraft: {SBD: 1}}", 4, 'has no "target"'),
    ],
)
def test_a_fault_of_layout_is_refused_with_its_line_and_cause(lines, line, said):
    problem = fault(lines)
    assert (problem.file, problem.line) == ("typed.yaml", line)
    assert said in str(problem)


@pytest.mark.parametrize(
    "first",
    [
        "playr: Nimitz",
        "final yes",
        "note: my orders stand",
        "notes hold at dawn",
        "forcs:\n  TF 17: {}",
        "TF 17: {speed: 5}",
    ],
)
def test_a_mistyped_first_line_is_not_taken_for_a_title(first):
    assert problems(f"{first}\n{HEADING}")[0].line == 1


def test_keys_above_the_opening_marker_are_read():
    assert value("final: yes\n#orders\n" + HEADING).final


def test_tabs_that_give_two_readings_are_refused():
    mixed = "forces:\n  A:\n    later:\n      - time: 0700\n\tspeed: 5\n"
    assert "Tabs and spaces are mixed" in fault(mixed).cause


def test_lines_keep_their_numbers_through_every_repair():
    text = "A title\n#orders\n" + sheet("forces:\n\tA: {go\nto: Lae,\nspeed: x}\n\tB: {speed: y}")
    assert [p.line for p in problems(text.replace("\n", "\r\n").encode("utf-16"))] == [8, 9]
