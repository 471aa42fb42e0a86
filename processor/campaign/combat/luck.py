"""The model's dice, keyed by the battle's time and by who they are rolled for.

The model adds, multiplies and takes square roots, which give the same bits on every machine.
The few other powers that it needs are rounded first.
"""

from datetime import datetime

from processor.core.dice import Dice, Key

_FACES = 1 << 13
_LAST = _FACES - 1


class Luck:
    def __init__(self, dice: Dice, time: datetime, trial: int = 0) -> None:
        """Trial 0 is the battle itself. The others serve for odds, and tell nothing of it."""
        self._dice = dice.under(f"combat {time:%Y-%m-%d %H:%M} {trial}")

    def four(self, *key: Key) -> tuple[float, float, float, float]:
        """Four independent numbers between 0 and 1, cut from one roll since rolls are dear."""
        bits = int(self._dice.roll(*key) * (1 << 52))
        return (
            ((bits & _LAST) + 0.5) / _FACES,
            ((bits >> 13 & _LAST) + 0.5) / _FACES,
            ((bits >> 26 & _LAST) + 0.5) / _FACES,
            ((bits >> 39) + 0.5) / _FACES,
        )


def form(roll: float) -> float:
    """How well a force does on the day: from a quarter of its usual to two and a half times."""
    return 0.25 + 0.75 * roll + 1.5 * roll * roll * roll


def whole(amount: float, roll: float) -> int:
    """Rounded up or down by the die, so that it is right on average."""
    return int(amount + roll)


def cube_root(value: float) -> float:
    return round(float(value ** (1 / 3)), 6)
