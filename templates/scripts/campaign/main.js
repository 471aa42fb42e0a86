// The order builder for a campaign at sea.

import { button, note, row } from "../builder/controls.js";
import { entryRow, offers } from "../builder/form.js";
import { listedEntries } from "../builder/send.js";
import { startBuilder } from "../builder/shell.js";
import { focus } from "../builder/state.js";
import { boxAround } from "../shared/plane.js";
import { choices, targetWords } from "./choices.js";
import { contactPanel } from "./contact-panel.js";
import { poolButton, poolPanel } from "./deploying.js";
import { fault, noStrike } from "./faults.js";
import {
  chosen,
  chosenUnit,
  commands,
  myUnits,
  ownUnits,
  targets,
  unitNamed,
  unplacedCount,
} from "./fleet.js";
import { drawSea } from "./paper.js";
import { draw } from "./plot.js";
import { earth, given, positionWords, report, view } from "./sea.js";
import { chosenSearch } from "./searching.js";
import { chooseTarget, chooseUnit } from "./selection.js";
import { changed } from "./steering.js";
import { grab, tap } from "./taps.js";
import { unitPanel } from "./unit-panel.js";

/** @import { XY } from "../shared/plane.js" */

const MOST_BUTTONS = 12;
/** @type {Record<string, string>} */
const HINTS = {
  home: "Tap one of your units, or a contact.",
  pool: "Tap inside the dashed box to deploy.",
  go_to: "Tap where to go, or tap a contact.",
  route: "Tap each point. Drag one to move it.",
  patrol: "Tap the points to patrol between.",
  course: "Tap the way to steer.",
  place: "Tap where it starts, inside the dashed box.",
};
const KEY =
  "Blue sectors are your searches, and the green wash is water searched in the last day. " +
  "A dotted circle is how far a contact can have gone. Drag to pan; pinch or scroll to zoom.";

function homePanel() {
  const units = myUnits().slice(0, MOST_BUTTONS);
  return [
    poolButton(),
    row(units.map((unit) => button(unit.name, () => chooseUnit(unit)))),
    listedEntries().map(entryRow),
    offers("", "player"),
    note(KEY),
  ];
}

function hint() {
  const [unit, search] = [chosenUnit(), chosenSearch()];
  if (focus.panel !== "unit" || !unit) return HINTS[focus.panel] ?? "";
  if (unit.kind === "submarine")
    return unit.isNew ? HINTS.place : "Tap the centre of its new patrol zone.";
  if (focus.tool !== "search") return HINTS[focus.tool];
  if (search) return search.shadow ? "" : "Drag the white handles, or tap to swing it.";
  return chosen.isNewSearch ? "Drag out from the unit, or tap, for a new search." : "";
}

/** @type {(points: XY[], marginIn?: number) => import("../shared/plane.js").Box} */
const drawnBox = (points, marginIn = 0) =>
  boxAround(
    points.map((at) => earth.plane(at)),
    marginIn,
  );

function fit() {
  const [west, south, east, north] = given.window;
  view.fit(
    drawnBox(
      [
        [west, south],
        [west, north],
        [east, south],
        [east, north],
      ],
      (east - west) / 25,
    ),
  );
}

/** On his forces and the fresh contacts, if they fill less than the report's chart does. */
function start() {
  const near = [
    ...report.forces.filter(commands),
    ...targets.filter((each) => each.kind === "contact" && each.isFresh),
  ];
  const box = drawnBox(
    near.map(({ at }) => at),
    report.turn_hours * 0.75,
  ); // Three turns at 20 knots.
  drawSea();
  fit();
  if (report.turn && near.length && view.scaleFor(box) > view.scale) view.fit(box);
  if (unplacedCount()) focus.panel = "pool";
}

startBuilder({
  view,
  panels: {
    home: homePanel,
    unit: unitPanel,
    contact: contactPanel,
    pool: () => (unplacedCount() ? poolPanel() : homePanel()),
  },
  pickable: () => [
    [
      "Yours",
      myUnits().map((unit) => [
        unit.name,
        focus.panel !== "contact" && unit.name === focus.unit,
        () => chooseUnit(unit),
      ]),
    ],
    [
      "The enemy",
      targets.map((each) => [
        targetWords(each),
        focus.panel === "contact" && each.name === chosen.target,
        () => chooseTarget(each),
      ]),
    ],
  ],
  unitNames: () => ownUnits().map((unit) => unit.name),
  allows([key], name) {
    const unit = unitNamed(name);
    return key !== "strikes" || (unit !== undefined && !noStrike(unit));
  },
  warnings: () =>
    unplacedCount() > 0 && [
      note("The turn cannot run until your side's whole pool is deployed.", "fault"),
      poolButton(),
    ],
  choices,
  positionWords,
  fault,
  hint,
  start,
  fit,
  draw,
  tap,
  grab,
  changed,
});
