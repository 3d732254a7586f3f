// Moving a character to other rules. The report comes first, and the original is always kept.

import { currentRules } from "../choice/choice.js";
import { field } from "../dice/field.js";
import { fill, h } from "../dom.js";
import { site } from "../site.js";
import { askSheet, faultOf, form, go, openDialog, say, select, sheetRoute } from "./parts.js";
import { saveAsNew } from "./store.js";

/** @import {Character} from "./types.js" */

/** @param {Character} character */
export function openConversion(character) {
  const ids = currentRules().split("+");
  const offered = (/** @type {string} */ kind) =>
    site.rulesets.filter((each) => each.kind === kind);
  const bases = Object.fromEntries(offered("base").map(({ id, label }) => [id, label]));
  const base = select("base", bases, ids[0]);
  const addOns = offered("add-on").map(({ id, label }) => {
    const box = h("input", { type: "checkbox", value: id, checked: ids.includes(id) });
    return { box, label: h("label", { class: "pr-tick" }, box, label) };
  });
  const report = h("div", { "aria-live": "polite" });
  /** @type {Promise<{character: Character, altered: string[], changes: string[]}>} */
  let conversion;

  function preview() {
    const to = [base, ...addOns.map(({ box }) => box).filter((box) => box.checked)];
    conversion = askSheet("convert", character, { to: to.map(({ value }) => value).join("+") });
    conversion.then(
      ({ altered, changes }) => {
        const parts = [list("Cannot carry over as it is", altered), list("On the sheet", changes)];
        fill(report, altered.length + changes.length ? parts.flat() : "Nothing changes.");
      },
      (error) => fill(report, faultOf(error)),
    );
  }

  async function keep() {
    const view = await askSheet("show", (await conversion).character, { latest: 1 });
    const id = await saveAsNew(view);
    dialog.close();
    go(sheetRoute(id));
    say("This is the converted copy. The original is still among your characters.");
  }

  const choice = h(
    "div",
    { class: "pr-row", onchange: preview },
    field("To", base),
    addOns.map(({ label }) => label),
  );
  const dialog = openDialog("Convert", form(keep, "Save as a copy", choice), report);
  preview();
}

/** @param {string} title @param {string[]} lines */
const list = (title, lines) =>
  lines.length
    ? [
        h("h3", {}, title),
        h(
          "ul",
          {},
          lines.map((line) => h("li", {}, line)),
        ),
      ]
    : [];
