import { el } from '../base/dom.js';
import { textOf } from '../base/json.js';
import { leavesOf } from '../record/leaves.js';
import { shown } from '../ui/values.js';

/**
 * The values that a staged row's output has and its input has not.
 * @param {StoredRecord} row
 */
export function transformedIn({ errorUDR, output }) {
  const inputs = new Map(leavesOf(errorUDR).map(({ name, value }) => [name, textOf(value)]));
  return output
    ? leavesOf(output).filter(({ name, value }) => textOf(value) !== (inputs.get(name) ?? 'null'))
    : [];
}

/**
 * What follows an input that a transform changes.
 * @param {import('../record/leaves.js').Leaf | undefined} leaf
 */
export const outputBeside = (leaf) =>
  leaf && [el('span.arrow', null, '→'), el('ins', { title: 'The output' }, shown(leaf.value))];
