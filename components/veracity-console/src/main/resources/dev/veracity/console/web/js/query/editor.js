import { get, withQuery } from '../base/api.js';
import { component, el, submitting } from '../base/dom.js';
import { useAnswer } from '../base/load.js';
import { ref, watch } from '../base/vue.js';
import { button, input } from '../ui/controls.js';
import { icon } from '../ui/icons.js';
import { problem } from '../ui/layout.js';
import { blankQuery, builder } from './builder.js';
import { writeGroup } from './text.js';

/**
 * @typedef {object} EditorProps
 * @property {string} where the condition in force
 * @property {import('./fields.js').Field[]} fields
 * @property {(where: string) => void} onSearch
 */

/** A condition as text and as rules. Each follows the other. */
export const QueryEditor = component((/** @type {EditorProps} */ props) => {
  const text = ref(props.where);
  const tree = ref(blankQuery());
  const building = ref(false);
  /** The text that the rules stand for. */
  const built = ref('');

  const outline = useAnswer(
    () => (building.value && text.value !== built.value ? text.value : null),
    async (asked) => {
      const group = asked.trim() ? await get(withQuery('/outline', { text: asked })) : blankQuery();
      if (asked === text.value) {
        tree.value = group;
        built.value = asked;
      }
    },
    250
  );
  watch(
    () => props.where,
    (where) => (text.value = where)
  );

  const onChange = () => (text.value = built.value = writeGroup(tree.value));

  return () =>
    el(
      'form.query',
      { role: 'search', onSubmit: submitting(() => props.onSearch(text.value.trim())) },
      el(
        'div.row.nowrap',
        null,
        el(
          'div.search-box.grow',
          null,
          icon('search'),
          input('Query', text.value, (typed) => (text.value = typed), {
            class: 'mono',
            placeholder: 'Type a condition, such as insert_time > "2021-06-01", or use the builder',
          })
        ),
        button('Builder', () => (building.value = !building.value), {
          icon: 'filter',
          attributes: { 'aria-expanded': String(building.value) },
        }),
        button('Search', null, { kind: 'primary' })
      ),
      building.value && [
        problem(outline.error),
        // Rules that lag behind the text would overwrite it.
        el(
          'fieldset',
          { disabled: text.value !== built.value },
          builder(tree.value, { fields: props.fields, onChange })
        ),
      ]
    );
});
