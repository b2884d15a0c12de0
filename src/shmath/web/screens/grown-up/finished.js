// Her certificates, to print again, and the step that she is ready for.
import { daysAgo } from "../../lib/days.js";
import { html } from "../../lib/html.js";
import { Icon } from "../../lib/icons.js";
import { dateOf, t } from "../../lib/words.js";
import { Offers, subjectOf } from "../../parts/child/finished.js";

/** @param {{finished: FinishedView}} props */
export const Ready = ({ finished }) =>
  (finished.next || finished.divide) &&
  html`
    <section class="notice screen-only">
      <p>${t("finished-ready")}</p>
      <${Offers} finished=${finished} />
    </section>
  `;

/** The newest first. @param {{certificates: CertificateView[]}} props */
export function Certificates({ certificates }) {
  /** @param {CertificateView} certificate */
  const line = (certificate) => html`
    <li>
      <a href="#/certificate/${certificate.id}">
        <b>${subjectOf(certificate)}<small>${dateOf(daysAgo(certificate.ago))}</small></b>
        <${Icon} name="next" />
      </a>
    </li>
  `;
  if (!certificates.length) return null;
  return html`
    <section class="panel screen-only">
      <h2>${t("certificate-list")}</h2>
      <ul class="list certificates">
        ${certificates.map(line).reverse()}
      </ul>
    </section>
  `;
}
