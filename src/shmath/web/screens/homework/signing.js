// Whose a hand-in is. A profile's `who` is its own child's alone.
import { randomKey } from "../../lib/ids.js";
import { t } from "../../lib/words.js";
import { keepChoices, playing, whoOf } from "../../store/children.js";

/** @param {string} name */
const folded = (name) => name.normalize("NFKC").trim().replace(/\s+/g, " ").toLowerCase();

/** Her name as her teacher knows it. */
export const usualName = () => playing().signs || playing().name;

/** From now on, this is her name and her `who`. @param {string} name */
export async function sign(name) {
  const who = whoOf(playing());
  await keepChoices({ who, signs: name });
  return who;
}

/**
 * Anybody else at her profile gets a `who` that is used once.
 * @param {string} name
 * @param {boolean} handedOver whether the task was started again, perhaps by somebody else
 * @returns {Promise<{who: string, guest: boolean}>}
 */
export async function signerOf(name, handedOver) {
  const owner = usualName();
  const same = folded(owner) === folded(name);
  const ask = () => confirm(t("task-is-you", { name: owner }));
  // Her own name after a hand-over may be a namesake's, and a new name a new spelling.
  const hers = !owner || (handedOver ? same && ask() : same || ask());
  return { who: hers ? await sign(name) : randomKey().slice(0, 16), guest: !hers };
}
