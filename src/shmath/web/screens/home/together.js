// A game between people: pick the faces, and deal. A friend picks her own when she joins.
import { html } from "../../lib/html.js";
import { go } from "../../lib/steps.js";
import { t } from "../../lib/words.js";
import { HeadStart, useWorkedOut } from "../../parts/game/head-start.js";
import {
  areSame,
  diaryAt,
  hintsOf,
  idsAsRival,
  isChild,
  lastPartner,
  marginsOf,
  personOf,
  sitDown,
  sitterOf,
  sumsOf,
} from "../../parts/game/people.js";
import { OwnSums, Sitter } from "../../parts/game/sitter.js";
import { dealGame, seatFor, startGame } from "../../parts/game/start.js";
import { useAnswer, useErrand } from "../../parts/hooks.js";
import { PartnerLanguageChoice } from "../../parts/language.js";
import { option, useOwnState } from "../../parts/settings.js";
import { Page, Problem, Switch } from "../../parts/ui.js";
import { useSpoken } from "../../parts/voice.js";
import { keepChoices, playing } from "../../store/children.js";
import { useMemo } from "../../vendor/hooks.js";

/** @typedef {import("../../parts/game/people.js").Person} Person */
/** @typedef {{people?: Person[], stars?: number, original?: boolean}} Chosen */

/**
 * From the first one's side. A diary leaves out the games on sums that she has left, so of two the
 * shorter list holds. A friend's are worked out when she joins.
 * @param {Person[]} people @param {(DiaryView | undefined)[]} diaries
 */
function marginsBetween([one, other], [hers, others]) {
  if (!other) return [];
  const first = marginsOf(hers, idsAsRival(other));
  const second = marginsOf(others, idsAsRival(one)).map((margin) => -margin);
  return !hers || (others && second.length < first.length) ? second : first;
}

/** @param {{kind: "local" | "friend"}} props */
export function Together({ kind }) {
  const errand = useErrand();
  const byLink = kind === "friend";
  const [chosen, change] = useOwnState("together", /** @type {Chosen} */ ({}));
  const { people = [personOf(playing()), ...(byLink ? [] : [lastPartner()])] } = chosen;
  const grownUps = !byLink && !people.some(isChild);
  const original = chosen.original ?? grownUps;
  // Read while she chooses, so that the deal need not wait for them.
  const reading = useMemo(
    () => Promise.all(people.map(diaryAt)),
    people.map(({ child, rules }) => `${child} ${rules}`),
  );
  const diaries = useAnswer(() => reading, [reading]).answer;
  const workedOut = useWorkedOut(diaries && marginsBetween(people, diaries));
  const names = byLink
    ? [null, t("friend")]
    : people.map(({ name }, side) => name.trim() || t(side ? "seat-second" : "seat-first"));
  const label = t(byLink ? "setup-invite" : "setup-go");
  useSpoken(t("profile-who"));

  async function deal() {
    const read = await reading;
    const [first, partner] = people.map((person, side) =>
      sitterOf(person, { byLink, ownSums: !original, diary: read[side] }),
    );
    const { stars: head_start } = chosen;
    const fair =
      head_start === undefined ? { margins: marginsBetween(people, read) } : { head_start };
    const seat = seatFor(people, original ? "standard" : sumsOf(people[0]).rules);
    const wish = { rules: /** @type {Rules} */ ("standard"), ...first, partner, seat };
    const id = await dealGame(kind, undefined, original ? wish : { ...wish, ...fair });
    sitDown(people);
    go(`game/${id}`);
  }

  /** @param {number} side @param {Person} person */
  const withPerson = (side, person) => people.map((each, n) => (n === side ? person : each));

  /** @param {Person} person @param {number} side */
  const sitter = (person, side) => html`
    <${Sitter}
      title=${t(byLink ? "profile-who" : side ? "seat-second" : "seat-first")}
      nameLabel=${t(side ? "setup-partner" : "setup-name")}
      person=${person}
      taken=${people[1 - side]}
      onChange=${(/** @type {Person} */ next) =>
        change({
          people: withPerson(side, next),
          ...(!areSame(next, person) && { stars: undefined }),
        })}
    >
      <${OwnSums}
        person=${original ? { ...person, rules: "standard" } : person}
        onChange=${(/** @type {Rules} */ rules) =>
          change({ people: withPerson(side, { ...person, rules }), original: false })}
      />
    <//>
  `;

  /**
   * Hers and a guest's are remembered, and a sibling's hold for this game.
   * @param {Person} person @param {number} side
   */
  function hintsSwitch(person, side) {
    /** @param {boolean} hints */
    function set(hints) {
      change({ people: withPerson(side, { ...person, hints }) });
      if (person.child === playing().id) keepChoices({ hints });
      if (!person.child) keepChoices({ partnerHints: hints });
    }
    const label = t(side ? "setup-partner-hints" : "setup-hints");
    return html`<${Switch} label=${label} on=${hintsOf(person)} onChange=${set} />`;
  }

  return html`
    <${Page} title=${t(`start-${kind}`)}>
      ${people.map(sitter)}
      ${
        !original &&
        html`<${HeadStart}
          stars=${chosen.stars ?? workedOut}
          names=${names}
          instead=${byLink && chosen.stars === undefined && t("head-start-later")}
          onChange=${(/** @type {number} */ stars) => change({ stars })}
        />`
      }
      <button class="primary large" onClick=${() => errand.run(deal)}>${label}</button>
      <${Problem} message=${errand.problem} />
      <${Switch}
        label=${t("setup-original")}
        on=${original}
        onChange=${(/** @type {boolean} */ on) => change({ original: on })}
      />
      <details class="panel" open>
        <summary>${t("setup-options")}</summary>
        ${people.map(hintsSwitch)}
        ${!byLink && people.some(({ child }) => !child) && html`<${PartnerLanguageChoice} />`}
        <${Switch} label=${t("setup-tries")} ...${option("tries")} />
      </details>
      <button onClick=${() => errand.run(() => startGame("guide"))}>${t("start-learn")}</button>
    <//>
  `;
}
