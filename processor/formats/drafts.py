"""A draft: a file's values on their way to a record, each still tied to the line that it came from.

It is made from the tree of text, guided by the type that each value should have.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from processor.core.names import fold
from processor.core.printed_positions import is_printed
from processor.core.problems import KeyPath, Problem, Refusal, refusal
from processor.formats import misplaced, phrases, rows, words
from processor.formats.characters import refuse_piled_marks
from processor.formats.faults import ProblemList, TooMany, echo
from processor.formats.limits import Limits, Tally
from processor.formats.misplaced import Pair, is_blank
from processor.formats.nodes import Mapping, Node, Scalar, Sequence
from processor.formats.scalars import PROSE_KINDS, read_scalar
from processor.formats.specs import Field, TypeSpec

_COLLECTIONS = ("record", "table", "list")
_LONGEST_NAME = 80

FAULTY = object()
"""Stands for a value that could not be read, so that its neighbours can still be checked."""


@dataclass(slots=True)
class Draft:
    value: Any
    """A plain value, FAULTY, or a list or dict of drafts."""
    node: Node
    line: int
    vital: bool = False
    """Whether what holds it is worthless without it."""
    least: int = 0
    """The fewest entries that it may be left with."""
    lost: frozenset[str] = frozenset()
    """The keys that `prune` took out, folded."""

    def plain(self) -> Any:
        if isinstance(self.value, dict):
            return {key: part.plain() for key, part in self.value.items()}
        if isinstance(self.value, list):
            return [part.plain() for part in self.value]
        return self.value

    def prune(self) -> bool:
        """Takes out what is faulty, and says whether what is left can be used."""
        if not isinstance(self.value, dict | list):
            return self.value is not FAULTY
        entries = dict(self._entries())
        lost = {key for key, part in entries.items() if not part.prune()}
        if not lost:
            return True
        kept = {key: part for key, part in entries.items() if key not in lost}
        if isinstance(self.value, dict):
            self.value, self.lost = kept, frozenset(map(fold, lost))
        else:
            self.value = list(kept.values())
        return len(kept) >= self.least and not any(entries[key].vital for key in lost)

    def trail(self, path: Iterable[str | int]) -> list["Draft"]:
        """This draft and those along the path, as far as the file has them."""
        found = [self]
        for step in path:
            if (part := found[-1]._part(step)) is None:
                break
            found.append(part)
        return found

    def is_lost(self, path: KeyPath) -> bool:
        """Whether the path leads to or through something that `prune` took out."""
        trail = self.trail(path)
        return len(trail) <= len(path) and fold(str(path[len(trail) - 1])) in trail[-1].lost

    def _entries(self) -> Iterator[tuple[Any, "Draft"]]:
        return iter(self.value.items()) if isinstance(self.value, dict) else enumerate(self.value)

    def _part(self, step: str | int) -> "Draft | None":
        if isinstance(self.value, list):
            return self.value[step] if isinstance(step, int) and step < len(self.value) else None
        if not isinstance(self.value, dict):
            return None
        key = f"{step:g}" if isinstance(step, int | float) else step
        part: Draft | None = self.value.get(key)
        return part or next((p for k, p in self.value.items() if fold(k) == fold(key)), None)


def draft_of(
    node: Node, spec: TypeSpec, findings: ProblemList, now: datetime | None, limits: Limits | None
) -> Draft:
    """The whole file's draft. What cannot be read is noted in `findings` and marked FAULTY."""
    return _Drafter(findings, now, Tally(limits) if limits else None).draft(
        node, spec, (), node.line
    )


