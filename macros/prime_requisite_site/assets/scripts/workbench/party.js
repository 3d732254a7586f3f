// The party: the characters that the reader picks, side by side.

import { fill, h } from "../dom.js";
import { henchmenSection } from "./henchmen.js";
import { copyPartyLink } from "./keeping.js";
import { askSheet, backLink, button, faultOf, linkTo, sheetRoute } from "./parts.js";
import { drawTable } from "./party-table.js";
import { allSaved, setAway } from "./store.js";

/** @import {Entry, Page} from "./types.js" */

/** @returns {Page} */
export function partyPage() {
  const picks = h("div", { class: "pr-row", role: "group", "aria-label": "In the party" });
  const table = h("div");
  const henchmen = henchmenSection(drawParty);
  const candidates = () => allSaved().filter(({ character }) => character);

  /** @param {Entry} entry */
  function drawPick(entry) {
    const onclick = () => {
      const isLeaving = chip.ariaPressed === "true";
      setAway(entry.id, isLeaving);
      chip.ariaPressed = `${!isLeaving}`;
      drawMembers();
    };
    const chip = h(
      "button",
      { type: "button", class: "pr-chip", "aria-pressed": !entry.isAway, onclick },
      entry.name,
    );
    return chip;
  }

  let latestDraw = 0;
  async function drawMembers() {
    const [entries, draw] = [candidates().filter(({ isAway }) => !isAway), ++latestDraw];
    const characters = entries.flatMap(({ character }) => character ?? []);
    const views = await Promise.allSettled(
      characters.map((each) => askSheet("show", each, { latest: 1 })),
    );
    if (draw !== latestDraw) return;
    const members = [];
    const faults = [];
    for (const [place, view] of views.entries()) {
      const link = linkTo(entries[place].name, sheetRoute(entries[place].id), "");
      if (view.status === "fulfilled") members.push({ heading: [link], sheet: view.value.sheet });
      else
        faults.push(h("p", { class: "pr-error" }, link, " is not shown. ", faultOf(view.reason)));
    }
    const share = button("Copy a link to the party", () => copyPartyLink(characters));
    const nobody = h("p", { class: "pr-note" }, "Nobody is in the party yet.");
    fill(table, faults, members.length ? [drawTable("The party", members), share] : nobody);
  }

  function drawParty() {
    fill(picks, candidates().map(drawPick));
    drawMembers();
  }

  return {
    element: h("div", {}, backLink(), h("h2", {}, "Party"), picks, table, henchmen.element),
    refresh() {
      drawParty();
      henchmen.refresh();
    },
  };
}
