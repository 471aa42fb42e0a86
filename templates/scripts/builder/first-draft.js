// What a draft starts from: the orders that the umpire already holds, where those are known.

import { sameName } from "../rules/names.js";
import { storage } from "./draft.js";
import { entries, topicFor } from "./entries.js";
import { isBlank, isSame } from "./paths.js";
import { forgetSent, noteSent } from "./sent.js";
import { draft, page, sheet, withoutNulls } from "./state.js";

/** @import { Value } from "./types.js" */

const STORED_KEY = `stored ${draft.key}`;

/** @type {(key: string) => boolean} */
const isSingle = (key) =>
  topicFor(key)?.path.length === 1 && topicFor(key)?.field.control === "record";

/**
 * At his own link, a page comes with the orders that he has sent. This gives them if they are new.
 * @param {Document} served
 */
export function newlyStored(served) {
  const text = served.getElementById("stored-orders")?.textContent;
  const stored = text ? JSON.parse(text, withoutNulls) : null;
  if (isSame(stored, storage.read(STORED_KEY))) return null;
  storage.write(STORED_KEY, stored);
  if (served === document) forgetSent();
  return stored;
}

/** @param {Value} stored */
function adopt(stored) {
  const keys = sheet.topics.map(({ path }) => path[0]);
  const given = Object.entries(stored).filter(
    ([key, value]) => keys.includes(key) && value && (!isBlank(value) || isSingle(key)),
  );
  draft.orders = Object.fromEntries(given);
  for (const { path, value, unit } of entries().filter(({ topic }) => !topic.unit_key)) {
    const name = unit && page.game.unitNames().find((each) => sameName(each, unit));
    if (!name || name === unit) continue;
    draft.set([...path.slice(0, -1), name], value);
    draft.set(path, undefined);
  }
  noteSent("sent");
}

/** Revised orders are added to the first ones, so they start from nothing. */
export function startDraft() {
  const stored = newlyStored(document);
  if (stored && !sheet.is_revision) adopt(stored);
  draft.settle();
}
