// The answers of the rules module's `making` requests.

import type { Roll } from "../dice/faces.js";

export interface Offer {
  id: string;
  name: string;
  brief: string;
  address: string;
  is_default: boolean;
  has_points: boolean;
  real_dice: string;
}

export interface Draft {
  method: string | null;
  seed: number;
  race: string | null;
  classes: string[];
  combined_for: string | null;
  typed: Record<string, string>;
}

export interface Line {
  name: string;
  text: string;
  address: string;
}

export interface Slot {
  id: string;
  name: string;
  short_name: string;
  score: string;
  rolled: string;
  takes_percentile: boolean;
  rolls: number[];
  alternatives: number[];
  own_roll: Roll | null;
  address: string;
  effects: Line[];
}

export interface Option {
  name: string;
  race: string | null;
  classes: string[];
  state: "open" | "within reach" | "closed";
  missing: string[];
  note: string;
  is_chosen: boolean;
}

export interface Field {
  key: string;
  label: string;
  blank: string;
  hint: string;
  is_number: boolean;
}

export interface View {
  draft: Draft;
  mode: "fixed" | "choose" | "arrange" | "place" | "buy" | "type";
  rolls: Roll[];
  spare: number[];
  slots: Slot[];
  left: string | null;
  total: number | null;
  percentile: number | null;
  races: Option[];
  classes: Option[];
  combinations: Option[];
  is_dual_class: boolean;
  notes: Record<"scores" | "race" | "classes", Line[]>;
  arrange: string | null;
  fields: Field[];
  faults: Record<string, string>;
  summary: string;
  problem: string | null;
  character: object | null;
}
