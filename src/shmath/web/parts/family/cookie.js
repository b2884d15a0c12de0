// The server's cookie holds the family's keys, and outlasts a browser's erasing of all else.
import { Refusal, call } from "../../lib/api.js";
import { build } from "../../lib/build.js";
import { acceptCard, familyKeys, noteCookie } from "../../store/cards.js";
import { isInMemory } from "../../store/database.js";
import { ask } from "./exchange.js";

/** Each visit sets it once, so that it never runs out. */
let renewed = false;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

async function read() {
  const { tokens } = await call("GET", "children/family", {});
  for (const token of tokens) {
    try {
      await acceptCard(token, (await ask(token, {})).settings);
    } catch (error) {
      const hopeless = error instanceof Refusal && [401, 410, 422].includes(error.status);
      if (!hopeless) throw error;
    }
  }
  await noteCookie(tokens.length ? null : []);
}

async function mend() {
  if (build || isInMemory()) return;
  if ((await familyKeys()).given === undefined) await read();
  for (;;) {
    const { tokens, given } = await familyKeys();
    const same = given && String(given) === String(tokens);
    if (given === undefined || (same && (renewed || !tokens.length))) return;
    await noteCookie(null);
    await call("PUT", "children/family", { body: { tokens }, keepalive: true });
    renewed = true;
    if ((await familyKeys()).given !== undefined) await noteCookie(tokens);
  }
}

/**
 * A new store first takes in the cookie's children. From then on the cookie follows the store.
 * What fails is done at the next sync.
 */
export const keepCookie = () => (queue = queue.then(mend).catch(() => {}));
