import { component, el } from '../base/dom.js';
import { count } from '../base/format.js';
import { lacks } from '../base/profile.js';
import { link } from '../base/router.js';
import { OPEN, openIn } from '../base/states.js';
import { ref } from '../base/vue.js';
import { payloadName } from '../query/fields.js';
import { hasError, quote } from '../query/text.js';
import { openRepair } from '../repair/dialog.js';
import { openSuggestions } from '../repair/suggestions.js';
import { button } from '../ui/controls.js';
import { bar, card, empty, loaded } from '../ui/layout.js';
import { errorCode } from '../ui/values.js';

const FIRST = 5;

/** @typedef {{label: Child, count: number, href: string, detail?: string, action?: Child}} Share */

/** The largest groups as links, each with its share of the largest. */
const Shares = component((/** @type {{shares: Share[], none: string}} */ props) => {
  const all = ref(false);
  return () => {
    const { shares } = props;
    if (!shares.length) {
      return el('p.muted.padded', null, props.none);
    }
    return [
      el(
        'ul.shares',
        null,
        shares
          .slice(0, all.value ? shares.length : FIRST)
          .map((share) =>
            el(
              'li',
              { key: share.href },
              el(
                'a',
                { href: share.href },
                el(
                  'span.grow',
                  null,
                  el('span.clip', null, share.label),
                  share.detail && el('small.clip', { title: share.detail }, share.detail)
                ),
                bar(share.count / shares[0].count),
                el('strong', null, count(share.count))
              ),
              share.action
            )
          )
      ),
      shares.length > FIRST &&
        el(
          'div.pager',
          null,
          button(
            all.value ? 'Show fewer' : `Show all ${shares.length}`,
            () => (all.value = !all.value),
            {
              kind: 'quiet small',
            }
          )
        ),
    ];
  };
});

/**
 * Adds up the faults that have the same key, the largest first.
 * @param {Fault[]} faults
 * @param {(fault: Fault) => string} keyOf
 */
function merged(faults, keyOf) {
  /** @type {Map<string, Fault>} */
  const groups = new Map();
  for (const fault of faults) {
    const known = groups.get(keyOf(fault));
    groups.set(keyOf(fault), { ...(known ?? fault), count: fault.count + (known?.count ?? 0) });
  }
  return [...groups.values()].sort((a, b) => b.count - a.count);
}

/** @param {Overview} records */
export function byError(records) {
  const shares = merged(records.errors, (fault) => fault.where).map((fault) => ({
    label: [errorCode(fault.code), el('span.strong', null, fault.field)],
    detail: fault.message,
    count: fault.count,
    href: link('records', { where: fault.where }),
    action: [
      fault.field &&
        button('Suggest', () => openSuggestions(fault), {
          kind: 'small',
          attributes: { 'aria-label': `Suggested repairs for ${fault.code} ${fault.field}` },
        }),
      !lacks('OPERATOR') &&
        button(
          'Repair',
          () =>
            openRepair({
              selection: { where: [OPEN, fault.where] },
              field: fault.field ? payloadName(fault.field) : '',
            }),
          {
            kind: 'small',
            attributes: { 'aria-label': `Repair ${fault.code} ${fault.field ?? ''}` },
          }
        ),
    ],
  }));
  return card(
    'What is wrong',
    [
      el('small', null, 'Waiting records, by error and cause'),
      records.errors.some((fault) => fault.field) &&
        button('Suggested repairs', () => openSuggestions(), { kind: 'small', icon: 'repair' }),
    ],
    openIn(records.states)
      ? Shares({ shares, none: 'No waiting record has an error.' })
      : empty('approve', 'All clear', 'No record is waiting for a repair or a release.')
  );
}

/** @param {Overview} records */
export function byField(records) {
  const withField = records.errors.filter((fault) => fault.field);
  const shares = merged(withField, (fault) => String(fault.field)).map((fault) => ({
    label: fault.field,
    count: fault.count,
    href: link('records', { where: `errors[*].field = ${quote(String(fault.field))}` }),
  }));
  return card('By field', null, Shares({ shares, none: 'No field is in error.' }));
}

/** @param {import('../base/load.js').Loaded<Group[]>} workflows */
export const byWorkflow = (workflows) =>
  card(
    'By workflow',
    null,
    loaded(workflows, (groups) =>
      Shares({
        none: 'No workflow has waiting records.',
        shares: groups.map((group) => ({
          label: String(group.workflow_name),
          count: group.count,
          href: link('records', { where: `workflow_name = ${quote(String(group.workflow_name))}` }),
        })),
      })
    )
  );

/** @param {Overview} batches */
export const cancelledBatches = (batches) =>
  card(
    'Cancelled batches',
    el('a', { href: link('batches') }, 'View all'),
    Shares({
      none: openIn(batches.states) ? 'Each has a corrected file.' : 'No file is waiting.',
      shares: merged(batches.errors, (fault) => fault.code).map(({ code, count: number }) => ({
        label: errorCode(code),
        count: number,
        href: link('batches', { where: hasError({ code, field: null }) }),
      })),
    })
  );
