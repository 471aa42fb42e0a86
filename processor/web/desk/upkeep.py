"""Looking after a campaign: moving it to the newest rules, and writing its reports again."""

from flask import Blueprint, request, url_for
from flask.typing import ResponseReturnValue

from processor.umpire.campaign import Campaign
from processor.umpire.reporting import rewrite
from processor.umpire.upgrade import upgrade
from processor.web.desk.actions import change
from processor.web.desk.jobs import Job
from processor.web.desk.show_me import may_see

routes = Blueprint("upkeep", __name__, url_prefix="/c/<name>")


@routes.post("/upgrade")
def move_on(name: str) -> ResponseReturnValue:
    dry_run, knows_who_has_answered = "preview" in request.form, may_see(name, "answers")

    def work(campaign: Campaign, job: Job) -> str:
        if not (done := upgrade(campaign, dry_run=dry_run)):
            return f"Nothing to change: edition {campaign.standing.edition} is the newest."
        job.details += done.changes
        job.details += (done if knows_who_has_answered else done._replace(ordered=())).cautions()
        job.say("Nothing was changed." if dry_run else "The players' reports tell them.")
        return done.summary(dry_run=dry_run)

    return change(name, Job("Upgrading the rules"), work, url_for("turn.page", name=name))


@routes.post("/reports")
def write_again(name: str) -> ResponseReturnValue:
    turn = request.form.get("turn", type=int)

    def work(campaign: Campaign, _: Job) -> str:
        rewrite(campaign, turn)
        return "The reports are written again."

    return change(name, Job("Writing the reports"), work, url_for("turn.page", name=name))
