"""Dice that are fixed by a secret seed and by what they are rolled for.

There is no stream of numbers: orders can change which rolls are needed, but never a roll.
"""

import hashlib
import hmac
import math
from collections.abc import Sequence
from functools import lru_cache
from typing import TypeVar

T = TypeVar("T")
Key = str | int

_SCHEME = "flagplot-1"
_ROLLS_KEPT = 2_048


class Dice:
    def __init__(self, seed_hex: str) -> None:
        self._seed = bytes.fromhex(seed_hex)
        self._keyed = hmac.new(self._seed, _written(_SCHEME), "sha256")
        # A night's range, a navigator's bias and the like are asked for again and again.
        self._rolled = lru_cache(maxsize=_ROLLS_KEPT)(self._roll)

    @property
    def fingerprint(self) -> str:
        """The SHA-256 of the seed's bytes, which players may see."""
        return hashlib.sha256(self._seed).hexdigest()

    def roll(self, *key: Key) -> float:
        """A number from 0 up to 1: the first 53 bits of an HMAC-SHA256 over the key's parts."""
        return self._rolled(key)

    def between(self, low: float, high: float, *key: Key) -> float:
        return low + (high - low) * self._rolled(key)

    def pick(self, choices: Sequence[T], *key: Key) -> T:
        return choices[int(self._rolled(key) * len(choices))]

    def total(self, count: int, faces: int, *key: Key) -> int:
        """The sum of ordinary dice: `total(3, 6, …)` is 3D6."""
        return sum(1 + int(self.roll(*key, die) * faces) for die in range(count))

    def normal(self, *key: Key) -> tuple[float, float]:
        """Two independent standard normal numbers (Box and Muller's method)."""
        radius = math.sqrt(-2 * math.log(1 - self.roll(*key, "radius")))
        angle = math.tau * self.roll(*key, "angle")
        return round(radius * math.cos(angle), 9), round(radius * math.sin(angle), 9)

    def _roll(self, key: tuple[Key, ...]) -> float:
        keyed = self._keyed.copy()
        keyed.update(b"".join(map(_written, key)))
        return (int.from_bytes(keyed.digest()[:8]) >> 11) / (1 << 53)


@lru_cache(maxsize=4_096, typed=True)
def _written(key: Key) -> bytes:
    """A part of a key after its length, so that no two keys run together alike."""
    part = str(key)
    return f"{len(part)}:{part}".encode()
