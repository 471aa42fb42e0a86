"""Own units and contacts as a report shows them, built field by field."""

from collections.abc import Iterable
from typing import Any

from msgspec import UNSET

from processor.campaign.briefing.long_war import AwaitedView
from processor.campaign.briefing.news import ContactView, LaneView, ZoneView
from processor.campaign.briefing.units import (
    BaseView,
    ForceView,
    HelmView,
    PoolView,
    SearchView,
    ShipView,
    SubmarineView,
    WaypointView,
)
from processor.campaign.engine.editors import outlook_of
from processor.campaign.engine.weather import Sky
from processor.campaign.fleet import flight_plans, fuel, hangar, readiness, words
from processor.campaign.fleet.contact import Contact
from processor.campaign.fleet.flight_index import FlightIndex
from processor.campaign.fleet.units import Airfield, Base, Force, Helm, Submarine, Unit
from processor.campaign.world.staff import Staff
from processor.campaign.world.state import World, Zone
from processor.campaign.world.traffic import NEUTRAL, Lane
from processor.core.geometry import Point
from processor.sea import Sea, sea_of


class Views:
    """One staff's units. Of the rest of the truth, only the cloud over them is used."""

    def __init__(self, world: World, staff: Staff, sky: Sky) -> None:
        self._staff, self._sky = staff, sky
        self._sea, self._rules = sea_of(world.setting.map), world.setting.rules
        self._next_turn, self._outlook = world.turn + 1, outlook_of(world, staff, sky.has_storm)
        self._flights = FlightIndex(staff.fleet.flights)
        strikes = [s for s in staff.journal.strikes if s.turn == self._next_turn]
        self._left = {deck: left for strike in strikes for deck, left in strike.left.items()}

    def forces(self) -> tuple[ForceView, ...]:
        return tuple(map(self._force, self._staff.fleet.forces))

    def bases(self) -> tuple[BaseView, ...]:
        return tuple(map(self._base, self._staff.fleet.bases))

    def submarines(self) -> tuple[SubmarineView, ...]:
        return tuple(map(self._submarine, self._staff.fleet.submarines))

    def searches(self) -> tuple[SearchView, ...]:
        return tuple(
            SearchView(
                name=search.name,
                origin=unit.name,
                aircraft=search.aircraft,
                range=search.range_nm,
                bearings=search.arc.ends(),
                aircraft_needed=hangar.needed(search, self._rules),
                hours=search.hours,
                shadow=search.shadow,
            )
            for unit in self._staff.fleet.airfields
            for search in unit.searches
        )

    def pool(self) -> PoolView | None:
        if (pool := self._staff.fleet.pool) is None:
            return None
        ships = tuple(ShipView.of(ship, self._rules) for ship in pool.ships)
        return PoolView(
            (pool.south_west.inches(), pool.north_east.inches()), ships, pool.submarines
        )

    def awaited(self) -> tuple[AwaitedView, ...]:
        return tuple(
            AwaitedView(
                each.unit.name,
                each.force.ships[0].type if each.force else "base",
                each.due,
                each.unit.at.inches(),
            )
            for each in self._staff.fleet.awaited
        )

    def contacts(self) -> tuple[ContactView, ...]:
        return tuple(contact_view(e.contact, self._sea) for e in self._staff.plot.entries)

    def _force(self, force: Force) -> ForceView:
        standing = [words.helm(force, self._sea), *map(words.later, force.later)]
        standing += [words.MERCHANTS[force.merchants]] * (force.merchants != "pass")
        return ForceView(
            name=force.name,
            **_position(force.at, self._sea),
            course=round(force.course_deg, 2) % 360,
            speed=round(force.speed_kn, 2),
            ordered_speed=force.ordered_kn,
            top_speed=fuel.top_speed_kn(force, self._rules),
            cloud=self._sky.layers_at(force.at),
            forecast=self._staff.plot.forecasts.get(force.key),
            ships=tuple(ShipView.of(ship, self._rules) for ship in force.ships),
            ready=self._ready(force),
            away=self._away(force),
            cap=force.cap,
            stays_until=force.stays_until,
            posture=force.posture,
            merchants=UNSET if force.merchants == "pass" else force.merchants,
            helm=_helm(force.helm),
            later=force.later,
            doctrine=force.doctrine,
            standing=(*standing, *map(words.rule, force.doctrine)),
            commanders=force.commanders,
            track=self._trail(force),
            handling=force.handling or UNSET,
        )

    def _base(self, base: Base) -> BaseView:
        return BaseView(
            **base.depot.depot_fields(),
            name=base.name,
            **_position(base.at, self._sea),
            cloud=self._sky.layers_at(base.at),
            aircraft=dict(sorted(base.aircraft.items())),
            ready=self._ready(base),
            away=self._away(base),
            cap=base.cap,
            reopens=base.reopens,
            capacity=base.capacity,
            radar=base.radar_nm,
            closed_until=base.closed_until,
            port=base.port,
            doctrine=base.doctrine,
            standing=tuple(map(words.rule, base.doctrine)),
            commanders=base.commanders,
        )

    def _submarine(self, boat: Submarine) -> SubmarineView:
        return SubmarineView(
            name=boat.name,
            **_position(boat.at, self._sea),
            radius=boat.radius_nm,
            speed=boat.speed_kn,
            cloud=self._sky.layers_at(boat.at),
            bound_for=boat.bound_for and boat.bound_for.inches(),
            posture=boat.posture,
            torpedoes=boat.torpedoes,
            merchants=UNSET if boat.merchants == "pass" else boat.merchants,
            commanders=boat.commanders,
            track=self._trail(boat),
        )

    def _away(self, unit: Airfield) -> dict[str, int]:
        flights = self._flights.of(unit)
        away = hangar.summed(readiness.away(name, flights) for name in hangar.decks(unit))
        return dict(sorted(away.items()))

    def _ready(self, unit: Airfield) -> dict[str, int]:
        if self._rules.by_the_minute:
            outlook, flights = self._outlook, self._flights.of(unit)
            free = readiness.free(unit, flights, flight_plans.made_ready(outlook), outlook)
            return dict(sorted(free.items()))
        return dict(sorted(hangar.ready(unit, self._next_turn, self._rules, self._left).items()))

    def _trail(self, unit: Unit) -> tuple[tuple[float, float], ...]:
        return tuple(at.inches() for at in self._staff.journal.trails.get(unit.key, ()))