class _Drafter:
    def __init__(self, findings: ProblemList, now: datetime | None, tally: Tally | None) -> None:
        self._findings, self._now, self._tally = findings, now, tally
        self._records: list[TypeSpec] = []

    def draft(self, node: Node, spec: TypeSpec, path: KeyPath, line: int) -> Draft:
        try:
            value = self._value(node, spec, path, line)
        except Refusal as refused:
            self._note(refused, path, line if is_blank(node) else node.line)
            value = FAULTY
        if self._tally and (excess := self._tally.excess(value, spec, path, line)):
            self._findings.add(excess)
            raise TooMany
        return Draft(value, node, line, least=spec.bounds.get("min_length", 0))

    def _note(self, refused: Refusal, path: KeyPath, line: int) -> None:
        for problem in refused.problems:
            self._findings.add(Problem(problem.cause, problem.fix, path, line=line))

    def _value(self, node: Node, spec: TypeSpec, path: KeyPath, line: int) -> Any:
        if spec.kind == "position":
            return self._position(node, spec, path, line)
        match spec.form:
            case "union":
                return self._value(node, _member(node, spec, self._now), path, line)
            case "record":
                return self._record(phrases.spelt_out(node, spec), spec, path, line)
            case "table":
                if isinstance(node, Scalar) and _is_counts(spec):
                    node = rows.counts(node)
                return self._table(_pairs(node, spec, path), spec, path)
            case "list":
                node = phrases.items(node, spec.parts[0])
                items = [] if is_blank(node) else rows.list_items(node, spec.parts[0])
                return [self._item(n, spec.parts[0], (*path, i)) for i, n in enumerate(items)]
            case "row" if not isinstance(node, Mapping) and not is_blank(node):
                return self._row(rows.row_items(node, spec), spec, path)
        if not isinstance(node, Scalar) or (node.blank and not _may_be_blank(node, spec)):
            raise misplaced.wrong_form(node, spec, path)
        return read_scalar(node, spec, self._now)

    def _item(self, node: Node, spec: TypeSpec, path: KeyPath) -> Draft:
        if is_blank(node):
            self._note(refusal("This list has an empty item.", "Delete it."), path, node.line)
            return Draft(FAULTY, node, node.line)
        return self.draft(node, spec, path, node.line)

    def _row(self, items: list[Node], spec: TypeSpec, path: KeyPath) -> list[Draft]:
        parts = zip(items, spec.parts, strict=True)
        drafts = [self._item(item, part, (*path, i)) for i, (item, part) in enumerate(parts)]
        for each in drafts:
            each.vital = True
        return drafts

    def _position(self, node: Node, spec: TypeSpec, path: KeyPath, line: int) -> Any:
        members = {member.form: member for member in spec.members()}
        if isinstance(node, Sequence):
            node = rows.lone_coordinates(node, spec)
        if isinstance(node, Scalar):
            refuse_piled_marks(node.text + node.remark)
            node = rows.as_printed(node)
        if not isinstance(node, Scalar):
            member = members["record" if isinstance(node, Mapping) else "row"]
            return self._value(node, member, path, line)
        if node.blank:
            raise misplaced.wrong_form(node, spec, path)
        if numbers := rows.spot(node):
            return self._row(numbers, members["row"], path)
        text = words.name(node, commas=True)
        return text if is_printed(text) else _sized(text)

    def _record(self, node: Node, spec: TypeSpec, path: KeyPath, line: int) -> dict[str, Draft]:
        short = spec.shorthand
        if short and _is_bare(node, spec, short):
            pairs: list[Pair] = [(Scalar(line, short.key), node)]
        else:
            pairs = _pairs(node, spec, path)
        self._records.append(spec)
        drafts, strange = self._fields(pairs, spec, path)
        self._records.pop()
        for field in spec.fields.values():
            if field.required and field.key not in drafts:
                drafts[field.key] = Draft(FAULTY, node, line, vital=True)
                misspelt = any(f'"{field.key}"' in problem.fix for problem in strange)
                if not misspelt and not self._findings.has_gaps:
                    self._note(misplaced.missing(field, path), path, line)
        return drafts

    def _fields(
        self, pairs: list[Pair], spec: TypeSpec, path: KeyPath
    ) -> tuple[dict[str, Draft], list[Problem]]:
        """The drafts of a record's fields, and the problems of the keys that it does not have."""
        drafts: dict[str, Draft] = {}
        strange: list[Problem] = []
        seen: dict[str, Scalar] = {}
        fields, above = spec.fields, None
        for key, node in pairs:
            field = fields.get(words.keyword(key.text))
            if field is None:
                refused = misplaced.unknown_key((key, node), above, self._records)
                self._note(refused, path, key.line)
                strange += refused.problems
                continue
            above = key, node
            here = (*path, field.key)
            if self._is_first(key, field.key, seen, here) and not _is_left_out(node, field):
                drafts[field.key] = self.draft(node, field.spec, here, key.line)
                drafts[field.key].vital = field.required
        return drafts, strange

    def _table(self, pairs: list[Pair], spec: TypeSpec, path: KeyPath) -> dict[str, Draft]:
        key_spec, entry = spec.parts
        drafts: dict[str, Draft] = {}
        seen: dict[str, Scalar] = {}
        above = None
        for key, node in pairs:
            try:
                name = _table_key(key, key_spec)
            except Refusal as refused:
                self._note(refused, path, key.line)
                continue
            here, before = (*path, name), len(self._findings)
            draft = self.draft(node, entry, here, key.line)
            if len(self._findings) > before and (
                stray := misplaced.stray_entry((key, node), above, entry, self._records[-1])
            ):
                self._findings.keep_first(before)
                self._note(stray, here, key.line)
                continue
            above = key, node
            if self._is_first(key, fold(name), seen, here) and not _is_unwritten(draft, entry):
                drafts[name] = draft
        return drafts

    def _is_first(self, key: Scalar, meaning: str, seen: dict[str, Scalar], path: KeyPath) -> bool:
        first = seen.setdefault(meaning, key)
        if first is not key:
            also = "" if first.text == key.text else f" (as {echo(first.text)})"
            cause = (
                f"{echo(key.text)} is given twice, on line {first.line}{also} and line {key.line}."
            )
            self._note(refusal(cause, "Keep one, or join the two."), path, key.line)
        return first is key


