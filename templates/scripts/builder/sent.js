// What has become of the draft. Only at a link is it known to have reached the umpire.

import { storage } from "./draft.js";
import { isSame } from "./paths.js";
import { draft } from "./state.js";

/** @import { Value } from "./types.js" */

/** @typedef {"sent" | "put in a mail" | "copied" | "downloaded"} Way */

const KEY = `sent ${draft.key}`;

/** @type {{way: Way, orders: Value} | null} */
let last = storage.read(KEY);

/** The address of the report that his orders have led to, if the round has been run. */
export const sequel = { url: "" };

/** @param {Way} way */
export function noteSent(way, orders = draft.orders) {
  if (last?.way === "sent" && way !== "sent") return; // To keep a copy changes nothing.
  last = { way, orders };
  storage.write(KEY, last);
}

export function forgetSent() {
  last = null;
  storage.write(KEY, last);
}

export const isSent = () => last?.way === "sent" && isSame(last.orders, draft.orders);

/**
 * Such as "4 drafted" or "4 sent". Empty if he has done nothing.
 * @param {number} count
 */
export function progress(count) {
  if (!last) return count ? `${count} drafted` : "";
  return isSame(last.orders, draft.orders)
    ? `${count || ""} ${last.way}`.trim()
    : "changes not sent";
}
