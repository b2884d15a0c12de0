// One child after another holds her screen up to the camera.
import { messageOf, sleep } from "../../lib/api.js";
import { html } from "../../lib/html.js";
import { gatherer } from "../../lib/pieces.js";
import { Refusal } from "../../lib/refusal.js";
import { t } from "../../lib/words.js";
import { useEffect, useRef, useState } from "../../vendor/hooks.js";
import { watch } from "../camera.js";
import { sound } from "../sound.js";
import { Problem, classes } from "../ui.js";

const RETRY_AFTER = 4000;

/** @typedef {(body: Blob) => Promise<TakenInView>} Add */
/** @typedef {{whole: string, words: string, good: boolean}} Scanned */

/** A code has no lines. @param {ProblemView} problem */
function wordsOf({ name, facts: { line: _, ...facts }, ...problem }) {
  const what = new Refusal(422, { ...problem, facts }).message;
  return name ? t("marks-problem", { where: name, what }) : what;
}

/** @param {string} whole @param {Add} add @returns {Promise<Scanned>} */
async function takeIn(whole, add) {
  try {
    const { added, hand_ins, problems } = await add(new Blob([whole]));
    if (problems.length) return { whole, words: wordsOf(problems[0]), good: false };
    const words = t(added ? "scan-taken" : "scan-had", { name: hand_ins[0].name });
    return { whole, words, good: true };
  } catch (error) {
    return { whole, words: messageOf(error), good: false };
  }
}

/** @param {{add: Add}} props */
export function Scanner({ add }) {
  const video = useRef(/** @type {HTMLVideoElement | null} */ (null));
  const latestAdd = useRef(add);
  const [scanned, setScanned] = useState(/** @type {Scanned[]} */ ([]));
  const [advice, setAdvice] = useState("");
  const [problem, setProblem] = useState("");
  latestAdd.current = add;

  useEffect(() => {
    const [gather, seen, leaving] = [gatherer(), new Set(), new AbortController()];
    let queue = Promise.resolve();
    /** @param {string} whole */
    async function take(whole) {
      const done = await takeIn(whole, latestAdd.current);
      sound(done.good ? "right" : "wrong");
      setScanned((old) => [done, ...old.filter((each) => each.whole !== whole)]);
      if (!done.good) sleep(RETRY_AFTER).then(() => seen.delete(whole));
    }
    /** @param {string} code */
    function onCode(code) {
      const found = gather(code);
      if (!found) return setAdvice(t("scan-other"));
      const { whole, n, of } = found;
      setAdvice(whole ? "" : t("scan-pieces", { n, of }));
      if (!whole || seen.has(whole)) return;
      seen.add(whole);
      queue = queue.then(() => take(whole));
    }
    const camera = /** @type {HTMLVideoElement} */ (video.current);
    watch(camera, onCode, leaving.signal).catch((error) => setProblem(messageOf(error)));
    return () => leaving.abort();
  }, []);

  const [last, ...earlier] = scanned;
  const picture = html`
    <video ref=${video} autoplay muted playsinline aria-hidden="true"></video>
    <p>${advice || t("scan-how")}</p>
  `;
  return html`
    <div class="scanner">
      <div>${problem ? html`<${Problem} message=${problem} />` : picture}</div>
      <div>
        <p role="status" class=${classes({ last: true, problem: last && !last.good })}>
          ${last?.words}
        </p>
        <ul>
          ${earlier.map(
            ({ words, good }) => html`<li class=${good ? "" : "problem"}>${words}</li>`,
          )}
        </ul>
      </div>
    </div>
  `;
}
