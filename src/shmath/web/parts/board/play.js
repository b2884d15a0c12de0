// A table that can be played on: the board, and an equation built by taps or typed.
// It knows no arithmetic. A finished equation goes to `onAction` as text, to be judged there.
import { Refusal } from "../../lib/api.js";
import { html } from "../../lib/html.js";
import { Icon } from "../../lib/icons.js";
import { numberOf } from "../../lib/ranks.js";
import { signOf, t } from "../../lib/words.js";
import { useEffect, useLayoutEffect, useRef, useState } from "../../vendor/hooks.js";
import { spoken } from "../cards.js";
import { useErrand } from "../hooks.js";
import { Keypad } from "../keypad.js";
import { sound } from "../sound.js";
import { classes } from "../ui.js";
import { say, useSpoken, useVoice } from "../voice.js";
import { Board } from "./board.js";
import { Controls, Sum, Tries, Typing } from "./controls.js";
import { describeChange, describeTable } from "./speech.js";

/** @typedef {Parts & {taking?: boolean, swapped?: boolean, typed?: string}} Draft */

/**
 * @typedef {object} PlayProps
 * @property {unknown} moment changes when a half-built equation should be dropped
 * @property {boolean} canAct
 * @property {string} prompt what to say while no equation is being built
 * @property {boolean} [keepPrompt] say it all along
 * @property {(action: string) => Promise<unknown>} onAction
 * @property {HintView | null} [hint]
 * @property {boolean} [pointCall] mark the button that says there is no capture
 * @property {string} [news] said before the prompt
 * @property {{left: number, of: number}} [tries]
 * @property {(action?: string) => Promise<unknown>} [onLetGo] allows the discard, and then plays on
 * @property {unknown} [nextMoment] the one after letting go
 * @property {() => Promise<unknown>} [onHint]
 * @property {Parts} [show] what to point to
 * @property {boolean} [settle] hold the call button for a moment, against a double tap
 * @property {Children} [instead] takes the place of the buttons
 * @property {Children} [children] shown beside the table on a wide screen
 */

/** @param {CaptureView | null | undefined} capture @returns {Parts | undefined} */
export const partsOf = (capture) =>
  capture
    ? { own: capture.cards[1], operator: capture.operator, target: capture.cards[2] }
    : undefined;

/** @param {HintView} hint @param {boolean} choosing */
function hintText({ exists, own, operator, target, answer }, choosing) {
  if (answer) return t("hint-answer", { sum: answer });
  if (own && target) return t("hint-target", { own: numberOf(own), n: numberOf(target) });
  if (own && operator) return t("hint-operator", { n: numberOf(own), sign: signOf(operator) });
  return own
    ? t("hint-own", { n: numberOf(own) })
    : t(!exists ? "hint-none" : choosing ? "hint-discard" : "hint-exists");
}

/**
 * @param {Draft} draft
 * @param {Position} position
 * @param {string} played
 * @param {number} [product]
 */
function nextStep({ own, operator, target, taking }, position, played, product) {
  const pointing = position.phase === "challenge";
  if (!(own || operator || target || taking)) return null;
  if (!own) return t(pointing ? "prompt-their-own" : "prompt-own");
  if (position.says_product)
    return product
      ? t("prompt-wins", { n: product })
      : t("prompt-product", { sum: `${numberOf(played)} × ${numberOf(own)}` });
  return t(!operator ? "prompt-operator" : pointing ? "prompt-your-target" : "prompt-target");
}

/**
 * Says each move, and the whole table on request.
 * @param {Position} position
 * @param {BySeat<string | null>} names
 */
function useLog(position, names) {
  const [lines, setLines] = useState(/** @type {{key: number, line: string}[]} */ ([]));
  const before = useRef(position);
  /** @param {string} line */
  const log = (line) =>
    setLines((old) => [...old.slice(-5), { key: (old[old.length - 1]?.key ?? 0) + 1, line }]);
  useEffect(() => {
    const change =
      position.turns === undefined ? "" : describeChange(before.current, position, names);
    before.current = position;
    if (change) log(change);
  }, [position]);
  return { lines, readTable: () => log(describeTable(position, names)) };
}

