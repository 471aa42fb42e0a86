// What both games draw and find on the builder's chart, which is drawn afresh in pixels.

import { byId, shape } from "../shared/dom.js";
import { drawn, place } from "../shared/lettering.js";
import { margins } from "../shared/margins.js";
import { apart, offBox } from "../shared/plane.js";
import { act, draft, page } from "./state.js";

/** @import { Drag } from "../shared/gestures.js" */
/** @import { Label, Placed } from "../shared/lettering.js" */
/** @import { Tick } from "../shared/margins.js" */
/** @import { Box, XY } from "../shared/plane.js" */

export const FINGER_PX = 22;
export const ZOOM_BUTTONS_PX = 50;
export const OWN = "#12466e";
export const ENEMY = "#c2410c";
export const GREY = "#5b6772";
export const RING = "M-15 0a15 15 0 1 0 30 0a15 15 0 1 0 -30 0";

/** @type {Placed[]} */
let lettering = [];

/** @type {(value: number, step: number) => number} */
export const roundTo = (value, step) => Number((Math.round(value / step) * step).toFixed(3));

/** @type {(style: string, d: string, attributes?: object) => SVGElement} */
export const path = (style, d, attributes = {}) =>
  shape("path", { class: style, d, ...attributes });

/** @type {(pixels: XY[]) => string} */
export const through = (pixels) =>
  pixels.length ? `M${pixels.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join(" ")}` : "";

/** @type {(style: string, outline: string, pixel: XY, turnDeg?: number) => SVGElement} */
export const symbol = (style, outline, pixel, turnDeg = 0) =>
  path(style, outline, { transform: `translate(${pixel}) rotate(${turnDeg})` });

/**
 * Puts everything on the chart, under its labels and the numbers at its edges.
 * @param {SVGElement[]} items
 * @param {{labels: Label[], marks: XY[], ticks: Tick[], unit: string, unitPx: number}} words
 */
export function show(items, { labels, marks, ticks, unit, unitPx }) {
  const { view } = page.game;
  const edges = margins(view, ticks, unit, unitPx);
  const [origin, ...covers] = [byId("plot"), byId("hint"), byId("zoom-in").parentElement].map(
    (each) => each?.getBoundingClientRect() ?? new DOMRect(),
  );
  const covered = covers.map(({ left, top, right, bottom }) => {
    return /** @type {Box} */ ([
      left - origin.x,
      top - origin.y,
      right - origin.x,
      bottom - origin.y,
    ]);
  });
  lettering = place(labels, marks, [0, 0, view.width, view.height], [...edges.taken, ...covered]);
  byId("sea").setAttribute("transform", view.transform);
  byId("plotted").replaceChildren(...items, ...lettering.map(drawn), ...edges.items);
}

/** @type {(name: string, pixel: XY, slackPx?: number) => boolean} */
export const isNamedAt = (name, pixel, slackPx = 0) =>
  lettering.some(({ label, box }) => label.text === name && offBox(box, pixel) <= slackPx);

/**
 * The things whose symbols lie under a finger, nearest first, and then any whose name does.
 * @template {{name: string}} Thing
 * @param {Thing[]} things
 * @param {(thing: Thing) => XY} pixelOf
 * @param {XY} pixel
 */
export function underFinger(things, pixelOf, pixel) {
  /** @param {Thing} thing */
  const away = (thing) => apart(pixelOf(thing), pixel);
  return things
    .filter((thing) => away(thing) <= FINGER_PX || isNamedAt(thing.name, pixel))
    .sort((a, b) => away(a) - away(b));
}

/**
 * A drag that is one step of undo, or none if it ends where it may not.
 * @param {(pixel: XY) => void} move
 * @param {(pixel: XY) => void} [check] Throws a Mistake.
 * @returns {Drag}
 */
export function dragging(move, check = () => {}) {
  /** @type {XY} */
  let last = [0, 0];
  return {
    move(pixel) {
      last = pixel;
      draft.revert();
      move(pixel);
      page.redraw();
    },
    drop: () => act(() => check(last)),
    cancel: () => act(() => draft.revert()),
  };
}

/** @type {(step: number, low: number, high: number) => number[]} */
export const multiples = (step, low, high) => {
  const first = Math.ceil(low / step);
  return Array.from(
    { length: Math.max(0, Math.floor(high / step) - first + 1) },
    (_, n) => (first + n) * step,
  );
};
