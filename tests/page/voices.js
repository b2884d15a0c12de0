import assert from "node:assert/strict";
import test from "node:test";
import { chooseVoice } from "../../src/shmath/web/lib/voices.js";

const voice = (name, lang, more) => ({ name, lang, voiceURI: name, localService: true, ...more });
const chosen = (locale, ...voices) => chooseVoice(voices, locale)?.voice.name;

test("only a voice on the device, in the page's language, is used", () => {
  const away = voice("Google", "en-US", { localService: false });
  assert.equal(chosen("en-US", away, voice("Anna", "de-DE"), voice("Broken", "")), undefined);
});

test("her region comes first, and then the device's choice", () => {
  const voices = [voice("Karen", "en-AU"), voice("Daniel", "en-GB", { default: true })];
  assert.equal(chosen("en-AU-u-nu-latn", ...voices), "Karen");
  assert.equal(chosen("en-u-nu-latn", ...voices), "Daniel");
});

test("a novelty voice is never used, and a robotic one only for want of another", () => {
  const bells = voice("Cloches", "en-US", { voiceURI: "com.apple.speech.synthesis.voice.Bells" });
  const jokes = [voice("Albert", "en-US"), voice("Bad News", "en-US", { default: true }), bells];
  const robot = voice("Eddy (English (United States))", "en-US");
  assert.equal(chosen("en-US", ...jokes), undefined);
  assert.equal(chosen("en-US", ...jokes, robot), robot.name);
  assert.equal(chosen("en-US", ...jokes, robot, voice("Daniel", "en-GB")), "Daniel");
  assert.equal(chosen("es", voice("Alberto", "es-ES")), "Alberto");
});

test("Android's tags are understood, and handed back in the usual form", () => {
  const tags = [
    "eng-GB-f000",
    "eng-US-f000",
    "deu_DEU_default",
    "fra-FR-f00",
    "spa-ES",
    "ara",
    "en_AU",
  ];
  const voices = tags.map((tag) => voice(tag, tag));
  const langs = ["en-US", "en-AU", "de", "fr-CA", "es", "ar-EG"].map(
    (locale) => chooseVoice(voices, locale).lang,
  );
  assert.deepEqual(langs, ["en-US", "en-AU", "de-DE", "fr-FR", "es-ES", "ar"]);
});
