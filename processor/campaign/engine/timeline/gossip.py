"""What a neutral sees of a warship, and tells its enemies when she makes port."""

from msgspec.structs import replace

from processor.campaign.engine import fog
from processor.campaign.engine.dispatches import Dispatches
from processor.campaign.engine.mover import AnyMover
from processor.campaign.engine.scene import Scene
from processor.campaign.engine.sensors.look import Look
from processor.campaign.engine.timeline.state import Timeline
from processor.campaign.engine.traffic.afloat import Merchant
from processor.campaign.events.traffic import Gossip
from processor.campaign.world.staff import Sighting
from processor.campaign.world.state import World
from processor.campaign.world.traffic import Rumour, Shipping


def seen_by(merchant: Merchant, force: AnyMover, timeline: Timeline) -> Sighting:
    look = Look("surface", merchant, merchant.name, force, [(timeline.now_s, timeline.now_s)])
    return look.sighting(timeline.scene)


def note(timeline: Timeline, merchant: Merchant, force: AnyMover) -> None:
    """A force that has a neutral in sight is seen by her. She has one chance to think it news."""
    shipping, pair = timeline.shipping, f"{merchant.key} of {force.key}"
    if merchant.lane.flag or pair in shipping.heard_of:
        return
    rumours, now, rules = shipping.rumours, timeline.now.isoformat(), timeline.rules
    if rules.detection == "certain" or timeline.dice.roll("gossip", pair) < rules.gossip_odds:
        told = fog.report(seen_by(merchant, force, timeline), fog.Run(now, now, 0), timeline.scene)
        if not told.merchant:
            gossip = Gossip(told.ships, told.at, told.time)
            rumours += (Rumour(merchant.arrives, force.side, gossip),)
    heard_of = shipping.heard_of | {pair: merchant.arrives}
    timeline.shipping = replace(shipping, heard_of=heard_of, rumours=rumours)


def make_port(world: World, _: Scene, dispatches: Dispatches) -> World:
    """Tells the gossip that has come in, and forgets the voyages that are over."""
    shipping, now = world.shipping, world.now
    if shipping == Shipping():
        return world
    for rumour in sorted(shipping.rumours, key=lambda each: (each.due, each.gossip.seen)):
        for staff in world.staffs:
            if rumour.due <= now and staff.side != rumour.side:
                dispatches.tell(staff.name, [replace(rumour.gossip, time=rumour.due)])
    gone, examined, heard_of = (
        {key: due for key, due in noted.items() if due >= now}
        for noted in (shipping.gone, shipping.examined, shipping.heard_of)
    )
    rumours = tuple(each for each in shipping.rumours if each.due > now)
    kept = Shipping(gone=gone, examined=examined, heard_of=heard_of, rumours=rumours)
    return replace(world, shipping=kept)
