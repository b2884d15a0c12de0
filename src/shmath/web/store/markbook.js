// A teacher's classes, pupils, matches, tasks and hand-ins. Each is a row of its own, so that two
// tabs or two devices add to one another. Every change has reached the disk when it returns.
import { dayOf } from "../lib/days.js";
import { randomKey } from "../lib/ids.js";
import { Refusal } from "../lib/refusal.js";
import { transact } from "./database.js";
import { askToKeep, write } from "./kept.js";
import { matchId, placesIn } from "./markbook-places.js";

/** Four classes of 35 who hand in every week of a year make 5,600 hand-ins. */
export const MOST = { books: 40, pupils: 500, tasks: 1000, handIns: 6000, moves: 20 };

/** @typedef {import("./database.js").Shelves} Shelves */
/**
 * `past` are the links of its removed tasks, whose hand-ins stay with it.
 * @typedef {{id: string, title: string, at: number, past?: string[]}} KeptBook
 */
/**
 * `left` are her earlier groups, each with the day of the move.
 * @typedef {{id: string, book: string, name: string, group: string, since?: string,
 *   left?: {group: string, day: string}[]}} KeptPupil
 */
/** @typedef {{id: string, sender: string, pupil: string}} KeptMatch one for a class and sender */
/** @typedef {{id: string, text: string, group: string | null, wish: TaskWish}} KeptLink */
/**
 * One filled-in form. `book` is "" with no class, and `days` is 0 unless it is daily practice.
 * @typedef {{id: string, book: string, title: string, day: string, due: string | null,
 *   days: number, links: KeptLink[]}} KeptTask
 */
/** @typedef {HandInView & {taken?: string}} KeptHandIn */
/**
 * @typedef {{books: KeptBook[], pupils: KeptPupil[], matches: KeptMatch[], tasks: KeptTask[]}}
 *   Lists
 */

export const LISTS = /** @type {const} */ (["books", "pupils", "matches", "tasks"]);

/** @param {Shelves} shelves @returns {Promise<Lists>} */
async function listsOn(shelves) {
  const [books, pupils, matches, tasks] = await Promise.all(LISTS.map((n) => shelves[n].getAll()));
  return { books: books.sort((a, b) => a.at - b.at), pupils, matches, tasks };
}

/**
 * One change, which is undone if it takes a list over its limit.
 * @template T @param {(shelves: Shelves) => Promise<T>} work
 */
export const edit = (work) =>
  write([...LISTS, "handIns", "entries"], async (shelves) => {
    askToKeep();
    const done = await work(shelves);
    for (const name of /** @type {const} */ (["books", "pupils", "tasks"])) {
      if ((await shelves[name].getAllKeys()).length <= MOST[name]) continue;
      const { books, pupils, tasks } = MOST;
      throw new Refusal(422, { code: "markbook-full", facts: { books, pupils, tasks } });
    }
    return done;
  });

export const keptLists = () => transact([...LISTS], "readonly", listsOn);

/** Each class with its size, and whether anything at all is kept. */
export const keptSummary = () =>
  transact([...LISTS, "handIns"], "readonly", async (shelves) => {
    const { books, pupils, tasks } = await listsOn(shelves);
    const handIns = await shelves.handIns.getAllKeys();
    return {
      books: books.map((it) => ({ ...it, pupils: pupils.filter((p) => p.book === it.id).length })),
      anything: books.length + tasks.length + handIns.length > 0,
    };
  });

/** `unmarked` are the ids of hand-ins that have no entry yet. */
export const keptMarkbook = () =>
  transact([...LISTS, "handIns", "entries"], "readonly", async (shelves) => {
    /** @type {Entry[]} */
    const entries = await shelves.entries.getAll();
    const marked = new Set(entries.map(({ id }) => id));
    const unmarked = (await shelves.handIns.getAllKeys()).filter((id) => !marked.has(id));
    return { ...(await listsOn(shelves)), entries, unmarked };
  });

