// What a character says. The game names the occasion, and a message lists its lines, one to a row.
import { hasWords, t } from "../../lib/words.js";
import { useEffect, useMemo, useRef } from "../../vendor/hooks.js";
import { say, useVoice } from "../voice.js";

const QUIET = 400; // milliseconds between looks at whether the prompt has been said

/** By message, the number of the line that was said last. @type {Map<string, number>} */
const said = new Map();

/** The lines take turns, from wherever chance begins. @param {string} message */
export function nextLine(message) {
  const last = said.get(message) ?? Math.floor(Math.random() * 60);
  said.set(message, last + 1);
  return last + 1;
}

/** @param {string} message @param {number} number */
export function lineAt(message, number) {
  const lines = t(message).split("\n");
  return lines[number % lines.length];
}

/** @param {People} game */
export const botOf = ({ players }) => players.first?.bot ?? players.second?.bot;

/**
 * Empty while a character is silent, and undefined at a table where nobody ever speaks.
 * @param {TableView} game
 */
export function useLine(game) {
  const bot = botOf(game);
  const message = `bots-${bot}-${game.reaction?.occasion}`;
  const number = useMemo(() => nextLine(message), [message, game.reaction?.since]);
  if (!hasWords(`bots-${bot}-hello`)) return undefined;
  return hasWords(message) ? lineAt(message, number) : "";
}

/**
 * Reads a line aloud once, in the silence after her prompt. Whatever she does cuts it short.
 * @param {string | undefined} line @param {TableView} game
 */
export function useSpokenAside(line, { you, actor, seq }) {
  const spoken = useRef("");
  const free = useVoice() && Boolean(you) && actor === you;
  useEffect(() => {
    if (!line || !free || spoken.current === line) return;
    const cut = () => speechSynthesis.cancel(); // as a tap does anyway
    const timer = setInterval(() => {
      if (speechSynthesis.speaking || speechSynthesis.pending) return;
      clearInterval(timer);
      say((spoken.current = line));
      addEventListener("keydown", cut, { once: true, capture: true });
    }, QUIET);
    return () => {
      clearInterval(timer);
      removeEventListener("keydown", cut, { capture: true });
    };
  }, [line, free, seq]);
}
