import { apiUrl, call, path } from '../base/api.js';
import { el } from '../base/dom.js';
import { bytes } from '../base/format.js';
import { changed } from '../base/live.js';
import { inProfile, lacks } from '../base/profile.js';
import { downloadLink, iconButton } from '../ui/controls.js';
import { ask } from '../ui/dialog.js';
import { empty, table } from '../ui/layout.js';
import { time } from '../ui/values.js';

/** @param {string} name */
const routeOf = (name) => inProfile(path`outputs/${name}`);

/**
 * Where the good rows of an ingest, a collection or a deployment went.
 * @param {string | null} name
 */
export const outputNotice = (name) =>
  name &&
  el(
    'div.notice',
    null,
    el('span.grow', null, 'The good rows are kept under Files as ', el('strong', null, name)),
    downloadLink('Download', apiUrl(routeOf(name)), 'small')
  );

/** @param {string} name */
const remove = (name) =>
  ask({
    title: 'Delete the file',
    confirm: 'Delete',
    danger: true,
    body: () => el('p', null, `${name} may be the only copy of its rows. This cannot be undone.`),
    run: () => call('DELETE', routeOf(name)).then(changed),
  });

/** @type {import('../ui/layout.js').Column<KeptOutput>[]} */
const COLUMNS = [
  { title: 'Name', kind: 'wide wrap', cell: ({ name }) => el('span.strong', null, name) },
  { title: 'Size', kind: 'number', cell: (output) => bytes(output.bytes) },
  { title: 'Written (UTC)', cell: (output) => time(output.time) },
  {
    title: '',
    kind: 'end',
    cell: ({ name }) => [
      downloadLink('Download', apiUrl(routeOf(name)), 'small'),
      iconButton('trash', `Delete ${name}`, () => remove(name), {
        kind: 'quiet small',
        disabled: lacks('OPERATOR'),
      }),
    ],
  },
];

/** @param {KeptOutput[]} outputs */
export const outputTable = (outputs) =>
  outputs.length
    ? table(outputs, COLUMNS, (output) => output.name)
    : empty(
        'files',
        'No files are kept',
        'The good rows of an ingest, a collection or a deployment appear here.'
      );
