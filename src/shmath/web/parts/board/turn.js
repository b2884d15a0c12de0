// A player's turn: the draft that she builds, and the actions that it sends.
import { Refusal } from "../../lib/refusal.js";
import { useLayoutEffect, useState } from "../../vendor/hooks.js";
import { useErrand } from "../hooks.js";
import { sound } from "../sound.js";
import { afterLettingGo, captureAction, isChoosing, productAction, withPart } from "./draft.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {Record<string, number>} Products by the card that made them */
/** @typedef {ReturnType<typeof useTurn>} Turn */

/** @param {unknown} error */
const codeOf = (error) => (error instanceof Refusal ? error.code : "");

/** A right sum that wins nothing does not sound wrong. @param {unknown} error */
const wasRight = (error) => /^(wins-|goes-first$)/.test(codeOf(error));

/** @param {import("./play.js").Props} props */
export function useTurn(props) {
  const { moment, nextMoment, canAct, onAction, onHint, onLetGo } = props;
  const [kept, keep] = useState({ moments: [moment], draft: /** @type {Draft} */ ({}) });
  const [found, setFound] = useState({ moment, products: /** @type {Products} */ ({}) });
  const errand = useErrand();
  useLayoutEffect(errand.forget, [moment]);

  const draft = kept.moments.includes(moment) && canAct ? kept.draft : {};
  const position = positionFor(draft);
  const products = { ...(found.moment === moment && found.products), ...props.products };
  const canChoose = isChoosing(position) || Boolean(onLetGo);

  /**
   * A card that she means to use is let go only with her sum, so until then she may still catch.
   * @param {Draft} draft
   */
  function positionFor({ taking }) {
    return onLetGo && taking ? afterLettingGo(props.position) : props.position;
  }

  /** @param {Draft} draft */
  const keepDraft = (draft) =>
    keep({ moments: onLetGo && draft.taking ? [moment, nextMoment] : [moment], draft });

  /** @param {string} action */
  const send = (action) =>
    onLetGo && /^(draw$|take)/.test(action) ? onLetGo(action) : onAction(action);

  /** @param {Draft} draft */
  const productOf = ({ own }) => (own ? products[own] : undefined);

  /** @param {string} action */
  const act = (action) =>
    errand.run(async () => {
      try {
        await send(action);
      } catch (error) {
        sound(wasRight(error) ? "tap" : "wrong");
        throw error;
      }
    });

  /** A draft is sent as soon as it is whole. @param {Draft} next */
  async function build(next) {
    if (next === draft) return;
    errand.forget();
    keepDraft(next);
    const action = captureAction(next, positionFor(next), productOf(next));
    if (!action) return sound("tap");
    await act(action);
    // If it was refused, the first two parts stay, ready for another answer.
    keep((now) => (now.draft === next ? { ...now, draft: { ...next, target: null } } : now));
  }

  /** @param {keyof Parts} part @param {string} value */
  const choose = (part, value) => build(withPart(draft, position, part, value));

  /**
   * At the computer's pass, whoever begins with her own card means to use the one that it lets go.
   * @param {string} card
   * @param {Seat} seat
   */
  function chooseCard(card, seat) {
    const begins = onLetGo && !draft.own && !draft.target;
    const meant = positionFor({
      taking: draft.taking || (begins && seat !== props.position.mover),
    });
    build(withPart(draft, meant, seat === meant.mover ? "own" : "target", card));
  }

  /** The game judges the product alone, and a right one is written beside its card. */
  const sayProduct = () =>
    errand.run(async () => {
      keepDraft({ ...draft, typed: "", target: null });
      try {
        await send(productAction(draft, position));
      } catch (error) {
        const right = codeOf(error) === "wins-which";
        sound(right ? "right" : "wrong");
        if (!right) throw error;
        const now = position === props.position ? moment : nextMoment;
        const said = { [String(draft.own)]: Number(draft.typed) };
        setFound({ moment: now, products: { ...products, ...said } });
      }
    });

  const take = () => build(draft.taking ? draft : { taking: true });

  return {
    position,
    draft,
    products,
    product: productOf(draft),
    problem: errand.problem,
    building: canAct && (!isChoosing(position) || Boolean(draft.taking)),
    act,
    build,
    choose,
    chooseCard,
    sayProduct,
    // These three are missing when they are not on offer.
    take: canChoose ? take : undefined,
    draw: canAct && canChoose ? () => act("draw") : undefined,
    askHint: onHint ? () => errand.run(() => onHint(Boolean(draft.taking))) : undefined,
  };
}
