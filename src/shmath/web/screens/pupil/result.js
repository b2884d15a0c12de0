// How the teams did, and what she herself earned.
import { html } from "../../lib/html.js";
import { t } from "../../lib/words.js";
import { TeamName, TeamScore } from "../../parts/teacher/teams.js";

/** @param {{team: TeamView["team"]}} props */
export const HerTeam = ({ team }) => html`
  <p><${TeamName} team=${team}>${t("team-yours", { team: t(`team-${team}`) })}<//></p>
`;

/** @param {{result: HerResultView}} props */
export const TeamResult = ({ result }) => html`
  <section class="hero her-result" role="status">
    <${TeamScore} score=${result} />
    <${HerTeam} team=${result.team} />
    ${
      result.points > 0 &&
      html`<p>${t("team-earned", { points: t("table-points", { n: result.points }) })}</p>`
    }
  </section>
`;
