"""Setting up the mailbox and the deadline, and seeing what the mail has done."""

import zoneinfo
from collections.abc import Mapping
from functools import cache

from flask import Blueprint, Response, abort, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue

from processor.formats.editing import Tree
from processor.mail.settings import PRESETS
from processor.post import commands
from processor.post.carrying import OUTBOX
from processor.post.checkup import keep_login, try_settings
from processor.post.office import open_office
from processor.umpire.campaign import Campaign
from processor.umpire.casting import Casting, change_settings
from processor.web.desk.actions import change
from processor.web.desk.advice import for_the_desk
from processor.web.desk.jobs import Job
from processor.web.desk.show_me import ask_first, may_see
from processor.web.desk.state import campaign_named, desk, has_mailbox

routes = Blueprint("mail", __name__, url_prefix="/c/<name>/mail")

_OTHER = "other"
_SERVER_KEYS = ("host", "port", "user", "security")
_DEADLINE_KEYS = ("time", "zone", "every_days", "remind_hours")


@routes.get("")
def page(name: str) -> str:
    campaign = campaign_named(name)
    mail = campaign.settings.mail
    news = list(desk().rounds(name).news) if may_see(name, "answers") else []
    return render_template(
        "desk/mail.html.j2",
        mail=mail,
        providers=list(PRESETS),
        provider=_OTHER if mail.imap or mail.smtp else mail.provider or "",
        zones=_zones(),
        has_mailbox=has_mailbox(campaign),
        news=[(time, for_the_desk(line)) for time, line in news],
        outbox=_outbox(campaign) if may_see(name, "handouts") else [],
    )


@routes.post("")
def set_up(name: str) -> ResponseReturnValue:
    form = {key: value.strip() for key, value in request.form.items()}
    password = request.form.get("password", "")

    def work(campaign: Campaign, job: Job) -> str:
        casting = Casting(campaign.scenario_on_disk())
        casting.set_section("mail", _settings(form, casting.section("mail")))
        change_settings(campaign, casting.source, "Set up the mail")
        if not has_mailbox(campaign):
            return "The settings are saved."
        job.say("The settings are saved.")
        with open_office(campaign, job.say) as office:
            if password:
                keep_login(office, password)
            try_settings(office, send=True)
        return "The mailbox works."

    return change(name, Job("Trying the mailbox"), work, url_for(".page", name=name))


@routes.post("/carry")
def carry(name: str) -> ResponseReturnValue:
    def work(campaign: Campaign, job: Job) -> str:
        with open_office(campaign, job.say) as office:
            commands.fetch(office)
            commands.send(office)
        return "The mail is up to date."

    job = Job("Collecting and sending", secret_of=name)
    return change(name, job, work, url_for(".page", name=name))


@routes.get("/outbox/<file>")
def letter(name: str, file: str) -> ResponseReturnValue:
    campaign = campaign_named(name)
    if closed := ask_first(name, "handouts"):
        return closed
    if file not in _outbox(campaign):
        abort(404)
    response: Response = send_file(campaign.folder / OUTBOX / file, as_attachment=True)
    return response


def _settings(form: Mapping[str, str], old: Mapping[str, Tree]) -> dict[str, Tree]:
    """The keys under `mail`. What the form does not show, such as a folder, stays as it was."""

    def section(key: str, names: tuple[str, ...], wanted: bool) -> Tree:
        kept = old.get(key)
        values = (kept if isinstance(kept, dict) else {}) | {
            each: form.get(f"{key} {each}", "") for each in names
        }
        return {each: value for each, value in values.items() if value} if wanted else ""

    provider = form.get("provider", "")
    keeps_preset = provider == _OTHER and not (form.get("imap host") and form.get("smtp host"))
    return {
        "provider": old.get("provider", "") if keeps_preset else provider.replace(_OTHER, ""),
        **{key: form.get(key, "") for key in ("address", "umpire", "link")},
        **{
            key: section(key, _SERVER_KEYS, provider == _OTHER and bool(form.get(f"{key} host")))
            for key in ("imap", "smtp")
        },
        "deadline": section("deadline", _DEADLINE_KEYS, form.get("deadline") == "yes"),
    }


def _outbox(campaign: Campaign) -> list[str]:
    """Newest first."""
    files = (campaign.folder / OUTBOX).glob("*.eml")
    return [file.name for file in sorted(files, key=lambda file: -file.stat().st_mtime)]


@cache
def _zones() -> list[str]:
    return sorted(zoneinfo.available_timezones())
