/** Writes the expression language. */

const NUMBER = /^-?\d+(\.\d+)?([eE][+-]?\d+)?$/;
const PLAIN_NAME = /^([\p{L}\p{N}_.]|\[(\*|\d+)\])+$/u;

/** @param {string} text */
export const quote = (text) => `"${text.replace(/"/g, '""')}"`;

/** @param {string} name */
export const quoteName = (name) =>
  PLAIN_NAME.test(name) ? name : `@{${name.replace(/}/g, '}}')}}`;

/** @param {string} name */
export const unquoteName = (name) =>
  /^@{([^}]|}})*}$/.test(name) ? name.slice(2, -1).replace(/}}/g, '}') : name;

/** @param {string} text */
export const isNumeral = (text) => NUMBER.test(text);

/** @param {QueryValue} literal */
function writeValue({ type, value }) {
  if (type === 'date') {
    return `date(${quote(value)})`;
  }
  const bare = type === 'number' ? isNumeral(value) : type === 'boolean' && value !== '';
  return bare ? value : quote(value);
}

/** @param {QueryTest} test */
function writeTest({ name, operator, values }) {
  const written = values.map(writeValue);
  const operands = /\bin$/.test(operator) ? `(${written.join(', ')})` : written.join(' and ');
  return name && `${name} ${operator} ${operands}`.trim();
}

/**
 * Rules with no field yet are left out.
 * @param {QueryGroup} group
 * @returns {string}
 */
export function writeGroup(group, nested = false) {
  const terms = group.rules
    .map((rule) => {
      if ('rules' in rule) {
        return writeGroup(rule, true);
      }
      if ('text' in rule) {
        return /\bor\b/i.test(rule.text) && (nested || group.rules.length > 1)
          ? `(${rule.text})`
          : rule.text.trim();
      }
      return writeTest(rule);
    })
    .filter(Boolean);
  const text = terms.join(` ${group.join} `);
  if (text && group.not) {
    return `not (${text})`;
  }
  return nested && terms.length > 1 ? `(${text})` : text;
}

/**
 * The condition for having an error.
 * @param {{code: string, field: string | null}} error
 */
export const hasError = ({ code, field }) =>
  `hasError(${(field ? [code, field] : [code]).map(quote).join(', ')})`;
