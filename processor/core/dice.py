"""Dice that are fixed by a secret seed and by what they are rolled for.

There is no stream of numbers: orders can change which rolls are needed, but never a roll.
"""

import hashlib
import math
from collections.abc import Sequence
from functools import lru_cache
from typing import TypeVar

T = TypeVar("T")
Key = str | int

_SCHEME = "flagplot-1"
_BLOCK = 64


class Dice:
    def __init__(self, seed_hex: str) -> None:
        self._seed = bytes.fromhex(seed_hex)
        # HMAC's two padded keys are hashed once (RFC 2104). By `hmac`, a roll takes twice as long.
        block = self._seed if len(self._seed) <= _BLOCK else hashlib.sha256(self._seed).digest()
        block = block.ljust(_BLOCK, b"\0")
        self._inner = hashlib.sha256(bytes(byte ^ 0x36 for byte in block) + _written(_SCHEME))
        self._outer = hashlib.sha256(bytes(byte ^ 0x5C for byte in block))

    @property
    def fingerprint(self) -> str:
        """The SHA-256 of the seed's bytes, which players may see."""
        return hashlib.sha256(self._seed).hexdigest()

    def roll(self, *key: Key) -> float:
        """A number from 0 up to 1: the first 53 bits of an HMAC-SHA256 over the key's parts."""
        inner, outer = self._inner.copy(), self._outer.copy()
        inner.update(b"".join(map(_written, key)))
        outer.update(inner.digest())
        return (int.from_bytes(outer.digest()[:8]) >> 11) / (1 << 53)

    def under(self, *key: Key) -> "Dice":
        """The same dice for keys that begin with this one, which is then hashed only once."""
        dice = Dice.__new__(Dice)
        dice._seed, dice._inner, dice._outer = self._seed, self._inner.copy(), self._outer
        dice._inner.update(b"".join(map(_written, key)))
        return dice

    def between(self, low: float, high: float, *key: Key) -> float:
        return low + (high - low) * self.roll(*key)

    def pick(self, choices: Sequence[T], *key: Key) -> T:
        return choices[int(self.roll(*key) * len(choices))]

    def total(self, count: int, faces: int, *key: Key) -> int:
        """The sum of ordinary dice: `total(3, 6, …)` is 3D6."""
        return sum(1 + int(self.roll(*key, die) * faces) for die in range(count))

    def normal(self, *key: Key) -> tuple[float, float]:
        """Two independent standard normal numbers (Box and Muller's method)."""
        roll = self.under(*key).roll
        radius, angle = math.sqrt(-2 * math.log(1 - roll("radius"))), math.tau * roll("angle")
        return round(radius * math.cos(angle), 9), round(radius * math.sin(angle), 9)


@lru_cache(maxsize=4_096)
def _written(key: Key) -> bytes:
    """A part of a key after its length, so that no two keys run together alike."""
    part = str(key)
    return f"{len(part)}:{part}".encode()
