import { post } from '../base/api.js';
import { component, el, submitting } from '../base/dom.js';
import { counted } from '../base/format.js';
import { isNested, isNumber, textOf } from '../base/json.js';
import { useTask } from '../base/load.js';
import { inProfile, lacks } from '../base/profile.js';
import { isEditable } from '../base/states.js';
import { computed, nextTick, reactive, ref } from '../base/vue.js';
import { follow } from '../jobs/follow.js';
import { declaredFields, findField, payloadName } from '../query/fields.js';
import { isNumeral } from '../query/text.js';
import { outputBeside, transformedIn } from '../staging/output.js';
import { button, input } from '../ui/controls.js';
import { card, problem } from '../ui/layout.js';
import { isHidden, shown } from '../ui/values.js';
import { leavesOf } from './leaves.js';

/** @typedef {import('./leaves.js').Leaf} Leaf */

/**
 * Those of the payload, those that only its output has, and those in error for being missing.
 * @param {WholeRecord} record
 */
function rowsOf(record) {
  const leaves = leavesOf(record.errorUDR);
  const added = transformedIn(record).map((leaf) => leaf.path);
  for (const field of [...added, ...record.errors.map((error) => error.field)]) {
    if (field && !field.includes('[*]') && !leaves.some((leaf) => leaf.path === field)) {
      leaves.push({ path: field, name: payloadName(field), value: null });
    }
  }
  return leaves;
}

/**
 * A number or a boolean stays one, if what was typed can be one.
 * @param {Leaf} leaf
 * @param {string} text
 */
function step({ name, value }, text) {
  if (isNumber(value) && isNumeral(text)) {
    return { field: name, expression: text };
  }
  const isBoolean = typeof value === 'boolean' && ['true', 'false'].includes(text);
  // A text box turns every line break into \n.
  const kept = textOf(value).includes('\r\n') ? text.replace(/\r?\n/g, '\r\n') : text;
  return { field: name, value: kept, type: isBoolean ? 'boolean' : 'text' };
}

/** A record's fields, which can be edited in place. */
export const Fields = component((/** @type {{record: WholeRecord}} */ props) => {
  const editing = ref(false);
  const form = ref(document.body);
  /** @type {Map<string, string>} */
  const edits = reactive(new Map());
  const task = useTask();
  const outputs = computed(() => transformedIn(props.record));

  /** @param {boolean} on */
  async function setEditing(on) {
    edits.clear();
    editing.value = on;
    await nextTick();
    const first = ['.invalid .input', '.input', 'button'].map((each) =>
      form.value.querySelector(each)
    );
    /** @type {HTMLElement | undefined} */ (first.find(Boolean))?.focus();
  }

  const save = () =>
    task.run(async () => {
      const steps = rowsOf(props.record)
        .filter((leaf) => edits.has(leaf.name))
        .map((leaf) => step(leaf, edits.get(leaf.name) ?? ''));
      follow(
        await post(inProfile('repair'), { ids: [props.record.id], steps, background: true }),
        'record'
      );
      await setEditing(false);
    });

  /** @param {Leaf} leaf */
  function control({ path, name, value }) {
    const { restricted } = findField(declaredFields(props.record.udr_type), name);
    if (!editing.value || isHidden(value) || isNested(value)) {
      return shown(value);
    }
    const before = value === null ? '' : textOf(value);
    const locked = restricted && lacks('ADMIN');
    return input(
      path,
      edits.get(name) ?? before,
      (text) => (text === before ? edits.delete(name) : edits.set(name, text)),
      {
        class: edits.has(name) && 'edited',
        disabled: Boolean(locked),
        title: locked || null,
        ...(/[\r\n]/.test(before) && { rows: 6 }),
      }
    );
  }

  /** @param {Leaf} leaf */
  function row(leaf) {
    const output = outputs.value.find(({ name }) => name === leaf.name);
    const errors = props.record.errors.filter((error) => error.field === leaf.path);
    return el(
      'div',
      { key: leaf.name, class: errors.length > 0 && 'invalid' },
      el('dt', null, leaf.path),
      el(
        'dd',
        null,
        output && !editing.value
          ? el('span', null, control(leaf), outputBeside(output))
          : control(leaf),
        errors.map((error) => el('small.bad', null, error.message))
      )
    );
  }

  const tools = () =>
    editing.value
      ? [
          button('Cancel', () => setEditing(false), { kind: 'small' }),
          button(edits.size ? `Save ${counted(edits.size, 'change')}` : 'Save', null, {
            kind: 'small primary',
            disabled: !edits.size || task.busy,
          }),
        ]
      : button('Edit', () => setEditing(true), {
          icon: 'edit',
          kind: 'small',
          disabled:
            lacks('OPERATOR') ||
            (props.record.record_status === 'DELETED' && 'The last full load did not have it') ||
            (!isEditable(props.record) && 'Only a New or Updated record that is not released') ||
            (rowsOf(props.record).every((leaf) => isHidden(leaf.value)) &&
              'All of it is masked for you'),
        });

  return () =>
    el(
      'form',
      {
        ref: form,
        onSubmit: submitting(save),
        onKeydown: (/** @type {KeyboardEvent} */ event) =>
          event.key === 'Escape' && setEditing(false),
      },
      card(
        'Fields',
        tools(),
        problem(task.error),
        el('dl.fields', null, rowsOf(props.record).map(row))
      )
    );
});
