// The keys to classes on a server, and each child's attempts at tasks.
import { playing } from "./children.js";
import { transact } from "./database.js";
import { allKept, askToKeep, change, kept, write } from "./kept.js";

/** @typedef {"pupil" | "teacher"} Role */

/** Two children on one tablet may be in one class. @param {Role} role @param {string} code */
const idOf = (role, code) =>
  role === "pupil" ? `pupil.${code}.${playing().id}` : `teacher.${code}`;

/** @param {Role} role @param {string} code @returns {KeptClass | undefined} */
export const keptClass = (role, code) => kept("classes", idOf(role, code));

/** The newest first. @param {Role} role @returns {KeptClass[]} */
export const keptClasses = (role) => allKept("classes").filter(({ id }) => id.startsWith(role));

/** The classes that a child has joined. @param {string} child */
export const classesOf = (child) => keptClasses("pupil").filter((key) => key.child === child);

/** @param {Role} role @param {Partial<KeptClass> & {code: string}} news */
export function keepClass(role, news) {
  askToKeep();
  const [id, at] = [idOf(role, news.code), Date.now()];
  const whose = role === "pupil" && { child: playing().id };
  return change("classes", id, (old) => ({ ...old, ...news, ...whose, id, at }));
}

/** @param {Role} role @param {string} code */
export const forgetClass = (role, code) => change("classes", idOf(role, code), () => null);

/** Unless it has been forgotten. @param {KeptClass} key @param {Partial<KeptClass>} news */
export const amendClass = ({ id }, news) =>
  change("classes", id, (old) => old && { ...old, ...news });

/** A card outlasts a place in a lesson. @param {string} code @param {Partial<KeptClass>} [news] */
export async function giveUpPlace(code, news) {
  const key = keptClass("pupil", code);
  if (key?.card) await amendClass(key, { token: undefined, ...news });
  else if (key) await forgetClass("pupil", code);
}

/** The classes whose cards she holds, and which still work. @param {string} child */
export const cardsHeld = (child) =>
  classesOf(child).filter(({ card, stopped }) => card && !stopped);

/** Those that have her work without a hand-in. @param {string} child */
export const classesFed = (child) => cardsHeld(child).filter(({ synced }) => synced);

/** @param {string} child @param {string} task @returns {Promise<KeptAttempt | undefined>} */
export const attemptOf = (child, task) =>
  transact(["attempts"], "readonly", ({ attempts }) => attempts.get([child, task]));

/**
 * Stores the next state of an attempt, unless another tab has moved on from the one that was seen.
 * @param {KeptAttempt} seen
 * @param {Partial<KeptAttempt>} news
 * @returns {Promise<KeptAttempt | null>} null if another tab was first
 */
export const advance = (seen, news) =>
  write(["children", "attempts"], async ({ children, attempts }) => {
    askToKeep();
    const stored = await attempts.get([seen.child, seen.task]);
    if (stored?.step !== seen.step || !(await children.get(seen.child))) return null;
    const next = { ...seen, ...news, step: (seen.step ?? 0) + 1 };
    await attempts.put(next);
    return next;
  });

/** Those whose lessons she can go back to. @param {string} child */
export const lessonsOf = (child) =>
  classesOf(child).filter((key) => (key.token || key.synced) && !key.gone && !key.stopped);

/** A profile with no name takes the one on her card. @param {string} child @param {string} name */
export const nameHer = (child, name) =>
  change("children", child, (old) => old && { ...old, name: old.name || name.slice(0, 40) });

/**
 * What her class's daily practice asks for.
 * @param {string} child @param {Partial<import("./children.js").Settings>} programme
 */
export const setProgramme = (child, programme) =>
  change("children", child, (old) => old && { ...old, ...programme });
