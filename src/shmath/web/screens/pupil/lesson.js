// A pupil's screen follows the lesson: waiting, warming up, playing or paused.
import { insist } from "../../lib/api.js";
import { html } from "../../lib/html.js";
import { Icon } from "../../lib/icons.js";
import { randomKey } from "../../lib/ids.js";
import { other } from "../../lib/seats.js";
import { go } from "../../lib/steps.js";
import { pupilName, t } from "../../lib/words.js";
import { pickedName } from "../../parts/diary.js";
import { namesOf } from "../../parts/game/names.js";
import { GameTable } from "../../parts/game/table.js";
import { useAnswer, useErrand, useLive } from "../../parts/hooks.js";
import { Rules } from "../../parts/rules.js";
import { TeamSign } from "../../parts/teacher/teams.js";
import { NameTag, Page, Problem, Waiting } from "../../parts/ui.js";
import { DoneButton, endVisit } from "../../parts/visit.js";
import { amendClass, giveUpPlace, keepClass, keptClass } from "../../store/school.js";
import { useEffect, useLayoutEffect, useRef, useState } from "../../vendor/hooks.js";
import { isOn } from "./on.js";
import { HerTeam, TeamResult } from "./result.js";
import { WarmUp } from "./warm-up.js";

const STOPS_A_CARD = ["device-removed", "device-card-replaced"];
const PARTNER_WAIT = 8000; // for a classmate, before the computer steps in

/** Her place in lessons. A card that is kept here gets her another. @param {string} code */
async function tokenFor(code) {
  const { token, card, byCard } = keptClass("pupil", code) ?? {};
  if (token || !card || !byCard) return token ?? "";
  const body = { ticket: card.slice(code.length), key: randomKey() };
  const welcome = await insist("POST", `classes/${code}/join`, { body });
  await keepClass("pupil", { code, token: welcome.token, name: welcome.name });
  return welcome.token;
}

/** @param {{code: string}} props */
export function PupilScreen({ code, ...more }) {
  const [tries, setTries] = useState(0);
  const { answer: token, problem } = useAnswer(() => tokenFor(code), [tries]);
  useEffect(() => void (token === "" && go(`join/${code}`, true)), [token]);
  if (!token) return html`<${Waiting} problem=${problem} />`;
  const again = () => setTries(tries + 1);
  return html`<${Following} code=${code} token=${token} onAgain=${again} ...${more} />`;
}

/**
 * A review stays in here, where a pause reaches it.
 * @param {{code: string, token: string, review?: string, Review: Function, onAgain: () => void}}
 *   props
 */
