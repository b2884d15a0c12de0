// What a task's link opens, and then her own way to that task.
import { insist } from "../../lib/api.js";
import { html } from "../../lib/html.js";
import { go } from "../../lib/steps.js";
import { AppFirst } from "../../parts/app-first.js";
import { useAnswer } from "../../parts/hooks.js";
import { pending, signedName } from "../../parts/term.js";
import { Waiting } from "../../parts/ui.js";
import { hasChosen, playing, profiles } from "../../store/children.js";
import { cardsHeld } from "../../store/school.js";
import { useEffect, useState } from "../../vendor/hooks.js";
import { DoTask } from "./do.js";
import { Term } from "./term.js";
import { WhoIsThere } from "./who.js";

/** @param {string} text */
const useTask = (text) =>
  useAnswer(() => insist("POST", "tasks/open", { body: { task: text } }), []);

/** @param {{text: string}} props */
export function TaskLink({ text }) {
  const { answer: task, problem } = useTask(text);
  const [byCard] = useState(
    () =>
      !pending.asks && hasChosen() && profiles().length === 1 && cardsHeld(playing().id).length > 0,
  );
  useEffect(() => {
    pending.asks = false;
    if (byCard) go(`my-task/${text}`, true);
  }, []);
  function begin() {
    pending.start = text;
    go(`my-task/${text}`, true);
  }
  if (!task || byCard) return html`<${Waiting} problem=${problem} />`;
  return html`
    <${AppFirst} task=${text}>
      <${WhoIsThere} task=${task} text=${text} onKnown=${begin} />
    <//>
  `;
}

/** @param {{text: string}} props */
export function MyTask({ text }) {
  const { answer: task, problem } = useTask(text);
  const named = Boolean(signedName(playing()));
  useEffect(() => void (named || go(`task/${text}`, true)), []);
  if (!task || !named) return html`<${Waiting} problem=${problem} />`;
  return html`<${task.kind === "today" ? Term : DoTask} task=${task} text=${text} />`;
}
