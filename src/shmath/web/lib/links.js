// Links as they arrive from messengers and mail.

const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cc}]/gu;
const MOST_WRAPPINGS = 5;
/**
 * What follows each kind of link's name. Whatever comes after that was added on the way.
 * @type {Record<string, RegExp>}
 */
const WHOLE = {
  task: /^\d+\.[\w-]+/, // Python tells whether these two are whole
  "hand-in": /^\d+\.[\w-]+/,
  game: /^[0-9a-f]{20}/,
  join: /^[a-z0-9]{6,}/i,
  teach: /^[a-z0-9]{6}(\/([0-9a-f]{64}|[\w-]{43})|(?![\w/]))/i,
};
const LINK = new RegExp(`^/?(${Object.keys(WHOLE).join("|")})/(.*)`);

/** A run that is no character, as where a link was cut, stays. @param {string} escapes */
function unescaped(escapes) {
  try {
    return decodeURIComponent(escapes);
  } catch {
    return escapes;
  }
}

/**
 * The page's address in a link. It is null if the link's end is missing.
 * @param {string} link
 * @returns {string | null}
 */
export function mend(link) {
  let plain = link;
  for (let n = 0; n < MOST_WRAPPINGS; n++)
    plain = plain.replace(/(%[0-9a-f]{2})+/gi, unescaped).replace(INVISIBLE, "");
  const [, kind, rest] = LINK.exec(plain.replace(/^[^#]*#+/, "")) ?? [];
  if (!kind) return link.replace(/^[^#]*(#\/?)?/, "");
  const whole = WHOLE[kind].exec(rest.replace(/\s/g, kind === "join" ? "$&" : ""));
  return whole && `${kind}/${whole[0]}`;
}
