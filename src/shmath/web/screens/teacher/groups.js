// A class's groups are whatever its pupils are in.
import { byName, t } from "../../lib/words.js";

/** With "" last, if somebody is in none. @param {BoardView} board */
export const groupsOf = ({ pupils }) =>
  [...new Set(pupils.map(({ group }) => group))].sort((a, b) => +!a - +!b || byName(a, b));

/** Whom a task is for. @param {string} group */
export const groupName = (group) => group || t("report-whole-class");
