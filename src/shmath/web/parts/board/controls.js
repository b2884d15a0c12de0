// The buttons under the table.
import { html } from "../../lib/html.js";
import { Icon } from "../../lib/icons.js";
import { isOnKeyboard } from "../../lib/presses.js";
import { operatorWord, signOf, t } from "../../lib/words.js";
import { useLayoutEffect, useRef } from "../../vendor/hooks.js";
import { Keypad } from "../keypad.js";
import { classes } from "../ui.js";
import { isChoosing, isStarted, nextStep } from "./draft.js";

/**
 * @typedef {object} Pointing
 * @property {Operator} [pointed]
 * @property {boolean} pointDiscard
 */
/** @typedef {import("./play.js").Props & Pointing & {turn: import("./turn.js").Turn}} Props */

/**
 * When the button under a keyboard player's finger goes away, they land on the next step.
 * @param {Props} props @returns a ref for the buttons
 */
function useLanding({ position, moment, canAct, hint, turn }) {
  const buttons = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const focused = document.activeElement;
    const lost = focused === document.body || focused?.matches(":disabled");
    if (!canAct || !isOnKeyboard() || !lost) return;
    const next = turn.building
      ? document.querySelector(`[data-seat="${position.mover}"] button:enabled`)
      : buttons.current?.querySelector("button");
    if (next instanceof HTMLElement) next.focus();
  }, [moment, canAct, isStarted(turn.draft), turn.draft.taking, hint?.last]);
  return buttons;
}

/** @param {Props} props */
export function Controls(props) {
  const { position, turn } = props;
  const { draft } = turn;
  if (nextStep(draft, position, turn.product) !== "product")
    return html`<${Buttons} ...${props} />`;

  /** @param {string} typed */
  const onChange = (typed) => turn.build({ ...draft, typed });

  return html`
    <${Keypad}
      value=${draft.typed ?? ""}
      onChange=${onChange}
      onDone=${turn.sayProduct}
      onLeave=${() => turn.build({})}
    />
  `;
}

/** The keys keep a button, and so the focus, while those around it change. @param {Props} props */
function Buttons(props) {
  const { position, canAct, turn, pointDiscard } = props;
  const buttons = useLanding(props);

  const hint = props.offersHint && html`<${Hint} key="hint" ...${props} />`;
  if (canAct && !turn.building)
    return html`
      <div class="controls" ref=${buttons}>
        <div class="row" key="draw"><${Draw} primary=${!pointDiscard} onClick=${turn.draw} /></div>
        <div class="row">
          <${Take} key="take" ...${props} />
          ${hint}
        </div>
      </div>
    `;

  const couldChoose = !isChoosing(position) && !isStarted(turn.draft);
  const side =
    turn.take && couldChoose
      ? html`<${Take} key="take" ...${props} />`
      : html`<${Clear} key="clear" turn=${turn} />`;
  const call = position.phase === "challenge" ? "allow" : "pass";
  const main = turn.draw
    ? html`<${Draw} key="draw" primary=${couldChoose} onClick=${turn.draw} />`
    : html`<${Call} key=${call} ...${props} call=${call} />`;
  return html`
    <div class="controls" ref=${buttons}>
      <div class=${classes({ row: true, operators: !position.says_product })} key="operators">
        ${position.says_product ? main : html`<${Operators} ...${props} />`}
      </div>
      <div class="row">${side}${!position.says_product && main}${hint}</div>
    </div>
  `;
}

/** @param {Props} props */
const Operators = ({ position, canAct, turn, pointed }) =>
  position.operators.map(
    (operator) => html`
      <button
        class=${classes({ pointed: pointed === operator })}
        disabled=${!canAct}
        aria-label=${operatorWord(operator)}
        aria-pressed=${turn.draft.operator === operator}
        onClick=${() => turn.choose("operator", operator)}
      >
        ${signOf(operator)}
      </button>
    `,
  );

/** @param {{primary: boolean, onClick: () => void}} props */
const Draw = ({ primary, onClick }) => html`
  <button data-call="draw" class=${primary ? "primary" : "call"} onClick=${onClick}>
    <${Icon} name="stack" />
    ${t("controls-draw")}
  </button>
`;

/** The discard, or the card that the computer is about to discard. @param {Props} props */
const Take = ({ position, turn, pointDiscard }) => html`
  <button
    class=${classes({ primary: pointDiscard })}
    disabled=${isChoosing(position) && !position.discard}
    onClick=${turn.take}
  >
    <${Icon} name="take" />
    ${t(isChoosing(position) ? "controls-take" : "controls-take-this")}
  </button>
`;

/** Says that there is no capture. @param {Props & {call: string}} props */
const Call = ({ call, canAct, pointCall, turn }) => html`
  <button
    data-call=${call}
    class=${classes({ call: true, pointed: pointCall })}
    disabled=${!canAct}
    onClick=${() => turn.act(call)}
  >
    <${Icon} name="none" />
    ${t(`controls-${call}`)}
  </button>
`;

/** @param {Pick<Props, "turn">} props */
const Clear = ({ turn }) => html`
  <button
    disabled=${!isStarted(turn.draft) && !turn.draft.taking}
    aria-label=${t("controls-clear")}
    onClick=${() => turn.build({})}
  >
    <${Icon} name="erase" />
  </button>
`;

/** @param {Props} props */
const Hint = ({ position, canAct, hint, turn }) => html`
  <button
    disabled=${!canAct || hint?.last || (isChoosing(position) && !position.discard)}
    onClick=${turn.askHint}
  >
    <${Icon} name="hint" />
    ${t(hint ? "controls-more-hint" : "controls-hint")}
  </button>
`;
