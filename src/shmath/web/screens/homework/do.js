// A pupil does a task, and gets a hand-in.
import { call, insist } from "../../lib/api.js";
import { dayOf } from "../../lib/days.js";
import { save } from "../../lib/files.js";
import { html } from "../../lib/html.js";
import { randomKey } from "../../lib/ids.js";
import { useStep } from "../../lib/steps.js";
import { listOf, t } from "../../lib/words.js";
import { Face } from "../../parts/faces.js";
import { startGame } from "../../parts/game/start.js";
import { useAnswer, useErrand, useSite } from "../../parts/hooks.js";
import { Check } from "../../parts/practice/check.js";
import { Quiz } from "../../parts/practice/quiz.js";
import { Rules } from "../../parts/rules.js";
import { CopyLink, linkTo } from "../../parts/share.js";
import { Field, Page, Problem, Waiting, submitted } from "../../parts/ui.js";
import { recall, remember } from "../../store/memory.js";
import { keptGame, playing } from "../../store/profiles.js";
import { useState } from "../../vendor/hooks.js";

const LONGEST_LINK = 1999;

/**
 * @typedef {{id: string, name: string, games: Log[], answers: Answered[], playing?: string, day?:
 *   string}} Attempt
 */

/** @param {TaskView} task */
const keyOf = ({ id }) => `task.${id}.${playing().id}`;

/** @returns {Attempt} */
const fresh = (name = playing().name) => ({
  id: randomKey().slice(0, 12),
  name,
  games: [],
  answers: [],
});

/** The task, and the attempt with any game that has ended since. @param {string} text */
async function load(text) {
  const task = /** @type {TaskView} */ (
    await insist("POST", "tasks/open", { body: { task: text } })
  );
  const attempt = recall(keyOf(task), fresh());
  const game = keptGame(attempt.playing ?? "");
  if (game?.over) {
    attempt.games.push(await insist("GET", `games/${game.id}/log`, { token: game.token }));
    remember(keyOf(task), Object.assign(attempt, { playing: undefined, day: dayOf() }));
  }
  return { task, attempt };
}

/** @param {{text: string}} props */
export function DoTask({ text }) {
  const [[loads, reload], errand, [quizzing, setQuizzing]] = [
    useState(0),
    useErrand(),
    useStep("quiz", /** @type {boolean} */ (false)),
  ];
  const [typed, setTyped] = useState(/** @type {string | null} */ (null));
  const { answer, problem } = useAnswer(() => load(text), [loads]);
  if (!answer) return html`<${Waiting} problem=${problem} />`;
  const { task, attempt } = answer;
  const [title, name] = [task.title || t(`task-kind-${task.kind}`), typed ?? attempt.name];
  /** @param {Partial<Attempt>} change */
  const keep = (change) => remember(keyOf(task), Object.assign(attempt, { name }, change));

  /** @param {import("../../parts/practice/quiz.js").Answers} said */
  const marked = (said) =>
    keep({
      answers: task.paper.questions.map(({ key }, n) => ({ fact: key, said: said[n] })),
      day: dayOf(),
    });
  const quiz = { onMarked: marked, onDone: () => setQuizzing(false) };
  if (quizzing && task.kind === "check")
    return html`<${Check} paper=${task.paper} seconds=${task.seconds} ...${quiz} />`;
  if (quizzing)
    return html`
      <${Quiz} title=${title} kind="tables" questions=${task.paper.questions} ...${quiz} />
    `;

  function restart() {
    remember(`game.${attempt.playing}`, null);
    remember(keyOf(task), fresh(""));
    setTyped(null);
    reload(loads + 1);
  }
  if (attempt.answers.length || attempt.games.length >= task.games) {
    const again = () => confirm(t("task-again-sure")) && restart();
    return html` <${HandIn} title=${title} body=${{ ...attempt, task: text }} onAgain=${again} /> `;
  }
  async function start() {
    keep({});
    if (task.kind !== "games") return setQuizzing(true);
    const game = await startGame(task.opponent, `task/${text}`, {
      name,
      task: text,
      part: attempt.games.length,
    });
    if (game) keep({ playing: game });
  }
  const what = {
    n: task.kind === "games" ? task.games : task.paper.questions.length,
    who: t(`bots-${task.opponent}-name`),
    rules: t(`set-${task.rules}`),
  };
  return html`
    <${Page} title=${t("task-title")}>
      <section class="hero">
        <${Face} name=${task.kind === "games" ? task.opponent : "guide"} />
        <h2>${title}</h2>
        <p>${task.kind === "check" ? t("check-how") : t(`task-about-${task.kind}`, what)}</p>
        ${
          task.kind === "tables" &&
          task.tables.length > 0 &&
          html` <p>${t("task-about-which", { tables: listOf(task.tables.map(String)) })}</p> `
        }
      </section>
      <form class="panel" onSubmit=${submitted(() => errand.run(start))}>
        <${Field} label=${t("task-your-name")} value=${name} onChange=${setTyped} />
        <button class="primary large" disabled=${!name.trim()}>
          ${task.kind === "games" ? t("task-game", { n: attempt.games.length + 1, of: task.games }) : t("practice-start")}
        </button>
        <${Problem} message=${errand.problem} />
      </form>
      ${
        (attempt.playing || attempt.games.length > 0) &&
        html`<button onClick=${restart}>${t("task-again")}</button>`
      }
      ${
        task.kind === "games" &&
        html`
          <details class="panel">
            <summary>${t("start-rules")}</summary>
            <${Rules} rules=${task.rules} />
          </details>
        `
      }
    <//>
  `;
}

/** @param {{title: string, body: Attempt, onAgain: () => void}} props */
function HandIn({ title, body, onAgain }) {
  const [site, { answer, problem }] = [
    useSite(),
    useAnswer(() => call("POST", "hand-ins", { body }), []),
  ];
  const link = answer && linkTo(site, `hand-in/${answer.text}`);
  return html`
    <${Page} title=${title}>
      <section class="hero">
        <${Face} name="guide" mood="happy" />
        <h2>${t("task-done", { name: body.name })}</h2>
      </section>
      ${
        link &&
        html`
          <section class="panel">
            <p>${t(link.length > LONGEST_LINK ? "task-send-file" : "task-send")}</p>
            ${
              link.length <= LONGEST_LINK &&
              html`<${CopyLink} link=${link} label=${t("task-hand-in")} />`
            }
            <button onClick=${() => save(new Blob([link]), "txt", body.name, title)}>
              ${t("profile-save")}
            </button>
          </section>
        `
      }
      <${Problem} message=${problem} />
      <button onClick=${onAgain}>${t("task-again")}</button>
    <//>
  `;
}
