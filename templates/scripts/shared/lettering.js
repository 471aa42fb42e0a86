// Labels on the screen. As on paper, each is nearest to its own mark, or tied to it, or left out.

import { shape } from "./dom.js";
import { apart, between, boxAround, nearestIn, offBox, offLine, overlap } from "./plane.js";

/** @import { Box, XY } from "./plane.js" */

/**
 * @typedef {object} Label
 * @property {XY} at In pixels.
 * @property {string} text
 * @property {string} colour
 * @property {string} [detail] A second line, where there is room.
 * @property {string} [face] bold, italic or regular.
 * @property {number} gap From its mark. With 0 it names no mark, and stands on its point.
 * @property {boolean} [optional] Left out rather than tied.
 * @property {XY[]} [arrow] Points along its mark's arrow, which no label may cover.
 * @property {XY[]} [ends] Those of a long mark, which another's name must keep as clear of as its middle.
 */
/** @typedef {{label: Label, box: Box, leader?: XY}} Placed */

export const SMALL_PX = 11;
const NAME_PX = 12;
const LINE_PX = 13;
const MARK_PX = 6;
export const LIMB_PX = 3;
const BESIDE_PX = 12;
const PLAINLY_NEARER = 1.3;
const TIED_PX = [16, 30, 48];
const LONGEST_NAME = 26;
const FAMILY = "system-ui, -apple-system, 'Segoe UI', Roboto, sans-serif";
/** @type {XY[]} */
const WAYS = [90, 270, 45, 135, 315, 225, 0, 180].map((deg) => [
  Math.sin((deg * Math.PI) / 180),
  -Math.cos((deg * Math.PI) / 180),
]);

/**
 * The points so many pixels along a course from a mark.
 * @type {(at: XY, deg: number, distances: number[]) => XY[]}
 */
export const along = ([x, y], deg, distances) => {
  const radians = (deg * Math.PI) / 180;
  return distances.map((px) => [x + px * Math.sin(radians), y - px * Math.cos(radians)]);
};

const gauge = document.createElement("canvas").getContext("2d");
/** @type {Map<string, number>} */
const widths = new Map();

/** @type {(face?: string) => number} */
const sizeOf = (face) => (face === "bold" ? NAME_PX : SMALL_PX);

/** @type {(text: string, face?: string) => number} */
export const textWidth = (text, face = "regular") => {
  const key = `${face} ${text}`;
  if (gauge && !widths.has(key)) {
    gauge.font = `${face === "regular" ? "" : face} ${sizeOf(face)}px ${FAMILY}`;
    widths.set(key, gauge.measureText(text).width);
  }
  return widths.get(key) ?? 0;
};

/** @type {(at: XY, text: string, colour: string, face?: string, anchor?: string) => SVGElement} */
export const lettered = ([x, y], text, colour, face = "regular", anchor = "start") =>
  shape(
    "text",
    {
      x,
      y,
      fill: colour,
      stroke: "#fff",
      "stroke-opacity": 0.85,
      "stroke-width": 3,
      "stroke-linejoin": "round",
      "paint-order": "stroke",
      "text-anchor": anchor,
      "font-family": FAMILY,
      "font-size": sizeOf(face),
      "font-weight": face === "bold" ? "bold" : "normal",
      "font-style": face === "italic" ? "italic" : "normal",
    },
    text,
  );

