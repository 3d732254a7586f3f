// Coming back from a rule to where one was. A tool is drawn after the browser has tried to scroll.

const LINKS = "character-maker a, .pr-sheet a";

/** @type {{href: string, top: number} | null} */
let left = null;
let isReturning = false;

addEventListener(
  "click",
  ({ target }) => {
    isReturning = false;
    if (!(target instanceof Element && target.closest(LINKS))) return;
    left = { href: location.href, top: scrollY };
  },
  { capture: true },
);
addEventListener("popstate", () => {
  isReturning = left?.href === location.href;
});

/** For a tool to call once it has its full height. */
export function returnToPlace() {
  if (left && isReturning) scrollTo(0, left.top);
  isReturning = false;
}
