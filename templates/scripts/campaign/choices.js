// What each kind of field may hold, by the name that its form gives as `source`.

import { getIn } from "../builder/paths.js";
import { miles } from "../builder/words.js";
import { aircraftFree, isFighter, reaches, strikers, typesOf, typesThatCan } from "./air.js";
import { commands, ownUnits, targetNamed, targets, unitNamed, unplaced } from "./fleet.js";
import { earth, given, landmarks, report } from "./sea.js";

/** @import { Choice, Context, Path } from "../builder/types.js" */
/** @import { Place, Ship, Target, Unit } from "./briefing.js" */

/** @type {(target: Target) => string} */
export const targetWords = ({ name, kind, types }) =>
  `${name}: ${kind === "contact" ? types || "types unknown" : kind}`;

/** @type {(ship: Ship) => Choice} */
const shipChoice = ({ name, type, speed }) => [name, `${name} (${type}, ${speed} kn)`];

/** @type {(unit: Unit, things: Place[]) => Choice[]} */
const byRange = (unit, things) =>
  things
    .filter(({ name }) => name !== unit.name)
    .map(({ name, at }) => ({ name, nm: earth.rangeNm(unit.at, at) }))
    .sort((a, b) => a.nm - b.nm)
    .map(({ name, nm }) => [name, `${name}, ${miles(nm)}`]);

/** @type {(wanted: (target: Target) => unknown) => () => Choice[]} */
const enemies = (wanted) => () =>
  targets.filter(wanted).map((target) => [target.name, targetWords(target)]);

/** @type {(unit: Unit, types: string[], path: Path) => Choice[]} */
const free = (unit, types, path) =>
  types.map((type) => [type, type, Math.max(0, aircraftFree(unit, type, path))]);

/** @type {Record<string, (unit: Unit, context: Context, units: Unit[]) => Choice[]>} */
const SOURCES = {
  places: (unit) => byRange(unit, landmarks),
  contacts: enemies((target) => target.kind === "contact"),
  "fresh contacts": enemies(
    (target) => target.kind === "contact" && target.isFresh && !target.isSubmarine,
  ),
  targets: enemies((target) => target.isFresh),
  "enemy bases": enemies((target) => target.kind === "enemy base"),
  forces: (unit, _, units) =>
    byRange(
      unit,
      units.filter(({ kind }) => kind === "force"),
    ),
  "forces in company": (unit, _, units) => {
    const limitNm = report.rules.transfer_range + given.slack_nm;
    const forces = units.filter((each) => each.kind === "force" && commands(each));
    return byRange(
      unit,
      forces.filter(({ at }) => earth.rangeNm(unit.at, at) <= limitNm),
    );
  },
  "ships to spare": ({ ships }) => (ships.length > 1 ? ships.map(shipChoice) : []),
  "pool ships": ({ name }) => unplaced(name).ships.map(shipChoice),
  "search types": (unit) => typesThatCan("search", unit).map((type) => [type, type]),
  "strike types": (unit) => typesThatCan("strike", unit).map((type) => [type, type]),
  "strike aircraft": (unit, { path, whole }) => {
    const types = typesThatCan("strike", unit);
    // By a later time the range will be another, and the aircraft of other strikes may be back.
    if (whole?.time) return free(unit, types, ["flights"]);
    const target = targetNamed(whole?.target);
    const able = types.filter((type) => !target || reaches(unit, type, "strike", target));
    return free(unit, able, path);
  },
  aircraft: (unit, { path }) => free(unit, typesOf(unit), path),
  fighters: (unit, { path }) => free(unit, typesOf(unit).filter(isFighter), path),
  airfields: (unit, _, units) =>
    byRange(
      unit,
      units.filter(
        ({ kind, ships }) =>
          kind === "base" || ships.some((ship) => given.landing_places.includes(ship.name)),
      ),
    ),
  deeds: (unit) => {
    const moves = unit.kind === "force" ? ["shadow", "intercept", "withdraw"] : [];
    return [...(typesThatCan("strike", unit).length ? ["strike"] : []), ...moves].map((deed) => [
      deed,
      deed,
    ]);
  },
};

/**
 * The units as they are when the order at a path is obeyed.
 * @type {(path: Path) => Unit[]}
 */
export const unitsFor = ([key, place]) =>
  key === "strikes" ? strikers() : ownUnits(key === "reorganise" ? Number(place) : Infinity);

/** @type {(source: string, context: Context) => Choice[]} */
export const choices = (source, context) => {
  const units = unitsFor(context.path);
  const unit = unitNamed(context.unit, units);
  return unit ? getIn(SOURCES, [source])(unit, context, units) : [];
};
