// Starting a game, with the choices that this browser made last time.
import { call } from "../lib/api.js";
import { keepGame, recall, remember } from "../lib/memory.js";
import { go } from "../lib/ui.js";

const DEFAULTS = { name: "", partner: "", hints: false, partnerHints: false, tutor: false, rules: "standard", pace: "1300" };
const GUIDE_SLOWER = 2; // there is a line to read at every step

export const lastChoices = () => ({ ...DEFAULTS, ...recall("choices", {}) });

/** @param {keyof typeof DEFAULTS} key @param {string | boolean} value */
export const keepChoice = (key, value) => remember("choices", { ...lastChoices(), [key]: value });

/** @param {string} opponent */
export async function startGame(opponent) {
  const { name, hints, rules, pace, partner, partnerHints } = lastChoices();
  const guided = opponent === "guide";
  const body = {
    opponent,
    name,
    rules,
    hints: hints || guided,
    pace: Number(pace) * (guided ? GUIDE_SLOWER : 1),
    partner: { name: partner, hints: partnerHints },
  };
  const { id, token } = await call("POST", "games", { body });
  keepGame(id, { token });
  go(`game/${id}`);
}