def _position(at: Point, sea: Sea) -> dict[str, Any]:
    """A position in each of the ways that a report gives it."""
    lat, lon = sea.degrees(at)
    return {"at": at.inches(), "latlon": sea.latlon(at), "lat": lat, "lon": lon}


def lane_views(lanes: Iterable[Lane]) -> tuple[LaneView, ...]:
    return tuple(
        LaneView(
            lane.name,
            lane.flag or NEUTRAL,
            lane.every_hours,
            lane.speed_kn,
            {lane.type: lane.ships},
            tuple(at.inches() for at in lane.way),
        )
        for lane in lanes
    )


def contact_view(contact: Contact, sea: Sea) -> ContactView:
    return ContactView(
        id=contact.id,
        turn=contact.turn,
        time=contact.time,
        first_seen=contact.first_seen,
        since=contact.since,
        **_position(contact.at, sea),
        course=contact.course_deg,
        speed=contact.speed_kn,
        by=contact.by,
        observer=contact.observer,
        radar=contact.radar,
        ships=dict(sorted(contact.ships.items())),
        cloud=contact.cloud,
        merchant=contact.merchant or UNSET,
    )


def zone_views(zones: tuple[Zone, ...]) -> tuple[ZoneView, ...]:
    return tuple(
        ZoneView(zone.at.inches(), zone.radius_nm, zone.course_deg, zone.speed_kn)
        for zone in zones
        if zone.radius_nm
    )


def _helm(helm: Helm) -> HelmView:
    waypoints = tuple(
        WaypointView(p.at.inches(), p.speed_kn, p.name, p.via, p.stay or UNSET)
        for p in helm.waypoints
    )
    return HelmView(
        helm.kind,
        waypoints,
        helm.target,
        helm.bearing_deg,
        helm.range_nm,
        leaves=helm.leaves or UNSET,
        bombard=helm.bombard,
    )
