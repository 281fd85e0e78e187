import { el } from '../base/dom.js';
import { sentence } from '../base/format.js';
import { quoteName } from '../query/text.js';

/** @typedef {import('../query/fields.js').Field} Field */

export const RECORD_STATUSES = ['NEW', 'MODIFIED', 'EXISTING', 'APPROVED', 'DELETED'];
export const DATA_STATUSES = ['NOT_VALIDATED', 'ERROR', 'VALIDATED', 'READY'];
export const DEPLOY_STATUSES = ['NOT_DEPLOYED', 'DEPLOYED', 'FAILED'];

/** @param {string} status */
export const statusBadge = (status) =>
  el('span.badge', { class: status, title: status }, sentence(status));

/** @param {string} target */
export const statusOn = (target) => quoteName(`deploy_status.${target}`);

/**
 * The targets that the settings name, and those that files have been deployed to.
 * @param {Staging} staging
 */
export const targetsOf = ({ targets, types }) => [
  ...new Set([...targets, ...types.flatMap((type) => Object.keys(type.deploy_status))]),
];

/**
 * @param {StagedType} type
 * @param {string} target
 * @returns {Record<string, number>}
 */
export const countsOn = (type, target) =>
  new Map(Object.entries(type.deploy_status)).get(target) ?? { NOT_DEPLOYED: type.rows };

/**
 * @param {string[]} targets
 * @returns {Field[]}
 */
export function statusFields(targets) {
  /** @type {(name: string, label: string, values?: string[]) => Field} */
  const field = (name, label, values) => ({ name, label, values, type: 'text', group: 'Statuses' });
  return [
    field('record_status', 'Record status', RECORD_STATUSES),
    field('data_status', 'Data status', DATA_STATUSES),
    field('deploy_status', 'Deploy status', DEPLOY_STATUSES),
    ...targets.flatMap((target) => [
      field(statusOn(target), `Status on ${target}`, DEPLOY_STATUSES),
      field(quoteName(`deploy_message.${target}`), `Message from ${target}`),
    ]),
  ];
}
