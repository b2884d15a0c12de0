// Runs bundle.py in Pyodide itself, since only its own Python can compile for it.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

const { loadPyodide } = await import(pathToFileURL(resolve("pyodide/package/pyodide.mjs")));
const pyodide = await loadPyodide();
pyodide.FS.mkdir("/scratch");
pyodide.FS.mount(pyodide.FS.filesystems.NODEFS, { root: "." }, "/scratch");
try {
  pyodide.runPython(readFileSync(new URL("bundle.py", import.meta.url), "utf8"));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
