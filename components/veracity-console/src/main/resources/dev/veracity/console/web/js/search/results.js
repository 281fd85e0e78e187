import { actionItem, ANY_STAGE, ANY_STATE, itemButton } from '../actions/catalog.js';
import { component, el } from '../base/dom.js';
import { count, counted, nounOf } from '../base/format.js';
import { useLive } from '../base/load.js';
import { inProfile } from '../base/profile.js';
import { amend, param, route } from '../base/router.js';
import { byIds, isStaged } from '../base/states.js';
import { reactive, watch } from '../base/vue.js';
import { findField } from '../query/fields.js';
import { repairItem } from '../repair/dialog.js';
import { button, iconButton, select } from '../ui/controls.js';
import { empty, loaded } from '../ui/layout.js';
import { OPENS_MENU, openMenu } from '../ui/menu.js';
import { pager } from '../ui/pager.js';
import { addressedColumns, PAGE_SIZES, params } from './address.js';
import { chooseColumns } from './columns.js';
import { exportSelection } from './export.js';
import { resultTable } from './table.js';

/**
 * @typedef {object} ResultsProps
 * @property {RecordSelection} selection
 * @property {import('../query/fields.js').Field[]} fields
 * @property {string[]} leading the actions that get a button of their own
 * @property {string[]} others those that fit the state, and go in the menu
 * @property {string[]} [first] the columns that lead, unless the user has chosen some
 * @property {string[]} [notable] the fields to show of very wide rows
 * @property {Child} nothing
 * @property {boolean} [groupable]
 */

/** A page of matches, and the actions on those that are ticked, or else on all. */
export const Results = component((/** @type {ResultsProps} */ props) => {
  /** @type {Set<number>} */
  const ticked = reactive(new Set());
  const untick = () => ticked.clear();
  const size = () => Number(param('limit')) || Number(PAGE_SIZES[1]);
  const columns = () =>
    addressedColumns(
      Boolean(props.selection.batches),
      props.fields,
      props.first,
      props.notable
    ).map((name) => findField(props.fields, name));
  const view = () => ({
    fields: columns()
      .filter((field) => !field.hidden)
      .map((field) => field.name),
    sort: params('sort'),
  });
  /** @type {import('../base/load.js').Loaded<ResultPage>} */
  const page = useLive(() =>
    inProfile('page', { ...props.selection, ...view(), limit: size(), offset: param('offset') })
  );
  watch(() => JSON.stringify(props.selection), untick);
  watch(route, () => document.querySelector('.rows')?.scrollTo({ top: 0 }));

  /** @param {ResultPage} found */
  function toolbar({ total, records }) {
    const { batches } = props.selection;
    const staged = isStaged(props.selection);
    const target = ticked.size
      ? byIds([...ticked], batches, staged && records[0])
      : props.selection;
    const chosen = records.filter((row) => !ticked.size || ticked.has(row.id));
    const item = (/** @type {string} */ name) =>
      name === 'repair' ? repairItem(target, chosen[0], untick) : actionItem(name, target, untick);
    const applies = (/** @type {string} */ name) => !batches || !['repair', 'waive'].includes(name);
    const others = [...props.others, ...(staged ? ANY_STAGE : ANY_STATE)];

    return el(
      'div.toolbar',
      { class: ticked.size > 0 && 'active' },
      el(
        'strong',
        { role: 'status' },
        ticked.size ? `${count(ticked.size)} selected` : counted(total, nounOf(props.selection))
      ),
      ticked.size > 0 && button(`Use all ${count(total)} matches`, untick, { kind: 'quiet small' }),
      el('span.grow'),
      props.groupable &&
        button('Group', () => amend({ by: 'error_code' }), { icon: 'group', kind: 'quiet' }),
      button('Columns', () => chooseColumns(props.fields, columns()), {
        icon: 'columns',
        kind: 'quiet',
      }),
      button('Export', () => exportSelection(target, view()), { icon: 'download', kind: 'quiet' }),
      props.leading.filter(applies).map((name, index) => {
        const action = item(name);
        const label = `${action.label.split(' ')[0]} ${ticked.size ? 'selected' : 'all'}`;
        return itemButton({ ...action, label }, index ? '' : 'primary');
      }),
      iconButton(
        'more',
        'More actions',
        (event) => openMenu(event, others.filter(applies).map(item)),
        {
          kind: '',
          attributes: OPENS_MENU,
        }
      )
    );
  }

  const pastTheEnd = () =>
    empty(
      'records',
      'This page is empty now',
      'There are fewer matches than there were.',
      button('Go to the first page', () => amend({ offset: 0 }))
    );

  return () =>
    loaded(page, (found) => {
      if (!found.records.length) {
        return found.total ? pastTheEnd() : props.nothing;
      }
      return [
        toolbar(found),
        resultTable(found.records, columns(), ticked, Boolean(props.selection.batches)),
        pager(
          { ...found, size: size() },
          (offset) => amend({ offset }),
          select(
            'Page size',
            String(size()),
            PAGE_SIZES.map((value) => ({ value, label: `${value} a page` })),
            (limit) => amend({ limit, offset: 0 })
          )
        ),
      ];
    });
});
