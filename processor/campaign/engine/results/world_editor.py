"""The working copy on which results are entered."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from processor.campaign.engine.discovery import ports_listed
from processor.campaign.engine.dispatches import Dispatches
from processor.campaign.engine.editors import editor_of
from processor.campaign.engine.weather import Sky
from processor.campaign.fleet import upkeep
from processor.campaign.fleet.editor import FleetEditor
from processor.campaign.world.staff import Staff
from processor.campaign.world.state import World
from processor.core.events import Event
from processor.core.names import find, match
from processor.core.problems import KeyPath, Problems, refusal


class Found(NamedTuple):
    """Whose a thing is, and its exact name."""

    staff: Staff
    editor: FleetEditor
    name: str


class WorldEditor:
    def __init__(self, world: World, dispatches: Dispatches | None = None) -> None:
        self.world = world
        """Kept up to date in all but its fleets, which are on the editors until it is closed."""
        self.problems = Problems()
        self.dispatches = dispatches or Dispatches(world, between_turns=True)
        self.sky = Sky(world.zones, world.setting.turn_s, world.setting.measure)
        self.editors = {staff.name: editor_of(world, staff, self.sky) for staff in world.staffs}
        for editor in self.editors.values():
            editor.outlook = replace(editor.outlook, places=world.places)

    def find(
        self,
        typed: str,
        names_on: Callable[[FleetEditor], Iterable[str]],
        what: str,
        path: KeyPath = (),
    ) -> Found:
        """One named thing of any side. A name that two have needs its owner: Blue/Main Body."""
        exact = list(self._all(lambda editor: [name for name in names_on(editor) if name == typed]))
        if len(exact) == 1:
            return exact[0]
        everything = list(self._all(names_on))
        owned = {f"{found.staff.name}/{found.name}": found for found in everything}
        if not exact and typed in owned:
            return owned[typed]
        fits = exact or [found for found in everything if match(typed, [found.name])]
        if len(fits) > 1:
            choices = " or ".join(f"{found.staff.name}/{found.name}" for found in fits)
            raise refusal(f'More than one is called "{typed}".', f"Write {choices}.", path)
        if fits:
            return fits[0]
        owned |= {f"{found.staff.side}/{found.name}": found for found in everything}
        known = owned if "/" in typed else {found.name: found for found in everything}
        return known[find(typed, known, what, path)]

    def staffs_of(self, typed: str, path: KeyPath) -> list[Staff]:
        """A side's staffs, or the one that a player belongs to."""
        world = self.world
        names = {name for staff in world.staffs for name in (staff.side, *staff.players)}
        name = find(typed, names, "a side or a player", path)
        return [staff for staff in world.staffs if name == staff.side or name in staff.players]

    def commanders(self, staff: Staff, typed: str) -> tuple[str, ...]:
        """Who takes a new unit: the player named, or those of a side who are not limited."""
        if (player := match(typed, staff.players)) and not match(typed, [staff.side]):
            return (player,)
        limited = self.world.setting.side(staff.side).limited
        return tuple(p for p in staff.players if p not in limited) or staff.players

    def tell(self, staff: Staff, event: Event) -> None:
        self.dispatches.tell(staff.name, [event])
        self.dispatches.tell_umpire(event, staff.side)

    def edited(self) -> World:
        """The world with the fleets as they stand, before any standing order has lapsed."""
        staffs = (replace(s, fleet=self.editors[s.name].fleet()) for s in self.world.staffs)
        return ports_listed(replace(self.world, staffs=tuple(staffs)))

    def closed(self) -> World:
        """The world with every change in it. Standing orders that cannot go on have lapsed."""
        staffs = []
        for staff in self.world.staffs:
            editor = self.editors[staff.name]
            for notice in upkeep.tidy(editor):
                self.tell(staff, notice)
            staffs.append(
                replace(
                    staff,
                    fleet=editor.fleet(),
                    pending=staff.pending + self.dispatches.journal(staff.name),
                )
            )
        log = self.world.log + self.dispatches.log()
        return ports_listed(replace(self.world, staffs=tuple(staffs), log=log))

    def _all(self, names_on: Callable[[FleetEditor], Iterable[str]]) -> Iterator[Found]:
        for staff in self.world.staffs:
            editor = self.editors[staff.name]
            yield from (Found(staff, editor, name) for name in names_on(editor))
