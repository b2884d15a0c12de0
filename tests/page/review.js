import assert from "node:assert/strict";
import test from "node:test";
import "./support/english.js";

const WEB = "../../src/shmath/web";
const { toldOf } = await import(`${WEB}/parts/reasons.js`);
const { Option, WorthFinding, momentsOf } = await import(`${WEB}/screens/review/choices.js`);
const { rowsOf } = await import(`${WEB}/screens/review/figures.js`);

const SUM = { action: "8+2=10", equation: "8 + 2 = 10" };
const told = (...given) => toldOf(...given).replaceAll("\u00a0", " ");

test("every action is told in a sentence of its own", () => {
  for (const [option, phase, sentence] of [
    [{ action: "draw" }, "choose", "You drew a card."],
    [{ action: "pass" }, "capture", "You saw no capture."],
    [{ action: "allow" }, "challenge", "You pointed nothing out."],
    [SUM, "choose", "You took the discard: 8 + 2 = 10."],
    [SUM, "capture", "You captured: 8 + 2 = 10."],
    [SUM, "challenge", "You pointed out a capture: 8 + 2 = 10."],
  ])
    assert.equal(told("did", option, phase, null), sentence);
  const best = told("should", { action: "draw" }, "choose", "Pip");
  assert.equal(best, "Pip's best choice was to draw a card.");
});

test("the other player's choice is shown with the reader's chances", () => {
  const choice = { exact: true, player: "first", table: { mover: "first" } };
  const names = { first: "Pip", second: null };
  const shown = Option({ option: { value: 0.7, facts: [] }, choice, owner: "second", names });
  const worth = shown.props.children.find((child) => child.props?.class === "worth");
  assert.equal(worth.props.children, "Your chances with it: 30% (exact)");
});

test("a missed capture that seems to cost nothing is said to be worth finding", () => {
  const said = (verdict, value, found = SUM) =>
    WorthFinding({
      choice: { verdict, exact: false, played: { value: 0.5 } },
      found: { ...found, value },
    })?.props.children;
  for (const value of [0.5, 0.502, 0.4]) assert.match(said("missed", value), /worth finding/);
  assert.equal(said("missed", 0.6), undefined);
  assert.equal(said("mistake", 0.5), undefined);
  assert.equal(said("missed", 0.5, { action: "pass" }), undefined);
});

test("the key moments are those of whoever held a seat", () => {
  const review = {
    players: {},
    turns: [{ choices: [{ player: "first" }, { player: "second" }] }],
    moments: [0, 1].map((choice) => ({ turn: 1, choice })),
  };
  const whose = (seats) => momentsOf({ ...review, seats }).map(({ choice }) => choice.player);
  assert.deepEqual(whose(["second"]), ["second"]);
  assert.deepEqual(whose([]), ["first", "second"]);
});

test("no figure says 0 of 0", () => {
  const totalsOf = (available) => ({
    arithmetic: { available, spotted: 0, hinted: 0, wrong: 0 },
    strategy: { choices: 0, mistakes: 0 },
  });
  const review = {
    totals: { first: totalsOf(2), second: totalsOf(0) },
    takeaways: { first: { luck: null }, second: { luck: null } },
  };
  const headlines = (seats) =>
    rowsOf(review, seats).map(({ figures }) => figures.map(({ headline }) => headline));
  assert.deepEqual(headlines(["first", "second"]), [["0 of 2", undefined]]);
  assert.deepEqual(headlines(["second"]), []);
});
