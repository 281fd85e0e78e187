import { component, el } from '../base/dom.js';
import { nextTick, ref } from '../base/vue.js';
import { choicesOf, iconButton, input, select } from '../ui/controls.js';
import { fieldNamed } from './fields.js';

const OTHER = '…';
const PICKABLE_DATE = /^$|^\d{4}-\d\d-\d\d([T ]\d\d:\d\d(:\d\d)?Z?)?$/;

/**
 * @typedef {object} PickerProps
 * @property {string} label
 * @property {string} value
 * @property {import('./fields.js').Field[]} fields
 * @property {(name: string) => unknown} onChange
 * @property {string} [none] what to call having no field
 * @property {string} [other] what to call typing a name
 * @property {string} [example]
 */

/** A field from a list, or one that is typed, such as a header or a path into nested data. */
export const FieldPicker = component((/** @type {PickerProps} */ props) => {
  const typing = ref(false);
  const root = ref(document.body);

  /** @param {boolean} on */
  async function setTyping(on) {
    typing.value = on;
    props.onChange('');
    await nextTick();
    /** @type {HTMLElement} */ (root.value.querySelector('.input')).focus();
  }

  function list() {
    const fields = props.fields.filter((field) => !field.hidden);
    if (props.value && !fields.some((field) => field.name === props.value)) {
      fields.push(fieldNamed(props.value));
    }
    return select(
      props.label,
      props.value,
      [
        { value: '', label: props.none ?? 'Choose a field' },
        ...fields.map(({ name, label, group }) => ({ value: name, label, group })),
        { value: OTHER, label: props.other ?? 'Another name…', group: 'Other' },
      ],
      (name) => (name === OTHER ? setTyping(true) : props.onChange(name))
    );
  }

  return () =>
    el(
      'span.picker',
      { ref: root },
      typing.value
        ? [
            input(props.label, props.value, props.onChange, {
              class: 'mono',
              placeholder: props.example ?? 'payload.items[*].sku',
            }),
            iconButton('down', 'Choose from the list', () => setTyping(false)),
          ]
        : list()
    );
});

/**
 * The control that fits a value: a list, a date picker or a text box.
 * @param {string} label
 * @param {QueryValue} literal is changed in place
 * @param {string[] | undefined} allowed
 * @param {() => unknown} [onChange]
 */
export function valueInput(label, literal, allowed, onChange) {
  const { type, value } = literal;
  const set = (/** @type {string} */ text) => {
    literal.value = text;
    onChange?.();
  };
  const choices = type === 'boolean' ? ['true', 'false'] : allowed;
  if (choices) {
    const all = [...new Set([...choices, value])].filter(Boolean);
    return select(label, value, [{ value: '', label: 'Choose' }, ...choicesOf(all)], set);
  }
  if (type === 'date' && PICKABLE_DATE.test(value)) {
    const local = value.length === 10 ? `${value}T00:00` : value.replace(' ', 'T').replace('Z', '');
    // The browser drops zero seconds, and a value that differs from its own would restart typing.
    return input(label, local.replace(/(T\d\d:\d\d):00$/, '$1'), set, {
      type: 'datetime-local',
      step: 1,
      max: '9999-12-31T23:59:59',
      title: 'In UTC',
    });
  }
  return input(label, value, set, {
    placeholder: type === 'number' ? 'Number' : 'Value',
    inputmode: type === 'number' ? 'decimal' : 'text',
  });
}
