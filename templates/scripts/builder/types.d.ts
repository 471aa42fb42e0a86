// What the builder is given by processor/documents/order_form.py, and what each game adds.

import type { Child } from "../shared/dom.js";
import type { Drag } from "../shared/gestures.js";
import type { XY } from "../shared/plane.js";
import type { Viewport } from "../shared/viewport.js";

/** Any part of a set of orders, in the shape of orders.schema.json. Its `Field` says which. */
// biome-ignore lint/suspicious/noExplicitAny: the shape is known only when the page runs.
export type Value = any;
export type Path = (string | number)[];
/** A value, its words, and for aircraft the most that there are. */
export type Choice = [Value, string, number?];

export interface Field {
  key: string;
  label: string;
  control: string;
  says?: string;
  required?: boolean;
  options?: Choice[];
  source?: string;
  least?: number;
  most?: number;
  step?: number;
  whole?: boolean;
  unit?: string;
  first?: Value;
  fields?: Field[];
  item?: Field;
  group?: string;
  only?: [string, Value[]];
  cleared?: Value;
}

export interface Topic {
  path: string[];
  field: Field;
  offered?: string[];
  unit_key?: string;
  marker?: string;
}

export interface Sheet {
  campaign: string;
  player: string;
  turn: number;
  time: string;
  /** Tells this game's drafts from another's. */
  game: string;
  is_revision: boolean;
  topics: Topic[];
  correspondents: string[];
  standing: Value;
}

/** One order in the draft. */
export interface Entry {
  topic: Topic;
  path: Path;
  value: Value;
  /** The unit that it is given to, if any. */
  unit: string;
}

/** What a field's choices depend on: the unit, where its order stands, and the order so far. */
export interface Context {
  unit: string;
  path: Path;
  whole: Value;
}

/** An order being written. It is none until it is confirmed. */
export interface Form extends Context {
  field: Field;
  back: string;
  /** Where in it a tap on the chart will put a position. */
  picking?: Path;
}

/** All that the campaign and the mat each do in their own way. */
export interface Game {
  view: Viewport;
  panels: Record<string, () => Child>;
  /** What the picker lists, by group: each thing's words, whether it is chosen, and how to choose it. */
  pickable(): [string, [string, boolean, () => void][]][];
  unitNames(): string[];
  choices(source: string, context: Context): Choice[];
  /** Whether a unit can be given the order at a path at all. */
  allows(path: Path, unit: string): boolean;
  positionWords(position: Value): string;
  /** Why the umpire would refuse an entry, beyond what its fields tell. */
  fault(entry: Entry): string;
  /** What to know before sending, such as that ships have yet to be deployed. */
  warnings(): Child;
  /** Told of each path that a form has saved or a cross removed. */
  changed?(path: Path): void;
  hint(): string;
  start(): void;
  fit(): void;
  draw(): void;
  tap(pixel: XY): void;
  grab(pixel: XY): Drag | undefined;
}
