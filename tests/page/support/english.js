// Gives lib/words.js the little of a browser that it needs, and loads the real English.
// Import what uses words with `await import()`, after this.
import { readFileSync } from "node:fs";

const events = new EventTarget();
Object.assign(globalThis, {
  fetch: async (url) =>
    new Response(url.href.endsWith(".json") ? '{"en": "English"}' : readFileSync(url)),
  document: { documentElement: {} },
  addEventListener: events.addEventListener.bind(events),
  dispatchEvent: events.dispatchEvent.bind(events),
});
Object.defineProperty(globalThis, "navigator", { value: { languages: ["en"] } });

const { speak } = await import("../../../src/shmath/web/lib/words.js");
await speak("en");
