// A control for each kind of field. Together they can write any order that has a form.

import { element } from "../shared/dom.js";
import { button, captioned, menu, row, stepper, switches, tick } from "./controls.js";
import { applies, choicesOf, isPossible } from "./entries.js";
import { getIn, isBlank, isSame, setIn } from "./paths.js";
import { Mistake, page } from "./state.js";
import { typed } from "./typing.js";
import { dayWords, momentIn } from "./words.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { Choice, Field, Form, Path, Value } from "./types.js" */

/** @typedef {{form: Form, field: Field, within: Path, value: Value, set: (value: Value) => void}} Slot */

const LONGEST_NAME = 80;
const LONGEST_TEXT = 20_000;
const MOST_SWITCHED_LETTERS = 26;
const COMPASS = { step: 5, unit: "°", wraps: true };

/**
 * Emptying a field leaves the record that holds it, which `setIn` would take away.
 * @type {(form: Form, within: Path, value: Value) => void}
 */
export const fill = (form, within, value) => {
  const [holder, key] = [within.slice(0, -1), within.slice(-1)];
  if (!within.length) form.whole = value;
  else if (typeof key[0] === "number" && value === undefined) {
    fill(form, holder, setIn(getIn(form.whole, holder), key, undefined));
  } else form.whole = setIn(form.whole, holder, setIn(getIn(form.whole, holder), key, value) ?? {});
};

/**
 * Fills in each choice that must be made and has only one answer.
 * @type {(form: Form, field: Field, within?: Path) => void}
 */
export const fillForgone = (form, field, within = []) => {
  const [{ item, fields = [] }, value] = [field, getIn(form.whole, within)];
  if (item && Array.isArray(value))
    for (const n of value.keys()) fillForgone(form, item, [...within, n]);
  if (typeof value !== "object" && (within.length || value !== undefined)) return;
  for (const part of fields.filter((each) => each.control === "choice" && each.required)) {
    const options = choicesOf(part, form);
    if (options.length === 1 && applies(part, value) && value?.[part.key] === undefined)
      fill(form, [...within, part.key], options[0][0]);
  }
};

/** @type {(form: Form, field: Field, within?: Path) => Child} */
export const control = (form, field, within = []) => {
  const value = getIn(form.whole, within) ?? undefined;
  /** @param {Value} next */
  const set = (next) => fill(form, within, next ?? (field.group ? null : undefined));
  const made = field.fields && field.options ? wordOrRecord : CONTROLS[field.control];
  return made({ form, field, within, value, set });
};

/** @param {Slot} slot */
function record({ form, field: { fields = [] }, within, value = {} }) {
  const shown = fields.filter(
    (part) => applies(part, value) && (part.key in value || isPossible(part, form)),
  );
  const ways = shown.filter((part) => part.group);
  const way = ways.find((part) => part.key in value);
  /** @param {Field | undefined} chosen */
  const change = (chosen) => {
    for (const part of ways) fill(form, [...within, part.key], part === chosen ? null : undefined);
  };
  /** @type {Choice[]} */
  const options = [
    [undefined, "As before"],
    ...ways.map((part) => /** @type {Choice} */ ([part, part.label])),
  ];
  return shown.map((part) => [
    part === ways[0] && captioned(part.group ?? "", menu(part.group ?? "", options, way, change)),
    (!part.group || part === way) && control(form, part, [...within, part.key]),
  ]);
}

/**
 * A record that a word can stand in for, as "all" does for a cargo.
 * @param {Slot} slot
 */
function wordOrRecord(slot) {
  const { label, options = [] } = slot.field;
  const isRecord = typeof slot.value === "object";
  /** @type {Choice[]} */
  const all = [[undefined, "Nothing"], ...options, [{}, "So much…"]];
  return [
    captioned(label, menu(label, all, isRecord ? {} : slot.value, slot.set)),
    isRecord && record(slot),
  ];
}

/** @param {Slot} slot */
function list({ form, field: { item, label, cleared, most = Infinity }, within, value }) {
  if (!item) return null;
  const items = Array.isArray(value) ? value : [];
  const cards = items.map((_, n) => {
    const name = `${item.label} ${n + 1}`;
    const isLast = items.length === 1 && within.length > 0 && cleared !== undefined;
    const drop = () =>
      isLast ? fill(form, within, cleared) : fill(form, [...within, n], undefined);
    const cross = button("✕", drop, { "aria-label": `Remove ${name}` });
    const title = element("div", { className: "entry" }, element("div", {}, name), cross);
    return element(
      "div",
      { className: "card", role: "group", "aria-label": name },
      title,
      control(form, item, [...within, n]),
    );
  });
  const add = () => fill(form, [...within, items.length], item.first ?? {});
  const more = button(`Add ${item.label.toLowerCase()}`, add, { disabled: items.length >= most });
  return [cards, captioned(label, row(more))];
}