/** @param {import("./board.js").BoardProps & PlayProps} props */
export function Play(props) {
  const { position, moment, canAct, hint, onAction, onHint, onLetGo } = props;
  const [kept, keep] = useState({ moment, draft: /** @type {Draft} */ ({}) });
  const draft = kept.moment === moment && canAct ? kept.draft : {};
  const [found, setFound] = useState({
    moment,
    products: /** @type {Record<string, number>} */ ({}),
  });
  const products = { ...(found.moment === moment && found.products), ...props.products };
  const [typing, setTyping] = useState(false);
  const errand = useErrand();
  const { lines, readTable } = useLog(position, props.names);
  useLayoutEffect(errand.forget, [moment]);

  const choosing = position.phase === "choose";
  const played = choosing ? position.discard : position.drawn;
  const canBuild = canAct && played !== null;
  const product = draft.own ? products[draft.own] : undefined;
  const take = choosing ? "take " : "";

  /** @param {string} action */
  const act = (action) =>
    errand.run(() =>
      (onLetGo && action === "draw" ? onLetGo(action) : onAction(action)).catch((error) => {
        sound(error instanceof Refusal && error.code.startsWith("wins-") ? "tap" : "wrong");
        throw error;
      }),
    );

  /** @param {Draft} next */
  function build(next) {
    errand.forget();
    keep({ moment, draft: next });
    const { own, operator, target } = next;
    if (!(own && target && (position.says_product ? products[own] : operator))) return sound("tap");
    const swapped = next.swapped && "-/".includes(operator ?? "+");
    const sum = position.says_product
      ? `${played}*${own}=${products[own]} wins ${target}`
      : `${swapped ? own : played}${operator}${swapped ? played : own}=${target}`;
    // If it is refused, the first two parts stay, ready for another answer.
    act(take + sum).then(() =>
      keep((now) => (now.draft === next ? { moment, draft: { ...next, target: null } } : now)),
    );
  }

  /** The game judges the product alone, and a right one is written beside its card. */
  const sayProduct = () =>
    errand.run(() => {
      keep({ moment, draft: { ...draft, typed: "", target: null } });
      return onAction(`${take}${played}*${draft.own}=${draft.typed} wins ?`).catch((error) => {
        const right = error instanceof Refusal && error.code === "wins-which";
        sound(right ? "right" : "wrong");
        if (!right) throw error;
        setFound({ moment, products: { ...products, [String(draft.own)]: Number(draft.typed) } });
      });
    });

  /** Choosing a part again takes it back. @param {keyof Parts} part @param {string} value */
  const choose = (part, value) =>
    build({ ...draft, typed: "", taking: choosing, [part]: draft[part] === value ? null : value });

  /** @param {string} typed */
  function onTyped(typed) {
    const word = typed.normalize("NFKC").trim().toLowerCase();
    if (word === "table") readTable();
    else if (word === "hint") onHint && errand.run(onHint);
    else if (word) act(word.includes("=") && !word.startsWith("take") ? take + word : word);
  }

  function takeIt() {
    if (!onLetGo) return build({ taking: !draft.taking });
    keep({ moment: props.nextMoment, draft: { taking: true } });
    errand.run(() => onLetGo());
  }

  const show = props.show ?? hint ?? {};
  const step = props.keepPrompt ? null : nextStep(draft, position, played ?? "", product);
  const advice = hint && !(step && !hint.own) ? hintText(hint, choosing) : null;
  const building = canAct && (!choosing || draft.taking);
  const draw = canAct && (choosing || onLetGo) ? () => act("draw") : undefined;
  const markDiscard = choosing && Boolean(props.show?.own || hint?.exists);
  const said = errand.problem || advice || step;
  const sentence = [
    !said && props.news,
    said || props.prompt,
    errand.problem && props.keepPrompt && props.prompt,
  ]
    .filter(Boolean)
    .join(" ");
  const heard = useVoice();
  useSpoken(sentence);
  /** @param {string} card @param {Seat} seat */
  function onCard(card, seat) {
    say(spoken(card));
    choose(seat === position.mover ? "own" : "target", card);
  }

  return html`
    <${Board}
      ...${props}
      products=${products}
      picked=${[...(props.picked ?? []), draft.own, draft.target, building && played]}
      pointed=${[show.own, show.target, markDiscard && played]}
      onCard=${canBuild && onCard}
      onStack=${draw}
      onDiscard=${canBuild && choosing && takeIt}
    />
    <div class=${classes({ desk: true, typing })}>
      <p
        id="prompt"
        class=${classes({ prompt: true, refused: errand.problem, advice, spoken: heard })}
        role="status"
      >
        <span key=${sentence}>
          ${!said && props.news && html`<em>${props.news}</em>${" "}`}${said || props.prompt}${" "}
          ${errand.problem && props.keepPrompt && html`<small>${props.prompt}</small>`}
        </span>
        ${
          heard &&
          html`
            <button
              class="round repeats"
              aria-label=${t("aloud-again")}
              onClick=${() => say(`${sentence} ${describeTable(position, props.names)}`)}
            >
              <${Icon} name="sound" />
            </button>
          `
        }
      </p>
      ${
        props.instead ||
        html`
          <section class="entry" aria-label=${t("controls-sum")}>
            ${props.tries && html`<${Tries} ...${props.tries} />`}
            <${Sum}
              played=${building ? played : null}
              draft=${draft}
              product=${position.says_product ? String(product ?? draft.typed ?? "") : undefined}
              onSwap=${position.either_order && (() => build({ ...draft, swapped: !draft.swapped }))}
            />
            <${Typing}
              open=${typing}
              example=${t(position.says_product ? "controls-type-product" : "controls-type-example")}
              onOpen=${setTyping}
              onTyped=${onTyped}
            />
          </section>
          ${
            position.says_product && draft.own && !product
              ? html`
                  <${Keypad}
                    value=${draft.typed ?? ""}
                    onChange=${(/** @type {string} */ typed) => build({ ...draft, typed })}
                    onDone=${sayProduct}
                    onLeave=${() => build({})}
                  />
                `
              : html`
                  <${Controls}
                    ...${props}
                    draft=${draft}
                    pointed=${show.operator}
                    taking=${markDiscard}
                    onDraft=${build}
                    onOperator=${(/** @type {Operator} */ operator) => choose("operator", operator)}
                    onCall=${act}
                    onDraw=${draw}
                    onTake=${(choosing || onLetGo) && takeIt}
                    onHint=${onHint && (() => errand.run(onHint))}
                  />
                `
          }
        `
      }
      ${props.children}
      <button class="on-focus" onClick=${readTable}>${t("menu-read-table")}</button>
      <div class="unseen" role="log">
        ${lines.map(({ key, line }) => html`<p key=${key}>${line}</p>`)}
      </div>
    </div>
  `;
}
