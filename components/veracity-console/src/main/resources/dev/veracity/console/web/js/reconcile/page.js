import { component, el } from '../base/dom.js';
import { count, counted } from '../base/format.js';
import { inProfile } from '../base/profile.js';
import { icon } from '../ui/icons.js';
import { empty, loaded, pageHeader, table } from '../ui/layout.js';
import { useNewest } from '../ui/newest.js';

/**
 * @param {string} title
 * @param {Exclude<keyof Balance, 'source'>} term
 * @returns {import('../ui/layout.js').Column<Balance>}
 */
const number = (title, term) => ({
  title,
  kind: 'number',
  cell: (balance) => el('span', { class: !balance[term] && 'faint' }, count(balance[term])),
});

/** @param {Balance} balance */
const remarks = ({ readings, by_hand: byHand, batches_waiting: batches }) =>
  [
    readings > 1 && `Read ${count(readings)} times`,
    byHand > 0 && `${count(byHand)} set to reprocessed by hand`,
    batches > 0 && `${counted(batches, 'batch')} waiting`,
  ]
    .filter(Boolean)
    .join(' · ');

/** @param {Balance} balance */
const verdict = ({ difference }) =>
  difference
    ? el(
        'strong.bad',
        null,
        `${count(Math.abs(difference))} ${difference > 0 ? 'missing' : 'too many'}`
      )
    : el('span.passes', null, icon('check'), 'Adds up');

/** @type {import('../ui/layout.js').Column<Balance>[]} */
const COLUMNS = [
  {
    title: 'File or topic',
    kind: 'wide wrap',
    cell: (balance) => [
      el('div.strong', null, balance.source),
      el('small', null, remarks(balance)),
    ],
  },
  number('Read', 'read'),
  number('Delivered', 'delivered'),
  number('Removed', 'removed'),
  number('Waiting', 'waiting'),
  number('Reprocessed', 'reprocessed'),
  number('Deleted', 'deleted'),
  { title: 'Check', cell: verdict },
];

export const ReconcilePage = component(() => {
  const { list, more } = useNewest((limit) => inProfile('reconcile', { limit }));
  return () => [
    pageHeader(
      'Reconciliation',
      'Rows read = delivered + removed + waiting + reprocessed + deleted. What does not add up comes first.'
    ),
    el(
      'section.card',
      null,
      loaded(list, (balances) =>
        balances.length
          ? [table(balances, COLUMNS, (balance) => balance.source), more()]
          : empty('files', 'Nothing has been read yet', 'Each file and topic will be listed here.')
      )
    ),
  ];
});
