import { post } from '../base/api.js';
import { el } from '../base/dom.js';
import { count } from '../base/format.js';
import { changed } from '../base/live.js';
import { inProfile, profile } from '../base/profile.js';
import { link } from '../base/router.js';
import { ref } from '../base/vue.js';
import { choicesOf, labelled, select } from '../ui/controls.js';
import { ask, tell } from '../ui/dialog.js';
import { figures, problem } from '../ui/layout.js';
import { errorText } from '../ui/values.js';
import { fileChooser } from './chooser.js';
import { outputNotice } from './outputs.js';

/**
 * A choice of record type, which shows only where the profile has several.
 * @param {string} [initial]
 */
export function typeChooser(initial) {
  const types = profile.value.types.map((each) => each.name);
  const type = ref(types.length > 1 ? initial ?? types[0] : undefined);
  const render = () =>
    type.value &&
    labelled(
      'Record type',
      select('Record type', type.value, choicesOf(types), (name) => (type.value = name))
    );
  return { type, render };
}

/** @param {Ingested} result */
const report = ({ read, delivered, quarantined, removed, batches, output, passed_over: sheets }) =>
  batches?.map(({ id, errors }) =>
    problem(
      `The file was cancelled. ${errors.map(errorText).join(' ')}`,
      el('a.button.small', { href: link(`record/${id}`) }, 'Open the batch')
    )
  ) ?? [
    figures([
      ['Read', count(read)],
      ['Good', count(delivered), delivered ? 'good' : ''],
      ['Kept as bad', count(quarantined), quarantined ? 'bad' : ''],
      ['Removed', count(removed)],
    ]),
    sheets?.map((remark) => el('div.notice', null, remark)),
    outputNotice(output),
    quarantined > 0 &&
      el('a', { href: link('records', { sort: '-id' }) }, 'See the waiting records, newest first'),
  ];

export function ingestFile() {
  const chooser = fileChooser();
  const { type, render } = typeChooser();
  ask({
    title: 'Ingest a file',
    confirm: 'Ingest',
    body: () => [
      el(
        'p.muted',
        null,
        'Each row is checked. Good rows go to a new file, and bad rows wait here.'
      ),
      render(),
      chooser.render(),
    ],
    async run() {
      const file = chooser.file();
      const result = await post(inProfile('ingest', { name: file.name, type: type.value }), file);
      changed();
      return () => tell(file.name, () => report(result));
    },
  });
}
