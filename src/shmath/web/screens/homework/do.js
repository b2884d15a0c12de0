// A pupil does a task, and gets a hand-in. Each step is stored before it is shown.
import { insist } from "../../lib/api.js";
import { dayOf } from "../../lib/days.js";
import { html } from "../../lib/html.js";
import { randomKey } from "../../lib/ids.js";
import { go, useStep } from "../../lib/steps.js";
import { listOf, t } from "../../lib/words.js";
import { Face } from "../../parts/faces.js";
import { dealGame } from "../../parts/game/start.js";
import { useAnswer, useErrand } from "../../parts/hooks.js";
import { Check } from "../../parts/practice/check.js";
import { Quiz } from "../../parts/practice/quiz.js";
import { Rules } from "../../parts/rules.js";
import { Field, Page, Problem, Waiting, submitted } from "../../parts/ui.js";
import { playing } from "../../store/children.js";
import { advance, attemptOf } from "../../store/school.js";
import { forgetGame, keptGame } from "../../store/seats.js";
import { useRef, useState } from "../../vendor/hooks.js";
import { HandIn } from "./hand-in.js";

/** @param {TaskView} task @param {string} name */
const freshStart = ({ paper }, name) => ({
  ...{ id: randomKey().slice(0, 12), name, paper, games: [], answers: [] },
  playing: undefined,
});

/**
 * The task, and the attempt with any game that has ended since.
 * @param {string} text
 * @returns {Promise<{task: TaskView, attempt: KeptAttempt}>}
 */
async function load(text) {
  const { id: child, name } = playing();
  const task = await insist("POST", "tasks/open", { body: { task: text } });
  const attempt = {
    child,
    task: task.id,
    ...freshStart(task, name),
    ...(await attemptOf(child, task.id)),
  };
  const game = keptGame(attempt.playing ?? "");
  if (!game?.over) return { task, attempt };
  const log = await insist("GET", `games/${game.id}/log`, { token: game.token });
  await advance(attempt, { games: [...attempt.games, log], playing: undefined, day: dayOf() });
  return load(text);
}

/** @param {TaskView} task @param {KeptAttempt} attempt */
const isFinished = (task, { games, answers, paper }) =>
  task.kind === "games" ? games.length >= task.games : answers.length >= paper.questions.length;

/** @param {{task: TaskView, title: string, attempt: KeptAttempt, onDone: () => void}} props */
function Questions({ task, title, attempt, onDone }) {
  const latest = useRef(attempt);
  /** @param {Timed[]} answers */
  async function keep(answers) {
    const next = await advance(latest.current, { answers, day: dayOf() });
    if (next) latest.current = next;
    else onDone(); // another tab has gone further
    return Boolean(next);
  }
  const { id, paper, answers } = attempt;
  const homework = { id, given: answers, onKeep: keep, onDone };
  if (task.kind === "check")
    return html`<${Check} paper=${paper} seconds=${task.seconds} ...${homework} />`;
  return html`<${Quiz} title=${title} kind="tables" questions=${paper.questions} ...${homework} />`;
}

/** @param {{task: TaskView, title: string}} props */
function About({ task, title }) {
  const n = task.kind === "games" ? task.games : task.paper.questions.length;
  const what = { n, who: t(`bots-${task.opponent}-name`), rules: t(`set-${task.rules}`) };
  const tables = task.kind === "tables" && listOf(task.tables.map(String));
  return html`
    <section class="hero">
      <${Face} name=${task.kind === "games" ? task.opponent : "guide"} />
      <h2>${title}</h2>
      <p>${task.kind === "check" ? t("check-how") : t(`task-about-${task.kind}`, what)}</p>
      ${tables && html`<p>${t("task-about-which", { tables })}</p>`}
    </section>
  `;
}

/** @param {{text: string}} props */
export function DoTask({ text }) {
  const [loads, setLoads] = useState(0);
  const [asking, setAsking] = useStep("quiz", /** @type {boolean} */ (false));
  const [typed, setTyped] = useState(/** @type {string | null} */ (null));
  const errand = useErrand();
  const { answer, problem } = useAnswer(() => load(text), [loads, asking]);
  if (!answer) return html`<${Waiting} problem=${problem} />`;
  const { task, attempt } = answer;
  const title = task.title || t(`task-kind-${task.kind}`);
  const name = typed ?? attempt.name;
  const begun = attempt.playing || attempt.games.length > 0 || attempt.answers.length > 0;

  function reload() {
    setTyped(null);
    setLoads(loads + 1);
  }
  async function restart() {
    if (!confirm(t("task-again-sure"))) return;
    const done = await advance(attempt, freshStart(task, ""));
    if (done && attempt.playing) await forgetGame(attempt.playing);
    if (asking) setAsking(false);
    reload();
  }
  async function start() {
    const started = await advance(attempt, { name });
    if (!started) return reload();
    if (task.kind !== "games") return asking ? reload() : setAsking(true);
    const game = await dealGame(task.opponent, `task/${text}`, {
      task: text,
      part: attempt.games.length,
    });
    if (await advance(started, { playing: game })) go(`game/${game}`);
    else reload();
  }

  const again = html` <button onClick=${() => errand.run(restart)}>${t("task-again")}</button> `;
  if (isFinished(task, attempt)) {
    return html`
      <${HandIn} title=${title} text=${text} attempt=${attempt}>
        ${again}
        <${Problem} message=${errand.problem} />
      <//>
    `;
  }
  if (asking && attempt.step && attempt.name) {
    return html`<${Questions}
      task=${task}
      title=${title}
      attempt=${attempt}
      onDone=${() => setAsking(false)}
    />`;
  }
  const games = task.kind === "games" && { n: attempt.games.length + 1, of: task.games };
  return html`
    <${Page} title=${t("task-title")}>
      <${About} task=${task} title=${title} />
      <form class="panel" onSubmit=${submitted(() => errand.run(start))}>
        <${Field} label=${t("task-your-name")} value=${name} onChange=${setTyped} />
        <button class="primary large" disabled=${!name.trim()}>
          ${games ? t("task-game", games) : t(begun ? "start-resume" : "practice-start")}
        </button>
        <${Problem} message=${errand.problem} />
      </form>
      ${begun && again}
      ${
        games &&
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
