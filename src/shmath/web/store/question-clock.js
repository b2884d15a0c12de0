// How long a check's question has been in sight, so that a reload does not start its clock again.
import { change, recall, remember } from "./kept.js";

/** @param {string} check */
const idOf = (check) => `clock.${check}`;

/** @param {string} check @param {number} question */
export function secondsSpent(check, question) {
  const [place, seconds] = recall(idOf(check), [question, 0]);
  return place === question ? seconds : 0;
}

/**
 * Each second is counted as it begins. Gives the way to stop.
 * @param {string} check
 * @param {number} question
 */
export function countSeconds(check, question) {
  const count = () =>
    document.hidden || remember(idOf(check), [question, secondsSpent(check, question) + 1]);
  const timer = setInterval(count, 1000);
  count();
  return () => clearInterval(timer);
}

/** @param {string} check */
export const forgetSeconds = (check) => change("device", idOf(check), () => null);
