import { post } from '../base/api.js';
import { component, el } from '../base/dom.js';
import { count, counted } from '../base/format.js';
import { changed } from '../base/live.js';
import { useLive } from '../base/load.js';
import { inProfile, lacks, lacksRaw, profile } from '../base/profile.js';
import { STATE_LABELS } from '../base/states.js';
import { ref } from '../base/vue.js';
import { button, switcher } from '../ui/controls.js';
import { ask, tell } from '../ui/dialog.js';
import { icon } from '../ui/icons.js';
import { card, empty, figures, loaded, pageHeader } from '../ui/layout.js';
import { complain, say } from '../ui/toasts.js';
import { ingestFile, typeChooser } from './ingest.js';
import { outputNotice, outputTable } from './outputs.js';

/** @param {Overview | undefined} overview */
const collectable = (overview) => (overview ? overview.pending - overview.pending_for_routes : 0);

/** @param {Summary} summary */
function collect({ records, batches }) {
  const kind = ref(collectable(records) ? '' : 'batches');
  const { type, render } = typeChooser();
  const kinds = [
    { value: '', label: counted(collectable(records), 'record') },
    { value: 'batches', label: counted(collectable(batches), 'batch') },
  ];
  ask({
    title: 'Collect to a file',
    confirm: 'Collect',
    body: () => [
      el(
        'p.muted',
        null,
        'What is released is checked again. What passes is written to a new file and becomes Reprocessed.'
      ),
      switcher('What to collect', kind.value, kinds, (value) => (kind.value = value)),
      render(),
    ],
    async run() {
      /** @type {Collected} */
      const result = await post(inProfile('collect'), {
        batches: Boolean(kind.value),
        type: type.value,
      });
      changed();
      return () =>
        tell('Collected', () => [
          figures([
            ['Collected', count(result.collected)],
            ['Delivered', count(result.delivered), result.delivered ? 'good' : ''],
            ['Failed again', count(result.failed), result.failed ? 'bad' : ''],
          ]),
          outputNotice(result.output),
        ]);
    },
  });
}

async function purge() {
  const both = (/** @type {{records: number, batches: number, keys?: number}} */ numbers) =>
    `${counted(numbers.records, 'record')} and ${counted(numbers.batches, 'batch')}` +
    (numbers.keys ? `, and ${counted(numbers.keys, 'duplicate key')}` : '');
  const due = await post(inProfile('purge'), { preview: true });
  if (!due.records && !due.batches && !due.keys) {
    return say('Nothing is old enough to be purged.');
  }
  ask({
    title: 'Purge',
    confirm: 'Purge',
    danger: true,
    body: () => [
      el('div.matched', null, el('strong', null, both(due))),
      el(
        'p',
        null,
        'They are past the retention of the profile, and are erased. This cannot be undone.'
      ),
    ],
    async run() {
      say(`Purged ${both(await post(inProfile('purge')))}`);
      changed();
    },
  });
}

/** @param {string} duration as the server writes one, such as PT720H */
function age(duration) {
  const hours = Number(/^PT(\d+)H$/.exec(duration)?.[1]);
  return hours % 24 === 0 ? counted(hours / 24, 'day') : duration.slice(2).toLowerCase();
}

const retention = () =>
  Object.entries({ ...STATE_LABELS, duplicateKeys: 'Duplicate keys' })
    .filter(([name]) => profile.value.retention[name])
    .map(([name, label]) => `${label}: kept for ${age(profile.value.retention[name])}.`)
    .join(' ');

/**
 * @param {import('../ui/icons.js').IconName} name
 * @param {string} title
 * @param {string} text
 * @param {Child} action
 */
const offer = (name, title, text, action) =>
  el(
    'section.card.offer',
    null,
    icon(name),
    el('h2', null, title),
    el('p.muted.grow', null, text),
    action
  );

export const FilesPage = component(() => {
  const barred = () => lacks('OPERATOR') || lacksRaw();
  /** @type {import('../base/load.js').Loaded<KeptOutput[]>} */
  const outputs = useLive(() => (barred() ? null : inProfile('outputs')));
  /** @type {import('../base/load.js').Loaded<Summary>} */
  const summary = useLive(() => inProfile('summary'));

  return () => {
    const released = collectable(summary.data?.records) + collectable(summary.data?.batches);
    return [
      pageHeader(
        'Files',
        'Bring data in, take released data out, and clear away what is finished.'
      ),
      el(
        'div.offers',
        null,
        offer(
          'upload',
          'Ingest',
          'Check a CSV or JSON Lines file against the profile.',
          button('Ingest a file', ingestFile, { disabled: lacks('OPERATOR') })
        ),
        offer(
          'release',
          'Collect',
          released
            ? `${count(released)} released, and waiting for a collection agent or for you.`
            : 'Write what is released to a file. Nothing is released now.',
          button('Collect to a file', () => collect(summary.data ?? {}), {
            disabled: barred() || (!released && 'Nothing is released'),
          })
        ),
        offer(
          'trash',
          'Purge',
          retention() || 'This profile has no retention, so it keeps everything.',
          button('Purge', () => purge().catch(complain), {
            disabled: lacks('OPERATOR') || (!retention() && 'The profile has no retention'),
          })
        )
      ),
      card(
        'Kept files',
        null,
        barred() ? empty('lock', 'Hidden', `${barred()}.`) : loaded(outputs, outputTable)
      ),
    ];
  };
});
