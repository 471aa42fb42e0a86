// Reading a chart back from the SVG that processor/documents/svg.py wrote.

import { element, shape } from "../shared/dom.js";

/** @import { Label } from "../shared/lettering.js" */
/** @import { Tick } from "../shared/margins.js" */
/** @import { Box, XY } from "../shared/plane.js" */

/** @typedef {{at: XY, name: string, node: Element, shaft: XY[]}} Pin */
/**
 * @typedef {object} Sheet All in the drawing's points.
 * @property {Box} frame
 * @property {Element[]} ground What grows as the chart is zoomed.
 * @property {Pin[]} pins
 * @property {Label[]} labels
 * @property {(Label & {size: number})[]} smallPrint Shown only when zoomed in far enough.
 * @property {Tick[]} ticks
 * @property {string} unit
 * @property {number} unitPoints
 */

/** @type {(node: Element | null | undefined, name: string) => number} */
const figure = (node, name) => Number(node?.getAttribute(name));

/** @type {(pin: Element) => XY} */
const pointOf = (pin) => {
  const [x, y] = (pin.getAttribute("data-at") ?? "").split(" ").map(Number);
  return [x, y];
};

/**
 * Points along a course arrow, measured from its mark.
 * @type {(pin: Element) => XY[]}
 */
const shaftOf = (pin) => {
  const [line, [east, south]] = [pin.querySelector("path"), pointOf(pin)];
  if (!line) return [];
  return [0.5, 0.75, 1].map((share) => {
    const { x, y } = line.getPointAtLength(share * line.getTotalLength());
    return [x - east, y - south];
  });
};

/** @type {(text: Element) => {at: XY, text: string, colour: string}} */
const wordsOf = (text) => ({
  at: [figure(text, "x"), figure(text, "y") - figure(text, "font-size") * 0.36],
  text: text.textContent ?? "",
  colour: text.getAttribute("fill") ?? "",
});

/** @type {(row: [number, number, string, string, number, string, string, number, boolean]) => Label} */
const labelOf = ([x, y, text, detail, , colour, face, gap, optional]) => {
  return { at: [x, y], text, detail, colour, face, gap: gap && gap + 3, optional };
};

/** @type {(text: Element, frame: Box) => Tick} */
const tickOf = (text, [left, top, right]) => {
  const words = wordsOf(text);
  const [x, y] = words.at;
  const isAlong = text.getAttribute("text-anchor") === "middle";
  const edge = isAlong ? (y < top ? "top" : "bottom") : x < (left + right) / 2 ? "left" : "right";
  return { ...words, edge };
};

/**
 * The chart in an element, with any backdrop that it uses. Undefined if it holds no map.
 * @param {Element} holder
 * @returns {Sheet | undefined}
 */
export function readSheet(holder) {
  const backdrop =
    holder.querySelector("use") && document.querySelector("#backdrop [data-role=map]");
  const map = holder.querySelector("[data-role=map]");
  if (!map) return undefined;
  const clip = map.previousElementSibling?.firstElementChild;
  const [x, y] = [figure(clip, "x"), figure(clip, "y")];
  /** @type {Box} */
  const frame = [x, y, x + figure(clip, "width"), y + figure(clip, "height")];
  const items = [...(backdrop?.children ?? []), ...map.children].map(
    (item) => /** @type {Element} */ (item.cloneNode(true)),
  );
  /** @type {(selector: string) => Element[]} */
  const those = (selector) => items.filter((item) => item.matches(selector));
  const [unit, unitPoints] = (map.getAttribute("data-unit") ?? "").split(" ");
  return {
    frame,
    ground: those("path, circle"),
    pins: those("[data-at]").map((node) => {
      const name = node.getAttribute("data-name") ?? "";
      return { at: pointOf(node), name, node, shaft: name ? [] : shaftOf(node) };
    }),
    labels: those("[data-labels]").flatMap((node) =>
      JSON.parse(node.getAttribute("data-labels") ?? "").map(labelOf),
    ),
    smallPrint: those("text").map((text) => {
      return { ...wordsOf(text), gap: 0, size: figure(text, "font-size") };
    }),
    ticks: [...holder.querySelectorAll("[data-role=rulers] text")].map((text) =>
      tickOf(text, frame),
    ),
    unit,
    unitPoints: Number(unitPoints),
  };
}

/**
 * A drawing's key as words that wrap, each beside its symbol.
 * @param {Element} holder
 */
export function readKey(holder) {
  const entries = [...holder.querySelectorAll("[data-role=key] > *")].map((entry) => {
    if (entry.matches("text")) return element("span", {}, entry.textContent);
    const [x, y] = pointOf(entry);
    const parts = [...entry.children];
    const words = parts.pop()?.textContent;
    const symbol = parts
      .filter((part) => !part.matches("text"))
      .map((part) => part.cloneNode(true));
    return element(
      "span",
      {},
      shape("svg", { viewBox: `${x - 12} ${y - 8} 24 16` }, symbol),
      words,
    );
  });
  return element("div", { className: "legend" }, entries);
}
