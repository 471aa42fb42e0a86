"""Writing a scenario. Its campaign.yaml is the only record, and is saved at every change."""

import threading
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from flask import Blueprint, Response, abort, render_template, request, url_for
from flask.typing import ResponseReturnValue

from processor import formats
from processor.campaign.rehearsal.report import NAME, rehearsal_files
from processor.core.dice import Dice
from processor.core.problems import Problem, Problems, Refusal, refusal
from processor.formats.characters import decode
from processor.formats.editing import rewritten, tree_of
from processor.game import AnyGame, Scenario, game_of, kind_of
from processor.history.versions import digest
from processor.post.office import write_whole
from processor.umpire.rehearse import rehearse
from processor.umpire.settings import SCENARIO, check_folders, read_scenario, settings_of
from processor.web.desk import plotting
from processor.web.desk.actions import begin, uploads
from processor.web.desk.advice import for_the_desk
from processor.web.desk.home import scenario_file
from processor.web.desk.jobs import Job
from processor.web.desk.specs import described
from processor.web.desk.state import desk
from processor.web.site import DRAWING, asset, file_response

routes = Blueprint("editor", __name__)

_REHEARSED_GAMES = 20
_AFLOAT = ("forces", "submarines", "deploy", "ships")
_saving = threading.Lock()


@routes.post("/scenarios")
def create() -> ResponseReturnValue:
    """From an uploaded file, a bundled scenario, or nothing."""
    the_desk, copied, given = desk(), request.form.get("copy"), uploads()
    source = scenario_file("bundled", copied).read_bytes() if copied else asset("desk/blank.yaml")
    source = given[0][1] if given else source

    def work(job: Job) -> str:
        title = formats.peek(source, ("name",)).get("name")
        if not title:
            raise refusal("That file has no name: line, as a scenario has.", "Is it the right one?")
        folder = the_desk.new_folder(f"{title} scenario" if given or copied else title)
        write_whole(folder / SCENARIO, source)
        job.onward = f"/s/{folder.name}/"
        return ""

    return begin(Job("Making the scenario"), work, url_for("home.page"), draws=False)


@routes.get("/s/<scenario>/")
def page(scenario: str) -> str:
    file = _file(scenario)
    source = file.read_bytes()
    game = _game(source)
    data = {
        "model": described(game.scenario_type),
        "suggestions": plotting.suggestions(),
        "state": _state(source),
    }
    return render_template(
        "desk/editor.html.j2", scenario=scenario, file=file, data=data, at_sea=game.at_sea
    )


@routes.post("/s/<scenario>/save")
def save(scenario: str) -> ResponseReturnValue:
    """Take new values or a new text, unless the file has changed since the page read it."""
    file, sent = _file(scenario), request.get_json()
    with _saving:
        source = file.read_bytes()
        if sent["version"] != digest(source):
            return _state(source), 409
        text = sent["text"] if "text" in sent else rewritten(_text(source), sent["tree"])
        if text != _text(source):
            source = text.encode()
            write_whole(file, source)
    return _state(source)


@routes.get("/s/<scenario>/chart")
def chart(scenario: str) -> ResponseReturnValue:
    return plotting.chart_of(tree_of(_text(_file(scenario).read_bytes()))).drawn()


@routes.get("/s/<scenario>/position")
def position(scenario: str) -> ResponseReturnValue:
    """A point on the chart, as a scenario writes it."""
    sheet = plotting.chart_of(tree_of(_text(_file(scenario).read_bytes())))
    x, y = (request.args.get(axis, 0.0, type=float) for axis in "xy")
    return {"position": sheet.written(x, y)}


@routes.get("/world")
def world() -> ResponseReturnValue:
    return plotting.world()


@routes.get(f"/s/<scenario>/{SCENARIO}")
def download(scenario: str) -> Response:
    response = file_response(SCENARIO, _file(scenario).read_bytes())
    response.headers["Content-Disposition"] = f"attachment; filename={SCENARIO}"
    return response


@routes.post("/s/<scenario>/rehearse")
def play_it(scenario: str) -> ResponseReturnValue:
    file = _file(scenario)

    def work(_: Job) -> str:
        played = rehearse(file.read_bytes(), SCENARIO, games=_REHEARSED_GAMES)
        with DRAWING:
            for name, content in rehearsal_files(played).items():
                write_whole(file.parent / NAME / name, content)
        return "It has been rehearsed."

    job = Job(f"Playing {_REHEARSED_GAMES} games", url_for(".rehearsal", scenario=scenario))
    return begin(job, work, url_for(".page", scenario=scenario), draws=False)


@routes.get("/s/<scenario>/rehearsal")
def rehearsal(scenario: str) -> Response:
    page = _file(scenario).parent / NAME / f"{NAME}.html"
    return file_response(page.name, page.read_bytes() if page.exists() else None)


def _file(scenario: str) -> Path:
    return desk().scenarios().get(scenario) or abort(404)


def _text(source: bytes) -> str:
    return decode(source).removeprefix("\ufeff")


def _game(source: bytes) -> AnyGame:
    """A kind that is misspelt is left for the reader to explain."""
    try:
        return game_of(kind_of(formats.peek(source, ("kind",)).get("kind")))
    except Refusal:
        return game_of(kind_of(None))


def _state(source: bytes) -> dict[str, Any]:
    """All that the page shows of a file. One that is not strict YAML has only its text."""
    game, text, problems = _game(source), _text(source), Problems()
    state: dict[str, Any] = {"version": digest(source), "text": text, "tree": None, "marks": []}
    with problems.at():
        state["tree"] = tree = tree_of(text)
        with Problems().at():  # What is wrong with the map is found below, with its line.
            sheet = plotting.chart_of(tree)
            state |= {"sheet": sheet.mark, "marks": sheet.marks(tree, game.scenario_type)}
    cautions: list[Problem] = []
    with problems.at():
        cautions = read_scenario(game, source, SCENARIO).judge(lambda it: _try(game, it, source))
    return state | {
        "problems": [*map(_listed, problems.found)],
        "cautions": [*map(_listed, cautions)],
    }


def _try(game: AnyGame, scenario: Scenario, source: bytes) -> list[Problem]:
    """What would not stop it from starting, but is unlikely to be meant."""
    warnings = game.standing(game.start(scenario, Dice("00"))).warnings
    check_folders(scenario)
    settings_of(scenario, source)
    return [*_empty_sides(scenario), *map(Problem, warnings)]


def _empty_sides(scenario: Scenario) -> Iterator[Problem]:
    fix = "Choose that side and a tool, and tap the chart."
    for name, side in scenario.sides.items():
        airfields = [base for base in getattr(side, "bases", {}).values() if base.aircraft]
        if not (airfields or any(getattr(side, key, None) for key in _AFLOAT)):
            yield Problem(f"{name} has no forces yet.", fix, ("sides", name))


def _listed(problem: Problem) -> dict[str, Any]:
    text = for_the_desk(f"{problem.cause} {problem.fix}".strip())
    return {"text": text, "line": problem.line, "path": problem.path}
