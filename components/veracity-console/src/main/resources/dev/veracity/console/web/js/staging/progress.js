import { el } from '../base/dom.js';
import { count } from '../base/format.js';
import { link } from '../base/router.js';
import { card, table } from '../ui/layout.js';
import { countsOn, targetsOf } from './statuses.js';

/**
 * @typedef {object} Step
 * @property {string} label
 * @property {string} tone the class of its colour
 * @property {(type: StagedType) => number} done
 * @property {(type: StagedType) => number} [stuck]
 * @property {string} [fault] what the stuck rows are called
 * @property {Params} [filter] shows the stuck rows
 */

/**
 * @param {Staging} staging
 * @returns {Step[]}
 */
const stepsOf = (staging) => [
  { label: 'Loaded', tone: 'EXISTING', done: (type) => type.rows },
  {
    label: 'Valid',
    tone: 'VALIDATED',
    done: ({ data_status: counts }) => counts.VALIDATED + counts.READY,
    stuck: (type) => type.data_status.ERROR,
    fault: 'in error',
    filter: { data: 'ERROR' },
  },
  { label: 'Approved', tone: 'APPROVED', done: (type) => type.record_status.APPROVED },
  ...targetsOf(staging).map((target) => ({
    label: `Deployed to ${target}`,
    tone: 'DEPLOYED',
    done: (/** @type {StagedType} */ type) => countsOn(type, target).DEPLOYED ?? 0,
    stuck: (/** @type {StagedType} */ type) => countsOn(type, target).FAILED ?? 0,
    fault: 'failed',
    filter: { target, deploy: 'FAILED' },
  })),
];

/**
 * How far some types have come in one step.
 * @param {Step} step
 * @param {StagedType[]} types
 */
function measure(step, types) {
  const sum = (/** @type {Step['stuck']} */ of) =>
    types.reduce((total, type) => total + (of?.(type) ?? 0), 0);
  const [rows, done, stuck] = [sum((type) => type.rows), sum(step.done), sum(step.stuck)];
  const part = (/** @type {string} */ tone, /** @type {number} */ number) =>
    number > 0 && el('span', { class: tone, style: { width: `${(100 * number) / (rows || 1)}%` } });
  return {
    done: count(done),
    // Rounded down, so that 100% means all.
    percent: `${Math.floor((100 * done) / (rows || 1))}%`,
    trouble: stuck > 0 && `${count(stuck)} ${step.fault}`,
    meter: el('span.meter', { 'aria-hidden': 'true' }, part(step.tone, done), part('ERROR', stuck)),
  };
}

/** @param {Staging} staging */
export const progressChart = (staging) =>
  card(
    'Progress',
    el('small', null, 'Rows of all types'),
    el(
      'ol.funnel',
      null,
      stepsOf(staging).map((step) => {
        const { done, percent, trouble, meter } = measure(step, staging.types);
        return el(
          'li',
          null,
          el('span.clip', { title: step.label }, step.label),
          meter,
          el('strong.number', null, done),
          el('span.number.muted', null, percent),
          el('span.bad', null, trouble)
        );
      })
    )
  );

/**
 * @param {Step} step
 * @returns {import('../ui/layout.js').Column<StagedType>}
 */
const stepColumn = (step) => ({
  title: step.label,
  kind: 'step-count',
  cell(type) {
    const { done, trouble, meter } = measure(step, [type]);
    const href = link('staging', { type: type.type, ...step.filter });
    return [
      el(
        'div.row.nowrap',
        null,
        el('span.grow', null, done),
        trouble && el('a.bad', { href }, trouble)
      ),
      meter,
    ];
  },
});

/** @param {Staging} staging */
export const typeTable = (staging) =>
  card(
    'Types',
    el('small', null, 'In the order to approve and deploy them'),
    table(
      staging.types,
      [
        {
          title: 'Type',
          cell: ({ type }) => el('a.strong', { href: link('staging', { type }) }, type),
        },
        ...stepsOf(staging).map(stepColumn),
      ],
      (each) => each.type
    )
  );
