// The offline copy, as a page sees it: the service worker keeps it, and is asked what is there.

import { siteUrl, storageKey } from "../site.js";

export const WORKER = siteUrl("prime-requisite-offline.js");

/** Not that of a site further up the same origin, whose scope takes in this one. */
export async function ownRegistration() {
  const registration = await navigator.serviceWorker.getRegistration(siteUrl(""));
  return registration?.scope === siteUrl("") ? registration : undefined;
}

/**
 * Waits for a worker that is on its way to take over or give up.
 * @param {ServiceWorkerRegistration} registration
 * @returns {Promise<boolean>} Whether it took over.
 */
async function settled({ installing, waiting, active }) {
  const worker = installing ?? waiting ?? active;
  while (worker && worker.state !== "activated" && worker.state !== "redundant") {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  return worker?.state === "activated";
}

/**
 * How many of its files a worker does not find in its cache.
 * @param {ServiceWorker} worker
 * @returns {Promise<number>}
 */
export function countMissing(worker, { mend = false } = {}) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ mend }, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data.missing);
  });
}

/** Fetches whatever the copy lacks, and says whether it is now whole. */
export async function keep() {
  const registration = await navigator.serviceWorker.register(WORKER);
  // A worker that is already there does not install again, and may be of an older deployment.
  if (!registration.installing) await registration.update();
  if (!(await settled(registration)) || !registration.active) return false;
  const { active } = registration;
  return !(await countMissing(active)) || !(await countMissing(active, { mend: true }));
}

export async function forget() {
  await (await ownRegistration())?.unregister();
  const own = (await caches.keys()).filter((name) => name.startsWith(storageKey("")));
  await Promise.all(own.map((name) => caches.delete(name)));
}
