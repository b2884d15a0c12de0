import assert from "node:assert/strict";
import test from "node:test";
import { familyPath, keysIn, linkIn, mend } from "../../src/shmath/web/lib/links.js";
import { codesOf, gatherer } from "../../src/shmath/web/lib/pieces.js";

const SITE = "https://school.example/shmath/";
const KEYS = ["0123456789abcdef".repeat(2), "aZ-_9".repeat(9), "f".repeat(32)];
const PATHS = [
  "task/1.eNol-jt_luwz",
  "hand-in/1.eNqd_VOl-u2z",
  "game/01ab23cd45ef67890123",
  "join/CDFHJK",
  "join/CDFHJK2345MNPR",
  "teach/CDFHJK",
  `teach/CDFHJK/${"a-_B9".repeat(8)}x-_`,
  familyPath(KEYS),
  familyPath(KEYS.slice(0, 1)),
];
const scanned = (link) => `https://scan.example/?url=${encodeURIComponent(link)}&data=05%7C02`;
const inside = (link, mark) => link.replace(/#.*/, (end) => [...end].join(mark));
const wrapped = (link, end) => link.match(/.{1,17}/g).join(end);
const coded = (link) => link.replace(/[-_:#]/g, (sign) => `-${sign.charCodeAt(0).toString(16)}`);
const defended = (link) =>
  `https://defence.example/v2/url?u=${coded(link).replaceAll("/", "_")}&d=Dw`;
const DAMAGE = {
  none: (link) => link,
  "a full stop": (link) => `${link}.`,
  "a bracket and words": (link) => `${link}),%20thanks`,
  "a tracker": (link) => `${link}?utm_source=mail`,
  "%23": (link) => link.replace("#", "%23"),
  "#%2F": (link) => link.replace("#/", "#%2F"),
  "escaped slashes": (link) => link.replace(/#.*/, (end) => end.replaceAll("/", "%2f")),
  "invisible characters": (link) => inside(link, "\u200b\u00ad\u200f\ufeff"),
  "invisible characters, as a browser gives them": (link) => inside(link, "%E2%80%8B"),
  "line breaks": (link) => inside(link, "%0D%0A"),
  "a scanner, then wrapped and quoted lines": (link) => wrapped(scanned(link), "\r\n> "),
  "wrapped lines, then a scanner": (link) => scanned(wrapped(link, "\r\n> > ")),
  "soft line breaks in a gateway's own signs": (link) => wrapped(defended(link), "=\r\n"),
  "a star for the #": (link) => `https://defence.example/v3/__${link.replace("#", "*")}__;Iw!!x$`,
  "the link twice": (link) => link + link,
  "the link inside itself": (link) => link.replace(/(#\/[\w-]+\/).*/, `$1${link}`),
  "two scanners": (link) => scanned(scanned(link)),
  "all at once": (link) => `${scanned(scanned(inside(link, "\u2060")))}.`,
};

for (const [name, damage] of Object.entries(DAMAGE)) {
  test(`every kind of link opens with ${name}`, () => {
    for (const path of PATHS) assert.equal(mend(damage(`${SITE}#/${path}`)), path);
  });
}

test("a pasted link's site and path are found, whatever is around it", () => {
  const site = "school.example/shmath";
  const wrap = [
    ...Object.values(DAMAGE),
    (link) => `Task #3:\n${link}\n`,
    (link) => `Homework: ${link} Thanks`,
    (link) => link.replace("https://s", "S"),
    (link) => link.replace("#", "index.html?from=mail#"),
  ];
  for (const damage of wrap) {
    for (const path of PATHS)
      assert.deepEqual(linkIn(damage(`${SITE}#/${path}`)), { site, known: true, path });
  }
  assert.deepEqual(linkIn(SITE), { site, known: false, path: "" });
  assert.deepEqual(linkIn(`${SITE}#/rules now`), { site, known: false, path: "rules" });
});

test("a link that is cut short is known to be", () => {
  const cut = ["task/", "hand-in/1.", "game/01ab23", "join/CDF", "teach/CD", "teach/CDFHJK/a-_B"];
  for (const path of [...cut, "task/%E2%8"]) assert.equal(mend(`${SITE}#/${path}`), null, path);
});

test("a family's link gives its keys only when no letter is missing or changed", () => {
  const text = familyPath(KEYS).slice("family/".length);
  const opened = (end) => keysIn(mend(`${SITE}#/family/${end}`).slice("family/".length));
  assert.deepEqual(opened(text), KEYS);
  for (let n = 0; n < text.length; n++) {
    const [start, end] = [text.slice(0, n), text.slice(n + 1)];
    for (const damaged of [start, start + end, `${start}Q${end}`])
      assert.deepEqual(opened(damaged), [], damaged);
  }
});

test("a family's link that was printed opens in every release", () => {
  assert.deepEqual(keysIn(`${KEYS[0]}.11em6r9`), [KEYS[0]]);
});

test("other addresses stay as they are", () => {
  for (const path of ["", "task", "join", "hand-ins", "facts/7*8", "study/mine=5%202%3B%25/"])
    assert.equal(mend(`${SITE}#/${path}`), path);
  assert.equal(mend(SITE), "");
});

const handIn = (letter, n) => `hand-in/1.${`${letter}-_`.repeat(n)}z`;

test("a short hand-in's code is its link", () => {
  const link = `${SITE}#/${handIn("a", 150)}`;
  assert.deepEqual(codesOf(link), [link]);
  assert.equal(gatherer()(link).whole, handIn("a", 150));
});

test("long hand-ins get across in any order, also between each other's pieces", () => {
  const [ana, ben] = ["a", "b"].map((letter) => codesOf(`${SITE}#/${handIn(letter, 380)}`));
  const gather = gatherer();
  const seen = [ana[2], ben[0], ana[2], ana[0], ben[2], ben[1], ana[1]].map(gather);
  assert.deepEqual(
    seen.map(({ n, whole }) => whole ?? n),
    [1, 1, 1, 2, 2, handIn("b", 380), handIn("a", 380)],
  );
});

test("any other code is no hand-in", () => {
  for (const code of [`${SITE}#/${PATHS[0]}`, "shmath abcdefgh 3/2 x", "hello"])
    assert.equal(gatherer()(code), null);
});
