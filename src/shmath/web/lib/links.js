// Links as they arrive from messengers and mail.

const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cc}]/gu;
const WRAP = /=?\r?\n[> ]*/g; // a mail program may break a line anywhere, and quote it
const MOST_WRAPPINGS = 5;
/**
 * What follows each kind of link's name. Whatever comes after that was added on the way.
 * @type {Record<string, RegExp>}
 */
const WHOLE = {
  task: /^\d+\.[\w-]+/, // Python tells whether these two are whole
  "hand-in": /^\d+\.[\w-]+/,
  game: /^[0-9a-f]{20}/,
  join: /^[a-z0-9]{6,}(\/[^/]+)?/i, // a card that no server knows bears her name
  teach: /^[a-z0-9]{6}(\/([0-9a-f]{64}|[\w-]{43})|(?![\w/]))/i,
  family: /^(([\w-]{32,128}\.)+\w{7})?/, // `keysIn` tells whether it is whole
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

/** Without mail scanners' escapes, and whatever cannot be seen. @param {string} text */
function unwrapped(text) {
  for (let n = 0; n <= MOST_WRAPPINGS; n++) {
    text = text
      .replace(WRAP, "")
      .replace(INVISIBLE, "")
      // One gateway writes % as - and / as _, and later # as *.
      .replace(/\/v2\/url\?u=(?:3D)?([\w.-]+)/g, (_, link) =>
        "/".concat(link.replaceAll("-", "%").replaceAll("_", "/")),
      )
      .replace(/(\/v3\/__\S*?)\*\/(\S*?)__;/g, "$1#/$2;")
      .replace(/(%[0-9a-f]{2})+/gi, unescaped);
  }
  return text;
}

/**
 * The page's address in a link. It is null if the link's end is missing.
 * @param {string} link
 * @returns {string | null}
 */
export function mend(link) {
  const [, kind, rest] = LINK.exec(unwrapped(link).replace(/^[^#]*#+/, "")) ?? [];
  if (!kind) return link.replace(/^[^#]*(#\/?)?/, "");
  // A link may have been pasted twice, or into itself.
  const [own, again] = rest.split(/(https?:\/\/.*)/);
  const whole = WHOLE[kind].exec(own.replace(/\s/g, kind === "join" ? "$&" : ""));
  if (!whole?.[0] && again?.includes(`#/${kind}/`)) return mend(again);
  return whole && `${kind}/${whole[0]}`;
}

/**
 * A site's host and folder, however its address is spelt. A scanner's wrapping comes before it.
 * @param {string} address
 */
export const siteOf = (address) =>
  address
    .toLowerCase()
    .replace(/^.*https?:\/\//, "")
    .replace(/\?.*/, "")
    .replace(/\/(index\.html)?$/, "");

/**
 * The first link in a message: its site, its `mend`ed path, and whether Shmath makes such links.
 * @param {string} message
 */
export function linkIn(message) {
  const plain = unwrapped(message).trim();
  const [before, rest = ""] = plain.split(/#\/(.*)/);
  const [path] = /^join\//.test(rest) && !/\s/.test(message.trim()) ? [rest] : rest.split(" ");
  const known = LINK.test(path);
  const site = siteOf(before.split(" ").pop() ?? "");
  return { site, known, path: mend(`#/${path}`) };
}

/** Seven letters and digits that change with any of the text's: FNV-1a. @param {string} text */
function checkOf(text) {
  let hash = 0x811c9dc5;
  for (const letter of text) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(36).padStart(7, "0");
}

/** The address that brings these children to a device. @param {string[]} keys */
export const familyPath = (keys) => `family/${keys.join(".")}.${checkOf(keys.join("."))}`;

/** None if the link was cut or mangled. @param {string} text what follows "family/" */
export function keysIn(text) {
  const keys = text.split(".").slice(0, -1);
  return familyPath(keys) === `family/${text}` ? [...new Set(keys)] : [];
}
