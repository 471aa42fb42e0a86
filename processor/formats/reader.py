"""Reading a YAML file into a record, and answering for it: every problem gets its line."""

import re
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from typing import Generic, TypeVar

import msgspec
from msgspec.structs import replace

from processor.core.problems import Problem, Refusal, refusal
from processor.formats import margins, words
from processor.formats.characters import decode, tidy, visible
from processor.formats.composing import compose, compose_around_faults, layouts
from processor.formats.drafts import Draft, draft_of
from processor.formats.faults import MAX_PROBLEMS, ProblemList, TooMany, at_line, redacted
from processor.formats.limits import MEGABYTE, Limits, refuse_crowded
from processor.formats.nodes import Mapping, Scalar
from processor.formats.specs import spec_of
from processor.formats.validation import validate

T = TypeVar("T")
R = TypeVar("R")

VALUES_PER_MEGABYTE = 50_000
_PEEKED_VALUES = 5_000
# A word of a message that could be a key.
_WORD = re.compile(r"\b[a-z_]+\b")


@dataclass(frozen=True)
class Parsed(Generic[T]):
    """What could be made of a file."""

    value: T
    """With any faulty entries left out, so that the rules can add their errors to the reader's."""
    file: str
    problems: tuple[Problem, ...]
    _draft: Draft

    def judge(self, rules: Callable[[T], R]) -> R:
        """What `rules` makes of the value, or one refusal with its problems and the reader's."""
        try:
            outcome = rules(self.value)
        except Refusal as refused:
            fresh = [p for p in refused.problems if p.file or not self._repeats_reader(p)]
            placed = map(self._placed, fresh[: MAX_PROBLEMS + 1])
            raise Refusal(*_listed([*self.problems, *placed], self.file)) from None
        if self.problems:
            raise Refusal(*self.problems)
        return outcome

    def _repeats_reader(self, problem: Problem) -> bool:
        """Whether it concerns a value that was left out, or finds that value's key missing."""
        said = _WORD.findall(f"{problem.cause} {problem.fix}")
        paths = [problem.path, *((*problem.path, word) for word in said)]
        return bool(self.problems) and any(map(self._draft.is_lost, paths))

    def _placed(self, problem: Problem) -> Problem:
        if problem.file or problem.line or not problem.path:
            return problem
        return replace(problem, line=self._draft.trail(problem.path)[-1].line)


def read(
    data: bytes | str,
    file: str,
    kind: type[T],
    *,
    limit_bytes: int = MEGABYTE,
    limits: Limits | None = None,
    now: datetime | None = None,
) -> Parsed[T]:
    """A file as a record. Refused only if no record can be made; otherwise see `judge`.

    `now` is the game's clock, from which a date without its year is understood.
    """
    max_values = limit_bytes * VALUES_PER_MEGABYTE // MEGABYTE
    try:
        text = margins.body(_text(data, limit_bytes), spec_of(kind).fields.keys())
        refuse_crowded(text, kind)
        return _best_reading(text, partial(_reading, file, kind, max_values, now, limits))
    except Refusal as refused:
        raise Refusal(*_listed(refused.problems, file)) from None


def peek(data: bytes | str, keys: Collection[str]) -> dict[str, str]:
    """Those of the top-level keys that have a single value, even in a file with errors."""
    wanted = {words.keyword(key): key for key in keys}
    found: dict[str, str] = {}
    with suppress(Refusal):
        text = layouts(_text(data, 10 * MEGABYTE))[0]
        for entry in margins.entries(text, wanted):
            with suppress(Refusal):
                found = _single_values(entry, wanted) | found
    return found


def unread_lines(text: str, kind: type) -> list[str]:
    """What `read` passes over in a file: its title and signature, and anything after a #."""
    with suppress(Refusal):
        return list(margins.unread(tidy(text), spec_of(kind).fields.keys()))
    return []


def _single_values(entry: str, wanted: dict[str, str]) -> dict[str, str]:
    top = compose(entry, _PEEKED_VALUES)
    found = {}
    for key, node in reversed(top.pairs if isinstance(top, Mapping) else []):
        name = wanted.get(words.keyword(key.text))
        if name and isinstance(node, Scalar) and not node.null:
            found[name] = _single_value(node, secret=name == "password")
    return {name: text for name, text in found.items() if text}


def _single_value(scalar: Scalar, *, secret: bool) -> str:
    try:
        return words.prose(scalar) if secret else words.name(scalar)
    except Refusal:
        return scalar.text if secret else redacted(scalar.text)  # `read` will say what is wrong


def _text(data: bytes | str, limit_bytes: int) -> str:
    size = len(data)
    if isinstance(data, str) and size <= limit_bytes:
        size = len(data.encode("utf-8", "replace"))
    if size > limit_bytes:
        limit = f"{limit_bytes / MEGABYTE:g} MB"
        raise refusal(f"The file is larger than the limit of {limit}.", "Is it the right file?")
    return tidy(decode(data))


def _best_reading(text: str, reading: Callable[[str], Parsed[T]]) -> Parsed[T]:
    """Where tabs and spaces are mixed, only a width of tab that makes sense of the file will do."""
    readings: list[Parsed[T]] = []
    refusals: list[Refusal] = []
    for layout in layouts(text):
        try:
            readings.append(reading(layout))
        except Refusal as refused:
            refusals.append(refused)
    if not readings:
        raise max(refusals, key=lambda each: each.problems[0].line or 0)
    best = min(readings, key=lambda each: len(each.problems))
    if any(not each.problems and each.value != best.value for each in readings):
        line = text.partition("\t")[0].count("\n") + 1
        cause = "Tabs and spaces are mixed here, so the indentation can be read in two ways."
        raise at_line(line, cause, "Indent with spaces alone.")
    return best


def _reading(
    file: str,
    kind: type[T],
    max_values: int,
    now: datetime | None,
    limits: Limits | None,
    text: str,
) -> Parsed[T]:
    findings = ProblemList()
    try:
        tree = compose_around_faults(text, max_values, findings)
        draft = draft_of(tree, spec_of(kind), findings, now, limits)
        validate(draft, kind, findings)
    except TooMany:
        raise Refusal(*findings.problems) from None
    except Refusal as refused:
        late = [problem for problem in refused.problems if problem.line or not findings]
        raise Refusal(*findings.problems, *late) from None
    if findings and not draft.prune():
        raise Refusal(*findings.problems)
    try:
        value = msgspec.convert(draft.plain(), kind, str_keys=True)
    except msgspec.ValidationError as error:
        raise Refusal(*findings.problems, Problem(f"{error}.", "See the file reference.")) from None
    return Parsed(value, file, _listed(findings.problems, file), draft)


def _listed(problems: Iterable[Problem], file: str) -> tuple[Problem, ...]:
    """Each problem once, with its file, in line order, and no more than can be taken in."""
    named = (replace(p, file=visible(p.file or file)) for p in problems)
    ordered = sorted(dict.fromkeys(named), key=lambda problem: problem.line or 0)
    if len(ordered) > MAX_PROBLEMS:
        more = Problem("There are more errors.", "Mend these first.", file=visible(file))
        return (*ordered[:MAX_PROBLEMS], more)
    return tuple(ordered)
