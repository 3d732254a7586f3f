// Shows the rule that a link leads to, while the pointer or the keyboard rests on the link.

import { fill, h } from "./dom.js";
import { fetchArticle } from "./pages.js";

const DELAY = 300;
const MARGIN = 8;

const card = h("div", { id: "pr-preview", class: "pr-preview md-typeset", role: "tooltip" });
card.hidden = true;
document.body.append(card);

/** @type {HTMLAnchorElement | null} */
let wanted = null;
let timer = 0;

/**
 * A row, turned on its side so that it fits.
 * @param {HTMLTableRowElement} row
 * @param {Element} article
 */
function rowExcerpt(row, article) {
  const headings = row.closest("table")?.tHead?.rows[0].cells ?? [];
  const [first, ...cells] = row.cells;
  const pairs = cells.map((cell, place) =>
    h(
      "div",
      null,
      h("dt", null, headings[place + 1]?.textContent),
      h("dd", null, cell.textContent),
    ),
  );
  const subject = article.querySelector("h1")?.firstChild?.textContent;
  return [h("h2", null, `${subject} ${first.textContent}`), h("dl", { class: "pr-values" }, pairs)];
}

/**
 * A heading, and what stands under it before the next heading or table.
 * @param {Element} heading
 */
function sectionExcerpt(heading) {
  const parts = [heading];
  for (let next = heading.nextElementSibling; next; next = next.nextElementSibling) {
    if (next.matches("h1, h2, h3, dt, section, .pr-scroll")) break;
    if (!next.matches("nav")) parts.push(next);
  }
  return parts;
}

/** @param {HTMLAnchorElement} link */
async function excerpt({ origin, pathname, hash }) {
  const article = await fetchArticle(origin + pathname).catch(() => null);
  const target = article?.querySelector(
    hash ? `#${CSS.escape(decodeURIComponent(hash.slice(1)))}` : "h1",
  );
  if (!article || !target) return [];
  for (const extra of article.querySelectorAll(".headerlink, .pr-mark, [popover]")) extra.remove();
  const row = target.closest("tr");
  const parts = row ? rowExcerpt(row, article) : sectionExcerpt(target);
  // A preview is only read: nothing in it takes focus or an id, or is a heading of this page.
  const copy = h("div", null, h("b", null, parts[0].textContent), parts.slice(1));
  for (const control of copy.querySelectorAll("a, button"))
    control.replaceWith(...control.childNodes);
  for (const named of copy.querySelectorAll("[id]")) named.removeAttribute("id");
  return [...copy.childNodes];
}

/** @param {HTMLAnchorElement} link */
function place(link) {
  const { top, bottom, left } = link.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = card;
  const fitsBelow = bottom + height + 2 * MARGIN <= innerHeight || top < innerHeight / 2;
  const rightmost = document.documentElement.clientWidth - width - MARGIN;
  card.style.left = `${Math.max(MARGIN, Math.min(left, rightmost))}px`;
  card.style.top = `${scrollY + (fitsBelow ? bottom + MARGIN : top - height - MARGIN)}px`;
  card.classList.toggle("pr-preview--cut", card.scrollHeight > card.clientHeight);
}

/** @param {HTMLAnchorElement} link */
async function show(link) {
  const parts = await excerpt(link);
  if (wanted !== link || !link.isConnected || parts.length < 2) return;
  fill(card, parts);
  card.hidden = false;
  place(link);
  link.setAttribute("aria-describedby", card.id);
}

function hide() {
  clearTimeout(timer);
  wanted?.removeAttribute("aria-describedby");
  wanted = null;
  card.hidden = true;
}

/** The pointer may be on its way from the link to the preview. */
function hideSoon() {
  if (wanted?.matches(":focus-visible")) return; // The keyboard's preview is not the pointer's.
  clearTimeout(timer);
  timer = setTimeout(() => card.matches(":hover") || hide(), DELAY);
}

/** @param {HTMLAnchorElement} link */
export function preview(link) {
  if (!link.matches(":hover, :focus-visible")) return;
  if (link === wanted && !card.hidden) return clearTimeout(timer);
  hide();
  wanted = link;
  timer = setTimeout(show, DELAY, link);
  link.addEventListener("pointerleave", hideSoon);
  link.addEventListener("blur", hide);
}

card.addEventListener("pointerleave", hideSoon);
document.addEventListener(
  "click",
  ({ target }) => card.contains(/** @type {Node} */ (target)) || hide(),
);
document.addEventListener("keydown", ({ key }) => key === "Escape" && hide());
addEventListener("popstate", hide);
