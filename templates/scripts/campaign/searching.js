// Air searches: drawn by dragging, aimed by a tap, and trimmed by number.

import { arcText, spanText } from "../builder/block.js";
import { roundTo } from "../builder/chart.js";
import { button, captioned, menu, note, row, stepper, switches } from "../builder/controls.js";
import { entries, partOf, topicFor } from "../builder/entries.js";
import { entryRow, openForm } from "../builder/form.js";
import { draft, focus, Mistake } from "../builder/state.js";
import { sentence } from "../builder/words.js";
import {
  aircraftWidthDeg,
  arcAbout,
  arcMiddle,
  arcWidth,
  compass,
  gapsBetween,
} from "../rules/arcs.js";
import { unusedName } from "../rules/names.js";
import { clamp } from "../shared/plane.js";
import {
  aircraftFree,
  aircraftNeeded,
  radiusNm,
  searches,
  searchesFrom,
  searchNames,
  typesThatCan,
} from "./air.js";
import { chosen } from "./fleet.js";
import { compassPoint, earth, report } from "./sea.js";

/** @import { Choice } from "../builder/types.js" */
/** @import { XY } from "../shared/plane.js" */
/** @import { Search, Unit } from "./briefing.js" */

const FIRST_WIDTH_DEG = 60;

export const chosenSearch = () =>
  searches().find(({ name, from }) => name === chosen.search && from === focus.unit);

/** @type {(type: string, nm: number) => number} */
const searchRange = (type, nm) =>
  clamp(roundTo(nm, 10), Math.min(10, radiusNm(type, "search")), radiusNm(type, "search"));

/** @type {(nm: number) => number} */
const eachDeg = (nm) => aircraftWidthDeg(report.rules.search_bands, nm);

/** @type {(unit: Unit, search: Search) => number} */
const freeFor = (unit, { aircraft, name }) =>
  Math.max(0, aircraftFree(unit, aircraft, ["searches", name]));

/** @type {(unit: Unit, search: Search) => number} */
const widestDeg = (unit, search) => Math.floor(freeFor(unit, search) * eachDeg(search.range));

/**
 * The whole search is written out, its hours included, so that none of it is out of sight.
 * @type {(search: Search, changes: Partial<Search>) => void}
 */
const change = (search, changes) => {
  const { from, aircraft, range, bearings, hours } = { ...search, ...changes };
  const timed = hours?.length || draft.get("searches", search.name, "hours") ? { hours } : {};
  draft.set(["searches", search.name], {
    from,
    aircraft,
    range: Math.min(range, radiusNm(aircraft, "search")),
    bearings,
    ...timed,
  });
};

/**
 * A new search towards a point, by the type that gets nearest to it and then has most to spare.
 * @type {(unit: Unit, at: XY) => void}
 */
const start = (unit, at) => {
  const [nm, middleDeg] = [earth.rangeNm(unit.at, at), roundTo(earth.bearingDeg(unit.at, at), 5)];
  const [best] = typesThatCan("search", unit)
    .map((type) => ({
      type,
      spare: aircraftFree(unit, type),
      reach: Math.min(radiusNm(type, "search"), nm),
    }))
    .sort(
      (a, b) => Number(b.spare > 0) - Number(a.spare > 0) || b.reach - a.reach || b.spare - a.spare,
    );
  if (!best) return;
  const name = unusedName(sentence(compassPoint(middleDeg)), searchNames());
  /** @type {Search} */
  const search = {
    name,
    from: unit.name,
    aircraft: best.type,
    range: searchRange(best.type, nm),
    bearings: [0, 360],
  };
  const widthDeg = clamp(
    widestDeg(unit, search),
    Math.floor(eachDeg(search.range)) || 1,
    FIRST_WIDTH_DEG,
  );
  change(search, { bearings: arcAbout(middleDeg, widthDeg) });
  Object.assign(chosen, { search: name, isNewSearch: false });
};

/** @type {(unit: Unit, search: Search, at: XY) => void} */
const swing = (unit, search, at) =>
  change(search, {
    bearings: arcAbout(roundTo(earth.bearingDeg(unit.at, at), 5), arcWidth(search.bearings)),
    range: searchRange(search.aircraft, earth.rangeNm(unit.at, at)),
  });

/** @type {(unit: Unit, at: XY) => void} */
export const aimSearch = (unit, at) => {
  const search = chosenSearch();
  if (search && !search.shadow) swing(unit, search, at);
  else if (chosen.isNewSearch) start(unit, at);
  else throw new Mistake("First choose a search below, or + New.");
};

