// Everything that is plotted on the sea: units, contacts, searches and the draft's orders.

import { ENEMY, GREY, OWN, path, RING, show, symbol, through } from "../builder/chart.js";
import { entries } from "../builder/entries.js";
import { previewed } from "../builder/form.js";
import { focus } from "../builder/state.js";
import { hoursUntil, timeIn } from "../builder/words.js";
import { arcMiddle, arcWidth, gapsBetween } from "../rules/arcs.js";
import { along } from "../shared/lettering.js";
import { apart } from "../shared/plane.js";
import { aircraftFree, radiusNm, searches, searchesFrom, strikers, typesThatCan } from "./air.js";
import {
  chosen,
  commands,
  legsOf,
  ownUnits,
  speedOf,
  targetNamed,
  targets,
  unitNamed,
} from "./fleet.js";
import { ruling } from "./paper.js";
import { crossesLand, earth, given, located, pixel, pixelOf, places, report, view } from "./sea.js";
import { handles } from "./steering.js";

/** @import { Value } from "../builder/types.js" */
/** @import { Arc } from "../rules/arcs.js" */
/** @import { Label } from "../shared/lettering.js" */
/** @import { XY } from "../shared/plane.js" */
/** @import { Place, Unit } from "./briefing.js" */

/** @typedef {Place & {outline: string, style: string, course?: number, speed?: number}} Mark */

/** @type {Record<string, string>} */
const SYMBOLS = {
  force: "M-7 0a7 7 0 1 0 14 0a7 7 0 1 0 -14 0",
  submarine: "M-10 1l3-3h5v-4h4v4h5l3 3l-3 3h-14z",
  base: "M-6 6v-8l6-6l6 6v8z",
  contact: "M0-9l9 9l-9 9l-9-9z",
  place: "M-4 0h8M0-4v8",
  merchant: "M-3 0a3 3 0 1 0 6 0a3 3 0 1 0 -6 0",
  waypoint: "M-4-4h8v8h-8z",
};
const RADIO_NM = 3000;

/** @type {(points: XY[]) => XY[]} */
const ways = (points) => points.slice(1).flatMap((to, n) => earth.way(points[n], to));

/** @type {(style: string, points: XY[]) => SVGElement} */
const line = (style, points) => path(style, through(ways(points).map(pixel)));

/** @type {(at: XY, nm: number, arc?: Arc) => string} */
const outline = (at, nm, arc = [0, 360]) => {
  const [widthDeg, steps] = [arcWidth(arc), Math.ceil(arcWidth(arc) / 4)];
  const rim = Array.from({ length: steps + 1 }, (_, n) =>
    earth.moved(at, arc[0] + (widthDeg * n) / steps, nm),
  );
  return `${through((widthDeg === 360 ? rim : [...earth.way(at, rim[0]), ...rim, ...earth.way(rim[steps], at)]).map(pixel))}Z`;
};

/** @type {(style: string, at: XY, nm: number, arc?: Arc) => SVGElement} */
const sector = (style, at, nm, arc) => path(style, outline(at, nm, arc));

/** @type {(at: XY, text: string, colour?: string) => Label} */
const caption = (at, text, colour = GREY) => ({ at: pixel(at), text, colour, gap: 0 });

/** @param {Unit[]} units */
function* areas(units) {
  yield path(
    "searched",
    report.searched.map((each) => outline(each.at, each.range, each.bearings)).join(""),
  );
  for (const zone of report.weather) yield sector("cloud", zone.at, zone.radius);
  for (const field of report.minefields ?? []) {
    yield sector(`mines ${field.own ? "own" : "enemy"}`, field.at, field.radius);
  }
  for (const lane of report.traffic ?? []) yield line("lane", lane.route);
  if (report.pool) {
    const [[west, south], [east, north]] = report.pool.area;
    yield line("area", [
      [west, south],
      [east, south],
      [east, north],
      [west, north],
      [west, south],
    ]);
  }
  for (const search of searches().filter((each) => !each.shadow)) {
    const origin = unitNamed(search.from, units);
    if (!origin) continue;
    const isChosen = search.name === chosen.search && search.from === focus.unit;
    const state = aircraftFree(origin, search.aircraft) < 0 ? "short" : isChosen ? "chosen" : "";
    yield sector(`search ${state}`, origin.at, search.range, search.bearings);
  }
  for (const each of targets.filter(({ isFresh, name }) => isFresh || name === chosen.target)) {
    if (each.speed && !each.merchant)
      yield sector("furthest", each.at, -each.speed * hoursUntil(each.time));
  }
  for (const { at, bearing } of report.radio_bearings)
    yield line("radio", [at, earth.moved(at, bearing, RADIO_NM)]);
}

