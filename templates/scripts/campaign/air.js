// Searches and aircraft, as they will be once the draft is obeyed.

import { getIn } from "../builder/paths.js";
import { draft, standing } from "../builder/state.js";
import { aircraftFor } from "../rules/arcs.js";
import { ownUnits, unitNamed } from "./fleet.js";
import { earth, given, report } from "./sea.js";

/** @import { Path, Value } from "../builder/types.js" */
/** @import { Place, Search, Unit } from "./briefing.js" */

/** @typedef {"search" | "strike"} Job */

/** @type {(type: string, job: Job) => number} */
export const radiusNm = (type, job) => getIn(report.aircraft, [type, job]) ?? 0;

/** @type {(unit: Unit) => string[]} */
export const typesOf = (unit) => Object.keys(unit.stock).filter((type) => unit.stock[type]);

/** @type {(job: Job, unit: Unit) => string[]} */
export const typesThatCan = (job, unit) => typesOf(unit).filter((type) => radiusNm(type, job));

/** @type {(type: string) => boolean} */
export const isFighter = (type) => given.fighters.includes(type);

/** @type {(unit: Unit, type: string, job: Job, target: Place) => boolean} */
export const reaches = (unit, type, job, target) =>
  earth.rangeNm(unit.at, target.at) <= radiusNm(type, job) + given.slack_nm;

/** The units that strikes are launched from, which may be before ships change force. */
export const strikers = () => ownUnits(given.strikes_first ? 0 : Infinity);

/** @type {(name: string) => string} */
const successorOf = (name) => {
  const merges = draft.get("reorganise") ?? [];
  return merges.reduce(
    (/** @type {string} */ now, /** @type {Value} */ order) =>
      order.merge === now ? order.into : now,
    name,
  );
};

/** @returns {Search[]} */
export function searches() {
  const ordered = draft.get("searches") ?? {};
  const names = new Set([...report.searches.map((search) => search.name), ...Object.keys(ordered)]);
  return [...names].flatMap((name) => {
    const [stands, order] = [
      report.searches.find((each) => each.name === name),
      getIn(ordered, [name]),
    ];
    if (order === "cancel") return [];
    const search = { ...stands, ...(order?.range && { shadow: null }), ...order, name };
    return search.from && (search.shadow || (search.range && search.bearings))
      ? [{ ...search, from: successorOf(search.from) }]
      : [];
  });
}

/** @type {(unit: Unit) => Search[]} */
export const searchesFrom = (unit) => searches().filter((search) => search.from === unit.name);

export const searchNames = () => [
  ...report.searches.map(({ name }) => name),
  ...Object.keys(draft.get("searches") ?? {}),
];

/** @type {(search: Search) => number} */
export const aircraftNeeded = ({ shadow, bearings, range }) =>
  shadow ? 1 : aircraftFor(report.rules.search_bands, bearings, range);

/**
 * Aircraft that no order takes, but for the one at a path. Below zero if too many are ordered.
 * The path ["flights"] stands for every strike and ferry.
 * @type {(unit: Unit, type: string, butFor?: Path) => number}
 */
export const aircraftFree = (unit, type, [key, name] = []) => {
  const scouting = searchesFrom(unit).filter(
    (each) => each.aircraft === type && !(key === "searches" && name === each.name),
  );
  const flying = (key === "flights" ? [] : ["strikes", "ferry"]).flatMap((topic) =>
    (draft.get(topic) ?? []).filter(
      (/** @type {Value} */ order, /** @type {number} */ n) =>
        unitNamed(order.from, [unit]) && !(key === topic && name === n),
    ),
  );
  const cap = key === "cap" ? {} : (draft.get("cap", unit.name) ?? standing("cap", unit.name));
  const away = [
    ...scouting.map(aircraftNeeded),
    ...[...flying.map((order) => order.aircraft), cap].map((counts) => getIn(counts, [type]) ?? 0),
  ];
  return away.reduce((free, count) => free - count, getIn(unit.stock, [type]) ?? 0);
};
