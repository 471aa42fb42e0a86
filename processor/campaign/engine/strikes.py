"""Launching strikes: the target is revealed, and the actual range to it is worked out."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from processor.campaign.briefing.news import RaidView, StrikeView
from processor.campaign.engine import battles, editors
from processor.campaign.engine.dispatches import Dispatches
from processor.campaign.engine.mover import AnyMover
from processor.campaign.engine.packs import Raid
from processor.campaign.engine.scene import Scene
from processor.campaign.engine.weather import Sky
from processor.campaign.events.air import StrikeFellShort, StrikeFoundNothing
from processor.campaign.fleet import doctrine, hangar
from processor.campaign.fleet.editor import FleetEditor
from processor.campaign.fleet.effects import OrderedStrike
from processor.campaign.fleet.obey import deploy, obey
from processor.campaign.fleet.obey import strikes as strike_orders
from processor.campaign.orders.model import Orders
from processor.campaign.world.staff import Journal, Staff
from processor.campaign.world.state import Launch, Log, World
from processor.core.dice import Dice
from processor.core.geometry import Point
from processor.core.tracks import Track
from processor.core.units import YARDS_PER_NM


class _Readied(NamedTuple):
    """A staff as the turn starts, with any pool placed, and its editor after all its orders."""

    staff: Staff
    editor: FleetEditor


def launch(world: World, orders: Sequence[Orders], dice: Dice) -> World:
    """The world with this turn's strikes flown, and any that must be fought as its battles."""
    dispatches, sky = Dispatches(world), Sky(world.zones, 0, world.setting.measure)
    readied = [_ready(world, staff, orders, sky, dispatches) for staff in world.staffs]
    editors.require_deployed(editor for _, editor in readied)
    world = replace(world, log=Log() if world.reported else world.log)
    raids: list[Raid] = []
    if any(editor.effects.sorties for _, editor in readied):
        scene = Scene(world, sky, dice)
        for staff, _ in readied:
            scene.place(staff, staff.fleet.units, {})
        for staff, editor in readied:
            raids += _fly(staff, editor, scene, dispatches)
        _warn_defenders(raids, scene.turn, dispatches)
        world = battles.record_raids(world, raids, scene)
    involved = {name for battle in world.battles for name in battle.staff_packs}
    placed = {staff.name: staff for staff, _ in readied}
    staffs = (
        _opened(placed[s.name], dispatches.journal(s.name), world) if s.name in involved else s
        for s in world.staffs
    )
    launched = Launch(
        involved=tuple(sorted(involved)),
        unheard={
            s.name: dispatches.journal(s.name) for s in world.staffs if s.name not in involved
        },
        ordered={sheet.player: sheet.strikes for sheet in orders if sheet.strikes},
        sheets={
            sheet.player: replace(sheet, password=None)
            for sheet in orders
            if world.staff_of(sheet.player).name in involved
        },
    )
    return replace(world, staffs=tuple(staffs), launch=launched, log=world.log + dispatches.log())


def tell_all(world: World) -> World:
    """Opens every staff's journal for the turn, with the news of its launch."""
    unheard = world.launch.unheard if world.launch else {}
    staffs = (
        _opened(staff, unheard[staff.name], world)
        if staff.name in unheard
        else replace(staff, journal=staff.journal + staff.pending, pending=Journal())
        for staff in world.staffs
    )
    return replace(world, staffs=tuple(staffs))


def _opened(staff: Staff, news: Journal, world: World) -> Staff:
    unreported = Journal() if world.reported else staff.journal
    return replace(staff, journal=unreported + staff.pending + news, pending=Journal())


