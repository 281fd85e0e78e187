import { reactive } from '../base/vue.js';
import { nounOf } from '../base/format.js';
import { inProfile, lacks } from '../base/profile.js';
import { isStaged, STATE_LABELS, STATES } from '../base/states.js';
import { button, formField, labelled, select } from '../ui/controls.js';
import { ask } from '../ui/dialog.js';
import { confirmJob } from './confirm.js';
import { askWaiver } from './waiver.js';

/**
 * @typedef {object} Action
 * @property {string} verb
 * @property {import('../ui/icons.js').IconName} icon
 * @property {string} text
 * @property {string} [ifStaged] what it adds for staged rows
 * @property {Role} [role] an operator, unless it says so
 * @property {boolean} [danger]
 * @property {{name: string, label: string}} [option]
 * @property {(form: {value: string}) => Child} [input] asks for a value first
 * @property {string} [parameter] the name of that value
 * @property {string} [initial]
 */

/** @param {{value: string}} form */
const tagInput = (form) => formField('Tag', form, 'value', { maxlength: 100 });

/** @type {Record<string, Action>} */
const ACTIONS = {
  reprocess: {
    verb: 'Release',
    icon: 'release',
    text: 'They are checked again and sent on by their route or a collection agent. Those that are not New or Updated are skipped.',
    option: { name: 'toCollectors', label: 'Send to the collectors, not back to their own route' },
  },
  waive: {
    verb: 'Release past checks',
    icon: 'approve',
    role: 'APPROVER',
    text: 'They are sent on as they are. Those that also fail another check, or are malformed, are skipped.',
  },
  recall: {
    verb: 'Recall',
    icon: 'undo',
    text: 'Takes back the release of those that no agent has claimed yet.',
  },
  validate: {
    verb: 'Validate',
    icon: 'check',
    text: 'They are checked again, with the transforms and approved references of today. A row whose output changes loses its approval.',
  },
  approve: {
    verb: 'Approve',
    icon: 'approve',
    role: 'APPROVER',
    text: 'Their output can then be deployed, and other rows can refer to it. Those with errors are skipped.',
  },
  unapprove: {
    verb: 'Unapprove',
    icon: 'close',
    role: 'APPROVER',
    text: 'Rows that refer to them lose their approval too, and must be validated again. A target keeps what it has been sent.',
  },
  'mark-delete': {
    verb: 'Mark for deletion',
    icon: 'trash',
    text: 'They wait under Approvals until an approver agrees. Nothing is erased yet.',
  },
  'approve-delete': {
    verb: 'Approve deletion',
    icon: 'approve',
    role: 'APPROVER',
    text: 'A purge erases them once the retention of the profile has passed. Those that are not marked for deletion are skipped.',
  },
  'reject-delete': {
    verb: 'Reject deletion',
    icon: 'close',
    role: 'APPROVER',
    text: 'They go back to the state that they had before they were marked.',
  },
  'set-state': {
    verb: 'Set state',
    icon: 'state',
    text: 'Only the state changes. Nothing is checked or delivered.',
    parameter: 'to',
    initial: 'NEW',
    input: (form) =>
      labelled(
        'New state',
        select(
          'New state',
          form.value,
          STATES.filter((state) => state !== 'DELETE_APPROVED' || !lacks('APPROVER')).map(
            (state) => ({ value: state, label: `${STATE_LABELS[state]} (${state})` })
          ),
          (state) => (form.value = state)
        )
      ),
  },
  tag: {
    verb: 'Add tag',
    icon: 'tag',
    text: 'You can search by tag.',
    parameter: 'tags',
    input: tagInput,
  },
  untag: {
    verb: 'Remove tag',
    icon: 'tag',
    text: 'Those without the tag are skipped.',
    parameter: 'tags',
    input: tagInput,
  },
  note: {
    verb: 'Add note',
    icon: 'note',
    text: 'The note carries your name and the time.',
    parameter: 'text',
    input: (form) => formField('Note', form, 'value', { rows: 4, maxlength: 4000 }),
  },
  delete: {
    verb: 'Delete for good',
    icon: 'trash',
    role: 'ADMIN',
    danger: true,
    text: 'They are erased at once, with their history. This cannot be undone.',
    ifStaged:
      'A target keeps what it has been sent. To delete rows there too, leave them out of a full load and deploy.',
  },
};

/** The actions that fit a record in any state. */
export const ANY_STATE = ['set-state', 'tag', 'untag', 'note', 'delete'];

/** Those of them that fit a staged row, whose statuses take the place of a state. */
export const ANY_STAGE = ANY_STATE.filter((name) => name !== 'set-state');

/**
 * The server refuses an action on everything unless it is told so.
 * @param {RecordSelection} selection
 */
export const explicit = (selection) => ({
  ...selection,
  all: !selection.ids && !selection.where?.length,
});

/**
 * @param {string} name
 * @param {RecordSelection} selection
 * @param {() => void} [onStart]
 * @returns {import('../ui/menu.js').MenuItem}
 */
export function actionItem(name, selection, onStart) {
  const action = ACTIONS[name];
  const { verb, input, parameter = '' } = action;
  const confirm = (/** @type {Params} */ own, text = action.text) =>
    confirmJob({
      ...action,
      text: [text, isStaged(selection) && action.ifStaged].filter(Boolean).join(' '),
      noun: nounOf(selection),
      route: inProfile(name),
      params: { ...explicit(selection), ...own },
      onStart,
    });

  function run() {
    if (name === 'waive') {
      return askWaiver(selection, (waiver) =>
        confirm(waiver, `Waives ${waiver.checks.join(', ')}. ${action.text}`)
      );
    }
    if (!input) {
      return confirm({});
    }
    const form = reactive({ value: action.initial ?? '' });
    ask({
      title: verb,
      body: () => input(form),
      confirm: 'Continue',
      run: () => () =>
        confirm({ [parameter]: form.value }, `${verb}: “${form.value}”. ${action.text}`),
    });
  }

  const disabled = lacks(action.role ?? 'OPERATOR');
  return { label: verb, icon: action.icon, danger: action.danger, disabled, run };
}

/**
 * @param {import('../ui/menu.js').MenuItem} item
 * @param {string} [kind]
 */
export const itemButton = ({ label, run, icon, disabled }, kind) =>
  button(label, run, { icon, disabled, kind });

/**
 * The actions that would not skip this record.
 * @param {StoredRecord} record
 */
export function actionsFor(record) {
  const { state, pending, tags, errors, udr_type: type, record_status: staged } = record;
  if (pending) {
    return ['recall'];
  }
  const waivable = type && record.source_node === undefined && errors.length > 0;
  const releases = ['reprocess', ...(waivable ? ['waive'] : [])];
  const open = [...(staged ? stagingActionsFor(record) : releases), 'mark-delete'];
  const own = {
    NEW: open,
    UPDATED: open,
    PRE_DELETE: ['approve-delete', 'reject-delete'],
    REPROCESSED: ['mark-delete'],
    DELETE_APPROVED: [],
  };
  const always = staged ? ANY_STAGE : ANY_STATE;
  return [...own[state], ...always.filter((name) => name !== 'untag' || tags.length)];
}

/** @param {StoredRecord} row */
function stagingActionsFor({ record_status: status, data_status: data }) {
  if (status === 'DELETED') {
    return [];
  }
  if (status === 'APPROVED') {
    return ['unapprove', 'validate'];
  }
  return data === 'ERROR' ? ['validate'] : ['approve', 'validate'];
}
