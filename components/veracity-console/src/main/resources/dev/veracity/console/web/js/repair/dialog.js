import { explicit } from '../actions/catalog.js';
import { confirmJob } from '../actions/confirm.js';
import { get, post } from '../base/api.js';
import { component, el } from '../base/dom.js';
import { counted, nounOf } from '../base/format.js';
import { useAnswer } from '../base/load.js';
import { inProfile, lacks, profile } from '../base/profile.js';
import { isStaged } from '../base/states.js';
import { nextTick, reactive, ref } from '../base/vue.js';
import { declaredFields, findField, PAYLOAD, payloadName, useFields } from '../query/fields.js';
import { button, checkbox, choicesOf, select, switcher } from '../ui/controls.js';
import { Dialog, openDialog } from '../ui/dialog.js';
import { Guide } from './guide.js';
import { PresentValues } from './present.js';
import { previewPane } from './preview.js';
import { RuleBar } from './rule-bar.js';
import { startingType, stepEditor } from './step-editor.js';
import { blankStep, stepOf, written } from './steps.js';

const PANES = [
  { value: 'preview', label: 'Preview' },
  { value: 'guide', label: 'Guide' },
];

/**
 * @typedef {object} RepairStart
 * @property {RecordSelection} selection
 * @property {string} [field] the first step's
 * @property {{name?: string, steps: SavedStep[]}} [rule]
 * @property {() => void} [onStart]
 */

/** @param {import('../query/fields.js').Field} field */
const isChangeable = (field) => !field.hidden && !(field.restricted && lacks('ADMIN'));

/** @param {RepairStart} start */
function firstSteps({ rule, field = '', selection }) {
  const known = findField(declaredFields(selection.type), field);
  return (
    rule?.steps.map(stepOf) ?? [blankStep(isChangeable(known) ? field : '', startingType(known))]
  );
}

const RepairDialog = component((/** @type {RepairStart & {close: () => void}} */ props) => {
  const types = profile.value.types.map((type) => type.name);
  const asksType = types.length > 1 && !props.selection.type && !props.selection.ids;
  const likelyType = types.find((type) =>
    declaredFields(type).some(({ name }) => name === props.field)
  );
  const form = reactive({
    steps: firstSteps(props),
    type: asksType ? likelyType ?? types[0] : props.selection.type,
    release: false,
    pane: 'preview',
  });
  const selection = () => explicit({ ...props.selection, type: form.type });
  const fields = useFields(selection);
  /** @type {import('../base/load.js').Loaded<RepairOperation[]>} */
  const operations = useAnswer(() => '/repair-operations', get);
  /** @type {import('../base/load.js').Loaded<Preview>} */
  const preview = useAnswer(
    () => written(form.steps) && JSON.stringify({ ...selection(), steps: written(form.steps) }),
    (asked) => post(inProfile('repair'), { ...JSON.parse(asked), preview: true }),
    350
  );

  const editor = ref(document.body);
  /** @type {HTMLInputElement | null} */
  let lastBox = null;
  let lastStep = 0;

  /**
   * Puts text around the cursor of the expression in hand. A step that has none gets one.
   * @param {string} before
   * @param {string} after
   */
  async function insert(before, after) {
    const index = Math.min(lastStep, form.steps.length - 1);
    if (!lastBox?.isConnected) {
      form.steps[index].mode = 'expression';
      await nextTick();
    }
    const boxes = editor.value.querySelectorAll('.step')[index].querySelectorAll('textarea');
    const box = lastBox?.isConnected ? lastBox : boxes[0];
    const [start, end] = [box.selectionStart ?? 0, box.selectionEnd ?? 0];
    const inner = before + (after && box.value.slice(start, end));
    box.setRangeText(inner + after, start, end);
    box.setSelectionRange(start + inner.length, start + inner.length);
    box.dispatchEvent(new Event('input'));
    box.focus();
  }

  /** @param {{target: HTMLInputElement}} event */
  function onFocusin({ target }) {
    lastBox = target.classList.contains('expression') ? target : null;
    const index = [...editor.value.querySelectorAll('.step')].findIndex((step) =>
      step.contains(target)
    );
    lastStep = index < 0 ? Infinity : index;
  }

  function submit() {
    const { close, onStart } = props;
    confirmJob({
      verb: form.release ? 'Repair and release' : 'Repair',
      text: 'Each is checked again and keeps its earlier version, so the job can be undone.',
      noun: nounOf(props.selection),
      route: inProfile('repair'),
      params: { ...selection(), steps: written(form.steps), reprocess: form.release },
      onStart() {
        close();
        onStart?.();
      },
    });
  }

  function subtitle() {
    const { ids, where = [] } = props.selection;
    return ids
      ? counted(ids.length, `selected ${nounOf(props.selection)}`)
      : el(
          'code',
          null,
          where
            .map((each) => (where.length > 1 && /\bor\b/i.test(each) ? `(${each})` : each))
            .join(' and ') || 'All records'
        );
  }

  return () => {
    const own = fields.all.value.filter((field) => field.group === PAYLOAD);
    const context = { fields: own.filter(isChangeable), operations: operations.data ?? [] };
    const steps = written(form.steps);
    const last = findField(own, form.steps[form.steps.length - 1].field);
    // A name that is being typed may be no name yet.
    const field = last.name && (own.includes(last) || last.name === props.field) ? last : undefined;
    return Dialog({
      title: 'Repair records',
      subtitle: subtitle(),
      kind: 'repair',
      close: props.close,
      submit,
      body: [
        el(
          'div.steps',
          { ref: editor, onFocusin },
          asksType &&
            select('Record type', form.type ?? '', choicesOf(types), (type) => (form.type = type)),
          form.steps.map((_, index) => stepEditor(form.steps, index, context)),
          el(
            'div.row',
            null,
            button('Add a step', () => form.steps.push(blankStep()), { icon: 'plus' }),
            el('small', null, 'Steps run in order, and each sees those before it.')
          )
        ),
        el(
          'div.pane',
          null,
          switcher('Side pane', form.pane, PANES, (pane) => (form.pane = pane), 'tabs'),
          form.pane === 'guide'
            ? Guide({ fields: own, insert })
            : previewPane(preview, PresentValues({ selection: selection(), field }))
        ),
      ],
      footer: [
        RuleBar({
          initial: props.rule?.name ?? '',
          steps,
          onLoad: (rule) => (form.steps = rule.steps.map(stepOf)),
        }),
        el('span.grow'),
        !isStaged(props.selection) &&
          checkbox('Release afterwards', form.release, (on) => (form.release = on)),
        button('Cancel', props.close),
        button('Repair…', null, { kind: 'primary', disabled: !steps && 'Finish each step first' }),
      ],
    });
  };
});

/** @param {RepairStart} start */
export const openRepair = (start) => openDialog((close) => RepairDialog({ ...start, close }));

/**
 * @param {RecordSelection} selection
 * @param {StoredRecord | undefined} example suggests the field to repair
 * @param {() => void} [onStart]
 * @returns {import('../ui/menu.js').MenuItem}
 */
export function repairItem(selection, example, onStart) {
  const path = example?.errors.find((error) => error.field)?.field;
  return {
    label: 'Repair',
    icon: 'repair',
    disabled: lacks('OPERATOR'),
    run: () => openRepair({ selection, field: path ? payloadName(path) : '', onStart }),
  };
}
