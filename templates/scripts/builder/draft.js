// The orders so far, with every step that led to them, kept across a reload.

import { getIn, isSame, setIn } from "./paths.js";

/** @import { Path, Value } from "./types.js" */

const MOST_STEPS = 100;

/** Mail programs and private windows may refuse storage. The builder works without it. */
export const storage = {
  /** @type {(key: string) => Value} */
  read(key) {
    try {
      return JSON.parse(localStorage.getItem(`flagplot ${key}`) ?? "null");
    } catch {
      return null;
    }
  },
  /** @type {(key: string, value: Value) => boolean} */
  write(key, value) {
    try {
      localStorage.setItem(`flagplot ${key}`, JSON.stringify(value));
      return true;
    } catch {
      return false;
    }
  },
};

export class Draft {
  /** Whether the last step could be stored. */
  isKept = true;

  /** @param {string} key */
  constructor(key) {
    const kept = storage.read(key);
    this.key = key;
    this.isNew = !Array.isArray(kept?.steps);
    /** @type {Value[]} */
    this.steps = this.isNew ? [{}] : kept.steps;
    /** @type {number} */
    this.at = this.isNew ? 0 : kept.at;
    /** @type {Value} */
    this.orders = this.steps[this.at];
  }

  /** @param {Path} path */
  get(...path) {
    return getIn(this.orders, path);
  }

  /** @param {Path} path @param {Value} value */
  set(path, value) {
    this.orders = setIn(this.orders, path, value) ?? {};
  }

  /** Ends one step of undo. */
  settle() {
    if (!isSame(this.orders, this.steps[this.at])) {
      this.steps = [...this.steps.slice(0, this.at + 1), this.orders].slice(-MOST_STEPS);
      this.at = this.steps.length - 1;
    }
    this.isKept = storage.write(this.key, { steps: this.steps, at: this.at });
  }

  /** Takes back whatever has changed since the last step. */
  revert() {
    this.orders = this.steps[this.at];
  }

  /** @param {1 | -1} by Redo or undo. */
  canStep(by) {
    return this.at + by in this.steps;
  }

  /** @param {1 | -1} by */
  step(by) {
    if (this.canStep(by)) this.at += by;
    this.revert();
  }
}
