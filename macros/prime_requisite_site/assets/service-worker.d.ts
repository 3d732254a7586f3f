// Each build writes this above the service worker's code.

/** Null in a preview. `files` holds each address with the hash of its content. */
declare const DEPLOYMENT: { version: string; files: Record<string, string> } | null;
