import { apiUrl } from '../base/api.js';
import { component, el } from '../base/dom.js';
import { useLive } from '../base/load.js';
import { inProfile } from '../base/profile.js';
import { go, link, param } from '../base/router.js';
import { choicesOf, downloadLink, switcher } from '../ui/controls.js';
import { card, empty, facts, loaded, pageHeader, table } from '../ui/layout.js';
import { errorCode } from '../ui/values.js';
import { Trial } from './trial.js';

/** @param {string[]} texts */
const lines = (texts) => texts.map((text) => el('div', null, text));

/** @type {import('../ui/layout.js').Column<DescribedField>[]} */
const FIELDS = [
  {
    title: 'Field',
    cell: ({ name, tags }) => [
      el('span.strong', null, name),
      tags.map((tag) => [' ', el('span.tag', null, tag)]),
    ],
  },
  { title: 'Type', cell: (field) => field.type },
  {
    title: 'Value',
    cell: (field) => (field.required ? 'Required' : el('span.muted', null, 'Optional')),
  },
  { title: 'Rules', kind: 'wide wrap', cell: (field) => lines(field.rules) },
];

/** @type {import('../ui/layout.js').Column<DescribedType['transforms'][0]>[]} */
const TRANSFORMS = [
  { title: 'Field', cell: (step) => el('span.strong', null, step.set) },
  { title: 'Is set to', kind: 'wide wrap', cell: (step) => el('code', null, step.to) },
  { title: 'Phase', cell: (step) => step.phase },
];

/** @type {import('../ui/layout.js').Column<DescribedType['checks'][0]>[]} */
const CHECKS = [
  { title: 'Code', cell: (check) => errorCode(check.code) },
  { title: 'Field', cell: (check) => check.field },
  {
    title: 'Expects',
    kind: 'wide wrap',
    cell: (check) => [el('code.line', null, check.expect), el('small', null, check.message)],
  },
  { title: 'Phase', cell: (check) => check.phase },
];

/** @param {DescribedSetting[]} all */
const settings = (all) =>
  all.length > 0 && card('Settings', null, facts(all.map((one) => [one.name, lines(one.lines)])));

/** @param {Description} description */
function rules({ types, settings: shared }) {
  const type = types.find(({ name }) => name === param('type')) ?? types[0];
  if (!type) {
    return empty('check', 'This profile has no checks', 'Draft some with veracity infer FILE.');
  }
  const names = choicesOf(types.map(({ name }) => name));
  const show = (/** @type {string} */ name) => go(link('checks', { type: name }));
  return el(
    'div.stack',
    null,
    types.length > 1 && switcher('Record type', type.name, names, show, 'tabs'),
    Trial({ type }, type.name),
    card(
      'Fields',
      [
        downloadLink('JSON Schema', apiUrl(inProfile('schema', { type: type.name })), 'small'),
        downloadLink('HTML page', apiUrl(inProfile('schema-page', { type: type.name })), 'small'),
      ],
      table(type.fields, FIELDS)
    ),
    type.transforms.length > 0 && card('Transforms', null, table(type.transforms, TRANSFORMS)),
    type.checks.length > 0 && card('Row checks', null, table(type.checks, CHECKS)),
    settings([...type.settings, ...shared])
  );
}

export const ChecksPage = component(() => {
  /** @type {import('../base/load.js').Loaded<Description>} */
  const description = useLive(() => inProfile('describe'));
  return () => [
    pageHeader('Checks', 'What the profile asks of a record. They are changed in its file.'),
    loaded(description, rules),
  ];
});
