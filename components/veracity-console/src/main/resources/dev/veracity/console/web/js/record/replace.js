import { call, path, withQuery } from '../base/api.js';
import { el } from '../base/dom.js';
import { counted } from '../base/format.js';
import { changed } from '../base/live.js';
import { ref } from '../base/vue.js';
import { fileChooser } from '../files/chooser.js';
import { checkbox } from '../ui/controls.js';
import { ask } from '../ui/dialog.js';
import { say } from '../ui/toasts.js';

/** @param {WholeRecord} batch */
export function replaceFile(batch) {
  const chooser = fileChooser();
  const fromStart = ref(false);
  const delivered = Number(batch.origin.rows_delivered ?? 0);
  ask({
    title: `Replace the file of batch ${batch.id}`,
    confirm: 'Replace',
    body: () => [
      el('p.muted', null, 'The corrected file is read when the batch is released.'),
      chooser.render(),
      delivered > 0 &&
        checkbox(
          `Also send the ${counted(delivered, 'row')} that had been delivered`,
          fromStart.value,
          (on) => (fromStart.value = on)
        ),
    ],
    async run() {
      const route = withQuery(path`/records/${batch.id}/original`, { fromStart: fromStart.value });
      await call('PUT', route, chooser.file());
      changed();
      say('The file is replaced. Release the batch to have it read.');
    },
  });
}
