// What processor/campaign/reports/builder.py gives, as far as the scripts use it.

import type { Arc, Band } from "../rules/arcs.js";
import type { Terms } from "../rules/earth.js";
import type { ShorePaths } from "../rules/shore.js";
import type { Box, XY } from "../shared/plane.js";

export type Counts = Record<string, number>;

export interface Place {
  name: string;
  at: XY;
}

export interface Ship {
  name: string;
  type: string;
  speed: number;
}

/** An own force, base or submarine. */
export interface Unit extends Place {
  kind: "force" | "base" | "submarine";
  ships: Ship[];
  /** The aircraft that it can fly. */
  stock: Counts;
  /** Those that are on deck and have no orders. */
  ready?: Counts;
  course: number;
  speed: number;
  ordered_speed: number;
  top_speed: number;
  posture: string;
  /** Why it can launch no strike, if it cannot. */
  grounded?: string;
  /** Set if the draft deploys it. */
  isNew?: boolean;
  commanders?: string[];
  standing?: string[];
  track?: XY[];
  helm?: { kind: string; target: string; waypoints: { at: XY }[] };
  radius?: number;
  bound_for?: XY | null;
}

/** A contact or an enemy base. */
export interface Target extends Place {
  kind: "contact" | "enemy base";
  isFresh: boolean;
  merchant?: boolean;
  isSubmarine?: boolean;
  types?: string;
  time: string;
  course: number;
  speed: number;
}

export interface Search {
  name: string;
  from: string;
  aircraft: string;
  range: number;
  bearings: Arc;
  hours?: [string, string][];
  shadow?: string | null;
}

export interface Report {
  side: string;
  player: string;
  turn: number;
  time: string;
  turn_hours: number;
  interim: boolean;
  map: {
    width: number;
    height: number;
    round: boolean;
    edges: { north: number; south: number; east: number; west: number } | null;
  };
  rules: { search_bands: Band[]; patrol_radius: XY; transfer_range: number };
  places: Record<string, XY>;
  aircraft: Record<string, { speed: number; search: number; strike: number; role?: string }>;
  forces: Unit[];
  bases: Unit[];
  submarines: Unit[];
  searches: Search[];
  searched: { at: XY; range: number; bearings: Arc }[];
  pool: { area: [XY, XY]; ships: Ship[]; submarines: string[] } | null;
  friends: (Place & { course: number; speed: number })[];
  other_bases: (Place & { side: string })[];
  contacts: (Target & { id: string })[];
  radio_bearings: { at: XY; bearing: number }[];
  traffic?: { route: XY[] }[];
  minefields?: { name: string; at: XY; radius: number; own: boolean }[];
  weather: { at: XY; radius: number }[];
}

export interface Given {
  report: Report;
  airfields: Record<string, { stock: Counts; grounded: string }>;
  decks: Record<string, Counts>;
  fighters: string[];
  landing_places: string[];
  pool_grounded: string;
  contacts: Record<string, { types: string; isSubmarine: boolean; isFresh: boolean }>;
  strikes_first: boolean;
  slack_nm: number;
  window: Box;
  earth?: Terms;
  shore: ShorePaths;
  names: [string, XY][];
  landmarks: [string, XY][];
}
