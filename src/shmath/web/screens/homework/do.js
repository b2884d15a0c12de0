// A pupil does a task, and gets a hand-in. Each step is stored before it is shown.
import { insist } from "../../lib/api.js";
import { dayOf } from "../../lib/days.js";
import { html } from "../../lib/html.js";
import { randomKey } from "../../lib/ids.js";
import { go, useStep } from "../../lib/steps.js";
import { listOf, t } from "../../lib/words.js";
import { visitor } from "../../parts/diary.js";
import { Face } from "../../parts/faces.js";
import { dealGame } from "../../parts/game/start.js";
import { useAnswer, useErrand } from "../../parts/hooks.js";
import { Check } from "../../parts/practice/check.js";
import { Quiz } from "../../parts/practice/quiz.js";
import { Rules } from "../../parts/rules.js";
import { Field, Page, Problem, Waiting, submitted } from "../../parts/ui.js";
import { carryOf } from "../../parts/summing.js";
import { playing } from "../../store/children.js";
import { forgetSeconds } from "../../store/question-clock.js";
import { advance, attemptOf } from "../../store/school.js";
import { forgetGame, keepGame, keptGame } from "../../store/seats.js";
import { useLayoutEffect, useRef, useState } from "../../vendor/hooks.js";
import { Due } from "./due.js";
import { HandIn } from "./hand-in.js";
import { sign, signerOf, usualName } from "./signing.js";

/** @param {TaskView} task @param {string} name */
const freshStart = ({ paper }, name) => ({
  ...{ id: randomKey().slice(0, 12), name, paper, games: [], answers: [] },
  ...{ playing: undefined, who: undefined, guest: false },
});

/**
 * Her attempt, with any game that has ended since.
 * @param {TaskView} task
 * @returns {Promise<KeptAttempt>}
 */
async function load(task) {
  const child = playing().id;
  const attempt = {
    child,
    task: task.id,
    ...freshStart(task, usualName()),
    ...(await attemptOf(child, task.id)),
  };
  const game = keptGame(attempt.playing ?? "");
  if (!game?.over) return attempt;
  const log = await insist("GET", `games/${game.id}/log`, { token: game.token });
  await advance(attempt, { games: [...attempt.games, log], playing: undefined, day: dayOf() });
  return load(task);
}

/** @param {TaskView} task @param {KeptAttempt} attempt */
const isFinished = (task, { games, answers, paper }) =>
  task.kind === "games" ? games.length >= task.games : answers.length >= paper.questions.length;

/** @param {{task: TaskView, title: string, attempt: KeptAttempt, onDone: () => void}} props */
function Questions({ task, title, attempt, onDone }) {
  const latest = useRef(attempt);
  useLayoutEffect(() => {
    visitor.here = Boolean(attempt.guest);
    return () => void (visitor.here = false);
  }, []);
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
  return html`<${Quiz} title=${title} kind="tables" paper=${paper} ...${homework} />`;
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
      <${Due} task=${task} />
    </section>
  `;
}

/** @param {{task: TaskView, text: string}} props */
export function DoTask({ task, text }) {
  const [loads, setLoads] = useState(0);
  const [asking, setAsking] = useStep("quiz", /** @type {boolean} */ (false));
  const [typed, setTyped] = useState(/** @type {string | null} */ (null));
  const errand = useErrand();
  const { answer: attempt, problem } = useAnswer(() => load(task), [loads, asking]);
  if (!attempt) return html`<${Waiting} problem=${problem} />`;
  const title = task.title || t(`task-kind-${task.kind}`);
  const name = typed ?? attempt.name;
  const begun = attempt.playing || attempt.games.length > 0 || attempt.answers.length > 0;

  function reload() {
    setTyped(null);
    setLoads(loads + 1);
  }
  const restart = async () => {
    if (!confirm(t("task-again-sure"))) return;
    if (!usualName()) await sign(attempt.name);
    const { paper } = await insist("POST", "tasks/open", { body: { task: text } });
    const done = await advance(attempt, { ...freshStart(task, ""), paper, handedOver: true });
    if (done) forgetSeconds(attempt.id);
    if (done && attempt.playing) await forgetGame(attempt.playing);
    if (asking) setAsking(false);
    reload();
  };
  const start = async () => {
    const signed = attempt.who && name === attempt.name;
    const signer = signed ? {} : await signerOf(name, Boolean(attempt.handedOver));
    const started = await advance(attempt, { name, ...signer });
    if (!started) return reload();
    if (task.kind !== "games") return asking ? reload() : setAsking(true);
    const game = await dealGame(task.opponent, `task/${text}`, {
      task: text,
      part: attempt.games.length,
    });
    // It stays among the profile's games, but its side is nobody's here.
    if (started.guest) await keepGame(game, { children: ["", started.child] });
    if (await advance(started, { playing: game })) go(`game/${game}`);
    else reload();
  };

  const again = html` <button onClick=${() => errand.run(restart)}>${t("task-again")}</button> `;
  if (isFinished(task, attempt)) {
    const { id, day, games, answers, who } = attempt;
    const work = async () => ({
      id,
      day,
      games,
      answers,
      who,
      task: text,
      carry: await carryOf(attempt.child),
    });
    return html`
      <${Page} title=${title}>
        <h2 class="handing">${t("task-done", { name })}</h2>
        <${HandIn} title=${title} name=${name} work=${work} />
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
