// Why the umpire would refuse an order, where that can be told from here. His check has the last word.

import { draft } from "../builder/state.js";
import { sameName } from "../rules/names.js";
import { aircraftFree, radiusNm, reaches, searches, strikers } from "./air.js";
import { unitsFor } from "./choices.js";
import { legsOf, targetNamed, unitNamed } from "./fleet.js";
import { earth, given, located, report } from "./sea.js";

/** @import { Entry, Path, Value } from "../builder/types.js" */
/** @import { Unit } from "./briefing.js" */

const LEAST_PATROL_NM = 2;
const WAYS = ["course", "go_to", "route", "patrol", "follow", "intercept", "shadow", "bombard"];

/** @type {(name: string) => string | undefined} */
const leaderOf = (name) => {
  const [order, helm] = [draft.get("forces", name) ?? {}, unitNamed(name)?.helm];
  if (WAYS.some((way) => way in order)) return order.follow?.force;
  return helm?.kind === "follow" ? helm.target : undefined;
};

/** @param {string} name */
function followsItself(name) {
  const seen = new Set();
  for (let next = leaderOf(name); next && !seen.has(next); next = leaderOf(next)) seen.add(next);
  return seen.has(name);
}

/** @param {Value} order */
function isShortPatrol(order) {
  const points = order.patrol ? legsOf(order).map((leg) => located(leg.to)) : [undefined];
  const [first] = points;
  return points.every((at) => at && first && earth.rangeNm(first, at) < LEAST_PATROL_NM);
}

/** @type {(order: Value) => string | undefined} */
const clash = ({ engage, posture = "engage" }) =>
  engage && posture !== "engage" ? `It cannot both engage and ${posture}.` : undefined;

/** @param {Value} order */
function twoSpeeds(order) {
  const [kn, firstKn] = [order.speed, legsOf(order)[0]?.speed];
  return kn !== undefined && firstKn !== undefined && kn !== firstKn
    ? `The order says ${kn} kn, and its first point ${firstKn}. Keep one of the two.`
    : undefined;
}

/** @type {Record<string, (order: Value, unit: Unit, path: Path) => string | false | undefined>} */
const CHECKS = {
  forces(order, { name }) {
    const later = Array.isArray(order.later) ? order.later : [];
    if ([order, ...later].some(isShortPatrol)) return "A patrol needs a second point.";
    if (later.some((/** @type {Value} */ each) => Object.keys(each).length < 2))
      return "A later order has a time and nothing to do.";
    const contradiction = clash(order) ?? [order, ...later].map(twoSpeeds).find(Boolean);
    if (contradiction) return contradiction;
    return order.follow && followsItself(name) && "These forces would follow each other.";
  },
  submarines: clash,
  searches(order, unit, [, name]) {
    const search = searches().find((each) => each.name === name);
    if (!search) return order !== "cancel" && "A search needs a range and bearings, or a contact.";
    const short = -aircraftFree(unit, search.aircraft);
    return short > 0 && `${unit.name} is ${short} ${search.aircraft} short.`;
  },
  strikes(order, unit) {
    const target = !order.time && targetNamed(order.target);
    const beyond =
      target && Object.keys(order.aircraft).find((type) => !reaches(unit, type, "strike", target));
    return noStrike(unit) || (beyond && `It is beyond the ${beyond}'s strike radius.`);
  },
  ferry(order, unit) {
    const goal = unitNamed(order.to);
    /** @param {string} type */
    const rangeNm = (type) => 2 * Math.max(radiusNm(type, "search"), radiusNm(type, "strike"));
    const beyond =
      goal &&
      !order.time &&
      Object.keys(order.aircraft).find((type) => earth.rangeNm(unit.at, goal.at) > rangeNm(type));
    return beyond && `The ${beyond} can be ferried only ${rangeNm(beyond)} nm.`;
  },
  reorganise(order, unit, path) {
    if ((order.ships ?? order.transfer ?? []).length >= unit.ships.length)
      return `That would leave ${unit.name} with no ships.`;
    const isTaken = order.new && unitsFor(path).some(({ name }) => sameName(name, order.new));
    return isTaken && `There is already a unit called ${order.new}.`;
  },
  deploy: (order) => !isInArea(located(order.at)) && "That is outside your area.",
};

/** @type {(at: number[] | undefined) => boolean} */
export const isInArea = (at) => {
  const [low, high] = report.pool?.area ?? [];
  return !at || at.every((inches, n) => low && high && inches >= low[n] && inches <= high[n]);
};

/** @type {(unit: Unit) => string} */
export const noStrike = (unit) => {
  if (report.interim && given.strikes_first)
    return "This turn's strikes have been launched, and cannot be added to.";
  return unitNamed(unit.name, strikers())
    ? (unit.grounded ?? "")
    : "A force that is split off can strike from the next turn.";
};

/** @type {(entry: Entry) => string} */
export const fault = ({ path, value, unit: name }) => {
  if (!name) return "";
  const origin =
    path[0] === "searches" && searches().find((search) => search.name === path[1])?.from;
  const unit = unitNamed(origin || name, unitsFor(path));
  if (!unit) return value === "cancel" ? "" : `By then there will be no ${name}.`;
  return CHECKS[path[0]]?.(value, unit, path) || "";
};
