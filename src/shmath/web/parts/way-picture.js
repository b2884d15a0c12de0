// The picture of a way. What she starts from is round, what is added is square, and what is
// taken away is faint and crossed out. One unit is a pixel, so that no label gets too small.
import { html } from "../lib/html.js";
import { signOf, t } from "../lib/words.js";

/**
 * @typedef {{picture: WayPictureView, open: boolean, compact: boolean}} Props
 * @typedef {"start" | "added" | "taken"} Role
 * @typedef {{width: number, height: number, marks: unknown}} Drawn
 */

const WIDEST = 284;

/** @param {number} count */
const upTo = (count) => [...Array(count).keys()];

/** @param {number[]} numbers */
const total = (numbers) => numbers.reduce((sum, each) => sum + each, 0);

/**
 * Each part, with the places that it covers: `count` of them, beginning at `from`.
 * @param {WayPictureView} picture
 * @param {boolean} open
 */
function partsOf({ start, changes, asks }, open) {
  return [start, ...changes].map((size, order, sizes) => {
    const before = total(sizes.slice(0, order));
    const isAnswer = order ? asks === "extra" : asks === "rows" && !changes.length;
    const sign = order ? signOf(size > 0 ? "+" : "-") : "";
    return {
      order,
      role: /** @type {Role} */ (order ? (size > 0 ? "added" : "taken") : "start"),
      from: Math.min(before, before + size),
      count: Math.abs(size),
      label: sign + (open && isAnswer ? "?" : Math.abs(size)),
    };
  });
}

/** Parts appear one after another. @param {{order: number, role: Role, children: unknown}} props */
const Part = ({ order, role, children }) => html`
  <g class="way-part way-${role}" style=${{ "--order": order }}>${children}</g>
`;

/** @param {{x: number, y: number, cell: number, role: Role}} props */
function Counter({ x, y, cell, role }) {
  const r = cell * 0.38;
  if (role === "added") {
    const side = r * 1.85;
    return html`
      <rect x=${x - side / 2} y=${y - side / 2} width=${side} height=${side} rx=${r / 3} />
    `;
  }
  const arm = r * 0.85;
  const cross = `M${x - arm} ${y - arm}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}`;
  return html`
    <circle cx=${x} cy=${y} r=${r} />
    ${role === "taken" && html`<path d=${cross} stroke-width=${Math.max(1, cell / 14)} />`}
  `;
}

/** @param {{x: number, y: number, anchor?: string, children: unknown}} props */
const Label = ({ x, y, anchor = "middle", children }) => html`
  <text x=${x} y=${y} dy="0.35em" text-anchor=${anchor}>${children}</text>
`;

/**
 * Rows of counters. The rows are counted at the side, and their length above.
 * @param {Props} props
 */
function array({ picture, open, compact }) {
  const parts = partsOf(picture, open);
  const rows = Math.max(...parts.map(({ from, count }) => from + count));
  const lastAdded = parts.filter(({ role }) => role !== "taken").length - 1;
  const [across, down, largest] = compact ? [104, 95, 18] : [128, 156, 26];
  const [left, top, gap] = compact ? [27, 19, 5] : [31, 24, 6];
  const cell = Math.min(largest, across / picture.each, (down - lastAdded * gap) / rows);
  const right = left + picture.each * cell;
  const marks = html`
    <path class="way-rule" d="M${left + 1} ${top - 2}v-3H${right - 1}v3" />
    <${Label} x=${(left + right) / 2} y=${compact ? 6 : 9}>${picture.each}<//>
    ${parts.map(({ order, role, from, count, label }) => {
      const y = top + from * cell + Math.min(order, lastAdded) * gap;
      const bracket = `M${left - 2} ${y + 1}h-3v${count * cell - 2}h3`;
      return html`
        <${Part} order=${order} role=${role}>
          ${role !== "taken" && html`<path class="way-rule" d=${bracket} />`}
          <${Label} x=${left - 8} y=${y + (count * cell) / 2} anchor="end">${label}<//>
          ${upTo(count * picture.each).map(
            (n) => html`
              <${Counter}
                x=${left + ((n % picture.each) + 0.5) * cell}
                y=${y + (Math.floor(n / picture.each) + 0.5) * cell}
                cell=${cell}
                role=${role}
              />
            `,
          )}
        <//>
      `;
    })}
  `;
  return { width: right + 1, height: top + rows * cell + lastAdded * gap + 2, marks };
}