/** @type {(text: string) => string} */
const shortened = (text) => {
  const letters = [...text];
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join("")}…` : text;
};

/** @type {(label: Label, further: number) => Box[]} */
const candidates = ({ at, text, detail, face, gap }, further) => {
  const halfWidth = Math.max(textWidth(text, face), textWidth(detail ?? "")) / 2 + 1;
  const halfHeight = (detail ? LINE_PX : LINE_PX / 2) + 0.5;
  /** @type {(x: number, y: number) => Box} */
  const about = (x, y) => [x - halfWidth, y - halfHeight, x + halfWidth, y + halfHeight];
  if (!gap) return [about(...at)];
  return WAYS.map(([east, south]) =>
    about(
      at[0] + east * (gap + further) + Math.round(east) * halfWidth,
      at[1] + south * (gap + further) + Math.round(south) * halfHeight,
    ),
  );
};

/**
 * The name's own line of a label, which is set against the side that faces its mark.
 * @type {(label: Label, box: Box) => Box}
 */
const nameBox = ({ at, text, face }, [x0, y0, x1]) => {
  const width = textWidth(text, face) + 2;
  const left = x1 <= at[0] ? x1 - width : x0 < at[0] ? (x0 + x1 - width) / 2 : x0;
  return [left, y0, left + width, y0 + LINE_PX];
};

class Page {
  /** @type {Placed[]} */
  placed = [];

  /** @param {Box} frame @param {XY[]} marks @param {Box[]} taken @param {Label[]} labels */
  constructor(frame, marks, taken, labels) {
    const limbs = labels.flatMap(({ arrow = [], ends = [] }) => [...arrow, ...ends]);
    this.ends = labels.flatMap(({ at, ends = [] }) => ends.map((end) => ({ of: at, end })));
    this.frame = frame;
    this.marks = marks;
    this.taken = [...taken, ...marks.map((at) => boxAround([at], MARK_PX))];
    this.taken.push(...limbs.map((at) => boxAround([at], LIMB_PX)));
  }

  /** @param {Label} label */
  place(label) {
    for (const further of [0, ...(label.optional || !label.gap ? [] : TIED_PX)]) {
      const placed = this.room(label, further);
      if (!placed) continue;
      const { leader } = placed;
      const steps = leader ? [0.2, 0.4, 0.6, 0.8].map((n) => between(label.at, leader, n)) : [];
      this.taken.push(placed.box, ...steps.map((at) => boxAround([at], 2)));
      this.placed.push(placed);
      return;
    }
  }

  /** @param {Label} label @param {number} further */
  room(label, further) {
    const rivals = this.marks.filter((at) => apart(at, label.at) > 1e-6);
    const ends = this.ends.filter(({ of }) => apart(of, label.at) > 1e-6).map(({ end }) => end);
    for (const box of candidates(label, further).filter((each) => this.isFree(each))) {
      const end = nearestIn(nameBox(label, box), label.at);
      const reach = further || !label.gap ? BESIDE_PX : apart(end, label.at) * PLAINLY_NEARER;
      if ([...rivals, ...ends].some((at) => offBox(box, at) < reach)) continue;
      if (!further) return { label, box };
      if (this.hasWay(label.at, end, rivals)) return { label, box, leader: end };
    }
  }

  /** @param {Box} box */
  isFree(box) {
    const [x0, y0, x1, y1] = this.frame;
    const isInside = box[0] >= x0 && box[1] >= y0 && box[2] <= x1 && box[3] <= y1;
    return isInside && !this.taken.some((other) => overlap(box, other));
  }

  /** @param {XY} own @param {XY} end @param {XY[]} rivals */
  hasWay(own, end, rivals) {
    const steps = [0.25, 0.5, 0.75].map((share) => between(own, end, share));
    return (
      rivals.every((at) => apart(at, own) <= MARK_PX || offLine(at, own, end) > MARK_PX) &&
      this.placed.every(({ box }) => steps.every((at) => offBox(box, at) > 0))
    );
  }

  /**
   * Gives a name its second line, if it can then still stand beside its mark.
   * @param {Placed} placed
   * @param {string} detail
   */
  enlarge(placed, detail) {
    this.taken = this.taken.filter((box) => box !== placed.box);
    Object.assign(placed, !placed.leader && this.room({ ...placed.label, detail }, 0));
    this.taken.push(placed.box);
  }
}

/**
 * The first given get the best places, and every name has its turn before any second line.
 * @param {Label[]} labels
 * @param {XY[]} marks Every symbol on the screen.
 * @param {Box} frame
 * @param {Box[]} taken
 */
export function place(labels, marks, frame, taken = []) {
  const page = new Page(frame, marks, taken, labels);
  const shown = labels
    .filter((label) => !offBox(frame, label.at))
    .map((label) => ({ ...label, text: shortened(label.text), detail: "", second: label.detail }));
  for (const label of shown.filter((each) => each.gap)) page.place(label);
  for (const placed of page.placed) {
    const second = shown.find((label) => label === placed.label)?.second;
    if (second) page.enlarge(placed, shortened(second));
  }
  for (const label of shown.filter((each) => !each.gap)) page.place(label);
  return page.placed;
}

/** @param {Placed} placed */
export function drawn({ label, box, leader }) {
  const { at, text, detail, colour, face, gap } = label;
  const side = box[2] <= at[0] ? 2 : box[0] < at[0] ? 1 : 0;
  const x = [box[0] + 1, (box[0] + box[2]) / 2, box[2] - 1][side];
  const anchor = ["start", "middle", "end"][side];
  return shape(
    "g",
    { class: "label", ...(gap ? { "data-for": at.join(" ") } : {}) },
    leader && shape("line", { x1: at[0], y1: at[1], x2: leader[0], y2: leader[1], stroke: colour }),
    lettered([x, box[1] + 11], text, colour, face, anchor),
    detail && lettered([x, box[1] + 11 + LINE_PX], detail, colour, "regular", anchor),
  );
}
