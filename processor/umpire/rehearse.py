"""Many rehearsed games, on every core."""

import gc
import hashlib
import logging
import os
from collections.abc import Callable, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from functools import partial
from multiprocessing import active_children

from processor import formats
from processor.campaign import engine
from processor.campaign.rehearsal.play import Rehearsal, RehearsedGame, play
from processor.campaign.world.scenario import Scenario
from processor.core.dice import Dice
from processor.core.names import find
from processor.core.problems import refusal
from processor.game import game_of, kind_of
from processor.umpire.settings import SCENARIO_LIMIT_BYTES

USUAL_TURNS = 30
"""How long a game runs when the scenario has no last turn."""

_LEAST_GAMES_PER_WORKER = 5
_GAMES_PER_TASK = 2  # With more, a core stands idle for longer at the end.
_MOST_WORKERS = 61  # as many as Windows can wait for

_log = logging.getLogger(__name__)


def rehearse(
    source: bytes,
    file: str,
    *,
    games: int,
    seed: str = "",
    turns: int | None = None,
    idle: Sequence[str] = (),
) -> Rehearsal:
    """The same scenario and seed give the same games, on any number of cores."""
    if not game_of(kind_of(formats.peek(source, ("kind",)).get("kind"))).at_sea:
        raise refusal("Only a campaign can be rehearsed.", "On the hex mat, you roll the hits.")
    document = formats.read(source, file, Scenario, limit_bytes=SCENARIO_LIMIT_BYTES)
    setting = document.judge(lambda scenario: engine.start(scenario, Dice("00"))).setting
    resting = tuple(find(side, setting.players, "a side") for side in idle)
    turns = turns or setting.last_turn or USUAL_TURNS
    seeds = [hashlib.sha256(f"rehearsal {seed} {n}".encode()).hexdigest() for n in range(games)]
    one_game = partial(play, document.value, turns=turns, idle=resting)
    workers = min(os.cpu_count() or 1, _MOST_WORKERS, games // _LEAST_GAMES_PER_WORKER)
    played = _in_workers(one_game, seeds, workers) if workers > 1 else []
    played += map(one_game, seeds[len(played) :])
    return Rehearsal(setting, turns, resting, played)


def _in_workers(
    one_game: Callable[[str], RehearsedGame], seeds: list[str], workers: int
) -> list[RehearsedGame]:
    """All the games; or only the first, if the system will not start a worker or ends one."""
    played = []
    others = set(active_children())
    try:
        # A worker that is spawned, as on Windows, would collect garbage far more often than we do.
        with ProcessPoolExecutor(workers, None, gc.set_threshold, gc.get_threshold()) as pool:
            for game in pool.map(one_game, seeds, chunksize=_GAMES_PER_TASK):
                played.append(game)
                _log.info("Played %d of %d games", len(played), len(seeds))
    except (OSError, NotImplementedError, BrokenExecutor) as error:
        _log.info("Playing the rest on one core, since a worker failed: %s", error)
        for worker in set(active_children()) - others:  # A half-started pool leaves them waiting.
            worker.kill()
            worker.join()
    return played
