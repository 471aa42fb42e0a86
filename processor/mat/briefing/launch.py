"""An order to launch, judged by what its writer knows and written up as a line of his record."""

from msgspec.structs import replace

from processor.core.names import find, find_each, match
from processor.core.problems import Problems, refusal
from processor.mat.briefing.helm import Lapsed, OwnShip
from processor.mat.briefing.model import Briefing, Entry
from processor.mat.orders import LaunchOrder
from processor.mat.rules.torpedoes import Mount, Setting, Spread, Torpedo, arc_of, legal_arc


def read_launch(
    order: LaunchOrder, ship: OwnShip, briefing: Briefing, earlier: list[Entry]
) -> Entry:
    """The record's line, but for the hex and chit. `earlier` holds the sheet's other launches."""
    name, turn = ship.seen.name, briefing.turn + 1
    if not ship.fit.mounts:
        raise refusal(f"{name} has no torpedo tubes.", "She can neither fire nor fake.", ("ship",))
    line = Entry(side=briefing.side, chit="", hex="", ship=name, turn=turn, until=turn)
    if order.fake:
        return replace(line, fake=True, until=turn + _fake_turns(order))
    fired = {mount for entry in earlier if entry.ship == name for mount in entry.mounts}
    problems = Problems()
    with problems.at():
        mounts = _mounts(order.mounts, ship, turn, fired)
        torpedo = next(t for t in briefing.torpedoes if t.name == mounts[0].torpedo)
        setting = _setting(order.speed, torpedo)
    with problems.at("arc"):
        if order.arc is None:
            raise refusal(f"The launch from {name} has no arc.", "Add one, such as arc: 0-30.")
        arc = legal_arc(*order.arc)
    with problems.at("target"):
        target = _target(order.target, briefing)
    with problems.at("turns"):
        if order.turns is not None:
            raise refusal("Only a fake says how many turns it stays.", "Leave turns out.")
    problems.raise_any()
    spread = Spread(ship.seen.at, arc_of(arc), setting.speed, setting.range)
    return replace(
        line,
        mounts=tuple(mount.name for mount in mounts),
        torpedo=torpedo.name,
        count=sum(mount.tubes for mount in mounts),
        speed=setting.speed,
        range=setting.range,
        target=target,
        arc=arc,
        until=turn + spread.turns(briefing.turn_s) - 1,
    )


def chosen_hex(typed: str, ship: str, hexes: tuple[str, ...]) -> str:
    """The hex that a player named, which may have lost its first nought in a spreadsheet."""
    label = typed.zfill(len(hexes[0]))
    if label in hexes:
        return label
    lies = f"in hex {hexes[0]}" if len(hexes) == 1 else f"on the line of {' and '.join(hexes)}"
    raise refusal(
        f"{ship} is not in hex {typed}: she starts the turn {lies}.",
        "Leave hex out." if len(hexes) == 1 else "Choose one of those.",
    )


def _fake_turns(order: LaunchOrder) -> int:
    problems = Problems()
    real = {"mounts": order.mounts or None, "speed": order.speed, "arc": order.arc}
    for key, value in (real | {"target": order.target}).items():
        with problems.at(key):
            if value is not None:
                raise refusal(
                    f"A fake fires nothing, so it has no {key}.",
                    f"Leave out {key}, or leave out fake to fire in earnest.",
                )
    with problems.at():
        if order.turns is None:
            raise refusal("A fake must say how long its chit stays.", "Add, say, turns: 3.")
    problems.raise_any()
    return order.turns or 0


def _mounts(typed: tuple[str, ...], ship: OwnShip, turn: int, fired: set[str]) -> list[Mount]:
    name, fitted = ship.seen.name, {mount.name: mount for mount in ship.fit.mounts}
    if not typed:
        raise refusal(
            f"The launch from {name} names no mounts.",
            f"Add mounts: [{next(iter(fitted))}], or fake: true.",
        )
    mounts: list[Mount] = []
    problems = Problems()
    for place, word in enumerate(typed):
        with problems.at("mounts", place):
            for each in find_each(word, fitted, f"a mount of {name}"):
                if fitted[each] in mounts or each in fired:
                    raise refusal(f"{name} fires {each} twice.", "Name each mount once a turn.")
                _require_loaded(fitted[each], name, turn)
                mounts.append(fitted[each])
    problems.raise_any()
    if len(kinds := sorted({mount.torpedo for mount in mounts})) > 1:
        raise refusal(
            f"These mounts hold different torpedoes: {' and '.join(kinds)}.",
            "Write a launch for each kind.",
            ("mounts",),
        )
    return mounts


def _require_loaded(mount: Mount, ship: str, turn: int) -> None:
    which = f"Mount {mount.name} of {ship}"
    if mount.wrecked:
        raise Lapsed(f"mount {mount.name} is wrecked")
    if not mount.salvoes:
        raise refusal(f"{which} is empty, and has no reloads.", "Fire another mount, or fake.")
    if mount.ready_turn > turn:
        raise refusal(f"{which} is reloading.", f"It can fire again in turn {mount.ready_turn}.")


def _setting(speed_kn: float | None, torpedo: Torpedo) -> Setting:
    for setting in torpedo.settings:
        if setting.speed == speed_kn or (speed_kn is None and len(torpedo.settings) == 1):
            return setting
    choices = " or ".join(f"{s.speed:g} ({s.range:,} yards)" for s in torpedo.settings)
    cause = "needs a speed" if speed_kn is None else f"has no setting of {speed_kn:g} knots"
    raise refusal(f"The {torpedo.name} {cause}.", f"Choose {choices}.", ("speed",))


def _target(typed: str | None, briefing: Briefing) -> str | None:
    """An enemy in sight. One out of sight gets the same answer as one who does not exist."""
    enemies = [ship.name for ship in briefing.ships if ship.side != briefing.side]
    if typed is None:
        if enemies:
            raise refusal("The record needs a target.", f"Add, say, target: {enemies[0]}.")
        return None
    lost = {loss.ship.name: loss for loss in briefing.losses if loss.ship.side != briefing.side}
    if (name := match(typed, [*enemies, *lost])) in lost:
        raise Lapsed(f"its target {name} is {lost[name].fate}")
    if not enemies:
        raise refusal(f'"{typed}" is not in sight, nor is any enemy.', "Leave target out.")
    return find(typed, enemies, "an enemy ship in sight")
