// Setting up a position, by choosing cards or by pasting its text.
import { html } from "../../lib/html.js";
import { numberOf } from "../../lib/ranks.js";
import { optionsOf, t } from "../../lib/words.js";
import { RULE_SETS } from "../../parts/rule-sets.js";
import { Choice, Field, Switch, submitted } from "../../parts/ui.js";
import { useState } from "../../vendor/hooks.js";

const DECK = 52;

/** @param {number} from @param {number} to */
const numbers = (from, to) =>
  Array.from({ length: to - from + 1 }, (_, n) => Array(2).fill(String(from + n)));

/** @param {string} text as the game writes a position */
function partsOf(text) {
  const given = Object.fromEntries(text.split(" ").map((field) => field.split("=")));
  /** @param {string} [cards] */
  const ranks = (cards = "-") => (cards === "-" ? [] : cards.split(",").map(numberOf).map(String));
  const [ours, others] = (given.score ?? "0-0").split("-");
  const [mine, theirs] = [given.mine, given.theirs].map((cards) =>
    [...ranks(cards), "1"].slice(0, 4),
  );
  const named = ["mine", "theirs", "drawn", "discards", "stack"].flatMap((field) =>
    ranks(given[field]),
  );
  const stack = !given.stack || named.length === DECK ? "" : ranks(given.stack).join(" ") || "-";
  return {
    mine,
    theirs,
    drawn: ranks(given.drawn).join(),
    passed: given.phase === "challenge",
    discards: ranks(given.discards).join(" "),
    stack,
    ours,
    others,
    rules: given.rules ?? "standard",
  };
}

/**
 * @param {{text: string, known: string, open: boolean, onShow: (position: string) => void}} props
 *   `known` is the last position that could be read
 */
export function SetUp({ text, known, open, onShow }) {
  const [[pasted, setPasted], [parts, setParts]] = [useState(text), useState(() => partsOf(known))];
  /** @param {keyof typeof parts} key */
  const part = (key) => ({
    value: parts[key],
    on: parts[key],
    onChange: (/** @type {unknown} */ value) => setParts({ ...parts, [key]: value }),
  });
  /** @param {"mine" | "theirs"} side */
  const layout = (side) => html`
    <fieldset>
      <legend><b>${t(`study-${side}`)}</b></legend>
      <div class="row picks">
        ${parts[side].map(
          (rank, n) => html`
            <${Choice}
              label=${t("study-card", { n: n + 1 })}
              value=${rank}
              options=${numbers(1, 13)}
              onChange=${(/** @type {string} */ to) => part(side).onChange(parts[side].map((old, m) => (m === n ? to : old)))}
            />
          `,
        )}
      </div>
    </fieldset>
  `;
  function written() {
    const { mine, theirs, drawn, passed, discards, stack, ours, others, rules } = parts;
    const fields = {
      mine,
      theirs,
      drawn,
      phase: drawn && passed && "challenge",
      discards,
      stack,
      score: `${ours}-${others}`,
      rules,
    };
    return Object.entries(fields)
      .filter(([, value]) => value)
      .map(([name, value]) => `${name}=${value}`)
      .join(" ");
  }
  return html`
    <details class="panel" open=${open}>
      <summary>${t("study-setup")}</summary>
      <form class="row ends" onSubmit=${submitted(() => pasted.trim() && onShow(pasted))}>
        <${Field} label=${t("study-paste")} most=${1000} value=${pasted} onChange=${setPasted} />
        <button>${t("study-show")}</button>
      </form>
      <form class="running" onSubmit=${submitted(() => onShow(written()))}>
        ${layout("theirs")}${layout("mine")}
        <${Choice}
          label=${t("study-drawn")}
          options=${[["", t("study-none")], ...numbers(1, 13)]}
          ...${part("drawn")}
        />
        ${parts.drawn && html`<${Switch} label=${t("study-passed")} ...${part("passed")} />`}
        <${Field} label=${t("study-discards")} most=${200} ...${part("discards")} />
        <${Field} label=${t("study-stack")} most=${200} ...${part("stack")} />
        <${Choice} label=${t("study-score-mine")} options=${numbers(0, 16)} ...${part("ours")} />
        <${Choice}
          label=${t("study-score-theirs")}
          options=${numbers(0, 16)}
          ...${part("others")}
        />
        <${Choice}
          label=${t("setup-rules")}
          options=${optionsOf("set", RULE_SETS)}
          ...${part("rules")}
        />
        <button class="primary">${t("study-show")}</button>
      </form>
    </details>
  `;
}
