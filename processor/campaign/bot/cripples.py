"""Where there is no yard to mend them, the bot sends its cripples home."""

from msgspec.structs import replace

from processor.campaign.bot import helm
from processor.campaign.bot.appreciation import Appreciation
from processor.campaign.fleet.units import Force, Helm, Ship
from processor.campaign.orders.model import Orders, Reorganisation
from processor.campaign.orders.movement import ForceOrder
from processor.core.names import match

_CRIPPLED_PERCENT = 50


def homeward(force: Force, situation: Appreciation) -> ForceOrder | None:
    """The order for a force that has only cripples: to the nearest port, avoiding battle."""
    port = situation.port_for(force) if all(map(_is_crippled, force.ships)) else None
    return port and helm.run(force, port, "avoid", force.top_speed_kn, situation)


def detached(orders: Orders, situation: Appreciation) -> Orders:
    """The orders with each force's cripples split off and sent home, unless it has an errand."""
    splits, forces = [], dict(orders.forces)
    for force in situation.forces:
        cripples = tuple(filter(_is_crippled, force.ships))
        if not cripples or cripples == force.ships or force.name in situation.errands:
            continue
        name = cripples[0].name
        order = homeward(replace(force, ships=cripples, helm=Helm()), situation)
        if order and not match(name, situation.editor.units):
            splits.append(Reorganisation(force.name, name, tuple(ship.name for ship in cripples)))
            forces[name] = order
    return replace(orders, reorganise=tuple(splits), forces=forces)


def _is_crippled(ship: Ship) -> bool:
    return ship.damage >= _CRIPPLED_PERCENT
