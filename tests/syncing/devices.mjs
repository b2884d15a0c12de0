// Devices that run the page's own modules, for devices.py. Each line that comes in is one call.
// A tab has its own copy of the modules, its own timers and its own line to the server.
import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { setImmediate as turn, setTimeout as pause } from "node:timers/promises";
import { SourceTextModule } from "node:vm";

const WEB = new URL("../../src/shmath/web/", import.meta.url);
const ENTRY = [
  ...["children", "diary", "open", "kept", "cards", "seats", "school", "visits"].map(
    (name) => `store/${name}`,
  ),
  ...["lib/words", "lib/api", "parts/summing", "parts/family/sync"],
]
  .map((name) => `export * from "./${name}.js";`)
  .join("");
const OLD_STORAGE = {
  getItem(key) {
    return this[key];
  },
  removeItem() {},
};
const [devices, tabs, faults] = [new Map(), new Map(), []];
const never = () => new Promise(() => {});
const killed = () => new DOMException("The tab was closed", "AbortError");
let [server, busy] = ["", 0];

process.on(
  "unhandledRejection",
  (error) => error.name === "AbortError" || faults.push(error.stack),
);

async function load(scope) {
  const modules = new Map();
  const own = `const {${Object.keys(scope)}} = import.meta.scope;`;
  function moduleAt(url, source) {
    const initializeImportMeta = (meta) => Object.assign(meta, { url, scope });
    const make = () =>
      new SourceTextModule(own + (source ?? readFileSync(new URL(url), "utf8")), {
        identifier: url,
        initializeImportMeta,
      });
    return modules.get(url) ?? modules.set(url, make()).get(url);
  }
  const entry = moduleAt(WEB.href, ENTRY);
  await entry.link((name, from) => moduleAt(new URL(name, from.identifier).href));
  await entry.evaluate();
  return entry.namespace;
}

class Tab {
  events = new EventTarget();
  document = { documentElement: {}, hidden: false };
  timers = new Set();
  transactions = new Set();
  /** What becomes of the next requests: "lost", "twice", "held", or "fine". */
  fates = [];
  held = [];
  asked = [];
  steps = Infinity;
  now = 0;

  constructor(device) {
    this.device = device;
  }

  async start() {
    const { device, events, timers } = this;
    const window = {
      name: "",
      addEventListener: events.addEventListener.bind(events),
      dispatchEvent: events.dispatchEvent.bind(events),
    };
    this.page = await load({
      ...{ window, globalThis: window, document: this.document },
      ...{ addEventListener: window.addEventListener, dispatchEvent: window.dispatchEvent },
      localStorage: Object.assign(Object.create(OLD_STORAGE), device.older),
      navigator: { languages: ["en"] },
      fetch: (url, options) => this.fetch(url, options),
      indexedDB: { open: (...given) => this.connect(given), cmp: (a, b) => indexedDB.cmp(a, b) },
      setTimeout: (run, ms = 0) => [...timers.add({ run, due: this.now + ms })].pop(),
      clearTimeout: (timer) => timers.delete(timer),
      Date: class extends Date {
        static now = () => Date.now() + device.skew;
        constructor(...given) {
          super(...(given.length ? given : [Date.now() + device.skew]));
        }
      },
    });
    await this.page.speak("en");
    await this.page.openStore();
    await this.page.restoreFamily();
    this.page.startSyncing();
  }

  /** Whether the tab is still there, after one more transaction or request. */
  step() {
    if (this.steps-- === 0) this.kill();
    return this.steps >= 0;
  }

  connect(given) {
    if (this.device.blocked) throw new DOMException("No storage", "UnknownError");
    const request = this.device.disk.open(...given);
    busy++;
    request.addEventListener("success", () => {
      const database = request.result;
      const begin = database.transaction.bind(database);
      busy--;
      database.transaction = (...wishes) => {
        if (!this.step()) throw killed();
        const transaction = begin(...wishes);
        const end = () => this.transactions.delete(transaction) && busy--;
        for (const ending of ["complete", "abort"]) transaction.addEventListener(ending, end);
        this.transactions.add(transaction);
        busy++;
        return transaction;
      };
    });
    return request;
  }

  async fetch(url, { method, headers, body, credentials } = {}) {
    if (url instanceof URL)
      return new Response(url.href.endsWith(".json") ? '{"en": "English"}' : readFileSync(url));
    if (!this.step()) return never();
    this.asked.push(`${method} ${url}`);
    if (this.device.offline) throw new TypeError("Failed to fetch");
    const fate = url.includes("children/me") || url.endsWith("children") ? this.fates.shift() : "";
    const send = () => this.send(url, { method, headers, body }, credentials !== "omit");
    if (fate === "twice") await send();
    const response = await send();
    if (fate === "lost") throw new TypeError("Failed to fetch");
    if (fate === "held") await new Promise((release) => this.held.push(release));
    return this.step() ? response : never();
  }

  async send(url, { headers, ...request }, withCookie) {
    const cookie = withCookie && this.device.cookie;
    busy++;
    try {
      const response = await fetch(`${server}/${url}`, {
        ...request,
        headers: { ...headers, ...(cookie && { cookie }) },
      });
      if (withCookie)
        this.device.cookie = response.headers.get("set-cookie")?.split(";")[0] ?? cookie;
      return new Response(await response.arrayBuffer(), response);
    } finally {
      busy--;
    }
  }

  kill() {
    this.steps = -1;
    this.timers.clear();
    for (const transaction of this.transactions) {
      try {
        transaction.abort();
      } catch {
        // It had committed.
      }
    }
  }

  set(fields) {
    Object.assign(this, fields);
  }

  setDevice(fields) {
    Object.assign(this.device, fields);
  }

  /** As a browser does, which leaves the cookie. */
  erase() {
    this.device.disk = new IDBFactory();
  }

  emit(name, hidden = false) {
    this.document.hidden = hidden;
    this.events.dispatchEvent(new Event(name));
  }

  release() {
    for (const release of this.held.splice(0)) release();
  }

  wait(ms) {
    this.now += ms;
    for (const timer of [...this.timers])
      if (timer.due <= this.now && this.timers.delete(timer)) timer.run();
  }

  takeAsked() {
    return this.asked.splice(0);
  }

  figures(child) {
    const { rules, tables, opened } = this.page.profileOf(child);
    return this.page.aboutDiary(child, (diary) =>
      this.page.call("POST", "diary", { body: { ...diary, rules, tables, opened } }),
    );
  }
}

function perform(id, name, given) {
  if (name === "serve") return void (server = given[0]);
  if (name !== "open")
    return (tabs.get(id)[name] ? tabs.get(id) : tabs.get(id).page)[name](...given);
  const [device, fields] = given;
  if (!devices.has(device)) devices.set(device, { disk: new IDBFactory(), skew: 0 });
  return tabs
    .set(id, new Tab(Object.assign(devices.get(device), fields)))
    .get(id)
    .start();
}

/** Until nothing is on its way to a disk or to the server. */
async function quiet() {
  for (let idle = 0; idle < 5; idle = busy ? 0 : idle + 1) await (busy ? pause(1) : turn());
}

for await (const line of createInterface(process.stdin)) {
  let outcome = { unfinished: true };
  (async () => perform(...JSON.parse(line)))().then(
    (value) => (outcome = { value }),
    ({ cause, name, message, stack }) => {
      outcome = { refused: [cause ?? name, message] };
      if (!cause && name !== "AbortError") faults.push(stack);
    },
  );
  await quiet();
  console.log(JSON.stringify({ ...outcome, faults: faults.splice(0) }));
}
process.exit();
