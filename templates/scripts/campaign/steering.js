// Giving a unit a position, and moving the points that it has been given.

import { amend, partOf, topicFor } from "../builder/entries.js";
import { openForm } from "../builder/form.js";
import { draft, focus, Mistake } from "../builder/state.js";
import { compass } from "../rules/arcs.js";
import { requireArea } from "./deploying.js";
import { forceOrder, legsOf } from "./fleet.js";
import { earth, located, requireWater } from "./sea.js";
import { aimSearch, searchHandles } from "./searching.js";

/** @import { Path, Value } from "../builder/types.js" */
/** @import { XY } from "../shared/plane.js" */
/** @import { Unit } from "./briefing.js" */

/** @typedef {{at: XY, drag: (to: XY) => void, check?: (to: XY) => void, open?: () => void, isHidden?: boolean}} Handle */

const MOST_LEGS = 100;

/**
 * Sets one field of a force's order. A way to steer takes the place of any other.
 * @type {(force: Unit, key: string, value: Value) => void}
 */
export const steer = (force, key, value) =>
  amend(["forces", force.name], topicFor("forces")?.field, key, value);

/**
 * The speed that a force sets off at, which is its first point's if that has one.
 * @type {(force: Unit, kn: number | undefined) => void}
 */
export const setSpeed = (force, kn) => {
  const order = forceOrder(force);
  const isOnLeg = legsOf(order)[0]?.speed !== undefined;
  if (isOnLeg)
    draft.set(
      ["forces", force.name, order.route ? "route" : "patrol", 0, "speed"],
      kn || undefined,
    );
  steer(force, "speed", isOnLeg && kn ? undefined : kn);
};

/**
 * Once a point is changed or removed, a speed on the first takes the place of the force's.
 * @type {(path: Path) => void}
 */
export const changed = ([key, name, way, n]) => {
  const isPoint = key === "forces" && way !== "later" && n !== undefined;
  if (isPoint && draft.get(key, name, way, 0, "speed")) draft.set([key, name, "speed"], undefined);
};

/** @type {(unit: Unit) => Path} */
const startOf = (unit) => ["deploy", `${unit.kind}s`, unit.name, "at"];

/**
 * Gives a unit a position, which means what the chosen tool says.
 * @type {(unit: Unit, position: Value) => void}
 */
export const send = (unit, position) => {
  const [{ tool }, at, laid] = [focus, located(position) ?? unit.at, legsOf(forceOrder(unit))];
  focus.panel = "unit";
  if (tool === "search") aimSearch(unit, at);
  else if (tool === "course") steer(unit, tool, compass(Math.round(earth.courseDeg(unit.at, at))));
  else if (tool === "place" || (unit.isNew && unit.kind === "submarine"))
    draft.set(startOf(unit), requireArea(at));
  else if (unit.kind === "submarine")
    draft.set(["submarines", unit.name, "at"], requireWater(position));
  else if (tool === "go_to") steer(unit, tool, requireWater(position));
  else if (laid.length < MOST_LEGS) steer(unit, tool, [...laid, { to: requireWater(position) }]);
  else throw new Mistake(`A ${tool} has at most ${MOST_LEGS} points.`);
};

/** @type {(path: Path, check?: (to: XY) => void) => Handle[]} */
const handleAt = (path, check = requireWater) => {
  const at = located(draft.get(...path));
  return at ? [{ at, drag: (to) => draft.set(path, to), check }] : [];
};

/** @type {(force: Unit, way: string, n: number) => void} */
export const editLeg = (force, way, n) => {
  const leg = partOf(topicFor("forces")?.field, way)?.item;
  if (leg) openForm(leg, ["forces", force.name, way, n], force.name);
};

/**
 * What can be dragged while a unit is chosen.
 * @type {(unit: Unit) => Handle[]}
 */
export const handles = (unit) => {
  if (focus.panel !== "unit") return [];
  if (focus.tool === "search") return searchHandles(unit);
  const order = forceOrder(unit);
  const way = order.route ? "route" : "patrol";
  const legs = (order[way] ?? []).flatMap((/** @type {Value} */ _, /** @type {number} */ n) =>
    handleAt(["forces", unit.name, way, n, "to"]).map((handle) => ({
      ...handle,
      open: () => editLeg(unit, way, n),
    })),
  );
  return [
    ...legs,
    ...handleAt(["forces", unit.name, "go_to"]),
    ...handleAt(["submarines", unit.name, "at"]),
    ...handleAt(startOf(unit), requireArea).map((handle) => ({ ...handle, isHidden: true })),
  ];
};
