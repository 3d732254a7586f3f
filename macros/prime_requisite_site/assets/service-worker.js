// Keeps one whole deployment and serves from it, so that poor reception costs no waiting.
// A new one takes over only once every file of it is here and matches its hash.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = new URL("./", location.href);
/** Sites on one origin share their caches, so each name says whose it is. */
const PREFIX = `prime-requisite:${ROOT.pathname}:`;
const CACHE = PREFIX + DEPLOYMENT?.version;
const FILES = new Map(Object.entries(DEPLOYMENT?.files ?? {}));
const HASH_HEADER = "X-Content-Hash";
const DOWNLOADS_AT_ONCE = 6;

worker.addEventListener("install", (event) => {
  event.waitUntil(keepEverything().then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(DEPLOYMENT ? takeOver() : retire());
});

worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (DEPLOYMENT && method === "GET" && url.startsWith(ROOT.href)) {
    event.respondWith(respond(event.request).catch(() => fetch(event.request)));
  }
});

// A page asks how much is kept. With `mend`, what is missing is fetched first.
worker.addEventListener("message", (event) => {
  if (!DEPLOYMENT) return;
  const mended = event.data.mend ? keepEverything() : undefined;
  const answer = async () => event.ports[0].postMessage({ missing: await countMissing() });
  event.waitUntil(Promise.allSettled([mended]).then(answer));
});

async function countMissing() {
  const kept = (await caches.has(CACHE)) ? await (await caches.open(CACHE)).keys() : [];
  const urls = new Set(kept.map(({ url }) => url));
  return [...FILES.keys()].filter((address) => !urls.has(urlOf(address))).length;
}

async function keepEverything() {
  const cache = await caches.open(CACHE);
  const earlier = await ownCaches();
  const waiting = [...FILES];
  let kept = 0;
  /** @type {{url: string, name: string} | undefined} */
  let failure;
  async function work() {
    for (let file = waiting.pop(); file && !failure; file = waiting.pop()) {
      const [address, hash] = file;
      const url = urlOf(address);
      try {
        await cache.put(url, (await findKept(earlier, url, hash)) ?? (await download(url, hash)));
      } catch (error) {
        failure ??= { url, name: /** @type {Error} */ (error).name };
      }
      kept += 1;
      if (kept % DOWNLOADS_AT_ONCE === 0) await tell({ progress: kept / FILES.size });
    }
  }
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, work));
  if (!failure) return;
  // Part of a site is of no use, and characters need the room.
  if (failure.name === "QuotaExceededError") await caches.delete(CACHE);
  await tell({ failure });
  throw new Error(`${failure.url} could not be kept.`);
}

/**
 * An unchanged file, from an earlier deployment or an attempt that broke off.
 * @param {string[]} cacheNames
 * @param {string} url
 * @param {string} hash
 */
async function findKept(cacheNames, url, hash) {
  for (const cacheName of cacheNames) {
    const response = await caches.match(url, { cacheName });
    if (response?.headers.get(HASH_HEADER) === hash) return response;
  }
}

/**
 * @param {string} url
 * @param {string} integrity
 */
async function download(url, integrity) {
  // The browser's own cache saves fetching the runtime twice, but may hold an older page.
  const response = await fetch(url, { integrity, cache: "force-cache" }).catch(() =>
    downloadAfresh(url, integrity),
  );
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
  return new Response(response.body, { headers: { ...headers, [HASH_HEADER]: integrity } });
}

/**
 * Checks the hash itself, since `fetch` would not tell a changed file from a broken connection.
 * @param {string} url
 * @param {string} integrity
 */
async function downloadAfresh(url, integrity) {
  const response = await fetch(url, { cache: "reload" });
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  const content = await response.arrayBuffer();
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  if (integrity === `sha256-${btoa(String.fromCharCode(...hash))}`) {
    return new Response(content, response);
  }
  throw new DOMException(`${url} has changed.`, "DataError");
}

async function takeOver() {
  // The one before stays, since pages that are still open load their scripts from it.
  const others = (await ownCaches()).filter((name) => name !== CACHE);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** A preview is served from the same address as a site that may have been kept before. */
async function retire() {
  await tell({ preview: true });
  await Promise.all((await ownCaches()).map((name) => caches.delete(name)));
  await worker.registration.unregister();
  for (const page of await worker.clients.matchAll({ type: "window" })) page.navigate(page.url);
}

/** @param {Request} request */
async function respond(request) {
  const url = new URL(request.url);
  const path = decodeURIComponent(url.pathname.slice(ROOT.pathname.length));
  if (FILES.has(`${path}/index.html`)) {
    url.pathname += "/";
    return Response.redirect(url);
  }
  const address = path.replace(/(^|\/)$/, "$1index.html");
  if (FILES.has(address)) {
    return (await caches.match(urlOf(address), { cacheName: CACHE })) ?? fetch(request);
  }
  // These addresses hold the hash of their content, so an earlier deployment's are still right.
  const earlier = address.startsWith("assets/prime-requisite/") && (await caches.match(request));
  return earlier || fetch(request);
}

/** @param {string} address */
function urlOf(address) {
  return ROOT.href + address.split("/").map(encodeURIComponent).join("/");
}

/** Oldest first. */
async function ownCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

/** @param {object} news */
async function tell(news) {
  for (const page of await worker.clients.matchAll({ includeUncontrolled: true })) {
    if (page.url.startsWith(ROOT.href)) page.postMessage(news);
  }
}
