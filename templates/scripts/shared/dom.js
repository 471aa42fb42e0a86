// Making elements. Users' text only ever becomes text nodes.

/** @typedef {Node | string | false | null | undefined | 0 | Children} Child */
/** @typedef {Child[]} Children */

const SVG = "http://www.w3.org/2000/svg";

/** @type {(child: Child) => (Node | string)[]} */
const flattened = (child) =>
  Array.isArray(child) ? child.flatMap(flattened) : child ? [child] : [];

/**
 * Children that are false or empty are left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]> & {[name: `${"aria" | "data"}-${string}`]: unknown}} properties
 * @param {Children} children
 */
export function element(tag, properties = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(properties)) {
    if (name.includes("-") || name === "role") made.setAttribute(name, String(value));
    else Object.assign(made, { [name]: value });
  }
  made.append(...flattened(children));
  return made;
}

/** @type {(tag: string, attributes?: Record<string, unknown>, ...children: Children) => SVGElement} */
export const shape = (tag, attributes = {}, ...children) => {
  const made = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...flattened(children));
  return made;
};

/** @type {(id: string) => HTMLElement} */
export const byId = (id) => {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}.`);
  return found;
};

const LIVE_PROPERTIES = ["onclick", "oninput", "onchange", "onblur", "checked"];

/**
 * Makes an element's children like new ones, keeping every node that it can. So the field being
 * typed in keeps its caret, and a button is still there when the finger lifts.
 * @param {Element} parent
 * @param {Node[]} wanted
 * @param {Element} [typedIn] The one field that keeps its own text.
 */
export function patch(parent, wanted, typedIn) {
  while (parent.childNodes.length > wanted.length) parent.lastChild?.remove();
  for (const [n, next] of wanted.entries()) {
    const old = parent.childNodes[n];
    if (!old) parent.append(next);
    else if (old.nodeName !== next.nodeName) old.replaceWith(next);
    else if (old instanceof Element && next instanceof Element) patchElement(old, next, typedIn);
    else if (old.nodeValue !== next.nodeValue) old.nodeValue = next.nodeValue;
  }
}

/** @type {(old: Element, next: Element, typedIn?: Element) => void} */
const patchElement = (old, next, typedIn) => {
  const value = Reflect.get(next, "value");
  for (const name of old.getAttributeNames()) {
    if (!next.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of next.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  for (const name of LIVE_PROPERTIES.filter((each) => each in next)) {
    Reflect.set(old, name, Reflect.get(next, name));
  }
  patch(old, [...next.childNodes], typedIn);
  if (old.matches("input:not([type=checkbox]), textarea, select") && old !== typedIn) {
    Reflect.set(old, "value", value);
  }
};
