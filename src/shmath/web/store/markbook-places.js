// Which class a hand-in counts in, and for whom. A child may be in several of a teacher's classes.
import { dayOf } from "../lib/days.js";

/** @typedef {import("./markbook.js").Lists} Lists */

/** @param {string} book @param {string} sender */
export const matchId = (book, sender) => `${book} ${sender}`;

/**
 * A hand-in counts in the class that owns its task, where `pupil` is "" until she is matched. If
 * no class does, it counts where she is matched, but not in a class that only came later.
 * @param {Lists} lists
 * @returns {(entry: Entry) => {book: string, pupil: string}[]}
 */
export function placesIn({ books, matches, tasks }) {
  const matched = new Map(matches.map(({ id, pupil }) => [id, pupil]));
  const owners = new Map(
    books.flatMap((book) => {
      const links = tasks.flatMap((task) => (task.book === book.id ? task.links : []));
      return [...(book.past ?? []), ...links.map(({ id }) => id)].map((id) => [id, book]);
    }),
  );
  return ({ sender, task, day }) => {
    const owner = owners.get(task);
    const hers = owner ? [owner] : books.filter(({ id }) => matched.has(matchId(id, sender)));
    const places = hers.filter(({ at }, n) => n === 0 || dayOf(at) <= day);
    return places.map(({ id }) => ({ book: id, pupil: matched.get(matchId(id, sender)) ?? "" }));
  };
}

/**
 * A class's hand-ins with those that are no class's yet, and its matches by sender.
 * @param {Lists} lists @param {Entry[]} all
 * @param {string} id "" for all that are unmatched
 */
export function shareOf(lists, all, id) {
  const placesOf = placesIn(lists);
  const entries = all.filter((entry) => {
    const places = placesOf(entry);
    return !places.length || places.some(({ book, pupil }) => (id ? book === id : !pupil));
  });
  // Outside a class, a match only says that its pupil is spoken for.
  const matches = lists.matches
    .filter((each) => !id || each.id === matchId(id, each.sender))
    .map((each) => [id ? each.sender : each.id, each.pupil]);
  return { entries, matches: Object.fromEntries(matches) };
}
