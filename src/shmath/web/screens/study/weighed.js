// One action with its worth, and the cards that playing it would turn up.
import { html } from "../../lib/html.js";
import { percent, t } from "../../lib/words.js";
import { Reasons, actionOf } from "../../parts/reasons.js";
import { Choice, classes } from "../../parts/ui.js";
import { useState } from "../../vendor/hooks.js";
import { ranksLeft, turnedUp } from "./unseen.js";

const AS_GOOD = 0.0005; // a gap that would show as 0.0%

/** @param {{cards: string[], unseen: number[], onChange: (cards: string[]) => void}} props */
function TurnsUp({ cards, unseen, onChange }) {
  /** @param {number} place */
  const change = (place) => (/** @type {string} */ rank) =>
    onChange(cards.map((old, n) => (n === place ? rank : old)));

  return html`
    <div class="row picks">
      ${cards.map(
        (card, n) => html`
          <${Choice}
            label=${t("study-turns-up", { n: n + 1 })}
            value=${card}
            options=${ranksLeft(unseen, cards.slice(0, n)).map((rank) => [rank, rank])}
            onChange=${change(n)}
          />
        `,
      )}
    </div>
  `;
}

/**
 * @param {object} props
 * @param {StudiedView} props.option
 * @param {StudyView} props.study
 * @param {BySeat<string | null>} props.names
 * @param {(step: Required<Step>) => void} props.onPlay
 */
export function Weighed({ option, study, names, onPlay }) {
  const { table, unseen, actions } = study;
  const [cards, setCards] = useState(/** @type {string[] | null} */ (null));
  const gap = actions[0].value - option.value;
  const standing = gap < AS_GOOD ? t("study-best") : t("study-behind", { gap: percent(gap, 1) });

  /** @param {string[]} wanted */
  const pick = (wanted) => setCards(turnedUp(unseen, option.reveals, wanted));

  function play() {
    if (option.reveals && !cards) pick([]);
    else onPlay({ action: option.action, cards: cards?.join() ?? "" });
  }

  return html`
    <div class="notice option">
      <p class="spread">
        <b>${actionOf(option, table.phase)}</b>
        <span class="badge">${percent(option.value, 1)}</span>
      </p>
      <${Reasons} reasons=${option.facts} mover=${table.mover} names=${names} />
      ${cards && html`<${TurnsUp} cards=${cards} unseen=${unseen} onChange=${pick} />`}
      <div class="spread">
        <small>${standing}</small>
        <button class=${classes({ primary: cards })} onClick=${play}>${t("study-play")}</button>
      </div>
    </div>
  `;
}
