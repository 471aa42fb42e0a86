"""Matching the names that people type to the names that they know."""

import difflib
import re
import unicodedata
from collections.abc import Collection
from functools import lru_cache

from processor.core.problems import KeyPath, refusal

UMPIRE = "umpire"

_SEPARATORS = re.compile(r"(?<=\d)([\W_]+)(?=\d)|[\W_]+")
_LISTED = 8


@lru_cache(maxsize=65_536)
def fold(name: str) -> str:
    """A name without case, spaces or punctuation. TG 17.3 stays apart from TG 173."""
    plain = unicodedata.normalize("NFKC", name).casefold()
    return _SEPARATORS.sub(lambda gap: "." if gap[1] else "", plain) or plain


def slug(name: str) -> str:
    """A player's folder: his name in lower case, with - for all but letters and digits."""
    return "".join(c if c.isalnum() else "-" for c in unicodedata.normalize("NFC", name).lower())


def match(typed: str, known: Collection[str]) -> str | None:
    """The known name that was meant, if exactly one fits."""
    if typed in known:
        return typed
    fits = _fits(typed, known)
    return fits[0] if len(fits) == 1 else None


def find(typed: str, known: Collection[str], what: str, path: KeyPath = ()) -> str:
    """The known name that was meant, or a refusal that suggests the nearest.

    The message is made from `known` alone, so pass only names that the reader may know.
    """
    if (name := match(typed, known)) is not None:
        return name
    if fits := _fits(typed, known):
        raise refusal(f'"{typed}" could be {" or ".join(fits)}.', "Write the name exactly.", path)
    raise refusal(f'"{typed}" is not {what}.', suggest(typed, known), path)


def find_each(typed: str, known: Collection[str], what: str, path: KeyPath = ()) -> list[str]:
    """As `find`. What is no name may be several, as they are printed: Hobart and Perth; P1 P2."""
    for parts in ([typed], typed.split(" and "), typed.split()):
        if all(names := [match(part, known) for part in parts]):
            return [name for name in names if name]
    return [find(typed, known, what, path)]


def nearest(typed: str, known: Collection[str]) -> str | None:
    """The known name that is most like the one typed, if any is much like it."""
    by_fold = {fold(name): name for name in sorted(known)}
    near = difflib.get_close_matches(fold(typed), by_fold, n=1)
    return by_fold[near[0]] if near else None


def suggest(typed: str, known: Collection[str]) -> str:
    """A sentence that offers the nearest of the known names, or lists them."""
    if near := nearest(typed, known):
        return f'Did you mean "{near}"?'
    if not known:
        return "There are none."
    more = ", …" if len(known) > _LISTED else "."
    return f"Choose from: {', '.join(sorted(known)[:_LISTED])}{more}"


def _fits(typed: str, known: Collection[str]) -> list[str]:
    folded = fold(typed)
    return sorted({name for name in known if fold(name) == folded})
