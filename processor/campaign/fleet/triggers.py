"""Which contacts set off which rules of doctrine."""

from collections.abc import Iterator
from datetime import timedelta
from operator import itemgetter

from processor.campaign.events.orders import Trigger
from processor.campaign.fleet.contact import Contact
from processor.campaign.fleet.outlook import Outlook
from processor.campaign.fleet.units import Airfield, Force
from processor.campaign.orders.doctrine import Rule
from processor.core.equipment import gun_weight, ship_type

RECENT = timedelta(hours=4)
"""In a game by the minute, doctrine acts on no older report."""


class Triggers:
    """The fresh contacts of one plot, and the rules that they set off."""

    def __init__(self, outlook: Outlook) -> None:
        self._measure = outlook.measure
        fresh = (c for c in outlook.contacts.values() if _is_recent(c, outlook))
        self._contacts = [contact for contact in fresh if not contact.is_submarine]
        self._fitting: dict[tuple[str, int], list[Contact]] = {}

    def of(self, unit: Airfield, *, strike: bool) -> Iterator[tuple[Rule, Contact, Trigger]]:
        """Each rule with each contact that sets it off, nearest first, and the reason."""
        for number, rule in enumerate(unit.doctrine if self._contacts else (), 1):
            if (rule.do == "strike") != strike or not (contacts := self._fits(rule, unit)):
                continue
            fitting = [(self._measure.nm(unit.at, contact.at), contact) for contact in contacts]
            for range_nm, contact in sorted(fitting, key=itemgetter(0)):
                if rule.within is None or range_nm <= rule.within:
                    ships, miles = contact.ships, round(range_nm)
                    yield rule, contact, Trigger(unit.name, number, rule, contact.id, ships, miles)

    def _fits(self, rule: Rule, unit: Airfield) -> list[Contact]:
        is_weighed = rule.on in ("stronger force", "weaker force")
        key = rule.on, gun_weight(unit.types) if is_weighed and isinstance(unit, Force) else 0
        if key not in self._fitting:
            self._fitting[key] = [contact for contact in self._contacts if _fits(contact, *key)]
        return self._fitting[key]


def _is_recent(contact: Contact, outlook: Outlook) -> bool:
    if outlook.rules.by_the_minute:
        return outlook.now - contact.time <= RECENT
    return outlook.is_fresh(contact)


def _fits(contact: Contact, on: str, own_weight: int) -> bool:
    if contact.merchant or on == "merchant":
        return contact.merchant and on == "merchant"
    if on in ("stronger force", "weaker force"):
        margin = gun_weight(contact.ships) - own_weight
        return not contact.radar and (margin > 0 if on == "stronger force" else margin < 0)
    return on == "any contact" or on in [ship_type(code).role for code in contact.ships]
