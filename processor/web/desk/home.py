"""The desk's first page, and starting a campaign."""

from pathlib import Path
from typing import NamedTuple

from flask import Blueprint, abort, render_template, request, url_for
from flask.typing import ResponseReturnValue

from processor import formats
from processor.core.problems import Refusal
from processor.game import Standing, game_of, kind_of
from processor.umpire import bundled
from processor.umpire.campaign import Campaign
from processor.umpire.casting import Casting
from processor.umpire.looks import set_umpire_plays
from processor.umpire.restore import restore
from processor.umpire.settings import SCENARIO
from processor.umpire.start import start
from processor.web.desk.actions import begin
from processor.web.desk.advice import explained, for_the_desk
from processor.web.desk.jobs import Job
from processor.web.desk.people import cast_players
from processor.web.desk.state import desk

routes = Blueprint("home", __name__)


class _Game(NamedTuple):
    title: str
    standing: Standing | None
    problem: str = ""


@routes.get("/")
def page() -> str:
    return render_template(
        "desk/home.html.j2",
        folder=desk().folder,
        games={name: _game(folder) for name, folder in desk().campaigns().items()},
        own={name: _about(file) for name, file in desk().scenarios().items()},
        bundled={name: _about(scenario_file("bundled", name)) for name in bundled.scenario_names()},
    )


@routes.get("/start/<any(bundled, own):shelf>/<scenario>")
def start_page(shelf: str, scenario: str) -> str:
    file = scenario_file(shelf, scenario)
    about, casting = _about(file), _casting(file)
    sides = casting.sides if casting else {}
    return render_template(
        "desk/start.html.j2",
        about=about,
        players=[(name, side, casting.player(name)) for name, side in sides.items() if casting],
        at_sea=game_of(kind_of(about.get("kind"))).at_sea,
        combat=casting and casting.section("rules").get("combat", "hold"),
        shelf=shelf,
        scenario=scenario,
    )


@routes.post("/start/<any(bundled, own):shelf>/<scenario>")
def start_campaign(shelf: str, scenario: str) -> ResponseReturnValue:
    the_desk, file, form = desk(), scenario_file(shelf, scenario), request.form.to_dict()

    def work(job: Job) -> str:
        casting = _casting(file)
        mine = casting and cast_players(casting, form)
        if casting and (combat := form.get("combat")):
            casting.set_section("rules", {"combat": combat})
        folder = the_desk.new_folder(form.get("folder") or scenario)
        campaign = start(folder, casting.source if casting else file.read_bytes(), SCENARIO)
        if mine:
            set_umpire_plays(campaign, mine)
        job.details += campaign.standing.warnings
        job.onward = f"/c/{folder.name}/"
        return f"{campaign.settings.name} has begun."

    return begin(
        Job("Starting the campaign"), work, url_for(".start_page", shelf=shelf, scenario=scenario)
    )


@routes.post("/c/<name>/restore")
def mend(name: str) -> ResponseReturnValue:
    folder = desk().campaigns().get(name) or abort(404)

    def work(job: Job) -> str:
        job.details += map(for_the_desk, restore(folder).lines())
        return "The folder is restored."

    job = Job("Restoring the folder", url_for("turn.page", name=name))
    return begin(job, work, url_for(".page"))


def scenario_file(shelf: str, name: str) -> Path:
    if shelf == "own":
        return desk().scenarios().get(name) or abort(404)
    if name not in bundled.scenario_names():
        abort(404)
    return bundled.scenario_folder(name) / SCENARIO


def _casting(file: Path) -> Casting | None:
    """A file that cannot be edited may still be one that flagplot can read."""
    try:
        return Casting(file.read_bytes())
    except Refusal:
        return None


def _game(folder: Path) -> _Game:
    try:
        campaign = Campaign(folder)
        return _Game(campaign.recorded_settings.name, campaign.standing)
    except (Refusal, OSError) as error:
        return _Game(folder.name, None, explained(error)[0])


def _about(file: Path) -> dict[str, str]:
    found = formats.peek(file.read_bytes(), ("name", "description", "kind"))
    return {"name": file.parent.name, **found}
