"""Several values typed as one: 330-060, `5, 5`, `Hobart, Australia`."""

import re

from msgspec.structs import replace

from processor.core.printed_positions import is_printed
from processor.core.problems import refusal
from processor.formats import quantities, words
from processor.formats.characters import straighten
from processor.formats.faults import echo
from processor.formats.nodes import Mapping, Node, Scalar, Sequence
from processor.formats.specs import TypeSpec

EXAMPLES = {"arc": "330-060", "clock span": "0600-1000", "spot": "[5, 7.5]"}

_LONGEST_BARE_LIST = 500
# What parts the two ends of an arc or a span: a word, a spaced dash, or two dots.
_TO = re.compile(r" (?:to|-|until) |\.\.", re.IGNORECASE)
# Failing that, a comma or a tight dash that is not a leading sign.
_DASH_OR_COMMA = re.compile(r"(?<=.)-{1,2}|,")
# What may part two numbers of inches, from the surest to the least sure.
_SPOT_SEPARATORS = (re.compile(";"), re.compile(", "), re.compile(","), re.compile(" "))
# Figures and their punctuation, with no word among them.
_ONLY_NUMBERS = re.compile(r"[-\d., ]+")
# 13°20'S or S 13°20', and likewise 154°21'E.
_LATITUDE = re.compile(r"\d[\d\s.°º'\"]{0,20}[NS]|[NS] ?\d+[°º][\d\s.'\"]*", re.IGNORECASE)
_LONGITUDE = re.compile(r"\d[\d\s.°º'\"]{0,20}[EW]|[EW] ?\d+[°º][\d\s.'\"]*", re.IGNORECASE)
# As a receipt prints a position: 20 nm bearing 090° from Lae; or news: Bearing 090°, 20 nm from it.
_RANGE = r"(?P<range>\d[\d,.]{0,9} ?(?:nm|miles))"
_BEARING = r"(?:bearing )?(?P<bearing>[\w°. ]{1,20}?)"
_OFFSETS = [
    re.compile(rf"{measures} (?:from|of) (?P<from>.+)", re.IGNORECASE)
    for measures in (f"{_RANGE} {_BEARING}", f"{_BEARING}, {_RANGE}")
]
# As a report marks a position by dead reckoning: DR 13°20'S 154°21'E.
_RECKONED = re.compile(r"^DR (?=\d+°)")
# As both print aircraft: "20 SBD", in a list that is parted by commas and "and".
_COUNTED = re.compile(r"(\d{1,6}) (?:x )?(\S.*)")
# What may stand round them, in a rule or for a CAP.
_FRAMED = re.compile(r"^(?:up to|keep) | overhead by day\.?$", re.IGNORECASE)
_AND = re.compile(r",? and |, ")


def row_items(node: Scalar | Sequence, spec: TypeSpec) -> list[Node]:
    """The items of a pair or other row, of which there must be just enough."""
    if isinstance(node, Scalar):
        items = spot(node) if spec.kind == "spot" else _split_range(node)
    elif len(node.items) == 1 and isinstance(node.items[0], Scalar) and spec.kind:
        return row_items(node.items[0], spec)
    else:
        items = _join_coordinates(node.items, spec.parts[0])
        if len(items) > len(spec.parts):
            _refuse_decimal_commas(items, unless_even=False)
    if items is None or len(items) != len(spec.parts):
        example = EXAMPLES.get(spec.kind, "[first, second]")
        cause = f"{echo(retyped(node))} should be {len(spec.parts)} values."
        raise refusal(cause, f"Write it like {example}.")
    return items


def list_items(node: Node, item: TypeSpec) -> list[Node]:
    """The items of a list, which may have been typed as one bare value or without brackets."""
    position = _is_position(item)
    if isinstance(node, Sequence):
        numbers = all(_is_number(each) for each in node.items)
        if numbers and node.items and (position or item.form == "row"):
            return [node]
        if numbers and item.form in ("number", "integer"):
            _refuse_decimal_commas(node.items, unless_even=True)
        return _join_coordinates(node.items, item)
    if isinstance(node, Scalar) and not (node.quoted or position or item.kind == "text"):
        words.value_of(node)  # refuses lines that have run together
        if len(node.text) > _LONGEST_BARE_LIST:
            raise refusal("This list is too long to write without brackets.", "Put it in [ ].")
        *first, last = _pieces(node, node.text.rstrip(",").split(","))
        pieces: list[Node] = [*first, replace(last, remark=node.remark)]
        if item.form in ("number", "integer"):
            _refuse_decimal_commas(pieces, unless_even=False)
        return pieces
    return [node]


