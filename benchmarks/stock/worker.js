// The peer: Pyodide as released, given the rules module as source in the usual way.

import { loadPyodide } from "./pyodide.mjs";

const { searchParams } = new URL(location.href);
const source = fetch("module.zip").then((response) => response.arrayBuffer());
const python = await loadPyodide({
  lockFileContents: { info: { abi_version: searchParams.get("abi") }, packages: {} },
});
python.unpackArchive(await source, "zip");
const session = python.pyimport("prime_requisite.api").Session();
postMessage(JSON.parse(session.answer('{"op": "dice.roll", "expression": "3d6"}')).result);
