// Why the engine may fail to run, in words for the reader.

export const EXPLANATIONS = {
  old: "This browser is too old for the dice. The tables and Look up work without them.",
  blocked:
    "The dice need WebAssembly, which is turned off here. The tables and Look up work without it.",
  unloaded: "The dice could not be loaded.",
  crashed: "The rules engine stopped. Retry to start it again.",
};

/**
 * What the worker tells the page. With a `url`, the page finds out what is wrong with that file.
 * @typedef {{kind: keyof typeof EXPLANATIONS, url?: string, name?: string}} Report
 */

export class Failure extends Error {
  /** @param {Report} report */
  constructor(report) {
    super(EXPLANATIONS[report.kind]);
    this.report = report;
  }
}