/** @param {string[]} [ids] all, unless given @returns {Promise<KeptHandIn[]>} */
export const keptHandIns = (ids) =>
  transact(["handIns"], "readonly", async ({ handIns }) =>
    ids ? (await Promise.all(ids.map((id) => handIns.get(id)))).filter(Boolean) : handIns.getAll(),
  );

/** @param {Entry[]} made */
export const keepEntries = (made) =>
  transact(["handIns", "entries"], "readwrite", async ({ handIns, entries }) => {
    const here = new Set(await handIns.getAllKeys());
    await Promise.all(made.filter(({ id }) => here.has(id)).map((it) => entries.put(it)));
  });

/**
 * Answers how many were new, and those that found no room.
 * @param {Shelves} shelves @param {KeptHandIn[]} given
 */
export async function joinHandIns({ handIns }, given) {
  const room = MOST.handIns - (await handIns.getAllKeys()).length;
  const outcome = { added: 0, left: /** @type {KeptHandIn[]} */ ([]) };
  for (const each of given) {
    // In the first hand-ins, only the name tells two children with one id apart.
    const first = await handIns.get(each.key);
    const id =
      first && !each.who && first.name !== each.name ? `${each.key} ${each.name}` : each.key;
    if (id === each.key ? first : await handIns.get(id)) continue;
    if (outcome.added >= room) outcome.left.push(each);
    else await handIns.put({ taken: dayOf(), ...each, id }).then(() => outcome.added++);
  }
  return outcome;
}

/** @param {HandInView[]} given */
export const takeIn = (given) => edit((shelves) => joinHandIns(shelves, given));

/** @param {Shelves} shelves @param {(entry: Entry) => boolean} goes */
async function dropHandIns({ handIns, entries }, goes) {
  const ids = (await entries.getAll()).filter(goes).map(({ id }) => id);
  await Promise.all(ids.flatMap((id) => [handIns.delete(id), entries.delete(id)]));
}

/** @param {(entry: Entry) => boolean} goes */
export const forgetHandIns = (goes) => edit((shelves) => dropHandIns(shelves, goes));

/** @param {Shelves} shelves @param {string} title */
async function newBook({ books }, title) {
  const id = randomKey().slice(0, 12);
  await books.put({ id, title, at: Date.now() });
  return id;
}

/** @param {string} title */
export const addBook = (title) => edit((shelves) => newBook(shelves, title));

/**
 * Changes only these fields, and nothing that another tab has deleted.
 * @param {"books" | "pupils" | "tasks"} name @param {string} id @param {object} news
 */
export const amend = (name, id, news) =>
  edit(async ({ [name]: shelf }) => {
    const old = await shelf.get(id);
    if (old) await shelf.put({ ...old, ...news });
  });

/** @param {KeptPupil} pupil @param {string} group @returns {KeptPupil} */
function inGroup(pupil, group) {
  if (group === pupil.group) return pupil;
  const [left, day] = [pupil.left ?? [], dayOf()];
  const move = left.some((it) => it.day === day) ? [] : [{ group: pupil.group, day }];
  return { ...pupil, group, left: [...left, ...move].slice(-MOST.moves) };
}

/** @param {string} id @param {string} group */
export const movePupil = (id, group) =>
  edit(async ({ pupils }) => {
    const old = await pupils.get(id);
    if (old) await pupils.put(inGroup(old, group));
  });

/**
 * For each name that was read, the listed pupil who has it.
 * @param {KeptPupil[]} listed @param {{name: string, group: string}[]} read
 */
function namesakes([...listed], read) {
  /** @param {(old: KeptPupil) => boolean} same */
  function take(same) {
    const at = listed.findIndex(same);
    return at < 0 ? undefined : listed.splice(at, 1)[0];
  }
  // Of two children with one name, each first looks in her own group.
  const stayed = read.map((it) => take((old) => old.name === it.name && old.group === it.group));
  return read.map(({ name }, n) => stayed[n] ?? take((old) => old.name === name));
}

/**
 * A pupil who is listed already keeps her marks, and takes the new group if there is one.
 * @param {string} book @param {{name: string, group: string}[]} read
 * @param {(old: KeptPupil, group: string) => boolean} isSame asked about a listed name, unless it
 *   comes with its own group or with most of its classmates
 */