/** Ten frames, with a key below. @param {Props} props */
function frames({ picture, open, compact }) {
  const parts = partsOf(picture, open);
  const count = parts.some(({ from, count }) => from + count > 10) ? 2 : 1;
  const [cell, gap] = compact ? [15, 5] : [count > 1 ? 27 : 34, 12];
  const framed = count * (5 * cell + gap) - gap + 2;
  const keyed = compact ? (parts.length > 2 ? 41 : 46) : 58;
  // A compact key stands beside the frames.
  const [width, height] = compact
    ? [framed + 4 + keyed * parts.length, 2 * cell + 2]
    : [framed, 2 * cell + 34];
  const keyX = compact ? framed + 12 : (width - keyed * parts.length) / 2 + 16;
  const keyY = compact ? cell + 1 : height - 12;
  /** @param {number} frame */
  const leftOf = (frame) => 1 + frame * (5 * cell + gap);
  const marks = html`
    ${upTo(count).map((frame) => {
      const x = leftOf(frame);
      const bars = upTo(4).map((n) => `M${x + (n + 1) * cell} 1v${2 * cell}`);
      return html`
        <path class="way-bars" d="${bars.join("")}M${x} ${cell + 1}h${5 * cell}" />
        <rect class="way-rule" x=${x} y="1" width=${5 * cell} height=${2 * cell} rx="5" />
      `;
    })}
    ${parts.map(({ order, role, from, count, label }) => {
      // Ten are taken as a whole frame.
      const places = upTo(count).map((n) => n + (count === 10 ? 0 : from));
      return html`
        <${Part} order=${order} role=${role}>
          ${places.map(
            (n) => html`
              <${Counter}
                x=${leftOf(Math.floor(n / 10)) + ((n % 5) + 0.5) * cell}
                y=${1 + (Math.floor((n % 10) / 5) + 0.5) * cell}
                cell=${cell * 0.92}
                role=${role}
              />
            `,
          )}
          <g class="way-key">
            ${
              role !== "taken" &&
              html`<${Counter} x=${keyX + order * keyed} y=${keyY} cell=${14} role=${role} />`
            }
            <${Label} x=${keyX + order * keyed + 9} y=${keyY} anchor="start">${label}<//>
          </g>
        <//>
      `;
    })}
  `;
  return { width, height, marks };
}

/** A double as two matching rows, perhaps with an odd one at the end. @param {Props} props */
function pairs({ picture, open, compact }) {
  const [start, change] = partsOf(picture, open);
  const isDouble = change.count === start.count;
  const half = isDouble ? start.count : start.count / 2;
  const left = 26;
  const cell = Math.min(compact ? 19 : 34, (WIDEST - left) / half);
  const oddX = left + (Math.floor(change.from / 2) + 0.5) * cell;
  const marks = html`
    ${[start, isDouble ? change : start].map(({ order, role }, row) => {
      const y = (row + 0.5) * cell;
      return html`
        <${Part} order=${order} role=${role}>
          <${Label} x=${left - 6} y=${y} anchor="end">${half}<//>
          ${upTo(half).map(
            (n) =>
              html`<${Counter} x=${left + (n + 0.5) * cell} y=${y} cell=${cell} role=${role} />`,
          )}
        <//>
      `;
    })}
    ${
      !isDouble &&
      html`
        <${Part} order=${change.order} role=${change.role}>
          <${Counter} x=${oddX} y=${1.5 * cell} cell=${cell} role=${change.role} />
          <${Label} x=${oddX + cell * 0.6} y=${1.5 * cell} anchor="start">${change.label}<//>
        <//>
      `
    }
  `;
  return { width: isDouble ? left + half * cell : oddX + cell * 0.6 + 24, height: 2 * cell, marks };
}

