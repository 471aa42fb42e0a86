"""The part of campaign.yaml that may change in mid-campaign: who plays, and how to reach him."""

from processor import formats
from processor.core.correspondence import MailSettings
from processor.core.names import UMPIRE, slug
from processor.core.problems import KeyPath, Problem, Refusal
from processor.core.record import Record
from processor.game import AnyGame, Scenario
from processor.history.versions import digest
from processor.umpire.differences import differences

SCENARIO = "campaign.yaml"
SCENARIO_LIMIT_BYTES = 10 * formats.MEGABYTE

_OPEN_PLAYER_KEYS = ("email", "password", "bot")
_LONGEST_FOLDER_BYTES = 150  # File names stop at 255, and some add to the player's.
_WINDOWS_DEVICES = {"con", "prn", "aux", "nul"} | {
    f"{port}{number}" for port in ("com", "lpt") for number in range(1, 10)
}


class Commander(Record, frozen=True, kw_only=True):
    name: str
    side: str
    email: str | None
    password: str | None
    bot: bool


class Settings(Record, frozen=True, kw_only=True):
    """What commands need of the scenario, kept so that they need not read it again."""

    source: str
    """The SHA-256 of the campaign.yaml that these came from."""
    name: str
    mail: MailSettings
    roster: dict[str, Commander]


def read_scenario(game: AnyGame, data: bytes, file: str) -> "formats.Parsed[Scenario]":
    return formats.read(data, file, game.scenario_type, limit_bytes=SCENARIO_LIMIT_BYTES)


def settings_of(scenario: Scenario, source: bytes) -> Settings:
    from processor.mail.settings import check_settings

    roster = {
        name: Commander(
            name=name,
            side=side_name,
            email=player.email,
            password=player.password,
            bot=player.bot,
        )
        for side_name, side in scenario.sides.items()
        for name, player in side.players.items()
    }
    mail = scenario.mail or MailSettings()
    check_settings(
        mail, {("sides", c.side, "players", c.name, "email"): c.email for c in roster.values()}
    )
    return Settings(
        source=digest(source),
        name=scenario.name,
        mail=mail,
        roster=dict(sorted(roster.items())),
    )


def edited_settings(game: AnyGame, original: bytes, edited: bytes) -> Settings:
    """The settings in an edited scenario, or a refusal if it would change what was played."""
    first = read_scenario(game, original, SCENARIO).value

    def compare(scenario: Scenario) -> Settings:
        if past := [change for change in differences(first, scenario) if not _is_open(change.path)]:
            raise Refusal(*(_past_problem(change.path, change.place) for change in past))
        return settings_of(scenario, edited)

    return read_scenario(game, edited, SCENARIO).judge(compare)


def check_folders(scenario: Scenario) -> None:
    """Refuse a player whose reports could not have a folder of their own on every system."""
    taken = dict.fromkeys(_WINDOWS_DEVICES, "Windows") | {UMPIRE: "the umpire"}
    problems = []
    for side_name, side in scenario.sides.items():
        for name in side.players:
            folder, path = slug(name), ("sides", side_name, "players", name)
            if owner := taken.get(folder):
                cause = f'The folder for "{name}" would be {folder}, which {owner} has taken.'
                problems.append(Problem(cause, "Give this player another name.", path))
            elif len(folder.encode()) > _LONGEST_FOLDER_BYTES:
                problems.append(Problem(f'"{name}" is too long for a folder.', "Shorten it.", path))
            taken.setdefault(folder, name)
    if problems:
        raise Refusal(*problems)


def _is_open(path: KeyPath) -> bool:
    match path:
        case ("mail", *_):
            return True
        case ("sides", _, "players", _, key):
            return key in _OPEN_PLAYER_KEYS
    return False


def _past_problem(path: KeyPath, place: str) -> Problem:
    if path == ("edition",):
        fix = "Put it back, by hand or with flagplot restore, and run flagplot upgrade."
        return Problem("A campaign's edition is not changed by editing this file.", fix, path)
    return Problem(
        f"{place} has been changed, but the campaign has already begun with it as it was.",
        "Put it back, by hand or with flagplot restore. Only mail and a player's email, password "
        "and bot may change; to change a ship or a position, use flagplot results.",
        path,
    )
