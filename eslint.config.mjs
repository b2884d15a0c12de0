import css from "@eslint/css";
import js from "@eslint/js";
import stylistic from "@stylistic/eslint-plugin";
import imports from "eslint-plugin-import-x";
import globals from "globals";
import { readdirSync } from "node:fs";

const WEB = "src/shmath/web";
const within = (paths) => paths.map((path) => `${WEB}/${path}`);
const listed = (folder) => readdirSync(`${WEB}/${folder}`).map((name) => `${folder}/${name}`);

// A module imports only from its own layer and those before it.
const LAYERS = [
  listed("lib").filter((path) => path !== "lib/api.js"),
  ["store"],
  ["device"],
  ["lib/api.js"],
  ["parts"],
  ["screens"],
  ["main.js"],
];
const layers = LAYERS.slice(0, -1).map((layer, n) => ({
  target: within(layer),
  from: within(LAYERS.slice(n + 1).flat()),
  message: "That is a later layer.",
}));
const screens = listed("screens").map((screen, _, all) => ({
  target: within([screen]),
  from: within(all.filter((other) => other !== screen)),
  message: "What two screens need belongs in parts/.",
}));
const STORAGE = ["localStorage", "sessionStorage", "indexedDB"];
const RAW_SHELVES = [
  { group: ["**/vendor/idb.js"] },
  {
    group: ["**/store/kept.js", "**/store/database.js", "**/store/children.js"],
    importNames: ["change", "write", "transact", "shelveProfile"],
    message: "Only the store writes to its shelves.",
  },
];
const HER_PROGRAMME = {
  group: ["**/store/children.js"],
  importNames: ["editProfile"],
  message: "Only her profile page and her teacher's task change her programme. See useOneOff.",
};
const SVG_PATH = '"M[\\d.]';

export default [
  { ignores: [".venv", `${WEB}/vendor`] },
  {
    files: ["**/*.{js,mjs}"],
    languageOptions: { globals: { ...globals.browser, SITE: "readonly" } },
    plugins: { stylistic },
    rules: {
      ...js.configs.recommended.rules,
      "no-unused-vars": ["error", { ignoreRestSiblings: true, argsIgnorePattern: "^_" }],
      "stylistic/max-len": ["error", { code: 100, ignorePattern: SVG_PATH }],
    },
  },
  { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
  {
    files: [`${WEB}/**/*.js`],
    plugins: { imports },
    rules: {
      "imports/no-cycle": "error",
      "imports/no-restricted-paths": ["error", { zones: [...layers, ...screens] }],
    },
  },
  {
    files: [`${WEB}/**/*.js`],
    ignores: [`${WEB}/store/**`],
    rules: {
      "no-restricted-globals": ["error", { globals: STORAGE, checkGlobalObject: true }],
      "no-restricted-imports": ["error", { patterns: [...RAW_SHELVES, HER_PROGRAMME] }],
    },
  },
  {
    files: within(["screens/profile/screen.js", "screens/homework/term.js"]),
    rules: { "no-restricted-imports": ["error", { patterns: RAW_SHELVES }] },
  },
  {
    files: ["**/*.css"],
    language: "css/css",
    plugins: { css },
    rules: {
      ...css.configs.recommended.rules,
      "css/no-important": "off", // hiding, printing and reduced motion must always win
      "css/no-invalid-properties": ["error", { allowUnknownVariables: true }],
      "css/use-baseline": "off", // scripts/check_browsers.mjs knows our own oldest browsers
    },
  },
];
