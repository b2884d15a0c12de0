// The tally with each person whom she plays. It comes after Home's first draw.
import { html } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { useDiary } from "../../parts/diary.js";
import { familyAndGuests, idsAsRival, asPartner, rivalriesOf } from "../../parts/game/people.js";
import { FaceOf } from "../../parts/game/sitter.js";
import { hasServer } from "../../parts/site.js";
import { keepChoices, playing } from "../../store/children.js";
import { gamesOf } from "../../store/seats.js";

/** @typedef {import("../../parts/game/people.js").Person} Person */

/**
 * A friend's name is kept only with their games, on the device that played them.
 * @param {RivalView} rival @returns {Person | undefined} nobody, for a sibling who was deleted
 */
function personCalled({ id, by_link }) {
  const known = [...familyAndGuests(), { name: "" }].find((it) => idsAsRival(it).includes(id));
  if (known || !by_link) return known;
  const players = gamesOf(playing().id).flatMap(({ people }) =>
    Object.values(people?.players ?? {}),
  );
  return { name: players.find((player) => player?.rival === id)?.name || t("friend") };
}

export function Rivals() {
  const { diary } = useDiary();
  const lines = diary?.rivals.map((rival) => {
    const person = personCalled(rival);
    const ids = person?.child ? idsAsRival(person) : [rival.id];
    const all = rivalriesOf(diary, ids);
    if (!person || all[all.length - 1] !== rival) return null;
    const [won, lost, tied] = /** @type {const} */ (["won", "lost", "tied"]).map((outcome) =>
      all.reduce((sum, each) => sum + each[outcome], 0),
    );
    const name = person.name || t(person.child ? "profile-unnamed" : "setup-guest");
    const wins = [t("result-won", { who: null, n: won }), t("result-won", { who: name, n: lost })];
    const byLink = rival.by_link && hasServer;
    return html`
      <li>
        <a
          href="#/new/${byLink ? "friend" : "local"}"
          onClick=${() => void (byLink || keepChoices(asPartner(person)))}
        >
          <${FaceOf} person=${person} />
          <b>
            <bdi translate=${false}>${name}</bdi>${" "}
            <small
              >${[...wins, ...(tied ? [t("result-ties", { n: tied })] : [])].join(" · ")}</small
            >
          </b>
        </a>
      </li>
    `;
  });
  if (!lines?.some(Boolean)) return null;
  return html`
    <section class="panel rivals">
      <h2>${t("start-rivals")}</h2>
      <ul class="list">
        ${lines}
      </ul>
    </section>
  `;
}
