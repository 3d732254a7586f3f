// Rules that come by a link, a file or a character. None ever silently replaces another.

import { currentRules } from "../choice/choice.js";
import { Refusal } from "../codes.js";
import { button, grow, primaryButton, quietButton } from "../controls.js";
import { html } from "../lit.js";
import { answerOf, openDialog, stylesLoaded } from "../notices.js";
import { LARGEST } from "./links.js";
import { copyOf, fileIdOf, setRemoved, shelf } from "./shelf.js";

/** @import {Kept} from "./shelf.js" */

/** @param {string} text */
const keptAs = (text) => [...shelf.values()].find((kept) => kept.text === text);

/**
 * Gives the id that they have in this browser, whichever version the reader keeps.
 * @param {string} text
 * @param {{signal?: AbortSignal, bearer?: string}} [how] The `bearer` is a character's name.
 */
export async function takeRules(text, { signal, bearer } = {}) {
  const all = [...shelf.values()];
  const known = keptAs(text) ?? (bearer && all.find(({ earlier }) => earlier.includes(text)));
  if (known) return bearer ? known.facts.id : restored(known);
  if (text.length > LARGEST) throw new Refusal("These rules are past the limit of 512 kB.");

  const [{ ask, unlessRefused }, { make }] = await Promise.all([
    import("../engine/engine.js"),
    import("./making.js"),
  ]);
  const { id, faults } = await ask("editor.check", { text }, signal);
  const kin = all.filter(({ facts }) => fileIdOf(facts.id) === id);
  if (faults || !kin.length) return make(text, 1, signal);

  const twin =
    kin.find(({ earlier }) => earlier.includes(text)) ??
    kin.find(({ facts }) => currentRules().split("+").includes(facts.id)) ??
    kin[0];
  const sides = { kept: twin.text, arriving: text };
  const changes = await unlessRefused(ask("linked.changes", sides, signal));
  await stylesLoaded;
  const answer = keptAs(text) ? "" : await askAbout(twin, text, changes, bearer);
  if (keptAs(text)) return takeRules(text, { signal, bearer }); // Another tab has answered.
  if (answer === "take") return make(text, copyOf(twin.facts.id), signal);
  if (answer !== "both") return bearer ? twin.facts.id : restored(twin);
  return make(text, 1 + Math.max(...kin.map(({ facts }) => copyOf(facts.id))), signal);
}

/** @param {Kept} kept */
function restored({ facts }) {
  setRemoved(facts.id, false);
  return facts.id;
}

/**
 * @param {Kept} kept @param {string} text
 * @param {import("../engine/operations.js").Element | null} changes @param {string} [bearer]
 */
function askAbout({ facts, earlier }, text, changes, bearer) {
  const version = earlier.includes(text) ? "a version that you had before" : "another version";
  const end = (/** @type {string} */ answer) => () => dialog.close(answer);
  const dialog = openDialog(
    `Other rules for ${facts.title}`,
    html`<p>${bearer ? `${bearer} came with` : "This link has"} ${version}.
        If you take it, your characters under these rules follow.
        If it is another referee's, keep both.</p>
      <div class="pr-row">
        ${primaryButton("Take this version", end("take"))}${button("Keep mine", end(""))}
        ${quietButton("Keep both", end("both"))}
      </div>
      ${changes ? grow(changes, { hasLinks: false }) : html`<p>Your copy no longer opens.</p>`}`,
  );
  const closeIfTaken = () => keptAs(text) && dialog.close();
  document.addEventListener("pr:shelf", closeIfTaken);
  return answerOf(dialog).finally(() => document.removeEventListener("pr:shelf", closeIfTaken));
}
