import { el, inputOf } from '../base/dom.js';
import { icon } from './icons.js';

/**
 * @typedef {object} ButtonOptions
 * @property {import('./icons.js').IconName} [icon]
 * @property {string} [kind] classes: primary, danger, quiet, small
 * @property {string | boolean} [disabled] the reason, if there is one to give
 * @property {Record<string, unknown>} [attributes]
 */

/**
 * @param {Child} label
 * @param {((event: MouseEvent) => unknown) | null} onClick null submits the form
 * @param {ButtonOptions} options
 */
export function button(label, onClick, options = {}) {
  return el(
    'button.button',
    {
      type: onClick ? 'button' : 'submit',
      class: options.kind,
      onClick,
      disabled: Boolean(options.disabled),
      ...options.attributes,
      ...(typeof options.disabled === 'string' && options.disabled && { title: options.disabled }),
    },
    options.icon && icon(options.icon),
    label
  );
}

/**
 * @param {import('./icons.js').IconName} name
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onClick
 * @param {ButtonOptions} options
 */
export const iconButton = (name, label, onClick, options = {}) =>
  button(null, onClick, {
    ...options,
    icon: name,
    kind: `square ${options.kind ?? 'quiet'}`,
    attributes: { 'aria-label': label, title: label, ...options.attributes },
  });

/**
 * @param {string} label
 * @param {string} href
 * @param {string} kind
 */
export const downloadLink = (label, href, kind = '') =>
  el('a.button', { href, download: '', class: kind }, icon('download'), label);

/**
 * @param {string} label
 * @param {string} value
 * @param {(value: string) => unknown} onChange
 * @param {Record<string, unknown>} attributes
 */
export const input = (label, value, onChange, attributes = {}) =>
  el(attributes.rows ? 'textarea.input' : 'input.input', {
    'aria-label': label,
    autocomplete: 'off',
    spellcheck: false,
    ...attributes,
    value,
    onInput: (/** @type {Event} */ event) => onChange(inputOf(event).value),
  });

/** @typedef {{value: string, label: string, group?: string}} Choice */

/** @param {readonly string[]} values */
export const choicesOf = (values) => values.map((value) => ({ value, label: value }));

/**
 * @param {string} label
 * @param {string} value
 * @param {Choice[]} choices
 * @param {(value: string) => unknown} onChange
 */
export function select(label, value, choices, onChange) {
  const optionsIn = (/** @type {string | undefined} */ group) =>
    choices
      .filter((choice) => choice.group === group)
      .map((choice) =>
        el(
          'option',
          { key: choice.value, value: choice.value, selected: choice.value === value },
          choice.label
        )
      );
  return el(
    'select.input',
    {
      'aria-label': label,
      onChange: (/** @type {Event} */ event) => onChange(inputOf(event).value),
    },
    [...new Set(choices.map((choice) => choice.group))].map((group) =>
      group ? el('optgroup', { label: group }, optionsIn(group)) : optionsIn(group)
    )
  );
}

/**
 * @param {Child} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} onChange
 * @param {Record<string, unknown>} attributes
 */
export const checkbox = (label, checked, onChange, attributes = {}) =>
  el(
    'label.check',
    null,
    el('input', {
      type: 'checkbox',
      checked,
      onChange: (/** @type {Event} */ event) => onChange(inputOf(event).checked),
      ...attributes,
    }),
    label
  );

/**
 * Buttons of which one is pressed.
 * @param {string} label
 * @param {string} value
 * @param {{value: string, label: Child}[]} choices
 * @param {(value: string) => unknown} onChange
 * @param {'segments' | 'tabs'} look
 */
export const switcher = (label, value, choices, onChange, look = 'segments') =>
  el(
    `div.${look}`,
    { role: 'group', 'aria-label': label },
    choices.map((choice) =>
      el(
        'button',
        {
          type: 'button',
          'aria-pressed': String(choice.value === value),
          onClick: () => onChange(choice.value),
        },
        choice.label
      )
    )
  );

/**
 * @param {string} label
 * @param {Child} control
 * @param {string} [hint]
 */
export const labelled = (label, control, hint) =>
  el('label.field', null, el('span', null, label), control, hint && el('small', null, hint));

/**
 * An input under its label, for one member of a reactive object.
 * @template {string} K
 * @param {string} label
 * @param {Record<K, string>} form
 * @param {K} name
 * @param {Record<string, unknown> & {hint?: string}} attributes
 */
export const formField = (label, form, name, { hint, ...attributes } = {}) =>
  labelled(
    label,
    input(label, form[name], (value) => (form[name] = value), { required: true, ...attributes }),
    hint
  );