/**
 * An arc with an arrow's head.
 * @param {number} from
 * @param {number} to
 * @param {number} y
 * @param {number} rise
 */
function hop(from, to, y, rise) {
  const end = to - Math.sign(to - from) * 2;
  const back = Math.atan2(-2 * rise, (from - to) / 2);
  const size = Math.min(7, rise * 0.6);
  /** @param {number} turn */
  const barb = (turn) =>
    `M${end} ${y}l${size * Math.cos(back + turn)} ${size * Math.sin(back + turn)}`;
  return `M${from} ${y}Q${(from + to) / 2} ${y - 2 * rise} ${end} ${y}${barb(0.55)}${barb(-0.55)}`;
}

/** Hops of one along a number line. @param {Props} props */
function line({ picture: { start, changes, asks }, open, compact }) {
  const end = start + total(changes);
  const low = Math.max(0, Math.min(start, end) - 2);
  const count = Math.max(start, end) + (changes.length > 3 ? 1 : 3) - low;
  const step = Math.min(compact ? 36 : 46, WIDEST / count);
  const [y, rise] = compact ? [30, 9] : [50, step * 0.45];
  const isCounted = !open && changes.length <= 3;
  const below = y + (compact ? 13 : 20);
  /** @param {number} n */
  const xOf = (n) => (n - low + 0.5) * step;
  /**
   * Numbers on the way to the answer would give it away, and a long line is crowded.
   * @param {number} n
   */
  const isShown = (n) =>
    (!open && (step > 24 || n % 5 === 0)) || (asks === "total" && (n - start) * changes[0] < 0);
  const marks = html`
    <path class="way-rule" d="M1 ${y}H${count * step - 1}" />
    ${upTo(count).map((place) => {
      const n = low + place;
      return html`
        <g class="way-tick">
          <path class="way-rule" d="M${xOf(n)} ${y - 4}v8" />
          ${
            n !== start &&
            n !== end &&
            isShown(n) &&
            html`<${Label} x=${xOf(n)} y=${below}>${n}<//>`
          }
        </g>
      `;
    })}
    ${changes.map((change, n) => {
      const from = xOf(start + n * change);
      const to = from + change * step;
      const isLast = n === changes.length - 1;
      const counted = asks === "total" ? `${signOf(change > 0 ? "+" : "-")}1` : isCounted && n + 1;
      const order = (n + 1) * Math.min(0.7, 2 / changes.length);
      return html`
        <${Part} order=${order} role="added">
          <path class="way-hop" d=${hop(from, to, y - 7, rise)} />
          <${Label} x=${(from + to) / 2} y=${y - rise - (compact ? 15 : 19)}>${counted}<//>
          ${
            isLast &&
            html`
              <${Counter} x=${to} y=${y} cell=${compact ? 11 : 14} role="added" />
              <${Label} x=${to} y=${below}>${open && asks === "total" ? "?" : end}<//>
            `
          }
        <//>
      `;
    })}
    <${Part} order=${0} role="start">
      <${Counter} x=${xOf(start)} y=${y} cell=${compact ? 13 : 17} role="start" />
      <${Label} x=${xOf(start)} y=${below}>${start}<//>
    <//>
  `;
  return { width: count * step, height: below + 8, marks };
}

/** @type {Record<WayPictureView["kind"], (props: Props) => Drawn>} */
const DRAWINGS = { array, frames, pairs, line };

/** @param {Props} props */
export function WayPicture(props) {
  const { kind } = props.picture;
  const { width, height, marks } = DRAWINGS[kind](props);
  return html`
    <svg
      class="way-picture"
      role="img"
      aria-label=${t(`way-picture-${kind}`)}
      viewBox="0 0 ${width} ${height}"
      style=${{ "--width": `${width / 16}em` }}
    >
      ${marks}
    </svg>
  `;
}
