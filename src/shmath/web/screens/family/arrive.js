// Opening a family's link, which brings its children to this device.
import { messageOf } from "../../lib/api.js";
import { html } from "../../lib/html.js";
import { keysIn } from "../../lib/links.js";
import { Refusal } from "../../lib/refusal.js";
import { go } from "../../lib/steps.js";
import { t } from "../../lib/words.js";
import { About } from "../../parts/family/notices.js";
import { peek, takeCard } from "../../parts/family/sync.js";
import { hasServer } from "../../parts/site.js";
import { Page } from "../../parts/ui.js";
import { DEFAULTS, MOST_PROFILES, profiles } from "../../store/children.js";
import { useEffect, useRef, useState } from "../../vendor/hooks.js";
import { Namesakes } from "./namesakes.js";

/** @typedef {import("../../store/children.js").Settings} Settings */
/**
 * @typedef {object} Arrival
 * @property {string} key
 * @property {Settings} [settings] once the server has said who she is
 * @property {string} [child] her profile here
 * @property {boolean} [done]
 * @property {string} [problem]
 */
/** @typedef {Parameters<typeof Namesakes>[0]} Question */

/** @param {unknown} error */
function reasonOf(error) {
  if (!(error instanceof Refusal)) return messageOf(error);
  if (error.code === "many-profiles") return t("family-link-full", { most: MOST_PROFILES });
  if (error.status === 410) return t("family-link-deleted");
  if (error.status !== 401) return error.message;
  return t(error.cause === "child-replaced" ? "family-link-replaced" : "family-link-unknown");
}

/** @param {string} name */
const folded = (name) => name.normalize("NFKC").trim().toLowerCase();

/**
 * What stops one child does not stop the others.
 * @param {Arrival[]} arrivals filled in as they go
 * @param {(here: Settings, there: Settings) => Promise<boolean | null>} isSame
 * @param {() => void} tell
 */
async function bring(arrivals, isSame, tell) {
  /** @param {Arrival} arrival @param {(arrival: Arrival) => Promise<void>} step */
  async function attempt(arrival, step) {
    if (arrival.done || arrival.problem) return;
    await step(arrival).catch((error) => (arrival.problem = reasonOf(error)));
    tell();
  }
  /** @param {Arrival} arrival */
  async function meet(arrival) {
    const { settings, child } = await peek(arrival.key);
    Object.assign(arrival, { settings: { ...DEFAULTS, ...settings }, child: child?.id });
  }
  /** @param {Arrival} arrival */
  async function take(arrival) {
    const there = /** @type {Settings} */ (arrival.settings);
    // Two children of one link are never the same, whatever they are called.
    const others = profiles().filter(({ id }) => arrivals.every(({ child }) => child !== id));
    for (const here of others) {
      if (arrival.child || !here.name || folded(here.name) !== folded(there.name)) continue;
      const same = await isSame(here, there);
      if (same === null) return void (arrival.problem = t("family-skipped"));
      if (same) arrival.child = here.id;
    }
    arrival.child = await takeCard(arrival.key, arrival.child);
    arrival.done = true;
  }
  await Promise.all(arrivals.map((arrival) => attempt(arrival, meet)));
  for (const arrival of arrivals) await attempt(arrival, take);
}

/** @param {{keys: string[]}} props */
function Arriving({ keys }) {
  const [arrivals] = useState(() => keys.map((key) => /** @type {Arrival} */ ({ key })));
  const [question, setQuestion] = useState(/** @type {Question | null} */ (null));
  const [, redraw] = useState({});
  const { current: now } = useRef({ busy: false, shown: true });

  /** @param {Settings} here @param {Settings} there @returns {Promise<boolean | null>} */
  const isSame = (here, there) =>
    new Promise((onAnswer) => setQuestion({ here, there, onAnswer })).finally(() =>
      setQuestion(null),
    );
  async function start() {
    if (now.busy) return;
    now.busy = true;
    for (const arrival of arrivals) arrival.problem = "";
    redraw({});
    await bring(arrivals, isSame, () => redraw({}));
    now.busy = false;
    if (now.shown && arrivals.every(({ done }) => done)) go("who", true);
  }
  useEffect(() => {
    start();
    addEventListener("hashchange", start); // the same link again
    return () => {
      now.shown = false;
      removeEventListener("hashchange", start);
    };
  }, []);

  const settled = arrivals.filter(({ done, problem }) => done || problem).length;
  const failed = settled === arrivals.length && arrivals.some(({ problem }) => problem);
  const nameless = new Set(arrivals.map(({ settings, problem }) => !settings && problem));
  /** @param {Arrival} arrival */
  const line = ({ settings, done, problem }) =>
    settings &&
    html`
      <${About} child=${settings}>
        <p class=${problem && "problem"}>${problem || (done && t("family-arrived"))}</p>
      <//>
    `;
  return html`
    <${Page} title=${t("family-open-title")}>
      <section class="panel" aria-live="polite">
        ${
          !failed &&
          html`
            <p>${t("family-opening")}</p>
            <progress aria-hidden="true" value=${settled + 0.5} max=${arrivals.length + 0.5} />
          `
        }
        <ul class="family">
          ${arrivals.map(line)}
          ${[...nameless].map((problem) => problem && html`<li class="problem">${problem}</li>`)}
        </ul>
        ${
          failed &&
          html`
            <button class="primary" onClick=${start}>${t("try-again")}</button>
            ${
              arrivals.some(({ done }) => done)
                ? html`<a class="button" href="#/who">${t("profile-who")}</a>`
                : html`<a class="button" href="#/">${t("home")}</a>`
            }
          `
        }
      </section>
      ${question && html`<${Namesakes} key=${question} ...${question} />`}
    <//>
  `;
}

/** @param {{message: string}} props */
const Stopped = ({ message }) => html`
  <${Page} title=${t("family-open-title")}>
    <section class="panel centred">
      <p role="alert">${message}</p>
      <a class="button primary" href="#/">${t("home")}</a>
    </section>
  <//>
`;

/** @param {{text?: string}} props no text after a reload, since the address keeps no key */
export function Arrive({ text }) {
  if (!hasServer) return html`<${Stopped} message=${t("family-no-server")} />`;
  if (text === undefined) return html`<${Stopped} message=${t("family-again")} />`;
  const keys = keysIn(text);
  if (!keys.length) return html`<${Stopped} message=${t("family-cut")} />`;
  return html`<${Arriving} keys=${keys} />`;
}