/**
 * Each leg from a point on, in red if it crosses land.
 * @param {XY} start
 * @param {Value} order
 * @param {string} style
 */
function* legs(start, order, style) {
  const points = legsOf(order)
    .map((leg) => located(leg?.to))
    .filter((at) => at !== undefined);
  const stops = [start, ...points, ...(order.patrol ? points.slice(0, 1) : [])];
  for (const [n, to] of stops.slice(1).entries()) {
    yield line(`${style} ${crossesLand(stops[n], to) ? "overland" : ""}`, [stops[n], to]);
  }
  for (const at of points) yield symbol("waypoint", SYMBOLS.waypoint, pixel(at));
}

/**
 * Where a force is going: by the draft if that says, or else by its standing order.
 * @param {Unit} force
 * @param {Unit[]} units
 */
function* intentions(force, units) {
  const order = previewed(["forces", force.name]) ?? {};
  const quarry = order.follow
    ? unitNamed(order.follow.force ?? "", units)
    : targetNamed(order.intercept ?? order.shadow ?? order.bombard);
  if (quarry) yield line("order", [force.at, quarry.at]);
  else if (typeof order.course === "number") {
    const end = earth.sailed(force.at, order.course, speedOf(force, order) * report.turn_hours);
    yield line(`order ${crossesLand(force.at, end) ? "overland" : ""}`, [force.at, end]);
  } else if (legsOf(order).length) yield* legs(force.at, order, "order");
  else yield line("plan", [force.at, ...(force.helm?.waypoints ?? []).map((point) => point.at)]);
  const later = previewed(["forces", force.name, "later"]);
  for (const each of Array.isArray(later) ? later : []) {
    const [first, ...rest] = legsOf(each)
      .map((leg) => located(leg?.to))
      .filter((at) => at !== undefined);
    if (first) yield* legs(first, { route: [first, ...rest].map((to) => ({ to })) }, "plan");
  }
}

/** @param {Unit[]} units */
function* movements(units) {
  for (const unit of units) {
    if (unit.track?.length) yield line("track", unit.track);
    if (unit.kind === "force") yield* intentions(unit, units);
    if (unit.kind !== "submarine") continue;
    const order = previewed(["submarines", unit.name]) ?? {};
    const goal = located(order.at) ?? unit.bound_for ?? unit.at;
    yield* order.at ? legs(unit.at, { go_to: goal }, "order") : [line("plan", [unit.at, goal])];
    yield sector("zone", goal, order.radius ?? unit.radius);
  }
  for (const {
    value,
    unit,
    path: [key],
  } of [...entries("strikes"), ...entries("ferry")]) {
    const [from, to] = [
      unitNamed(unit, strikers()),
      key === "ferry" ? unitNamed(value.to) : targetNamed(value.target),
    ];
    if (from && to) yield line(key === "ferry" ? "plan" : "strike", [from.at, to.at]);
  }
}

/**
 * About the chosen unit: its gaps while searching, or else its run in a turn and its aircraft's reach.
 * @param {Unit} unit
 * @param {Label[]} labels
 */
function* guides(unit, labels) {
  if (focus.panel === "unit" && focus.tool === "search") {
    const sectors = searchesFrom(unit).filter((search) => !search.shadow);
    const nm = Math.max(...sectors.map((search) => search.range));
    for (const gap of gapsBetween(sectors.map((search) => search.bearings)).filter(
      (arc) => arcWidth(arc) < 180,
    )) {
      yield sector("gap", unit.at, nm, gap);
      labels.push(caption(earth.moved(unit.at, arcMiddle(gap), nm * 0.7), "gap", "#8a6500"));
    }
    labels.push(
      ...sectors.map(({ name, range, bearings }) =>
        caption(earth.moved(unit.at, arcMiddle(bearings), range * 0.7), name, OWN),
      ),
    );
    return;
  }
  const types = typesThatCan("strike", unit);
  const rings = [...new Set(types.map((type) => radiusNm(type, "strike")))].map((nm) => {
    return {
      style: "reach",
      nm,
      text: `${types.filter((type) => radiusNm(type, "strike") === nm).join(", ")} strike`,
    };
  });
  if (unit.kind === "force")
    rings.push({
      style: "run",
      nm: speedOf(unit) * report.turn_hours,
      text: `by ${timeIn(report.turn_hours)}`,
    });
  for (const { style, nm, text } of rings) {
    const south = earth.moved(unit.at, 180, nm);
    if (apart(pixel(south), pixelOf(unit)) < 16) continue;
    yield sector(style, unit.at, nm);
    labels.push(caption(south, text));
  }
}

