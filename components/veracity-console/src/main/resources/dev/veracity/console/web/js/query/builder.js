import { el } from '../base/dom.js';
import { button, checkbox, iconButton, input, select, switcher } from '../ui/controls.js';
import { declaredFields, findField, METADATA } from './fields.js';
import { FieldPicker, valueInput } from './inputs.js';
import { comparesText, fittedValues, operatorLabel, operatorsFor, takesList } from './operators.js';

/** @typedef {{fields: import('./fields.js').Field[], onChange: () => void}} Context */

const JOINS = [
  { value: 'and', label: 'AND' },
  { value: 'or', label: 'OR' },
];

/** @returns {QueryTest} */
const blankTest = () => ({ name: '', operator: '=', values: [{ type: 'text', value: '' }] });

/** @param {import('./fields.js').Field} field */
const operatorsOf = (field) =>
  operatorsFor(
    field,
    field.group === METADATA || declaredFields(null).some((each) => each.name === field.name)
  );

/**
 * @param {QueryTest} test
 * @param {Context} context
 */
function testControls(test, { fields, onChange }) {
  const field = findField(fields, test.name);
  const operators = [...new Set([...operatorsOf(field), test.operator])];

  /** @param {string} name */
  function setField(name) {
    const next = findField(fields, name);
    if (!operatorsOf(next).includes(test.operator)) {
      test.operator = operatorsOf(next)[0];
    }
    test.name = name;
    test.values = fittedValues(next.type === field.type ? test : { ...test, values: [] }, next);
    onChange();
  }

  /** @param {Partial<QueryTest>} change */
  function refit(change) {
    Object.assign(test, change);
    test.values = fittedValues(test, field);
    onChange();
  }

  const allowed = comparesText(test.operator) ? undefined : field.values;
  const isList = takesList(test.operator);
  return [
    FieldPicker({ label: 'Field', value: test.name, fields, onChange: setField }),
    select(
      'Operator',
      test.operator,
      operators.map((value) => ({ value, label: operatorLabel(value, field) })),
      (operator) => refit({ operator })
    ),
    test.values.map((value, index) => [
      index > 0 && el('span.muted', null, isList ? 'or' : 'and'),
      valueInput(index ? `Value ${index + 1}` : 'Value', value, allowed, onChange),
    ]),
    isList && [
      button('More', () => refit({ values: [...test.values, ...blankTest().values] }), {
        kind: 'quiet small',
      }),
      test.values.length > 1 &&
        button('Fewer', () => refit({ values: test.values.slice(0, -1) }), { kind: 'quiet small' }),
    ],
  ];
}

/** @type {WeakMap<object, number>} */
const keys = new WeakMap();
let lastKey = 0;

/** @param {object} rule */
const keyOf = (rule) => keys.get(rule) ?? keys.set(rule, ++lastKey).get(rule);

/**
 * Edits a group of rules in place.
 * @param {QueryGroup} group
 * @param {Context} context
 * @param {() => void} [remove] for a nested group
 * @returns {Child}
 */
export function builder(group, context, remove) {
  const edit = (/** @type {() => unknown} */ change) => {
    change();
    context.onChange();
  };
  const add = (/** @type {string} */ label, /** @type {() => QueryGroup['rules'][0]} */ make) =>
    button(label, () => edit(() => group.rules.push(make())), {
      icon: 'plus',
      kind: 'quiet small',
    });

  const rules = group.rules.map((rule, index) => {
    const removeRule = () => edit(() => group.rules.splice(index, 1));
    if ('rules' in rule) {
      return el('div', { key: keyOf(rule) }, builder(rule, context, removeRule));
    }
    return el(
      'div.rule',
      { key: keyOf(rule) },
      'text' in rule
        ? input('Expression', rule.text, (text) => edit(() => (rule.text = text)), {
            class: 'mono grow',
            placeholder: 'length(payload.note) > 20',
          })
        : testControls(rule, context),
      iconButton('close', 'Remove the rule', removeRule)
    );
  });

  return el(
    'div.rule-group',
    { role: 'group', 'aria-label': remove ? 'Nested group' : 'Rules' },
    el(
      'div.row',
      null,
      switcher('Join', group.join, JOINS, (join) => edit(() => (group.join = join))),
      checkbox('Not', group.not, (not) => edit(() => (group.not = not))),
      add('Rule', blankTest),
      add('Group', () => ({
        join: group.join === 'and' ? 'or' : 'and',
        not: false,
        rules: [blankTest()],
      })),
      add('Expression', () => ({ text: '' })),
      remove && [el('span.grow'), iconButton('trash', 'Remove the group', remove)]
    ),
    rules
  );
}

/** @returns {QueryGroup} */
export const blankQuery = () => ({ join: 'and', not: false, rules: [blankTest()] });
