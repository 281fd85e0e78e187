import { el } from '../base/dom.js';
import { count } from '../base/format.js';
import { holds } from '../query/fields.js';
import { unquoteName } from '../query/text.js';
import { errorText } from '../ui/values.js';
import { outputBeside, transformedIn } from './output.js';
import { statusBadge } from './statuses.js';

/** @typedef {import('../query/fields.js').Field} Field */

const MOST_MESSAGES = 2;

/** @param {string[]} texts */
const messages = (texts) => [
  texts.slice(0, MOST_MESSAGES).map((text) => el('small.message', { title: text }, text)),
  texts.length > MOST_MESSAGES &&
    el(
      'small.message',
      { title: texts.slice(MOST_MESSAGES).join('\n') },
      `and ${count(texts.length - MOST_MESSAGES)} more`
    ),
];

/**
 * Gives the content of each cell of a staged row: a status as a badge, a value with its output,
 * and under either what is wrong with it.
 * @param {ResultRow} row
 * @param {Field[]} columns
 * @returns {(field: Field, plain: Child) => Child}
 */
export function stagedContent(row, columns) {
  const outputs = new Map(transformedIn(row).map((leaf) => [leaf.name, leaf]));
  const errorsIn = (/** @type {Field} */ field) =>
    row.errors.filter((error) => error.field && holds(field, error.field));

  return (field, plain) => {
    const [kind, target] = unquoteName(field.name).split('.');
    // A new column has no values until the next page has come.
    const badge = () => field.name in row.values && statusBadge(String(row.values[field.name]));
    switch (kind) {
      case 'record_status':
        return badge();
      case 'data_status': {
        // No error may be out of sight for having no column.
        const placed = new Set(columns.flatMap(errorsIn));
        return [badge(), messages(row.errors.filter((each) => !placed.has(each)).map(errorText))];
      }
      case 'deploy_status': {
        const refusals = Object.entries(row.deploy_message ?? {})
          .filter(([name]) => !target || name === target)
          .map(([, text]) => text);
        return [badge(), messages(refusals)];
      }
      default:
        return [
          plain,
          outputBeside(outputs.get(field.name)),
          messages(errorsIn(field).map((error) => error.message)),
        ];
    }
  };
}
