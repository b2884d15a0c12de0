// A teacher's backup. A hand-in goes as its text, and is checked and marked again on its way back.
import { Refusal } from "../lib/refusal.js";
import { LISTS, MOST, edit, joinHandIns, keptHandIns, keptLists } from "./markbook.js";
import { matchId } from "./markbook-places.js";
import { arrayOf, like, oneOf, shaped } from "./shapes.js";

const [KIND, FORMAT, MOST_MEGABYTES] = ["shmath markbook", 1, 40];

/** @typedef {import("./shapes.js").Test} Test */
/** @typedef {import("./markbook.js").Lists & {handIns: {text: string, taken?: string}[]}} Backup */

export async function writeBackup() {
  const handIns = (await keptHandIns()).map(({ text, taken }) => ({ text, taken }));
  const saved = { kind: KIND, format: FORMAT, ...(await keptLists()), handIns };
  return new Blob([JSON.stringify(saved)], { type: "application/json" });
}

function wholeFile() {
  const id = like(/^[\w-]{1,40}$/);
  const words = like(/^.{0,80}$/su);
  const text = like(/^\d+\.[\w.-]{1,65536}$/);
  /** @type {(test: Test) => Test} */
  const orNull = (test) => (value) => value === null || test(value);
  /** @type {Test} */
  const day = (value) =>
    like(/^[1-9]\d{3}-\d\d-\d\d$/)(value) && new Date(value).toJSON()?.startsWith(value);
  /** @type {Test} */
  const wish = (value) => value?.constructor === Object; // Python checks it when it is set again
  const link = shaped({ id, text, group: orNull(words), wish }, {});
  const task = {
    ...{ id, book: like(/^[\w-]{0,40}$/), title: words, day, due: orNull(day) },
    days: oneOf([0, 1, 2, 3, 4, 5, 6, 7]),
    links: arrayOf(link, 40),
  };
  const left = arrayOf(shaped({ group: words, day }, {}), MOST.moves);
  const pupil = shaped({ id, book: id, name: words, group: words }, { since: day, left });
  const past = arrayOf(id, MOST.tasks);
  const sender = like(/^(who|name) .{1,800}$/su);
  return shaped(
    {
      kind: oneOf([KIND]),
      format: oneOf([FORMAT]),
      books: arrayOf(shaped({ id, title: words, at: Number.isSafeInteger }, { past }), MOST.books),
      pupils: arrayOf(pupil, MOST.pupils),
      matches: arrayOf(
        shaped({ id: like(/^.{1,900}$/su), sender, pupil: id }, {}),
        2 * MOST.handIns,
      ),
      tasks: arrayOf(shaped(task, {}), MOST.tasks),
      handIns: arrayOf(shaped({ text }, { taken: day }), MOST.handIns),
    },
    {},
  );
}

/** @param {Backup} saved */
function hangsTogether({ books, pupils, matches }) {
  const inBooks = new Set(books.map(({ id }) => id));
  const homes = new Map(pupils.map(({ id, book }) => [id, book]));
  return (
    pupils.every((it) => inBooks.has(it.book)) &&
    matches.every(({ id, sender, pupil }) => {
      const book = homes.get(pupil);
      return book && id === matchId(book, sender);
    })
  );
}

/** @param {string} code @param {Record<string, number>} [facts] */
const refusal = (code, facts) => new Refusal(422, { code, facts });

/** @param {Blob} file @returns {Promise<Backup>} */
export async function readBackup(file) {
  if (file.size > MOST_MEGABYTES * 1e6) throw refusal("large-backup", { most: MOST_MEGABYTES });
  const text = await file.text();
  if (!text.includes(`"${KIND}"`)) throw refusal("not-a-backup");
  const saved = await new Response(text).json().catch(() => null);
  if (saved?.format > FORMAT) throw refusal("newer-backup");
  if (!wholeFile()(saved) || !hangsTogether(saved)) throw refusal("damaged-backup");
  return saved;
}

/**
 * Adds what this device lacks, and changes nothing that it has. All of it, or nothing.
 * @param {Backup} saved
 * @param {HandInView[]} read its hand-ins
 */
export const joinBackup = (saved, read) =>
  edit(async (shelves) => {
    for (const name of LISTS) {
      const here = new Set(await shelves[name].getAllKeys());
      await Promise.all(saved[name].map((row) => here.has(row.id) || shelves[name].put(row)));
    }
    const days = new Map(saved.handIns.map(({ text, taken }) => [text, taken]));
    const dated = read.map((each) => ({ ...each, taken: days.get(each.text) }));
    const { added, left } = await joinHandIns(shelves, dated);
    if (left.length) throw refusal("many-kept", { most: MOST.handIns });
    return added;
  });
