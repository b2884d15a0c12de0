// Reading aloud. It says only what is on the screen, and only when a profile asks for it.
import { chooseVoice } from "../lib/voices.js";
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
let awake = false;

const voice = () => chooseVoice(speech?.getVoices() ?? [], locale());

/**
 * A sentence is finished first, and of those that came meanwhile only the last is said.
 * @param {string} text
 */
export function say(text) {
  const chosen = text && playing().aloud && voice();
  if (!chosen) return;
  if (saying) return void (waiting = saying.text === inWords(text) ? "" : text);
  const utterance = (saying = new SpeechSynthesisUtterance(inWords(text)));
  Object.assign(utterance, { ...chosen, rate: 0.9 });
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

/** iOS drops all speech, and never ends it, until some has been begun within a gesture. */
function wake() {
  const chosen = !awake && playing().aloud && voice();
  if (!chosen) return;
  awake = true;
  hush();
  speech?.speak(Object.assign(new SpeechSynthesisUtterance(""), chosen));
}

for (const kind of ["click", "keydown"]) addEventListener(kind, wake, { capture: true });
// A child who acts has heard enough.
for (const kind of ["pointerdown", "hashchange", "pagehide"])
  addEventListener(kind, hush, { capture: true });
