import { get } from '../base/api.js';
import { el } from '../base/dom.js';
import { inProfile } from '../base/profile.js';
import { amend } from '../base/router.js';
import { reactive } from '../base/vue.js';
import { checkbox, formField } from '../ui/controls.js';
import { ask } from '../ui/dialog.js';

/**
 * @param {import('../query/fields.js').Field[]} fields
 * @param {import('../query/fields.js').Field[]} current
 */
export function chooseColumns(fields, current) {
  const chosen = reactive(new Set(current.map((field) => field.name)));
  const form = reactive({ other: '' });
  const all = [...fields, ...current.filter((field) => !fields.includes(field))];

  const section = (/** @type {string} */ group) =>
    el(
      'fieldset.choices',
      null,
      el('legend', null, group),
      all
        .filter((field) => field.group === group)
        .map(({ name, label }) =>
          checkbox(label, chosen.has(name), (on) => (on ? chosen.add(name) : chosen.delete(name)))
        )
    );

  ask({
    title: 'Columns',
    confirm: 'Show these',
    body: () => [
      [...new Set(all.map((field) => field.group))].map(section),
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
