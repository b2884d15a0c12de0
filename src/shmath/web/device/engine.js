// The engine's search as WebAssembly. publish/wasm.py gives the order of its arguments.
import { ruleSets, unpacked } from "./parts.js";

const PAGE = 65_536;
const SCRATCH = 4096; // bytes, and more than the evaluator needs
const SLOT = 24; // bytes of the memo: two keys and a value

/**
 * @type {{search: Function, memory: WebAssembly.Memory, base: number, count: number} | undefined}
 */
let engine;

/** @param {WebAssembly.Memory} memory @param {number} bytes */
const reserve = (memory, bytes) =>
  memory.grow(Math.max(0, Math.ceil((bytes - memory.buffer.byteLength) / PAGE)));

export async function loadEngine() {
  if (engine) return;
  const [code, weights] = await Promise.all([unpacked("engine"), unpacked("weights")]);
  const { instance } = await WebAssembly.instantiate(code, {
    env: { expf: Math.exp, exp: Math.exp },
  });
  const { search, memory, __heap_base } = /** @type {any} */ (instance.exports);
  const base = __heap_base.value;
  reserve(memory, base + weights.byteLength);
  new Uint8Array(memory.buffer).set(new Uint8Array(weights), base);
  engine = { search, memory, base, count: weights.byteLength / 4 / ruleSets };
}

/**
 * A search with an empty memo. It takes the memory of the one before.
 * @param {number} rules
 * @param {number} slots
 * @param {number} work
 */
export function begin(rules, slots, work) {
  const { search, memory, base, count } = /** @type {NonNullable<typeof engine>} */ (engine);
  const result = base + 4 * count * ruleSets;
  const [scratch, keys] = [result + 16, result + SCRATCH];
  reserve(memory, keys + SLOT * slots + 8);
  new Uint8Array(memory.buffer).fill(0, keys, keys + SLOT * slots);
  const arrays = [
    base + 4 * count * rules,
    BigInt(count),
    scratch,
    keys,
    keys + 16 * slots,
    BigInt(slots),
  ];
  const left = new Float64Array(memory.buffer, keys + SLOT * slots, 1).fill(work);
  const answer = new Float64Array(memory.buffer, result, 1);
  return (/** @type {(number | bigint)[]} */ ...table) => {
    search(result, result + 8, BigInt(rules), ...table.map(BigInt), ...arrays);
    return left[0] >= 0 ? answer[0] : -1;
  };
}
