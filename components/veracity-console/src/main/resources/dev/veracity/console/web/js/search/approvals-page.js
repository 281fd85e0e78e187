import { component, el } from '../base/dom.js';
import { count } from '../base/format.js';
import { live } from '../base/live.js';
import { profile } from '../base/profile.js';
import { amend, param } from '../base/router.js';
import { QueryEditor } from '../query/editor.js';
import { useFields } from '../query/fields.js';
import { switcher } from '../ui/controls.js';
import { empty, pageHeader, skeleton } from '../ui/layout.js';
import { addressedSelection } from './address.js';
import { Results } from './results.js';

export const ApprovalsPage = component(() => {
  const selection = () => addressedSelection(Boolean(param('batches')), 'state = "PRE_DELETE"');
  const fields = useFields(selection);

  function tabs() {
    const totals = live.profiles?.find((each) => each.name === profile.value.name);
    const tally = (/** @type {Totals | undefined} */ of) =>
      el('span.tally', null, count(of?.PRE_DELETE ?? 0));
    return switcher(
      'Kind',
      param('batches'),
      [
        { value: '', label: ['Records', tally(totals?.records)] },
        { value: 'true', label: ['Batches', tally(totals?.batches)] },
      ],
      (batches) => amend({ batches, where: '', offset: 0, fields: [], sort: [] }),
      'tabs'
    );
  }

  return () => [
    pageHeader('Approvals', 'What operators have marked for deletion. An approver decides.'),
    QueryEditor({
      where: param('where'),
      fields: fields.all.value,
      onSearch: (where) => amend({ where, offset: 0 }),
    }),
    el(
      'section.card',
      { 'aria-label': 'Results' },
      tabs(),
      fields.isReady()
        ? Results({
            selection: selection(),
            fields: fields.all.value,
            leading: ['approve-delete', 'reject-delete'],
            others: [],
            first: ['update_user', 'updated_time'],
            nothing: empty('approve', 'Nothing to approve', 'No deletion is waiting here.'),
          })
        : skeleton()
    ),
  ];
});
