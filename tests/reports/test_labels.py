"""No name can be taken for another mark's, on any chart of any bundled recording.

The charts are measured as they are drawn: by their symbols, text and leader lines.
"""

import math

import pytest
from shapely import LineString, Point, box

from processor import formats
from processor.campaign import engine
from processor.campaign.briefing.chronicle import Chapter, Chronicle
from processor.campaign.game import GAME
from processor.campaign.reports.chart.pages import chart, close_up
from processor.campaign.reports.chart.plot import player_content, umpire_content
from processor.campaign.reports.chart.sheets import plotting_sheet
from processor.campaign.reports.debrief import history
from processor.campaign.reports.debrief.frames import replay_of
from processor.documents.drawing import Box, Label, Lettering, Pin, Shape, Text, extent
from processor.documents.labels import place_labels
from processor.documents.replay import spread
from processor.mat import engine as mat_engine
from processor.mat.reports.chart import chart as mat_chart
from processor.mat.reports.files import player_chart
from tests.support.mat import recorded
from tests.support.minute_recordings import recording
from tests.support.recordings import replay

RECORDED = sorted(
    (path.relative_to(formats.bundled("campaigns")).parts[0], path.parent.name == "edition-1")
    for path in formats.bundled("campaigns").glob("**/orders")
    if "kind: battle" not in (path.parent / "campaign.yaml").read_text("utf-8")
)
ONE_HEAP = 4.5
TURNS_RETOLD = 6
"""Of each debrief, evenly spaced. All of them would add over half a minute."""


def is_plainly_its_own(text, own, marks, leaders):
    name, others = box(*extent(text)), [Point(at) for at in marks if at != own]
    if all(name.distance(Point(own)) < name.distance(other) for other in others):
        return name.distance(Point(own)) < 25 or own in leaders
    lines = (LineString((own, end)) for end in leaders.get(own, ()))
    apart = [other for other in others if other.distance(Point(own)) > ONE_HEAP]
    return any(
        line.length > 15 and line.distance(name) < 1 and all(line.distance(o) > 4 for o in apart)
        for line in lines
    ) and all(name.distance(other) > 8 for other in others)


def survey(drawing):
    """The names that could mislead, how many were drawn, and how many were asked for."""
    items = drawing.layers[0].items
    marks = {item.at for item in items if isinstance(item, Pin) and item.name}
    (lettering,) = (item for item in items if isinstance(item, Lettering))
    leaders = {}
    for item in lettering.items:
        if isinstance(item, Shape) and not item.closed:
            leaders.setdefault(item.lines[0][0], []).append(item.lines[0][1])
    named = [label for label in lettering.labels if label.gap]
    wrong, drawn = [], 0
    for text in (item for item in lettering.items if isinstance(item, Text)):
        owners = [n.at for n in named if (n.text, n.colour) == (text.text, text.colour)]
        drawn += bool(owners)
        if owners and not any(is_plainly_its_own(text, at, marks, leaders) for at in owners):
            wrong.append(text.text)
    return wrong, drawn, len(named)


def assert_sound(drawings):
    wrong, drawn, asked = zip(*map(survey, filter(None, drawings)), strict=True)
    assert not any(wrong)
    assert sum(drawn) > 0.85 * sum(asked)


def retold(worlds, monkeypatch):
    """The debrief's panes, and the panes and track chart of one player's history."""
    chapters = tuple(
        Chapter(
            truth=engine.oversee(world),
            beliefs=tuple(engine.brief(world, staff.players[0]) for staff in world.staffs),
            battles=world.log.battles,
        )
        for world in worlds
    )
    whole = Chronicle(chapters=chapters, interventions=(), end=chapters[-1].truth, seed="")
    monkeypatch.setattr(history, "published", lambda document, replay, *_: (document, replay))
    document, own = history.history_files([chapter.beliefs[0] for chapter in chapters], None)
    (tracks,) = (section.blocks[0] for section in document.sections if section.name == "tracks")
    frames = (*replay_of(whole).frames, *own.frames)
    return [tracks.drawing, *(pane.drawing for frame in frames for pane in frame.panes)]


@pytest.mark.parametrize(("name", "is_first_release"), RECORDED)
def test_every_chart_of_a_recorded_campaign(name, is_first_release, monkeypatch):
    worlds = replay(name).reported if is_first_release else recording(name).worlds
    due = [(world, GAME.players_due(world)) for world in worlds if world.reported or world.launch]
    scenes = {umpire_content(engine.oversee(world)) for world, _ in due}
    scenes |= {player_content(engine.brief(world, p)) for world, players in due for p in players}
    assert_sound(draw(scene) for scene in scenes for draw in (chart, close_up, plotting_sheet))
    assert_sound(retold(spread(worlds, TURNS_RETOLD), monkeypatch))


def test_every_chart_of_the_recorded_battle():
    drawings = []
    for world in recorded("night-action"):
        truth = mat_engine.oversee(world)
        drawings.append(mat_chart(truth, None, truth.record, truth.attacks))
        drawings += (player_chart(mat_engine.brief(world, p)) for p in world.commanders())
    assert_sound(drawings)


def test_the_survey_catches_a_name_beside_the_wrong_mark():
    text = Text((118, 103), "TF 17")
    assert is_plainly_its_own(text, (110, 100), {(110, 100), (90, 100)}, {})
    assert not is_plainly_its_own(text, (100, 100), {(110, 100), (100, 100)}, {})
    through_it = {(90, 100): [(118, 100)]}
    assert not is_plainly_its_own(text, (90, 100), {(105, 100), (90, 100)}, through_it)


def test_a_mark_that_is_hemmed_in_goes_unnamed():
    ring = [(200 + 9 * math.sin(n / 2), 200 + 9 * math.cos(n / 2)) for n in range(13)]
    placed = place_labels([Label((200, 200), "TF 17")], Box(0, 0, 400, 400), marks=ring)
    assert not [item for item in placed.items if isinstance(item, Text)]
