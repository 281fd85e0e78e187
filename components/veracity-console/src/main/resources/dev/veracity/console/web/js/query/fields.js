import { useLive } from '../base/load.js';
import { inProfile, profile } from '../base/profile.js';
import { STATES } from '../base/states.js';
import { computed } from '../base/vue.js';
import { quoteName, unquoteName } from './text.js';

/**
 * @typedef {object} Field
 * @property {string} name as an expression writes it
 * @property {string} label
 * @property {string} group
 * @property {ValueType | 'list'} type
 * @property {string[]} [values] those that it may have
 * @property {boolean} [hidden] masked for this user
 * @property {boolean} [restricted]
 */

export const PAYLOAD = 'Fields';
export const MIMS = 'MIMs';
export const METADATA = 'Metadata';

/** @type {Record<string, ValueType>} */
const TYPES = {
  integer: 'number',
  bigInteger: 'number',
  float: 'number',
  decimal: 'number',
  boolean: 'boolean',
  dateTime: 'date',
};

/** @type {[string, string, Field['type']][]} */
const METADATA_FIELDS = [
  ['id', 'ID', 'number'],
  ['state', 'State', 'text'],
  ['pending', 'Released', 'boolean'],
  ['staged', 'Staged', 'boolean'],
  ['errors[*].code', 'Error code', 'text'],
  ['errors[*].field', 'Field in error', 'text'],
  ['error_code', 'First error code', 'text'],
  ['insert_time', 'Arrived', 'date'],
  ['updated_time', 'Changed', 'date'],
  ['update_user', 'Changed by', 'text'],
  ['attempts', 'Failed replays', 'number'],
  ['workflow_name', 'Workflow', 'text'],
  ['udr_type', 'Record type', 'text'],
  ['txn_id', 'Transaction', 'text'],
  ['tags', 'Tags', 'list'],
  ['notes', 'Notes', 'text'],
  ['message', 'Message', 'text'],
  ['source_node', 'Source node', 'text'],
];

/**
 * What can be told from a name alone.
 * @param {string} name
 * @returns {Field}
 */
export function fieldNamed(name) {
  const known = METADATA_FIELDS.find(([each]) => each === name);
  if (known) {
    const values = name === 'state' ? STATES : undefined;
    return { name, label: known[1], type: known[2], group: METADATA, values };
  }
  const plain = unquoteName(name);
  const label = quoteName(plain) === name ? plain.replace(/^(payload|mim)\./, '') : name;
  return { name, label, type: 'text', group: plain.startsWith('mim.') ? MIMS : PAYLOAD };
}

/**
 * @param {Field[]} fields
 * @param {string} name
 */
export const findField = (fields, name) =>
  fields.find((field) => field.name === name) ?? fieldNamed(name);

/** @param {string} path a field of the payload */
export const payloadName = (path) => quoteName(`payload.${path}`);

/**
 * Whether a field holds the value at a path: `items[*].sku` and `items` both hold `items[2].sku`.
 * @param {Field} field
 * @param {string} path
 */
export function holds({ name }, path) {
  const own = unquoteName(name);
  return [path, path.replace(/\[\d+\]/g, '[*]')]
    .map((each) => `payload.${each}`)
    .some((each) => each === own || each.startsWith(`${own}.`) || each.startsWith(`${own}[`));
}

/**
 * @param {string | null | undefined} type with none, the fields of every type
 * @returns {Field[]}
 */
export const declaredFields = (type) =>
  profile.value.types
    .filter((each) => !type || each.name === type)
    .flatMap((each) => each.fields)
    .map((field) => ({
      ...fieldNamed(payloadName(field.name)),
      type: TYPES[field.type] ?? 'text',
      values: field.values?.length ? field.values : undefined,
      hidden: field.masked && profile.value.masked,
      restricted: field.restricted,
    }));

/**
 * The fields that the profile declares, those that the records have, and the metadata.
 * @param {() => RecordSelection} selection
 */
export function useFields(selection) {
  /** @type {import('../base/load.js').Loaded<{fields: string[]}>} */
  const found = useLive(() =>
    inProfile('fields', { batches: selection().batches, type: selection().type })
  );
  const all = computed(() => {
    const { batches, type } = selection();
    const seen = found.data?.fields ?? [];
    const metadata = METADATA_FIELDS.map(([name]) => name).filter(
      (name) => !['message', 'source_node'].includes(name) || seen.includes(name)
    );
    const others = seen.filter((name) => !metadata.includes(name)).map(fieldNamed);
    return [
      ...(batches ? [] : declaredFields(type)),
      ...others,
      ...metadata.map(fieldNamed),
    ].filter((field, index, list) => list.findIndex((each) => each.name === field.name) === index);
  });
  return { all, isReady: () => !found.stale };
}
