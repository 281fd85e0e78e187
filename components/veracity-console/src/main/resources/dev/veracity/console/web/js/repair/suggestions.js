import { confirmJob } from '../actions/confirm.js';
import { get } from '../base/api.js';
import { component, el } from '../base/dom.js';
import { counted, nounOf } from '../base/format.js';
import { useAnswer } from '../base/load.js';
import { inProfile, lacks } from '../base/profile.js';
import { isStaged, OPEN } from '../base/states.js';
import { hasError } from '../query/text.js';
import { button } from '../ui/controls.js';
import { Dialog, openDialog } from '../ui/dialog.js';
import { icon } from '../ui/icons.js';
import { empty, loaded } from '../ui/layout.js';
import { differences, errorCode } from '../ui/values.js';
import { openRepair } from './dialog.js';

/** The repair dialog has an editor for each step. */
const MOST_EDITED_STEPS = 30;

/**
 * The records that some rules of one type are about.
 * @param {Suggestion[]} rules
 * @param {RecordSelection} within
 */
const selectionOf = (rules, within) => ({
  type: rules[0].type,
  where: [...(within.where ?? []), [...new Set(rules.map((rule) => rule.where))].join(' or ')],
});

/**
 * A value goes back to its column before another rule can cut it off as extra text.
 * @param {Suggestion[]} rules
 */
const stepsOf = (rules) =>
  [...rules]
    .sort((a, b) => Number(b.kind === 'slid') - Number(a.kind === 'slid'))
    .flatMap((rule) => rule.steps);

/** @typedef {{fault?: Fault, within: RecordSelection, close: () => void}} SuggestionsProps */

const SuggestionsDialog = component((/** @type {SuggestionsProps} */ props) => {
  const { fault, within, close } = props;
  // Which rule is right can depend on the field's other errors, so all records are studied.
  /** @type {import('../base/load.js').Loaded<Suggestion[]>} */
  const answer = useAnswer(() => inProfile('suggest', within), get);
  const shown = () =>
    (answer.data ?? []).filter((rule) => !fault || rule.where.includes(hasError(fault)));

  /** @param {Suggestion[]} rules */
  const apply = (rules) =>
    confirmJob({
      verb: 'Repair',
      text: 'Values that no rule is about stay as they are. Each record is checked again, and the job can be undone.',
      noun: nounOf(within),
      route: inProfile('repair'),
      params: { ...selectionOf(rules, within), steps: stepsOf(rules) },
      onStart: close,
    });

  /** @param {Suggestion} rule */
  const item = (rule) =>
    el(
      'section.suggestion',
      null,
      el(
        'div.row',
        null,
        el(
          'div.grow',
          null,
          el('h3', null, rule.title),
          el('small', null, `${rule.field} · fixes ${counted(rule.count, nounOf(within))}`)
        ),
        button(
          'Preview and edit',
          () =>
            openRepair({
              selection: selectionOf([rule], within),
              rule: { steps: rule.steps },
              onStart: close,
            }),
          {
            kind: 'small quiet',
            disabled:
              lacks('OPERATOR') ||
              (rule.steps.length > MOST_EDITED_STEPS && 'Has too many steps to edit'),
            attributes: { 'aria-label': `Preview and edit: ${rule.title}` },
          }
        ),
        button('Apply…', () => apply([rule]), {
          kind: 'small',
          disabled: lacks('OPERATOR'),
          attributes: { 'aria-label': `Apply: ${rule.title}` },
        })
      ),
      differences(rule.samples.flatMap((sample) => sample.changes)),
      rule.warning && el('div.notice', null, icon('alert'), rule.warning)
    );

  /** A job repairs one record type. */
  function applyAll() {
    const types = [...new Set(shown().map((rule) => rule.type))];
    return types.map((type) =>
      button(
        types.length > 1 ? `Apply all for ${type}…` : 'Apply all…',
        () => apply(shown().filter((rule) => rule.type === type)),
        { kind: 'primary', disabled: lacks('OPERATOR') }
      )
    );
  }

  return () =>
    Dialog({
      title: 'Suggested repairs',
      subtitle: fault
        ? [errorCode(fault.code), ` ${fault.field}`]
        : `For ${
            isStaged(within) ? 'the rows that match' : 'all waiting records'
          }. Nothing changes until you apply a rule.`,
      kind: 'suggestions',
      close,
      body: loaded(answer, () =>
        shown().length
          ? shown().map(item)
          : empty(
              'search',
              'Nothing to suggest',
              'No rule is sure of the right values, or you may not change this field.'
            )
      ),
      footer: [button('Close', close), applyAll()],
    });
});

/**
 * @param {Fault} [fault] the error group, or none for all
 * @param {RecordSelection} within the records to study
 */
export const openSuggestions = (fault, within = { where: [OPEN] }) =>
  openDialog((close) => SuggestionsDialog({ fault, within, close }));
