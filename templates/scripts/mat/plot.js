// The mat on the builder's chart: hexes, ships, chits, and where orders and torpedoes will go.

import {
  ENEMY,
  GREY,
  multiples,
  OWN,
  path,
  RING,
  show,
  symbol,
  through,
} from "../builder/chart.js";
import { entries } from "../builder/entries.js";
import { previewed } from "../builder/form.js";
import { focus } from "../builder/state.js";
import { FILE_SPACING, grained, hexCentre, STEP_DEG } from "../rules/hexes.js";
import { byId } from "../shared/dom.js";
import { along } from "../shared/lettering.js";
import {
  commanded,
  fitOf,
  helmOf,
  launchPoint,
  mat,
  moved,
  settingsFor,
  shipNamed,
  ships,
  table,
  view,
} from "./table.js";

/** @import { Value } from "../builder/types.js" */
/** @import { Label } from "../shared/lettering.js" */
/** @import { Tick } from "../shared/margins.js" */
/** @import { XY } from "../shared/plane.js" */
/** @import { Ship } from "./table.js" */

const HULL = "M0-11l3.5 6l.5 6l-.5 11h-7l-.5-11l.5-6z";
const CHIT = "M-7-7h14v14h-14z";
const HANDLE = "M-7 0a7 7 0 1 0 14 0a7 7 0 1 0 -14 0";
const LEAST_HEX_PX = 9;
const NUMBERED_HEX_PX = 44;

/** @type {(style: string, points: XY[]) => SVGElement} */
const line = (style, points) => path(style, through(points.map(view.pixel)));

/** @type {(at: XY, firstDeg: number, inches: number) => XY[]} */
const rim = (at, firstDeg, inches) =>
  multiples(5, firstDeg, firstDeg + STEP_DEG).map((deg) => moved(at, deg, inches));

export function drawMat() {
  const sheet = `M0 0H${mat.width}V${mat.height}H0Z`;
  byId("sea").append(path("water", sheet), path("margin", `M-9999-9999H9999V9999H-9999Z${sheet}`));
}

/** @param {Label[]} labels */
function hexes(labels) {
  if (mat.hex * view.scale < LEAST_HEX_PX) return [];
  const [[left, top], [right, bottom]] = [
    view.point([0, 0]),
    view.point([view.width, view.height]),
  ];
  const low = grained(mat, [Math.max(left, 0), Math.max(bottom, 0)]);
  const high = grained(mat, [Math.min(right, mat.width), Math.min(top, mat.height)]);
  const [files, places] = [mat.hex * FILE_SPACING, mat.hex].map((step, axis) =>
    multiples(1, Math.max(low[axis] / step, 1), high[axis] / step + 1.5),
  );
  const cells = files.flatMap((file) => places.map((place) => grained(mat, [file, place])));
  const corners = multiples(60, 0, 360).map((deg) => deg + (mat.grain === "north" ? 30 : 0));
  const digits = (commanded[0] ? fitOf(commanded[0]).hexes[0].length : 4) / 2;
  for (const cell of mat.hex * view.scale >= NUMBERED_HEX_PX ? cells : []) {
    const text = cell.map((n) => `${n}`.padStart(digits, "0")).join("");
    labels.push({
      at: view.pixel(moved(hexCentre(mat, cell), 0, mat.hex / 3)),
      text,
      colour: "#7f929f",
      gap: 0,
    });
  }
  const outlines = cells.map((cell) =>
    through(
      corners.map((deg) => view.pixel(moved(hexCentre(mat, cell), deg, mat.hex / Math.sqrt(3)))),
    ),
  );
  return [path("grid", outlines.join(""))];
}

/**
 * Where a ship will end the turn, unless the mat's edge stops her.
 * @param {Ship} ship
 */
export function endOfRun(ship) {
  const { course, speed, at } = helmOf(ship, previewed(["ships", ship.name]));
  return at ?? moved(ship.at, course, speed * table.inches_a_knot);
}

