// Makes the snapshot, in a Python of its own that has answered no call.
import { loadPython } from "./python.js";
import { keepSnapshot } from "./snapshot.js";

async function make() {
  const pyodide = await loadPython({ _makeSnapshot: true });
  pyodide.runPython("import shmath.browser.calls");
  await keepSnapshot(pyodide.makeMemorySnapshot());
}

make()
  .catch(console.warn)
  .then(() => postMessage(null));
