// Reading aloud. It says only what is on the screen, and only when a profile asks for it.
import { inWords, locale } from "../lib/words.js";
import { playing } from "../store/children.js";
import { useEffect, useState } from "../vendor/hooks.js";

const speech = /** @type {SpeechSynthesis | undefined} */ (window.speechSynthesis);
/**
 * Held, since a browser forgets to end one that nothing holds.
 * @type {SpeechSynthesisUtterance | null}
 */
let saying = null;
let waiting = "";

/** Any voice but the device's own would send the words away. */
function voice() {
  const [language, region] = locale().split("-");
  /** @param {SpeechSynthesisVoice} each */
  const tagOf = (each) => each.lang.split(/[-_]/);
  const own =
    speech?.getVoices().filter((each) => each.localService && tagOf(each)[0] === language) ?? [];
  return (
    own.find((each) => tagOf(each)[1] === region) ?? own.find((each) => each.default) ?? own[0]
  );
}

/**
 * A sentence is finished first, and of those that came meanwhile only the last is said.
 * @param {string} text
 */
export function say(text) {
  const chosen = text && playing().aloud && voice();
  if (!chosen) return;
  if (saying) return void (waiting = text);
  const utterance = (saying = new SpeechSynthesisUtterance(inWords(text)));
  Object.assign(utterance, { voice: chosen, lang: chosen.lang, rate: 0.9 });
  utterance.onend = utterance.onerror = () => {
    if (saying !== utterance) return;
    const next = waiting;
    [saying, waiting] = [null, ""];
    say(next);
  };
  speech?.speak(utterance);
}

function hush() {
  if (saying) speech?.cancel();
  [saying, waiting] = [null, ""];
}

/** Says it when it appears or changes. @param {string | false | null | undefined} text */
export const useSpoken = (text) => useEffect(() => say(text || ""), [text, useVoice()]);

/** Whether reading aloud is on and has a voice. A browser lists them a moment late. */
export function useVoice() {
  const [, redraw] = useState({});
  useEffect(() => {
    const changed = () => redraw({});
    speech?.addEventListener?.("voiceschanged", changed);
    return () => speech?.removeEventListener?.("voiceschanged", changed);
  }, []);
  return Boolean(playing().aloud && voice());
}

// A child who acts has heard enough.
for (const kind of ["pointerdown", "hashchange", "pagehide"])
  addEventListener(kind, hush, { capture: true });
