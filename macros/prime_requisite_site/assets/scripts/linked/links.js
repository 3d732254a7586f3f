// A ruleset's text in a link.

import { codeNamed, codeOf, Refusal, textOf } from "../codes.js";
import { site, siteUrl } from "../site.js";

/** That of a ruleset's file, in bytes. */
export const LARGEST = 512_000;
const MOST_IN_LINK = 4;

/** The address for players. @param {string[]} texts @param {string[]} [ids] All the rest
 * of the choice. Without it, a player keeps their add-ons. */
export async function linkTo(texts, ids) {
  const codes = await Promise.all(texts.map(codeOf));
  const query = ids ? `?with=${ids.join("+")}` : "";
  return siteUrl(`${site.pages.linked}${query}#${codes.map((code) => `r=${code}`).join("&")}`);
}

/** @param {string} pasted */
export function codeIn(pasted) {
  const code = codeNamed(pasted, "r");
  if (code) return code;
  throw new Refusal(
    "That is not a link to rules. A referee gets one from Copy link, in the editor.",
  );
}

/** @param {string[]} codes */
export async function textsOf(codes) {
  if (codes.length > MOST_IN_LINK) {
    throw new Refusal(`This link holds too many rulesets. The limit is ${MOST_IN_LINK}.`);
  }
  return Promise.all(codes.map((code) => textOf(code, LARGEST)));
}
