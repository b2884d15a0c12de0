// A worker that starts Python as the site's own does, and tells what of wasm-gc it runs with.
import { loadPython } from "./device/python.js";
import { readSnapshot } from "./device/snapshot.js";

const { instantiate } = WebAssembly;
let marker = false;
WebAssembly.instantiate = async (...given) => {
  const made = await instantiate(...given);
  marker ||= "JsvError_Check" in (made.exports ?? {});
  return made;
};

async function look() {
  const memory = self.name === "restoring" ? await readSnapshot() : undefined;
  const pyodide = await loadPython({ _loadSnapshot: memory });
  const { HEAP32, __PyRuntime, __PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET: offset } = pyodide._module;
  const address = HEAP32[(__PyRuntime + HEAP32[offset / 4]) / 4];
  return { restored: Boolean(memory), trampoline: address !== 0, marker };
}

look().then(postMessage, (error) => postMessage(String(error)));
