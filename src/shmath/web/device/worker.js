// Starts Python, and passes it the page's calls.
import { canSave } from "../store/database.js";
import { add, append, knows, load } from "../store/games.js";
import { begin, loadEngine } from "./engine.js";
import { runtime, unpacked, urlOf } from "./parts.js";

const DOWNLOADED = 0.9; // of the way; the rest is starting Python
const otherTabs = new BroadcastChannel("shmath");

/** @type {Record<string, (...parts: any[]) => Promise<unknown>>} */
const SERVICES = { add, append, knows, load, loadEngine };

/** What browser/device.py asks for. @param {string} question */
async function serve(question) {
  const [name, ...parts] = JSON.parse(question);
  try {
    const value = await SERVICES[name](...parts);
    if (name === "append" && value) otherTabs.postMessage(null);
    return JSON.stringify({ value });
  } catch (error) {
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    return JSON.stringify({
      refusal: name === "loadEngine" ? "no-engine" : full ? "storage-full" : "storage-lost",
    });
  }
}

async function start() {
  const total = runtime.python.size + runtime.library.size + runtime.lock.size;
  let arrived = 0;
  const count = (/** @type {number} */ bytes) =>
    postMessage({ progress: (DOWNLOADED * (arrived += bytes)) / total });
  const [python, library, lock, { loadPyodide }, glue] = await Promise.all([
    unpacked("python", count),
    unpacked("library", count),
    unpacked("lock", count),
    import(urlOf("loader")),
    import(urlOf("glue")),
    canSave(),
  ]);
  // Pyodide fetches its two files by name. They are here already, and it may fetch nothing else.
  self.fetch = async (url) =>
    String(url).endsWith(".wasm")
      ? new Response(python, { headers: { "Content-Type": "application/wasm" } })
      : new Response(library);
  const pyodide = await loadPyodide({
    indexURL: new URL("./", import.meta.url).href,
    lockFileContents: new TextDecoder().decode(lock),
    createPyodideModule: glue.default,
  });
  const tab = pyodide
    .pyimport("shmath.browser.calls")
    .Tab(pyodide.pyimport("shmath.browser.device").Device(serve, begin));
  const bytes = pyodide.runPython("lambda buffer: buffer.to_bytes()");
  const { tables } = tab;
  otherTabs.onmessage = () => tables.ring();
  postMessage({ progress: null });

  /** @param {string} question @param {ArrayBuffer} body @returns {Promise<string>} */
  return async (question, body) => {
    const sent = bytes(body);
    try {
      return await tab.answer(question, sent);
    } finally {
      sent.destroy();
    }
  };
}

const started = start();
started.catch((error) => postMessage({ failure: "no-start", why: String(error) }));

onmessage = async ({ data: { id, question, body } }) => {
  const answer = await started.catch(() => null);
  if (!answer) return;
  try {
    postMessage({ id, answer: await answer(question, body) });
  } catch (error) {
    console.error(error);
    postMessage({ failure: "stopped" });
  }
};
