// What this browser remembers. Where storage is blocked, it lasts until the page closes.

const PREFIX = "shmath.";
/** @type {Map<string, string>} */
const unsaved = new Map();
export const storage = { full: false };

/** @template T @param {string} key @param {T} fallback @returns {T} */
export function recall(key, fallback) {
  try {
    return JSON.parse(unsaved.get(key) ?? localStorage.getItem(PREFIX + key) ?? "") ?? fallback;
  } catch {
    return fallback;
  }
}

/**
 * False if it will not outlast the page.
 * @param {string} key
 * @param {unknown} value null forgets it
 */
export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
    return true;
  } catch (error) {
    storage.full ||= error instanceof DOMException && error.name === "QuotaExceededError";
    unsaved.set(key, JSON.stringify(value));
    return false;
  }
}

/**
 * Everything under one heading, newest first. Each has its own key, so two tabs never collide.
 * @param {string} heading @returns {any[]}
 */
export function recallAll(heading) {
  const keys = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) keys.add(key.slice(PREFIX.length));
  } catch {
    // Storage is blocked: only the unsaved keys exist.
  }
  return [...keys]
    .filter((key) => key.startsWith(`${heading}.`))
    .map((key) => recall(key, /** @type {any} */ (null)))
    .filter(Boolean)
    .sort((a, b) => b.at - a.at);
}

/** @param {"pupil" | "teacher"} role @param {string} code @returns {KeptClass | null} */
export const keptClass = (role, code) => recall(`${role}.${code}`, null);

/** @param {"pupil" | "teacher"} role @param {Partial<KeptClass> & {code: string}} kept */
export const keepClass = (role, kept) =>
  remember(`${role}.${kept.code}`, { ...keptClass(role, kept.code), ...kept, at: Date.now() });
