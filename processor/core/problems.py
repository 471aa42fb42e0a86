"""How bad input is reported: where it is, what is wrong and how to mend it."""

from collections.abc import Iterator
from contextlib import contextmanager

from processor.core.record import Record

KeyPath = tuple[str | int, ...]
"""The keys and list positions that lead to a value, such as ("forces", "TF 17", "speed")."""


class Problem(Record, frozen=True):
    """One fault. Rules know only the path; the reader of the file adds its name and the line."""

    cause: str
    fix: str = ""
    path: KeyPath = ()
    file: str = ""
    line: int | None = None

    def __str__(self) -> str:
        place = ", ".join(filter(None, [self.file, f"line {self.line}" if self.line else ""]))
        return " ".join(filter(None, [place and f"{place}:", self.cause, self.fix]))


class Refusal(Exception):
    """Input that cannot be accepted. Whoever raises it has changed nothing."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def refusal(cause: str, fix: str = "", path: KeyPath = ()) -> Refusal:
    """A refusal for a single problem."""
    return Refusal(Problem(cause, fix, path))


def system_cause(error: OSError) -> str:
    """What the system refused. Its own phrase alone, such as "Internal error", would seem ours."""
    file, phrase = error.filename2 or error.filename, error.strerror or error
    return f"{file}: {phrase}." if file else f"{phrase}, says the operating system."


@contextmanager
def under(*path: str | int) -> Iterator[None]:
    """A `with` block whose refusal goes on its way with this path put before its own."""
    problems = Problems()
    with problems.at(*path):
        yield
    problems.raise_any()


class Problems:
    """Gathers refusals, so that a file gets all its errors at once."""

    def __init__(self) -> None:
        self.found: list[Problem] = []

    def at(self, *path: str | int) -> "_Catch":
        """A `with` block whose refusal is noted, under this path, instead of raised."""
        return _Catch(self.found, path)

    def raise_any(self) -> None:
        if self.found:
            raise Refusal(*self.found)


class _Catch:
    def __init__(self, found: list[Problem], path: KeyPath) -> None:
        self._found, self._path = found, path

    def __enter__(self) -> None:
        return None

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> bool:
        if not isinstance(error, Refusal):
            return False
        self._found += [
            Problem(p.cause, p.fix, self._path + p.path, p.file, p.line) for p in error.problems
        ]
        return True
