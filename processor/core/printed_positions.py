"""Positions as flagplot prints them. Each says one place in several ways, which must agree."""

import re

WINDS = ("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west")

_DEGREES = r"\d+°[\d'.]*[NS] \d+°[\d'.]*[EW]"
_INCHES = r"\[(?P<x>-?\d*\.?\d+), (?P<y>-?\d*\.?\d+)\]"
_LONGEST = 150

IN_A_REPORT = re.compile(rf"(?P<words>(?P<name>.*?) ?(?P<degrees>{_DEGREES})?) {_INCHES}")
"""A name, a latitude and longitude, or both, and then the inches: Lae 6°44'S 147°00'E [4, 11.6]."""

IN_THE_BUILDER = re.compile(
    rf"(?P<nm>\d[\d,]{{0,5}}) nm (?P<wind>{'|'.join(WINDS)}) of (?P<name>.+)"
    rf" \((?P<figures>{_DEGREES}|{_INCHES})\)"
)
"""45 nm north-east of Lae (6°12'S 147°32'E), or on graph paper with inches in the brackets."""


def is_printed(text: str) -> bool:
    """Whether the text is one such position, and not a route that ends in one."""
    if len(text) > _LONGEST or text.count("[") > 1 or re.search(r"\bthen ", text):
        return False
    return bool(IN_A_REPORT.fullmatch(text) or IN_THE_BUILDER.fullmatch(text))
