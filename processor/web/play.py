"""A game against the bot: one player's pages, on which sending orders runs the round."""

import threading
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from flask import Flask, Response, abort

from processor.post.links import holder
from processor.umpire.campaign import Campaign
from processor.umpire.debrief import write_debrief
from processor.umpire.mailing import current_report
from processor.umpire.orders import ORDERS_LIMIT_BYTES
from processor.umpire.solo import awaits_dice, run_round
from processor.web.guard import refuse_foreign_host
from processor.web.players import OrdersReply, PlayerPages, Visit, player_routes
from processor.web.reports import Reports
from processor.web.site import DRAWING, file_response, in_words, new_site

USUAL_PORT = 8422

_ROLL = (
    "Torpedoes have reached a ship. Roll for them, and enter the outcome at the desk or with"
    " flagplot results. Then reload this page and send your next orders."
)


@dataclass
class SoloPages(PlayerPages):
    _last: tuple[bytes, str, OrdersReply] | None = None
    """The orders that ran the last round, the step that it ended on, and their answer."""

    def answer(self, campaign: Campaign, player: str, data: bytes) -> OrdersReply:
        """Orders sent twice get the same answer, and run one round."""
        with DRAWING, campaign.lock():
            if self._last and self._last[:2] == (data, campaign.manifest.identity):
                return self._last[2]
            answer = super().answer(campaign, player, data)
            if answer.status != 200:
                return answer
            last, hitch = current_report(campaign, player), []
            try:
                run_round(campaign, player)
            except Exception as error:
                hitch = [*in_words(error)]
            if awaits_dice(campaign):
                hitch.append(_ROLL)
            text = "\n".join([*hitch, answer.text])
            if current_report(campaign, player) == last:
                return OrdersReply(
                    202, f"Your orders are stored, but the round was not run.\n{text}"
                )
            self._last = (data, campaign.manifest.identity, OrdersReply(200, text, ran=True))
            return self._last[2]

    def heading(self, campaign: Campaign, player: str) -> dict[str, str]:  # noqa: ARG002
        if campaign.standing.over:
            return {"deadline": "The game is over.", "debrief": "debrief/debrief.html"}
        if awaits_dice(campaign):
            return {"deadline": _ROLL}
        return {"deadline": "The round runs as soon as you send your orders."}


def play_site(folder: Path, player: str, token: str) -> Flask:
    pages = SoloPages(folder, Reports(audited=False))

    def admit(given: str) -> Visit:
        return Visit(pages, Campaign(folder), holder({player: token}, given) or abort(404))

    def debrief(given: str, name: str) -> Response:
        campaign = admit(given).campaign
        if not campaign.standing.over:
            abort(404)
        with DRAWING:
            return file_response(name, _debrief(folder, campaign.manifest.identity).get(name))

    app = new_site(most_bytes=ORDERS_LIMIT_BYTES)
    app.before_request(refuse_foreign_host)
    app.register_blueprint(player_routes(admit), url_prefix="/p/<given>")
    app.add_url_rule("/p/<given>/debrief/<name>", view_func=debrief)
    threading.Thread(target=_load_drawing, daemon=True).start()
    return app


@lru_cache(maxsize=1)
def _debrief(folder: Path, _step: str) -> dict[str, bytes]:
    """Written once for the step that the game ended on."""
    return {file.name: file.read_bytes() for file in write_debrief(Campaign(folder), spoil=False)}


def _load_drawing() -> None:
    """While he reads his first report, so that his first round is as quick as the rest."""
    with DRAWING:
        import processor.campaign.bot
        import processor.campaign.reports.player
        import processor.documents.png
        import processor.documents.publish  # noqa: F401
