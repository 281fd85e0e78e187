import { el } from '../base/dom.js';
import { actionName } from '../jobs/parts.js';
import { card } from '../ui/layout.js';
import { differences, errorText, jobLink, stateBadge, time } from '../ui/values.js';

/**
 * @param {HistoryEntry} entry
 * @param {HistoryEntry | undefined} previous
 * @param {string} [staged] the row's record status
 */
function event(entry, previous, staged) {
  const errorsOf = (/** @type {HistoryEntry | undefined} */ each) =>
    each?.errors.map(errorText).join(' · ') ?? '';
  return el(
    'li',
    null,
    el(
      'div.row',
      null,
      el('strong', null, actionName(entry.action)),
      stateBadge({ ...entry, record_status: staged }),
      el('span.grow.muted', null, entry.user && `by ${entry.user}`),
      entry.job !== null && jobLink(entry.job),
      el('span.muted', null, time(entry.time))
    ),
    entry.waived && el('p', null, `Waived ${entry.waived.join(', ')}: ${entry.reason}`),
    entry.changes.length > 0 && differences(entry.changes),
    errorsOf(entry) !== errorsOf(previous) &&
      el('small', null, errorsOf(entry) || 'No errors are left.')
  );
}

/**
 * @param {HistoryEntry[]} entries oldest first
 * @param {string} [staged] the row's record status
 */
export const history = (entries, staged) =>
  card(
    'History',
    null,
    el(
      'ol.history',
      null,
      entries.map((entry, index) => event(entry, entries[index - 1], staged)).reverse()
    )
  );