/**
 * Everything with a symbol, in order of its claim to room for a label.
 * @type {(units: Unit[]) => Mark[]}
 */
const marks = (units) => {
  const bases = new Set([...report.bases, ...report.other_bases].map((base) => base.name));
  return [
    ...units.map((unit) => ({
      ...unit,
      outline: unit.kind,
      style: commands(unit) ? "own" : "own hollow",
    })),
    ...targets.map((each) => {
      const isContact = each.kind === "contact";
      if (each.merchant) return { ...each, speed: 0, outline: "merchant", style: "minor" };
      return {
        ...each,
        outline: isContact ? "contact" : "base",
        style: isContact && each.isFresh ? "enemy" : "enemy hollow",
      };
    }),
    ...report.friends.map((friend) => ({ ...friend, outline: "force", style: "own hollow" })),
    ...report.other_bases
      .filter((base) => base.side === report.side)
      .map((base) => ({ ...base, outline: "base", style: "own hollow" })),
    ...places
      .filter(({ name }) => !bases.has(name))
      .map((place) => ({ ...place, outline: "place", style: "minor" })),
  ].filter((mark) => view.shows(earth.plane(mark.at), -20));
};

/** @type {(mark: Mark) => number} */
const arrowPx = ({ speed, outline }) =>
  speed && outline !== "submarine" ? 16 + Math.min(speed, 40) / 2 : 0;

/** @param {Mark} mark */
function* symbols(mark) {
  const { name, at, outline, style, course = 0 } = mark;
  if (arrowPx(mark))
    yield symbol(`arrow ${style}`, `M0 0V${-arrowPx(mark)}m-3 5l3-5l3 5`, pixel(at), course);
  if (name === focus.unit || (focus.panel === "contact" && name === chosen.target))
    yield symbol("halo", RING, pixel(at));
  const drawn = symbol(`mark ${style}`, SYMBOLS[outline], pixel(at));
  drawn.setAttribute("data-name", name);
  yield drawn;
}

/** @type {(mark: Mark) => Label} */
const nameOf = (mark) => {
  const { at, name, style, course = 0 } = mark;
  const colour = style === "minor" ? GREY : style.startsWith("own") ? OWN : ENEMY;
  return {
    at: pixel(at),
    text: name,
    colour,
    face: style === "minor" ? "italic" : "bold",
    gap: 10,
    arrow: along(
      pixel(at),
      course,
      [0.5, 0.75, 1].map((share) => share * arrowPx(mark)),
    ),
    optional: style === "minor",
  };
};

export function draw() {
  const units = ownUnits();
  const [unit, shown, { grid, ticks }] = [unitNamed(focus.unit, units), marks(units), ruling()];
  const labels = shown
    .map(nameOf)
    .sort((a, b) => Number(b.text === focus.unit) - Number(a.text === focus.unit));
  const grips = (unit ? handles(unit) : []).filter((handle) => !handle.isHidden);
  const items = [
    grid,
    ...areas(units),
    ...(unit ? guides(unit, labels) : []),
    ...movements(units),
    ...[...shown].reverse().flatMap((mark) => [...symbols(mark)]),
    ...grips.map((handle) => symbol("handle", SYMBOLS.force, pixelOf(handle))),
  ];
  labels.push(...(report.minefields ?? []).map(({ at, name }) => caption(at, `Mines: ${name}`)));
  labels.push(...given.names.map(([text, at]) => caption(at, text)));
  const middle = earth.position(view.centre);
  const unitPx = apart(pixel(middle), pixel(earth.moved(middle, 90, 1)));
  show(items, { labels, marks: [...shown, ...grips].map(pixelOf), ticks, unit: "nm", unitPx });
}
