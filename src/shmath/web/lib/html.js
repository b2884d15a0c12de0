import htm from "../vendor/htm.js";
import { h, options } from "../vendor/preact.js";

/** Values put into this template stay text: nothing here ever sets innerHTML. */
export const html = htm.bind(h);

// A browser that translates the page swaps its text nodes for new ones, and Preact goes on writing
// to the old. So an element whose words change gets its own nodes back, to be translated afresh.

/** @typedef {{type: unknown, __: Drawn | null, __e: ChildNode, __k: (Drawn | null)[] | null}} Drawn
 *   Preact's names for a virtual node's parent, its node in the page and its children */

/** @type {WeakMap<Node, string>} */
const wordsIn = new WeakMap();

/** @param {Drawn} drawn @returns {ChildNode[]} */
const nodesIn = (drawn) =>
  (drawn.__k ?? []).flatMap((child) =>
    typeof child?.type === "function" ? nodesIn(child) : (child?.__e ?? []),
  );

/** @param {Drawn} drawn an element */
function takeBackWords(drawn) {
  const [element, nodes] = [drawn.__e, nodesIn(drawn)];
  const before = wordsIn.get(element);
  const words = nodes.map((node) => node.nodeValue ?? "").join("\n");
  wordsIn.set(element, words);
  if (!before?.trim() || before === words) return;
  for (const node of [...element.childNodes])
    if (["#text", "FONT"].includes(node.nodeName) && !nodes.includes(node)) node.remove();
  for (let n = nodes.length - 1; n >= 0; n--)
    if (!element.isSameNode(nodes[n].parentNode))
      element.insertBefore(nodes[n], nodes[n + 1] ?? null);
}

/** Those that have been drawn since the last look. @type {Set<Drawn>} */
const touched = new Set();

function look() {
  const elements = new Set();
  for (const drawn of [...touched].reverse()) {
    if (drawn.__e && !elements.has(drawn.__e)) takeBackWords(drawn);
    elements.add(drawn.__e);
  }
  touched.clear();
}

const { diffed } = options;
options.diffed = (vnode) => {
  diffed?.(vnode);
  // A component's own words lie in the nearest element around it.
  let drawn = /** @type {Drawn | null} */ (/** @type {unknown} */ (vnode));
  while (drawn && typeof drawn.type !== "string") drawn = drawn.__;
  if (!drawn) return;
  if (!touched.size) queueMicrotask(look);
  touched.add(drawn);
};
