// Typing in a box. What it shows is what is ordered, or else it is a fault that must be mended.

import { element } from "../shared/dom.js";
import { act, bookmark, endTyping, Mistake, typing } from "./state.js";

const THOUSANDS = /^[1-9]\d{0,2}(,\d{3}){1,2}$/;
const DECIMAL = /^(\d{1,9}([.,]\d{0,2})?|[.,]\d{1,2})$/;

/**
 * Each keystroke starts again from the orders as they were before the first. So "400" leaves
 * nothing of "40" behind, and all of them are one step of undo.
 * @param {HTMLInputElement} box
 * @param {(text: string) => void} take Throws a Mistake if the text is no order.
 */
function takeText(box, take) {
  if (typing.box !== box) {
    if (typing.fault) return;
    const putBack = bookmark();
    typing.box = box;
    typing.retake = (text) => {
      putBack();
      if (box.type === "time" && box.validity.badInput) throw new Mistake("Give the whole time.");
      take(text);
    };
  }
  try {
    typing.fault = "";
    typing.retake?.(box.value);
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    typing.fault = error.message;
  }
}

/**
 * A field whose every keystroke counts at once.
 * @param {"input" | "textarea"} tag
 * @param {string} name
 * @param {string} value
 * @param {(text: string) => void} take
 */
export function typed(tag, name, value, take, properties = {}) {
  /** @type {(event: Event) => HTMLInputElement} */
  const boxOf = (event) => /** @type {HTMLInputElement} */ (event.target);
  /** @param {Event} event */
  const oninput = (event) => {
    takeText(boxOf(event), take);
    act();
  };
  /** @param {Event} event */
  const onblur = (event) => {
    const box = boxOf(event);
    if (box.validity.badInput) takeText(box, take); // Half a time is typed without an event.
    if (typing.box === box && !typing.fault) endTyping();
    setTimeout(() => act());
  };
  return element(tag, { ...properties, value, oninput, onblur, "aria-label": name });
}

/**
 * @param {string} text
 * @param {{least: number, most: number, multiple?: number}} range
 */
export function numberIn(text, { least, most, multiple }) {
  const plain = THOUSANDS.test(text) ? text.replaceAll(",", "") : text;
  const number = DECIMAL.test(plain) ? Number(plain.replace(",", ".")) : Number.NaN;
  if (number >= least && number <= most && !(multiple && number % multiple)) return number;
  const bounds = most === Infinity ? `of ${least} or more` : `from ${least} to ${most}`;
  if (multiple === 1) throw new Mistake(`Give a whole number ${bounds}.`);
  if (multiple) throw new Mistake(`Give a number ${bounds}, in steps of ${multiple}.`);
  const decimals = /[.,]\d{3}/.test(plain) ? ", with at most two decimals" : "";
  throw new Mistake(`Give a number ${bounds}${decimals}.`);
}

/** To be called once the panel is drawn, which takes the last mark away. */
export function markFault() {
  const { box, fault } = typing;
  if (!box || !fault) return;
  box.setAttribute("aria-invalid", "true");
  box.parentElement?.append(element("p", { className: "fault", role: "alert" }, fault));
}
