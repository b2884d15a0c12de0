// Pupils at a device that is not theirs. One is in sight at a time, and none is of its family.
import { randomKey } from "../lib/ids.js";
import { classCardsOn, lacksRows } from "./cards.js";
import { playing, removeProfile, shelveProfile } from "./children.js";
import { rangeOf } from "./database.js";
import { askToKeep, refresh, storage, write } from "./kept.js";

/** @typedef {import("./database.js").Shelves} Shelves */

/** @param {Shelves} shelves @param {Partial<import("./children.js").Profile>} who */
async function admit(shelves, who) {
  const child = { id: randomKey(), at: Date.now(), language: playing().language, ...who };
  await shelveProfile(shelves, { ...child, keep: "device", visitor: true });
  return child.id;
}

/**
 * Whoever was visiting goes out of sight.
 * @param {string} name @param {string} [child] her id, if she has been here before
 * @returns {Promise<string>} her id
 */
export async function beginVisit(name, child = "") {
  askToKeep();
  const id = await write(["children", "device"], async (shelves) => {
    const id = (await shelves.children.get(child))?.id ?? (await admit(shelves, { name }));
    await shelves.device.put({ id: "visit", value: { child: id, at: Date.now() } });
    return id;
  });
  await refresh();
  return id;
}

/**
 * Takes a visitor who has left off the device, unless it has the only copy of some of her work.
 * @param {string} child
 */
export const dismiss = (child) =>
  removeProfile(child, async (shelves) => {
    const here = (await shelves.device.get("visit"))?.value?.child === child;
    if (here || storage.trouble || !(await shelves.children.get(child))?.visitor) return true;
    const cards = await classCardsOn(shelves, child);
    // A pupil who was removed has no class to wait for.
    for (const card of cards)
      if (card.ended !== "deleted" && (await lacksRows(shelves, card))) return true;
    const attempts = await shelves.attempts.getAll(rangeOf(child));
    if (cards.length) return attempts.some(({ byHand }) => byHand);
    return attempts.length > 0 || (await shelves.diary.getAll(rangeOf(child), 1)).length > 0;
  });

/**
 * Earlier releases kept somebody else's attempt under the device's owner. He becomes a visitor.
 * @param {string} task
 */
export async function houseGuests(task) {
  const moved = await write(["children", "attempts", "seats"], async (shelves) => {
    const guests = (await shelves.attempts.getAll()).filter((it) => it.guest && it.task === task);
    for (const { guest: _, ...attempt } of guests) {
      const { name, who } = attempt;
      const child = await admit(shelves, { name, signs: name, who });
      await shelves.attempts.delete([attempt.child, task]);
      await shelves.attempts.put({ ...attempt, child });
      const seat = await shelves.seats.get(attempt.playing ?? "");
      if (seat) await shelves.seats.put({ ...seat, children: [child, ""] });
    }
    return guests.length;
  });
  if (moved) await refresh();
}
