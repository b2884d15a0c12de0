// What points buy: a thing's picture, and the next one to look forward to.
import { insist } from "../lib/api.js";
import { html } from "../lib/html.js";
import { Icon } from "../lib/icons.js";
import { t } from "../lib/words.js";
import { playing } from "../store/children.js";
import { useAnswer } from "./hooks.js";
import { Picture } from "./picture.js";

/** @param {number} [points] nothing is asked until they are known */
export function useThings(points) {
  /** @returns {Promise<ThingsView | undefined>} */
  const ask = async () =>
    points === undefined ? undefined : insist("POST", "things", { body: { points } });
  return useAnswer(ask, [points]);
}

/**
 * Those that have opened since she last looked.
 * @param {ThingView[]} things
 * @param {string} seen
 */
export function unseen(things, seen) {
  const price = things.find(({ name }) => name === seen)?.price ?? 0;
  return things.filter((thing) => thing.open && thing.price > price);
}

/** @param {{thing: ThingView}} props */
export function Thing({ thing: { kind, name } }) {
  return html`
    <span class="thing thing-${kind}" data-thing=${name}>
      ${kind === "wears" && html`<${Picture} child=${{ ...playing(), wears: name }} />`}
    </span>
  `;
}

/** The bar fills from the last thing's price. @param {{points: number, view: ThingsView}} props */
export function Toward({ points, view: { newest, next } }) {
  if (!next) return html`<b>${t("things-all")}</b>`;
  return html`
    <${Thing} thing=${next} />
    <span class="toward">
      <b>${t("things-next", { thing: t(`thing-${next.name}`) })}</b>
      <progress
        aria-hidden="true"
        value=${points - newest.price}
        max=${next.price - newest.price}
      />
      <span class="points"
        ><${Icon} name="gem" />${t("things-to-go", { n: next.price - points })}</span
      >
    </span>
  `;
}

/** @param {{points: number}} props */
export function NextThing({ points }) {
  const { answer: view } = useThings(points);
  if (!view) return null;
  if (!unseen(view.things, playing().seenThing).length) {
    return html`
      <a class="button next-thing" href="#/things">
        <${Toward} points=${points} view=${view} />
        <${Icon} name="next" />
      </a>
    `;
  }
  return html`
    <a class="button next-thing opened" href="#/things">
      <${Thing} thing=${view.newest} />
      <b>${t("things-opened", { thing: t(`thing-${view.newest.name}`) })}</b>
      <${Icon} name="gift" />
    </a>
  `;
}
