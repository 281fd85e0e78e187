import { post } from '../base/api.js';
import { el } from '../base/dom.js';
import { count, counted } from '../base/format.js';
import { changed } from '../base/live.js';
import { inProfile } from '../base/profile.js';
import { link } from '../base/router.js';
import { ref } from '../base/vue.js';
import { fileChooser } from '../files/chooser.js';
import { typeChooser } from '../files/ingest.js';
import { checkbox } from '../ui/controls.js';
import { ask, tell } from '../ui/dialog.js';
import { figures, problem } from '../ui/layout.js';
import { errorText } from '../ui/values.js';

/** @param {Staged} result */
const report = (result) =>
  result.batches?.map(({ id, name, errors }) =>
    problem(
      `Nothing was staged, since ${name} could not be read. ${errors.map(errorText).join(' ')}`,
      el('a.button.small', { href: link(`record/${id}`) }, 'Open the batch')
    )
  ) ?? [
    figures([
      ['New', count(result.new)],
      ['Modified', count(result.modified)],
      ['Existing', count(result.existing)],
      ['Deleted', count(result.deleted), result.deleted ? 'bad' : ''],
    ]),
    result.spared
      ? problem(
          `Kept ${counted(
            result.spared,
            'missing row'
          )}, since a malformed row may be one of them. Correct or repair it, and load again.`
        )
      : null,
    result.errors
      ? problem(`${counted(result.errors, 'row')} of this type cannot be approved for errors.`)
      : el('div.notice.good', null, 'No row of this type has an error.'),
  ];

/** @param {string} [initial] the type that is chosen at first */
export function loadFiles(initial) {
  const chooser = fileChooser(true);
  const { type, render } = typeChooser(initial);
  const full = ref(false);
  ask({
    title: 'Load files',
    confirm: 'Load',
    body: () => [
      el(
        'p.muted',
        null,
        'Every row is kept and validated. A row that was loaded before is known by its key, and keeps its repairs and approval unless it has changed.'
      ),
      render(),
      chooser.render(),
      checkbox(
        'Full load: rows that these files lack become Deleted',
        full.value,
        (on) => (full.value = on)
      ),
    ],
    async run() {
      const form = new FormData();
      chooser.files().forEach((file) => form.append('file', file));
      const route = inProfile('ingest', { stage: true, full: full.value, type: type.value });
      /** @type {Staged} */
      const result = await post(route, form);
      changed();
      const title = result.batches ? 'Not loaded' : `Loaded ${counted(result.staged, 'row')}`;
      return () => tell(title, () => report(result));
    },
  });
}
