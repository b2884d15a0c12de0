// What the teacher typed and ticked, kept apart from the reading so that it outlasts another one.

/** @typedef {{name?: string, pupil?: boolean}} Change */
/**
 * `shared` lists the sheets on which a line has been seen to hold several pupils.
 * @typedef {{made: {sheet: number, line: number, place: number, change: Change}[],
 *   shared: number[]}} Corrections
 */

/** @type {Corrections} */
export const UNCORRECTED = { made: [], shared: [] };

/** @param {Corrections} old @param {PreviewView} view @returns {Corrections} */
export function seeing(old, { sheet, rows }) {
  const isShared = new Set(rows.map((row) => row.line)).size < rows.length;
  return isShared ? { ...old, shared: [...old.shared, sheet] } : old;
}

/**
 * @param {Corrections} old @param {PreviewView} view @param {PreviewRowView} row
 * @param {Change} change @returns {Corrections}
 */
export const correcting = (old, { sheet }, { line, place }, change) => ({
  ...old,
  made: [...old.made, { sheet, line, place, change }],
});

/**
 * Where a line is one pupil, a correction is hers whichever columns make her name.
 * @param {PreviewView} view @param {Corrections} corrections @returns {PreviewRowView[]}
 */
export const corrected = ({ sheet, rows }, { made, shared }) =>
  rows.map((row) =>
    made
      .filter((each) => each.sheet === sheet && each.line === row.line)
      .filter((each) => each.place === row.place || !shared.includes(sheet))
      .reduce((so, { change }) => ({ ...so, ...change }), row),
  );
