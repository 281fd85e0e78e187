import { el } from '../base/dom.js';
import { count } from '../base/format.js';
import { icon } from '../ui/icons.js';
import { figures } from '../ui/layout.js';
import { jobButton } from './follow.js';

/** @param {Job} job */
export const paceText = ({ trial, min_success: share, rate }) =>
  [
    trial && `A trial of ${count(trial)}, of which ${share}% must be delivered.`,
    rate && `At most ${count(rate)} a second.`,
  ]
    .filter(Boolean)
    .join(' ');

/**
 * What became of the records that a job released, and what it waits for.
 * @param {Job} job
 * @param {Delivery} delivery
 */
export const deliveryOf = (job, delivery) =>
  el(
    'section.page',
    { 'aria-label': 'Delivery' },
    el(
      'div.row',
      null,
      el('h2.grow', null, 'Delivery'),
      Boolean(job.end_time) &&
        delivery.waiting > 0 &&
        jobButton(job, 'Recall what waits', 'cancel', 'small')
    ),
    job.notice &&
      el(
        'div.notice',
        { role: 'status', class: job.status === 'HELD' && 'bad' },
        icon('alert'),
        job.notice
      ),
    figures([
      ['Delivered', count(delivery.delivered), delivery.delivered ? 'good' : ''],
      ['Failed again', count(delivery.failed_again), delivery.failed_again ? 'bad' : ''],
      ['Waiting', count(delivery.waiting)],
      ['Not released yet', count(delivery.not_released)],
      ['Recalled or deleted', count(delivery.recalled + delivery.deleted)],
    ])
  );
