import { component, el } from '../base/dom.js';
import { counted } from '../base/format.js';
import { useLive } from '../base/load.js';
import { inProfile } from '../base/profile.js';
import { reactive } from '../base/vue.js';
import { checkbox, formField } from '../ui/controls.js';
import { ask } from '../ui/dialog.js';
import { loaded } from '../ui/layout.js';

/** @typedef {{checks: string[], reason: string}} Waiver */

/**
 * How many records fail each check, by the check's name.
 * @param {Fault[]} faults
 */
function checksIn(faults) {
  /** @type {Map<string, number>} */
  const checks = new Map();
  for (const { code, field, count } of faults.filter((fault) => fault.code !== 'MALFORMED')) {
    const name = field ? `${code}:${field}` : code;
    checks.set(name, count + (checks.get(name) ?? 0));
  }
  return [...checks];
}

const Checks = component((/** @type {{selection: RecordSelection, form: Waiver}} */ props) => {
  /** @type {import('../base/load.js').Loaded<Summary>} */
  const summary = useLive(() => inProfile('summary', { ...props.selection }));
  const choice = (/** @type {[string, number]} */ [name, count]) =>
    checkbox(`${name} (${counted(count, 'record')})`, props.form.checks.includes(name), (on) => {
      const others = props.form.checks.filter((each) => each !== name);
      props.form.checks = on ? [...others, name] : others;
    });
  return () =>
    loaded(summary, ({ records }) => {
      const checks = checksIn(records?.errors ?? []);
      return checks.length
        ? el('div.stack', { role: 'group', 'aria-label': 'Checks' }, checks.map(choice))
        : el('p.muted', null, 'None of them fails a check that can be waived.');
    });
});

/**
 * Asks which of the checks that these records fail are to be waived, and why.
 * @param {RecordSelection} selection
 * @param {(waiver: Waiver) => void} next
 */
export function askWaiver(selection, next) {
  /** @type {Waiver} */
  const form = reactive({ checks: [], reason: '' });
  ask({
    title: 'Release past checks',
    body: () => [
      el('p', null, 'Choose the checks to waive, for this release only.'),
      Checks({ selection, form }),
      formField('Reason', form, 'reason', {
        rows: 3,
        maxlength: 4000,
        hint: 'It stays in the history of each record, with your name.',
      }),
    ],
    confirm: 'Continue',
    run: () => {
      if (!form.checks.length) {
        throw new Error('Choose at least one check.');
      }
      return () => next({ checks: [...form.checks], reason: form.reason });
    },
  });
}
