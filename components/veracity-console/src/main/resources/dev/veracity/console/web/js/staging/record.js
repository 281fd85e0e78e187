import { el } from '../base/dom.js';
import { card, facts } from '../ui/layout.js';
import { statusBadge } from './statuses.js';

/** @param {StoredRecord} row a staged one */
export function statusCard(row) {
  const refusals = new Map(Object.entries(row.deploy_message ?? {}));
  /** @type {[string, Child][]} */
  const targets = Object.entries(row.deploy_status ?? {}).map(([target, status]) => [
    `Status on ${target}`,
    [statusBadge(status), refusals.has(target) && el('p.bad', null, refusals.get(target))],
  ]);
  if (!targets.length) {
    targets.push(['Deploy status', statusBadge('NOT_DEPLOYED')]);
  }
  return card(
    'Statuses',
    null,
    facts([
      ['Record status', statusBadge(row.record_status ?? '')],
      ['Data status', statusBadge(row.data_status ?? '')],
      ...targets,
    ])
  );
}