def _member(node: Node, union: TypeSpec, now: datetime | None) -> TypeSpec:
    """The member of a union that this node is an attempt at."""
    members = list(union.members())
    if isinstance(node, Scalar) and not node.blank:
        simple = [each for each in members if each.form not in _COLLECTIONS]
        for member in sorted(simple, key=lambda each: each.form == "text"):
            try:
                if member.form != "row" and member.kind != "position":
                    read_scalar(node, member, now)
            except Refusal:
                continue
            return member
        bare = [each for each in members if each.shorthand or _is_printed(node, each)]
        bare += [each for each in members if each.form == "list" and not any(each.records())]
        return (bare or simple or members)[0]
    forms = ("list", "row", "record") if isinstance(node, Sequence) else _COLLECTIONS
    member = next((each for form in forms for each in members if each.form == form), members[0])
    if is_blank(node) and member.form == "list":
        raise refusal("There is nothing under this name.", "Fill it in, or delete the line.")
    return member


def _is_counts(spec: TypeSpec) -> bool:
    return spec.form == "table" and spec.parts[1].form == "integer"


def _is_printed(scalar: Scalar, spec: TypeSpec) -> bool:
    """Whether a value that has keys is typed as a report prints it."""
    if _is_counts(spec):
        return rows.counts(scalar) is not scalar
    return phrases.is_phrase(scalar, spec)


def _pairs(node: Node, spec: TypeSpec, path: KeyPath) -> list[Pair]:
    if isinstance(node, Mapping):
        return node.pairs
    if isinstance(node, Sequence) and not node.items:
        return []
    if isinstance(node, Scalar) and (node.blank or node.null):
        return []
    raise misplaced.wrong_form(node, spec, path)


def _table_key(key: Scalar, spec: TypeSpec) -> str:
    if words.keyword(key.text) == "password":
        # Refused here, before any message can quote its value.
        raise refusal("A password does not belong here.", "Check this line's indentation.")
    value = read_scalar(key, spec)
    if isinstance(value, str):
        return _sized(value)
    low, high = spec.bounds.get("ge", value), spec.bounds.get("le", value)
    if not low <= value <= high:
        raise refusal(f"{echo(key.text)} is out of range.", f"Keep it from {low:g} to {high:g}.")
    return str(int(value)) if value == int(value) else str(value)


def _sized(name: str) -> str:
    if not 0 < len(name) <= _LONGEST_NAME:
        raise refusal(f"{echo(name)} is not a name.", f"Use 1 to {_LONGEST_NAME} characters.")
    return name


def _is_bare(node: Node, spec: TypeSpec, short: Field) -> bool:
    """Whether the node is the shorthand field's value, and not the record written out."""
    if not isinstance(node, Mapping):
        return not is_blank(node)
    keys = {words.keyword(key.text) for key, _ in node.pairs}
    inner = {key for record in short.spec.records() for key in record.fields}
    return words.keyword(short.key) not in keys and bool(keys & inner - spec.fields.keys())


def _is_left_out(node: Node, field: Field) -> bool:
    """Whether a key with nothing after it is as good as no key: an empty section is."""
    if field.required or not isinstance(node, Scalar):
        return False
    spec = field.spec
    if node.null:
        return spec.optional or spec.form in _COLLECTIONS
    if node.blank and spec.kind in PROSE_KINDS:
        return not node.remark.strip("# ") or node.remark.lstrip().startswith("# ")
    return node.blank and (spec.form in _COLLECTIONS or (spec.form, spec.kind) == ("text", ""))


def _is_unwritten(draft: Draft, spec: TypeSpec) -> bool:
    return spec.kind == "text" and draft.value == "" and is_blank(draft.node)


def _may_be_blank(scalar: Scalar, spec: TypeSpec) -> bool:
    if scalar.in_brackets:
        return False  # in {Blue: Say, "go"}, the last word is not a key with no text
    return spec.kind in PROSE_KINDS or (spec.kind == "name" and scalar.remark[2:3].isdigit())
