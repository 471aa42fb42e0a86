"""YAML as a tree of untouched text, in which duplicates and line numbers survive."""

from processor.core.record import Record


class Scalar(Record, frozen=True):
    """One value as typed."""

    line: int
    text: str
    quoted: bool = False
    in_brackets: bool = False
    runs_on: bool = False
    """Whether it is unquoted and takes more than one line."""
    remark: str = ""
    """What YAML takes for a comment after it, from the spaces before the #."""
    hugs_comma: bool = False
    """Whether it follows a comma with no space between, as the 5 does in [12,5]."""

    @property
    def blank(self) -> bool:
        return not self.text and not self.quoted

    @property
    def null(self) -> bool:
        return self.text in ("null", "Null", "NULL", "~") and not self.quoted


class Sequence(Record, frozen=True):
    line: int
    items: "list[Node]"


class Mapping(Record, frozen=True):
    line: int
    pairs: "list[tuple[Scalar, Node]]"


Node = Scalar | Sequence | Mapping
