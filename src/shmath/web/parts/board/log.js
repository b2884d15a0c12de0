// The screen reader's log: each move, and the whole table on request.
import { html } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { useEffect, useRef, useState } from "../../vendor/hooks.js";
import { describeChange, describeTable } from "./speech.js";

const EARLIER = 5; // lines kept before the newest

/** @typedef {{key: number, text: string}} Line */

/** @param {Position} position @param {BySeat<string | null>} names */
export function useLog(position, names) {
  const [lines, setLines] = useState(/** @type {Line[]} */ ([]));
  const before = useRef(position);

  /** @param {string} text */
  function add(text) {
    setLines((old) => {
      const key = (old[old.length - 1]?.key ?? 0) + 1;
      return [...old.slice(-EARLIER), { key, text }];
    });
  }

  useEffect(() => {
    const inGame = position.turns !== undefined;
    const change = inGame && describeChange(before.current, position, names);
    before.current = position;
    if (change) add(change);
  }, [position]);

  return { lines, readTable: () => add(describeTable(position, names)) };
}

/** @param {ReturnType<typeof useLog>} props */
export const Log = ({ lines, readTable }) => html`
  <button class="on-focus" onClick=${readTable}>${t("menu-read-table")}</button>
  <div class="unseen" role="log">
    ${lines.map(({ key, text }) => html`<p key=${key}>${text}</p>`)}
  </div>
`;
