// A class's card: her work goes to the class, and its tasks come to her.
import { call } from "../../lib/api.js";
import { dayOf } from "../../lib/days.js";
import { classCardsOf, offerAgain, refusals, works } from "../../store/cards.js";
import { profileOf } from "../../store/children.js";
import { refresh } from "../../store/kept.js";
import { amendClass, classesOf, setProgramme } from "../../store/school.js";
import { exchange, isUnknown } from "./exchange.js";

/** @typedef {import("../../store/cards.js").Card} Card */
/** @typedef {import("../../store/children.js").Profile} Profile */

/** @param {string} text @returns {Promise<SetTask>} */
async function opened(text) {
  const { paper: _, ...task } = await call("POST", "tasks/open", { body: { task: text } });
  return { ...task, text };
}

/**
 * The newest daily practice sets her programme, once. What she then chooses stays.
 * @param {Profile} her @param {KeptClass} key as it was @param {SetTask[]} tasks
 * @returns {Promise<{profile: Partial<Profile>, news?: KeptClass["news"]}>}
 */
async function programmeOf(her, key, tasks) {
  const daily = tasks.filter(({ kind }) => kind === "today").pop();
  if (!daily)
    return { profile: key.tasks?.some(({ text }) => text === her.task) ? { task: "" } : {} };
  if (her.task === daily.text) return { profile: {} };
  const hers = her.task ? await opened(her.task).catch(() => null) : null;
  if (hers?.id === daily.id) return { profile: { task: daily.text } }; // only its due day is new
  if (key.daily === daily.id) return { profile: {} };
  const tables = [...new Set(daily.tables)].sort((a, b) => a - b);
  const { rules, text: task } = daily;
  const changed = Boolean(hers) && String([her.rules, her.tables]) !== String([rules, tables]);
  return { profile: { task, rules, tables }, news: { day: dayOf(), changed } };
}

/** Whether that changed her profile. @param {Card} card */
async function takeNews({ child, school, heard, finished = {}, ended }) {
  const [her, key] = [profileOf(child), classesOf(child).find(({ code }) => code === school)];
  if (!her || !key || !(heard || ended)) return false;
  const known = new Map(key.tasks?.map((task) => [task.text, task]));
  const texts = (!ended && heard?.tasks) || [];
  const tasks = await Promise.all(texts.map((text) => known.get(text) ?? opened(text)));
  const { title = key.title, name = key.holder, week_starts } = heard?.class ?? {};
  const now = { title, holder: name, week_starts, tasks, finished, stopped: ended };
  if (JSON.stringify({ ...key, ...now }) === JSON.stringify(key)) return false;
  await refresh(); // the same reply may have brought her programme
  const { profile, news = key.news } = await programmeOf(profileOf(child) ?? her, key, tasks);
  const daily = tasks.filter(({ kind }) => kind === "today").pop()?.id;
  if (daily && daily !== her.cardTask) profile.cardTask = daily;
  const changes = Object.keys(profile).length > 0;
  if (changes) await setProgramme(child, profile);
  await amendClass(key, { ...now, news, daily });
  return changes;
}

/** Once since the page opened, as a server counts wrong codes. @type {Set<string>} */
const shownAgain = new Set();

/** A server that was restored knows her card, but not that it has been used. @param {Card} card */
async function showAgain({ id, child, school = "" }) {
  shownAgain.add(id);
  const ticket = classesOf(child)
    .find(({ code }) => code === school)
    ?.card?.slice(school.length);
  await call("POST", `classes/${school}/join`, { body: { ticket, lesson: false } });
}

/** The cards whose refused rows were offered again since the page opened. @type {Set<string>} */
const offered = new Set();

/** One class's trouble holds up no other. @param {string} child @param {() => void} onNews */
export async function syncClasses(child, onNews) {
  /** @param {Card} card */
  async function sync(card) {
    if (!offered.has(card.id) && refusals(card)) await offerAgain(card);
    offered.add(card.id);
    if (works(card))
      await exchange(card.id, onNews).catch(async (error) => {
        if (!isUnknown(error) || shownAgain.has(card.id)) throw error;
        await showAgain(card);
        await exchange(card.id, onNews);
      });
    const now = (await classCardsOf(child)).find(({ id }) => id === card.id);
    if (!now || !(await takeNews(now))) return;
    onNews();
    await exchange(card.id, onNews);
  }
  const done = await Promise.allSettled((await classCardsOf(child)).map(sync));
  for (const each of done) if (each.status === "rejected") throw each.reason;
}
