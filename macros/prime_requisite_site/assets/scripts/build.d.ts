// The shape of build.js, which each build writes beside the scripts.

export interface RulesetFacts {
  id: string;
  title: string;
  label: string;
  kind: "base" | "add-on";
  summary: string;
  /** In reading order. The overview's name is empty. */
  pages: { name: string; title: string }[];
}

export const site: {
  /** The choice of rules for a reader who has made none. */
  default: string;
  rulesets: RulesetFacts[];
  /** The address of the folder that holds Pyodide. */
  runtime: string;
};
