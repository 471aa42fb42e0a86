// Putting the side's pool on the map.

import { button, captioned, menu, row, tick } from "../builder/controls.js";
import { draft, focus, Mistake } from "../builder/state.js";
import { typed } from "../builder/typing.js";
import { sameName, unusedName } from "../rules/names.js";
import { clamp } from "../shared/plane.js";
import { isInArea } from "./faults.js";
import { takenNames, unitNamed, unplaced, unplacedCount } from "./fleet.js";
import { report, requireWater } from "./sea.js";
import { chooseUnit } from "./selection.js";

/** @import { Choice } from "../builder/types.js" */
/** @import { XY } from "../shared/plane.js" */

const FIRST_RADIUS_NM = 30;

/** What the panel has ready to put down: some ships as a force, or one submarine. */
const placing = { name: "", leftOut: new Set(), boat: "" };

const newForceName = () => unusedName("Task Force", takenNames());

function nextBoat() {
  const { ships, boats } = unplaced();
  return boats.includes(placing.boat) ? placing.boat : ships.length ? "" : boats[0];
}

/** @param {XY} spot */
export function requireArea(spot) {
  if (!isInArea(spot)) throw new Mistake("That is outside your area: tap inside the dashed box.");
  return requireWater(spot);
}

/** @param {XY} spot */
export function deploy(spot) {
  const [at, boat] = [requireArea(spot), nextBoat()];
  const name = boat || placing.name.trim().replace(/\s+/g, " ") || newForceName();
  if (boat) {
    draft.set(["deploy", "submarines", boat], {
      at,
      radius: clamp(FIRST_RADIUS_NM, ...report.rules.patrol_radius),
    });
  } else {
    const ships = unplaced()
      .ships.map((ship) => ship.name)
      .filter((each) => !placing.leftOut.has(each));
    if (!ships.length) throw new Mistake("Tick the ships for this force first.");
    if (takenNames().some((each) => sameName(each, name)))
      throw new Mistake(`There is already a unit called ${name}.`);
    draft.set(["deploy", "forces", name], { at, ships });
    Object.assign(placing, { name: "", leftOut: new Set() });
  }
  const unit = unitNamed(name);
  if (unit) chooseUnit(unit);
}

export function poolButton() {
  const open = () => Object.assign(focus, { panel: "pool", unit: "" });
  const count = unplacedCount();
  return (
    count > 0 && row(button(`Deploy the ${count} still in the pool`, open, { className: "main" }))
  );
}

export function poolPanel() {
  const { ships, boats } = unplaced();
  const options = [...(ships.length ? [""] : []), ...boats].map(
    (name) => /** @type {Choice} */ ([name, name ? `Submarine ${name}` : "A task force"]),
  );
  /** @param {string} name */
  const rename = (name) => Object.assign(placing, { name });
  return [
    captioned(
      "Deploy",
      menu("Deploy", options, nextBoat(), (boat) => Object.assign(placing, { boat })),
    ),
    !nextBoat() && [
      captioned(
        "Name",
        typed("input", "Name", placing.name, rename, {
          placeholder: newForceName(),
          maxLength: 80,
        }),
      ),
      row(
        button("All ships", () => placing.leftOut.clear()),
        button("None", () =>
          Object.assign(placing, { leftOut: new Set(ships.map((ship) => ship.name)) }),
        ),
      ),
      ships.map(({ name, type, speed }) =>
        tick(`${name} (${type}, ${speed} kn)`, !placing.leftOut.has(name), (isIn) =>
          placing.leftOut[isIn ? "delete" : "add"](name),
        ),
      ),
    ],
  ];
}
