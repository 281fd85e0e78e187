import { post } from '../base/api.js';
import { component, el } from '../base/dom.js';
import { textOf } from '../base/json.js';
import { useAnswer } from '../base/load.js';
import { inProfile } from '../base/profile.js';
import { shallowRef } from '../base/vue.js';
import { input } from '../ui/controls.js';
import { card, problem, table } from '../ui/layout.js';
import { differences, errorCode, errorText, passes } from '../ui/values.js';

/** @type {Record<string, string>} */
const FATES = {
  keep: 'Delivered',
  quarantine: 'Quarantined',
  remove: 'Removed',
  removeAndCount: 'Removed, as an error',
  fail: 'Its file is cancelled',
};

/** @param {unknown} body */
const fieldsOf = (body) =>
  /** @type {Record<string, unknown>} */ (body && typeof body === 'object' ? body : {});

/**
 * What respelling and the transforms do to the row.
 * @param {TriedRow} row
 */
const changesIn = (row) =>
  Object.entries(fieldsOf(row.output))
    .map(([field, after]) => ({ field, before: fieldsOf(row.input)[field] ?? null, after }))
    .filter(({ before, after }) => textOf(before) !== textOf(after));

/** @param {RecordError} error */
const fault = (error) => el('div', null, errorCode(error.code), ' ', errorText(error));

/** @type {import('../ui/layout.js').Column<TriedRow & {number: number}>[]} */
const COLUMNS = [
  { title: 'Row', cell: (row) => String(row.number) },
  {
    title: 'Outcome',
    kind: 'wrap',
    cell: (row) => (row.passed ? passes() : row.errors.map(fault)),
  },
  { title: 'In an ingest', cell: (row) => FATES[row.handling] },
  { title: 'Changes', kind: 'wrap', cell: (row) => differences(changesIn(row)) },
];

export const Trial = component((/** @type {{type: DescribedType}} */ props) => {
  const text = shallowRef('');
  /** @type {import('../base/load.js').Loaded<TriedRow[]>} */
  const tried = useAnswer(
    () => (text.value.trim() ? text.value : null),
    (rows) => post(inProfile('try'), { type: props.type.name, text: rows }),
    300
  );
  return () =>
    card(
      'Try a row',
      null,
      el(
        'div.stack.padded',
        null,
        input('Rows to try', text.value, (value) => (text.value = value), {
          rows: 3,
          class: 'mono',
          placeholder: props.type.fields.map(({ name }) => name).join(','),
        }),
        el(
          'small',
          null,
          'Paste JSON, CSV or cells from a spreadsheet. With no header, give the fields in the order below. Nothing is stored.'
        ),
        problem(tried.error)
      ),
      el(
        'div.loaded',
        { 'aria-live': 'polite', 'aria-busy': String(tried.stale) },
        tried.data &&
          table(
            tried.data.map((row, index) => ({ ...row, number: index + 1 })),
            COLUMNS
          )
      )
    );
});