function Following({ code, token, review, Review, onAgain }) {
  /** @type {ReturnType<typeof useLive<PupilView>>} */
  const { view: lesson, offline, refusal, send } = useLive(`classes/${code}/me`, token);
  const isGone = refusal?.code === "no-class" || refusal?.cause === "class-deleted";
  const [byCard] = useState(keptClass("pupil", code)?.byCard);
  const on = Boolean(lesson && isOn(lesson));
  const wasOn = useRef(false);
  wasOn.current ||= on;
  const errand = useErrand();
  /** @param {boolean} computer */
  const askForGame = (computer) => errand.run(() => send("POST", "/next", { computer }));

  const free = lesson && lesson.lesson_round > 0 && !lesson.paused && !lesson.warm_up && !offline;
  const needsGame = free && (lesson.waiting || !lesson.game);
  useEffect(() => {
    if (!needsGame) return;
    askForGame(false);
    const timer = setInterval(() => askForGame(true), PARTNER_WAIT);
    return () => clearInterval(timer);
  }, [needsGame]);
  useEffect(
    () => void (review && lesson && lesson.game !== review && go(`class/${code}`, true)),
    [lesson],
  );
  // A server that has lost the class for now must not cost her the key.
  useEffect(() => {
    const key = keptClass("pupil", code);
    if (!refusal || key?.token !== token) return;
    if (isGone) amendClass(key, { gone: true });
    else giveUpPlace(code, STOPS_A_CARD.includes(refusal.cause) ? { byCard: false } : {});
  }, [refusal]);
  useEffect(
    () =>
      void (
        lesson &&
        !refusal &&
        keepClass("pupil", { code, token, name: lesson.name, title: lesson.title, gone: undefined })
      ),
    [lesson?.name, lesson?.title],
  );
  useLayoutEffect(() => {
    pickedName.inUse = !byCard;
    return () => void (pickedName.inUse = false);
  }, []);
  async function notMe() {
    if (!confirm(t("pupil-not-me-sure", { name: pupilName(lesson?.name) }))) return;
    await send("DELETE", "");
    await giveUpPlace(code, { byCard: false });
    go(`join/${code}`, true);
    await endVisit();
  }

  /** @param {Children} news @param {Children} [more] */
  const page = (news, more) => html`
    <${Page} title=${lesson?.title || t("teacher-title", { code })} offline=${offline}>
      ${news}
      <${Problem} message=${errand.problem} />
      ${more}
    <//>
  `;
  /** @param {string} icon @param {string} heading @param {string} line @param {Children} [more] */
  function notice(icon, heading, line, more) {
    const news = html`
      <section class="hero standby" role="status">
        <${Icon} name=${icon} />
        <h2>${heading}</h2>
        <p>${line}</p>
        ${!refusal && lesson?.team && html`<${HerTeam} team=${lesson.team} />`}
      </section>
    `;
    return page(news, more);
  }

  if (isGone)
    return notice(
      "board",
      t("pupil-class-gone"),
      "",
      html`
        <a class="button primary" href="#/join">${t("start-join")}</a>
        <a class="button" href="#/">${t("home")}</a>
      `,
    );
  if (refusal) {
    const over = refusal.cause === "lesson-over";
    const why = over || refusal.cause === "no-token" ? t("pupil-signed-out") : refusal.message;
    return notice(
      "board",
      over ? t("pupil-over") : why,
      over ? why : "",
      html`
        <${DoneButton} primary />
        <button onClick=${onAgain}>${t("pupil-again")}</button>
        <a class="button" href="#/join">${t("pupil-other-code")}</a>
      `,
    );
  }
  if (!lesson) return html`<${Waiting} offline=${offline} />`;

  /** @param {PupilView} lesson */
  function screen({ result, ...lesson }) {
    const { paused, warm_up, game, waiting, name, lesson_round, rules, times_tables } = lesson;
    const ways = html`<${DoneButton} primary /><a class="button" href="#/">${t("home")}</a>`;
    if (result) return page(html`<${TeamResult} result=${result} />`, !on && ways);
    if (wasOn.current && !on) return notice("tick", t("pupil-over"), t("pupil-over-about"), ways);
    if (paused) return notice("pause", t("pupil-paused"), t("pupil-paused-about"));
    if (warm_up)
      return html`
        <${WarmUp} key=${rules + times_tables} send=${send} rules=${rules} tables=${times_tables} />
      `;
    if (review) return html`<${Review} id=${review} token=${token} back="#/class/${code}" />`;
    if (game && !waiting) {
      const another = html`
        <button class="primary" onClick=${() => askForGame(false)}>${t("pupil-next")}</button>
        <${Problem} message=${errand.problem} />
      `;
      return html` <${ClassGame} key=${game} id=${game} token=${token} another=${another} /> `;
    }
    const help = html`
      <details class="panel">
        <summary>${t("start-rules")}</summary>
        <${Rules} rules=${rules} />
      </details>
      ${
        !on &&
        byCard &&
        html` <a class="button" href="#/today">${t("term-go")}</a><${DoneButton} />`
      }
    `;
    return notice(
      "person",
      t("pupil-hello", { name: pupilName(name) }),
      t(`pupil-${lesson_round ? "finding" : "ready"}`),
      help,
    );
  }
  const tag = html`
    <p class="name-tag">
      ${lesson.team && html`<${TeamSign} team=${lesson.team} />`}
      <b translate=${false}>${pupilName(lesson.name)}</b>
      <button onClick=${() => errand.run(notMe)}>${t("pupil-not-me")}</button>
    </p>
  `;
  return html`<${NameTag.Provider} value=${tag}>${screen(lesson)}<//>`;
}

/** @param {{id: string, token: string, another: Children}} props */
function ClassGame({ id, token, another }) {
  /** @type {ReturnType<typeof useLive<TableView>>} */
  const { view: game, offline, refusal, send } = useLive(`games/${id}`, token);
  const errand = useErrand();
  // The computer took this seat while its pupil was away. Any other refusal is the class's to tell.
  if (refusal?.code === "forbidden")
    return html`
      <${Page} title=${t("title")}>
        <section class="panel centred">
          <p>${t("pupil-replaced")}</p>
          ${another}
        </section>
      <//>
    `;
  if (!game?.you || refusal) return html`<${Waiting} offline=${offline} />`;
  const partner = other(game.you);
  const standIn =
    game.actor === partner &&
    !game.players[partner]?.here &&
    html`
      <div class="instead">
        <button onClick=${() => errand.run(() => send("POST", "/stand-in"))}>
          ${t("pupil-gone", { who: namesOf(game)[partner] ?? "" })}
        </button>
      </div>
    `;
  return html`
    <${GameTable} game=${game} token=${token} offline=${offline} send=${send} instead=${standIn}>
      ${another}
    <//>
  `;
}
