import { param, route } from '../base/router.js';
import { OPEN, openIn, STAGED, STATE_LABELS } from '../base/states.js';
import { holds, MIMS, PAYLOAD } from '../query/fields.js';
import { quote } from '../query/text.js';

const MOST_DEFAULT_COLUMNS = 12;
export const PAGE_SIZES = ['25', '50', '100', '250'];

/** @typedef {{value: string, label: string, where: string, size: (of: Overview) => number}} Tab */

/**
 * @param {State} state
 * @returns {Tab}
 */
const stateTab = (state) => ({
  value: state,
  label: STATE_LABELS[state],
  where: `state = "${state}" and not ${STAGED}`,
  size: (of) => of.states[state],
});

/** @type {Tab[]} */
export const TABS = [
  { value: '', label: 'Waiting', where: OPEN, size: (of) => openIn(of.states) },
  stateTab('NEW'),
  stateTab('UPDATED'),
  { value: 'PENDING', label: 'Released', where: 'pending = true', size: (of) => of.pending },
  stateTab('PRE_DELETE'),
  stateTab('REPROCESSED'),
  stateTab('DELETE_APPROVED'),
  { value: 'all', label: 'All', where: '', size: (of) => of.total },
];

/** The actions that would not skip everything under the present tab. */
export function tabActions() {
  const decisions = ['approve-delete', 'reject-delete'];
  const leading = ['repair', 'reprocess'];
  switch (currentTab().value) {
    case 'PENDING':
      return { leading: ['recall'], others: [] };
    case 'PRE_DELETE':
      return { leading: decisions, others: [] };
    case 'REPROCESSED':
      return { leading: [], others: ['mark-delete'] };
    case 'DELETE_APPROVED':
      return { leading: [], others: [] };
    case 'all':
      return { leading, others: ['waive', 'recall', 'mark-delete', ...decisions] };
    default:
      return { leading, others: ['waive', 'recall', 'mark-delete'] };
  }
}

export const currentTab = () => TABS.find((tab) => tab.value === param('show')) ?? TABS[0];

/** @param {string} name */
export const params = (name) => route.value.query.getAll(name);

/**
 * What the address selects.
 * @param {boolean} batches
 * @param {string} states the condition on the state
 * @returns {RecordSelection}
 */
export const addressedSelection = (batches, states = currentTab().where) => ({
  batches,
  type: param('type') || undefined,
  where: [states, param('where')].filter(Boolean),
});

/**
 * The display fields of the address, or else those that say most.
 * @param {boolean} batches
 * @param {import('../query/fields.js').Field[]} fields
 * @param {string[]} notable the fields that come first if there is no room for all
 */
export function addressedColumns(batches, fields, first = ['state'], notable = []) {
  if (params('fields').length) {
    return params('fields');
  }
  const all = fields.filter((field) => field.group === (batches ? MIMS : PAYLOAD));
  // A map or list whose members have columns would only repeat them.
  const own = all.filter(
    (field) => !all.some((each) => each !== field && holds(field, each.label))
  );
  // The field whose errors are searched for must be in sight. The first tends to be the key.
  const sought = own.filter((field) => param('where').includes(quote(field.label)));
  const preferred = notable.flatMap((name) =>
    own.length > MOST_DEFAULT_COLUMNS ? own.filter((field) => field.name === name) : []
  );
  const names = [...new Set([...own.slice(0, 1), ...sought, ...preferred, ...own])]
    .slice(0, MOST_DEFAULT_COLUMNS)
    .map((field) => field.name);
  return ['id', ...first, ...names, ...(batches ? ['workflow_name'] : []), 'insert_time'];
}
