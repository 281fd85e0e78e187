import { component, el } from '../base/dom.js';
import { count } from '../base/format.js';
import { useLive } from '../base/load.js';
import { inProfile } from '../base/profile.js';
import { amend, param } from '../base/router.js';
import { QueryEditor } from '../query/editor.js';
import { useFields } from '../query/fields.js';
import { switcher } from '../ui/controls.js';
import { empty, pageHeader, skeleton } from '../ui/layout.js';
import { addressedSelection } from './address.js';
import { Results } from './results.js';

const MARKED = 'state = "PRE_DELETE"';

export const ApprovalsPage = component(() => {
  const selection = () => addressedSelection(Boolean(param('batches')), MARKED);
  const fields = useFields(selection);

  /**
   * Counted here, since the profile's totals leave staged rows out.
   * @type {import('../base/load.js').Loaded<{count: number}>[]}
   */
  const [records, batches] = [false, true].map((kind) =>
    useLive(() => inProfile('count', { batches: kind, where: MARKED }))
  );

  function tabs() {
    const tally = (/** @type {typeof records} */ { data }) =>
      data && el('span.tally', null, count(data.count));
    return switcher(
      'Kind',
      param('batches'),
      [
        { value: '', label: ['Records', tally(records)] },
        { value: 'true', label: ['Batches', tally(batches)] },
      ],
      (kind) => amend({ batches: kind, where: '', offset: 0, fields: [], sort: [] }),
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
