// What a new character sets out with: money, the gear that it buys, and skill points.

import { button, quietButton, ruleLink, useStyles, withValue } from "../controls.js";
import { ask } from "../engine/engine.js";
import { html, live, nothing, repeat } from "../lit.js";
import { atFirst, drawTextFields } from "./fields.js";

/** @import {Choice, KitView, MakerView, PointsView} from "../engine/operations.js" */
/** @import {CharacterMaker} from "./maker.js" */

/** @param {MakerView} view @param {CharacterMaker} maker */
export const drawOutfit = (view, maker) => [
  view.kit ? drawKit(view.kit, view, maker) : nothing,
  view.points.map((points) => drawPoints(points, view, maker)),
];

/** @param {KitView} kit @param {MakerView} view @param {CharacterMaker} maker */
function drawKit({ money, items, outcome, notes, fields, choices, changed }, view, maker) {
  const reset = () => maker.typeAll(Object.fromEntries(changed.map((key) => [key, ""])));
  const isTouched = changed.length > 0 || fields.some(({ key }) => maker.typed[key]);
  return html`<section class="pr-maker-kit" aria-label="Gear">
    <h3>Gear</h3>
    <p class="pr-note">${ruleLink(money.name, money.address)}: ${money.text}</p>
    <p>${items}</p>
    <p class="pr-maker-outcome" role="status">${outcome.map((each) => html`<b>${each}</b> `)}</p>
    ${notes.map((note) => html`<p class="pr-note pr-maker-problem">${note}</p>`)}
    <details ?open=${atFirst(isTouched)}>
      <summary>Change the gear or the money</summary>
      <p class="pr-note">Prices include ammunition. The rest of the kit makes way for a choice.</p>
      <div class="pr-grid pr-maker-choices">
        ${repeat(
          choices,
          ({ key }) => key,
          (choice) => drawChoice(choice, maker),
        )}
      </div>
      ${drawTextFields(fields, view, maker)}
      ${quietButton("Back to the usual kit", reset, { isOff: !changed.length })}
    </details>
  </section>`;
}

/** @param {Choice} choice @param {CharacterMaker} maker */
function drawChoice({ key, label, chosen, options, closed }, maker) {
  const open = options.map(
    ([id, words]) => html`<option value=${id} .selected=${live(id === chosen)}>${words}</option>`,
  );
  const shut = Object.entries(closed).map(
    ([reason, all]) => html`<optgroup label=${reason} disabled>
      ${all.map((words) => html`<option>${words}</option>`)}
    </optgroup>`,
  );
  return html`<label class="pr-field"><span>${label}</span>
    <select @change=${withValue((id) => maker.type(key, id))}>${open}${shut}</select>
  </label>`;
}

/** @param {PointsView} points @param {MakerView} view @param {CharacterMaker} maker */
const drawPoints = (points, { character }, maker) => html`<section aria-label="Skill points">
  <h3>Skill points</h3>
  <p>${points.text}</p>
  ${button("Move the points", () => maker.movePoints(points), { isOff: !character })}
</section>`;

/**
 * The sheet's own editor, which is fetched only when it is wanted.
 * @param {PointsView} points
 * @param {{rules: string, character: NonNullable<MakerView["character"]>}} about
 * @param {CharacterMaker} maker
 */
export async function openPoints({ class_id, prefix }, about, maker) {
  const [editor] = await Promise.all([
    import("../workbench/points.js"),
    useStyles("notices"),
    useStyles("workbench"),
    useStyles("sheet"),
  ]);
  await editor.openPoints(maker, {
    ask: (wanted) => ask("sheet.skill_points", { ...about, class_id, ...wanted }),
    save: ({ rows }) =>
      maker.typeAll(Object.fromEntries(rows.map(({ id, points }) => [prefix + id, `${points}`]))),
    note: "Any that you leave are spread for you.",
  });
}
