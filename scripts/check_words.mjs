// node scripts/check_words.mjs FOLDER [CAUSE…]
// Prints what is missing, unused or misfilled in the page's catalogues.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { parse } from "@fluent/syntax";

const [folder, ...causes] = process.argv.slice(2);
const read = (path) => readFileSync(join(folder, path), "utf8");

function* walk(node) {
  if (!node || typeof node !== "object") return;
  yield node;
  for (const child of Object.values(node)) yield* walk(child);
}
const all = (node, type) => [...walk(node)].filter((each) => each.type === type);
const facts = (node) => new Set(all(node, "VariableReference").map((each) => each.id.name));
const shownFacts = (node) =>
  new Set(
    all(node, "Placeable").flatMap(({ expression }) =>
      expression.type === "SelectExpression" ? [] : [...facts(expression)],
    ),
  );

function catalogue(file) {
  const messages = new Map();
  for (const entry of parse(read(`words/${file}`), { withSpans: false }).body) {
    if (entry.type === "Junk") console.log(`${file}: cannot read ${entry.content.split("\n")[0]}`);
    if (entry.type !== "Message") continue;
    if (messages.has(entry.id.name)) console.log(`${file}: ${entry.id.name} is there twice`);
    messages.set(entry.id.name, entry);
  }
  return messages;
}
const english = catalogue("en.ftl");

for (const file of readdirSync(join(folder, "words")).filter((name) => name.endsWith(".ftl"))) {
  const messages = catalogue(file);
  const plurals = new Intl.PluralRules(file.replace(".ftl", "")).resolvedOptions().pluralCategories;
  for (const id of english.keys()) if (!messages.has(id)) console.log(`${file}: ${id} is missing`);
  for (const [id, message] of messages) {
    const source = english.get(id);
    if (!source) {
      console.log(`${file}: ${id} is unused`);
      continue;
    }
    const allowed = new Set([...facts(source), ...(id.startsWith("mood-") ? ["gender"] : [])]);
    for (const fact of facts(message))
      if (!allowed.has(fact)) console.log(`${file}: ${id} has no $${fact}`);
    for (const fact of shownFacts(source))
      if (!shownFacts(message).has(fact)) console.log(`${file}: ${id} leaves out $${fact}`);
    for (const call of all(message, "FunctionReference"))
      if (call.id.name !== "WHO") console.log(`${file}: ${id} calls ${call.id.name}`);
    for (const { selector, variants } of all(message, "SelectExpression")) {
      const keys = variants.map(({ key }) => key.name);
      // "many" is only for millions in French and Spanish.
      const needed = keys.includes("one")
        ? plurals.filter(
            (each) => ["two", "few"].includes(each) || (each === "many" && plurals.includes("few")),
          )
        : [];
      for (const each of needed)
        if (!keys.includes(each))
          console.log(`${file}: ${id} lacks the plural "${each}" for $${selector.id?.name}`);
    }
    // Where the reader may be meant, a bare name would show as the English "you".
    const isReader = (fact, node) =>
      all(node, "SelectExpression").some(
        (each) =>
          each.selector.id?.name === fact && each.variants.some(({ key }) => key.name === "you"),
      ) || all(node, "FunctionReference").some((each) => facts(each).has(fact));
    for (const fact of facts(source))
      if (isReader(fact, source) && !isReader(fact, message))
        console.log(`${file}: ${id} needs [you] or WHO for $${fact}`);
  }
}

// A message is used if the code names it, or builds its name, or a refusal has it as its cause.
const code = readdirSync(folder, { recursive: true })
  .filter((path) => path.endsWith(".js") && !path.startsWith("vendor"))
  .map(read)
  .join("\n");
const built = [...code.matchAll(/`([a-z]+-[a-z-]*\$\{[^`]*)`/g)]
  .map(([, name]) => name)
  .concat([...code.matchAll(/optionsOf\("([\w-]+)"/g)].map(([, start]) => `${start}-\${}`));
const patterns = built
  .filter((name) => !name.startsWith("refusal"))
  .map((name) => new RegExp(`^${name.replace(/\$\{[^}]*\}/g, "(.*)")}$`));
// What fills a built name is spelt in the page, in its types, or in the Python beside it.
const python = readdirSync(new URL("../src/shmath", import.meta.url), { recursive: true }).filter(
  (path) => /(bots.\w+|names|reasons)\.py$/.test(path),
);
const spelt = [
  code,
  read("types.d.ts"),
  ...python.map((path) => readFileSync(new URL(`../src/shmath/${path}`, import.meta.url), "utf8")),
]
  .join("\n")
  .toLowerCase();
const fills = (part) =>
  new RegExp(`[\\s"{]-?${part}[\\s":,]`).test(spelt) ||
  /^\d*$/.test(part) ||
  (part.endsWith("-product") && fills(part.slice(0, -8)));
for (const id of english.keys()) {
  const cause = id.replace(/^refusal-/, "");
  const named =
    [id, cause].some((name) => code.includes(`"${name}"`)) ||
    code.includes(`^${id} =`) ||
    id === "language-name";
  if (
    !named &&
    !causes.includes(cause) &&
    !patterns.some((pattern) => pattern.exec(id)?.slice(1).every(fills))
  )
    console.log(`en.ftl: ${id} is unused`);
}
for (const [, id] of code.matchAll(/\bt\("([\w-]+)"/g))
  if (!english.has(id)) console.log(`en.ftl: ${id} is missing`);
for (const cause of causes)
  if (!english.has(`refusal-${cause}`)) console.log(`en.ftl: refusal-${cause} is missing`);
