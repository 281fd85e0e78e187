import { apiUrl, path, send, withQuery } from '../base/api.js';
import { component, el } from '../base/dom.js';
import { bytes } from '../base/format.js';
import { useAnswer } from '../base/load.js';
import { lacksRaw } from '../base/profile.js';
import { ref } from '../base/vue.js';
import { button, downloadLink, switcher } from '../ui/controls.js';
import { card, empty, loaded } from '../ui/layout.js';

const LIMIT = 16000;
const ROW = 16;
const MARKS = new Map([
  [0xfffe, 'utf-16le'],
  [0xfeff, 'utf-16be'],
]);
const VIEWS = [
  { value: 'text', label: 'Text' },
  { value: 'hex', label: 'Hex' },
];

/** @param {Uint8Array} data */
function hexDump(data) {
  const hex = (/** @type {number} */ number, width = 2) => number.toString(16).padStart(width, '0');
  return Array.from({ length: Math.ceil(data.length / ROW) }, (_, index) => {
    const row = [...data.subarray(index * ROW, (index + 1) * ROW)];
    const codes = row.map((byte) => hex(byte)).join(' ');
    const letters = row.map((byte) => (byte >= 32 && byte < 127 ? String.fromCharCode(byte) : '.'));
    return `${hex(index * ROW, 6)}  ${codes.padEnd(ROW * 3)} ${letters.join('')}`;
  }).join('\n');
}

/**
 * Reads the encodings that spreadsheets save: UTF-8, UTF-16 with its mark, and Windows-1252.
 * @param {Uint8Array} data
 */
function decode(data) {
  const read = (/** @type {string} */ encoding) =>
    new TextDecoder(encoding).decode(data, { stream: data.length === LIMIT });
  const marked = MARKS.get(data[0] * 256 + data[1]);
  const text = read(marked ?? 'utf-8');
  // Beside other letters outside ASCII, a bad byte is damage, which the hex view shows.
  return marked || !text.includes('\uFFFD') || /[^\p{ASCII}\uFFFD]/u.test(text)
    ? text
    : read('windows-1252');
}

/** The bytes as they were captured. Reading them is logged, so it waits for a click if there are fields to see. */
export const Original = component(
  (/** @type {{id: number, batch: boolean, opaque: boolean}} */ props) => {
    const route = path`/records/${props.id}/original`;
    const wanted = ref(props.opaque);
    const view = ref('text');
    const start = useAnswer(
      () => (wanted.value && !lacksRaw() ? withQuery(route, { limit: LIMIT }) : null),
      async (address) => {
        const data = new Uint8Array(await (await send('GET', address)).arrayBuffer());
        const text = decode(data);
        view.value = /[^\P{Cc}\t\r\n]|\uFFFD/u.test(text) ? 'hex' : 'text';
        return { data, text };
      }
    );

    return () => {
      const title = props.batch ? 'File' : 'Original bytes';
      if (lacksRaw()) {
        return card(title, null, empty('lock', 'Hidden', 'The bytes may hold masked fields.'));
      }
      return card(
        title,
        [
          wanted.value
            ? switcher('View as', view.value, VIEWS, (next) => (view.value = next))
            : button('Show', () => (wanted.value = true), { kind: 'small' }),
          downloadLink('Download', apiUrl(route), 'small'),
        ],
        wanted.value &&
          loaded(start, ({ data, text }) => [
            el('pre.bytes', { tabindex: 0 }, view.value === 'hex' ? hexDump(data) : text),
            data.length === LIMIT &&
              el('p.muted.padded', null, `The first ${bytes(LIMIT)}. Download it to see the rest.`),
          ])
      );
    };
  }
);
