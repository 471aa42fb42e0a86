"""The base of every value that is read, stored or reported."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar, Self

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

    def __reduce__(self) -> tuple[Callable[[], Self], tuple[()]]:
        """Pickled without its defaults, so that another process knows them by identity too."""
        kind = type(self)
        defaults = dict(
            zip(kind.__struct_fields__[::-1], kind.__struct_defaults__[::-1], strict=False)
        )
        values = msgspec.structs.asdict(self).items()
        given = {name: v for name, v in values if v is not defaults.get(name, msgspec.NODEFAULT)}
        return partial(kind, **given), ()
