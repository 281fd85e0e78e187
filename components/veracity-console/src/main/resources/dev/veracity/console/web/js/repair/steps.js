/**
 * A step as the dialog edits it.
 * @typedef {object} Step
 * @property {number} key
 * @property {string} field
 * @property {string} mode value, operation or expression
 * @property {QueryValue} literal
 * @property {string} operation
 * @property {string[]} operands
 * @property {string} expression
 * @property {string | null} when
 */

let made = 0;

/**
 * @param {string} field
 * @param {ValueType} type
 * @returns {Step}
 */
export const blankStep = (field = '', type = 'text') => ({
  key: ++made,
  field,
  mode: 'value',
  literal: { type, value: '' },
  operation: '',
  operands: [],
  expression: '',
  when: null,
});

/** @param {string} assignment */
function split(assignment) {
  const [, field = '', expression = assignment] =
    /^\s*(@{(?:[^}]|}})*}|[^=]*?)\s*=\s*([^]*)$/.exec(assignment) ?? [];
  return { field, expression };
}

/**
 * @param {SavedStep} saved
 * @returns {Step}
 */
export const stepOf = ({ when, set }) => ({
  ...blankStep(),
  ...split(set),
  mode: 'expression',
  when,
});

/** @param {SavedStep} saved */
export function savedStepText({ when, set }) {
  const { field, expression } = split(set);
  return `${field} = ${expression}${when ? `, when ${when}` : ''}`;
}

/** @param {Step} step */
function change({ mode, literal, operation, operands, expression }) {
  if (mode === 'value') {
    return literal.value ? { ...literal } : null;
  }
  if (mode === 'operation') {
    return operation && operands[0] !== '' ? { operation, arguments: operands } : null;
  }
  return expression.trim() ? { expression } : null;
}

/**
 * The steps as the API takes them, or null while one is unfinished.
 * @param {Step[]} steps
 */
export const written = (steps) =>
  steps.every((step) => step.field.trim() && change(step) && step.when?.trim() !== '')
    ? steps.map((step) => ({ field: step.field.trim(), when: step.when, ...change(step) }))
    : null;
