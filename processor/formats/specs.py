"""What a type asks of a value, in the terms that the reader and the schemas share."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal

from msgspec import inspect

from processor.formats.words import keyword

Form = Literal[
    "record", "table", "list", "row", "union", "choice", "truth", "integer", "number", "text"
]

_PLAIN_FORMS: dict[type, Form] = {
    inspect.BoolType: "truth",
    inspect.IntType: "integer",
    inspect.FloatType: "number",
    inspect.StrType: "text",
    inspect.DateTimeType: "text",
    inspect.DateType: "text",
}
_BOUNDS = ("ge", "gt", "le", "lt", "min_length", "max_length", "pattern", "multiple_of")


@dataclass(frozen=True, eq=False)
class TypeSpec:
    """A record has fixed keys and a table has any; a row has a fixed length and a list has any."""

    form: Form
    kind: str = ""
    """As in `processor.core.kinds`."""
    parts: tuple["TypeSpec", ...] = ()
    """A table's key and value, a list's item, a row's items or a union's members."""
    bounds: dict[str, Any] = field(default_factory=dict)
    choices: tuple[Any, ...] = ()
    optional: bool = False
    description: str = ""
    struct: inspect.StructType | None = None

    @cached_property
    def fields(self) -> "dict[str, Field]":
        """A record's fields by `keyword`, worked out late since a record may hold its own kind."""
        return {
            keyword(each.encode_name): Field(
                each.encode_name, each.name, _spec(each.type), each.required, each.default
            )
            for each in (self.struct.fields if self.struct else ())
        }

    @cached_property
    def shorthand(self) -> "Field | None":
        """The field that a bare value in this record's place stands for."""
        wanted = getattr(self.struct and self.struct.cls, "shorthand", None)
        return next((each for each in self.fields.values() if each.attribute == wanted), None)

    @cached_property
    def phrases(self) -> tuple[str, ...]:
        """The patterns of the words that may stand for several of this record's keys."""
        return getattr(self.struct and self.struct.cls, "phrases", ())

    def members(self) -> Iterator["TypeSpec"]:
        """The specs that a value may take here: a union's, or just this one."""
        if self.form != "union":
            yield self
        else:
            for part in self.parts:
                yield from part.members()

    def records(self) -> Iterator["TypeSpec"]:
        """The nearest records: this one, or those that it is a list, table or union of."""
        if self.form == "record":
            yield self
        for part in self.parts:
            yield from part.records()


@dataclass(frozen=True)
class Field:
    key: str
    attribute: str
    spec: TypeSpec
    required: bool
    default: Any


_SPECS: dict[type, TypeSpec] = {}


def spec_of(kind: type) -> TypeSpec:
    if kind not in _SPECS:
        _SPECS[kind] = _spec(inspect.type_info(kind))
    return _SPECS[kind]


def _spec(info: Any) -> TypeSpec:
    match info:
        case inspect.Metadata():
            inner = _spec(info.type)
            return replace(
                inner,
                kind=(info.extra or {}).get("kind", inner.kind),
                description=(info.extra_json_schema or {}).get("description", inner.description),
            )
        case inspect.UnionType():
            parts = [_spec(t) for t in info.types if not isinstance(t, inspect.NoneType)]
            whole = parts[0] if len(parts) == 1 else TypeSpec("union", parts=tuple(parts))
            return replace(whole, optional=info.includes_none)
        case inspect.StructType():
            return TypeSpec("record", struct=info)
        case inspect.DictType():
            parts = [_spec(info.key_type), _spec(info.value_type)]
            return TypeSpec("table", parts=tuple(parts), bounds=_bounds(info))
        case inspect.CollectionType():
            return TypeSpec("list", parts=(_spec(info.item_type),), bounds=_bounds(info))
        case inspect.TupleType():
            return TypeSpec("row", parts=tuple(map(_spec, info.item_types)))
        case inspect.LiteralType():
            return TypeSpec("choice", choices=info.values)
        case inspect.NamedTupleType():
            return TypeSpec("row", parts=tuple(_spec(each.type) for each in info.fields))
    return TypeSpec(_PLAIN_FORMS[type(info)], bounds=_bounds(info))


def _bounds(info: inspect.Type) -> dict[str, Any]:
    found = {name: getattr(info, name, None) for name in _BOUNDS}
    return {name: value for name, value in found.items() if value is not None}


def holds_text(kind: type, key: str) -> bool:
    """Whether a record's field is free text, or a table or list of it."""
    spec = spec_of(kind).fields[keyword(key)].spec
    return (spec.parts[-1] if spec.parts else spec).kind == "text"
