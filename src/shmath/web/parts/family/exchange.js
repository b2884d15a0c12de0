// One card's exchange with its server, until neither has anything that the other lacks.
import { Refusal, call } from "../../lib/api.js";
import { dayOf } from "../../lib/days.js";
import { amend, parcelFor, receive, setAside, startOver, works } from "../../store/cards.js";

/** @typedef {import("../../store/cards.js").Card} Card */
/** @typedef {import("../../store/cards.js").Parcel} Parcel */

const [MOST_ROWS, MOST_BYTES] = [1000, 500_000]; // in one request
const LAST_WORDS = 20_000; // bytes. A browser sends only so much for a page that has closed
const MOST_ROUNDS = 2000; // whatever a server answers, an exchange ends
/** @type {Record<string, Card["ended"]>} */
const ENDINGS = {
  "child-deleted": "deleted",
  "child-replaced": "replaced",
  "device-removed": "deleted",
  "class-deleted": "deleted",
  "device-card-replaced": "replaced",
};

/** @param {unknown} error */
export const endingOf = (error) => (error instanceof Refusal ? ENDINGS[error.cause] : undefined);

/** Whether the server has never heard of that key. @param {unknown} error */
export const isUnknown = (error) =>
  error instanceof Refusal && error.code === "no-token" && !endingOf(error);

/** @param {string} token */
export const makeCopy = (token) => call("POST", "children", { body: { token } });

/**
 * @param {string} token @param {object} body @param {string} [query]
 * @returns {Promise<import("../../store/cards.js").Reply>}
 */
export async function ask(token, body, query = "") {
  const keepalive = document.hidden && JSON.stringify(body).length < LAST_WORDS;
  const reply = await call("POST", `children/me/sync${query}`, { token, body, keepalive });
  if (!Array.isArray(reply.rows)) throw new Refusal(0, { code: "offline" }); // a hotel's own page
  return reply;
}

/** At least one. @param {Row[]} rows */
function fitting(rows) {
  let bytes = 0;
  return rows.filter((row, n) => (bytes += JSON.stringify(row).length) < MOST_BYTES || !n);
}

/** @param {Parcel} parcel */
async function send(parcel) {
  const { card, rows, settings, games } = parcel;
  const keys = Object.keys(settings);
  // If the reply is lost and she changes a field back, it must still be sent.
  if (keys.length)
    await amend(card, ({ unsure = [] }) => ({ unsure: [...new Set([...unsure, ...keys])] }));
  const query = card.school && `?today=${dayOf()}`; // her tasks are those of her own day
  const reply = await ask(card.token, { rows, settings, games, cursor: card.cursor }, query);
  return { more: reply.more, ...(await receive(parcel, reply)) };
}

/** @param {Card} card @param {string} next */
async function finishReplacing(card, next) {
  try {
    await call("POST", "children/me/replace", { token: card.token, body: { token: next } });
  } catch (error) {
    if (endingOf(error) !== "replaced") throw error;
    // By this device, whose reply was lost, or by another?
    await ask(next, {}).catch((other) => Promise.reject(isUnknown(other) ? error : other));
  }
  await amend(card, () => ({ token: next, next: undefined }));
}

/**
 * Takes what was refused out of the way of the rest.
 * @param {Parcel} parcel @param {Refusal} refusal
 * @returns {Promise<boolean>} whether anything was to blame
 */
async function putAside({ card, rows, settings, games }, { status, facts }) {
  const [part, which] = status === 413 ? ["rows", "0"] : String(facts.field).split(".");
  const row = part === "rows" && rows[Number(which)];
  const blamed = which in settings ? { [which]: settings[which] } : settings;
  if (row) await setAside(card, row.id);
  else if (part === "settings" && Object.keys(blamed).length)
    await amend(card, ({ refused }) => ({ refused: { ...refused, ...blamed } }));
  else if (part === "games" && games[Number(which)])
    await amend(card, (now) => ({ games: [...(now.games ?? []), games[Number(which)].id] }));
  else return false;
  return true;
}

/**
 * @param {string} id the card's
 * @param {() => void} onNews called when her diary or her profile has gained something
 */
export async function exchange(id, onNews) {
  let [most, listening, startedOver] = [MOST_ROWS, false, false];
  /** With no room for her rows, she still gets the other devices'. @type {Refusal | undefined} */
  let full;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const parcel = await parcelFor(id, listening || full ? 0 : most);
    if (!parcel || !works(parcel.card)) return;
    const { card } = parcel;
    parcel.rows = fitting(parcel.rows);
    try {
      if (!card.made) await makeCopy(card.token).then(() => amend(card, () => ({ made: true })));
      else if (card.next) await finishReplacing(card, card.next);
      else {
        const { news, done, more } = await send(parcel);
        if (news) onNews();
        if (done) return;
        if (full && !more) break;
        [listening, most] = [more, Math.min(2 * most, MOST_ROWS)];
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const [ended, sent] = [endingOf(error), parcel.rows.length];
      // Another tab may be replacing the key.
      if (ended) await amend(card, ({ next }) => (next === card.next ? { ended } : {}));
      // Only a teacher can bring a class back, so its rows wait.
      else if (isUnknown(error) && !startedOver && !card.school)
        startedOver = await startOver(card).then(() => true);
      else if (error.status === 507 && card.made && sent) full = error;
      else if (error.status === 413 && sent > 1) most = sent >> 1;
      else if ([413, 422].includes(error.status) && (await putAside(parcel, error))) most = 10;
      else throw error;
    }
  }
  throw full ?? new Refusal(0, { code: "offline" });
}
