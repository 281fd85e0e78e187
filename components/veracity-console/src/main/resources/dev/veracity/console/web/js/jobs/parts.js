import { el } from '../base/dom.js';
import { count, sentence } from '../base/format.js';
import { bar } from '../ui/layout.js';
import { recordLink } from '../ui/values.js';

/** @type {Record<string, string>} */
const NAMES = {
  reprocess: 'Release',
  waive: 'Release past checks',
  'repair-reprocess': 'Repair and release',
  'mark-delete': 'Mark for deletion',
  'approve-delete': 'Approve deletion',
  'reject-delete': 'Reject deletion',
  tag: 'Add tag',
  untag: 'Remove tag',
  note: 'Add note',
};

/** @param {string} action */
export const actionName = (action) => NAMES[action] ?? sentence(action);

/** @param {Job} job */
export const isRunning = (job) => job.status === 'RUNNING';

/** @param {Job} job */
export const isStopped = (job) => job.status === 'PAUSED' || job.status === 'HELD';

/** @param {Job} job */
export function progress(job) {
  const done = job.changed + job.skipped + job.failed;
  return el(
    'span.progress',
    {
      role: 'progressbar',
      'aria-label': `Job ${job.job}`,
      'aria-valuenow': done,
      'aria-valuemax': job.matched,
    },
    bar(done / Math.max(1, job.matched)),
    `${count(done)} of ${count(job.matched)}`
  );
}

/** @param {Job} job */
const hasFailures = (job) => job.status === 'DONE' && job.failed > 0;

/** @param {Job} job */
export const statusText = (job) =>
  hasFailures(job)
    ? 'Done, with failures'
    : job.status === 'HELD'
    ? 'Trial failed'
    : sentence(job.status);

/** @param {Job} job */
export const statusBadge = (job) =>
  el(
    'span.badge',
    { class: hasFailures(job) || job.status === 'HELD' ? 'FAILED' : job.status },
    statusText(job)
  );

/** @param {Reason[]} reasons */
export const mainReasons = (reasons) => [...reasons].sort((a, b) => b.count - a.count).slice(0, 4);

/**
 * @param {Reason[]} reasons
 * @param {(id: number) => Child} example
 */
export const reasonList = (reasons, example = recordLink) =>
  el(
    'ul.reasons',
    null,
    reasons.map(({ outcome, reason, count: number, ids }) =>
      el(
        'li',
        null,
        el('strong', { class: outcome === 'failed' && 'bad' }, `${count(number)} ${outcome}`),
        el('span.grow', null, reason),
        ids.slice(0, 1).map((id) => el('span.muted', null, 'e.g. ID ', example(id)))
      )
    )
  );
