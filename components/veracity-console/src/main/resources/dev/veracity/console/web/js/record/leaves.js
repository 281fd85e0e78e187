import { isNested } from '../base/json.js';
import { payloadName } from '../query/fields.js';
import { quoteName } from '../query/text.js';

/** @typedef {{path: string, name: string, value: unknown}} Leaf */

/**
 * Every plain value in a payload, by its path.
 * @param {unknown} value
 * @returns {Leaf[]}
 */
export function leavesOf(value, path = '') {
  if (!isNested(value) || (path && !Object.keys(value).length)) {
    const name = path.startsWith('[') ? quoteName(`payload${path}`) : payloadName(path);
    return [path ? { path, name, value } : { path: 'body', name: 'body', value }];
  }
  return Object.entries(value).flatMap(([key, member]) =>
    leavesOf(member, Array.isArray(value) ? `${path}[${key}]` : path ? `${path}.${key}` : key)
  );
}
