// The waits of a game. A tap or a key ends any of them.
import { isBounce } from "../../lib/presses.js";
import { useEffect, useLayoutEffect, useRef, useState } from "../../vendor/hooks.js";

const DOUBLE_TAP = 250; // milliseconds in which a tap is still the one that began the wait
const KEYS = ["Enter", " ", "Escape"];

/**
 * It acts as the finger lifts, so that the same tap cannot press what comes after the wait.
 * @param {boolean} waiting @param {() => void} skip
 */
function useSkip(waiting, skip) {
  const latest = useRef(skip);
  latest.current = skip;
  useLayoutEffect(() => {
    if (!waiting) return;
    const began = performance.now();
    /** @param {PointerEvent | KeyboardEvent} event */
    function pressed(event) {
      const elsewhere = event.target instanceof Element && event.target.closest(".bar, dialog");
      const meant = "key" in event ? KEYS.includes(event.key) : !elsewhere && !isBounce(event);
      if (meant && performance.now() - began > DOUBLE_TAP) latest.current();
    }
    addEventListener("pointerup", pressed, true);
    addEventListener("keyup", pressed, true);
    return () => {
      removeEventListener("pointerup", pressed, true);
      removeEventListener("keyup", pressed, true);
    };
  }, [waiting]);
}

/** @param {TableView} game @param {Send} send */
export function useHurry({ you, actor, players, seq }, send) {
  const acting = actor && players[actor];
  // If the call is lost, the pause only runs its course.
  useSkip(Boolean(you && acting?.bot && !acting.waits), () =>
    send("POST", "/skip", { seq }).catch(() => {}),
  );
}

/** Whether the result may cover the table. @param {TableView} game */
export function useLastLook({ result }) {
  const [seen, setSeen] = useState(Boolean(result));
  const looking = Boolean(result?.look) && !seen;
  useSkip(looking, () => setSeen(true));
  useEffect(() => {
    if (!looking) return;
    const timer = setTimeout(() => setSeen(true), result?.look);
    return () => clearTimeout(timer);
  }, [looking]);
  return Boolean(result) && !looking;
}

/**
 * The pass of a bot that never overlooks is allowed for her. Until then it is shown still looking,
 * and if that cannot be sent she is asked after all.
 * @param {TableView} game @param {Send} send @returns {TableView}
 */
export function useAllowing(game, send) {
  const { phase, you, actor, mover, players, seq, reaction } = game;
  const [failed, setFailed] = useState(-1);
  const allowing =
    phase === "challenge" && actor === you && players[mover]?.flawless && failed !== seq;
  useLayoutEffect(() => {
    if (allowing) send("POST", "/actions", { seq, action: "allow" }).catch(() => setFailed(seq));
  }, [allowing, seq]);
  if (!allowing) return game;
  const thinking = reaction && { ...reaction, mood: /** @type {const} */ ("thinking") };
  return { ...game, phase: "capture", actor: mover, reaction: thinking };
}
