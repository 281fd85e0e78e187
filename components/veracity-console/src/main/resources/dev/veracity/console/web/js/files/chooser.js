import { el, inputOf } from '../base/dom.js';
import { bytes } from '../base/format.js';
import { shallowRef } from '../base/vue.js';
import { icon } from '../ui/icons.js';

/** A place to drop or pick one file. */
export function fileChooser() {
  /** @type {import('vue').Ref<File | undefined>} */
  const chosen = shallowRef();
  return {
    file() {
      if (!chosen.value) {
        throw new Error('Choose a file first.');
      }
      return chosen.value;
    },
    render: () =>
      el(
        'label.drop',
        null,
        el('input', {
          type: 'file',
          'aria-label': 'File',
          onChange: (/** @type {Event} */ event) => (chosen.value = inputOf(event).files?.[0]),
        }),
        icon(chosen.value ? 'batch' : 'upload'),
        el('strong', null, chosen.value?.name ?? 'Drop a file here'),
        el('small', null, chosen.value ? bytes(chosen.value.size) : 'or click to choose one')
      ),
  };
}
