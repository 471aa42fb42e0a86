// Opening the builder, and redrawing it after each thing that the player does.

import { byId, element, patch } from "../shared/dom.js";
import { listen } from "../shared/gestures.js";
import { answerBack, keepHistory, replacePage } from "./back.js";
import { button, heading, row } from "./controls.js";
import { startDraft } from "./first-draft.js";
import { closeForm, formPanel } from "./form.js";
import { listedEntries, sendPanel } from "./send.js";
import { isSent, progress, sequel } from "./sent.js";
import { act, bookmark, draft, endTyping, focus, Mistake, page, typing } from "./state.js";
import { markFault } from "./typing.js";

/** @import { XY } from "../shared/plane.js" */
/** @import { Game } from "./types.js" */

const ZOOM_STEP = 1.6;

const dialog = () => /** @type {HTMLDialogElement} */ (byId("builder"));

function choicePanel() {
  /** @param {() => void} action */
  const closing = (action) => () => {
    focus.choices = [];
    action();
  };
  return [
    heading("Which did you mean?"),
    focus.choices.map(([text, action]) => row(button(text, closing(action)))),
    row(
      button(
        "None of these",
        closing(() => {}),
      ),
    ),
  ];
}

/** Another panel is made afresh, so that it starts at its top with nothing held over. */
function drawPanel() {
  const [panel, { panels }] = [byId("panel"), page.game];
  const name = focus.choices.length ? "choice" : focus.panel;
  const make = { ...panels, choice: choicePanel, form: formPanel, send: sendPanel }[name];
  const subject = JSON.stringify([name, focus.unit, focus.form?.path]);
  if (subject !== panel.dataset.subject) panel.replaceChildren();
  patch(panel, [element("div", {}, make?.())], typing.box);
  markFault();
  if (subject !== panel.dataset.subject) panel.scrollTop = 0;
  panel.dataset.subject = subject;
  byId("builder").className = name === "form" && focus.form?.picking ? "picking" : name;
}

function drawBar() {
  const count = listedEntries().length;
  const groups = page.game.pickable().filter(([, things]) => things.length);
  const options = groups.map(([label, things]) =>
    element(
      "optgroup",
      { label },
      things.map(([text, selected]) => element("option", { selected }, text)),
    ),
  );
  const picker = /** @type {HTMLSelectElement} */ (byId("picker"));
  picker.replaceChildren(element("option", {}, "Pick…"), ...options);
  picker.onchange = () =>
    act(() => leave(groups.flatMap(([, things]) => things)[picker.selectedIndex - 1]?.[2]));
  for (const [id, by] of /** @type {const} */ ([
    ["undo", -1],
    ["redo", 1],
  ])) {
    const canStep = typing.fault ? by < 0 : draft.canStep(by);
    byId(id).toggleAttribute("disabled", Boolean(focus.form) || !canStep);
  }
  for (const id of ["picker", "review"])
    byId(id).toggleAttribute("disabled", Boolean(focus.form || typing.fault));
  const sending = isSent() ? "Sent ✓" : count ? `Send ${count}` : "Send";
  const giving = progress(count) ? `Give orders (${progress(count)})` : "Give orders";
  byId("review").textContent = focus.panel === "send" ? "Chart" : sending;
  byId("give-orders").textContent = sequel.url ? "Open the new report" : giving;
}

function redraw() {
  const { game } = page;
  if (focus.unit && !game.unitNames().includes(focus.unit)) leave(); // An undo can take it away.
  drawBar();
  drawPanel();
  const hint = focus.form?.picking ? "Tap the position on the chart." : game.hint();
  const mistake = typing.fault
    ? `First mend “${typing.box?.getAttribute("aria-label")}” below.`
    : focus.mistake;
  byId("hint").textContent = mistake || (focus.choices.length ? "" : hint);
  byId("hint").className = mistake && "mistake";
  if (dialog().open) drawChart();
  keepHistory();
}

function drawChart() {
  page.game.view.measure(byId("plot"));
  if (page.game.view.scale) page.game.draw();
}

/** Lets go of whatever was chosen, so that a stray tap orders nothing. */
function leave(then = () => {}) {
  closeForm();
  Object.assign(focus, { panel: "home", unit: "", choices: [] });
  then();
}

/** The way to close each thing that is open, topmost first. */
function closers() {
  const { form } = focus;
  /** @type {[unknown, () => void][]} */
  const layers = [
    [focus.choices.length, () => Object.assign(focus, { choices: [] })],
    [form?.picking, () => form && Object.assign(form, { picking: undefined })],
    [form, closeForm],
    [(form?.back ?? focus.panel) !== "home", () => leave()],
    [true, () => dialog().close()],
  ];
  return layers.filter(([isOpen]) => isOpen && dialog().open).map(([, close]) => close);
}

/**
 * Gives up whatever was mistyped.
 * @param {() => void} action
 */
function actAnyway(action) {
  endTyping();
  act(action);
}

function open() {
  const { game } = page;
  if (sequel.url) return replacePage(sequel.url);
  dialog().showModal();
  game.view.measure(byId("plot"));
  act(game.view.scale ? undefined : game.start);
}

/** @param {Game} game */
function watchChart(game) {
  /** A double tap zooms. Whatever its first tap did is put back as it was. */
  let undoTap = () => {};
  /** @param {XY} pixel */
  const tap = (pixel) => {
    undoTap = bookmark();
    act(() => {
      if (focus.choices.length) throw new Mistake("First say which you meant, below.");
      game.tap(pixel);
    });
  };
  listen(byId("plot"), game.view, {
    tap,
    doubleTap: (pixel) =>
      act(() => {
        undoTap();
        game.view.zoom(2, pixel);
      }),
    redraw: drawChart,
    takesWheel: () => true,
    grab: (pixel) => (typing.fault ? undefined : game.grab(pixel)),
  });
  new ResizeObserver(drawChart).observe(byId("plot").parentElement ?? byId("plot"));
}

/**
 * The parts lie in a template until now, so that a page without scripts has no dead controls.
 * @param {Game} game
 */
export function startBuilder(game) {
  Object.assign(page, { game, redraw });
  document.body.append(/** @type {HTMLTemplateElement} */ (byId("builder-parts")).content);
  if (!document.getElementById("redo")) {
    byId("undo").after(
      element("button", { id: "redo", type: "button", "aria-label": "Redo" }, "↷"),
    );
  }
  /** @type {Record<string, () => unknown>} */
  const actions = {
    "to-report": () => dialog().close(),
    undo: () => draft.step(-1),
    redo: () => draft.step(1),
    review: () =>
      leave(focus.panel === "send" ? undefined : () => Object.assign(focus, { panel: "send" })),
    "zoom-in": () => game.view.zoom(ZOOM_STEP),
    "zoom-out": () => game.view.zoom(1 / ZOOM_STEP),
    "zoom-fit": game.fit,
  };
  for (const [id, action] of Object.entries(actions)) byId(id).onclick = () => act(action);
  byId("undo").onclick = () => (typing.fault ? actAnyway(() => {}) : act(actions.undo));
  byId("give-orders").onclick = open;
  watchChart(game);
  startDraft();
  answerBack(dialog(), closers, actAnyway);
  drawBar();
}
