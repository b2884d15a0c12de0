// What follows a visit.
import { call } from "../../lib/api.js";
import { classesOf } from "../../store/school.js";
import { syncNow } from "./saving.js";

/** Frees her place in a lesson, and sends her work, now or later. @param {string} child */
export function seeOff(child) {
  for (const { code, token } of classesOf(child))
    if (token) call("DELETE", `classes/${code}/me`, { token }).catch(() => {});
  return syncNow(child);
}
