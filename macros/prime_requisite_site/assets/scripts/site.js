// Where the site is, worked out from this script's own address so that any sub-path works.

export { site } from "./build.js";

const assets = new URL("../", import.meta.url);
const root = new URL("../../../", assets);

/** @param {string} address From the site's root, such as `roll/`. */
export const siteUrl = (address) => new URL(address, root).href;

/** @param {string} path From the folder of this build's assets, such as `styles/odds.css`. */
export const assetUrl = (path) => new URL(path, assets).href;

/**
 * A name for stored things that another site on the same origin will not use.
 * @param {string} name
 */
export const storageKey = (name) => `prime-requisite:${root.pathname}:${name}`;

/**
 * The address of a URL's page from the site's root, or null if it lies outside the site.
 * @param {{origin: string, pathname: string}} url
 */
export function addressOf({ origin, pathname }) {
  if (origin !== root.origin || !pathname.startsWith(root.pathname)) return null;
  return pathname.slice(root.pathname.length).replace(/index\.html$/, "");
}
