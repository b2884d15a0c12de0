// A certificate, which prints on one sheet. Straight after her sums it is a celebration.
import { daysAgo } from "../../lib/days.js";
import { html } from "../../lib/html.js";
import { Icon } from "../../lib/icons.js";
import { go } from "../../lib/steps.js";
import { dateOf, t } from "../../lib/words.js";
import { Offers, isOfTables, subjectOf, useFinished } from "../../parts/child/finished.js";
import { Confetti } from "../../parts/confetti.js";
import { Picture } from "../../parts/picture.js";
import { sound } from "../../parts/sound.js";
import { NextButton, Page, PrintButton, Waiting } from "../../parts/ui.js";
import { useSpoken } from "../../parts/voice.js";
import { playing } from "../../store/children.js";
import { useEffect } from "../../vendor/hooks.js";

/** @param {CertificateView} certificate */
const claimOf = ({ untimed }) => t(untimed ? "certificate-known" : "certificate-quick");

/** With no name, there is a line to write one on. @param {{certificate: CertificateView}} props */
function Sheet({ certificate }) {
  const child = playing();
  const star = html`<${Icon} name="star" />`;
  return html`
    <article class="certificate">
      <h2>${star}${t("certificate-title")}${star}</h2>
      <${Picture} child=${child} />
      <b class="holder"><bdi translate=${false}>${child.name}</bdi></b>
      <p>${claimOf(certificate)}</p>
      <strong>${subjectOf(certificate)}</strong>
      ${!isOfTables(certificate) && html`<p>${t("certificate-to-13")}</p>`}
      <footer>
        <span>${dateOf(daysAgo(certificate.ago), { dateStyle: "long" })}</span>
        <b>${t("title")}</b>
      </footer>
    </article>
  `;
}

/** @param {{certificate: CertificateView, finished: FinishedView}} props */
function Celebration({ certificate, finished }) {
  useEffect(() => sound("win"), []);
  useSpoken(`${t("certificate-cheer")} ${claimOf(certificate)} ${subjectOf(certificate)}`);
  return html`
    <${Confetti} />
    <${NextButton} onClick=${() => go("today", true)} />
    <${Offers} finished=${finished} />
  `;
}

/** @param {{id: string, fresh?: string}} props */
export function Certificate({ id, fresh }) {
  const { finished, problem } = useFinished();
  if (!finished) return html`<${Waiting} problem=${problem} />`;
  const certificate = finished.certificates.find((each) => each.id === id);
  if (!certificate) return html`<${Waiting} problem=${t("not-found")} />`;
  const title = t(fresh ? "certificate-cheer" : "certificate-title");
  return html`
    <${Page} kind="page awarded" title=${title} tools=${html`<${PrintButton} />`}>
      <${Sheet} certificate=${certificate} />
      ${
        fresh
          ? html`<${Celebration} certificate=${certificate} finished=${finished} />`
          : html`<a class="button" href="#/grown-up">${t("door-progress")}</a>`
      }
    <//>
  `;
}
