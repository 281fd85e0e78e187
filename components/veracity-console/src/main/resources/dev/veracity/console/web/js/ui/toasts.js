import { el } from '../base/dom.js';
import { shallowReactive } from '../base/vue.js';
import { iconButton } from './controls.js';
import { icon } from './icons.js';

const MOST = 3;

/** @type {{key: number, render: () => Child}[]} */
const all = shallowReactive([]);
let shownSoFar = 0;

/** @param {(dismiss: () => void) => Child} render */
export function showToast(render) {
  const entry = { key: ++shownSoFar, render: () => render(dismiss) };
  function dismiss() {
    all.splice(0, all.length, ...all.filter((each) => each !== entry));
  }
  all.push(entry);
  all.splice(0, all.length - MOST);
  return dismiss;
}

export const clearToasts = () => all.splice(0);

/**
 * @param {'good' | 'bad' | 'busy'} tone
 * @param {Child} content
 * @param {() => void} dismiss
 */
export const toast = (tone, content, dismiss) =>
  el(
    'div.toast',
    { class: tone },
    icon(tone === 'bad' ? 'alert' : tone === 'busy' ? 'jobs' : 'approve'),
    el('div.grow', null, content),
    iconButton('close', 'Dismiss', dismiss, { kind: 'quiet small' })
  );

/** @param {string} text */
export function say(text) {
  setTimeout(
    showToast((dismiss) => toast('good', text, dismiss)),
    5000
  );
}

/** @param {Error} error */
export function complain(error) {
  showToast((dismiss) => toast('bad', error.message, dismiss));
}

export const toasts = () =>
  el(
    'div.toasts',
    { role: 'status' },
    all.map(({ key, render }) => el('div', { key }, render()))
  );
