// Why the engine may fail to run, in words for the reader.

export const EXPLANATIONS = {
  blocked:
    "The dice need WebAssembly, which this browser blocks or is too old for. " +
    "The tables and Look up work without it.",
  download: "The dice could not be downloaded. Check your connection, then retry.",
  gone: "The site has been updated since you opened this page. Reload it to go on.",
  script: "The dice could not be loaded. Check your connection and retry, or reload the page.",
  crashed: "The rules engine stopped, perhaps for lack of memory. Retry to start it again.",
};

/** @typedef {keyof typeof EXPLANATIONS} Cause */

export class Failure extends Error {
  /** @param {Cause} kind */
  constructor(kind) {
    super(EXPLANATIONS[kind]);
    this.kind = kind;
  }
}
