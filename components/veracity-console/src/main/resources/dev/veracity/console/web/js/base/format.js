import { isStaged } from './states.js';

/** @param {number} number */
export const count = (number) => number.toLocaleString('en-US');

/**
 * @param {number} number
 * @param {string} noun
 */
export const counted = (number, noun) =>
  `${count(number)} ${noun}${number === 1 ? '' : noun.endsWith('ch') ? 'es' : 's'}`;

/** @param {RecordSelection} selection */
export const nounOf = (selection) =>
  selection.batches ? 'batch' : isStaged(selection) ? 'row' : 'record';

/**
 * In UTC, as expressions read it.
 * @param {string} instant
 */
export const dateTime = (instant) => instant.slice(0, 19).replace('T', ' ');

/** @param {number} size */
export function bytes(size) {
  const power = Math.min(3, Math.floor(Math.log10(Math.max(1, size)) / 3));
  return power
    ? `${(size / 1000 ** power).toFixed(1)} ${['kB', 'MB', 'GB'][power - 1]}`
    : counted(size, 'byte');
}

/**
 * `rows_delivered` becomes "Rows delivered".
 * @param {string} name
 */
export const sentence = (name) =>
  name.charAt(0).toUpperCase() + name.slice(1).toLowerCase().replace(/[-_]/g, ' ');
