// The end of a game.
import { call } from "../../lib/api.js";
import { dayOf } from "../../lib/days.js";
import { save } from "../../lib/files.js";
import { html } from "../../lib/html.js";
import { Icon } from "../../lib/icons.js";
import { SEATS, other, starsOf, withUnaided } from "../../lib/seats.js";
import { go } from "../../lib/steps.js";
import { t } from "../../lib/words.js";
import { keepChoices, playing } from "../../store/children.js";
import { keptGame, takeSeat } from "../../store/seats.js";
import { useEffect } from "../../vendor/hooks.js";
import { Card } from "../cards.js";
import { Face, hasFace } from "../faces.js";
import { useErrand } from "../hooks.js";
import { sound } from "../sound.js";
import { Problem, classes, focus } from "../ui.js";
import { useSpoken } from "../voice.js";
import { namesOf, nearSeat } from "./names.js";
import { lineOf } from "./prompts.js";

const CONFETTI = 36;

const Confetti = () => html`
  <div class="confetti" aria-hidden="true">
    ${Array.from(
      { length: CONFETTI },
      (_, n) => html`
        <span style=${{ left: `${(n * 37) % 100}%`, animationDelay: `${((n * 7) % 12) / 10}s` }}>
          <${Icon} name=${["star", "h", "gem"][n % 3]} />
        </span>
      `,
    )}
  </div>
`;

/**
 * @param {{game: TableView, token?: string, send: Send, fresh: boolean, children?: Children}} props
 *   `children` replace the rematch
 */
export function Result({ game, token, send, fresh, children }) {
  const result = /** @type {ResultView} */ (game.result);
  const names = namesOf(game);
  const errand = useErrand();
  const seats = [nearSeat(game), other(nearSeat(game))];
  const [guided, bot] = [game.opponent === "guide", game.players[seats[1]]?.bot];
  const won = Boolean(result.winner && game.seats.includes(result.winner) && !result.resigned);
  useEffect(() => {
    if (fresh) sound(won ? "win" : "end");
    if (guided) keepChoices({ learned: true });
  }, []);

  /** Only what was earned is named. @param {string} label @param {number} points */
  const earned = (label, points) =>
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

  /** @param {Seat} seat */
  function pile(seat) {
    const [{ unaided, available }, points, person] = [
      withUnaided(result.arithmetic[seat]),
      game.points[seat],
      !game.players[seat]?.bot,
    ];
    return html`
      <div class=${classes({ standing: true, won: result.winner === seat })}>
        <div class="spread">
          <b>${names[seat] ?? t("you")}</b>
          ${
            person &&
            html`
              <span class="points" role="img" aria-label=${t("table-points", { n: points.total })}>
                <${Icon} name="gem" />
                ${points.total}
              </span>
            `
          }
          <span class="stars" role="img" aria-label=${t("table-stars", { n: starsOf(game, seat) })}>
            <${Icon} name="star" />
            ${starsOf(game, seat)}
          </span>
        </div>
        <div class="fan">
          ${result.piles[seat].map(
            (card, n) => html`
              <span class="slot" style=${{ animationDelay: `${n * 0.12}s` }}>
                <${Card} card=${card} />
              </span>
            `,
          )}
        </div>
        ${
          person &&
          html`
            ${earned(t("result-spotted", { unaided, available }), points.captures)}
            ${earned(t("result-catches"), points.catches)} ${earned(t("result-runs"), points.runs)}
            ${earned(t("result-focus"), points.focus ?? 0)}
          `
        }
      </div>
    `;
  }

  const tally = seats.map((seat) =>
    t("result-won", { who: names[seat], n: game.tally[SEATS.indexOf(seat)] }),
  );
  if (game.tally[2]) tally.push(t("result-ties", { n: game.tally[2] }));
  const line = result.resigned
    ? t("result-resigned", { who: names[result.resigned] })
    : result.winner && lineOf(bot, won ? "lost" : "won");
  const verdict = result.winner ? t("result-wins", { who: names[result.winner] }) : t("result-tie");
  useSpoken([verdict, line, guided && t("result-learned")].filter(Boolean).join(" "));
  const { day = dayOf(), partOf } = keptGame(game.id) ?? {};
  const saveRecord = () =>
    errand.run(async () =>
      save(
        await call("GET", `games/${game.id}/record`, { token }),
        "shmath",
        day,
        ...seats.map((seat) => names[seat] ?? game.players[seat]?.name ?? ""),
      ),
    );
  const onward =
    partOf &&
    html`
      <a class="button primary" href="#/${partOf}">
        ${t("controls-next")}
        <${Icon} name="next" />
      </a>
    `;
  return html`
    <section class="panel result">
      ${won && fresh && html`<${Confetti} />`}
      <header>
        ${hasFace(bot) && html`<${Face} name=${bot} mood="happy" />`}
        <div>
          <h2 ref=${focus} tabindex="-1" class=${classes({ cheer: won })}>${verdict}</h2>
          ${line && html`<p>${line}</p>`}
        </div>
      </header>
      ${seats.map(pile)}
      ${
        won &&
        ["today", "map"].includes(partOf ?? "") &&
        !result.earned &&
        html`<p>${t("map-not-earned")}</p>`
      }
      ${
        guided
          ? html`
              <p>${t("result-learned")}</p>
              <a class="button primary" href="#/new/computer">
                <${Icon} name="play" />
                ${t("start-computer")}
              </a>
            `
          : html`
              ${
                children ??
                onward ??
                html`
                  ${
                    game.tally.reduce((a, b) => a + b) > 1 &&
                    html`<p class="tally">${tally.join(" · ")}</p>`
                  }
                  <${Rematch}
                    game=${game}
                    token=${token}
                    onOffer=${() => errand.run(() => send("POST", "/rematch"))}
                  />
                `
              }
              <div class="row">
                <a
                  class="button"
                  href="${game.opponent === "class" ? location.hash : "#"}/review/${game.id}"
                >
                  ${t("result-review")}
                </a>
                <button onClick=${saveRecord}>${t("result-record")}</button>
              </div>
            `
      }
      <${Problem} message=${errand.problem} />
    </section>
  `;
}

