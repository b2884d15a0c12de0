// A hand-in as QR codes: its link if a laptop's camera can read that, or else pieces in turn.

const [LONGEST_WHOLE, LONGEST_PIECE] = [620, 390];
const PIECE = /^shmath ([\w-]{8}) ([1-9]\d?)\/([1-9]\d?) ([\w.-]+)$/;
const MOST_BEGUN = 200;

/** @param {string} link to a hand-in @returns {string[]} */
export function codesOf(link) {
  if (link.length <= LONGEST_WHOLE) return [link];
  const text = link.slice(link.lastIndexOf("/") + 1);
  const count = Math.ceil(text.length / LONGEST_PIECE);
  const size = Math.ceil(text.length / count);
  const checksum = text.slice(-8); // which tells one child's pieces from the next one's
  return Array.from(
    { length: count },
    (_, n) => `shmath ${checksum} ${n + 1}/${count} ${text.slice(n * size, (n + 1) * size)}`,
  );
}

/** Takes codes in any order, and any number of times. */
export function gatherer() {
  /** @type {Map<string, Map<number, string>>} */
  const begun = new Map();
  /**
   * `whole` is the hand-in, once all of it was seen. Null is a code of something else.
   * @param {string} code
   * @returns {{n: number, of: number, whole?: string} | null}
   */
  return (code) => {
    const [, checksum, place, count, text] = PIECE.exec(code) ?? [];
    const [n, of] = [Number(place), Number(count)];
    if (!(n <= of)) {
      const [whole] = /hand-in\/.*/.exec(code) ?? [];
      return whole ? { n: 1, of: 1, whole } : null;
    }
    if (begun.size > MOST_BEGUN) begun.clear();
    const pieces = (begun.get(checksum + of) ?? new Map()).set(n, text);
    begun.set(checksum + of, pieces);
    if (pieces.size < of) return { n: pieces.size, of };
    const all = Array.from({ length: of }, (_, k) => pieces.get(k + 1));
    return { n: of, of, whole: `hand-in/${all.join("")}` };
  };
}
