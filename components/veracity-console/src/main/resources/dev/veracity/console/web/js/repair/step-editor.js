import { el } from '../base/dom.js';
import { sentence } from '../base/format.js';
import { findField } from '../query/fields.js';
import { FieldPicker, valueInput } from '../query/inputs.js';
import { button, iconButton, input, select, switcher } from '../ui/controls.js';

const labelledChoices = (/** @type {string[]} */ ...values) =>
  values.map((value) => ({ value, label: sentence(value) }));
const MODES = labelledChoices('value', 'operation', 'expression');
const TYPES = labelledChoices('text', 'number', 'boolean', 'date');

/** @typedef {import('./steps.js').Step} Step */
/** @typedef {{fields: import('../query/fields.js').Field[], operations: RepairOperation[]}} Context */

/**
 * The type that a typed value starts with. A date is typed as text, because the field's
 * format, which a picked date would not follow, is the profile's.
 * @param {import('../query/fields.js').Field} field
 * @returns {ValueType}
 */
export const startingType = ({ type }) => (type === 'number' || type === 'boolean' ? type : 'text');

/**
 * @param {Step} step
 * @param {Context} context
 */
function changeControls(step, { fields, operations }) {
  if (step.mode === 'value') {
    return [
      select('Type', step.literal.type, TYPES, (type) => Object.assign(step.literal, { type })),
      valueInput('New value', step.literal, findField(fields, step.field).values),
    ];
  }
  if (step.mode === 'expression') {
    return input('Expression', step.expression, (text) => (step.expression = text), {
      class: 'mono expression',
      rows: 2,
      placeholder: `trim(${step.field || 'payload.name'})`,
    });
  }
  const parametersOf = (/** @type {string} */ name) =>
    operations.find((operation) => operation.name === name)?.parameters ?? [];
  return [
    select(
      'Operation',
      step.operation,
      [
        { value: '', label: 'Choose an operation' },
        ...operations.map(({ name, label }) => ({ value: name, label })),
      ],
      (operation) =>
        Object.assign(step, { operation, operands: parametersOf(operation).map(() => '') })
    ),
    parametersOf(step.operation).map((name, index) =>
      input(sentence(name), step.operands[index], (text) => (step.operands[index] = text), {
        placeholder: sentence(name),
      })
    ),
  ];
}

/**
 * Edits one of the steps in place.
 * @param {Step[]} steps
 * @param {number} index
 * @param {Context} context
 */
export function stepEditor(steps, index, context) {
  const step = steps[index];
  const small = { kind: 'quiet small' };

  /** @param {string} name */
  function setField(name) {
    step.field = name;
    step.literal.type = startingType(findField(context.fields, name));
  }

  return el(
    'div.step',
    { key: step.key, role: 'group', 'aria-label': `Step ${index + 1}` },
    el(
      'div.row.nowrap',
      null,
      el('span.step-number', null, String(index + 1)),
      FieldPicker({
        label: 'Field to change',
        value: step.field,
        fields: context.fields,
        other: 'Add a field…',
        example: 'new_field',
        onChange: setField,
      }),
      switcher('Change it with', step.mode, MODES, (mode) => (step.mode = mode))
    ),
    el('div.row.nowrap.fill', null, changeControls(step, context)),
    step.when !== null &&
      el(
        'div.row.nowrap.fill',
        null,
        el('span.muted', null, 'Only when'),
        input('Only when', step.when, (text) => (step.when = text), {
          class: 'mono expression',
          placeholder: `${step.field || 'payload.name'} is empty`,
        }),
        iconButton('close', 'Remove the condition', () => (step.when = null))
      ),
    el(
      'div.row',
      null,
      step.when === null && button('Condition', () => (step.when = ''), { ...small, icon: 'plus' }),
      el('span.grow'),
      index > 0 &&
        iconButton(
          'up',
          'Move the step up',
          () => steps.splice(index - 1, 2, step, steps[index - 1]),
          small
        ),
      steps.length > 1 &&
        iconButton('trash', 'Remove the step', () => steps.splice(index, 1), small)
    )
  );
}
