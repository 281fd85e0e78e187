import { post } from '../base/api.js';
import { component, el } from '../base/dom.js';
import { count, counted, sentence } from '../base/format.js';
import { textOf } from '../base/json.js';
import { changed } from '../base/live.js';
import { useAnswer, useTask } from '../base/load.js';
import { inProfile, lacksRaw } from '../base/profile.js';
import { nextTick, reactive } from '../base/vue.js';
import { outputNotice } from '../files/outputs.js';
import { leavesOf } from '../record/leaves.js';
import { button, checkbox, choicesOf, formField, labelled, select } from '../ui/controls.js';
import { Dialog, openDialog, tell } from '../ui/dialog.js';
import { card, figures, loaded, problem, table } from '../ui/layout.js';
import { recordLink } from '../ui/values.js';
import { targetsOf } from './statuses.js';

const TYPING_MS = 250;
const VALUES_SHOWN = 8;
/** @type {Exclude<keyof DeployedType, 'type'>[]} */
const FATES = ['new', 'changed', 'deleted', 'failed'];

/** @param {Deployed} report */
const byType = ({ types }) =>
  el(
    'div.card',
    null,
    table(types, [
      { title: 'Type', kind: 'wide', cell: (each) => each.type },
      ...FATES.map((name) => ({
        title: sentence(name),
        kind: 'number',
        cell: (/** @type {DeployedType} */ each) =>
          el(
            'span',
            { class: each[name] ? name === 'failed' && 'bad' : 'faint' },
            count(each[name])
          ),
      })),
    ])
  );

/** @param {Shipment} row */
const gist = ({ message, output }) =>
  message
    ? el('span.bad', null, message)
    : el(
        'span.clip',
        null,
        leavesOf(output)
          .filter(({ value }) => value !== '' && value !== null)
          .slice(0, VALUES_SHOWN)
          .map(({ value }) => textOf(value))
          .join(' · ')
      );

/**
 * @param {string} title
 * @param {Shipment[]} rows
 * @param {number} total
 */
const samples = (title, rows, total) =>
  rows.length > 0 &&
  card(
    title,
    total > rows.length && el('small', null, `The first ${rows.length} of ${count(total)}`),
    table(rows, [
      { title: 'ID', cell: (row) => recordLink(row.id) },
      { title: 'Type', cell: (row) => row.type },
      { title: 'Change', cell: (row) => sentence(row.change) },
      rows[0].message
        ? { title: 'Reason', kind: 'wide wrap', cell: gist }
        : { title: 'Output', kind: 'wide', cell: gist },
    ])
  );

/** @param {Deployed} report */
const dryRun = (report) =>
  el(
    'div.stack',
    null,
    el(
      'div.matched',
      { role: 'status' },
      el('strong', null, `${counted(report.delivered, 'row')} would go`),
      el(
        'span.muted',
        null,
        report.collected
          ? 'This is a dry run. Nothing has been sent.'
          : `No row is approved or deleted that ${report.target} does not know of.`
      )
    ),
    report.collected > 0 && byType(report),
    samples('Held back', report.failures, report.failed),
    samples('Rows', report.rows, report.delivered)
  );

/** @param {Deployed} report */
const outcome = (report) => [
  figures([
    ['Deployed', count(report.delivered), report.delivered ? 'good' : ''],
    ['Failed', count(report.failed), report.failed ? 'bad' : ''],
  ]),
  outputNotice(report.output ?? null),
  byType(report),
  samples('Failures', report.failures, report.failed),
];

const DeployDialog = component(
  (/** @type {{staging: Staging, type: string, close: () => void}} */ props) => {
    const { targets, types } = props.staging;
    const form = reactive({
      /** Empty for a file. */
      target: targets[0] ?? '',
      fileFor: targetsOf(props.staging).find((name) => !targets.includes(name)) ?? 'file',
      type: props.type,
      reset: false,
    });
    const order = () => ({
      target: form.target || form.fileFor.trim(),
      type: form.type || undefined,
      reset: form.reset,
    });
    const task = useTask();
    /** @type {import('../base/load.js').Loaded<Deployed>} */
    const trial = useAnswer(
      () => (order().target ? JSON.stringify(order()) : null),
      (asked) => post(inProfile('deploy'), { ...JSON.parse(asked), dryRun: true }),
      TYPING_MS
    );

    const submit = () =>
      task.run(async () => {
        const { close } = props;
        /** @type {Deployed} */
        const report = await post(inProfile(form.target ? 'deploy' : 'deploy-file'), order())
          .catch((error) => {
            // Some rows may have gone before it failed.
            trial.reload();
            throw error;
          })
          .finally(changed);
        close();
        await nextTick();
        tell(`Deployed to ${report.target}`, () => outcome(report), 'roomy');
      });

    /**
     * @param {string} label
     * @param {'target' | 'type'} name
     * @param {import('../ui/controls.js').Choice[]} choices
     */
    const choice = (label, name, choices) =>
      labelled(
        label,
        select(label, form[name], choices, (value) => (form[name] = value))
      );

    const settings = () =>
      el(
        'fieldset.stack',
        { disabled: task.busy },
        el(
          'div.side-by-side',
          null,
          choice('Target', 'target', [...choicesOf(targets), { value: '', label: 'A file' }]),
          choice('Types', 'type', [
            { value: '', label: 'All, referenced ones first' },
            ...choicesOf(types.map((each) => each.type)),
          ])
        ),
        !form.target &&
          formField('The file is for', form, 'fileFor', {
            hint: 'Its rows count as deployed to this target, and the next file has only what differs.',
          }),
        checkbox(
          'Reset: the target has been wiped, so every approved row is new to it',
          form.reset,
          (on) => (form.reset = on)
        )
      );

    return () => {
      const due = trial.stale ? undefined : trial.data?.collected;
      const label = `${form.reset ? 'Reset and deploy' : 'Deploy'} (${counted(due ?? 0, 'row')})`;
      const idle = due === undefined || (!due && !form.reset);
      return Dialog({
        title: 'Deploy',
        kind: 'roomy deploy',
        close: props.close,
        submit,
        body: [settings(), problem(task.error), order().target && loaded(trial, dryRun)],
        footer: [
          button(task.busy ? 'Close' : 'Cancel', props.close),
          button(task.busy ? 'Deploying…' : idle ? 'Deploy' : label, null, {
            kind: form.reset ? 'danger' : 'primary',
            disabled: (!form.target && lacksRaw()) || idle || task.busy,
          }),
        ],
      });
    };
  }
);

/**
 * Shows a dry run, and deploys on a yes.
 * @param {Staging} staging
 * @param {string} type '' for all
 */
export const openDeploy = (staging, type) =>
  openDialog((close) => DeployDialog({ staging, type, close }));
