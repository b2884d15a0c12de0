// The runtime's files, which are stored compressed.
import { build } from "../lib/build.js";

export const { runtime, ruleSets } = /** @type {Build} */ (build);
const download = fetch.bind(self); // the worker replaces fetch, to hand these files to Pyodide

/** @param {string} name */
export const urlOf = (name) => new URL(`../${runtime[name].path}`, import.meta.url).href;

/** @param {string} name @param {(bytes: number) => void} [onBytes] */
export async function unpacked(name, onBytes) {
  const response = await download(urlOf(name));
  if (!response.ok || !response.body) throw new Error(`${name}: ${response.status}`);
  let { body } = response;
  if (onBytes) {
    const counter = new TransformStream({
      transform(chunk, next) {
        onBytes(chunk.length);
        next.enqueue(chunk);
      },
    });
    body = body.pipeThrough(counter);
  }
  return new Response(body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
