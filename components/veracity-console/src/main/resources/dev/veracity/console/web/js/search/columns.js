import { get } from '../base/api.js';
import { el } from '../base/dom.js';
import { inProfile } from '../base/profile.js';
import { amend } from '../base/router.js';
import { reactive } from '../base/vue.js';
import { button, checkbox, formField, input } from '../ui/controls.js';
import { ask } from '../ui/dialog.js';

const MANY = 60;

/**
 * @param {import('../query/fields.js').Field[]} fields
 * @param {import('../query/fields.js').Field[]} current
 */
export function chooseColumns(fields, current) {
  const chosen = reactive(new Set(current.map((field) => field.name)));
  const form = reactive({ other: '', sought: '' });
  const all = [...fields, ...current.filter((field) => !fields.includes(field))];

  const listed = () =>
    all.filter(({ label }) => label.toLowerCase().includes(form.sought.trim().toLowerCase()));

  const finder = () =>
    el(
      'div.row.nowrap',
      null,
      input('Find a column', form.sought, (text) => (form.sought = text), {
        class: 'grow',
        placeholder: 'Find a column',
      }),
      button('Tick these', () => listed().forEach(({ name }) => chosen.add(name))),
      button('Untick these', () => listed().forEach(({ name }) => chosen.delete(name)))
    );

  const section = (/** @type {string} */ group) =>
    el(
      'fieldset.choices',
      null,
      el('legend', null, group),
      listed()
        .filter((field) => field.group === group)
        .map(({ name, label }) =>
          checkbox(label, chosen.has(name), (on) => (on ? chosen.add(name) : chosen.delete(name)))
        )
    );

  ask({
    title: 'Columns',
    confirm: 'Show these',
    body: () => [
      all.length > MANY && finder(),
      [...new Set(listed().map((field) => field.group))].map(section),
      formField('Another column', form, 'other', {
        required: false,
        class: 'mono',
        placeholder: 'header.region',
        hint: 'Any name or expression. New columns go last; with none ticked, the usual ones show.',
      }),
    ],
    async run() {
      const other = form.other.trim();
      if (other) {
        // The server says here, and not in place of the table, if the expression is wrong.
        await get(inProfile('page', { fields: other, where: 'id = 0' }));
        chosen.add(other);
      }
      amend({ fields: [...chosen] });
    },
  });
}
