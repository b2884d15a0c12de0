// What opening a backup would change, and the press that makes it so.
import { build } from "../../lib/build.js";
import { html } from "../../lib/html.js";
import { dateOf, t } from "../../lib/words.js";
import { keptClass, keptClasses } from "../../store/school.js";
import { useState } from "../../vendor/hooks.js";
import { useAnswer, useErrand } from "../hooks.js";
import { Bar, Choice, Dialog, Problem } from "../ui.js";
import { takeCopy } from "./backup-files.js";

/** @typedef {import("./backup-files.js").Copy} Copy */

/** @param {ChangeView} change */
function lineOf({ kind, name, to }) {
  const isDay = to && ["task", "due", "holiday"].includes(kind);
  return t("backup-change", { kind, name: name || "–", to: isDay ? dateOf(to) : to || "–" });
}

/** @param {{view: JoinedView, copy: Copy}} props */
function Changes({ view: { is_new, new_cards, changes, work, unread }, copy }) {
  const lines = [
    is_new && t("backup-new", { n: copy.pupils }),
    !build && (is_new || copy.saved.format === 1) && t("backup-new-server"),
    new_cards && t("backup-new-cards"),
    ...(is_new ? [] : changes).map(lineOf),
    work && t("backup-work", { n: work }),
    unread && t("backup-unread", { n: unread }),
  ].filter(Boolean);
  if (!lines.length) return html`<p>${t("backup-same")}</p>`;
  return html`<ul>
    ${lines.map((line) => html`<li>${line}</li>`)}
  </ul>`;
}

/**
 * With no `into`, she picks the class.
 * @param {{copies: Copy[], into?: import("./backup-files.js").Keyed, onClose: () => void,
 *   onDone: (copy: Copy, code: string) => unknown}} props
 */
export function Joining({ copies, into, onClose, onDone }) {
  const [id, setId] = useState(copies[0].id);
  const [code, setCode] = useState("");
  const [progress, setProgress] = useState(/** @type {number[] | null} */ (null));
  const errand = useErrand();
  const copy = copies.find((each) => each.id === id) ?? copies[0];
  const target = into ?? keptClass("teacher", code);
  const { answer, problem } = useAnswer(
    () => takeCopy(copy, { into: target, preview: true }),
    [copy.id, code],
  );
  const mine = into ? [] : keptClasses("teacher").map((it) => [it.code, it.title || it.code]);

  async function join() {
    const how = { into: target, onProgress: (/** @type {number[]} */ ...it) => setProgress(it) };
    const done = await takeCopy(copy, how).finally(() => setProgress(null));
    await onDone(copy, done.code);
  }

  return html`
    <${Dialog} title=${copy.title || t("markbook-title")} onClose=${onClose}>
      ${
        copies.length > 1 &&
        html`<${Choice}
          label=${t("backup-which")}
          value=${copy.id}
          options=${copies.map((each) => [each.id, each.title || t("backup-loose")])}
          onChange=${setId}
        />`
      }
      ${
        mine.length > 0 &&
        html`<${Choice}
          label=${t("backup-into")}
          value=${code}
          options=${[["", t("backup-own")], ...mine]}
          onChange=${setCode}
        />`
      }
      <div role="status">
        ${answer ? html`<${Changes} view=${answer} copy=${copy} />` : !problem && t("loading")}
      </div>
      ${progress && html`<${Bar} label=${t("loading")} n=${progress[0]} of=${progress[1]} />`}
      <${Problem} message=${problem || errand.problem} />
      <button class="primary" disabled=${!answer} onClick=${() => errand.run(join)}>
        ${t(answer?.is_new ? "backup-make" : "backup-join")}
      </button>
    <//>
  `;
}
