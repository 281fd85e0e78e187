import { get } from '../base/api.js';
import { component, el } from '../base/dom.js';
import { useAnswer } from '../base/load.js';
import { ref } from '../base/vue.js';
import { input } from '../ui/controls.js';
import { loaded } from '../ui/layout.js';

/**
 * @typedef {object} GuideProps
 * @property {import('../query/fields.js').Field[]} fields
 * @property {(before: string, after: string) => void} insert puts text around the cursor
 */

/** The fields and functions that an expression can use. A click inserts one. */
export const Guide = component((/** @type {GuideProps} */ props) => {
  /** @type {import('../base/load.js').Loaded<FunctionHelp[]>} */
  const functions = useAnswer(() => '/functions', get);
  const sought = ref('');
  const fits = (/** @type {string} */ text) =>
    text.toLowerCase().includes(sought.value.toLowerCase());

  return () =>
    el(
      'div.guide',
      null,
      input('Find a function or field', sought.value, (text) => (sought.value = text), {
        placeholder: 'Find a function or field',
      }),
      el(
        'div.row',
        null,
        props.fields
          .filter((field) => !field.hidden && fits(field.label))
          .map((field) =>
            el(
              'button.tag',
              { type: 'button', onClick: () => props.insert(field.name, '') },
              field.label
            )
          )
      ),
      el(
        'small',
        null,
        'Numbers take + - * and /. Text goes in quotes. A click inserts at the cursor.'
      ),
      loaded(functions, (all) =>
        all
          .filter(({ signature, help }) => fits(signature + help))
          .map(({ name, signature, help, example }) =>
            el(
              'button.function',
              { type: 'button', onClick: () => props.insert(`${name}(`, ')') },
              el('code', null, signature),
              el('small', null, help),
              example && el('code.example', null, example)
            )
          )
      )
    );
});
