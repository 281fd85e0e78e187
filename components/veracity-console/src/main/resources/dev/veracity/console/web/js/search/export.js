import { apiUrl, get } from '../base/api.js';
import { el } from '../base/dom.js';
import { counted, nounOf } from '../base/format.js';
import { inProfile, profile } from '../base/profile.js';
import { reactive } from '../base/vue.js';
import { checkbox, formField } from '../ui/controls.js';
import { ask } from '../ui/dialog.js';
import { complain, say } from '../ui/toasts.js';

/**
 * The browser downloads the zip itself, so that one of any size streams to disk.
 * @param {RecordSelection} selection
 * @param {{fields: string[], sort: string[]}} view
 */
export async function exportSelection(selection, view) {
  const found = await get(inProfile('count', selection)).catch(complain);
  if (!found) {
    return;
  }
  const today = new Date().toISOString().slice(0, 10);
  const form = reactive({
    name: `${profile.value.name.replace(/[^\p{L}\p{Nd}]/gu, '-')}-${today}`,
    delimiter: ',',
    header: true,
  });
  ask({
    title: `Export ${counted(found.count, nounOf(selection))}`,
    confirm: 'Download',
    body: () => [
      el(
        'p.muted',
        null,
        `A zipped CSV file with the ${counted(view.fields.length, 'column')} on show.`
      ),
      formField('File name', form, 'name', {
        pattern: '[\\p{L}\\p{Nd}\\-]{1,100}',
        hint: 'Letters, digits and dashes, with no ending.',
      }),
      formField('Delimiter', form, 'delimiter', {
        class: 'mono',
        pattern: '[^"]{1,20}',
        hint: 'One or more characters, but no quote. Write \\t for a tab.',
      }),
      checkbox('Include a header row', form.header, (on) => (form.header = on)),
    ],
    run() {
      const format = {
        name: form.name,
        delimiter: form.delimiter.replace(/\\t/g, '\t'),
        noHeader: !form.header,
      };
      const href = apiUrl(inProfile('export', { ...selection, ...view, ...format }));
      Object.assign(document.createElement('a'), { href, download: '' }).click();
      say(`Downloading ${form.name}.zip`);
    },
  });
}
