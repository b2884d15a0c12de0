// Starts Python, and passes it the page's calls.
import {
  canOpen,
  isInMemory,
  leaveMemory,
  standIn,
  troubleOf,
  whenFull,
} from "../store/database.js";
import { add, append, knows, load } from "../store/games.js";
import * as taught from "../store/taught.js";
import { begin, loadEngine } from "./engine.js";
import { loadPython } from "./python.js";
import { makeRoom, readSnapshot } from "./snapshot.js";

const DOWNLOADED = 0.9; // of the way; the rest is starting Python
// Said by link.js when the site is on the device, and no start from the snapshot has failed.
const RESTORING = self.name === "restoring";
const otherTabs = new BroadcastChannel("shmath");

/** @type {Record<string, (...parts: any[]) => Promise<unknown>>} */
const SERVICES = { add, append, knows, load, loadEngine, ...taught };
const NEWS = ["append", "storeClass", "deleteClass"]; // for other tabs

/** Whether the page, as of its last call, is telling her that nothing is kept. */
let pageInMemory = false;

/** Games are held in memory only if she has been told. Otherwise a move that fails is refused. */
async function findStorage() {
  if (!pageInMemory) return leaveMemory();
  if (await canOpen()) return;
  standIn({ arrived: () => postMessage({ gamesInMemory: false }) });
  postMessage({ gamesInMemory: true });
}

/** What browser/device.py asks for. @param {string} question @returns {Promise<string>} */
async function serve(question) {
  const [name, ...parts] = JSON.parse(question);
  try {
    await findStorage();
    const value = await SERVICES[name](...parts);
    // It may be on the disk, so it is not called erased.
    if (name === "load" && !value && isInMemory()) throw new Error("The database is not open");
    if (NEWS.includes(name) && value) otherTabs.postMessage(null);
    return JSON.stringify({ value });
  } catch (error) {
    return JSON.stringify({ refusal: name === "loadEngine" ? "no-engine" : troubleOf(error) });
  }
}

async function fromSnapshot() {
  const memory = RESTORING ? await readSnapshot() : undefined;
  postMessage({ restoring: Boolean(memory) });
  if (RESTORING) downloaded(1);
  return { _loadSnapshot: memory };
}

/** @param {number} share */
const downloaded = (share) => postMessage({ progress: DOWNLOADED * share });

async function start() {
  const [pyodide] = await Promise.all([
    loadPython(fromSnapshot(), RESTORING ? undefined : downloaded),
    canOpen(),
  ]);
  pyodide.pyimport("random").seed(); // a snapshot holds its state; our own luck is SystemRandom's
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

whenFull(makeRoom);
const started = start();
started.catch((error) => postMessage({ failure: "no-start", why: String(error) }));

onmessage = async ({ data: { id, question, body, inMemory } }) => {
  pageInMemory = inMemory;
  const answer = await started.catch(() => null);
  if (!answer) return;
  try {
    postMessage({ id, answer: await answer(question, body) });
  } catch (error) {
    console.error(error);
    postMessage({ failure: "stopped" });
  }
};
