"""A game for one person, against the bot, with quick battles."""

from itertools import count
from pathlib import Path

from processor.core.names import find, match
from processor.core.problems import refusal
from processor.history.manifest import MANIFEST
from processor.umpire import bundled
from processor.umpire.advance import advance
from processor.umpire.campaign import Campaign
from processor.umpire.casting import Casting
from processor.umpire.mailing import current_report
from processor.umpire.reporting import drawing_only_for
from processor.umpire.resolve import resolve
from processor.umpire.settings import SCENARIO
from processor.umpire.start import start

USUAL_SCENARIO = "coral-sea"


def open_solo(
    folder: Path | None, scenario: str | None, player: str | None
) -> tuple[Campaign, str]:
    """The game in a folder, begun now if there is none, and the name of its one person."""
    folder = folder or _usual_folder(scenario, player)
    if not (folder / MANIFEST).exists():
        start(folder, _solo_scenario(folder, scenario, player), SCENARIO)
    campaign = Campaign(folder)
    people = _people(campaign)
    if len(people) != 1:
        raise refusal(
            f"{campaign.settings.name} is not a game of one person against the bot.",
            "Use flagplot desk or flagplot serve for it, or name a new folder.",
        )
    if player and not match(player, people):
        raise refusal(f"You are {people[0]} in this game.", "Name a new folder for another.")
    if scenario and _bundled(scenario).get("name") != campaign.settings.name:
        raise refusal(f"{folder} holds {campaign.settings.name}.", "Name a new folder for another.")
    return campaign, people[0]


def awaits_dice(campaign: Campaign) -> bool:
    """Whether torpedoes have reached a ship on the mat, where no quick model rolls for them."""
    return campaign.kind == "battle" and bool(campaign.standing.battles)


def run_round(campaign: Campaign, player: str) -> None:
    """Play on until he has something new to read, or has hits to roll for."""
    with campaign.lock(), drawing_only_for(player):
        last = current_report(campaign, player)
        while not (campaign.standing.over or awaits_dice(campaign)):
            if campaign.standing.battles:  # In a game that was begun with battles on the table.
                resolve(campaign)
            elif current_report(campaign, player) == last:
                advance(campaign, in_round=True)
            else:
                break


def _people(campaign: Campaign) -> list[str]:
    return [name for name, who in campaign.roster.items() if not who.bot]


def _usual_folder(scenario: str | None, player: str | None) -> Path:
    """This one if it is a campaign, or else the first of my-NAME, my-NAME-2… that can be played."""
    if Path(MANIFEST).exists():
        return Path()
    name = f"my-{bundled.scenario_folder(scenario or USUAL_SCENARIO).name}"
    folders = (Path(name if number == 1 else f"{name}-{number}") for number in count(1))
    return next(each for each in folders if not each.exists() or _is_unfinished(each, player))


def _is_unfinished(folder: Path, player: str | None) -> bool:
    if not (folder / MANIFEST).exists():
        return False
    campaign = Campaign(folder)
    people = _people(campaign)
    is_his = len(people) == 1 and bool(match(player or people[0], people))
    return is_his and not campaign.standing.over


def _bundled(scenario: str) -> Casting:
    return Casting((bundled.scenario_folder(scenario) / SCENARIO).read_bytes())


def _solo_scenario(folder: Path, scenario: str | None, player: str | None) -> bytes:
    if (folder / SCENARIO).exists():
        fix = "Start it at flagplot desk, with the bot on the other sides, and play that folder."
        raise refusal(f"{folder} holds a scenario that has not been started.", fix)
    casting = _bundled(scenario or USUAL_SCENARIO)
    if casting.get("kind") == "battle":
        raise refusal(
            "A battle on the hex mat needs an umpire to roll its hits.",
            "Start it at flagplot desk, with the bot on the other side.",
        )
    names = list(casting.sides)
    person = find(player or names[0], names, "a player in this scenario")
    for name in names:
        casting.set_player(name, bot="" if name == person else "true")
    casting.set_section("rules", {"combat": "quick"})
    return casting.source
