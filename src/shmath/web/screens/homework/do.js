// A pupil does a task, which goes to her class or into a hand-in.
// Each step is stored before it is shown.
import { insist } from "../../lib/api.js";
import { dayOf } from "../../lib/days.js";
import { html } from "../../lib/html.js";
import { randomKey } from "../../lib/ids.js";
import { go, useStep } from "../../lib/steps.js";
import { t } from "../../lib/words.js";
import { note } from "../../parts/diary.js";
import { Face } from "../../parts/faces.js";
import { dealGame } from "../../parts/game/start.js";
import { useAnswer, useErrand } from "../../parts/hooks.js";
import { Check } from "../../parts/practice/check.js";
import { Quiz, asAsked } from "../../parts/practice/quiz.js";
import { Rules } from "../../parts/rules.js";
import { Page, Problem, Waiting } from "../../parts/ui.js";
import { DoneButton } from "../../parts/visit.js";
import { Sent } from "../../parts/sent.js";
import { partsSent, pending, setterOf, signedName, titleOf } from "../../parts/term.js";
import { carryOf } from "../../parts/summing.js";
import { keepChoices, playing, whoOf } from "../../store/children.js";
import { rowOf } from "../../store/diary.js";
import { forgetSeconds } from "../../store/question-clock.js";
import { advance, attemptOf, cardsHeld } from "../../store/school.js";
import { forgetGame, keepGame, keptGame } from "../../store/seats.js";
import { useEffect, useRef, useState } from "../../vendor/hooks.js";
import { About, NotHer } from "./about.js";
import { HandIn } from "./hand-in.js";

/** @param {TaskView} task */
const freshStart = ({ paper }) => ({
  ...{ id: randomKey().slice(0, 12), name: "", paper, games: [], answers: [] },
  ...{ playing: undefined, who: undefined },
});

/**
 * She may have left while the questions that she missed were coming again.
 * @param {TaskView} task @param {KeptAttempt} attempt
 */
async function closePaper({ id: task, kind, seconds }, { child, id, paper, answers, day }) {
  if (await rowOf(child, id)) return;
  const check = kind === "check";
  const questions = paper.questions.map(asAsked);
  const { score } = await insist("POST", "practice/step", {
    body: { check, warm_up: [], questions, answers },
  });
  const row = { id, task, score, done: true, ...(check && { seconds }), ...(day && { day }) };
  await note(child, { ...row, kind: check ? "check" : "tables" });
}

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
    ...freshStart(task),
    ...(await attemptOf(child, task.id)),
  };
  if (task.kind !== "games" && isFinished(task, attempt)) await closePaper(task, attempt);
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
  /** @param {Timed[]} answers */
  async function keep(answers) {
    const next = await advance(latest.current, { answers, day: dayOf() });
    if (next) latest.current = next;
    else onDone(); // another tab has gone further
    return Boolean(next);
  }
  const { id, paper, answers } = attempt;
  const homework = { id, task: task.id, given: answers, onKeep: keep, onDone };
  if (task.kind === "check")
    return html`<${Check} paper=${paper} seconds=${task.seconds} ...${homework} />`;
  return html`<${Quiz} title=${title} kind="tables" paper=${paper} ...${homework} />`;
}

/** @param {{task: TaskView, text: string}} props */
export function DoTask({ task, text }) {
  const [loads, setLoads] = useState(0);
  const [asking, setAsking] = useStep("quiz", /** @type {boolean} */ (false));
  const errand = useErrand();
  const { answer: attempt, problem } = useAnswer(() => load(task), [loads, asking]);
  const title = titleOf(task);
  const name = (attempt?.who && attempt.name) || signedName(playing());
  const setter = setterOf(task);
  const played = Math.max(attempt?.games.length ?? 0, partsSent(task));
  const isSent = setter && played >= (task.kind === "games" ? task.games : 1);
  const finished = attempt && (isSent || isFinished(task, attempt));
  const reload = () => setLoads(loads + 1);

  /** @param {KeptAttempt} attempt */
  async function restart(attempt) {
    if (!confirm(t("task-again-sure"))) return;
    const { paper } = await insist("POST", "tasks/open", { body: { task: text } });
    const done = await advance(attempt, { ...freshStart(task), paper });
    if (done) forgetSeconds(attempt.id);
    if (done && attempt.playing) await forgetGame(attempt.playing);
    if (asking) setAsking(false);
    reload();
  }
  /** @param {KeptAttempt} attempt */
  async function start(attempt) {
    const who = attempt.who ?? whoOf(playing());
    if (!playing().who) await keepChoices({ who });
    const started = await advance(attempt, { name, who, byHand: !setter });
    if (!started) return reload();
    if (task.kind !== "games") return asking ? reload() : setAsking(true);
    const game =
      attempt.playing && keptGame(attempt.playing)
        ? attempt.playing
        : await dealGame(task.opponent, `my-task/${text}`, { task: text, part: played });
    await keepGame(game, { task: task.id });
    if (await advance(started, { playing: game })) go(`game/${game}`);
    else reload();
  }
  useEffect(() => {
    if (!attempt || pending.start !== text) return;
    pending.start = "";
    if (!finished) errand.run(() => start(attempt));
  }, [attempt]);

  if (!attempt) return html`<${Waiting} problem=${problem} />`;
  const begun = attempt.playing || attempt.games.length > 0 || attempt.answers.length > 0;
  const again =
    !setter &&
    html`<button onClick=${() => errand.run(() => restart(attempt))}>${t("task-again")}</button>`;
  const others = !setter && html`<${NotHer} text=${text} />`;
  // Her own closing row reaches the class while she is still looking at her score.
  const answering = asking && attempt.step && attempt.name && !isFinished(task, attempt);
  if (finished && setter && !answering)
    return html`
      <${Page} title=${title}>
        <section class="hero">
          <${Face} name="guide" mood="happy" />
          <h2>${t("task-done", { name })}</h2>
          <${Sent} />
        </section>
        <${DoneButton} primary />
        <a class="button" href="#/">${t("home")}</a>
      <//>
    `;
  if (finished && !answering) {
    const { id, day, games, answers, who } = attempt;
    const work = async () => ({
      id,
      day,
      games,
      answers,
      who,
      task: text,
      card: cardsHeld(attempt.child)[0]?.card,
      carry: await carryOf(attempt.child),
    });
    return html`
      <${Page} title=${title}>
        <h2 class="handing">${t("task-done", { name })}</h2>
        <${HandIn} title=${title} name=${name} work=${work} />
        <${DoneButton} />
        ${others} ${again}
        <${Problem} message=${errand.problem} />
      <//>
    `;
  }
  if (answering) {
    return html`<${Questions}
      task=${task}
      title=${title}
      attempt=${attempt}
      onDone=${() => setAsking(false)}
    />`;
  }
  const games = task.kind === "games" && { n: played + 1, of: task.games };
  return html`
    <${Page} title=${t("task-title")}>
      <${About} task=${task} />
      <button class="primary large" onClick=${() => errand.run(() => start(attempt))}>
        ${games ? t("task-game", games) : t(begun ? "start-resume" : "practice-start")}
      </button>
      <${Problem} message=${errand.problem} />
      ${others} ${begun && again}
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
