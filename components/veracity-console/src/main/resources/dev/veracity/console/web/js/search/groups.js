import { component, el, submitting } from '../base/dom.js';
import { count } from '../base/format.js';
import { useLive } from '../base/load.js';
import { inProfile } from '../base/profile.js';
import { amend, param } from '../base/router.js';
import { reactive, ref, watchEffect } from '../base/vue.js';
import { findField } from '../query/fields.js';
import { FieldPicker } from '../query/inputs.js';
import { quote, quoteName, unquoteName } from '../query/text.js';
import { button } from '../ui/controls.js';
import { bar, empty, loaded, table } from '../ui/layout.js';
import { pager } from '../ui/pager.js';
import { shown } from '../ui/values.js';
import { params } from './address.js';

const SIZE = 50;

/**
 * Narrows the search to one group.
 * @param {Group} group
 */
function open(group) {
  const tests = params('by').map((by) => {
    const operand = quoteName(unquoteName(by)) === by ? by : `(${by})`;
    // A group's value is text, whatever the field holds.
    return group[by] === null ? `${operand} is null` : `text(${by}) = ${quote(String(group[by]))}`;
  });
  const where = [param('where') && `(${param('where')})`, ...tests].filter(Boolean).join(' and ');
  amend({ where, by: [], sum: '', offset: 0 });
}

/** Counts, and perhaps a sum, for each value of some fields or expressions. */
export const Groups = component(
  (
    /** @type {{selection: RecordSelection, fields: import('../query/fields.js').Field[]}} */ props
  ) => {
    const form = reactive({ first: '', second: '', sum: '' });
    const offset = ref(0);
    watchEffect(() => {
      const [first = '', second = ''] = params('by');
      Object.assign(form, { first, second, sum: param('sum') });
      offset.value = 0;
    });
    /** @type {import('../base/load.js').Loaded<Group[]>} */
    const groups = useLive(() =>
      inProfile('groups', { ...props.selection, by: params('by'), sum: param('sum') })
    );

    /**
     * @param {string} label
     * @param {keyof typeof form} name
     */
    const picker = (label, name) => [
      el('span.muted', null, label),
      FieldPicker({
        label,
        value: form[name],
        fields: props.fields.filter((field) => !field.name.includes('[*]')),
        none: 'Nothing',
        other: 'An expression…',
        example: 'floor(payload.seconds / 60)',
        onChange: (value) => (form[name] = value),
      }),
    ];

    /** @param {Group[]} all */
    function columns(all) {
      const labelOf = (/** @type {string} */ name) => findField(props.fields, name).label;
      /** @type {import('../ui/layout.js').Column<Group>[]} */
      const list = params('by').map((by) => ({
        title: labelOf(by),
        cell: (group) => shown(group[by]),
      }));
      list.push(
        { title: 'Count', kind: 'number', cell: (group) => count(group.count) },
        { title: '', kind: 'wide', cell: (group) => bar(group.count / all[0].count) }
      );
      if (param('sum')) {
        list.push({
          title: `Sum of ${labelOf(param('sum'))}`,
          kind: 'number',
          cell: (group) => shown(group.sum),
        });
      }
      if (all.some((group) => group.not_summed)) {
        list.push({
          title: 'Not summed',
          kind: 'number',
          cell: (group) => count(group.not_summed ?? 0),
        });
      }
      list.push({
        title: '',
        kind: 'end',
        cell: (group) => button('Open', () => open(group), { kind: 'small' }),
      });
      return list;
    }

    return () => [
      el(
        'form.toolbar',
        { onSubmit: submitting(() => amend({ by: [form.first, form.second], sum: form.sum })) },
        picker('Group by', 'first'),
        picker('then by', 'second'),
        picker('and sum', 'sum'),
        button('Apply', null, { kind: 'primary' }),
        el('span.grow'),
        button('Ungroup', () => amend({ by: [], sum: '' }), { icon: 'close', kind: 'quiet' })
      ),
      loaded(groups, (all) =>
        all.length
          ? [
              all.some((group) => group.not_summed) &&
                el('small.footnote', null, 'Values that are empty or not numbers are not summed.'),
              table(all.slice(offset.value, offset.value + SIZE), columns(all)),
              pager(
                { total: all.length, offset: offset.value, size: SIZE },
                (next) => (offset.value = next)
              ),
            ]
          : empty('search', 'Nothing to group', 'No record matches this search.')
      ),
    ];
  }
);
