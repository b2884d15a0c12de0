// One press does one thing. For a moment, a second press in the same place does not reach the
// control that was tapped. Nor does it reach one that has come under the finger, or taken the focus
// after Enter, and that one is dimmed. A press anywhere else, another key or a moved mouse shows
// that she means it, and ends the wait.
import { BOUNCE, SPOT, WATCH, holdFor, isSameSpot } from "./input.js";

const CONTROL = "button, a[href], summary, label.switch";
const MEANT_TWICE = ".keypad, .stepper, .repeats";
const AROUND = [0, 1, -1].flatMap((x) => [0, 1, -1].map((y) => [x, y]));

/** @typedef {import("./input.js").Point} Point */
/** @typedef {{spot?: Point, at: number, seen: Map<Element, string>}} Press no spot: by keyboard */

/** @type {Press | null} */
let last = null;
/** Each with what lets it go. @type {Map<Element, () => void>} */
const held = new Map();
/** A label passes its click on to its box, and that is no second tap. @type {Element | null} */
let passedTo = null;
let [keyUsed, keySeen] = [false, false];

/** Whether the latest input was a key. */
export const isOnKeyboard = () => keyUsed;

/** A key outside a field is a real one, and where there is a mouse there are keys. */
export const hasKeyboard = () => keySeen || matchMedia("(hover: hover)").matches;

/** Whether a tap here is the second half of a double tap. @param {Point} spot */
export const isBounce = (spot) =>
  Boolean(last?.spot && isSameSpot(last.spot, spot) && performance.now() - last.at < BOUNCE);

/** @param {EventTarget | null} target */
const controlOf = (target) => (target instanceof Element ? target.closest(CONTROL) : null);

/** A redraw may give an old button a new job. @param {Element} control */
const jobOf = (control) => `${control.getAttribute("aria-label")} ${control.textContent}`;

/** @param {Point} spot */
const around = ({ x, y }) =>
  AROUND.map(([across, down]) =>
    document.elementFromPoint(x + (across * SPOT) / 3, y + (down * SPOT) / 3),
  );

/**
 * What the same press would reach now. A key that picks a card is easily undone.
 * @param {Point} [spot]
 */
const inReach = (spot) =>
  (spot ? around(spot) : [document.activeElement])
    .flatMap((each) => controlOf(each) ?? [])
    .filter((each) => !each.matches(spot ? ":disabled" : "[aria-pressed]"));

/** @param {Element} control @param {number} ms @param {boolean} [tapped] so it is not dimmed */
function hold(control, ms, tapped = false) {
  if (control.matches("[aria-disabled=true]") && !held.has(control)) return;
  held.get(control)?.();
  const timer = setTimeout(release, ms);
  function release() {
    clearTimeout(timer);
    control.removeAttribute("aria-disabled");
    control.removeAttribute("data-tapped");
    held.delete(control);
  }
  control.setAttribute("aria-disabled", "true");
  control.toggleAttribute("data-tapped", tapped);
  held.set(control, release);
}

const changes = new MutationObserver(holdNewcomers);

function holdNewcomers() {
  const since = last ? performance.now() - last.at : Infinity;
  if (!last || since > WATCH) return changes.disconnect();
  for (const control of inReach(last.spot)) {
    if (last.seen.get(control) === jobOf(control)) continue;
    last.seen.set(control, jobOf(control));
    if (!control.matches(".stepper *")) hold(control, holdFor(since));
  }
}

function forget() {
  last = null;
  for (const release of held.values()) release();
}

/** @param {Point} [spot] */
function note(spot) {
  forget();
  const seen = new Map(inReach(spot).map((control) => [control, jobOf(control)]));
  last = { spot, at: performance.now(), seen };
  const everything = { subtree: true, childList: true, characterData: true, attributes: true };
  changes.observe(document.body, everything);
}

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {MouseEvent} event */
function clicked(event) {
  const [control, spot] = [controlOf(event.target), { x: event.clientX, y: event.clientY }];
  const isPassedOn = event.target === passedTo;
  passedTo = null;
  if (isPassedOn || keyUsed || !(spot.x || spot.y)) return; // no finger made it
  if (control && held.has(control) && last?.spot && isSameSpot(last.spot, spot)) return drop(event);
  note(spot);
  if (control && !control.closest(MEANT_TWICE)) hold(control, BOUNCE, true);
  if (control instanceof HTMLLabelElement && event.target !== control.control)
    passedTo = control.control;
}

/** @param {KeyboardEvent} event */
function keyed(event) {
  keyUsed = true;
  keySeen ||= !(event.target instanceof Element && event.target.matches("input, textarea"));
  const control = controlOf(event.target);
  const presses = event.key === "Enter" || (event.key === " " && control);
  if (!presses || (event.target instanceof Element && event.target.matches("textarea")))
    return forget();
  if (event.repeat || (control && held.has(control) && !last?.spot)) return drop(event);
  note();
}

/** @param {PointerEvent} event */
function moved({ pointerType, clientX: x, clientY: y }) {
  if (pointerType === "mouse" && last?.spot && !isSameSpot(last.spot, { x, y })) forget();
}

const first = { capture: true };
document.addEventListener("click", clicked, first);
addEventListener("keydown", keyed, first);
addEventListener("pointermove", moved, first);
addEventListener("pointerdown", () => (keyUsed = false), first);
// A click gives the focus too, and must not dim the very control that it is pressing.
addEventListener("focusin", () => last?.spot || holdNewcomers(), first);
