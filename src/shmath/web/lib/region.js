// What differs from one country to the next.

/**
 * The day on which a region's weeks start: 1 for Monday to 7 for Sunday. Monday where the browser
 * does not know.
 * @param {string} language such as "en-US"
 */
export function firstWeekday(language) {
  try {
    const locale = /** @type {any} */ (new Intl.Locale(language));
    // A language alone says nothing of where she is: "en" would be taken for the United States.
    const week = locale.region && (locale.getWeekInfo?.() ?? locale.weekInfo);
    return /** @type {number} */ (week?.firstDay ?? 1);
  } catch {
    return 1; // a tag that is none, such as "en-US@posix"
  }
}
