// Orders in plain words, by the wording that each field carries.

import { compass } from "../rules/arcs.js";
import { arcText, spanText, threeFigures } from "./block.js";
import { partOf } from "./entries.js";
import { isBlank } from "./paths.js";
import { page, sheet } from "./state.js";

/** @import { Entry, Field, Value } from "./types.js" */

const MS_PER_HOUR = 3_600_000;

/** @type {(deg: number) => string} */
export const degrees = (deg) => `${threeFigures(compass(Math.round(deg)))}°`;

/** @type {(nm: number) => string} */
export const miles = (nm) => `${Math.round(nm).toLocaleString("en")} nm`;

/** @type {(counts: Record<string, number>) => string} */
export const counted = (counts) =>
  Object.entries(counts)
    .map(([type, count]) => `${count} ${type}`)
    .join(", ");

/**
 * The campaign's clock has no zone, so it is kept as UTC whatever the phone's.
 * @type {(time: string) => number}
 */
const clockMs = (time) => Date.parse(`${time.replace(" ", "T")}Z`);

/** @type {(time: string) => number} */
export const hoursUntil = (time) => (clockMs(time) - clockMs(sheet.time)) / MS_PER_HOUR;

/**
 * The moment so many hours after the report's, as 1942-05-07 14:30.
 * @type {(hours: number) => string}
 */
export const momentIn = (hours) =>
  new Date(clockMs(sheet.time) + Math.round(hours * 60) * 60_000)
    .toISOString()
    .slice(0, 16)
    .replace("T", " ");

/** @type {(day: string) => string} */
export const dayWords = (day) =>
  new Date(clockMs(`${day} 00:00`)).toUTCString().slice(5, 11).replace(/^0/, "");

/**
 * A time of day or a moment, with its date unless that is today.
 * @param {string} when
 */
export function timeWords(when) {
  const [clock, day] = when.slice(0, 16).split(/[ T]/).reverse();
  return `${day && !sheet.time.startsWith(day) ? `${dayWords(day)} ` : ""}${clock.replace(":", "")}`;
}

/** @type {(hours: number) => string} */
export const timeIn = (hours) => (hours > 24 * 365 ? "over a year" : timeWords(momentIn(hours)));

/** @type {Record<string, (value: Value, field: Field) => string>} */
const WORDINGS = {
  number: (value, { unit }) => `${value}${unit ? ` ${unit}` : ""}`,
  course: (value) => `${threeFigures(value)}°`,
  position: (value) => page.game.positionWords(value),
  when: timeWords,
  span: spanText,
  arc: arcText,
  counts: counted,
  flag: () => "",
  ticks: (values) => values.join(", "),
  choice: (value) => (Array.isArray(value) ? arcText(value) : String(value)),
  list: (values, { item, unit }) =>
    values.map((/** @type {Value} */ each) => item && words(item, each)).join(unit ?? "; "),
};

/**
 * A record's wording may name its fields in braces. Those that it does not name follow it.
 * @type {(field: Field, value: Value) => string}
 */
const recordWords = ({ says = "", fields = [] }, value) => {
  const present = fields.filter(({ key }) => !isBlank(value[key]) || Array.isArray(value[key]));
  /** @param {Field} part */
  const worded = (part) => words(part, value[part.key]);
  /**
   * After a route, the force's speed would be read as that of its last leg.
   * @param {Field} part
   */
  const goesFirst = ({ key }) => present.some(({ item, group }) => group && partOf(item, key));
  const rest = present
    .filter(({ key }) => !says.includes(`{${key}}`))
    .sort((a, b) => Number(goesFirst(b)) - Number(goesFirst(a)))
    .map(worded)
    .filter(Boolean)
    .join(", ");
  const lead = says.replace(/\{(\w*)\}/g, (_, key) => {
    const part = present.find((each) => each.key === key);
    return key ? (part ? worded(part) : "…") : rest;
  });
  return says.includes("{}") ? lead : [lead, rest].filter(Boolean).join(", ");
};

/** @type {(field: Field, value: Value) => string} */
export const words = (field, value) => {
  if (value === "cancel" && field.cleared === "cancel")
    return `cancel ${field.label.toLowerCase()}`;
  if (field.control === "record" && typeof value === "object") return recordWords(field, value);
  const isWorded = typeof value !== "string" || ["position", "when"].includes(field.control);
  const plain = isBlank(value)
    ? "none"
    : isWorded
      ? (WORDINGS[field.control] ?? String)(value, field)
      : value;
  return (field.says ?? "{}").replace("{}", () => plain);
};

/** @type {(text: string) => string} */
export const sentence = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {Entry} entry */
export function entryWords({ topic, path, value }) {
  const said = words(topic.field, value);
  return topic.path.includes("*") ? `${path[path.length - 1]}: ${said}` : sentence(said);
}
