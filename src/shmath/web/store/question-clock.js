// How long a question has been in sight, so that a reload does not start its clock again.
import { change, recall, remember } from "./kept.js";

/** @param {string} activity */
const idOf = (activity) => `clock.${activity}`;

/** @param {string} activity @param {number} question */
export function secondsSpent(activity, question) {
  const [place, seconds] = recall(idOf(activity), [question, 0]);
  return place === question ? seconds : 0;
}

/**
 * Each second is counted as it begins. Gives the way to stop.
 * @param {string} activity
 * @param {number} question
 */
export function countSeconds(activity, question) {
  const count = () =>
    document.hidden || remember(idOf(activity), [question, secondsSpent(activity, question) + 1]);
  const timer = setInterval(count, 1000);
  count();
  return () => clearInterval(timer);
}

/** @param {string} activity */
export const forgetSeconds = (activity) => change("device", idOf(activity), () => null);
