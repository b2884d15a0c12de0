// The table and its moves in words, for a screen reader.
import { text } from "../text.js";
import { spoken } from "./cards.js";
import { SEATS, other, starsOf } from "./seats.js";

/** @typedef {BySeat<string | null>} Names */

/** @param {CaptureView | null} capture */
const sumOf = (capture) => capture?.equation.replace(text.sign[capture.operator], text.operator[capture.operator]) ?? "";

/** @param {Position} position @param {Names} names */
const score = (position, names) =>
  text.said.list(text.said.score, SEATS.map((seat) => `${names[seat] ?? text.you} ${starsOf(position, seat)}`));

/** @param {Position} position @param {Names} names */
export function describeTable(position, names) {
  const { drawn, discard, layouts, mover } = position;
  return [
    drawn && `${text.table.drawnLabel(spoken(drawn))}.`,
    ...[mover, other(mover)].map((seat) => text.said.list(text.table.cardsOf(names[seat]), layouts[seat].map(spoken))),
    discard && `${text.table.discardLabel(spoken(discard))}.`,
    `${text.table.stackLabel(position.stack)}.`,
    score(position, names),
  ].filter(Boolean).join(" ");
}

/** What happened between two positions. @param {Position} before @param {Position} now @param {Names} names */
export function describeChange(before, now, names) {
  const ended = Math.min(2, (now.turns ?? 0) - (before.turns ?? 0));
  const said = [now.mover, other(now.mover)].slice(2 - ended).map((seat) => {
    const turn = now.last?.[seat];
    return turn ? text.said.turn[turn.how](names[seat] ?? text.you, sumOf(turn.capture)) : "";
  });
  for (const seat of SEATS) {
    const fresh = now.layouts[seat].filter((card) => !before.layouts[seat].includes(card));
    if (fresh.length) said.push(text.said.newCards(names[seat], fresh.map(spoken)));
  }
  if (String(now.score) !== String(before.score)) said.push(score(now, names));
  if (now.drawn && now.drawn !== before.drawn) said.push(text.said.drew(names[now.mover], spoken(now.drawn)));
  if (now.phase === "challenge" && (ended || before.phase !== "challenge")) said.push(text.said.passed(names[now.mover]));
  return said.join(" ");
}
