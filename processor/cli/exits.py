"""Turning whatever stops a command into a message and an exit code, never a traceback."""

import errno
import functools
import tempfile
import traceback
from collections.abc import Callable
from typing import ParamSpec

import typer

from processor.cli.console import one_line, warn
from processor.core.problems import Refusal, system_cause
from processor.game import AwaitingResults

P = ParamSpec("P")

REFUSED, AWAITING_RESULTS = 1, 3

_READ_ONLY = "See that the folder is not read-only, and that no other program has the file open."
_FIXES = {
    errno.ENOSPC: "Free some space and run the command again.",
    errno.EACCES: _READ_ONLY,
    errno.EPERM: _READ_ONLY,
    errno.EROFS: _READ_ONLY,
}


def guarded(command: Callable[P, None]) -> Callable[P, None]:
    @functools.wraps(command)
    def run(*arguments: P.args, **options: P.kwargs) -> None:
        try:
            command(*arguments, **options)
        except (typer.Exit, typer.Abort, typer.BadParameter, BrokenPipeError):
            raise
        except Exception as error:
            for line in _explained(error):
                warn(one_line(line))
            waiting = isinstance(error, AwaitingResults)
            raise typer.Exit(AWAITING_RESULTS if waiting else REFUSED) from None

    return run


def _explained(error: Exception) -> list[str]:
    if isinstance(error, Refusal):
        return [str(problem) for problem in error.problems]
    if isinstance(error, AwaitingResults):
        return [str(error)]
    if isinstance(error, OSError):
        return [f"{system_cause(error)} {_FIXES.get(error.errno or 0, '')}".strip()]
    return [
        f"flagplot met a fault of its own ({type(error).__name__}). No turn is ever half made.",
        f"The details, which may hold spoilers, are for a bug report: {_saved(error)}",
    ]


def _saved(error: Exception) -> str:
    try:
        with tempfile.NamedTemporaryFile(
            "w", encoding="utf-8", errors="replace", prefix="flagplot-", suffix=".txt", delete=False
        ) as file:
            traceback.print_exception(error, file=file)
    except OSError:
        return "they could not be saved."
    return file.name