/** @param {Slot} slot */
function choice({ form, field, value, set }) {
  const options = choicesOf(field, form);
  const isShort =
    options.map(([, text]) => text).join("").length <= MOST_SWITCHED_LETTERS && options.length <= 4;
  /** @param {Value} chosen */
  const toggle = (chosen) => set(isSame(chosen, value) && !field.required ? undefined : chosen);
  const blank = /** @type {Choice} */ ([undefined, field.required ? "Choose…" : "Not set"]);
  return captioned(
    field.label,
    isShort
      ? switches(field.label, options, value, toggle)
      : menu(field.label, [blank, ...options], value, set),
  );
}

/** @param {Slot} slot */
function ticks({ form, field, value = [], set }) {
  const options = choicesOf(field, form);
  /** @type {(name: Value, checked: boolean) => void} */
  const change = (name, checked) => {
    const chosen = options
      .map(([each]) => each)
      .filter((each) => (each === name ? checked : value.includes(each)));
    set(chosen.length ? chosen : undefined);
  };
  const boxes = options.map(([name, text]) =>
    tick(text, value.includes(name), (checked) => change(name, checked)),
  );
  return captioned(field.label, element("div", {}, boxes));
}

/** @param {Slot} slot */
function counts({ form, field, value, set }) {
  return choicesOf(field, form).map(([type, text, most]) => {
    const range = {
      whole: true,
      most,
      first: most ?? 1,
      unit: most === undefined ? "" : `of ${most}`,
    };
    return stepper(text, getIn(value, [type]), range, (count) =>
      set(setIn(value, [type], count || undefined)),
    );
  });
}

/** @param {Slot} slot */
function position({ form, field, within, value, set }) {
  const named = page.game.choices("places", form);
  const isOwn = value !== undefined && !named.some(([name]) => name === value);
  /** @type {Choice[]} */
  const options = [
    isOwn ? [value, page.game.positionWords(value)] : [undefined, "Choose…"],
    ...named,
  ];
  const isPicking = isSame(form.picking, within);
  const pick = () => Object.assign(form, { picking: isPicking ? undefined : within });
  const onChart = button("On the chart", pick, {
    "aria-pressed": isPicking,
    "aria-label": `${field.label}: on the chart`,
  });
  return captioned(field.label, row(menu(field.label, options, value, set), onChart));
}

/** @param {Slot} slot */
function when({ field: { label, required, most = 7 }, value = "", set }) {
  const [clock = "", day = ""] = value.slice(0, 16).split(/[ T]/).reverse();
  const days = Array.from({ length: most + 1 }, (_, n) => momentIn(24 * n).slice(0, 10));
  const dates = [...new Set([...days, day])]
    .filter(Boolean)
    .map((each) => /** @type {Choice} */ ([each, dayWords(each)]));
  /** @type {(date: string, time: string) => void} */
  const put = (date, time) => set(time ? `${date} ${time}`.trim() : undefined);
  return captioned(
    label,
    row(
      menu(
        `${label}: day`,
        [["", clock || required ? "The next" : "Not set"], ...dates],
        day,
        (date) => put(date, clock || "06:00"),
      ),
      typed("input", label, clock, (time) => put(day, time), { type: "time" }),
    ),
  );
}

/** @type {(slot: Slot, n: number, part: Value) => void} */
const setEnd = ({ value, field, set }, n, part) => {
  if (isBlank(part)) throw new Mistake("Give the whole time.");
  set(setIn(value ?? field.first, [n], part));
};

/** @type {Record<string, (slot: Slot) => Child>} */
const CONTROLS = {
  record,
  list,
  choice,
  ticks,
  counts,
  position,
  when,
  fixed: () => null,
  flag: ({ field, value, set }) =>
    tick(field.label, Boolean(value), (checked) => set(checked || undefined)),
  number: ({ field, value, set }) => stepper(field.label, value, field, set),
  course: ({ field, value, set }) =>
    stepper(field.label, value, { ...COMPASS, step: field.step ?? 5 }, set),
  arc: (slot) =>
    ["From", "To"].map((name, n) =>
      stepper(name, slot.value?.[n], { ...COMPASS, needed: true }, (deg) => setEnd(slot, n, deg)),
    ),
  span: (slot) =>
    row(
      ["From", "Until"].map((name, n) =>
        typed("input", name, slot.value[n], (time) => setEnd(slot, n, time), { type: "time" }),
      ),
    ),
  name: ({ field, value = "", set }) =>
    captioned(
      field.label,
      typed(
        "input",
        field.label,
        value,
        (text) => set(text.trim().replace(/\s+/g, " ") || undefined),
        { maxLength: LONGEST_NAME },
      ),
    ),
  text: ({ field, value = "", set }) =>
    captioned(
      field.label,
      typed("textarea", field.label, value, (text) => set(text.trim() ? text : undefined), {
        rows: 2,
        maxLength: LONGEST_TEXT,
      }),
    ),
};
