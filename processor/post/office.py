"""The post office: a locked campaign with its ledger, and the one way to write a mail."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path
from typing import Any

from processor.core.correspondence import MailSettings
from processor.mail.outgoing import Letter, compose
from processor.mail.settings import campaign_address, sender_address, umpire_address, with_presets
from processor.post import LEDGER
from processor.post.backup import restore
from processor.post.ledger import Alert, Kind, Ledger, Queued, open_ledger
from processor.post.links import link_of, tokens, with_link
from processor.post.reflowing import as_page
from processor.post.roster import Correspondent, correspondents
from processor.umpire.campaign import Campaign

Say = Callable[[str], None]


@dataclass
class Office:
    """`say` tells the umpire at the console what is being done."""

    campaign: Campaign
    ledger: Ledger
    now: datetime
    say: Say

    @cached_property
    def settings(self) -> MailSettings:
        return with_presets(self.campaign.settings.mail)

    @cached_property
    def players(self) -> dict[str, Correspondent]:
        """Those who play by mail. Nobody else is ever written to, except the umpire."""
        return correspondents(self.campaign)

    @property
    def unreachable(self) -> list[str]:
        """The people who play without an address or a link."""
        roster, reached = self.campaign.roster, {*self.players, *tokens(self.campaign)}
        return [name for name, who in roster.items() if not who.bot and name not in reached]

    @cached_property
    def address(self) -> str | None:
        """The address that players write to."""
        return campaign_address(self.settings)

    @property
    def umpire_address(self) -> str | None:
        return umpire_address(self.settings)

    @property
    def sender(self) -> str:
        return sender_address(self.settings)

    def alert(self, key: str, text: str, *, urgent: bool = True, quietly: bool = False) -> None:
        """Tell the umpire by mail, once for each key, and unless `quietly` at the console too.

        What is not urgent may wait a day for its mail.
        """
        if not quietly:
            self.say(text)
        self.ledger.alert(Alert(key, text, urgent))

    def render(self, template: str, **values: object) -> str:
        from processor.documents.templates import render

        name = self.campaign.settings.name
        return render(f"mail/{template}.j2", self.campaign.templates, campaign=name, **values)

    def write(
        self, key: str, kind: Kind, player: str | None, subject: str, text: str, **parts: Any
    ) -> Queued:
        """A mail to a player's registered address, or with None to the umpire's."""
        name = self.campaign.settings.name
        to = self.players[player].address if player else self.umpire_address
        assert to
        parts = parts if "html" in parts else parts | {"html": as_page(text)}
        if player and self.settings.link:
            link = link_of(self.campaign, player)
            text, parts = with_link(link, text, parts)
        letter = Letter(
            sender=self.sender,
            sender_name=name,
            to=to,
            subject=f"{name}: {subject}",
            text=text,
            **parts,
        )
        return Queued(key, kind, player, to, None, compose(letter, key, self.now))

    def queue(self, mail: Queued) -> None:
        self.ledger.queue(mail, self.now)


@contextmanager
def open_office(campaign: Campaign, say: Say, *, only_looking: bool = False) -> Iterator[Office]:
    """Lock the campaign and open its ledger. For those `only_looking`, none is made on disk."""
    with campaign.lock():
        file = campaign.folder / LEDGER
        with open_ledger(None if only_looking and not file.exists() else file) as ledger:
            restore(campaign, ledger)
            yield Office(campaign, ledger, wall_clock(), say)


def wall_clock() -> datetime:
    return datetime.now(UTC)


def write_whole(file: Path, content: bytes) -> None:
    """Write a file that is either all there or not there, even after a power cut."""
    file.parent.mkdir(parents=True, exist_ok=True)
    draft = file.with_name(".draft")
    with draft.open("wb") as stream:
        stream.write(content)
        stream.flush()
        os.fsync(stream.fileno())
    draft.replace(file)