/** @type {(search: Search, edge: number, deg: number) => void} */
const moveEdge = (search, edge, deg) => {
  const [first, last] = search.bearings.map((each, n) => (n === edge ? compass(deg) : each));
  change(search, { bearings: compass(last - first) ? [first, last] : [0, 360] });
};

/**
 * What can be dragged: the origin for a new search, and the chosen one's corners and rim.
 * @type {(unit: Unit) => {at: XY, drag: (to: XY) => void, isHidden?: boolean}[]}
 */
export const searchHandles = (unit) => {
  const search = chosenSearch();
  const origin = { at: unit.at, drag: (/** @type {XY} */ to) => start(unit, to), isHidden: true };
  if (!search || search.shadow) return [origin];
  /** @param {number} deg */
  const onRim = (deg) => earth.moved(unit.at, deg, search.range);
  return [
    origin,
    ...search.bearings.map((deg, edge) => ({
      at: onRim(deg),
      drag: (/** @type {XY} */ to) =>
        moveEdge(search, edge, roundTo(earth.bearingDeg(unit.at, to), 5)),
    })),
    { at: onRim(arcMiddle(search.bearings)), drag: (to) => swing(unit, search, to) },
  ];
};

/** @type {(unit: Unit, search: Search) => import("../shared/dom.js").Child} */
const sectorControls = (unit, search) => {
  const [needed, free] = [aircraftNeeded(search), freeFor(unit, search)];
  const narrow = () =>
    change(search, { bearings: arcAbout(arcMiddle(search.bearings), widestDeg(unit, search)) });
  const most = radiusNm(search.aircraft, "search");
  const types = [...new Set([search.aircraft, ...typesThatCan("search", unit)])].map(
    (type) => /** @type {Choice} */ ([type, type]),
  );
  return [
    row(
      note(
        `Needs ${needed} ${search.aircraft} of ${free} free, ${eachDeg(search.range)}° each.`,
        needed > free ? "fault" : "need",
      ),
      needed > free && widestDeg(unit, search) > 0 && button("Narrow to fit", narrow),
    ),
    stepper(
      "Range",
      search.range,
      { least: Math.min(10, most), most, step: 10, unit: "nm", needed: true },
      (range) => range && change(search, { range }),
    ),
    ["From", "To"].map((name, edge) =>
      stepper(
        name,
        search.bearings[edge],
        { step: 5, unit: "°", wraps: true, needed: true },
        (deg) => deg === undefined || moveEdge(search, edge, deg),
      ),
    ),
    captioned(
      "Aircraft",
      menu("Aircraft", types, search.aircraft, (aircraft) => change(search, { aircraft })),
    ),
  ];
};

/** @type {(unit: Unit, search: Search) => import("../shared/dom.js").Child} */
const searchControls = (unit, search) => {
  const [path, hours] = [["searches", search.name], partOf(topicFor("searches")?.field, "hours")];
  const isStanding = report.searches.some(({ name }) => name === search.name);
  const flies = search.hours?.length
    ? `only at ${search.hours.map(spanText).join(", ")}`
    : "whenever it can";
  return [
    row(
      note(`Flies ${flies}.`, "need"),
      hours && button("Hours…", () => openForm(hours, [...path, "hours"], unit.name)),
    ),
    search.shadow
      ? note(`1 ${search.aircraft} shadows ${search.shadow}.`, "entry")
      : sectorControls(unit, search),
    row(button("Cancel search", () => draft.set(path, isStanding ? "cancel" : undefined))),
  ];
};

/** @param {Unit} unit */
export function searchPanel(unit) {
  const [flown, search, types] = [searchesFrom(unit), chosenSearch(), typesThatCan("search", unit)];
  if (!flown.length && !types.length)
    return note(`${unit.name} has no aircraft that can search.`, "entry");
  const gaps = gapsBetween(flown.filter((each) => !each.shadow).map((each) => each.bearings));
  /** @type {Choice[]} */
  const options = [...flown.map(({ name }) => /** @type {Choice} */ ([name, name])), ["", "+ New"]];
  const free = types.map(
    (type) =>
      `${Math.max(0, aircraftFree(unit, type))} ${type} (to ${radiusNm(type, "search")} nm)`,
  );
  /** @param {string} name */
  const choose = (name) => Object.assign(chosen, { search: name, isNewSearch: !name });
  return [
    switches("Search", options, search?.name ?? (chosen.isNewSearch ? "" : null), choose),
    search
      ? searchControls(unit, search)
      : note(`Free to search: ${free.join(", ") || "none"}.`, "entry"),
    gaps.length > 0 && note(`Not searched from here: ${gaps.map(arcText).join(", ")}.`),
    entries("searches")
      .filter((entry) => entry.unit === unit.name)
      .map(entryRow),
  ];
}
