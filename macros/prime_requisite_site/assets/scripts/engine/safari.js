// Before Safari 26, WebAssembly's garbage-collected types can crash the whole tab (WebKit bug
// 293113). Pyodide uses them in two small modules, and does without either if it will not compile.

/** Each of the two exports one of these names. */
const USES_GC = /JsvError_Check|trampoline_call/;

/**
 * For the page to call, since a worker is not told its vendor. The user agent would not do: an iPad
 * says that it is a Mac, and other browsers on iOS and Home Screen apps name no version of Safari.
 * Every WebKit has this vendor, and URLPattern came with version 26.
 */
export const hasFaultyGc = () => navigator.vendor.startsWith("Apple") && !("URLPattern" in self);

/**
 * @template {AllowSharedBufferSource} Bytes
 * @param {Bytes} bytes
 */
function checked(bytes) {
  if (!USES_GC.test(new TextDecoder().decode(bytes))) return bytes;
  throw new WebAssembly.CompileError("This browser's garbage-collected types are faulty.");
}

/** For the worker to call before it imports Pyodide. */
export function refuseGc() {
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (bytes) => compile(checked(bytes));
  WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => new Module(checked(bytes)) });
}
