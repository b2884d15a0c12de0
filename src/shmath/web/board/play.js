// A table that can be played on: the board, and an equation built by taps or typed.
// It knows no arithmetic. A finished equation goes to `onAction` as text, to be judged there.
import { useTask } from "../lib/hooks.js";
import { html } from "../lib/html.js";
import { sound } from "../lib/sound.js";
import { classes } from "../lib/ui.js";
import { text } from "../text.js";
import { useEffect, useLayoutEffect, useRef, useState } from "../vendor/hooks.js";
import { Board } from "./board.js";
import { numberOf } from "./cards.js";
import { Controls, Sum, Typing } from "./controls.js";
import { describeChange, describeTable } from "./speech.js";

/** @typedef {Parts & {taking?: boolean, swapped?: boolean}} Draft */

/**
 * @typedef {object} PlayProps
 * @property {unknown} moment changes when a half-built equation should be dropped
 * @property {boolean} canAct
 * @property {string} prompt what to say while no equation is being built
 * @property {boolean} [keepPrompt] say it all along
 * @property {(action: string) => Promise<unknown>} onAction
 * @property {HintView | null} [hint]
 * @property {string} [hintLabel]
 * @property {() => Promise<unknown>} [onHint]
 * @property {Parts} [show] what to point to
 * @property {boolean} [settle] hold the call button for a moment, against a double tap
 * @property {Children} [instead] takes the place of the buttons
 * @property {Children} [children] shown beside the table on a wide screen
 */

/** @param {CaptureView | null | undefined} capture @returns {Parts | undefined} */
export const partsOf = (capture) =>
  capture ? { own: capture.cards[1], operator: capture.operator, target: capture.cards[2] } : undefined;

/** @param {HintView} hint */
function hintText({ exists, own, operator, answer }) {
  if (answer) return text.hint.answer(answer);
  if (own && operator) return text.hint.operator(numberOf(own), text.sign[operator]);
  return own ? text.hint.own(numberOf(own)) : text.hint[exists ? "exists" : "none"];
}

/** @param {Draft} draft @param {boolean} pointing */
function nextStep({ own, operator, target, taking }, pointing) {
  if (!(own || operator || target || taking)) return null;
  if (!own) return text.prompt[pointing ? "theirOwn" : "own"];
  return operator ? text.prompt[pointing ? "yourTarget" : "target"] : text.prompt.operator;
}

/** Says each move, and the whole table on request. @param {Position} position @param {BySeat<string | null>} names */
function useSpeech(position, names) {
  const [lines, setLines] = useState(/** @type {{key: number, line: string}[]} */ ([]));
  const before = useRef(position);
  /** @param {string} line */
  const say = (line) => setLines((old) => [...old.slice(-5), { key: (old[old.length - 1]?.key ?? 0) + 1, line }]);
  useEffect(() => {
    const change = position.turns === undefined ? "" : describeChange(before.current, position, names);
    before.current = position;
    if (change) say(change);
  }, [position]);
  return { lines, readTable: () => say(describeTable(position, names)) };
}

/** @param {import("./board.js").BoardProps & PlayProps} props */
export function Play(props) {
  const { position, moment, canAct, hint, onAction, onHint } = props;
  const [kept, keep] = useState({ moment, draft: /** @type {Draft} */ ({}) });
  const draft = kept.moment === moment && canAct ? kept.draft : {};
  const [typing, setTyping] = useState(false);
  const task = useTask();
  const { lines, readTable } = useSpeech(position, props.names);
  useLayoutEffect(task.forget, [moment]);

  const choosing = position.phase === "choose";
  const played = choosing ? position.discard : position.drawn;
  const canBuild = canAct && played !== null;

  /** @param {string} action */
  const act = (action) =>
    task.run(() =>
      onAction(action).catch((error) => {
        sound("wrong");
        throw error;
      }),
    );

  /** @param {Draft} next */
  function build(next) {
    task.forget();
    keep({ moment, draft: next });
    const { own, operator, target } = next;
    if (!(own && operator && target)) return sound("tap");
    const swapped = next.swapped && "-/".includes(operator);
    const sum = `${swapped ? own : played}${operator}${swapped ? played : own}=${target}`;
    // If it is refused, the first two parts stay, ready for another answer.
    act(choosing ? `take ${sum}` : sum).then(() =>
      keep((now) => (now.draft === next ? { moment, draft: { ...next, target: null } } : now)),
    );
  }

  /** Choosing a part again takes it back. @param {keyof Parts} part @param {string} value */
  const choose = (part, value) =>
    build({ ...draft, taking: choosing, [part]: draft[part] === value ? null : value });

  /** @param {string} typed */
  function onTyped(typed) {
    const word = typed.trim().toLowerCase();
    if (word === text.controls.words.table) readTable();
    else if (word === text.controls.words.hint) onHint && task.run(onHint);
    else if (word) act(choosing && word.includes("=") && !word.startsWith("take") ? `take ${word}` : word);
  }

  const show = props.show ?? hint ?? {};
  const step = props.keepPrompt ? null : nextStep(draft, position.phase === "challenge");
  const advice = hint && !(step && !hint.own) ? hintText(hint) : null;
  const building = canAct && (!choosing || draft.taking);
  const draw = () => act("draw");

  return html`
    <${Board}
      ...${props}
      picked=${[...(props.picked ?? []), draft.own, draft.target, building && played]}
      pointed=${[show.own, show.target, choosing && show.own && played]}
      onCard=${canBuild && ((/** @type {string} */ card, /** @type {Seat} */ seat) => choose(seat === position.mover ? "own" : "target", card))}
      onStack=${canAct && choosing && draw}
      onDiscard=${canBuild && choosing && (() => build({ taking: !draft.taking }))}
    />
    <section class=${classes({ desk: true, typing })} aria-label=${text.controls.sum}>
      <p class=${classes({ prompt: true, refused: task.problem, advice })} role="status">
        <span>${task.problem || advice || step || props.prompt} ${task.problem && props.keepPrompt && html`<small>${props.prompt}</small>`}</span>
      </p>
      ${props.instead ||
      html`<div class="entry">
          <${Sum} played=${building ? played : null} draft=${draft} onSwap=${position.either_order && (() => build({ ...draft, swapped: !draft.swapped }))} />
          <${Typing} open=${typing} onOpen=${setTyping} onTyped=${onTyped} />
        </div>
        <${Controls}
          ...${props}
          draft=${draft}
          pointed=${show.operator}
          onDraft=${build}
          onOperator=${(/** @type {Operator} */ operator) => choose("operator", operator)}
          onCall=${act}
          onHint=${onHint && (() => task.run(onHint))}
        />`}
      ${props.children}
      <button class="on-focus" onClick=${readTable}>${text.menu.readTable}</button>
      <div class="unseen" role="log">${lines.map(({ key, line }) => html`<p key=${key}>${line}</p>`)}</div>
    </section>
  `;
}
