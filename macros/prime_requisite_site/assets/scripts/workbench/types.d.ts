// What the rules module's `sheet` requests answer with, as far as the workbench reads it, and what
// the workbench stores.

import type { Roll, Verdict } from "../dice/faces.js";

export interface Career {
  class: string;
  level: number;
  hit_dice?: number[];
}

/** A character file. Only the rules module knows the rest of its keys. */
export interface Character {
  id?: string;
  name?: string;
  rules?: string;
  race?: string;
  age?: number;
  scores?: Names;
  classes?: Career[];
  hit_points?: number;
  notes?: string;
  events?: object[];
  gear?: { armor?: number; load?: number; weapon?: string; choices?: Names };
}

export interface Line {
  name: string;
  text: string;
  address: string;
  how: string[];
  chance: object | null;
  /** Its place among the weapon's damages, if it is one. */
  damage: number | null;
}

export interface Ability {
  id: string;
  name: string;
  short_name: string;
  score: string | null;
  labels: string[];
  address: string;
  trend: "" | "lowered" | "raised";
  how: string[];
  chance: object | null;
  lines: Line[];
}

export interface LedgerEntry {
  title: string;
  roll: string;
  changes: string[];
  effects: string[];
  problem: string;
}

export interface Sheet {
  name: string;
  summary: string;
  rules_title: string;
  hit_points: {
    current: number;
    maximum: number;
    recorded_total: number | null;
    lines: Line[];
  } | null;
  defense: { lines: Line[] } | null;
  blow: { attack: string; lines: Line[] } | null;
  burden: { lines: Line[] } | null;
  alerts: string[];
  notes: string[];
  abilities: Ability[];
  sections: { id: string; title: string; lines: Line[] }[];
  ledger: LedgerEntry[];
}

export type Names = Record<string, string>;

export interface Catalogue {
  abilities: Names;
  classes: Names;
  races: Names;
  methods: Names;
  default_method: string;
}

export interface Options {
  events: Record<string, string[]>;
  classes: Names;
  labels: string[];
  attacks: Names;
  unarmored_class: number | null;
  load_unit: string | null;
  choices: Record<string, [heading: string, rows: Names]>;
}

export interface View {
  character: Character;
  sheet: Sheet;
  options: Options;
  rolls: [label: string, roll: Roll][];
  verdict: Verdict | null;
  /** What a correction changed on the sheet. */
  changes: string[];
}

/** What the browser's database holds under a character's id. */
export interface Stored {
  /** JSON of `{format, character, brief}`, or whatever was found in its place. */
  text: string;
  changed?: number;
  removed?: { how: "Deleted" | "Replaced"; at?: number };
  /** Left out of the party. */
  isAway?: boolean;
  /** The item of localStorage that it came from, so that it never comes twice. */
  movedFrom?: string;
}

export interface Entry extends Stored {
  id: string;
  name: string;
  /** Null if it cannot be opened. */
  character: Character | null;
  /** Why not. */
  fault: string;
  /** The sheet in a few lines, for when it cannot be worked out. */
  brief: string[];
}

/** One screen of the workbench. */
export interface Page {
  element: HTMLElement;
  /** Draws it from what is stored now. */
  refresh(): unknown;
  /** Called when this tab has used the storage. */
  afterWrite?(): unknown;
}
