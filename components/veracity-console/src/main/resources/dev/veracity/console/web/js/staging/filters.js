import { el } from '../base/dom.js';
import { count, sentence } from '../base/format.js';
import { amend, param } from '../base/router.js';
import { STAGED, UNFINISHED } from '../base/states.js';
import { quote } from '../query/text.js';
import { countsOn, DATA_STATUSES, DEPLOY_STATUSES, RECORD_STATUSES, statusOn } from './statuses.js';

/** The conditions for the statuses that the address names. */
export function statusConditions() {
  const [record, data, deploy] = ['record', 'data', 'deploy'].map(param);
  // As in the counts, a deleted row has no other status, unless its deletion has failed.
  const liveOnly = !record && (data || (deploy && deploy !== 'FAILED'));
  return [
    STAGED,
    UNFINISHED,
    record && `record_status = ${quote(record)}`,
    liveOnly ? 'record_status != "DELETED"' : '',
    data && `data_status = ${quote(data)}`,
    deploy && `${statusOn(param('target'))} = ${quote(deploy)}`,
  ].filter(Boolean);
}

/**
 * @param {string} label
 * @param {string[]} statuses
 * @param {Record<string, number>} counts
 * @param {(status: string) => Record<string, string>} addressOf
 */
const group = (label, statuses, counts, addressOf) =>
  el(
    'div.status-group',
    { role: 'group', 'aria-label': label },
    el('small', null, label),
    el(
      'div.row',
      null,
      statuses.map((status) => {
        const address = Object.entries(addressOf(status));
        const pressed = address.every(([name, value]) => param(name) === value);
        const next = Object.fromEntries(address.map(([name, value]) => [name, !pressed && value]));
        return el(
          'button.status',
          {
            type: 'button',
            class: [status, !counts[status] && 'none'],
            'aria-pressed': String(pressed),
            onClick: () => amend({ ...next, offset: 0 }),
          },
          el('span.dot', null, sentence(status)),
          el('strong', null, count(counts[status] ?? 0))
        );
      })
    )
  );

/**
 * How many rows have each status. A click filters by it, and another ends that.
 * @param {StagedType} type
 * @param {string[]} targets
 */
export const statusFilters = (type, targets) =>
  el(
    'section.card.statuses',
    { 'aria-label': 'Statuses' },
    group('Record status', RECORD_STATUSES, type.record_status, (record) => ({ record })),
    group('Data status', DATA_STATUSES, type.data_status, (data) => ({ data })),
    targets.map((target) =>
      group(`Status on ${target}`, DEPLOY_STATUSES, countsOn(type, target), (deploy) => ({
        target,
        deploy,
      }))
    )
  );
