// The order builder for a battle on the hex mat.

import { dragging, FINGER_PX, roundTo, underFinger, ZOOM_BUTTONS_PX } from "../builder/chart.js";
import { button, note, row, stepper, switches } from "../builder/controls.js";
import { entries, partOf, topicFor } from "../builder/entries.js";
import { fill } from "../builder/fields.js";
import { entryRow, offers } from "../builder/form.js";
import { listedEntries } from "../builder/send.js";
import { startBuilder } from "../builder/shell.js";
import { choose, draft, focus, Mistake } from "../builder/state.js";
import { compass } from "../rules/arcs.js";
import { arcHolding, STEP_DEG } from "../rules/hexes.js";
import { apart, boxAround } from "../shared/plane.js";
import { choices, fault, lies, prepareLaunch } from "./launches.js";
import { draw, drawMat, endOfRun } from "./plot.js";
import {
  bearingDeg,
  commanded,
  enemies,
  fitOf,
  helmOf,
  launchPoint,
  mat,
  shipNamed,
  ships,
  view,
} from "./table.js";

/** @import { Choice } from "../builder/types.js" */
/** @import { XY } from "../shared/plane.js" */
/** @import { Ship } from "./table.js" */

const MOST_KNOTS = 60;
/** @type {Choice[]} */
const TOOLS = [
  ["course", "Steer"],
  ["at", "Place by hand"],
];

/** @param {Ship} ship */
function chooseShip(ship) {
  Object.assign(focus, { panel: "unit", unit: ship.name, tool: helmOf(ship).at ? "at" : "course" });
  if (!view.shows(ship.at, 20)) view.look(ship.at);
}

/**
 * A ship that is moved by hand stays so, unless the tool is Steer.
 * @type {(ship: Ship, key: string, value: unknown) => void}
 */
const order = (ship, key, value) => {
  const { at } = helmOf(ship);
  draft.set(["ships", ship.name, key], value);
  if (key !== "at") draft.set(["ships", ship.name, "at"], focus.tool === "at" ? at : undefined);
};

/** @type {(pixel: XY) => XY} */
const spotAt = (pixel) => {
  const [x, y] = view.point(pixel).map((inches) => roundTo(inches, 0.01));
  return [x, y];
};

/** @param {XY} spot */
function requireMat(spot) {
  const [x, y] = spot;
  if (x < 0 || y < 0 || x > mat.width || y > mat.height) throw new Mistake("That is off the mat.");
  return spot;
}

/** @type {(ship: Ship, spot: XY) => void} */
const send = (ship, spot) => {
  if (focus.tool === "at") order(ship, "at", spot);
  else order(ship, "course", compass(roundTo(bearingDeg(ship.at, spot), STEP_DEG)));
};

function shipPanel() {
  const ship = shipNamed(focus.unit);
  if (!ship) return null;
  const [{ course, speed }, most] = [helmOf(ship), fitOf(ship).top_speed];
  /** @param {number | undefined} deg */
  const steer = (deg) => order(ship, "course", deg);
  const together = () => {
    for (const each of commanded.filter((other) => !helmOf(other).at)) {
      draft.set(["ships", each.name], {
        course,
        speed: Math.min(speed, fitOf(each).top_speed ?? speed),
      });
    }
  };
  return [
    partOf(topicFor("ships")?.field, "at") &&
      switches("What a tap does", TOOLS, focus.tool, (tool) => Object.assign(focus, { tool })),
    stepper("Course", course, { step: STEP_DEG, unit: "°", wraps: true, stepped: true }, steer),
    stepper(
      "Speed",
      speed,
      { most: most ?? MOST_KNOTS, unit: most === undefined ? "kn" : `of ${most}` },
      (kn) => order(ship, "speed", kn),
    ),
    commanded.length > 1 && !helmOf(ship).at && row(button("The same for all my ships", together)),
    offers(ship.name, "ship", ["course", "speed", "at"]),
    entries()
      .filter(({ unit }) => unit === ship.name)
      .map(entryRow),
  ];
}

const homePanel = () => [
  row(commanded.map((ship) => button(ship.name, () => chooseShip(ship)))),
  listedEntries().map(entryRow),
  note("The line ahead of a ship is her run in this turn. Drag to pan; pinch or scroll to zoom."),
];

/** @param {XY} pixel */
function tapInForm(pixel) {
  const { form } = focus;
  const ship = shipNamed(form?.unit ?? "");
  if (form?.picking) {
    fill(form, form.picking, requireMat(spotAt(pixel)));
    form.picking = undefined;
  } else if (form && ship && partOf(form.field, "arc")) {
    fill(form, ["arc"], arcHolding(bearingDeg(launchPoint(ship, form.whole), spotAt(pixel))));
  } else throw new Mistake("First finish the order below, or cancel it.");
}

/** @param {XY} pixel */
function tap(pixel) {
  const ship = focus.panel === "unit" ? shipNamed(focus.unit) : undefined;
  /** @param {Ship[]} fleet */
  const under = (fleet) => underFinger(fleet, ({ at }) => view.pixel(at), pixel);
  /** @type {[string, () => void][]} */
  const meanings = under(commanded).map((each) => [`Choose ${each.name}`, () => chooseShip(each)]);
  for (const enemy of under(enemies)) {
    if (ship) meanings.push([`Launch at ${lies(ship, enemy)}`, () => prepareLaunch(ship, enemy)]);
  }
  if (focus.form) tapInForm(pixel);
  else if (meanings.length) choose(meanings);
  else if (ship) send(ship, focus.tool === "at" ? requireMat(spotAt(pixel)) : spotAt(pixel));
  else throw new Mistake("First tap one of your ships, or pick her from the list above.");
}

/** @param {XY} pixel */
function grab(pixel) {
  const ship = focus.panel === "unit" ? shipNamed(focus.unit) : undefined;
  if (!ship || apart(view.pixel(endOfRun(ship)), pixel) > FINGER_PX) return undefined;
  return dragging(
    (to) => send(ship, spotAt(to)),
    (to) => focus.tool === "at" && requireMat(spotAt(to)),
  );
}

function hint() {
  if (focus.form)
    return partOf(focus.form.field, "arc") ? "Tap the mat to choose the arc. Lead the target." : "";
  if (focus.panel !== "unit") return focus.panel === "home" ? "Tap one of your ships." : "";
  return focus.tool === "at"
    ? "Tap where her forward funnel stands."
    : "Tap the way to steer, or an enemy to launch at.";
}

function fit() {
  const places = ships.map(({ at }) => at);
  view.fit(places.length ? boxAround(places, 5) : view.sheet);
  view.zoom(1 - ZOOM_BUTTONS_PX / view.width, [0, view.height / 2]);
}

startBuilder({
  view,
  panels: { home: homePanel, unit: shipPanel },
  pickable: () => [
    [
      "Your ships",
      commanded.map((ship) => [ship.name, ship.name === focus.unit, () => chooseShip(ship)]),
    ],
  ],
  unitNames: () => commanded.map(({ name }) => name),
  allows: ([key], name) =>
    key !== "launches" || commanded.some((ship) => ship.name === name && fitOf(ship).has_tubes),
  positionWords: (at) => `[${at.join(", ")}]`,
  warnings: () => null,
  start() {
    drawMat();
    fit();
  },
  choices,
  fault,
  hint,
  fit,
  draw,
  tap,
  grab,
});
