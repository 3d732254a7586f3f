// Starting Pyodide. Its loader reports no progress and waits for ever when a download fails,
// so everything is downloaded here, all at once, and then handed to it.

import { Failure } from "./failures.js";

/** @typedef {import("../build.js").RuntimeFacts} RuntimeFacts */

const EMPTY_WASM = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0);
const WASM_TYPE = "application/wasm";
const MODULE_PATH = "/rules.zip";
/** The share of the progress bar for downloading. The rest is for Python to start. */
const DOWNLOADING = 0.9;

const fetchFromNetwork = fetch.bind(self);

/**
 * @param {string} root The site's URL.
 * @param {RuntimeFacts} runtime
 * @param {(progress: number) => void} onProgress
 */
export async function startPython(root, runtime, onProgress) {
  if (!self.DecompressionStream) throw new Failure({ kind: "old" });
  try {
    new WebAssembly.Module(EMPTY_WASM);
  } catch {
    throw new Failure({ kind: "blocked" });
  }
  const indexURL = root + runtime.pyodide;
  const count = meter(runtime.wasm.size + runtime.stdlib.size + runtime.module.size, onProgress);
  /** @type {<T>(file: {address: string}, read: (response: Response) => Promise<T>) => Promise<T>} */
  const get = (file, read) =>
    download(root + file.address, async (response) => {
      const [, content] = await Promise.all([count(response.clone()), read(response)]);
      return content;
    });

  const [loader, emscripten, wasm, stdlib, module] = await Promise.all([
    importScript(`${indexURL}pyodide.js`),
    importScript(`${indexURL}pyodide.asm.js`),
    get(runtime.wasm, compile),
    get(runtime.stdlib, gunzip),
    get(runtime.module, gunzip),
  ]);

  const instantiationFailed = handOver(wasm, stdlib);
  const loading = loader.loadPyodide({
    indexURL,
    stdLibURL: "stdlib",
    createPyodideModule: emscripten.default,
    lockFileContents: { info: { abi_version: runtime.abi }, packages: {} },
    env: { PYTHONPATH: MODULE_PATH },
    fsInit: (/** @type {any} */ files) => files.writeFile(MODULE_PATH, module),
  });
  return Promise.race([loading, instantiationFailed]);
}

/**
 * @param {string} url
 * @param {unknown} [error]
 */
const unloaded = (url, error) =>
  new Failure({ kind: "unloaded", url, name: error instanceof Error ? error.name : undefined });

/** @param {string} url */
const importScript = (url) => import(url).catch((error) => Promise.reject(unloaded(url, error)));

/**
 * Reads a file of the site, or throws a failure that names it.
 * @template T
 * @param {string} url
 * @param {(response: Response) => Promise<T>} read
 */
export async function download(url, read) {
  try {
    const response = await fetchFromNetwork(url);
    if (response.ok) return await read(response);
  } catch (error) {
    throw unloaded(url, error);
  }
  throw unloaded(url);
}

/**
 * Compiling from the response itself lets the browser keep the machine code for next time, but is
 * refused if the server gave it the wrong type.
 * @param {Response} response
 */
function compile(response) {
  const isTyped = response.headers.get("Content-Type") === WASM_TYPE;
  const headers = { "Content-Type": WASM_TYPE };
  return WebAssembly.compileStreaming(
    isTyped ? response : new Response(response.body, { headers }),
  );
}

/** @param {Response} response */
async function gunzip(response) {
  const stream = response.body?.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/**
 * A function that reads responses to their end, reporting each whole per cent of `total` bytes.
 * @param {number} total
 * @param {(progress: number) => void} onProgress
 */
function meter(total, onProgress) {
  let received = 0;
  let reported = 0;
  /** @param {Uint8Array} chunk */
  const write = (chunk) => {
    received += chunk.length;
    const percent = Math.floor((100 * DOWNLOADING * received) / total);
    if (percent > reported) onProgress(percent / 100);
    reported = percent;
  };
  return (/** @type {Response} */ response) => response.body?.pipeTo(new WritableStream({ write }));
}

/**
 * Answers the loader's own downloads with what is already here.
 * @param {WebAssembly.Module} module
 * @param {Uint8Array<ArrayBuffer>} stdlib
 * @returns {Promise<never>} Rejects if the module cannot start, which the loader only logs.
 */
function handOver(module, stdlib) {
  self.fetch = async (url) => new Response(String(url).endsWith("/stdlib") ? stdlib : null);
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = async (_response, imports) => {
      const starting = WebAssembly.instantiate(module, imports);
      starting.catch(reject);
      return { module, instance: await starting };
    };
  });
}
