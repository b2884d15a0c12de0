// The end of a game.
import { html } from "../../lib/html.js";
import { Icon } from "../../lib/icons.js";
import { headStartOf, other, starsOf, withUnaided } from "../../lib/seats.js";
import { t } from "../../lib/words.js";
import { keepChoices } from "../../store/children.js";
import { keptGame } from "../../store/seats.js";
import { useEffect } from "../../vendor/hooks.js";
import { Card, Stars } from "../cards.js";
import { Confetti } from "../confetti.js";
import { Face, hasFace } from "../faces.js";
import { useErrand } from "../hooks.js";
import { Picture } from "../picture.js";
import { sound } from "../sound.js";
import { Problem, classes, focus } from "../ui.js";
import { useSpoken } from "../voice.js";
import { botOf } from "./lines.js";
import { namesOf, nearSeat } from "./names.js";
import { Rematch } from "./rematch.js";
import { childrenOf } from "./seat.js";
import { startGame } from "./start.js";

/** Only what was earned is named. @param {{label: string, points?: number}} props */
const Earned = ({ label, points = 0 }) =>
  points > 0 &&
  html`
    <small class="spread">
      ${label}
      <span class="points">
        <${Icon} name="gem" />
        ${points}
      </span>
    </small>
  `;

/** @param {{cards: string[], given: number}} props */
const Fan = ({ cards, given }) => html`
  <div class="fan">
    ${cards.map(
      (card, n) => html`
        <span class="slot" style=${{ animationDelay: `${n * 0.12}s` }}>
          <${Card} card=${card} />
        </span>
      `,
    )}
    <${Stars} n=${given} />
  </div>
`;

/** @param {{game: TableView, result: ResultView, seat: Seat}} props */
function Standing({ game, result, seat }) {
  const { unaided, available } = withUnaided(result.arithmetic[seat]);
  const points = game.points[seat];
  const scored = !game.players[seat]?.bot && points.total > 0;
  const stars = starsOf(game, seat);
  const child = childrenOf(game)[seat];
  return html`
    <div class=${classes({ standing: true, won: result.winner === seat })}>
      <div class="spread">
        ${child && html`<${Picture} child=${child} />`}
        <b>${namesOf(game)[seat] ?? t("you")}</b>
        ${
          scored &&
          html`
            <span class="points" role="img" aria-label=${t("table-points", { n: points.total })}>
              <${Icon} name="gem" />
              ${points.total}
            </span>
          `
        }
        <span class="stars" role="img" aria-label=${t("table-stars", { n: stars })}>
          <${Icon} name="star" />
          ${stars}
        </span>
      </div>
      ${stars > 0 && html`<${Fan} cards=${result.piles[seat]} given=${headStartOf(game, seat)} />`}
      ${
        scored &&
        html`
          <${Earned}
            label=${t("result-spotted", { unaided, available })}
            points=${points.captures}
          />
          <${Earned} label=${t("result-catches")} points=${points.catches} />
          <${Earned} label=${t("result-runs")} points=${points.runs} />
          <${Earned} label=${t("result-focus")} points=${points.focus} />
        `
      }
    </div>
  `;
}

/**
 * After How to play: on to a real game, or once more if she gave it up.
 * @param {{learned: boolean, rules?: Rules}} props
 */
function AfterGuide({ learned, rules }) {
  const errand = useErrand();
  useEffect(() => {
    if (learned) keepChoices({ learned });
  }, []);

  const again = () => errand.run(() => startGame("guide", undefined, { rules }));

  if (!learned)
    return html`
      <button class="primary" onClick=${again}>
        <${Icon} name="book" />
        ${t("start-learn")}
      </button>
      <${Problem} message=${errand.problem} />
    `;
  return html`
    <p>${t("result-learned")}</p>
    <a class="button primary" href="#/new/computer">
      <${Icon} name="play" />
      ${t("start-computer")}
    </a>
  `;
}

/** @param {{to: string}} props */
const Onward = ({ to }) => html`
  <a class="button primary" href="#/${to}">
    ${t("controls-next")}
    <${Icon} name="next" />
  </a>
`;

/**
 * @param {{game: TableView, token?: string, send: Send, fresh: boolean, line?: string,
 *   children?: Children}} props `children` replace the rematch
 */
export function Result({ game, token, send, fresh, line, children }) {
  const result = /** @type {ResultView} */ (game.result);
  const names = namesOf(game);
  const bot = botOf(game);
  const { partOf, guide } = keptGame(game.id) ?? {};
  const guided = game.opponent === "guide";
  const learned = guided && Boolean(game.you) && !result.resigned;
  const won = Boolean(result.winner && game.seats.includes(result.winner) && !result.resigned);
  const verdict = result.winner ? t("result-wins", { who: names[result.winner] }) : t("result-tie");
  const { resigned, catching_up } = result;
  const news = catching_up && t("head-start-shrinks", { who: names[catching_up] });
  const remark = resigned ? t("result-resigned", { who: names[resigned] }) : (news ?? line);
  useSpoken([verdict, remark, learned && t("result-learned")].filter(Boolean).join(" "));
  useEffect(() => {
    if (fresh) sound(won ? "win" : "end");
  }, []);

  const seats = [nearSeat(game), other(nearSeat(game))];
  const unearned = won && ["today", "map"].includes(partOf ?? "") && !result.earned;
  const why = game.head_start.some(Boolean) ? "map-not-level" : "map-not-earned";
  const next = partOf
    ? html`<${Onward} to=${partOf} />`
    : html`<${Rematch} game=${game} token=${token} send=${send} />`;
  const review = `${game.opponent === "class" ? location.hash : "#"}/review/${game.id}`;
  return html`
    <section class="panel result">
      ${(won || news) && fresh && html`<${Confetti} />`}
      <header>
        ${hasFace(bot) && html`<${Face} name=${bot} mood=${game.reaction?.mood} />`}
        <div>
          <h2 ref=${focus} tabindex="-1" class=${classes({ cheer: won })}>${verdict}</h2>
          ${remark && html`<p class=${classes({ line, "catching-up": news })}>${remark}</p>`}
        </div>
      </header>
      ${seats.map((seat) => html`<${Standing} game=${game} result=${result} seat=${seat} />`)}
      ${unearned && html`<p>${t(why)}</p>`}
      ${guided ? html`<${AfterGuide} learned=${learned} rules=${guide} />` : (children ?? next)}
      ${!guided && html`<a class="button" href=${review}>${t("result-review")}</a>`}
    </section>
  `;
}
