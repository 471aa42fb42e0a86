"""The base of every value that is read, stored or reported."""

from typing import ClassVar

import msgspec


class Record(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """An immutable value. Make a changed copy with `msgspec.structs.replace`.

    A record that people type may set the class variable `shorthand` to the name of one field:
    a bare value in the record's place then stands for a mapping with that field alone.
    It may list in `phrases` the words that stand for several keys: see `formats.phrases`.
    An order may list in `alternatives` the fields, or spaced groups of them, that exclude each
    other: when two orders for one unit are joined, the later one's choice stands alone.

    A stored record may set `omit_defaults` only if it has no default that is a float or a record.
    msgspec knows those by identity, so that equal values would be stored as different bytes.
    """

    prose: ClassVar[tuple[str, ...]] = ()
    """The stored fields that are only wording. A replay may word them otherwise."""
