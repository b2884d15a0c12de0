// A player's turn: the draft that she builds, and the actions that it sends.
import { Refusal } from "../../lib/refusal.js";
import { useLayoutEffect, useState } from "../../vendor/hooks.js";
import { useErrand } from "../hooks.js";
import { sound } from "../sound.js";
import { captureAction, isChoosing, productAction, withPart } from "./draft.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {Record<string, number>} Products by the card that made them */
/** @typedef {ReturnType<typeof useTurn>} Turn */

/** @param {unknown} error */
const codeOf = (error) => (error instanceof Refusal ? error.code : "");

/** @param {import("./play.js").Props} props */
export function useTurn(props) {
  const { position, moment, canAct, onAction, onHint, onLetGo } = props;
  const [kept, keep] = useState({ moment, draft: /** @type {Draft} */ ({}) });
  const [found, setFound] = useState({ moment, products: /** @type {Products} */ ({}) });
  const errand = useErrand();
  useLayoutEffect(errand.forget, [moment]);

  const draft = kept.moment === moment && canAct ? kept.draft : {};
  const products = { ...(found.moment === moment && found.products), ...props.products };
  const canChoose = isChoosing(position) || Boolean(onLetGo);

  /** @param {Draft} draft */
  const productOf = ({ own }) => (own ? products[own] : undefined);

  /** @param {string} action */
  const act = (action) =>
    errand.run(async () => {
      try {
        await (onLetGo && action === "draw" ? onLetGo(action) : onAction(action));
      } catch (error) {
        sound(codeOf(error).startsWith("wins-") ? "tap" : "wrong");
        throw error;
      }
    });

  /** A draft is sent as soon as it is whole. @param {Draft} next */
  async function build(next) {
    errand.forget();
    keep({ moment, draft: next });
    const action = captureAction(next, position, productOf(next));
    if (!action) return sound("tap");
    await act(action);
    // If it was refused, the first two parts stay, ready for another answer.
    keep((now) => (now.draft === next ? { moment, draft: { ...next, target: null } } : now));
  }

  /** @param {keyof Parts} part @param {string} value */
  const choose = (part, value) => build(withPart(draft, position, part, value));

  /** The game judges the product alone, and a right one is written beside its card. */
  const sayProduct = () =>
    errand.run(async () => {
      keep({ moment, draft: { ...draft, typed: "", target: null } });
      try {
        await onAction(productAction(draft, position));
      } catch (error) {
        const right = codeOf(error) === "wins-which";
        sound(right ? "right" : "wrong");
        if (!right) throw error;
        setFound({ moment, products: { ...products, [String(draft.own)]: Number(draft.typed) } });
      }
    });

  function take() {
    if (!onLetGo) return build({ taking: !draft.taking });
    keep({ moment: props.nextMoment, draft: { taking: true } });
    errand.run(() => onLetGo());
  }

  return {
    draft,
    products,
    product: productOf(draft),
    problem: errand.problem,
    building: canAct && (!isChoosing(position) || Boolean(draft.taking)),
    act,
    build,
    choose,
    sayProduct,
    // These three are missing when they are not on offer.
    take: canChoose ? take : undefined,
    draw: canAct && canChoose ? () => act("draw") : undefined,
    askHint: onHint ? () => errand.run(onHint) : undefined,
  };
}
