"""Giving each staff its editor, and its players' orders."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import datetime

from msgspec.structs import replace

from processor.campaign.briefing.recall import resume
from processor.campaign.engine import clashes
from processor.campaign.engine.dispatches import Dispatches
from processor.campaign.engine.weather import Sky
from processor.campaign.events.air import StrikeTooLate
from processor.campaign.events.orders import OrderLapsed, OrdersClashed
from processor.campaign.fleet import doctrine, upkeep
from processor.campaign.fleet.editor import FleetEditor
from processor.campaign.fleet.obey import obey, strikes
from processor.campaign.fleet.outlook import TURN_SLACK_NM, Outlook
from processor.campaign.orders.model import Orders
from processor.campaign.world.staff import Journal, Staff
from processor.campaign.world.state import Launch, World
from processor.core.events import Event
from processor.core.geometry import Point
from processor.core.names import find
from processor.core.problems import Problem, refusal
from processor.core.words import listed
from processor.sea import sea_of

Editors = Mapping[str, FleetEditor]
"""By staff."""


def editor_of(world: World, staff: Staff, sky: Sky) -> FleetEditor:
    return FleetEditor(staff.fleet, outlook_of(world, staff, sky.has_storm), staff.name)


def outlook_of(
    world: World,
    staff: Staff,
    under_storm: Callable[[Point], bool],
    during: tuple[datetime, float] | None = None,
) -> Outlook:
    """For the coming turn, or for some seconds from another time."""
    now, seconds = during or (world.now, world.setting.turn_s)
    setting = world.setting
    holders = setting.first_holders | staff.plot.holders
    places = setting.places | staff.plot.found if staff.plot.found else setting.places
    return Outlook(
        side=staff.side,
        turn=world.turn + 1,
        now=now,
        turn_s=seconds,
        sea=sea_of(setting.map),
        rules=setting.rules,
        places=places,
        players=setting.players,
        aircraft=setting.aircraft,
        contacts=staff.plot.contacts,
        own_bases={b.name: b for s in world.staffs if s.side == staff.side for b in s.fleet.bases},
        enemy_bases={b: places[b] for b, side in holders.items() if side != staff.side},
        under_storm=under_storm,
        slack_nm=TURN_SLACK_NM,
    )


def signed(world: World, orders: Sequence[Orders]) -> list[Orders]:
    """The orders with their players' exact names."""
    players = [player for staff in world.staffs for player in staff.players]
    return [replace(each, player=find(each.player, players, "a player")) for each in orders]


def sheets_of(staff: Staff, orders: Sequence[Orders]) -> tuple[list[Orders], list[OrdersClashed]]:
    """A staff's orders in order of arrival, less whatever a teammate's later orders replace."""
    return clashes.resolved([each for each in orders if each.player in staff.players])


def take_orders(
    world: World, staff: Staff, orders: Sequence[Orders], sky: Sky, dispatches: Dispatches
) -> FleetEditor:
    """Applies all but the strikes, which have gone. An order that cannot be obeyed lapses."""
    editor = editor_of(world, staff, sky)
    resume(editor, staff.journal.strikes)
    # A turn held for strikes may have placed the pool already.
    rest = [replace(sheet, deploy=sheet.deploy if staff.fleet.pool else None) for sheet in orders]
    obey_all(editor, staff, rest, dispatches, world.launch)
    dispatches.tell(staff.name, doctrine.manoeuvre(editor))
    return editor


def obey_all(
    editor: FleetEditor,
    staff: Staff,
    orders: Sequence[Orders],
    dispatches: Dispatches,
    launch: Launch | None = None,
) -> None:
    """A staff's orders; but not its strikes, if there has been a `launch` of those."""
    sheets, overruled = sheets_of(staff, orders)
    for clash in overruled:
        for player in (clash.earlier, clash.later):
            dispatches.tell(staff.name, [clash], player)
    for sheet in sheets:
        obey(editor, replace(sheet, strikes=()) if launch else sheet, sheet.player)
        dispatches.tell(staff.name, map(lapse, editor.problems.found), sheet.player)
        late = _too_late(sheet, editor, launch) if launch else []
        dispatches.tell(staff.name, editor.cuts + late, sheet.player)
        if sheet.notes:
            dispatches.add(staff.name, Journal(notes={sheet.player: sheet.notes}))
    editor.begin("")
    dispatches.tell(staff.name, upkeep.tidy(editor))
    for message in editor.effects.messages:
        dispatches.deliver(message)


def require_deployed(editors: Iterable[FleetEditor]) -> None:
    if waiting := [editor.outlook.side for editor in editors if editor.pool]:
        raise refusal(
            f"{listed(waiting)} must deploy every ship and submarine before turn 1 can run.",
            "Submit orders that have a deploy section.",
        )


def lapse(problem: Problem) -> OrderLapsed:
    return OrderLapsed(problem.path[: 3 if problem.path[0] == "deploy" else 2], problem.cause)


def _too_late(sheet: Orders, editor: FleetEditor, launch: Launch) -> list[Event]:
    """Strikes in orders that were revised after the turn's launch."""
    considered = launch.ordered.get(sheet.player, ())
    return [
        StrikeTooLate(order.target)
        for order in sheet.strikes
        if order not in considered
        and not any(strikes.is_repeat(order, sortie) for sortie in editor.effects.sorties)
    ]