def _ready(
    world: World, staff: Staff, orders: Sequence[Orders], sky: Sky, dispatches: Dispatches
) -> _Readied:
    """Tries all of a staff's orders, since strikes share their aircraft with new searches."""
    sheets, _ = editors.sheets_of(staff, orders)
    editor = editors.editor_of(world, staff, sky)
    if staff.fleet.pool:
        for sheet in sheets:
            editor.begin(sheet.player)
            deploy.obey(editor, sheet)
        staff = replace(staff, fleet=editor.fleet())
    in_contact = any(map(editor.outlook.is_fresh, editor.outlook.contacts.values()))
    if not in_contact and not any(sheet.strikes for sheet in sheets):
        return _Readied(staff, editor)
    for sheet in sheets:
        editor.begin(sheet.player)
        strike_orders.obey(editor, sheet)
        dispatches.tell(staff.name, map(editors.lapse, editor.problems.found), sheet.player)
    for sheet in sheets:
        obey(editor, replace(sheet, strikes=(), deploy=None), sheet.player)
    dispatches.tell(staff.name, doctrine.launch(editor, staff.fleet))
    return _Readied(staff, editor)


def _fly(staff: Staff, editor: FleetEditor, scene: Scene, dispatches: Dispatches) -> list[Raid]:
    raids = []
    airfields = {unit.name: unit for unit in staff.fleet.airfields}
    for sortie in editor.effects.sorties:
        unit = airfields[sortie.origin]
        origin = scene.by_key[unit.key]
        aim, target = _seek(sortie, origin, editor, scene)
        range_nm = scene.measure.nm(unit.at, target.unit.at if target else aim)
        radius_nm = min(scene.setting.aircraft[kind].strike for kind in sortie.aircraft)
        reached = target is not None and range_nm <= radius_nm
        flown = StrikeView(
            turn=scene.turn,
            origin=sortie.origin,
            target=sortie.target,
            aircraft=dict(sorted(sortie.aircraft.items())),
            actual_range=round(range_nm, 1),
            reached=reached,
            found=target is not None,
            left={deck: editor.left[deck] for deck in hangar.decks(unit) if deck in editor.left},
        )
        dispatches.add(staff.name, Journal(strikes=(flown,)))
        if target and reached:
            raids.append(Raid(origin, target, flown))
        else:
            sent = (sortie.aircraft, sortie.origin, staff.side, sortie.target, flown.actual_range)
            dispatches.tell_umpire(
                StrikeFellShort(*sent, target.name, target.side)
                if target
                else StrikeFoundNothing(*sent)
            )
    return raids


def _seek(
    sortie: OrderedStrike, origin: AnyMover, editor: FleetEditor, scene: Scene
) -> tuple[Point, AnyMover | None]:
    """Where a strike is sent, and what it finds: in the fog, perhaps not what it was sent for."""
    if base_at := editor.outlook.enemy_bases.get(sortie.target):
        bases = (b for b in scene.bases if b.name == sortie.target and b.side != origin.side)
        return base_at, next(bases, None)
    aim = editor.outlook.contacts[sortie.target].estimate(
        scene.start, scene.rules.reckoning_hours, scene.measure
    )
    intended = scene.by_key.get(origin.staff.plot.target_of(sortie.target))
    sweep_nm = scene.rules.fog.strike_sweep
    if not scene.rules.foggy or (intended and scene.measure.nm(aim, intended.unit.at) <= sweep_nm):
        return aim, intended
    others = [
        (range_nm, force.key, force)
        for force in scene.forces_near(Track.still(aim, 0), sweep_nm * YARDS_PER_NM)
        if force.side != origin.side
        and (range_nm := scene.measure.nm(aim, force.unit.at)) <= sweep_nm
    ]
    return aim, min(others)[2] if others else None


def _warn_defenders(raids: Sequence[Raid], turn: int, dispatches: Dispatches) -> None:
    """In an order that says nothing of who sent them, or from where."""
    for raid in sorted(raids, key=lambda r: (r.target.name, list(r.strike.aircraft.items()))):
        view = RaidView(turn, raid.target.name, raid.strike.aircraft)
        dispatches.add(raid.target.staff.name, Journal(raids=(view,)))
