"""The tables that players' and the umpire's reports share."""

import math
from collections.abc import Sequence

from msgspec.structs import replace

from processor.core.words import plural, whole_degrees
from processor.documents.document import Table, table
from processor.mat.briefing.model import Attack, Entry, Fit, Sighted, View
from processor.mat.rules.hexes import spot
from processor.mat.rules.torpedoes import Mount, Spread, arc_of, aspect

_RECORD_COLUMNS = {
    "Chit": 24.0,
    "Hex": 30,
    "Turn": 26,
    "Ship": 54,
    "Mounts": 66,
    "Speed": 32,
    "Range": 38,
    "Target": 54,
    "Arc": 48,
    "Target range": 38,
    "Target angle": 36,
    "Now": 54,
}
_SHIP_COLUMNS = {"Ship": 78.0, "Type": 32, "At": 82, "Hex": 42, "Course": 42, "Knots": 50}
_MOST_RANGES, _LEAST_RANGES = 60, 3
"""In the whole table, and for each enemy, so that a fleet action still makes a short report."""


def fleet_table(view: View, side: str) -> Table | None:
    """A side's ships as it knows them itself."""
    fits = {fit.ship: fit for fit in view.fits}
    rows = [
        (*_ship_cells(view, ship, fits[ship.name]), _mounts(fits[ship.name], view.turn + 1))
        for ship in view.ships
        if ship.side == side
    ]
    return table(_SHIP_COLUMNS | {"Mounts": 174}, rows)


def enemy_table(view: View, side: str) -> Table | None:
    own = [ship for ship in view.ships if ship.side == side]
    many = len(view.parties) > 2
    enemies = [ship for ship in view.ships if ship.side != side]
    most = max(_LEAST_RANGES, _MOST_RANGES // max(len(enemies), 1))
    rows = [
        (*_ship_cells(view, ship, None), ship.side * many, _ranges(view, ship, own, most))
        for ship in enemies
    ]
    listing = table(_SHIP_COLUMNS | {"Side": 50, "From": 174 - 50 * many}, rows)
    return listing and replace(listing, marks=tuple(ship.name for ship in enemies))


def loss_table(view: View) -> Table | None:
    rows: list[tuple[str, ...]] = [
        (loss.ship.name, loss.ship.type, loss.ship.side, f"{loss.fate} in turn {loss.turn}")
        for loss in view.losses
    ]
    return table({"Ship": 78, "Type": 32, "Side": 124, "Fate": 266}, rows)


def record_table(view: View, record: Sequence[Entry], side: str) -> Table | None:
    return table(_RECORD_COLUMNS, [_record_cells(view, e) for e in record if e.side == side])


def attack_table(attacks: Sequence[Attack]) -> Table | None:
    columns = {"Ship attacked": 88.0, "When": 66, "By": 196}
    columns |= {"Range": 44, "Bearing": 44, "Target angle": 62}
    rows: list[tuple[str, ...]] = [
        (
            attack.ship + " (friend)" * attack.friendly,
            f"turn {attack.turn}, {attack.second // 60}:{attack.second % 60:02}",
            f"{attack.firer}, chit {attack.chit}: {attack.count} × {attack.torpedo}, "
            f"{attack.speed:g} kn",
            f"{attack.range:,}",
            whole_degrees(attack.bearing),
            whole_degrees(attack.angle),
        )
        for attack in attacks
    ]
    return table(columns, rows)


def settings_table(view: View) -> Table | None:
    """Each setting, and the fake that would look just like it."""
    rows: list[tuple[str, ...]] = []
    for torpedo in view.torpedoes:
        for setting in torpedo.settings:
            spread = Spread((0, 0), arc_of("0-30"), setting.speed, setting.range)
            shown = spread.turns(view.turn_s) - 1
            rows.append(
                (
                    torpedo.name,
                    f"{setting.speed:g}",
                    f"{setting.range:,}",
                    f"{spread.front_yd(view.turn_s) / view.mat.yards_per_inch:.1f}",
                    f"turns: {shown}" if shown else "none",
                )
            )
    columns = {"Torpedo": 1.2, "Knots": 0.8, "Yards": 1, "Inches a turn": 1, "A fake to match": 1.5}
    return table(columns, rows)


def _ship_cells(view: View, ship: Sighted, fit: Fit | None) -> tuple[str, ...]:
    hexes = fit.hexes if fit else view.mat.hexes_at(ship.at)
    top = f" of {fit.top_speed:g}" if fit and fit.top_speed is not None else ""
    place = spot(ship.at) + "\nby hand" * bool(fit and fit.placed)
    way = f"{ship.course:03}", f"{ship.speed:g}{top}"
    return ship.name, ship.type, place, " or ".join(hexes), *way


def _mounts(fit: Fit, next_turn: int) -> str:
    """Mounts in the same state share a line."""
    lines: dict[str, list[str]] = {}
    for mount in fit.mounts:
        lines.setdefault(_state(mount, next_turn), []).append(mount.name)
    return "\n".join(f"{' '.join(names)}: {state}" for state, names in lines.items())


def _state(mount: Mount, next_turn: int) -> str:
    if mount.wrecked or not mount.salvoes:
        return "wrecked" if mount.wrecked else "empty"
    spare = f" + {plural(mount.salvoes - 1, 'reload')}" if mount.salvoes > 1 else ""
    wait = f" from turn {mount.ready_turn}" if mount.ready_turn > next_turn else ""
    return f"{mount.tubes} × {mount.torpedo}{wait}{spare}"


def _ranges(view: View, ship: Sighted, own: Sequence[Sighted], most: int) -> str:
    """Her bearing and range from each of his ships, nearest first."""
    lines = []
    for other in sorted(own, key=lambda other: math.dist(other.at, ship.at))[:most]:
        lie = aspect(view.mat, other.at, ship.at, ship.course)
        lines.append(f"{other.name}: {whole_degrees(lie.bearing_deg)}, {lie.range_yd:,} yards")
    return "\n".join([*lines, *[f"and {len(own) - most} further off"] * (len(own) > most)])


def _record_cells(view: View, entry: Entry) -> tuple[str, ...]:
    return (
        entry.chit,
        entry.hex,
        str(entry.turn),
        entry.ship,
        "Fake" if entry.fake else f"{' '.join(entry.mounts)}\n{entry.count} × {entry.torpedo}",
        "" if entry.speed is None else f"{entry.speed:g}",
        "" if entry.range is None else f"{entry.range:,}",
        entry.target or "",
        entry.arc or "",
        "" if entry.target_range is None else f"{entry.target_range:,}",
        "" if entry.target_angle is None else whole_degrees(entry.target_angle),
        _now(view, entry),
    )


def _now(view: View, entry: Entry) -> str:
    if entry.status != "live":
        return "ended" if entry.fake else "spent" if entry.status == "spent" else "ran out"
    if (spread := entry.spread(view.mat)) is None:
        return f"off in turn {entry.until}"
    return f"{spread.front_yd(view.run_s(entry)):,.0f} out"
