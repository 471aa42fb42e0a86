// The panel for a force, a base or a submarine.

import { button, captioned, note, removable, row, stepper, switches } from "../builder/controls.js";
import { entries, partOf, remove, topicFor } from "../builder/entries.js";
import { entryRow, offers } from "../builder/form.js";
import { draft, focus, standing } from "../builder/state.js";
import { miles, sentence, timeIn, words } from "../builder/words.js";
import { element } from "../shared/dom.js";
import { searchesFrom, typesThatCan } from "./air.js";
import { poolButton } from "./deploying.js";
import { chosenUnit, forceOrder, legsOf, speedOf } from "./fleet.js";
import { crossesLand, earth, located, positionWords, report } from "./sea.js";
import { searchPanel } from "./searching.js";
import { chooseTool } from "./selection.js";
import { editLeg, setSpeed, steer } from "./steering.js";

/** @import { Choice, Value } from "../builder/types.js" */
/** @import { Unit } from "./briefing.js" */

/** @type {Choice[]} */
const STEERING = [
  ["go_to", "Go to"],
  ["route", "Route"],
  ["patrol", "Patrol"],
  ["course", "Course"],
];
const ON_THE_PANEL = ["go_to", "route", "patrol", "course", "speed", "posture", "at", "radius"];

/**
 * Points already laid become the route or the patrol, so that none need be tapped twice.
 * @type {(unit: Unit, tool: string) => void}
 */
const changeTool = (unit, tool) => {
  const laid = legsOf(forceOrder(unit));
  if (["route", "patrol"].includes(tool) && laid.length) steer(unit, tool, laid);
  chooseTool(unit, tool);
};

/**
 * How far it is and when it ends, which is not known if it must go round land.
 * @type {(unit: Unit, legs: Value[], firstKn: number) => import("../shared/dom.js").Child}
 */
const passage = (unit, legs, firstKn) => {
  let [from, kn, nm, hours, isBlocked] = [unit.at, firstKn, 0, 0, false];
  for (const leg of legs) {
    const to = located(leg.to) ?? from;
    kn = Math.min(leg.speed ?? kn, unit.top_speed || kn);
    nm += earth.rangeNm(from, to);
    hours += earth.rangeNm(from, to) / kn;
    isBlocked ||= crossesLand(from, to);
    from = to;
  }
  const stays = legs
    .slice(0, -1)
    .some((leg) => Object.keys(leg).some((key) => !["to", "speed"].includes(key)));
  if (!nm || !firstKn) return null;
  if (!isBlocked)
    return note(`${miles(nm)}: there at ${timeIn(hours)}${stays ? ", plus its stops" : ""}.`);
  const longer = `more than ${miles(nm)}, and there after ${timeIn(hours)}`;
  return note(
    `The red leg crosses land. It will be steered round: ${longer}. The receipt has the true way.`,
    "caution",
  );
};

/** @type {(key: string, unit: Unit, chosen: string) => HTMLElement} */
const posture = (key, unit, chosen) => {
  const options = partOf(topicFor(key)?.field, "posture")?.options ?? [];
  return captioned(
    "Posture",
    switches("Posture", options, chosen, (value) => draft.set([key, unit.name, "posture"], value)),
  );
};

/** @param {Unit} force */
function points(force) {
  const { tool } = focus;
  const [laid, stands] = [forceOrder(force)[tool], standing("forces", force.name, tool)];
  const leg = partOf(topicFor("forces")?.field, tool)?.item;
  if (!leg) return null;
  if (!laid)
    return (
      stands && row(button(`Change the ${tool} that it has`, () => steer(force, tool, stands)))
    );
  return laid.map((/** @type {Value} */ each, /** @type {number} */ n) =>
    removable(`${n + 1}. ${sentence(words(leg, each))}`, {
      edit: () => editLeg(force, tool, n),
      remove: () => remove(["forces", force.name, tool, n]),
    }),
  );
}

/** @param {Unit} force */
function helmPanel(force) {
  const [order, kn] = [forceOrder(force), speedOf(force)];
  const isSteered = "course" in order || legsOf(order).length > 0;
  return [
    element(
      "div",
      {},
      passage(force, legsOf(order), kn),
      isSteered && !kn && note("At 0 knots it will not move. Give it a speed.", "caution"),
    ),
    focus.tool === "course" &&
      stepper("Course", order.course ?? force.course, { step: 5, unit: "°", wraps: true }, (deg) =>
        steer(force, "course", deg),
      ),
    stepper("Speed", kn, { most: force.top_speed, unit: `of ${force.top_speed}` }, (speed) =>
      setSpeed(force, speed),
    ),
    posture("forces", force, order.posture ?? (order.shadow ? "shadow" : force.posture)),
    points(force),
    legsOf(order).some((leg) => leg.speed) &&
      note(
        `A point's speed holds until another changes it${order.patrol ? ", lap after lap" : ""}.`,
      ),
  ];
}

/** @param {Unit} boat */
function submarinePanel(boat) {
  const order = draft.get("submarines", boat.name) ?? {};
  const [least, most] = report.rules.patrol_radius.map((nm) => Math.max(nm, 1));
  const path = [...(boat.isNew ? ["deploy"] : []), "submarines", boat.name, "radius"];
  return [
    element("div", {}, order.at && passage(boat, [{ to: order.at }], boat.speed)),
    stepper(
      "Radius",
      order.radius ?? boat.radius,
      { least, most, step: 5, unit: "nm", needed: true },
      (nm) => nm && draft.set(path, nm),
    ),
    posture("submarines", boat, order.posture ?? boat.posture),
  ];
}

/** @param {Unit} unit */
function standingOrders(unit) {
  const zone =
    unit.kind === "submarine" ? [`patrol at ${positionWords(unit.bound_for ?? unit.at)}`] : [];
  const lines = [...zone, ...(unit.standing ?? [])].map((line) =>
    element("li", {}, `${sentence(line)}.`),
  );
  const types = [...new Set(unit.ships.map((ship) => ship.type))];
  const ships = types.map(
    (type) => `${unit.ships.filter((ship) => ship.type === type).length} ${type}`,
  );
  return [
    lines.length > 0 &&
      element(
        "div",
        { className: "standing" },
        note("Unless you change them, its orders are:"),
        element("ul", {}, lines),
      ),
    note(ships.join(", ")),
  ];
}

export function unitPanel() {
  const unit = chosenUnit();
  if (!unit) return null;
  const canSearch = typesThatCan("search", unit).length > 0 || searchesFrom(unit).length > 0;
  /** @type {Choice[]} */
  const tools = [...STEERING];
  if (canSearch) tools.push(["search", "Search"]);
  if (unit.isNew) tools.push(["place", "Start"]);
  const isSearching = focus.tool === "search";
  const given = entries().filter(
    (entry) => entry.unit === unit.name && entry.path[0] !== "searches",
  );
  return [
    unit.kind === "force" &&
      switches("What a tap does", tools, focus.tool, (tool) => changeTool(unit, tool)),
    element(
      "div",
      { className: "card plain" },
      isSearching
        ? searchPanel(unit)
        : unit.kind === "force"
          ? helmPanel(unit)
          : submarinePanel(unit),
    ),
    given.map(entryRow),
    unit.isNew && poolButton(),
    offers(unit.name, unit.kind, ON_THE_PANEL),
    standingOrders(unit),
  ];
}
