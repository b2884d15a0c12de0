// Tests of what a file holds, to be passed before any of it is kept.

/** @typedef {(value: any) => boolean} Test */

/** @type {(pattern: RegExp) => Test} */
export const like = (pattern) => (value) => typeof value === "string" && pattern.test(value);
/** @type {(allowed: unknown[]) => Test} */
export const oneOf = (allowed) => (value) => allowed.includes(value);
/** @type {(test: Test, most?: number) => Test} */
export const arrayOf =
  (test, most = Infinity) =>
  (value) =>
    Array.isArray(value) && value.length <= most && value.every(test);

/** @param {Record<string, Test>} needed @param {Record<string, Test>} optional @returns {Test} */
export function shaped(needed, optional) {
  const tests = new Map(Object.entries({ ...needed, ...optional }));
  return (value) =>
    value?.constructor === Object &&
    Object.keys(needed).every((key) => key in value) &&
    Object.keys(value).every((key) => tests.get(key)?.(value[key]));
}
