// The sea and its places. Positions are [east, north] in the map's inches.

import { given as data, Mistake } from "../builder/state.js";
import { miles } from "../builder/words.js";
import { FlatEarth, mercator, RoundEarth } from "../rules/earth.js";
import { sameName } from "../rules/names.js";
import { Shore } from "../rules/shore.js";
import { between, boxAround } from "../shared/plane.js";
import { Viewport } from "../shared/viewport.js";

/** @import { Value } from "../builder/types.js" */
/** @import { XY } from "../shared/plane.js" */
/** @import { Given, Place } from "./briefing.js" */

const MOST_PX_PER_INCH = 4000;
const FURTHEST_LANDMARK_NM = 400;
const PORT_INLAND_IN = 0.15;
const POINTS = [
  "north",
  "north-east",
  "east",
  "south-east",
  "south",
  "south-west",
  "west",
  "north-west",
];

/** @type {Given} */
export const given = data;
export const report = given.report;
export const earth = new (report.map.round ? RoundEarth : FlatEarth)(given.earth);
export const shore = new Shore(given.shore);

/** @type {(corners: XY[]) => XY[]} */
const sidesOf = (corners) =>
  corners.flatMap((from, n) =>
    Array.from({ length: 16 }, (_, step) => between(from, corners[(n + 1) % 4], step / 16)),
  );

/** The sheet's edge as it is drawn. One that holds a pole cannot be, and is cut to the sea's edges. */
function drawnBorder() {
  const { width, height, edges } = report.map;
  const sheet = sidesOf([
    [0, 0],
    [width, 0],
    [width, height],
    [0, height],
  ]);
  const longitudes = sheet.map((at) => earth.place(at)[1]);
  const hasPole =
    report.map.round && Math.max(...longitudes) - Math.min(...longitudes) > 1.5 * Math.PI;
  if (!hasPole || !edges) return sheet.map((at) => earth.plane(at));
  const { north, south, east, west } = edges;
  const corners = [
    [south, west],
    [south, east],
    [north, east],
    [north, west],
  ];
  return corners.map(([lat, lon]) => mercator([(lat * Math.PI) / 180, (lon * Math.PI) / 180]));
}

export const border = drawnBorder();
export const view = new Viewport(boxAround(border), MOST_PX_PER_INCH, -1);

/** @type {(at: XY) => XY} */
export const pixel = (at) => view.pixel(earth.plane(at));

/** @type {(thing: {at: XY}) => XY} */
export const pixelOf = (thing) => pixel(thing.at);

/** @type {(pixel: XY) => XY} */
export const spotAt = (tapped) => {
  const [x, y] = earth
    .position(view.point(tapped))
    .map((inches) => Number(inches.toFixed(view.scale > 400 ? 3 : 2)));
  return [x, y];
};

/** @type {(pairs: [string, XY][]) => Place[]} */
const named = (pairs) => pairs.map(([name, at]) => ({ name, at }));

/** @type {(all: Place[]) => Place[]} */
const distinct = (all) =>
  all.filter((place, n) => all.findIndex(({ name }) => name === place.name) === n);

/** The bases and the scenario's places. */
export const places = distinct([
  ...report.bases,
  ...report.other_bases,
  ...named(Object.entries(report.places)),
]);

/** All that an order can name as a position. */
export const landmarks = distinct([...places, ...named(given.landmarks)]);

/**
 * Where an order's position is. Undefined for one typed as latitude and longitude.
 * @type {(position: Value) => XY | undefined}
 */
export const located = (position) => {
  if (Array.isArray(position)) return [position[0], position[1]];
  if (typeof position === "string") {
    const inches = position.match(/ \[(-?[\d.]+), (-?[\d.]+)\]$/);
    const place = landmarks.find(({ name }) => sameName(name, position));
    return place?.at ?? (inches ? [Number(inches[1]), Number(inches[2])] : undefined);
  }
  const origin = position?.from && located(position.from);
  return origin ? earth.moved(origin, position.bearing, position.range) : undefined;
};

/** @type {(deg: number) => string} */
export const compassPoint = (deg) => POINTS[Math.round(deg / 45) % 8];

/**
 * A spot is told by the nearest name, so that it is never only numbers.
 * @param {Value} position
 */
export function positionWords(position) {
  const at = located(position);
  if (typeof position === "string" || !at) return String(position.from ?? position);
  const figures =
    earth.latlon(at) || `[${at.map((inches) => Number(inches.toFixed(3))).join(", ")}]`;
  const [nearest] = landmarks
    .map((place) => ({ place, nm: earth.rangeNm(place.at, at) }))
    .sort((a, b) => a.nm - b.nm);
  if (!nearest || nearest.nm > FURTHEST_LANDMARK_NM) return figures;
  const { place, nm } = nearest;
  return `${miles(nm)} ${compassPoint(earth.bearingDeg(place.at, at))} of ${place.name} (${figures})`;
}

/**
 * The position, if a ship could be sent there.
 * @type {(position: Value) => Value}
 */
export const requireWater = (position) => {
  if (typeof position === "string") return position;
  const [x, y] = position;
  if (x < 0 || y < 0 || x > report.map.width || y > report.map.height)
    throw new Mistake("That is off the map.");
  if (shore.isLand(position))
    throw new Mistake("That is land. Tap the water, and zoom in if it is narrow.");
  return position;
};

/** @type {Map<string, boolean>} */
const blocked = new Map();

/** @type {(from: XY, to: XY) => boolean} */
export const crossesLand = (from, to) => {
  const key = `${from} ${to}`;
  if (!blocked.has(key)) blocked.set(key, shore.blocks(earth.way(from, to), PORT_INLAND_IN));
  return blocked.get(key) ?? false;
};
