// Writing one order in a form. Nothing in it is an order until Done is pressed.

import { element } from "../shared/dom.js";
import { button, heading, note, removable, row } from "./controls.js";
import { amend, applies, entries, faultIn, faultInField, isPossible, remove } from "./entries.js";
import { control, fillForgone } from "./fields.js";
import { getIn, isBlank, isSame } from "./paths.js";
import { draft, focus, page, sheet, standing, typing } from "./state.js";
import { entryWords, sentence, words } from "./words.js";

/** @import { Entry, Field, Form, Path, Topic, Value } from "./types.js" */

/**
 * Opens a form on what the draft has at a path, or else on the order that stands there.
 * @param {Field} field
 * @param {Path} path
 * @param {string} unit
 * @param {Value} [preset]
 */
export function openForm(field, path, unit, preset) {
  const held = draft.get(...path) ?? preset ?? standing(...path);
  const first = field.item ? [field.item.first ?? {}] : field.first;
  const whole = isSame(held, field.cleared) && held !== undefined ? undefined : (held ?? first);
  focus.form = { field, path, unit, whole, back: focus.panel };
  focus.panel = "form";
}

export function closeForm() {
  focus.panel = focus.form?.back ?? focus.panel;
  focus.form = undefined;
}

/**
 * Without the fields that were left empty, or that another's value has put out of sight.
 * @type {(field: Field, value: Value) => Value}
 */
const tidied = (field, value) => {
  const { item, fields } = field;
  if (item && Array.isArray(value))
    return value.map((each) => tidied(item, each)).filter((each) => !isBlank(each));
  if (!fields || !value || typeof value !== "object") return value;
  const parts = fields
    .filter((part) => applies(part, value))
    .map((part) => [part.key, tidied(part, value[part.key])]);
  return Object.fromEntries(
    parts.filter(([key, part]) => !isBlank(part) || isSame(value[key], [])),
  );
};

/** @type {(form: Form) => Topic | undefined} */
const topicOf = ({ path }) => sheet.topics.find((topic) => topic.path[0] === path[0]);

/** @param {Form} form */
function save(form) {
  const { field, path } = form;
  const [value, stands] = [tidied(field, form.whole), standing(...path)];
  const order = isBlank(value) ? (isBlank(stands) ? undefined : field.cleared) : value;
  const topic = topicOf(form);
  if (topic && path.length === topic.path.length + 1)
    amend(path.slice(0, -1), topic.field, field.key, order);
  else draft.set(path, order);
  page.game.changed?.(path);
}

/**
 * What the order would have wrong with it, found by giving it and taking it back.
 * @param {Form} form
 */
function faultOf(form) {
  const lack = faultInField(form.field, form.whole ?? (form.field.fields ? {} : undefined), form);
  const mayBeEmpty = isBlank(form.whole) && !isBlank(standing(...form.path));
  if (lack && !mayBeEmpty) return { lack };
  const before = draft.orders;
  save(form);
  const entry = entries(String(form.path[0])).find(({ path }) =>
    isSame(path, form.path.slice(0, path.length)),
  );
  const fault = entry && faultIn(entry);
  draft.orders = before;
  return { fault };
}

export function formPanel() {
  const { form } = focus;
  if (!form) return null;
  fillForgone(form, form.field);
  const [{ lack, fault }, value] = [faultOf(form), tidied(form.field, form.whole)];
  const done = () => {
    save(form);
    closeForm();
  };
  const drop = () => {
    remove(form.path);
    closeForm();
  };
  const { cleared } = form.field;
  const end = () => {
    draft.set(form.path, cleared);
    closeForm();
  };
  return [
    heading(form.field.label, form.unit),
    control(form, form.field),
    cleared === "cancel" &&
      !isBlank(standing(...form.path)) &&
      row(button("Cancel what stands", end)),
    element(
      "div",
      { className: "finish" },
      note(lack || (isBlank(value) ? "" : sentence(words(form.field, value)))),
      note(fault ?? "", "fault"),
      row(
        button("Cancel", closeForm, { cancels: true }),
        draft.get(...form.path) !== undefined && button("Remove", drop),
        button("Done", done, { className: "main", disabled: Boolean(lack || typing.fault) }),
      ),
    ),
  ];
}

/** @param {Entry} entry */
export function entryRow(entry) {
  const { topic, path, unit } = entry;
  const edit = () => openForm(topic.field, path, unit);
  return removable(entryWords(entry), { remove: () => remove(path), edit, fault: faultIn(entry) });
}

/**
 * Where a topic's next order for a unit would go, and what it starts from.
 * @type {(topic: Topic, unit: string) => {path: Path, whole: Value}}
 */
export const blankOrder = ({ path, field, unit_key }, unit) => ({
  path: path.map((key) =>
    key === "*" ? unit : key === "+" ? (draft.get(path[0])?.length ?? 0) : key,
  ),
  whole: unit_key ? { ...field.first, [unit_key]: unit } : undefined,
});

/**
 * A button for each order that a unit could be given in a form.
 * @param {string} unit
 * @param {string} kind
 * @param {string[]} drawn The fields of its chief order that have controls of their own.
 */
export function offers(unit, kind, drawn = []) {
  const forms = sheet.topics
    .filter((topic) => topic.offered?.includes(kind))
    .flatMap((topic) => {
      const { path, whole } = blankOrder(topic, unit);
      const parts = topic.path.includes("*") && topic.field.fields;
      if (!parts) return [{ field: topic.field, path, whole }];
      return parts
        .filter(({ key }) => !drawn.includes(key))
        .map((field) => ({ field, path: [...path, field.key], whole }));
    })
    .filter(
      ({ field, path, whole }) =>
        isPossible(field, { unit, path, whole }) && page.game.allows(path, unit),
    );
  return row(
    forms.map(({ field, path, whole }) =>
      button(`${field.label}…`, () => openForm(field, path, unit, whole)),
    ),
  );
}

/**
 * The value being written at a path, if a form is open on it, or else the draft's.
 * @type {(path: Path) => Value}
 */
export const previewed = (path) => {
  const { form } = focus;
  const isOpen = form && isSame(form.path, path.slice(0, form.path.length));
  return isOpen ? getIn(form.whole, path.slice(form.path.length)) : draft.get(...path);
};
