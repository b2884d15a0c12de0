// A lesson's two teams. Each has a name and a shape as well as a colour.
import { html } from "../../lib/html.js";
import { Icon } from "../../lib/icons.js";
import { t } from "../../lib/words.js";

const ROOM = 1000; // points beyond the leader's, so that both bars have somewhere to grow

/** @typedef {TeamView["team"]} Team */

/** @param {{team: Team}} props */
export const TeamSign = ({ team }) => html`
  <span class="team-sign ${team}" role="img" aria-label=${t(`team-${team}`)}>
    <${Icon} name=${team} />
  </span>
`;

/** @param {{team: Team, children?: Children}} props `children` take the place of its name */
export const TeamName = ({ team, children }) => html`
  <span class="team-name">
    <span class="team-sign ${team}"><${Icon} name=${team} /></span>
    ${children ?? t(`team-${team}`)}
  </span>
`;

/** The teams keep their places, whoever leads. @param {{score: TeamsView}} props */
export function TeamScore({ score: { teams, final, winner } }) {
  const most = Math.max(1, ...teams.map(({ points }) => points)) + (final ? 0 : ROOM);
  return html`
    <div class="team-score">
      ${final && html`<h2>${t(`team-won-${winner ?? "both"}`)}</h2>`}
      ${teams.map(
        ({ team, points, extra }) => html`
          <div class="team ${team}">
            <p class="spread">
              <${TeamName} team=${team} />
              <span>${t("table-points", { n: points })}</span>
            </p>
            <div class="team-bar"><i style=${{ width: `${(100 * points) / most}%` }}></i></div>
            ${extra > 0 && html`<small>${t("team-extra", { n: extra })}</small>`}
          </div>
        `,
      )}
    </div>
  `;
}
