// The panel's building blocks. Nothing here slides, so scrolling the panel changes no order.

import { compass } from "../rules/arcs.js";
import { element } from "../shared/dom.js";
import { apart, clamp } from "../shared/plane.js";
import { isSame } from "./paths.js";
import { act, endTyping, typing } from "./state.js";
import { numberIn, typed } from "./typing.js";

/** @import { Child, Children } from "../shared/dom.js" */
/** @import { XY } from "../shared/plane.js" */
/** @import { Choice, Value } from "./types.js" */

const BOUNCE_MS = 400;
const BOUNCE_PX = 16;

/** @type {{at: XY, time: number}} */
let lastPress = { at: [0, 0], time: -Infinity };

/**
 * Whether a click is the second of a double tap, which falls on whatever the first brought there.
 * @param {MouseEvent} event
 */
function isBounce({ clientX, clientY, timeStamp, detail }) {
  const { at, time } = lastPress;
  if (detail && timeStamp - time < BOUNCE_MS && apart(at, [clientX, clientY]) < BOUNCE_PX)
    return true;
  lastPress = { at: [clientX, clientY], time: timeStamp };
  return false;
}

/** @type {(...children: Children) => HTMLElement} */
export const row = (...children) => element("div", { className: "row" }, children);

/** @type {(text: string, className?: string) => Child} */
export const note = (text, className = "note") => text && element("p", { className }, text);

/** @type {(text: string, aside?: string) => HTMLElement} */
export const heading = (text, aside) => element("h3", {}, text, " ", element("small", {}, aside));

/**
 * Not a label element, a tap on which would press the first button in it.
 * @type {(text: string, control: Child) => HTMLElement}
 */
export const captioned = (text, control) =>
  element("div", { className: "field" }, element("span", {}, text), control);

/**
 * One that `repeats` stays where it is, and may be tapped as fast as a finger can. One that
 * `cancels`, or stands beside the box being typed in, gives up what was typed there.
 * @param {string} text
 * @param {() => unknown} action
 * @param {{className?: string, disabled?: boolean, repeats?: boolean, cancels?: boolean, "aria-label"?: string, "aria-pressed"?: boolean}} options
 */
export function button(text, action, { repeats, cancels, ...properties } = {}) {
  /** @param {MouseEvent} event */
  const onclick = (event) => {
    if (!repeats && isBounce(event)) return;
    if (cancels || typing.box?.parentElement?.contains(/** @type {Node} */ (event.target)))
      endTyping();
    act(action);
  };
  return element("button", { type: "button", onclick, ...properties }, text);
}

/**
 * Buttons of which one is down.
 * @type {(name: string, options: Choice[], chosen: Value, choose: (value: Value) => void) => HTMLElement}
 */
export const switches = (name, options, chosen, choose) =>
  element(
    "div",
    { className: "switches", role: "group", "aria-label": name },
    options.map(([value, text]) =>
      button(text, () => choose(value), { "aria-pressed": isSame(value, chosen) }),
    ),
  );

/** @type {(name: string, options: Choice[], chosen: Value, choose: (value: Value) => void) => HTMLElement} */
export const menu = (name, options, chosen, choose) => {
  const items = options.map(([value, text], n) =>
    element("option", { value: `${n}`, selected: isSame(value, chosen) }, text),
  );
  /** @param {Event} event */
  const onchange = (event) => act(() => choose(options[Number(typedIn(event))][0]));
  return element("select", { onchange, "aria-label": name }, items);
};

/** @type {(event: Event) => string} */
const typedIn = (event) => /** @type {HTMLInputElement} */ (event.target).value;

/** @type {(text: string, checked: boolean, set: (checked: boolean) => void) => HTMLElement} */
export const tick = (text, checked, set) =>
  element(
    "label",
    { className: "tick" },
    element("input", { type: "checkbox", checked, onchange: () => act(() => set(!checked)) }),
    text,
  );

/**
 * A number to type or to step. With none yet, the first step gives `first`. One that is
 * `stepped` can be nothing between its steps, and one that is `needed` cannot be emptied.
 * @param {string} name
 * @param {number | undefined} value
 * @param {{least?: number, most?: number, step?: number, first?: number, unit?: string, wraps?: boolean, whole?: boolean, stepped?: boolean, needed?: boolean}} range
 * @param {(value: number | undefined) => void} set
 */
export function stepper(name, value, range, set) {
  const { least = 0, most = Infinity, step = 1, first = least, unit = "", wraps, whole } = range;
  /** @param {number} number */
  const held = (number) => (wraps ? compass(number) : clamp(number, least, most));
  /** @type {(text: string, words: string, by: number) => HTMLElement} */
  const nudge = (text, words, by) => {
    const next =
      value === undefined ? first : (by > 0 ? Math.floor : Math.ceil)(value / step + by) * step;
    return button(text, () => set(held(next)), {
      repeats: true,
      "aria-label": `${words}: ${name}`,
    });
  };
  /** @param {string} text */
  const take = (text) => {
    const multiple = range.stepped ? step : whole ? 1 : undefined;
    if (!text.trim() && !range.needed) return set(undefined);
    const number = numberIn(text.trim(), { least, most: wraps ? 360 : most, multiple });
    set(number === 360 ? held(number) : number);
  };
  return element(
    "div",
    { className: "dial" },
    element("span", {}, element("small", {}, name)),
    nudge("−", "Less", -1),
    typed("input", name, `${value ?? ""}`, take, { inputMode: "decimal", placeholder: "not set" }),
    element("small", {}, unit),
    nudge("+", "More", 1),
  );
}

/**
 * A line of words, with a cross that removes what they describe.
 * @param {string} text
 * @param {{remove: () => void, edit?: () => void, fault?: string}} what
 */
export const removable = (text, { remove, edit, fault = "" }) =>
  element(
    "div",
    { className: "entry" },
    element("div", {}, text, note(fault, "fault")),
    edit && button("Edit", edit, { "aria-label": `Edit: ${text}` }),
    button("✕", remove, { "aria-label": `Remove: ${text}` }),
  );
