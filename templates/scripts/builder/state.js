// What the page was given, the draft, and what the player is looking at.

import { byId } from "../shared/dom.js";
import { Draft } from "./draft.js";
import { getIn } from "./paths.js";

/** @import { Form, Game, Path, Sheet, Value } from "./types.js" */

/** @type {(_key: string, value: Value) => Value} */
export const withoutNulls = (_key, value) => value ?? undefined;

const source = byId("builder-data").textContent ?? "";

export const given = JSON.parse(source, withoutNulls);
/** @type {Sheet} */
export const sheet = given.sheet;

/** A draft belongs to one briefing. Another's could name units that have since been sunk. */
const fingerprint = [...source].reduce(
  (hash, letter) => (Math.imul(hash, 31) + letter.charCodeAt(0)) | 0,
  0,
);
export const draft = new Draft(`steps ${fingerprint}`);

/** None of this is an order. */
export const focus = {
  panel: "home",
  /** The name of the unit that taps give orders to. */
  unit: "",
  /** What a tap on the water means. */
  tool: "",
  /** @type {Form | undefined} */
  form: undefined,
  /** @type {[string, () => void][]} Each thing that a tap might have meant. */
  choices: [],
  mistake: "",
};

/** Filled in by the shell, once a game has started it. */
export const page = { game: /** @type {Game} */ ({}), redraw: () => {} };

/** Thrown by an action that cannot be done. Its words are shown over the chart. */
export class Mistake extends Error {}

/**
 * The box that is being typed in, and why its text is no order, if it is not.
 * @type {{box?: HTMLInputElement, retake?: (text: string) => void, fault: string}}
 */
export const typing = { fault: "" };

/** The box goes back to showing what is ordered. */
export function endTyping() {
  Object.assign(typing, { box: undefined, retake: undefined, fault: "" });
}

/**
 * Does something as one step of undo, and shows the result. A box at fault holds it up.
 * @param {() => unknown} [action]
 */
export function act(action) {
  focus.mistake = "";
  try {
    if (action && !typing.fault) {
      endTyping();
      action();
    }
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    draft.revert();
    focus.mistake = error.message;
  }
  draft.settle();
  page.redraw();
}

/** The way to put the draft and the screen back as they are now. */
export function bookmark() {
  const [before, whole, picking] = [{ ...focus }, focus.form?.whole, focus.form?.picking];
  const { steps, at, orders } = draft;
  return () => {
    Object.assign(focus, before);
    Object.assign(focus.form ?? {}, { whole, picking });
    Object.assign(draft, { steps, at, orders });
  };
}

/** @type {(...path: Path) => Value} */
export const standing = (...path) => getIn(sheet.standing, path);

/**
 * Does the one thing that a tap can have meant, or asks which of several it did.
 * @param {[string, () => void][]} choices
 */
export function choose(choices) {
  if (choices.length === 1) choices[0][1]();
  else focus.choices = choices;
}
