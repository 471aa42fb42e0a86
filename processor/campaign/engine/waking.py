"""What wakes a sleeper. It is judged from his own plot and news alone, so it tells him no more."""

from datetime import datetime
from operator import itemgetter

from processor.campaign.engine.grid import Grid
from processor.campaign.events import battles, command, movement, orders, rulings, supply, traffic
from processor.campaign.events.sleep import Waking
from processor.campaign.fleet.units import Force, Unit
from processor.campaign.orders.wake import Wake
from processor.campaign.world.staff import Glimpse, Reader, Staff
from processor.campaign.world.state import World
from processor.core.equipment import UNKNOWN_TYPE, gun_weight, is_submarine, ship_type
from processor.core.events import GRAVE, Event, Remark
from processor.core.geometry import Point
from processor.core.names import UMPIRE
from processor.core.units import YARDS_PER_NM
from processor.sea import Measure

_FIRST_LOOK_NM = 300

_LOSSES = (battles.ShipSunk, battles.BaseTaken)
_ARRIVALS = (
    movement.PlaceReached,
    command.ForceArrived,
    rulings.ShipsJoined,
    rulings.SubmarineAdded,
    supply.ShipReturned,
    supply.ShipRepaired,
)
_TROUBLES = (
    orders.OrderLapsed,
    movement.LaterOrderLapsed,
    movement.StoppedShort,
    movement.NoWayBySea,
    movement.FuelLow,
    movement.FuelGone,
    supply.StoresLow,
    supply.StoresGone,
)
_WORDS = (command.HandedOver, command.SignalHeard, Remark)


def reason(world: World, staff: Staff, player: str, wake: Wake) -> Waking | None:
    """The gravest reason to wake him at the end of this turn, if there is one."""
    reader = staff.readers[player]
    notices = [
        notice
        for notice in staff.journal.notices
        if notice.player in ("", player) and notice not in reader.repeats.notices
    ]

    def heard(kinds: tuple[type[Event], ...]) -> bool:
        return any(isinstance(notice.event, kinds) for notice in notices)

    ruled_on = any(n.between_turns and n.event and n.event.rank == GRAVE for n in notices)
    is_harmed = staff.name in world.shaken or ruled_on or heard((supply.MineStruck,))
    takes_command = any(
        isinstance(n.event, command.NewCommander) and n.event.player == player for n in notices
    )
    tests: dict[Waking, bool] = {
        "loss": heard(_LOSSES),
        "battle": wake.for_battle and is_harmed,
        "distress": "distress" in wake.reasons and heard((traffic.DistressCall,)),
        "contact": _has_new_contact(world, staff, reader, wake),
        "word": heard(_WORDS) or takes_command or _has_message(world, staff, player),
        "trouble": "trouble" in wake.reasons and heard(_TROUBLES),
        "arrival": "arrival" in wake.reasons and heard(_ARRIVALS),
        "date": not wake.by or datetime.fromisoformat(wake.by) <= world.now,
    }
    return next((why for why, holds in tests.items() if holds), None)


def glimpses(world: World, staff: Staff) -> dict[str, Glimpse]:
    """Each contact on the plot, as it stands to the nearest own unit."""
    measure, found = world.setting.measure, {}
    units = Grid[Unit](((*unit.at, *unit.at), unit) for unit in staff.fleet.units)
    for name, contact in staff.plot.contacts.items() if staff.fleet.units else ():
        nearest, range_nm = _nearest(units, contact.at, measure)
        own_weight = gun_weight(nearest.types) if isinstance(nearest, Force) else 0
        found[name] = Glimpse(contact.ships, round(range_nm), own_weight, contact.merchant)
    return found


def _nearest(units: Grid[Unit], at: Point, measure: Measure) -> tuple[Unit, float]:
    """It looks further and further, so there must be one."""
    within_nm = _FIRST_LOOK_NM
    while True:
        near = units.near(measure.around((*at, *at), within_nm * YARDS_PER_NM + 1))
        ranges = ((unit, measure.nm(unit.at, at)) for unit in near)
        if (best := min(ranges, key=itemgetter(1), default=None)) and best[1] <= within_nm:
            return best
        within_nm *= 2


def _has_new_contact(world: World, staff: Staff, reader: Reader, wake: Wake) -> bool:
    """One that was on his last report counts only once a fresh sighting makes it fit."""
    contacts = staff.plot.contacts
    return any(
        _is_asked_for(now, wake)
        and (
            (then := reader.contacts.get(name)) is None
            or (contacts[name].time > reader.since and not _is_asked_for(then, wake))
        )
        for name, now in (glimpses(world, staff) if wake.reasons else {}).items()
    )


def _is_asked_for(glimpse: Glimpse, wake: Wake) -> bool:
    if wake.within is not None and glimpse.range_nm > wake.within:
        return False
    if glimpse.merchant:
        return "merchant" in wake.reasons
    kinds = {"contact", *(ship_type(code).role for code in glimpse.ships)}
    if UNKNOWN_TYPE not in glimpse.ships and not is_submarine(glimpse.ships):
        margin = gun_weight(glimpse.ships) - glimpse.own_weight
        kinds |= {"stronger force"} if margin > 0 else {"weaker force"} if margin < 0 else set()
    return not kinds.isdisjoint(wake.reasons)


def _has_message(world: World, staff: Staff, player: str) -> bool:
    """An enemy's message waits, or he could keep a player from ever sleeping."""
    friends = {UMPIRE, *world.setting.side(staff.side).players} - {player}
    return any(
        message.sender in friends and message.to in (player, staff.side)
        for message in staff.journal.messages[len(staff.readers[player].repeats.messages) :]
    )
