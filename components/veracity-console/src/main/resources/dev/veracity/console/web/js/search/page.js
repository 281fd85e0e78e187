import { component, el } from '../base/dom.js';
import { count } from '../base/format.js';
import { useLive } from '../base/load.js';
import { inProfile, profile } from '../base/profile.js';
import { amend, param } from '../base/router.js';
import { QueryEditor } from '../query/editor.js';
import { useFields } from '../query/fields.js';
import { button, choicesOf, select, switcher } from '../ui/controls.js';
import { empty, pageHeader, skeleton } from '../ui/layout.js';
import { addressedSelection, currentTab, params, tabActions, TABS } from './address.js';
import { SavedFilters } from './filters.js';
import { Groups } from './groups.js';
import { Results } from './results.js';

export const SearchPage = component((/** @type {{batches: boolean}} */ props) => {
  const selection = () => addressedSelection(props.batches);
  const fields = useFields(selection);
  /** @type {import('../base/load.js').Loaded<Summary>} */
  const summary = useLive(() => inProfile('summary', addressedSelection(props.batches, '')));
  const totals = () => (props.batches ? summary.data?.batches : summary.data?.records);

  function tabs() {
    const overview = totals();
    const choices = TABS.map(({ value, label, size }) => ({
      value,
      label: [label, overview && el('span.tally', null, count(size(overview)))],
    }));
    return switcher(
      'State',
      currentTab().value,
      choices,
      (show) => amend({ show, offset: 0 }),
      'tabs'
    );
  }

  const typeChooser = () =>
    profile.value.types.length > 1 &&
    select(
      'Record type',
      param('type'),
      [
        { value: '', label: 'All types' },
        ...choicesOf(profile.value.types.map((type) => type.name)),
      ],
      (type) => amend({ type, offset: 0, fields: [], sort: [] })
    );

  const nothing = () =>
    totals()?.total
      ? empty(
          'approve',
          'None in this state',
          'There are matches in other states.',
          button('Show all states', () => amend({ show: 'all' }))
        )
      : empty(
          'search',
          param('where') ? 'Nothing matches' : 'Nothing here',
          param('where')
            ? 'Loosen the condition. Text is matched with its case.'
            : 'What a route or an ingest cannot process appears here.'
        );

  function results() {
    const shared = { selection: selection(), fields: fields.all.value };
    if (!fields.isReady()) {
      return skeleton();
    }
    if (params('by').length) {
      return Groups(shared);
    }
    return Results({ ...shared, ...tabActions(), nothing: nothing(), groupable: true });
  }

  return () => [
    pageHeader(
      props.batches ? 'Batches' : 'Records',
      props.batches
        ? 'Whole files that were cancelled. Correct the cause, then release them.'
        : 'Rows and messages that could not be processed.',
      typeChooser(),
      SavedFilters({ selection: selection() })
    ),
    QueryEditor({
      where: param('where'),
      fields: fields.all.value,
      onSearch: (where) => amend({ where, offset: 0 }),
    }),
    el('section.card', { 'aria-label': 'Results' }, tabs(), results()),
  ];
});
