// A character whose sheet cannot be worked out, or not yet: shown as it was last saved.

import { currentRules, rulesTitle } from "../choice/choice.js";
import { h } from "../dom.js";
import { download } from "./backup.js";
import { deleteEntry } from "./list.js";
import { askSheet, button, go, sayFault, sheetRoute } from "./parts.js";
import { saveAsNew } from "./store.js";

/** @import {Character, Entry} from "./types.js" */

/**
 * @param {Entry | null} entry
 * @param {import("../dom.js").Child[]} fault Empty while the sheet is on its way.
 */
export function drawUnopened(entry, fault) {
  if (!entry) {
    return h("p", {}, "This character is not saved in this browser. To send one, use Copy link.");
  }
  const { name, character, brief, removed } = entry;
  if (removed) return h("p", {}, `${name} was deleted. It can be restored from the list.`);
  const why = character ? fault : [entry.fault];
  const rules = currentRules();
  return h(
    "div",
    {},
    h("h2", { class: "pr-sheet__name" }, name),
    brief.map((line) => h("p", {}, line)),
    why.length > 0 &&
      h("p", { class: "pr-error pr-fault" }, "The sheet cannot be worked out. ", why),
    h(
      "div",
      { class: "pr-row" },
      button("Export", () => download(name, character ?? entry.text)),
      why.length > 0 && [
        character &&
          character.rules !== rules &&
          button(`Open a copy in ${rulesTitle()}`, () => openCopy({ ...character, rules })),
        button("Delete", () => deleteEntry(entry), "quiet"),
      ],
    ),
    why.length > 0 &&
      h("pre", { class: "pr-file" }, character ? JSON.stringify(character, null, 1) : entry.text),
  );
}

/** @param {Character} character */
const openCopy = (character) =>
  askSheet("show", character, { latest: 1 })
    .then(saveAsNew)
    .then((id) => go(sheetRoute(id)), sayFault);
