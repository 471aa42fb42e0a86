// The panel for a contact or an enemy base: strike it, intercept it or shadow it.

import { button, heading, note, row } from "../builder/controls.js";
import { entries, partOf, topicFor } from "../builder/entries.js";
import { blankOrder, entryRow } from "../builder/form.js";
import { draft, focus } from "../builder/state.js";
import { counted, degrees, miles, timeWords } from "../builder/words.js";
import { unusedName } from "../rules/names.js";
import { element } from "../shared/dom.js";
import {
  aircraftFree,
  isFighter,
  radiusNm,
  reaches,
  searches,
  searchNames,
  strikers,
  typesThatCan,
} from "./air.js";
import { targetWords } from "./choices.js";
import { noStrike } from "./faults.js";
import { chosen, chosenUnit, commands, myUnits, targetNamed } from "./fleet.js";
import { earth } from "./sea.js";
import { chooseUnit } from "./selection.js";
import { send, steer } from "./steering.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { Target, Unit } from "./briefing.js" */

/** @param {Target} contact */
function reportedWay({ speed, course, isSubmarine, time }) {
  const way = speed
    ? `${degrees(course)} at ${Math.round(speed)} kn`
    : isSubmarine
      ? "course unknown"
      : "stopped";
  return `${way}, seen ${timeWords(time)}`;
}

/** @type {(units: Unit[], target: Target) => Unit[]} */
const byRange = (units, { at }) =>
  [...units].sort((a, b) => earth.rangeNm(a.at, at) - earth.rangeNm(b.at, at));

/** @type {(force: Unit, target: Target) => Child} */
const pursuit = (force, target) => {
  const ways = (target.kind === "contact" ? ["intercept", "shadow"] : ["bombard"]).flatMap(
    (key) => partOf(topicFor("forces")?.field, key) ?? [],
  );
  const buttons = ways.map(({ key, label }) => {
    const order = () => {
      steer(force, key, target.name);
      chooseUnit(force);
    };
    return button(label, order, { "aria-label": `${label} with ${force.name}` });
  });
  const lies = `${degrees(earth.bearingDeg(force.at, target.at))}, ${miles(earth.rangeNm(force.at, target.at))}`;
  return (
    ways.length > 0 &&
    element(
      "div",
      { className: "entry plain" },
      element("div", {}, element("b", {}, force.name), ` ${lies}`),
      buttons,
    )
  );
};

/** @type {(unit: Unit, target: Target, types: string[]) => Child} */
const strikeFrom = (unit, target, types) => {
  const topic = topicFor("strikes");
  const ordered = entries("strikes").filter(
    (entry) => entry.unit === unit.name && entry.value.target === target.name,
  );
  if (ordered.length || !topic) return ordered.map(entryRow);
  if (noStrike(unit)) return note(`No strike from ${unit.name}. ${noStrike(unit)}`);
  const ready = types
    .map((type) => /** @type {const} */ ([type, aircraftFree(unit, type)]))
    .filter(([, free]) => free > 0);
  if (ready.every(([type]) => isFighter(type)))
    return note(`No strike from ${unit.name}: all the bombers that could reach have other orders.`);
  const aircraft = Object.fromEntries(ready);
  const launch = () =>
    draft.set(blankOrder(topic, unit.name).path, {
      from: unit.name,
      target: target.name,
      aircraft,
    });
  return row(
    button(
      `Strike from ${unit.name}, ${miles(earth.rangeNm(unit.at, target.at))}: ${counted(aircraft)}`,
      launch,
      { className: "main" },
    ),
  );
};

/** @type {(unit: Unit) => string[]} Fighters are offered only as their escort. */
const bombersOf = (unit) => typesThatCan("strike", unit).filter((type) => !isFighter(type));

/** @param {Target} target */
function strikesOn(target) {
  const airfields = byRange(strikers(), target).filter(
    (unit) => commands(unit) && bombersOf(unit).length,
  );
  if (!airfields.length) return null;
  if (!target.isFresh) return note("No strike: only a contact from the latest turn can be struck.");
  return airfields.map((unit) => {
    const types = typesThatCan("strike", unit);
    const able = types.filter((type) => reaches(unit, type, "strike", target));
    if (!able.every(isFighter)) return strikeFrom(unit, target, able);
    const reachNm = Math.max(...bombersOf(unit).map((type) => radiusNm(type, "strike")));
    const nm = earth.rangeNm(unit.at, target.at);
    return (
      (unit === airfields[0] || nm < 2 * reachNm) &&
      note(`No strike from ${unit.name}: it is ${miles(nm)} off, and its bombers reach ${reachNm}.`)
    );
  });
}

/**
 * One aircraft from the nearest unit that can spare one, to keep the contact in sight.
 * @param {Target} contact
 */
function shadower(contact) {
  const flying = entries("searches").filter((entry) => entry.value.shadow === contact.name);
  if (contact.isSubmarine || searches().some((search) => search.shadow === contact.name))
    return flying.map(entryRow);
  for (const unit of byRange(myUnits(), contact)) {
    const aircraft = typesThatCan("search", unit).find(
      (type) => aircraftFree(unit, type) > 0 && reaches(unit, type, "search", contact),
    );
    const name = unusedName(`Shadow ${contact.name}`, searchNames());
    const fly = () =>
      draft.set(["searches", name], { from: unit.name, aircraft, shadow: contact.name });
    if (aircraft) return row(button(`Shadow with 1 ${aircraft} from ${unit.name}`, fly));
  }
  return null;
}

export function contactPanel() {
  const [target, unit, { spot }] = [targetNamed(chosen.target), chosenUnit(), chosen];
  if (!target) return null;
  const isContact = target.kind === "contact";
  const forces = byRange(myUnits(), target).filter(({ kind }) => kind === "force");
  forces.sort((a, b) => Number(b.name === focus.unit) - Number(a.name === focus.unit));
  return [
    heading(targetWords(target), isContact ? reportedWay(target) : ""),
    strikesOn(target),
    isContact && target.isFresh && shadower(target),
    forces.map((force) => pursuit(force, target)),
    unit &&
      spot &&
      focus.tool === "go_to" &&
      row(button(`Send ${unit.name} to the spot that you tapped`, () => send(unit, spot))),
  ];
}
