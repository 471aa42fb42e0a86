// A chart that pans and zooms. The map grows, while symbols and lettering keep their size.

import { element, shape } from "../shared/dom.js";
import { listen } from "../shared/gestures.js";
import { drawn, LIMB_PX, place, SMALL_PX } from "../shared/lettering.js";
import { margins } from "../shared/margins.js";
import { apart, boxAround } from "../shared/plane.js";
import { Viewport } from "../shared/viewport.js";

/** @import { XY } from "../shared/plane.js" */
/** @import { Sheet } from "./sheet.js" */

const MOST_PX_PER_POINT = 24;
const PIN_PX_PER_POINT = 1.25;
const FINGER_PX = 22;
const CLOSE_LOOK = 2.5;
const HOW = "Pinch or double-tap to zoom.";

export class Viewer {
  /** The name of the mark that is ringed. */
  chosen = "";
  /** @type {Viewer[]} Those that show the same window, and so move with this one. */
  fellows = [this];

  /**
   * @param {Sheet} sheet
   * @param {(name: string) => (Node | string)} describe What to say of a mark that is tapped.
   */
  constructor(sheet, describe, view = new Viewport(sheet.frame, MOST_PX_PER_POINT, 1)) {
    this.sheet = sheet;
    this.view = view;
    this.describe = describe;
    for (const item of sheet.ground) item.setAttribute("vector-effect", "non-scaling-stroke");
    this.ground = shape("g", {}, sheet.ground);
    this.overlay = shape("g");
    const hint = "Chart. The arrow keys pan it, and + and - zoom.";
    const attributes = { tabindex: 0, "aria-label": hint, "stroke-linejoin": "round" };
    this.svg = shape("svg", attributes, this.ground, this.overlay);
    this.status = element("output", {}, HOW);
    const [x0, y0, x1, y1] = sheet.frame;
    const frame = element("div", { className: "window" }, this.svg);
    frame.style.aspectRatio = `${Math.min(Math.max((x1 - x0) / (y1 - y0), 0.6), 1.6)}`;
    this.parts = [frame, this.tools()];
    listen(this.svg, view, {
      redraw: () => this.move(),
      tap: (pixel) => this.tap(pixel),
      doubleTap: (pixel) => this.move(() => view.zoom(2, pixel)),
      takesWheel: (event) => event.ctrlKey || this.isZoomed || document.activeElement === this.svg,
    });
    new ResizeObserver(() => this.resized()).observe(frame);
  }

  get isZoomed() {
    return this.view.scale > this.view.wholeScale * 1.01;
  }

  tools() {
    const { view } = this;
    /** @type {(text: string, name: string, action: () => void) => HTMLElement} */
    const button = (text, name, action) =>
      element(
        "button",
        { type: "button", "aria-label": name, onclick: () => this.move(action) },
        text,
      );
    return element(
      "div",
      { className: "tools" },
      this.status,
      button("−", "Zoom out", () => view.zoom(1 / 1.6)),
      button("+", "Zoom in", () => view.zoom(1.6)),
      button("Fit", "Show the whole chart", () => view.fit(this.sheet.frame)),
    );
  }

  resized() {
    if (!this.svg.isConnected) return;
    const wasZoomed = this.view.scale && this.isZoomed;
    this.view.measure(this.svg);
    if (!this.view.width) return;
    if (wasZoomed) this.view.look(this.view.centre);
    else this.view.fit(this.sheet.frame);
    this.draw();
  }

  move(change = () => {}) {
    change();
    for (const viewer of this.fellows) if (viewer.svg.isConnected) viewer.draw();
  }

  /** @param {XY} pixel */
  tap(pixel) {
    /** @type {(pin: {at: XY}) => number} */
    const away = (pin) => apart(this.view.pixel(pin.at), pixel);
    const named = this.sheet.pins.filter((pin) => this.labelFor(pin.name) && away(pin) < FINGER_PX);
    this.choose(named.sort((a, b) => away(a) - away(b))[0]?.name ?? "");
  }

  /** @param {string} name */
  labelFor(name) {
    return this.sheet.labels.find((label) => label.gap && label.text === name);
  }

  /** @param {string} name */
  choose(name) {
    this.chosen = name;
    const detail = this.labelFor(name)?.detail;
    this.status.replaceChildren(
      ...(name ? [this.describe(name), detail ? `: ${detail}` : ""] : [HOW]),
    );
    this.draw();
  }

  /**
   * Zooms in on a mark and rings it, if it is on this chart.
   * @param {string} name
   */
  show(name) {
    const pin = this.sheet.pins.find((each) => each.name === name);
    if (!pin) return false;
    this.view.look(pin.at, Math.max(this.view.scale, this.view.wholeScale * CLOSE_LOOK));
    this.choose(name);
    this.svg.scrollIntoView({ block: "center" });
    return true;
  }

  draw() {
    const { view, sheet } = this;
    const pins = sheet.pins.filter((pin) => view.shows(pin.at, -40));
    for (const { at, node } of pins) {
      const [x, y] = view.pixel(at);
      const size = node.querySelector("text") ? SMALL_PX / 7 : PIN_PX_PER_POINT;
      node.setAttribute(
        "transform",
        `translate(${x - at[0] * size} ${y - at[1] * size}) scale(${size})`,
      );
    }
    const edges = margins(view, sheet.ticks, sheet.unit, sheet.unitPoints * view.scale);
    const legible = sheet.smallPrint.filter(({ size }) => size * view.scale >= SMALL_PX * 0.7);
    const labels = [...sheet.labels, ...legible]
      .sort((a, b) => Number(b.text === this.chosen) - Number(a.text === this.chosen))
      .map((label) => ({ ...label, at: view.pixel(label.at) }));
    const marks = pins.map((pin) => view.pixel(pin.at));
    const shafts = pins.flatMap(({ at, shaft }) => {
      const [x, y] = view.pixel(at);
      return shaft.map(([east, south]) =>
        boxAround([[x + east * PIN_PX_PER_POINT, y + south * PIN_PX_PER_POINT]], LIMB_PX),
      );
    });
    const rings = pins
      .filter((pin) => this.chosen && pin.name === this.chosen)
      .map((pin) => view.pixel(pin.at))
      .map(([cx, cy]) => shape("circle", { class: "ring", cx, cy, r: 15, fill: "#f0b40066" }));
    this.ground.setAttribute("transform", view.transform);
    this.overlay.replaceChildren(
      ...rings,
      ...pins.map((pin) => pin.node),
      ...place(labels, marks, [0, 0, view.width, view.height], [...edges.taken, ...shafts]).map(
        drawn,
      ),
      ...edges.items,
    );
    // Until it is zoomed there is nothing to pan, so a finger on it still scrolls the page.
    this.svg.style.touchAction = this.isZoomed ? "none" : "pan-y";
  }
}
