// A table that can be played on: the board, and an equation built by taps or typed.
// It knows no arithmetic. A finished equation goes to `onAction` as text, to be judged there.
import { html } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { useState } from "../../vendor/hooks.js";
import { spoken } from "../cards.js";
import { classes } from "../ui.js";
import { say } from "../voice.js";
import { Way } from "../way.js";
import { Board } from "./board.js";
import { Controls } from "./controls.js";
import {
  afterLettingGo,
  couldAsk,
  isChoosing,
  isHerOwnSum,
  playedOf,
  typedAction,
} from "./draft.js";
import { Sum, Tries, Typing } from "./entry.js";
import { Log, useLog } from "./log.js";
import { Prompt } from "./prompt.js";
import { useTurn } from "./turn.js";
import { wordingOf } from "./wording.js";

/**
 * @typedef {object} PlayProps
 * @property {unknown} moment changes when a half-built equation should be dropped
 * @property {boolean} canAct
 * @property {string} prompt what to say while no equation is being built
 * @property {boolean} [keepPrompt] say it all along
 * @property {(action: string) => Promise<unknown>} onAction
 * @property {HintView | null} [hint]
 * @property {TaughtView & {open: boolean, slipped: boolean}} [help] a way to a fact
 * @property {Children} [banner] above the prompt
 * @property {boolean} [pointCall] mark the button that says there is no capture
 * @property {string} [news] said before the prompt
 * @property {{left: number, of: number}} [tries]
 * @property {(action: string) => Promise<unknown>} [onLetGo] allows the discard, and then plays on
 * @property {unknown} [nextMoment] the one after letting go
 * @property {(taking: boolean) => Promise<unknown>} [onHint]
 * @property {boolean} [offersHint]
 * @property {Parts} [show] what to point to
 * @property {Children} [instead] takes the place of the buttons
 * @property {Children} [children] shown beside the table on a wide screen
 */
/** @typedef {import("./board.js").BoardProps & PlayProps} Props */

/** @param {CaptureView | null | undefined} capture @returns {Parts | undefined} */
export const partsOf = (capture) =>
  capture
    ? { own: capture.cards[1], operator: capture.operator, target: capture.cards[2] }
    : undefined;

/** @param {Props} props */
export function Play(props) {
  const { names, canAct, help } = props;
  const turn = useTurn(props);
  const log = useLog(props.position, names);
  const [typing, setTyping] = useState(false);

  const { draft, position } = turn;
  const hint = position === props.position ? props.hint : null; // it was about a catch
  const played = playedOf(position);
  const canBuild = canAct && played !== null;
  const show = props.show ?? hint ?? {};
  const pointDiscard = isChoosing(position) && Boolean(props.show?.own || hint?.exists);
  const helping = help && (!help.slipped || couldAsk(draft, position, help.question));

  /** @param {string} card @param {Seat} seat */
  function onCard(card, seat) {
    say(spoken(card));
    turn.chooseCard(card, seat);
  }

  /** @param {string} typed */
  function onTyped(typed) {
    const isHers = props.onLetGo && isHerOwnSum(typed, props.position);
    const action = typedAction(typed, isHers ? afterLettingGo(props.position) : position);
    if (action === "table") log.readTable();
    else if (action === "hint" && turn.askHint) turn.askHint();
    else if (action) turn.act(action);
  }

  const controls = html`
    <section class="entry" aria-label=${t("controls-sum")}>
      ${props.tries && html`<${Tries} ...${props.tries} />`}
      <${Sum} position=${position} turn=${turn} />
      <${Typing} position=${position} open=${typing} onOpen=${setTyping} onTyped=${onTyped} />
    </section>
    <${Controls}
      ...${props}
      position=${position}
      hint=${hint}
      turn=${turn}
      pointed=${show.operator}
      pointDiscard=${pointDiscard}
    />
  `;
  return html`
    <${Board}
      ...${props}
      line=${helping ? undefined : props.line}
      products=${turn.products}
      picked=${[...(props.picked ?? []), draft.own, draft.target, turn.building && played]}
      pointed=${[show.own, show.target, pointDiscard && played]}
      onCard=${canBuild && onCard}
      onStack=${turn.draw}
      onDiscard=${canBuild && isChoosing(position) && turn.take}
    />
    <div class=${classes({ desk: true, typing, helping })}>
      ${props.banner}
      <${Prompt}
        wording=${wordingOf({ ...props, position, hint }, turn)}
        position=${props.position}
        names=${names}
      />
      ${helping && html`<${Way} ...${help} compact />`}
      ${props.instead || controls}${props.children}
      <${Log} ...${log} />
    </div>
  `;
}
