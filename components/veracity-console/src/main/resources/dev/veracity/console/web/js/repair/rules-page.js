import { call } from '../base/api.js';
import { component, el } from '../base/dom.js';
import { changed } from '../base/live.js';
import { useLive } from '../base/load.js';
import { inProfile, lacks } from '../base/profile.js';
import { OPEN } from '../base/states.js';
import { button, iconButton } from '../ui/controls.js';
import { ask } from '../ui/dialog.js';
import { empty, loaded, pageHeader, table } from '../ui/layout.js';
import { time } from '../ui/values.js';
import { automate, AutomaticRules } from './automatic.js';
import { openRepair } from './dialog.js';
import { savedStepText } from './steps.js';

/** @param {SavedRule} [rule] */
const open = (rule) => openRepair({ selection: { where: [OPEN] }, rule });

/** @param {SavedRule} rule */
const remove = ({ name }) =>
  ask({
    title: 'Delete the rule',
    confirm: 'Delete',
    danger: true,
    body: () => el('p', null, `“${name}” is deleted for everyone. Its past repairs stay.`),
    run: () => call('DELETE', inProfile('rules', { name })).then(changed),
  });

/** @type {import('../ui/layout.js').Column<SavedRule>[]} */
const COLUMNS = [
  { title: 'Name', cell: (rule) => el('span.strong', null, rule.name) },
  {
    title: 'Steps',
    kind: 'wide wrap',
    cell: (rule) => rule.steps.map((step) => el('code.line', null, savedStepText(step))),
  },
  {
    title: 'Saved (UTC)',
    cell: (rule) => [time(rule.updated_time), el('small.clip', null, rule.update_user)],
  },
  {
    title: '',
    kind: 'end',
    cell: (rule) => [
      button('Edit or run', () => open(rule), { kind: 'small', disabled: lacks('OPERATOR') }),
      button('Automate', () => automate({ name: rule.name }), {
        kind: 'small',
        disabled: lacks('OPERATOR'),
      }),
      iconButton('trash', `Delete ${rule.name}`, () => remove(rule), {
        kind: 'quiet small',
        disabled: lacks('OPERATOR'),
      }),
    ],
  },
];

export const RulesPage = component(() => {
  /** @type {import('../base/load.js').Loaded<SavedRule[]>} */
  const rules = useLive(() => inProfile('rules'));
  return () => [
    pageHeader(
      'Repair rules',
      'Repairs that are kept for the next time the same fault arrives.',
      button('New rule', () => open(), {
        icon: 'plus',
        kind: 'primary',
        disabled: lacks('OPERATOR'),
      })
    ),
    el(
      'section.card',
      null,
      loaded(rules, (all) =>
        all.length
          ? table(all, COLUMNS, (rule) => rule.name)
          : empty('repair', 'No rules yet', 'Save the steps of a repair to use them again.')
      )
    ),
    AutomaticRules({}),
  ];
});
