/** A number that JavaScript would round or respell, such as 12345678901234567890 or 1.50. */
export class ExactNumber {
  /** @param {string} text */
  constructor(text) {
    this.text = text;
  }

  toString() {
    return this.text;
  }
}

const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;
// Random, so that no text in a record can pass for a number.
const MARK = crypto.getRandomValues(new Uint32Array(4)).join('') + ':';

/** @param {string} text */
export function parseJson(text) {
  const marked = text.replace(TOKEN, (token) =>
    token[0] === '"' || String(Number(token)) === token ? token : `"${MARK}${token}"`
  );
  return JSON.parse(marked, (_, value) =>
    typeof value === 'string' && value.startsWith(MARK)
      ? new ExactNumber(value.slice(MARK.length))
      : value
  );
}

/**
 * Text as it is, and anything else as JSON.
 * @param {unknown} value
 */
export function textOf(value) {
  return typeof value === 'string'
    ? value
    : JSON.stringify(value ?? null, (_, each) =>
        each instanceof ExactNumber ? MARK + each : each
      ).replace(new RegExp(`"${MARK}([^"]*)"`, 'g'), '$1');
}

/** @param {unknown} value */
export const isNumber = (value) => typeof value === 'number' || value instanceof ExactNumber;

/**
 * @param {unknown} value
 * @returns {value is object}
 */
export const isNested = (value) => typeof value === 'object' && value !== null && !isNumber(value);
