"""Several keys typed as one phrase, in the words of a report: 090° at 2 kn.

A record lists its `phrases`. Each is a pattern whose groups are named for the keys that they fill.
"""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from processor.formats import words
from processor.formats.characters import straighten
from processor.formats.misplaced import Pair
from processor.formats.nodes import Mapping, Node, Scalar, Sequence
from processor.formats.specs import TypeSpec

_LONGEST = 2_000
# A semicolon parts nothing before a position's inches, or a force's top speed. A full stop may be
# part of a name, and parts only the sentences that follow a force's movement in a report.
_CLAUSES = re.compile(r"; (?!\[|top speed)|\.\s+(?=Posture:|At \d)")
_LEGS = re.compile(", then ")
# The kinds of field under which a phrase cannot be taken for a name.
_MEASURED = ("course", "knots", "arc", "nm")


def spelt_out(node: Node, record: TypeSpec) -> Node:
    """A record with its phrases as keys and values, whether one stands for it or for a field."""
    if not record.phrases or isinstance(node, Sequence):
        return node
    if isinstance(node, Mapping):
        return replace(node, pairs=[each for pair in node.pairs for each in _field(pair, record)])
    if len(node.text) > _LONGEST or (node.quoted and record.shorthand):
        return node
    pairs = _sentence(node, record)
    return node if pairs is None else Mapping(node.line, pairs)


def items(node: Node, item: TypeSpec) -> Node:
    """`A, then B` or `A; B` as a list, where its items are records that are printed so."""
    if not isinstance(node, Scalar) or not item.phrases or len(node.text) > _LONGEST:
        return node
    pieces = _pieces(node, _LEGS if item.shorthand else _CLAUSES)
    is_plain = len(pieces) == 1 and spelt_out(node, item) is node
    return node if is_plain else Sequence(node.line, [*pieces])


def is_phrase(scalar: Scalar, spec: TypeSpec) -> bool:
    """Whether this record, or the first of a list of them, is typed as a phrase."""
    if spec.form == "list":
        return is_phrase(_pieces(scalar, _CLAUSES)[0], spec.parts[0])
    return spelt_out(scalar, spec) is not scalar


def _field(pair: Pair, record: TypeSpec) -> list[Pair]:
    key, node = pair
    field = record.fields.get(words.keyword(key.text))
    if not (field and field.spec.kind in _MEASURED and isinstance(node, Scalar)):
        return [pair]
    if (" " not in node.text and not node.text.isalpha()) or len(node.text) > _LONGEST:
        return [pair]  # Most are a bare number, and need no pattern compiled.
    fitting = (phrase for phrase in record.phrases if f"(?P<{field.key}>" in phrase)
    return _clause(node, fitting) or [pair]


def _sentence(scalar: Scalar, record: TypeSpec) -> list[Pair] | None:
    """None unless every clause is one of the record's. Those for `later`, say, make one list."""
    pairs: list[Pair] = []
    for piece in _pieces(scalar, _CLAUSES):
        if (clause := _clause(piece, record.phrases)) is None:
            return None
        pairs += clause
    return _gathered(pairs, record)


def _gathered(pairs: list[Pair], record: TypeSpec) -> list[Pair]:
    gathered: list[Pair] = []
    lists: dict[str, list[Node]] = {}
    for key, node in pairs:
        if not _lists_sentences(record.fields[words.keyword(key.text)].spec):
            gathered.append((key, node))
        elif key.text in lists:
            lists[key.text].append(node)
        else:
            gathered.append((key, Sequence(key.line, lists.setdefault(key.text, [node]))))
    return gathered


def _lists_sentences(spec: TypeSpec) -> bool:
    listed = (member.parts[0] for member in spec.members() if member.form == "list")
    return any(item.phrases and not item.shorthand for item in listed)


def _clause(scalar: Scalar, phrases: Iterable[str]) -> list[Pair] | None:
    text = " ".join(straighten(scalar.text).split()).removesuffix(".")
    for phrase in phrases:
        if found := re.fullmatch(phrase, text, re.IGNORECASE):
            return words.groups(found, scalar)
    return None


def _pieces(whole: Scalar, separator: re.Pattern[str]) -> list[Scalar]:
    *first, last = separator.split(whole.text)
    return [
        *(Scalar(whole.line, text) for text in first),
        Scalar(whole.line, last, remark=whole.remark),
    ]
