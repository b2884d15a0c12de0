// Safari erases what a tab has stored. An app on the Home Screen keeps it, in storage of its own.
import { profiles } from "../store/children.js";
import { hasRows } from "../store/diary.js";
import { recall } from "../store/kept.js";
import { gamesOf } from "../store/seats.js";
import { useAnswer } from "./hooks.js";
import { hasServer } from "./site.js";

/** An iOS Home Screen app may not match the media query, and has a flag of its own. */
export const isInstalled = () =>
  Reflect.get(navigator, "standalone") || matchMedia("(display-mode: standalone)").matches;

export const inSafariTab = () => navigator.vendor.startsWith("Apple") && !isInstalled();

/**
 * Whether none of them has done anything here. It is undefined until that is known.
 * @param {{id: string}[]} children
 */
export function useUntouched(children) {
  const ids = children.map(({ id }) => id);
  const played = async () => (await Promise.all(ids.map(hasRows))).some(Boolean);
  const { answer, problem } = useAnswer(played, [ids.join()]);
  if (problem || ids.some((id) => gamesOf(id).length)) return false;
  return answer === undefined ? undefined : !answer;
}

/** Whether to lead to the Home Screen: nothing would be left behind, and no server keeps her. */
export function useHomeScreenFirst() {
  const unnamed = profiles().every(({ name }) => !name);
  const may = inSafariTab() && !hasServer && unnamed && !recall("stays in Safari", false);
  const untouched = useUntouched(may ? profiles() : []);
  return may && untouched;
}
