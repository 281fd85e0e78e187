import { get } from '../base/api.js';
import { component, el } from '../base/dom.js';
import { counted } from '../base/format.js';
import { useAnswer, useLive } from '../base/load.js';
import { inProfile } from '../base/profile.js';
import { amend, go, link, param } from '../base/router.js';
import { computed } from '../base/vue.js';
import { QueryEditor } from '../query/editor.js';
import { fieldNamed, PAYLOAD, payloadName, useFields } from '../query/fields.js';
import { quoteName, unquoteName } from '../query/text.js';
import { openSuggestions } from '../repair/suggestions.js';
import { params } from '../search/address.js';
import { Groups } from '../search/groups.js';
import { Results } from '../search/results.js';
import { button, choicesOf, select } from '../ui/controls.js';
import { backLink, empty, pageHeader, skeleton } from '../ui/layout.js';
import { stagingButtons } from './actions.js';
import { statusConditions, statusFilters } from './filters.js';
import { statusFields, statusOn, targetsOf } from './statuses.js';

/** @typedef {import('../query/fields.js').Field} Field */

/** Metadata that says nothing of a staged row. */
const OF_THE_BACKLOG = ['state', 'pending', 'attempts', 'staged'];

/**
 * @param {Field} field of the payload
 * @returns {Field}
 */
const outputOf = (field) => ({
  ...field,
  name: quoteName(unquoteName(field.name).replace(/^payload/, 'output')),
  label: `${field.label} (output)`,
  group: 'Output',
});

/** The staged rows of one type. */
export const TypePage = component((/** @type {{staging: Staging, type: StagedType}} */ props) => {
  const name = props.type.type;
  const selection = () => ({
    type: name,
    where: [...statusConditions(), param('where')].filter(Boolean),
  });
  const found = useFields(selection);
  /** @type {import('../base/load.js').Loaded<Description>} */
  const rules = useAnswer(() => inProfile('describe'), get);
  /** @type {import('../base/load.js').Loaded<Summary>} */
  const summary = useLive(() => inProfile('summary', selection()));

  /** The fields that transforms set. */
  const transformed = () =>
    (rules.data?.types.find((type) => type.name === name)?.transforms ?? []).map(({ set }) =>
      payloadName(set)
    );
  const inError = () =>
    (summary.data?.records?.errors ?? []).flatMap(({ field }) => (field ? payloadName(field) : []));

  const fields = computed(() => {
    const stored = found.all.value.filter((field) => !OF_THE_BACKLOG.includes(field.name));
    const added = [...new Set(transformed())]
      .filter((each) => !stored.some((field) => field.name === each))
      .map(fieldNamed);
    const inputs = [...stored, ...added].filter((field) => field.group === PAYLOAD);
    return [
      ...statusFields(targetsOf(props.staging)),
      ...inputs,
      ...inputs.filter((field) => field.name !== 'body').map(outputOf),
      ...stored.filter((field) => field.group !== PAYLOAD),
    ];
  });

  const nothing = () =>
    props.type.rows || props.type.record_status.DELETED
      ? empty(
          'search',
          'Nothing matches',
          'No row has these statuses and meets the condition.',
          button('Show all rows', () => go(link('staging', { type: name })))
        )
      : empty('staging', 'Nothing is staged', 'Load the files of this type.');

  function results() {
    const shared = { selection: selection(), fields: fields.value };
    if (!found.isReady() || rules.stale) {
      return skeleton();
    }
    if (params('by').length) {
      return Groups(shared);
    }
    const onTargets = Object.keys(props.type.deploy_status).map(statusOn);
    return Results({
      ...shared,
      leading: ['repair', 'validate', 'approve'],
      others: ['unapprove', 'mark-delete'],
      first: ['record_status', 'data_status', ...onTargets],
      notable: [...inError(), ...transformed()],
      nothing: nothing(),
      groupable: true,
    });
  }

  return () => [
    backLink('Staging', link('staging')),
    pageHeader(
      name,
      `${counted(props.type.rows, 'staged row')}. An arrow leads from input to output.`,
      props.staging.types.length > 1 &&
        select('Type', name, choicesOf(props.staging.types.map(({ type }) => type)), (type) =>
          go(link('staging', { type }))
        ),
      inError().length > 0 &&
        button('Suggested repairs', () => openSuggestions(undefined, selection()), {
          icon: 'repair',
        }),
      stagingButtons(props.staging, name)
    ),
    statusFilters(props.type, targetsOf(props.staging)),
    QueryEditor({
      where: param('where'),
      fields: fields.value,
      onSearch: (where) => amend({ where, offset: 0 }),
    }),
    el('section.card.staged-rows', { 'aria-label': 'Results' }, results()),
  ];
});
