"""Changing a campaign's edition. A turn that has begun is finished by the rules it began with."""

from msgspec.structs import replace

from processor.campaign.events.editions import EditionChanged
from processor.campaign.rules import editions
from processor.campaign.world.staff import Journal, Notice
from processor.campaign.world.state import World
from processor.sea import made_round


def upgrade(world: World, edition: int) -> World:
    return when_clear(replace(world, coming_edition=edition))


def when_clear(world: World) -> World:
    """Makes a change of edition that is waiting, unless a turn is held or a battle is unsettled."""
    edition = world.coming_edition
    if edition is None or world.launch or world.battles:
        return world
    changes = _changes(world, edition)
    event = EditionChanged(edition, world.turn + 1, tuple(changes), time=world.now)
    news = Journal(notices=(Notice(event=event, between_turns=True),))
    rules = replace(world.setting.rules, **changes)
    sheet = made_round(world.setting.map) if "earth" in changes else world.setting.map
    return replace(
        world,
        setting=replace(world.setting, edition=edition, rules=rules, map=sheet).corrected(),
        staffs=tuple(replace(staff, pending=staff.pending + news) for staff in world.staffs),
        coming_edition=None,
    )


def notes(world: World, edition: int) -> list[str]:
    """For the umpire: each option that would change, and each that stays as he set it."""
    changes, said = _changes(world, edition), []
    for name, option in editions.OPTIONS.items():
        now, usual = getattr(world.setting.rules, name), option.value(edition)
        if name in changes:
            said.append(f"{name}: {now} becomes {usual}. {option.news}")
        elif name == "earth" and not _can_be_round(world):
            if world.setting.map.edges:
                said.append(f"{name}: stays {now}, as the map is too large or too near a pole.")
        elif now != usual:
            said.append(f"{name}: stays {now}, as the scenario sets it.")
    return said


def _changes(world: World, edition: int) -> dict[str, object]:
    setting = world.setting
    kept = setting.chosen_options if _can_be_round(world) else (*setting.chosen_options, "earth")
    return editions.changes(setting.rules, setting.edition, edition, kept)


def _can_be_round(world: World) -> bool:
    return made_round(world.setting.map).round
