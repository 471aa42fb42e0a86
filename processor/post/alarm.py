"""Telling the umpire that `nightly` has been stopped.

The fault may be in the ledger, the archive, campaign.yaml or a template. So this mail goes
straight to the server, and can be made without any of them.
"""

import logging
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path

from msgspec.structs import replace

from processor import formats
from processor.core.problems import Refusal
from processor.history.versions import digest
from processor.mail.outgoing import Letter, compose
from processor.mail.settings import sender_address, umpire_address, with_presets
from processor.post.carrying import open_carrier
from processor.post.ledger import Queued
from processor.post.office import write_whole
from processor.post.reflowing import as_page
from processor.umpire.campaign import SETTINGS, TEMPLATES
from processor.umpire.settings import Settings
from processor.umpire.stoppage import LAST_RUN, LastRun, last_run

_PATIENCE = timedelta(hours=1)
_REPEAT = timedelta(days=1)
_MOST_CAUSES = 20

_log = logging.getLogger(__name__)


def save_run(folder: Path, run: LastRun) -> None:
    """A disk that cannot take this note is no reason not to answer mail."""
    with suppress(OSError):
        write_whole(folder / LAST_RUN, formats.to_json(run))


def raise_alarm(
    folder: Path,
    causes: Sequence[str],
    now: datetime,
    *,
    settings: Settings | None = None,
    may_pass: bool = False,
) -> None:
    """Note the causes for `status`, and mail each once a day. What `may_pass` is given an hour."""
    if not (settings := settings or _recorded_settings(folder)):
        return
    run, causes = last_run(folder), tuple(dict.fromkeys(causes))[:_MOST_CAUSES]
    told = {cause: when for cause, when in run.told.items() if now - when < _REPEAT}
    since = run.since or now
    if set(causes) - set(told) and not (may_pass and now - since < _PATIENCE):
        try:
            _mail(folder, settings, causes, now)
            told |= dict.fromkeys(causes, now)
        except (Refusal, OSError) as error:
            _log.info("The umpire could not be mailed: %s", error)
    save_run(folder, replace(run, causes=causes, since=since, told=told))


def _recorded_settings(folder: Path) -> Settings | None:
    """The last settings that were sound, or None if this is no campaign's folder."""
    try:
        return formats.from_json((folder / SETTINGS).read_bytes(), SETTINGS, Settings)
    except (OSError, Refusal):
        return None


def _mail(folder: Path, settings: Settings, causes: Sequence[str], now: datetime) -> None:
    servers = with_presets(settings.mail)
    if not (to := umpire_address(servers)):
        return
    text = _worded(folder, settings.name, ["nightly is stopped, and will keep trying.", *causes])
    subject = f"{settings.name}: the umpire is needed"
    letter = Letter(
        sender=sender_address(servers),
        sender_name=settings.name,
        to=to,
        subject=subject,
        text=text,
        html=as_page(text),
    )
    key = f"stopped/{now:%F}/{digest(text.encode())}"
    with open_carrier(folder, servers) as carrier:
        carrier(Queued(key, "alert", None, to, None, compose(letter, key, now)))


def _worded(folder: Path, name: str, alerts: list[str]) -> str:
    from processor.documents.templates import render

    values = {"campaign": name, "alerts": alerts, "more": 0}
    if (own := folder / TEMPLATES).is_dir():
        with suppress(Refusal):
            return render("mail/alert.txt.j2", own, **values)
    return render("mail/alert.txt.j2", None, **values)
