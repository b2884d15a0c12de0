// What falls when she has won or finished something.
import { html } from "../lib/html.js";
import { Icon } from "../lib/icons.js";

const CONFETTI = 36;

export const Confetti = () => html`
  <div class="confetti" aria-hidden="true">
    ${Array.from(
      { length: CONFETTI },
      (_, n) => html`
        <span style=${{ left: `${(n * 37) % 100}%`, animationDelay: `${((n * 7) % 12) / 10}s` }}>
          <${Icon} name=${["star", "h", "gem"][n % 3]} />
        </span>
      `,
    )}
  </div>
`;
