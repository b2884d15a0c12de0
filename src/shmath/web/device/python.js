// Loads Pyodide from the site's own files.
import { avoidWasmGc, onWebKit } from "./apple.js";
import { runtime, unpacked, urlOf } from "./parts.js";

/**
 * @param {object | Promise<object>} options for `loadPyodide`
 * @param {(share: number) => void} [onProgress] of the download
 */
export async function loadPython(options, onProgress) {
  if (onWebKit) avoidWasmGc();
  const total = runtime.python.size + runtime.library.size + runtime.lock.size;
  let arrived = 0;
  const count =
    onProgress && ((/** @type {number} */ bytes) => onProgress((arrived += bytes) / total));
  const [python, library, lock, { loadPyodide }, glue, more] = await Promise.all([
    unpacked("python", count),
    unpacked("library", count),
    unpacked("lock", count),
    import(urlOf("loader")),
    import(urlOf("glue")),
    options,
  ]);
  // Pyodide fetches its two files by name. They are here already, and it may fetch nothing else.
  self.fetch = async (url) =>
    String(url).endsWith(".wasm")
      ? new Response(python, { headers: { "Content-Type": "application/wasm" } })
      : new Response(library);
  return loadPyodide({
    indexURL: new URL("./", import.meta.url).href,
    lockFileContents: new TextDecoder().decode(lock),
    createPyodideModule: glue.default,
    ...more,
  });
}
