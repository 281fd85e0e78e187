/** @type {Record<string, string>} */
const LABELS = {
  '=': 'is',
  '!=': 'is not',
  '<': 'is less than',
  '<=': 'is at most',
  '>': 'is more than',
  '>=': 'is at least',
  between: 'is between',
  'not between': 'is not between',
  in: 'is one of',
  'not in': 'is none of',
  'not contains': 'does not contain',
  startsWith: 'starts with',
  'not startsWith': 'does not start with',
  endsWith: 'ends with',
  'not endsWith': 'does not end with',
  like: 'is like',
  'not like': 'is not like',
  matches: 'matches the pattern',
  'not matches': 'does not match',
};

/** @type {Record<string, string>} */
const DATE_LABELS = {
  '<': 'is before',
  '<=': 'is up to',
  '>': 'is after',
  '>=': 'is from',
};

const withNot = (/** @type {string[]} */ ...words) =>
  words.flatMap((word) => [word, `not ${word}`]);
const ON_TEXT = withNot('contains', 'startsWith', 'endsWith', 'like', 'matches');
const ORDER = ['>', '>=', '<', '<=', ...withNot('between')];
const ABSENCE = ['is empty', 'is not empty', 'is null', 'is not null'];

// A number field that is in error holds text, so it can be searched as text too.
const BY_TYPE = {
  text: ['=', '!=', ...withNot('in'), ...ON_TEXT, ...ABSENCE],
  number: ['=', '!=', ...ORDER, ...withNot('in', 'contains'), ...ABSENCE],
  date: [...ORDER, '=', '!=', ...ABSENCE],
  boolean: ['=', '!=', ...ABSENCE],
  list: [...withNot('contains'), 'is empty', 'is not empty'],
};

/**
 * Those that fit the field's type. An undeclared field may hold anything.
 * @param {import('./fields.js').Field} field
 * @param {boolean} declared
 */
export const operatorsFor = (field, declared) =>
  declared ? BY_TYPE[field.type] : [...BY_TYPE.text, ...ORDER];

/**
 * @param {string} operator
 * @param {import('./fields.js').Field} field
 */
export const operatorLabel = (operator, field) =>
  (field.type === 'date' && DATE_LABELS[operator]) || LABELS[operator] || operator;

/** @param {string} operator */
export const takesList = (operator) => /\bin$/.test(operator);

/** @param {string} operator */
export const comparesText = (operator) => ON_TEXT.includes(operator);

/**
 * As many values as the operator takes, of the type that it needs, keeping what was typed.
 * @param {QueryTest} test
 * @param {import('./fields.js').Field} field
 * @returns {QueryValue[]}
 */
export function fittedValues({ operator, values }, field) {
  const type = field.type === 'list' || comparesText(operator) ? 'text' : field.type;
  let length = operator.endsWith('between') ? 2 : 1;
  if (ABSENCE.includes(operator)) {
    length = 0;
  } else if (takesList(operator)) {
    length = Math.max(1, values.length);
  }
  return Array.from({ length }, (_, index) => ({ type, value: values[index]?.value ?? '' }));
}
