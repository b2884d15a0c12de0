// The table and its moves in words, for a screen reader.
import { SEATS, other, starsOf } from "../../lib/seats.js";
import { inWords, t } from "../../lib/words.js";
import { spoken } from "../cards.js";

/** @typedef {BySeat<string | null>} Names */

/** @param {string} label @param {string[]} items */
const list = (label, items) => t("said-list", { label, items: items.join("; ") });

/** @param {Position} position @param {Names} names */
const score = (position, names) =>
  list(
    t("said-score"),
    SEATS.map((seat) => `${names[seat] ?? t("you")} ${starsOf(position, seat)}`),
  );

/** @param {Position} position @param {Names} names */
export function describeTable(position, names) {
  const { drawn, discard, layouts, mover } = position;
  return [
    drawn && t("table-drawn-label", { card: spoken(drawn) }),
    ...[mover, other(mover)].map((seat) =>
      list(t("table-cards-of", { who: names[seat] }), layouts[seat].map(spoken)),
    ),
    discard && t("table-discard-label", { card: spoken(discard) }),
    `${t("table-stack-label", { n: position.stack })}.`,
    score(position, names),
  ]
    .filter(Boolean)
    .join(" ");
}

/**
 * What happened between two positions.
 * @param {Position} before
 * @param {Position} now
 * @param {Names} names
 */
export function describeChange(before, now, names) {
  const ended = Math.min(2, (now.turns ?? 0) - (before.turns ?? 0));
  const said = [now.mover, other(now.mover)].slice(2 - ended).map((seat) => {
    const turn = now.last?.[seat];
    return turn
      ? t(`said-turn-${turn.how}`, { who: names[seat], sum: inWords(turn.capture?.equation ?? "") })
      : "";
  });
  for (const seat of SEATS) {
    const fresh = now.layouts[seat].filter((card) => !before.layouts[seat].includes(card));
    if (fresh.length)
      said.push(t("said-new-cards", { who: names[seat], cards: fresh.map(spoken).join("; ") }));
  }
  if (String(now.score) !== String(before.score)) said.push(score(now, names));
  if (now.drawn && now.drawn !== before.drawn)
    said.push(t("said-drew", { who: names[now.mover], card: spoken(now.drawn) }));
  if (now.phase === "challenge" && (ended || before.phase !== "challenge"))
    said.push(t("said-passed", { who: names[now.mover] }));
  return said.join(" ");
}