/** @param {{game: TableView, token?: string, onOffer: () => void}} props */
function Rematch({ game, token, onOffer }) {
  const { rematch, you, offers } = game;
  async function follow() {
    const children = keptGame(game.id)?.children ?? [playing().id];
    if (rematch && token) await takeSeat(rematch, { token, children });
    go(`game/${rematch}`);
  }
  // Go at once, unless this is a look back at a game whose rematch was already opened.
  useEffect(() => {
    if (rematch && you && !keptGame(rematch)) follow();
  }, [rematch]);
  // An offer lasts only while its maker is here, or the game would start without them.
  const waiting = Boolean(you && offers.includes(you) && !rematch);
  useEffect(() => {
    if (!waiting) return;
    const withdraw = () =>
      call("DELETE", `games/${game.id}/rematch`, { token, keepalive: true }).catch(() => {});
    addEventListener("pagehide", withdraw);
    return () => {
      removeEventListener("pagehide", withdraw);
      withdraw();
    };
  }, [waiting]);

  if (rematch) return html`<button class="primary" onClick=${follow}>${t("result-next")}</button>`;
  if (!you || !game.players[other(you)]) return null;
  const partner = namesOf(game)[other(you)] ?? "";
  const offered = offers.includes(you);
  return html`
    <p role="status">
      ${offers.length > 0 && t(offered ? "result-waiting" : "result-offered", { who: partner })}
    </p>
    <button class="primary" aria-disabled=${offered} onClick=${offered ? null : onOffer}>
      <${Icon} name="play" />
      ${t("result-rematch")}
    </button>
  `;
}
