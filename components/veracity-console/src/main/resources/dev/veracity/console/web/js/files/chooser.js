import { el, inputOf } from '../base/dom.js';
import { bytes } from '../base/format.js';
import { shallowRef } from '../base/vue.js';
import { icon } from '../ui/icons.js';

/** A place to drop or pick one file, or several. */
export function fileChooser(multiple = false) {
  /** @type {import('vue').Ref<File[]>} */
  const chosen = shallowRef([]);

  function files() {
    if (!chosen.value.length) {
      throw new Error('Choose a file first.');
    }
    return chosen.value;
  }

  const names = () => chosen.value.map((file) => file.name).join(', ');
  const size = () => bytes(chosen.value.reduce((sum, file) => sum + file.size, 0));
  const render = () =>
    el(
      'label.drop',
      null,
      el('input', {
        type: 'file',
        multiple,
        'aria-label': 'File',
        onChange: (/** @type {Event} */ event) =>
          (chosen.value = Array.from(inputOf(event).files ?? [])),
      }),
      icon(names() ? 'batch' : 'upload'),
      el('strong', null, names() || `Drop ${multiple ? 'one or more files' : 'a file'} here`),
      el('small', null, names() ? size() : 'or click to choose')
    );
  return { files, file: () => files()[0], render };
}
