// The coach's reasons, which can be checked against the cards.
import { html } from "../lib/html.js";
import { text } from "../text.js";
import { other } from "./seats.js";

/** @param {{facts: ReasonView[], mover: Seat, names: BySeat<string | null>}} props */
export const Facts = ({ facts, mover, names }) =>
  html`<ul class="facts">
    ${facts.map((fact) => html`<li>${text.coach.fact[fact.kind](fact, names[mover], names[other(mover)])}</li>`)}
  </ul>`;
