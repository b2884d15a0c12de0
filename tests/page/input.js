import assert from "node:assert/strict";
import test from "node:test";
import {
  digitInSum,
  digitOf,
  holdFor,
  inDigits,
  isSameSpot,
} from "../../src/shmath/web/lib/input.js";

const FRENCH = [..."à&é\"'(-è_ç"].map((key, n) => ({ key, code: `Digit${n}` }));

test("the digits of every script are digits", () => {
  const scripts = Intl.supportedValuesOf("numberingSystem").filter((each) => each !== "hanidec");
  assert.ok(scripts.includes("arab") && scripts.includes("fullwide"));
  for (const numberingSystem of scripts) {
    const written = (1234567890).toLocaleString("en", { numberingSystem, useGrouping: false });
    assert.equal(inDigits(written), "1234567890", numberingSystem);
    assert.equal([...written].map((key) => digitOf({ key })).join(""), "1234567890");
  }
});

test("the French digit row needs no Shift, and other rows keep their signs", () => {
  assert.equal(FRENCH.map(digitOf).join(""), "0123456789");
  assert.equal(digitOf({ key: "5", code: "Digit5" }), "5");
  assert.equal(digitOf({ key: "*", code: "Digit8" }), undefined);
  assert.equal(digitOf({ key: "-", code: "Minus" }), undefined);
  assert.equal(digitOf({ key: "End", code: "Numpad1" }), undefined);
});

test("in a sum, the French 6 is a minus only where a sign is due", () => {
  const keyOf = (key) => FRENCH.find((each) => each.key === key) ?? { key };
  const typed = (keys) =>
    [...keys].reduce((text, key) => text + (digitInSum(keyOf(key), text) ?? key), "");
  assert.equal(typed("_--=é"), "8-6=2");
  assert.equal(typed("take &é--=-"), "take 12-6=6");
  assert.equal(typed("--é='"), "6-2=4");
  assert.equal(typed("è*_=(- wins -"), "7*8=56 wins 6");
});

test("a hold outlasts a slow double tap, and a slow answer too", () => {
  for (const changed of [0, 50, 400, 1200]) {
    assert.ok(changed + holdFor(changed) > 600);
    assert.ok(holdFor(changed) >= 300 && holdFor(changed) < 1000);
  }
  assert.equal(holdFor(3000), 0);
});

test("a finger may stray, but the next key is another place", () => {
  assert.ok(isSameSpot({ x: 100, y: 100 }, { x: 110, y: 90 }));
  assert.ok(!isSameSpot({ x: 100, y: 100 }, { x: 144, y: 100 }));
});
