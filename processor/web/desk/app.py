"""The desk as one application, behind its key."""

import secrets
from typing import Any

from flask import Flask, Response, abort, g, render_template, request
from flask.typing import ResponseReturnValue

from processor.core.clock import stamp
from processor.core.problems import Refusal
from processor.core.words import listed
from processor.umpire.looks import umpire_plays
from processor.umpire.settings import SCENARIO_LIMIT_BYTES
from processor.web import guard
from processor.web.desk import editor, fight, home, mail, people, show_me, truth, turn, upkeep
from processor.web.desk.actions import follow_job, typed
from processor.web.desk.advice import explained
from processor.web.desk.state import Desk, campaign_named, desk
from processor.web.players import Visit, player_routes
from processor.web.site import asset, file_response, new_site

USUAL_PORT = 8421

_ASSETS = (
    "pages.css",
    *(f"desk/{name}.css" for name in ("desk", "editor")),
    *(f"desk/{name}.js" for name in ("desk", "fields", "tree", "fight", "editor", "chart")),
)


def desk_site(the_desk: Desk) -> Flask:
    # With no referrer at all, a browser would not name the origin of the desk's own forms either.
    app = new_site(most_bytes=3 * SCENARIO_LIMIT_BYTES, referrer="same-origin")
    app.extensions["desk"] = the_desk
    app.before_request(guard.refuse_foreign_host)
    app.before_request(guard.refuse_foreign_origin)
    app.before_request(lambda: guard.require_key(the_desk.key))
    app.before_request(follow_job)
    for page in (home, turn, upkeep, people, mail, fight, truth, show_me, editor):
        app.register_blueprint(page.routes)
    app.register_blueprint(player_routes(_as_player), url_prefix="/c/<name>/me")
    app.add_url_rule("/assets/<path:file>", "asset", _asset)
    app.register_error_handler(Refusal, _refused)
    app.context_processor(_about_campaign)
    app.jinja_env.filters.update(listed=listed, stamp=stamp)
    app.jinja_env.globals.update(
        typed=typed, once=secrets.token_hex, may_see=show_me.may_see, SECRETS=show_me.SECRETS
    )
    return app


def _as_player(name: str) -> Visit:
    campaign = campaign_named(name)
    return Visit(desk().pages(name), campaign, umpire_plays(campaign) or abort(404))


def _asset(file: str) -> Response:
    return file_response(file, asset(file) if file in _ASSETS else None)


def _refused(error: Refusal) -> ResponseReturnValue:
    if request.is_json:
        return {"refused": explained(error)}, 422
    return render_template("desk/refused.html.j2", problems=explained(error)), 409


def _about_campaign() -> dict[str, Any]:
    """What every page of a campaign shows at its head. One that is damaged has no head."""
    campaign = g.get("campaign")
    if campaign is None:
        return {}
    try:
        return {
            "name": campaign.folder.name,
            "campaign": campaign.recorded_settings.name,
            "standing": campaign.standing,
            "seen": campaign.manifest.identity,
            "plays": umpire_plays(campaign),
        }
    except Refusal:
        return {}
