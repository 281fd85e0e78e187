import { el } from '../base/dom.js';
import { count } from '../base/format.js';
import { mainReasons, reasonList } from '../jobs/parts.js';
import { figures, problem, skeleton, table } from '../ui/layout.js';
import { differences, errorText, passes } from '../ui/values.js';

/** @param {Preview} outcome */
const report = ({ matched, changed, valid = 0, failed, reasons, samples }) => [
  figures([
    ['Selected', count(matched)],
    ['Would change', count(changed)],
    ['Would pass', count(valid), valid ? 'good' : ''],
    ['Would fail', count(failed), failed ? 'bad' : ''],
  ]),
  reasons && reasonList(mainReasons(reasons), String),
  samples &&
    table(samples, [
      { title: 'ID', cell: (sample) => el('span.muted', null, String(sample.id)) },
      {
        title: 'Before and after',
        kind: 'wide wrap',
        cell: (sample) => differences(sample.changes),
      },
      {
        title: 'Then',
        kind: 'wrap',
        cell: ({ errors }) =>
          errors.length ? el('span.bad', null, errors.map(errorText).join(' · ')) : passes(),
      },
    ]),
];

/**
 * @param {import('../base/load.js').Loaded<Preview>} preview
 * @param {Child} meanwhile shown while a step is unfinished
 */
export function previewPane({ data, error, stale }, meanwhile) {
  return el(
    'div.loaded.preview',
    { 'aria-busy': String(stale) },
    data ? report(data) : problem(error) || (stale ? skeleton() : meanwhile)
  );
}