/** @param {Value} launch */
function* spread(launch, style = "") {
  const ship = shipNamed(launch?.ship ?? "");
  if (!ship || !commanded.includes(ship)) return;
  const at = launchPoint(ship, launch);
  yield symbol("waypoint", CHIT, view.pixel(at));
  const settings = settingsFor(ship, launch);
  const setting = settings.find(({ speed }) => speed === launch.speed) ?? settings[0];
  if (!launch.arc || !setting) return;
  const [reach, run] = [setting.range / mat.yards_per_inch, setting.speed * table.inches_a_knot];
  yield line(`search ${style}`, [at, ...rim(at, launch.arc[0], reach), at]);
  for (const inches of multiples(run, run, reach))
    yield line("reach", rim(at, launch.arc[0], inches));
}

function* torpedoes() {
  for (const { at, arc, front, reach } of table.spreads) {
    yield line("zone", [at, ...rim(at, arc[0], reach), at]);
    yield line("track", rim(at, arc[0], front));
  }
  const { form } = focus;
  const isWritten = form?.path[0] === "launches";
  for (const {
    value,
    path: [, n],
  } of entries("launches"))
    if (!isWritten || n !== form.path[1]) yield* spread(value);
  if (isWritten) yield* spread(form.whole, "chosen");
}

/** @param {Ship} ship */
function* hull(ship) {
  const [style, at] = [ship.side === table.side ? "own" : "enemy", view.pixel(ship.at)];
  const isOrdered = previewed(["ships", ship.name]) !== undefined;
  yield line(isOrdered ? "order" : style === "own" ? "plan" : "furthest", [
    ship.at,
    endOfRun(ship),
  ]);
  if (ship.name === focus.unit) yield symbol("halo", RING, at);
  const drawn = symbol(
    `mark ${style} ${commanded.includes(ship) ? "" : "hollow"}`,
    HULL,
    at,
    ship.course,
  );
  drawn.setAttribute("data-name", ship.name);
  yield drawn;
}

export function draw() {
  const [shown, chosen] = [
    ships.filter(({ at }) => view.shows(at, -20)),
    focus.panel === "unit" && shipNamed(focus.unit),
  ];
  /** @type {Label[]} */
  const labels = [
    ...shown.map(({ name, at, side, course }) => ({
      at: view.pixel(at),
      text: name,
      colour: side === table.side ? OWN : ENEMY,
      face: "bold",
      gap: 12,
      ends: along(view.pixel(at), course, [-10, 10]),
    })),
    ...table.chits.map(({ label, at, is_own }) => ({
      at: view.pixel(at),
      text: label,
      colour: is_own ? OWN : ENEMY,
      gap: 9,
    })),
  ];
  const marks = labels.map((label) => label.at);
  const items = [
    ...hexes(labels),
    ...torpedoes(),
    ...table.chits.map(({ at, is_own }) =>
      symbol(`mark hollow ${is_own ? "own" : "enemy"}`, CHIT, view.pixel(at)),
    ),
    ...ships.flatMap((ship) => [...hull(ship)]),
    ...(chosen ? [symbol("handle", HANDLE, view.pixel(endOfRun(chosen)))] : []),
  ];
  const step = [1, 2, 5, 10].find((inches) => inches * view.scale >= 36) ?? 20;
  const ticks = [
    ...multiples(step, 0, mat.width).map(
      (x) => /** @type {Tick} */ ({ at: [x, 0], edge: "bottom", text: `${x}`, colour: GREY }),
    ),
    ...multiples(step, 0, mat.height).map(
      (y) => /** @type {Tick} */ ({ at: [0, y], edge: "left", text: `${y}`, colour: GREY }),
    ),
  ];
  show(items, { labels, marks, ticks, unit: "yards", unitPx: view.scale / mat.yards_per_inch });
}
