"""Files in and out: YAML as people type it, JSON as it is stored, and the schemas of both."""

from importlib import import_module
from typing import TYPE_CHECKING

from processor.formats.bundle import bundled
from processor.formats.canonical import from_json, to_json
from processor.formats.characters import OUTLOOK_FILE, fit_to_typeset, without_piled_marks
from processor.formats.faults import redacted
from processor.formats.limits import MEGABYTE, Limits
from processor.formats.specs import holds_text
from processor.formats.words import quote
from processor.formats.writing import to_flow, to_yaml

if TYPE_CHECKING:
    from processor.formats.reader import Parsed, peek, read, unread_lines
    from processor.formats.schema import schema_of
else:
    # These are slow to load, and a command that meets only stored JSON has no need of them.
    _LATER = dict.fromkeys(("Parsed", "peek", "read", "unread_lines"), "reader")
    _LATER["schema_of"] = "schema"

    def __getattr__(name: str) -> object:
        if name not in _LATER:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_LATER[name]}"), name)


__all__ = [
    "MEGABYTE",
    "OUTLOOK_FILE",
    "Limits",
    "Parsed",
    "bundled",
    "fit_to_typeset",
    "from_json",
    "holds_text",
    "peek",
    "quote",
    "read",
    "redacted",
    "schema_of",
    "to_flow",
    "to_json",
    "to_yaml",
    "unread_lines",
    "without_piled_marks",
]
