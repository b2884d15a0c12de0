// node scripts/check_browsers.mjs FOLDER: print what the page uses that its oldest browsers lack.
// A call written with ?. has a way round, and so has a declaration that repeats the one before it.
import { readFileSync, readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");
const SERVED = { safari: 15, safari_ios: 15, chrome: 104, firefox: 102 };
const STATIC = { safari: 16.4, safari_ios: 16.4, chrome: 112, firefox: 115 };
// Without these the page is only plainer.
const DECORATION = [
  "accent-color",
  "appearance",
  "backdrop",
  "cursor",
  "focus-visible",
  "marker",
  "outline",
  "page",
  "print-color-adjust",
  "text-wrap",
  "user-select",
];
// Pyodide's and WebAssembly's own methods, Fluent's and Intl's, and two that libraries test for first.
const ELSEWHERE = ["captureStackTrace", "destroy", "format", "grow", "moveBefore", "reportError"];

const has = (feature, browsers) =>
  Object.entries(browsers).every(([browser, version]) =>
    [feature.__compat.support[browser]]
      .flat()
      .some(
        (way) =>
          way &&
          !way.flags &&
          !way.prefix &&
          parseFloat(String(way.version_added).replace("≤", "")) <= version,
      ),
  );

/** Every feature of each name. A name is too new only if all of them are. */
function index(groups) {
  const found = new Map();
  for (const [key, feature] of groups.flatMap(Object.entries)) {
    const name = key.replace(/_static$/, "");
    if (feature.__compat) found.set(name, [...(found.get(name) ?? []), feature]);
  }
  return found;
}

const { length } = css.types;
const UNITS = index([
  length,
  Object.fromEntries(
    ["w", "h", "i", "b", "min", "max"].flatMap((end) => [
      [`cq${end}`, length.container_query_length_units],
      ...["d", "s", "l"].map((size) => [
        `${size}v${end}`,
        length.viewport_percentage_units_dynamic,
      ]),
    ]),
  ),
]);
const MEMBERS = index([...Object.values(api), ...Object.values(javascript.builtins)]);
const GLOBALS = index([api, javascript.builtins]);
const USES = {
  css: [
    [/[{;]\s*([a-z-]+):\s/g, index([css.properties])],
    [/\S:([a-z-]+)/g, index([css.selectors])],
    [/@([a-z-]+)/g, index([css["at-rules"]])],
    [/[\s(]([a-z-]+)\(/g, index([css.types, css.types.color])],
    [/\d([a-z]+)\b/g, UNITS],
  ],
  js: [
    [/[\w)\]]\.(\w+)\(/g, MEMBERS],
    [/(?<![.\w])(\w+)\(/g, GLOBALS],
  ],
};

const [folder] = process.argv.slice(2);
const files = readdirSync(folder, { recursive: true }).filter((file) => /\.(css|js)$/.test(file));
const read = (file) => readFileSync(join(folder, file), "utf8");
const ours = new Set(
  files.flatMap((file) =>
    [...read(file).matchAll(/(?:function|const|class) (\w+)|(\w+): (?:\(|task)/g)].map(
      (found) => found[1] ?? found[2],
    ),
  ),
);
for (const file of files) {
  const kind = file.split(".").pop();
  const source = read(file)
    .replace(/\/\*[^]*?\*\/|^\s*\/\/.*/gm, "")
    .replace(/([a-z-]+): ([^;]+);\s*\1: [^;]+;/g, "$1: $2;");
  for (const [pattern, features] of USES[kind]) {
    for (const name of new Set([...source.matchAll(pattern)].map((found) => found[1]))) {
      const known =
        features
          .get(name)
          ?.some((feature) => has(feature, file.startsWith("device") ? STATIC : SERVED)) ?? true;
      if (
        !known &&
        !DECORATION.includes(name) &&
        !name.startsWith("-") &&
        !(kind === "js" && (ours.has(name) || ELSEWHERE.includes(name)))
      )
        console.log(`${file}: ${name}`);
    }
  }
}