export async function addPupils(book, read, isSame) {
  const before = (await keptLists()).pupils.filter((each) => each.book === book);
  const found = namesakes(before, read);
  const wholeClass = found.filter(Boolean).length - 1 > (before.length - 1) / 2;
  const others = found.flatMap((old, n) => {
    const { group } = read[n];
    return !old || wholeClass || (group && group === old.group) || isSame(old, group) ? [] : old.id;
  });
  await edit(async ({ books, pupils }) => {
    if (!(await books.get(book))) return;
    /** @type {KeptPupil[]} */
    const listed = (await pupils.getAll()).filter((each) => each.book === book);
    const late = listed.length > 0 && { since: dayOf() };
    for (const [n, old] of namesakes(listed, read).entries()) {
      const { name, group } = read[n];
      if (old && !others.includes(old.id)) await pupils.put(inGroup(old, group || old.group));
      else await pupils.put({ id: randomKey().slice(0, 12), book, name, group, ...late });
    }
  });
}

/**
 * With no `pupil`, she is added to `book`; with no `book` either, to a new class.
 * @param {{sender: string, name: string, pupil?: string, book?: string}[]} choices
 * @param {string} title of that class
 */
export const match = (choices, title) =>
  edit(async (shelves) => {
    let made = "";
    const known = new Set((await shelves.matches.getAll()).map(({ sender }) => sender));
    for (const { sender, name, book, pupil } of choices) {
      let home = pupil ? (await shelves.pupils.get(pupil))?.book : book;
      if (!home || !(await shelves.books.get(home))) {
        if (pupil || known.has(sender)) continue; // another tab was first
        home = made ||= await newBook(shelves, title);
      }
      if (await shelves.matches.get(matchId(home, sender))) continue;
      const id = pupil || randomKey().slice(0, 12);
      if (!pupil) await shelves.pupils.put({ id, book: home, name, group: "" });
      await shelves.matches.put({ id: matchId(home, sender), sender, pupil: id });
    }
  });

/** @param {string} book @param {string} sender */
export const unmatch = (book, sender) =>
  edit(({ matches }) => matches.delete(matchId(book, sender)));

/**
 * With their matches, and the hand-ins that count nowhere else.
 * @param {Shelves} shelves @param {(pupil: KeptPupil) => boolean} goes
 * @param {string} [book] whose unmatched hand-ins go too
 */
async function dropPupils(shelves, goes, book) {
  const lists = await listsOn(shelves);
  const [ids, placesOf] = [lists.pupils.filter(goes).map(({ id }) => id), placesIn(lists)];
  await dropHandIns(shelves, (entry) => {
    const places = placesOf(entry);
    return places.length > 0 && places.every((it) => it.book === book || ids.includes(it.pupil));
  });
  for (const { id, pupil } of lists.matches) {
    if (ids.includes(pupil)) await shelves.matches.delete(id);
  }
  for (const id of ids) await shelves.pupils.delete(id);
}

/** @param {string} id */
export const removePupil = (id) => edit((shelves) => dropPupils(shelves, (it) => it.id === id));

/** With all that is in it, and the unmatched hand-ins of its tasks. @param {string} book */
export const removeBook = (book) =>
  edit(async (shelves) => {
    await dropPupils(shelves, (each) => each.book === book, book);
    for (const task of await shelves.tasks.getAll()) {
      if (task.book === book) await shelves.tasks.delete(task.id);
    }
    await shelves.books.delete(book);
  });

/** @param {KeptTask} task */
export const keepTask = (task) => edit(({ tasks }) => tasks.put(task));

/** Its hand-ins stay. @param {string} id */
export const removeTask = (id) =>
  edit(async ({ books, tasks }) => {
    /** @type {KeptTask | undefined} */
    const task = await tasks.get(id);
    if (!task) return;
    const book = await books.get(task.book);
    const past = [...(book?.past ?? []), ...task.links.map((link) => link.id)].slice(-MOST.tasks);
    if (book) await books.put({ ...book, past });
    await tasks.delete(id);
  });
