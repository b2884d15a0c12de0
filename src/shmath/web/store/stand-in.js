// A tab that starts without its database cannot see the device's children, so one stands in.
// When the database opens, what she did goes to the child whom she stood in for.

/** @typedef {import("./database.js").Shelves} Shelves */
/** @typedef {{id: string, name?: string}} Child */

/** The shelves that name a child. All that is on them is plain JSON. */
const HERS = /** @type {const} */ (["diary", "attempts", "seats", "classes", "device"]);

/**
 * By a stand-in's id, the child who got her work. Empty if she did none.
 * @type {Map<string, string>}
 */
export const heirs = new Map();

/**
 * Among several children nothing is guessed, since her answers would count as another's.
 * @param {Child} child
 * @param {Child[]} real
 * @param {string} chosen the child who was at this tab before it loaded
 */
function heirOf(child, real, chosen) {
  const same = real.find(({ id }) => id === child.id);
  if (same || child.name) return same ?? real.find(({ name }) => name === child.name);
  return real.length === 1 ? real[0] : real.find(({ id }) => id === chosen);
}

/**
 * Takes the stand-ins out of what is about to be stored.
 * @param {import("./database.js").Held} held is changed
 * @param {Shelves} disk
 * @param {string} chosen
 */
export async function handOver(held, disk, chosen) {
  const real = (await disk.children.getAll()).filter(({ visitor }) => !visitor);
  const work = JSON.stringify([held.diary, held.attempts, held.seats, held.classes]);
  heirs.clear();
  for (const child of real.length ? held.children.filter(({ visitor }) => !visitor) : []) {
    const heir = heirOf(child, real, chosen);
    if (heir) heirs.set(child.id, heir.id);
    else if (!child.name && !work.includes(child.id)) heirs.set(child.id, "");
  }
  held.children = held.children.filter(({ id }) => !heirs.has(id));
  for (const [from, to] of heirs) {
    for (const name of to ? HERS : [])
      held[name] = JSON.parse(JSON.stringify(held[name]).replaceAll(from, to));
  }
}
