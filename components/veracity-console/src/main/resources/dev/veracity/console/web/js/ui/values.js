import { el } from '../base/dom.js';
import { dateTime } from '../base/format.js';
import { textOf } from '../base/json.js';
import { profile } from '../base/profile.js';
import { link } from '../base/router.js';
import { STATE_LABELS } from '../base/states.js';
import { icon } from './icons.js';

/** What the server sends in place of a masked value. */
export const HIDDEN = '••••';

/** @param {unknown} value */
export const isHidden = (value) => profile.value.masked && value === HIDDEN;

/** @param {unknown} value */
export function shown(value) {
  if (isHidden(value)) {
    return el('span.masked', { title: 'You may not see this field' }, icon('lock'), 'Masked');
  }
  if (value === null || value === undefined || value === '') {
    return el('span.absent', null, value === '' ? 'empty' : 'null');
  }
  return el('span.value', null, textOf(value));
}

/** @param {string} instant */
export const time = (instant) =>
  el('time', { datetime: instant, title: `${dateTime(instant)} UTC` }, dateTime(instant));

/** @param {{state: State, pending: boolean, record_status?: string}} record */
export const stateBadge = ({ state, pending, record_status: staged }) =>
  staged && ['NEW', 'UPDATED'].includes(state)
    ? el('span.badge.STAGED', null, 'Staged')
    : el(
        'span.badge',
        {
          class: pending ? 'PENDING' : state,
          title: pending ? `${state}, released and not yet delivered` : state,
        },
        pending ? 'Released' : STATE_LABELS[state]
      );

/** @param {string} code */
export const errorCode = (code) => el('span.code', null, code);

/** @param {RecordError} error */
export const errorText = ({ field, message }) =>
  field && !message.startsWith(field) ? `${field}: ${message}` : message;

export const passes = () => el('span.passes', null, icon('check'), 'Passes the checks');

/** @param {number} id */
export const recordLink = (id) => el('a', { href: link(`record/${id}`) }, String(id));

/**
 * @param {number} id
 * @param {string} owner the job's profile
 */
export const jobLink = (id, owner = profile.value.name) =>
  el('a', { href: link(`job/${id}`, { profile: owner }) }, `Job ${id}`);

/** @param {Difference[]} changes */
export const differences = (changes) =>
  el(
    'div.differences',
    null,
    changes.map((change) => [
      el('span.muted', null, change.field),
      el(
        'span',
        null,
        el('del', null, shown(change.before)),
        el('span.arrow', null, '→'),
        el('ins', null, shown(change.after))
      ),
    ])
  );
