"""Each figure of the table, and how it is measured."""

import shutil
from collections.abc import Callable, Iterator
from functools import cache, cached_property, partial
from itertools import count
from pathlib import Path
from typing import NamedTuple

from benchmarks import campaigns, engine, long_war, mail, mat, oceans, rehearsal, web, worst
from benchmarks.timing import FLAGPLOT, Timer, advance, floor, peak_megabytes, ratio, seconds
from processor.history import Archive
from processor.umpire import bundled
from processor.umpire.rehearse import rehearse

_CORAL_SEA_TURN = 8
"""Both sides are searching and have contacts, and the next turn runs whole."""


class Figure(NamedTuple):
    work: str
    goal: float
    unit: str
    measure: Callable[[], float]
    at_least: bool = False


class Bench:
    """Campaigns are set up in a scratch folder, and only when a figure needs them."""

    def __init__(self, scratch: Path) -> None:
        self._folders = (scratch / str(number) for number in count())
        self._long_campaign = cache(self._play_long_campaign)

    def figures(self) -> Iterator[Figure]:
        floors, advances = "× the floor", "× that advance"
        yield Figure("Coral Sea `advance`, all files", 1.2, floors, self._advance)
        yield Figure("Its peak memory, all processes", 300, " MB", self._advance_memory)
        yield Figure("That `advance`, with the worst orders accepted", 5, advances, self._worst)
        yield Figure("Its peak memory, with those orders", 1_000, " MB", self._worst_memory)
        yield Figure("Coral Sea `check`", 0.6, floors, self._check)
        yield Figure("Jutland `advance`, 250 ships", 3, floors, lambda: self._other("jutland", 15))
        yield Figure("Rheinübung `advance`", 3, floors, lambda: self._other("rheinubung", 12))
        yield Figure("`resolve --odds`, the largest Jutland battle", 10, floors, self._odds)
        yield Figure("`new`, the slowest of the four campaigns", 6, floors, self._new)
        yield Figure("Hex mat turn, 60 ships and 100 launches", 1.5, advances, self._mat)
        for earth, goal in ("flat", 2), ("round", 3):
            measure = self._new_folder(partial(rehearsal.against_the_first_release, earth=earth))
            work = f"`rehearse`, 200 Coral Sea games, {earth} earth"
            yield Figure(work, goal, "× the first release", measure)
        for edition in 1, 2:
            work = f"Engine time, 2,000 forces against 200, edition {edition}"
            yield Figure(work, 12, "×", partial(engine.time_ratio, 2_000, edition))
        yield Figure(
            "Engine memory, the same, edition 2", 12, "×", lambda: engine.memory_ratio(2_000)
        )
        for name, title in (("rheinubung", "Rheinübung"), ("graf-spee", "Graf Spee")):
            work = f"Engine time, round earth against flat, {title}"
            yield Figure(work, 1.5, "×", partial(oceans.round_against_flat, name))
        yield Figure("Engine time, 100 merchants against none", 3, "×", oceans.traffic_against_none)
        yield Figure("Turn 500 against turn 5", 1.2, "×", self._late_turn)
        yield Figure("20 players against 2", 6, "×", self._players)
        yield Figure("The repository after 100 turns, packed", 2, " MB", self._repository)
        yield Figure("Idle `fetch`, 5,000 old mails against 50", 1.2, "×", mail.idle_fetch_ratio)
        yield Figure("200 order mails against 20", 12, "×", mail.order_mails_ratio)
        yield Figure(
            "`play`, from Send to the next report", 1, floors, self._new_folder(web.play_round)
        )
        yield Figure("A player's page at his link", 0.1, floors, self._player_page)
        yield Figure(
            "Faults with 50 players at their links", 0, "", self._new_folder(web.crowd_faults)
        )
        yield Figure("Growth in a day of serving", 2, " MB", self._new_folder(web.growth_in_a_day))
        yield Figure("The bot's wins over an idle side, 200 games", 50, "%", _bot_wins, True)
        war = cache(lambda: long_war.in_a_folder(next(self._folders)))
        yield Figure("Guadalcanal, a whole game with nothing drawn", 15, floors, lambda: war()[0])
        yield Figure("Guadalcanal's repository, packed", 10, " MB", lambda: war()[1])
        yield Figure("Guadalcanal, a sleeper's reports", 60, "", long_war.most_reports)
        yield Figure("Guadalcanal, the weaker side's wins", 20, "%", long_war.fewest_wins, True)
        yield Figure("Guadalcanal, turns that a garrison is fed", 90, "%", long_war.least_fed, True)

    @cached_property
    def _coral_sea(self) -> Path:
        return campaigns.recorded(next(self._folders), "coral-sea", _CORAL_SEA_TURN)

    def _new_folder(self, measure: Callable[[Path], float]) -> Callable[[], float]:
        return lambda: measure(next(self._folders))

    def _player_page(self) -> float:
        return web.player_page(shutil.copytree(self._coral_sea, next(self._folders)))

    def _advance(self) -> float:
        return ratio(advance(self._coral_sea), floor)

    def _advance_memory(self) -> float:
        copy = shutil.copytree(self._coral_sea, next(self._folders))
        return peak_megabytes([*FLAGPLOT, "advance", copy])

    def _worst(self) -> float:
        folder = worst.with_worst_orders(self._coral_sea, next(self._folders))
        return ratio(advance(folder), advance(self._coral_sea), rounds=3)

    def _worst_memory(self) -> float:
        folder = worst.with_worst_orders(self._coral_sea, next(self._folders))
        return peak_megabytes([*FLAGPLOT, "advance", folder])

    def _check(self) -> float:
        orders = max(self._coral_sea.glob("orders/*/*.yaml"), key=lambda file: file.stat().st_size)
        return ratio(lambda: seconds(*FLAGPLOT, "check", orders, self._coral_sea), floor)

    def _other(self, name: str, turn: int) -> float:
        return ratio(advance(campaigns.recorded(next(self._folders), name, turn)), floor)

    def _odds(self) -> float:
        folder, battle = campaigns.largest_battle(next(self._folders), "jutland")
        command = (*FLAGPLOT, "resolve", folder, "--battle", battle, "--odds")
        return ratio(lambda: seconds(*command), floor, rounds=3)

    def _new(self) -> float:
        def new(name: str) -> Timer:
            return lambda: seconds(*FLAGPLOT, "new", next(self._folders), "--scenario", name)

        names = ("coral-sea", "midway", "rheinubung", "jutland")
        return max(ratio(new(name), floor, rounds=3) for name in names)

    def _mat(self) -> float:
        return ratio(advance(mat.crowded_turn(next(self._folders))), advance(self._coral_sea))

    def _play_long_campaign(self) -> dict[int, Path]:
        """Copies of one campaign before turn 5, after turn 100 and before turn 500."""
        campaign, copies = campaigns.endless(next(self._folders), 0), {}
        for turn in (4, 100, 499):
            campaigns.play_on(campaign, turn)
            copies[turn] = shutil.copytree(campaign.folder, next(self._folders))
        return copies

    def _late_turn(self) -> float:
        return ratio(advance(self._long_campaign()[499]), advance(self._long_campaign()[4]))

    def _repository(self) -> float:
        folder = self._long_campaign()[100]
        Archive(folder).pack()
        return sum(file.stat().st_size for file in (folder / ".git").rglob("*")) / 1e6

    def _players(self) -> float:
        many, few = (campaigns.endless(next(self._folders), 4, n).folder for n in (10, 1))
        return ratio(advance(many), advance(few), rounds=3)


def _bot_wins() -> float:
    """In the Coral Sea, a hundred games from each side."""
    source = (bundled.scenario_folder("coral-sea") / "campaign.yaml").read_bytes()
    wins = 0
    for bot, idle in (("Allies", "Japan"), ("Japan", "Allies")):
        games = rehearse(source, "campaign.yaml", games=100, idle=[idle]).games
        wins += sum(game.winner == bot for game in games)
    return wins / 2
