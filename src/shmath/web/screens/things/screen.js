// "My things": what her points have opened, and one tap to wear it.
import { html } from "../../lib/html.js";
import { Icon } from "../../lib/icons.js";
import { t } from "../../lib/words.js";
import { Card } from "../../parts/cards.js";
import { useDiary } from "../../parts/diary.js";
import { Picture } from "../../parts/picture.js";
import { sound } from "../../parts/sound.js";
import { Thing, Toward, unseen, useThings } from "../../parts/things.js";
import { Page, Waiting } from "../../parts/ui.js";
import { useSpoken } from "../../parts/voice.js";
import { keepChoices, playing } from "../../store/children.js";
import { useEffect, useState } from "../../vendor/hooks.js";

const KINDS = /** @type {const} */ (["wears", "back", "cloth"]);

export function Things() {
  const { diary, problem } = useDiary();
  const { answer: view, problem: refused } = useThings(diary?.points);
  if (!diary || !view) return html`<${Waiting} problem=${problem ?? refused} />`;
  return html`<${Shelves} points=${diary.points} view=${view} />`;
}

/** @param {{points: number, view: ThingsView}} props */
function Shelves({ points, view }) {
  const [fresh] = useState(() => unseen(view.things, playing().seenThing));
  useEffect(() => {
    if (!fresh.length) return;
    keepChoices({ seenThing: view.newest.name });
    sound("stars");
  }, []);
  useSpoken(t("things-about"));

  /** @param {ThingView["kind"]} kind */
  const shelf = (kind) => html`
    <section class="shelf">
      <h2>${t(`things-kind-${kind}`)}</h2>
      ${view.things
        .filter((thing) => thing.kind === kind)
        .map((thing) => html`<${Offer} thing=${thing} isNew=${fresh.includes(thing)} />`)}
    </section>
  `;
  return html`
    <${Page} title=${t("things-title")} kind="page things">
      <${Preview} points=${points} />
      <div class="next-thing"><${Toward} points=${points} view=${view} /></div>
      ${KINDS.map(shelf)}
      <p class="centred">${t("things-about")}</p>
    <//>
  `;
}

/** @param {{n: number}} props */
const Points = ({ n }) => html`
  <span class="points" role="img" aria-label=${t("table-points", { n })}>
    <${Icon} name="gem" />
    ${n}
  </span>
`;

/** Her picture and her stack, on her cloth. @param {{points: number}} props */
function Preview({ points }) {
  const child = playing();
  return html`
    <div class="hero preview">
      <${Picture} key=${child.wears} child=${child} />
      <span class="two-cards" aria-hidden="true">
        <span class="slot"><${Card} card="7h" /></span>
        <span class="slot thing-back" data-thing=${child.back}></span>
      </span>
      <${Points} n=${points} />
    </div>
  `;
}

/** @param {{thing: ThingView, isNew: boolean}} props */
function Offer({ thing, isNew }) {
  const { kind, name, price, open } = thing;
  const worn = playing()[kind] === name;
  const called = t(`thing-${name}`);
  function wear() {
    keepChoices({ [kind]: name });
    sound("right");
  }
  return html`
    <button aria-pressed=${worn} title=${called} disabled=${!open} onClick=${wear}>
      <${Thing} thing=${thing} />
      <span class="unseen">${called}</span>
      ${price > 0 && html`<${Points} n=${price} />`}
      ${
        (worn || !open) &&
        html`<span class="mark"><${Icon} name=${open ? "tick" : "lock"} /></span>`
      }
      ${isNew && !worn && html`<span class="mark fresh"><${Icon} name="star" /></span>`}
    </button>
  `;
}
