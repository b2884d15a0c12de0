/**
 * The list without the item if it was there, and otherwise with it at the end.
 * @template T @param {T[]} list @param {T} item
 */
export function toggled(list, item) {
  return list.includes(item) ? list.filter((each) => each !== item) : [...list, item];
}
