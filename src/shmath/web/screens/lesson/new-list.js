// A school's list, shown as a table to put right. Nothing is stored until the teacher has seen what would change.
import { Refusal, call } from "../../lib/api.js";
import { html } from "../../lib/html.js";
import { listOf, pupilName, t } from "../../lib/words.js";
import { useAnswer, useErrand } from "../../parts/hooks.js";
import { Dialog, Pasted, PickFile, Problem, Switch, classes, inputOf } from "../../parts/ui.js";
import { useState } from "../../vendor/hooks.js";

/** @typedef {import("./teacher.js").TabProps} TabProps */

/** @param {TabProps} props */
export function NewList(props) {
  const [errand, [pasted, setPasted]] = [useErrand(), useState("")];
  const [read, setRead] = useState(/** @type {PreviewView & {file: Blob} | null} */ (null));
  const [names, setNames] = useState(/** @type {string[] | null} */ (null));
  /** @param {Blob} file @param {number[]} columns */
  const look = (file, columns = []) =>
    errand.run(async () =>
      setRead({
        file,
        ...(await call(
          "POST",
          `classes/${props.board.code}/roster/table?${columns.map((n) => `column=${n}`).join("&")}`,
          { token: props.token, body: file },
        )),
      }),
    );
  function close() {
    setRead(null);
    setNames(null);
  }
  return html`
    <section class="panel">
      <h2>${t("roster-title")}</h2>
      <p>${t("roster-about")}</p>
      <${Pasted} label=${t("roster-paste")} value=${pasted} onChange=${setPasted} />
      <div class="row wrap">
        <button disabled=${!pasted.trim()} onClick=${() => look(new Blob([pasted]))}>
          ${t("roster-read")}
        </button>
        <${PickFile}
          label=${t("roster-file")}
          onPick=${(/** @type {File[]} */ [file]) => look(file)}
        />
      </div>
      <${Problem} message=${errand.problem} />
      ${
        read &&
        html`
          <${Dialog} wide=${!names} title=${t("roster-check")} onClose=${close}>
            ${
              names
                ? html`
                    <${Changes}
                      ...${props}
                      names=${names}
                      onBack=${() => setNames(null)}
                      onDone=${() => (close(), setPasted(""))}
                    />
                  `
                : html`
                    <${Sheet}
                      read=${read}
                      onRows=${(/** @type {PreviewRowView[]} */ rows) => setRead({ ...read, rows })}
                      onColumns=${(/** @type {number[]} */ columns) => look(read.file, columns)}
                      onDone=${setNames}
                    />
                  `
            }
          <//>
        `
      }
    </section>
  `;
}

/**
 * @param {{read: PreviewView, onRows: (rows: PreviewRowView[]) => void, onColumns: (columns:
 *   number[]) => void, onDone: (names: string[]) => void}} props
 */
function Sheet({ read: { headings, columns, rows, doubts }, onRows, onColumns, onDone }) {
  const width = Math.max(headings.length, ...rows.map((row) => row.cells.length));
  const places = Array.from({ length: width }, (_, n) => n).filter((n) =>
    rows.some((row) => row.cells[n]),
  );
  const names = rows.filter((row) => row.pupil && row.name.trim()).map((row) => row.name);
  /** @param {"line" | "column"} fact @param {number} value */
  const doubted = (fact, value) => doubts.some(({ facts }) => facts[fact] === value);
  /** @param {PreviewRowView} row @param {Partial<PreviewRowView>} change */
  const edit = (row, change) =>
    onRows(rows.map((each) => (each === row ? { ...row, ...change } : each)));
  return html`
    ${
      doubts.length > 0 &&
      html`
        <div class="notice">
          <b>${t("roster-doubts")}</b>
          <ul class="facts">
            ${doubts.map((doubt) => html`<li>${new Refusal(200, doubt).message}</li>`)}
          </ul>
        </div>
      `
    }
    <button class="primary" disabled=${!names.length} onClick=${() => onDone(names)}>
      ${t("roster-confirm", { n: names.length })}
    </button>
    <small>${t("roster-sheet-about")}</small>
    <div class="sideways">
      <table class="results list-sheet">
        <tr>
          <th scope="col">${t("roster-line")}</th>
          <th scope="col">${t("roster-name")}</th>
          ${places.map(
            (n) => html`
              <th scope="col" class=${classes({ doubted: doubted("column", n) })}>
                <button
                  aria-pressed=${columns.includes(n)}
                  onClick=${() => onColumns(columns.includes(n) ? columns.filter((each) => each !== n) : [...columns, n].slice(-3))}
                >
                  ${doubted("column", n) && "? "}${headings[n] || t("roster-column", { n: n + 1 })}
                </button>
              </th>
            `,
          )}
        </tr>
        ${rows.map(
          (row) => html`
            <tr class=${classes({ doubted: doubted("line", row.line), left: !row.pupil })}>
              <td>
                <${Switch}
                  label=${`${row.line}${doubted("line", row.line) ? " ?" : ""}`}
                  on=${row.pupil}
                  onChange=${(/** @type {boolean} */ pupil) => edit(row, { pupil })}
                />
              </td>
              <td>
                <input
                  dir="auto"
                  aria-label=${t("roster-name-on", { line: row.line })}
                  maxlength="80"
                  value=${row.name}
                  onInput=${(/** @type {Event} */ e) => edit(row, { name: inputOf(e).value })}
                />
              </td>
              ${places.map((n) => html`<td translate=${false}><bdi>${row.cells[n]}</bdi></td>`)}
            </tr>
          `,
        )}
      </table>
    </div>
  `;
}

/** @param {TabProps & {names: string[], onBack: () => void, onDone: () => void}} props */
function Changes({ board, token, names, onBack, onDone }) {
  const [errand, [replace, setReplace], [same, setSame]] = [
    useErrand(),
    useState(false),
    useState(/** @type {AlikeView[]} */ ([])),
  ];
  const body = {
    names,
    replace,
    respelt: Object.fromEntries(same.map(({ id, new: name }) => [id, name])),
  };
  /** @param {string} query @returns {Promise<ChangesView>} */
  const put = (query) => call("PUT", `classes/${board.code}/pupils${query}`, { token, body });
  const { answer, problem } = useAnswer(() => put("?preview=1"), [replace, same]);
  /** @param {AlikeView} alike */
  const offer = (alike) => html`
    <${Switch}
      key=${alike.id}
      label=${t("roster-alike", alike)}
      on=${same.includes(alike)}
      onChange=${(/** @type {boolean} */ on) => setSame(on ? [...same, alike] : same.filter((each) => each !== alike))}
    />
  `;
  return html`
    ${
      board.pupils.length > 0 &&
      html` <${Switch} label=${t("roster-replace")} on=${replace} onChange=${setReplace} /> `
    }
    ${[...same, ...(answer?.alike ?? [])].map(offer)}
    ${
      answer &&
      /** @type {const} */ (["added", "kept", "dropped"]).map(
        (how) => html`
          <p>
            <b>${t(`roster-${how}`, { n: answer[how].length })}</b>${" "}
            ${listOf(answer[how].map(pupilName))}
          </p>
        `,
      )
    }
    <${Problem} message=${problem || errand.problem} />
    <div class="row">
      <button onClick=${onBack}>${t("roster-back")}</button>
      <button
        class="primary"
        disabled=${!answer}
        onClick=${() => errand.run(() => put("").then(onDone))}
      >
        ${t("roster-apply")}
      </button>
    </div>
  `;
}
