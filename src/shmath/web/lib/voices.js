// Which of a device's voices reads to a child.

// Apple lists these among the real ones. Their names are translated, and their URIs are not.
const NOVELTY = new RegExp(
  "(^|\\.)(albert|bad ?news|bahh|bells|boing|bubbles|cellos|deranged|good ?news|hysterical|" +
    "jester|(pipe )?organ|princess|superstar|trinoids|whisper|wobble|zarvox)( \\(|$)",
  "i",
);
const ROBOTIC =
  /eloquence|(^|\.)(eddy|flo|fred|grand[mp]a|junior|kathy|ralph|reed|rocko|sandy|shelley)( \(|$)/i;

/** Android's tags may be `en_GB`, `eng-US-f000` or `deu_DEU_default`. @param {string} tag */
function partsOf(tag) {
  const [language, ...rest] = tag.split(/[-_]/);
  const region = rest.find((part) => /^[A-Z]{2,3}$/.test(part))?.slice(0, 2);
  return { language: /^[a-z]{2,3}$/i.test(language) && new Intl.Locale(language).language, region };
}

/**
 * Any voice but the device's own would send the words away.
 * @template {SpeechSynthesisVoice} Voice
 * @param {Voice[]} voices @param {string} locale
 * @returns {{voice: Voice, lang: string} | undefined} `lang` is a tag that a browser accepts
 */
export function chooseVoice(voices, locale) {
  const wanted = partsOf(locale);
  /** @param {Voice} voice @param {RegExp} kind */
  const is = (voice, kind) => kind.test(voice.name) || kind.test(voice.voiceURI);
  /** @param {Voice} voice */
  const merit = (voice) =>
    4 * Number(!is(voice, ROBOTIC)) +
    2 * Number(Boolean(wanted.region) && partsOf(voice.lang).region === wanted.region) +
    Number(Boolean(voice.default));
  const [voice] = voices
    .filter((each) => each.localService && !is(each, NOVELTY))
    .filter((each) => partsOf(each.lang).language === wanted.language)
    .sort((one, other) => merit(other) - merit(one));
  const lang = voice && [wanted.language, partsOf(voice.lang).region].filter(Boolean).join("-");
  return voice && { voice, lang };
}
