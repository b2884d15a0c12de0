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
  "has",
  "marker",
  "outline",
  "page",
  "print-color-adjust",
  "text-wrap",
  "user-select",
  "zoom",
];
// Methods of Pyodide, WebAssembly, Fluent and Intl, and two that libraries test for first.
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
const SELECTORS = index([css.selectors]);

const [folder] = process.argv.slice(2);
const files = readdirSync(folder, { recursive: true }).filter((file) => /\.(css|js)$/.test(file));
const read = (file) => readFileSync(join(folder, file), "utf8");
const namesIn = (text, pattern) => [...text.matchAll(pattern)].map((found) => found[1] ?? found[2]);

const DECLARED = /(?:function|const|class) (\w+)|(\w+): (?:\(|task)/g;
const notBrowsers = [...ELSEWHERE, ...files.flatMap((file) => namesIn(read(file), DECLARED))];

/** The kinds of use in a file: their names, their features, and the names that do no harm. */
function usesIn(file) {
  const source = read(file)
    .replace(/\/\*[^]*?\*\/|^\s*\/\/.*/gm, "")
    .replace(/([a-z-]+): ([^;]+);\s*\1: [^;]+;/g, "$1: $2;");
  if (file.endsWith(".css"))
    return [
      [namesIn(source, /[{;]\s*([a-z-]+):\s/g), index([css.properties]), DECORATION],
      [namesIn(source, /\S:([a-z-]+)/g), SELECTORS, DECORATION],
      [namesIn(source, /@([a-z-]+)/g), index([css["at-rules"]]), DECORATION],
      [namesIn(source, /[\s(]([a-z-]+)\(/g), index([css.types, css.types.color]), DECORATION],
      [namesIn(source, /\d([a-z]+)\b/g), UNITS, DECORATION],
    ];
  // Formatted code has a space after each colon, so any other is in a string, wherever that goes.
  // A library may be minified: there, only the strings that are given straight to a call are read.
  const strings = file.startsWith("vendor")
    ? (source.match(/\.(matches|closest|querySelector(All)?)\((["'`]).*?\3/g) ?? []).join(" ")
    : source;
  return [
    [namesIn(source, /[\w)\]]\.(\w+)\(/g), MEMBERS, notBrowsers],
    [namesIn(source, /(?<![.\w])(\w+)\(/g), GLOBALS, notBrowsers],
    // A selector that a style sheet would only skip makes a script throw.
    [namesIn(strings, /:([a-z-]+)/g), SELECTORS, []],
  ];
}

for (const file of files) {
  const browsers = file.startsWith("device") ? STATIC : SERVED;
  for (const [names, features, harmless] of usesIn(file)) {
    for (const name of new Set(names)) {
      const tooNew = features.get(name)?.every((feature) => !has(feature, browsers));
      const excused = harmless.includes(name) || name.startsWith("-");
      if (tooNew && !excused) console.log(`${file}: ${name}`);
    }
  }
}
