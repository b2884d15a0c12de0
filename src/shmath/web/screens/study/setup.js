// Setting up a position, by choosing cards or by pasting its text.
import { html } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { useErrand } from "../../parts/hooks.js";
import { RulesSelect } from "../../parts/rule-sets.js";
import { Choice, Field, Problem, Switch, submitted } from "../../parts/ui.js";
import { useState } from "../../vendor/hooks.js";
import { formOf, positionOf } from "./form.js";

/** @param {number} from @param {number} to */
const numbers = (from, to) =>
  Array.from({ length: to - from + 1 }, (_, n) => Array(2).fill(String(from + n)));

/** @param {{label: string, value: string[], onChange: (ranks: string[]) => void}} props */
function Layout({ label, value, onChange }) {
  /** @param {number} place */
  const change = (place) => (/** @type {string} */ rank) =>
    onChange(value.map((old, n) => (n === place ? rank : old)));

  return html`
    <fieldset>
      <legend><b>${label}</b></legend>
      <div class="row picks">
        ${value.map(
          (rank, n) => html`
            <${Choice}
              label=${t("study-card", { n: n + 1 })}
              value=${rank}
              options=${numbers(1, 13)}
              onChange=${change(n)}
            />
          `,
        )}
      </div>
    </fieldset>
  `;
}

/**
 * @param {object} props
 * @param {string} props.text
 * @param {string} props.known the last position that could be read
 * @param {Seat} props.mover
 * @param {boolean} props.open
 * @param {(position: string, mover: Seat) => Promise<void>} props.onShow
 */
export function SetUp({ text, known, mover, open, onShow }) {
  const [pasted, setPasted] = useState(text);
  const [form, setForm] = useState(() => formOf(known));
  const pasting = useErrand();
  const editing = useErrand();

  /** @param {keyof typeof form} key */
  const part = (key) => ({
    value: form[key],
    on: form[key],
    onChange: (/** @type {unknown} */ value) => setForm({ ...form, [key]: value }),
  });

  function showPasted() {
    editing.forget();
    if (pasted.trim()) pasting.run(() => onShow(pasted, mover));
  }

  function showForm() {
    pasting.forget();
    editing.run(() => onShow(positionOf(form), mover));
  }

  // In the board's order, which has the first player at the bottom.
  const layouts = /** @type {const} */ (["theirs", "mine"]).map(
    (whose) => html`<${Layout} label=${t(`study-${whose}`)} ...${part(whose)} />`,
  );

  return html`
    <details class="panel set-up" open=${open}>
      <summary>${t("study-setup")}</summary>
      <form class="row ends" onSubmit=${submitted(showPasted)}>
        <${Field} label=${t("study-paste")} most=${1000} value=${pasted} onChange=${setPasted} />
        <button>${t("study-show")}</button>
      </form>
      <${Problem} message=${pasting.problem} />
      <form class="running" onSubmit=${submitted(showForm)}>
        ${mover === "first" ? layouts : layouts.reverse()}
        <${Choice}
          label=${t("study-drawn")}
          options=${[["", t("study-none")], ...numbers(1, 13)]}
          ...${part("drawn")}
        />
        ${form.drawn && html`<${Switch} label=${t("study-passed")} ...${part("passed")} />`}
        <${Field} label=${t("study-discards")} most=${200} ...${part("discards")} />
        <${Field} label=${t("study-stack")} most=${200} ...${part("stack")} />
        <${Choice} label=${t("study-score-mine")} options=${numbers(0, 16)} ...${part("ours")} />
        <${Choice}
          label=${t("study-score-theirs")}
          options=${numbers(0, 16)}
          ...${part("others")}
        />
        <${RulesSelect} label=${t("setup-rules")} ...${part("rules")} />
        <${Problem} message=${editing.problem} />
        <button class="primary">${t("study-show")}</button>
      </form>
    </details>
  `;
}
