// The draft as a list of orders, and what is wrong with each.

import { sameName } from "../rules/names.js";
import { getIn, isBlank, isSame } from "./paths.js";
import { draft, page, sheet, standing } from "./state.js";

/** @import { Choice, Context, Entry, Field, Path, Topic, Value } from "./types.js" */

/** @type {(key: string) => Topic | undefined} */
export const topicFor = (key) => sheet.topics.find(({ path }) => path[0] === key);

/** @type {(field: Field | undefined, key: string) => Field | undefined} */
export const partOf = (field, key) => field?.fields?.find((part) => part.key === key);

/** @type {(topic: Topic) => Entry[]} */
const entriesOf = (topic) => {
  const last = topic.path[topic.path.length - 1];
  const root = topic.path.filter((key) => !"*+".includes(key));
  const held = draft.get(...root);
  if (held === undefined) return [];
  /** @type {[Path, Value][]} */
  const found = "*+".includes(last)
    ? Object.entries(held).map(([key, value]) => [
        [...root, last === "+" ? Number(key) : key],
        value,
      ])
    : [[root, held]];
  const rivals = sheet.topics.filter(({ path }) => isSame(path, topic.path));
  return found
    .filter(([, value]) => rivals.find(({ marker }) => !marker || value[marker]) === topic)
    .map(([path, value]) => {
      const name = last === "*" && topic.offered ? String(path[path.length - 1]) : "";
      const unit = topic.unit_key
        ? (value[topic.unit_key] ?? standing(...path, topic.unit_key))
        : name;
      return { topic, path, value, unit: unit ?? "" };
    });
};

/**
 * Every order in the draft, or those under one key.
 * @param {string} [key]
 */
export const entries = (key) =>
  sheet.topics.filter(({ path }) => !key || path[0] === key).flatMap(entriesOf);

/**
 * Removes an order, and with it those to any unit that it made.
 * @param {Path} path
 */
export function remove(path) {
  const before = page.game.unitNames();
  draft.set(path, undefined);
  page.game.changed?.(path);
  /** @param {Entry} entry */
  const isOrphan = ({ unit }) => before.includes(unit) && !page.game.unitNames().includes(unit);
  for (let orphan = entries().find(isOrphan); orphan; orphan = entries().find(isOrphan)) {
    draft.set(orphan.path, undefined);
  }
}

/** @type {(field: Field, context: Context) => Choice[]} */
export const choicesOf = (field, context) =>
  field.options ?? page.game.choices(field.source ?? "", context);

/** @type {(field: Field, record: Value) => boolean} */
export const applies = ({ only }, record) =>
  !only || [...only[1]].includes(getIn(record, [only[0]]) ?? undefined);

/**
 * Whether the player has anything to put in a field. One that he has not stays out of sight.
 * @type {(field: Field, context: Context) => boolean}
 */
export const isPossible = (field, context) => {
  if (field.item) return isPossible(field.item, context);
  if (!field.fields) return !field.source || choicesOf(field, context).length > 0;
  return field.fields.every((part) => !part.required || part.only || isPossible(part, context));
};

/** @type {(field: Field, value: Value, context: Context) => string} */
const faultInRecord = ({ fields = [] }, value, context) => {
  const parts = fields.filter((part) => applies(part, value));
  const missing = parts.find(
    ({ key, required }) => (required || value[key] === null) && isBlank(value[key]),
  );
  if (missing) return `“${missing.label}” is still to be filled in.`;
  return parts.map((part) => faultInField(part, value[part.key], context)).find(Boolean) ?? "";
};

/**
 * What a value lacks, or holds that is not on offer.
 * @type {(field: Field, value: Value, context: Context) => string}
 */
export const faultInField = (field, value, context) => {
  const { item, control } = field;
  if (
    value === undefined ||
    value === null ||
    (typeof value === "string" && (item || field.fields))
  )
    return "";
  if (field.fields) return faultInRecord(field, value, context);
  if (item)
    return (
      value.map((/** @type {Value} */ each) => faultInField(item, each, context)).find(Boolean) ??
      ""
    );
  if (control === "span" && value[0] === value[1]) return "These hours start and end at once.";
  if (!field.source || value === "cancel") return "";
  const offered = choicesOf(field, context);
  const named = control === "counts" ? Object.keys(value) : control === "ticks" ? value : [value];
  for (const name of named) {
    const found = offered.find(([each]) => sameName(String(each), String(name)));
    if (!found) return `${field.label}: ${name} is not on offer.`;
    const short = control === "counts" ? value[name] - (found[2] ?? Infinity) : 0;
    if (short > 0) return `${context.unit} is ${short} ${name} short.`;
  }
  return "";
};

/**
 * Why the umpire would refuse an entry, if it can be told from here.
 * @param {Entry} entry
 */
export function faultIn(entry) {
  const { topic, path, value, unit } = entry;
  const isRestated = typeof value === "object" && !Array.isArray(value) && topic.unit_key;
  const whole = isRestated ? { ...standing(...path), ...value } : value;
  return (
    page.game.fault({ ...entry, value: whole }) ||
    faultInField(topic.field, whole, { unit, path, whole })
  );
}

/**
 * Sets one field of a record in the draft, in place of any other of its group.
 * @param {Path} path
 * @param {Field | undefined} record
 * @param {string} key
 * @param {Value} value
 */
export function amend(path, record, key, value) {
  const group = value === undefined ? undefined : partOf(record, key)?.group;
  draft.set([...path, key], value);
  for (const other of record?.fields ?? []) {
    if (group && other.group === group && other.key !== key)
      draft.set([...path, other.key], undefined);
  }
}
