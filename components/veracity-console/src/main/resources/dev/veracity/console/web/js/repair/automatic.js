import { call, post } from '../base/api.js';
import { component, el } from '../base/dom.js';
import { changed } from '../base/live.js';
import { useLive } from '../base/load.js';
import { inProfile, lacks } from '../base/profile.js';
import { reactive } from '../base/vue.js';
import { button, checkbox, formField, iconButton } from '../ui/controls.js';
import { ask } from '../ui/dialog.js';
import { card, empty, loaded, table } from '../ui/layout.js';
import { complain } from '../ui/toasts.js';
import { time } from '../ui/values.js';

/**
 * Makes a saved rule automatic, adds a retry, or edits either.
 * @param {Partial<Automation>} rule
 */
export function automate({ name = '', retry = false, batches, type, ...rule }) {
  const form = reactive({
    name,
    where: rule.where ?? '',
    attempts: String(rule.attempts ?? (retry ? 5 : 1)),
    delay: rule.delay ?? '1m',
  });
  const also = reactive({ backlog: rule.backlog ?? false });
  ask({
    title: retry ? 'Retry automatically' : `Run “${name}” automatically`,
    confirm: 'Switch on',
    body: () => [
      el(
        'p',
        null,
        retry
          ? 'Matching records are released again after a delay that doubles each time.'
          : 'Matching records that the rule changes are repaired and released as they arrive.',
        ' It runs under your name, for as long as you have the role.'
      ),
      !name && formField('Name', form, 'name', { maxlength: 100 }),
      formField('Records that match', form, 'where', {
        required: false,
        placeholder: retry ? 'error_code = "SocketTimeoutException"' : 'hasError("TYPE", "price")',
        hint: 'Leave it empty for every record.',
      }),
      formField('Attempts for each record', form, 'attempts', { type: 'number', min: 1, max: 20 }),
      (retry || Number(form.attempts) > 1) &&
        formField('First delay', form, 'delay', { hint: 'Such as 30s, 5m or 1h.' }),
      checkbox(
        'Also take the records that have arrived already',
        also.backlog,
        (on) => (also.backlog = on)
      ),
    ],
    run: () => {
      const where = form.where.trim() || undefined;
      const params = {
        ...form,
        ...also,
        where,
        all: !where,
        retry,
        batches,
        type: type ?? undefined,
      };
      return post(inProfile('automations'), params).then(() => void changed());
    },
  });
}

/** @param {Automation} rule */
const switchOff = ({ name }) =>
  call('DELETE', inProfile('automations', { name })).then(changed, complain);

/** @param {Automation} rule */
const limitText = ({ retry, attempts, delay }) =>
  retry || attempts > 1 ? `Up to ${attempts}, first delay ${delay}` : 'Once';

/** @type {import('../ui/layout.js').Column<Automation>[]} */
const COLUMNS = [
  {
    title: 'Name',
    cell: (rule) => [
      el('span.strong', null, rule.name),
      el('small.clip', null, rule.retry ? 'Retries' : 'Repairs and releases'),
    ],
  },
  {
    title: 'Takes',
    kind: 'wide wrap',
    cell: (rule) => [
      el('code.line', null, rule.where ?? 'everything'),
      rule.stopped && el('span.bad', null, `${rule.stopped} Edit it to switch it on again.`),
    ],
  },
  { title: 'Attempts', cell: limitText },
  {
    title: 'Status',
    cell: ({ stopped }) =>
      el('span.badge', { class: stopped ? 'FAILED' : 'DONE' }, stopped ? 'Stopped' : 'On'),
  },
  {
    title: 'Since (UTC)',
    cell: (rule) => [time(rule.updated_time), el('small.clip', null, rule.update_user)],
  },
  {
    title: '',
    kind: 'end',
    cell: (rule) => {
      const options = { kind: 'quiet small', disabled: lacks('OPERATOR') };
      return [
        iconButton('edit', `Change how ${rule.name} runs`, () => automate(rule), options),
        iconButton('close', `Switch ${rule.name} off`, () => switchOff(rule), options),
      ];
    },
  },
];

export const AutomaticRules = component(() => {
  /** @type {import('../base/load.js').Loaded<Automation[]>} */
  const rules = useLive(() => inProfile('automations'));
  return () =>
    card(
      'Automatic rules',
      button('New retry', () => automate({ retry: true }), {
        icon: 'plus',
        kind: 'small',
        disabled: lacks('OPERATOR'),
      }),
      loaded(rules, (all) =>
        all.length
          ? table(all, COLUMNS, (rule) => rule.name)
          : empty(
              'release',
              'Nothing runs by itself',
              'Automate a saved rule, or retry a fault that passes.'
            )
      )
    );
});
