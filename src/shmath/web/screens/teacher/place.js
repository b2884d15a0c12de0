// Where in a class she is. Tabs are no steps: Back leaves the class.

/**
 * Opens a class at the start of a tab, whatever step the last tab had reached.
 * @param {string} code @param {string} tab @param {boolean} [replace]
 */
export function openClass(code, tab, replace) {
  history[replace ? "replaceState" : "pushState"]({ tab }, "", `#/teach/${code}`);
  for (const news of ["popstate", "hashchange"]) dispatchEvent(new Event(news));
}