def spot(scalar: Scalar) -> list[Node] | None:
    """The two numbers of `5, 7` or `(5 7)`, or None if this is other text."""
    text = words.value_of(scalar).strip("()[] ")
    if quantities.is_number(text) and "/" in text:
        return None
    for separator in _SPOT_SEPARATORS:
        pieces = _pieces(scalar, separator.split(text, maxsplit=2))
        if len(pieces) == 2 and all(map(_is_number, pieces)):
            if separator.pattern != ";" and any("," in piece.text for piece in pieces):
                break
            return list(pieces)
    if "," in text and _ONLY_NUMBERS.fullmatch(text):
        raise quantities.decimal_comma(text)
    return None


def as_printed(scalar: Scalar) -> Node:
    """A position that has been copied from a receipt or report, in the form that orders take."""
    line = scalar.line
    if is_printed(scalar.text):  # Only the map can tell whether its parts agree.
        return Scalar(line, straighten(scalar.text), quoted=True)
    for offset in () if scalar.quoted else _OFFSETS:
        if found := offset.fullmatch(scalar.text):
            return Mapping(line, words.groups(found, scalar))
    return replace(scalar, text=_RECKONED.sub("", scalar.text))


def counts(scalar: Scalar) -> Node:
    """`20 SBD and 9 TBD` as a table. Any other text is left as it is."""
    text = _FRAMED.sub("", scalar.text[:_LONGEST_BARE_LIST])
    found = [_COUNTED.fullmatch(each) for each in _AND.split(text)]
    if not all(found) or len(scalar.text) > _LONGEST_BARE_LIST:
        return scalar
    line = scalar.line
    return Mapping(line, [(Scalar(line, each[2]), Scalar(line, each[1])) for each in found if each])


def lone_coordinates(sequence: Sequence, position: TypeSpec) -> Node:
    """The text of [13°20'S, 154°21'E] or [Jomard Passage]; any other sequence as it is."""
    items = _join_coordinates(sequence.items, position)
    return items[0] if len(items) == 1 and not _is_number(items[0]) else sequence


def retyped(node: Node) -> str:
    """Roughly what was typed, for a message. A mapping may hold a password, so is not shown."""
    if isinstance(node, Scalar):
        return node.text
    if not isinstance(node, Sequence):
        return "{…}"
    shown = node.items[:12]
    gaps = ["," if isinstance(item, Scalar) and item.hugs_comma else ", " for item in shown]
    return (
        "[" + "".join(g + retyped(i) for g, i in zip(gaps, shown, strict=True)).lstrip(", ") + "]"
    )


def _split_range(scalar: Scalar) -> list[Node]:
    text = words.value_of(scalar)
    separator = _TO if _TO.search(text) else _DASH_OR_COMMA
    return list(_pieces(scalar, separator.split(text, maxsplit=2)))


def _pieces(whole: Scalar, texts: list[str]) -> list[Scalar]:
    return [Scalar(whole.line, text.strip(), hugs_comma=text[:1].isdigit()) for text in texts]


def _is_number(node: Node) -> bool:
    return isinstance(node, Scalar) and quantities.is_number(straighten(node.text))


def _is_position(spec: TypeSpec) -> bool:
    short = spec.shorthand
    return (short.spec if short else spec).kind in ("position", "spot")


def _refuse_decimal_commas(items: list[Node], *, unless_even: bool) -> None:
    """[12,5, 30,2] may be two numbers or four. In a list, [1,2,3] is spaced evenly and is clear."""
    hugs = [isinstance(item, Scalar) and item.hugs_comma for item in items[1:]]
    if all(map(_is_number, items)) and any(hugs) and not (unless_even and all(hugs)):
        raise quantities.decimal_comma(retyped(Sequence(items[0].line, items)))


def _join_coordinates(items: list[Node], spec: TypeSpec) -> list[Node]:
    """Rejoins each latitude to the longitude from which a comma parted it."""
    if not _is_position(spec):
        return items
    joined: list[Node] = []
    for item in items:
        last = joined[-1] if joined else None
        if (
            isinstance(last, Scalar)
            and isinstance(item, Scalar)
            and _LATITUDE.fullmatch(straighten(last.text))
            and _LONGITUDE.fullmatch(straighten(item.text))
        ):
            joined[-1] = replace(last, text=f"{last.text} {item.text}")
        else:
            joined.append(item)
    return joined
