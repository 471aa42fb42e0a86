"""Running the turn: who has answered, taking in orders, preview, advance, undo and the deadline."""

import hashlib
from collections.abc import Iterator
from contextlib import suppress
from datetime import timedelta

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue

from processor.core.clock import stamp
from processor.core.problems import Problems, Refusal, refusal
from processor.core.sheet import Receipt
from processor.core.words import listed
from processor.documents.receipt import receipt_text
from processor.post import commands, saved
from processor.post.office import open_office, write_whole
from processor.post.owed import record_post
from processor.post.schedule import Schedule
from processor.umpire import undo as undoing
from processor.umpire.advance import Outcome, advance
from processor.umpire.campaign import Campaign
from processor.umpire.inbox import INBOX
from processor.umpire.looks import note_look
from processor.umpire.orders import read_back, submit
from processor.umpire.reporting import umpire_text
from processor.umpire.status import status
from processor.umpire.stored import stored_orders
from processor.web.desk.actions import change, uploads
from processor.web.desk.advice import for_the_desk
from processor.web.desk.fight import losses_to_carry
from processor.web.desk.jobs import Job
from processor.web.desk.show_me import may_see
from processor.web.desk.state import campaign_named, desk, has_mailbox

routes = Blueprint("turn", __name__, url_prefix="/c/<name>")

_PATIENCE_S = 1


@routes.get("/")
def page(name: str) -> str:
    campaign = campaign_named(name)
    now, runs_itself = status(campaign), has_mailbox(campaign) or name in desk().serving
    # The desk's own rounds say what stops them, and one that is under way is no fault.
    found = [line for line in now.problems if not (runs_itself and line.startswith("nightly "))]
    return render_template(
        "desk/turn.html.j2",
        status=now,
        at_sea=campaign.game.at_sea,
        all_in=all(p.submitted or p.in_inbox for p in now.players if p.awaited),
        schedule=_schedule(campaign),
        has_deadline=bool(campaign.recorded_settings.mail.deadline),
        receipts=dict(_receipts(campaign)) if may_see(name, "answers") else {},
        has_results=campaign.latest.kind == "results",
        was_upgraded=campaign.latest.kind == "upgrade",
        newest_edition=campaign.game.newest_edition,
        runs_itself=runs_itself,
        problems=[*dict.fromkeys(map(for_the_desk, found + desk().rounds(name).problems))],
        has_losses=bool(losses_to_carry(campaign)),
    )


@routes.post("/orders")
def take_orders(name: str) -> ResponseReturnValue:
    files = uploads()
    if pasted := request.form.get("orders", "").strip():
        files.append(("the pasted orders", pasted.encode()))

    def work(campaign: Campaign, job: Job) -> str:
        if not files:
            raise refusal("No orders were given.", "Choose or drop a file, or paste its text.")
        problems = Problems()
        for file, data in files:
            with problems.at():
                _take(campaign, job, file, data)
        problems.raise_any()
        return "The orders have been taken in."

    return change(name, Job("Reading the orders", secret_of=name), work, _page(name))


@routes.post("/advance")
def run(name: str) -> ResponseReturnValue:
    how, skip = request.form.get("how", "round"), "skip" in request.form

    def work(campaign: Campaign, job: Job) -> str:
        outcome = advance(campaign, mail=saved, in_round=how == "round", skip_invalid=skip)
        job.details += _whose_orders(campaign, outcome)
        return _what_ran(outcome, "is")

    return change(name, Job("Running the turn", secret_of=name), work, _page(name))


@routes.post("/preview")
def preview(name: str) -> ResponseReturnValue:
    skip, spoil = "skip" in request.form, "spoil" in request.form

    def work(campaign: Campaign, job: Job) -> str:
        note_look(campaign, f"previewed the turn{', with the true positions' if spoil else ''}")
        outcome = advance(campaign, mail=saved, in_round=True, skip_invalid=skip, dry_run=True)
        job.details += _whose_orders(campaign, outcome)
        if spoil:
            job.details.append(umpire_text(outcome.steps[-1], campaign.templates))
        return f"{_what_ran(outcome, 'would be')} Nothing was changed."

    return change(name, Job("Previewing the turn"), work, _page(name))


@routes.post("/undo")
def undo(name: str) -> ResponseReturnValue:
    only_results = request.form.get("what") == "results"

    def work(campaign: Campaign, job: Job) -> str:
        what = f"{'the results of ' if only_results else ''}turn {campaign.standing.current}"
        if campaign.latest.kind == "upgrade" and not only_results:
            what = "the upgrade"
        note_look(campaign, f"took back {what}")
        undone = (undoing.undo_results if only_results else undoing.undo)(campaign)
        if undone.edition:
            job.say(f"The campaign is played by edition {undone.edition} again.")
        if undone.restored:
            job.say(f"The orders of {listed(undone.restored)} are stored again.")
        if undone.mailed:
            job.say(f"Reports on it had already been mailed to {listed(undone.mailed)}.")
        if undone.set_aside:
            job.say("What no longer stands is kept in the campaign's undone folder.")
        return f"You have taken back {what}."

    return change(name, Job("Taking it back"), work, _page(name))


@routes.post("/deadline/<any(pause, resume, extend):how>")
def reschedule(name: str, how: str) -> ResponseReturnValue:
    def work(campaign: Campaign, job: Job) -> str:
        with open_office(campaign, job.say) as office:
            schedule = Schedule(office)
            if how == "extend":
                schedule.extend(timedelta(days=1))
            else:
                (schedule.pause if how == "pause" else schedule.resume)()
            record_post(office)
            return schedule.sentence

    return change(name, Job("Changing the deadline"), work, _page(name))


def _page(name: str) -> str:
    return url_for("turn.page", name=name)


def _schedule(campaign: Campaign) -> tuple[str, bool] | None:
    """The deadline in words, and whether it is paused. A page does not wait long for it."""
    with (
        suppress(Refusal),
        campaign.archive.lock(_PATIENCE_S),
        open_office(campaign, lambda _: None, only_looking=True) as office,
    ):
        schedule = Schedule(office)
        return schedule.sentence, schedule.paused
    return None


def _receipts(campaign: Campaign) -> Iterator[tuple[str, Receipt]]:
    for player, stored in stored_orders(campaign).items():
        with suppress(Refusal):  # Results have overtaken them.
            yield player, read_back(campaign, stored)


def _take(campaign: Campaign, job: Job, file: str, data: bytes) -> None:
    if not file.lower().endswith(".eml"):
        job.details.append(receipt_text(submit(campaign, data, file), wrapped=False))
        return
    write_whole(campaign.folder / INBOX / f"{hashlib.sha256(data).hexdigest()[:12]}.eml", data)
    with open_office(campaign, job.say) as office:
        commands.fetch(office)


def _whose_orders(campaign: Campaign, outcome: Outcome) -> Iterator[str]:
    yield f"Orders from {listed(outcome.ordered)}." if outcome.ordered else "No new orders."
    if silent := [name for name in campaign.roster if name not in outcome.ordered]:
        yield f"Standing orders only: {listed(silent)}."
    yield from (f"Skipped {letter.path}, which is invalid." for letter in outcome.skipped)
    yield from (f"Passed over {letter.path} for later orders." for letter in outcome.superseded)


def _what_ran(outcome: Outcome, verb: str) -> str:
    standing = outcome.standing
    when = f" ({stamp(standing.time)})" if standing.time else ""
    ending = "held" if standing.held else "complete"
    waiting = f", with {listed(standing.battles)} to settle" if standing.battles else ""
    return f"Turn {standing.current}{when} {verb} {ending}{waiting}."
