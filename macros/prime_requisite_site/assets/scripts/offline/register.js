// Moves a reader on to a new deployment. Nothing is kept offline until <offline-switch> asks.

import { assetUrl } from "../site.js";

// Instant navigation would put a new deployment's pages under this one's scripts.
new MutationObserver(() => {
  const sheet = document.head.querySelector(
    'link[rel=stylesheet][href*="assets/prime-requisite/"]',
  );
  if (sheet instanceof HTMLLinkElement && !sheet.href.startsWith(assetUrl(""))) location.reload();
}).observe(document.head, { childList: true });

// A reader who has begun something keeps this page, and gets the update with the next one.
if (navigator.serviceWorker?.controller) {
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    if (!navigator.userActivation?.hasBeenActive) location.reload();
  });
}

// A script that loads on demand is gone once the site is deployed anew under an open page.
// Only a reader's own action reloads, so a deployment that is broken cannot loop.
addEventListener("unhandledrejection", async ({ reason }) => {
  if (!(reason instanceof TypeError && navigator.userActivation?.hasBeenActive)) return;
  const own = await fetch(import.meta.url, { cache: "no-store" }).catch(() => null);
  if (own?.status === 404) location.reload();
});
