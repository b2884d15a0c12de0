// Which facts this device's player knows. It never leaves the browser, but for the facts to bring back.
import { recall, remember } from "../lib/memory.js";

const MASTERED = 3; // unaided, in a row
const GAMES_KEPT = 200;

/** @returns {Record<string, {streak: number, missed: boolean}>} */
const facts = () => recall("facts", {});

/** @param {string} fact @param {boolean} knew */
export function learn(fact, knew) {
  const { streak = 0, missed = false } = facts()[fact] ?? {};
  remember("facts", { ...facts(), [fact]: { streak: knew ? streak + 1 : 0, missed: missed || !knew } });
}

/** A result can be opened many times, and counts once. @param {string} game @param {[string, boolean][]} met */
export function learnFromGame(game, met) {
  const counted = recall("counted", /** @type {string[]} */ ([]));
  if (counted.includes(game)) return;
  remember("counted", [...counted.slice(-GAMES_KEPT), game]);
  for (const [fact, knew] of met) learn(fact, knew);
}

/** @param {string} fact */
export function stateOf(fact) {
  const known = facts()[fact];
  if (!known) return "fresh";
  return known.streak >= MASTERED ? "mastered" : known.missed ? "due" : "learning";
}

export const dueFacts = () => Object.keys(facts()).filter((fact) => stateOf(fact) === "due");

export const forgetFacts = () => remember("facts", null);
