import { actionItem, itemButton } from '../actions/catalog.js';
import { get } from '../base/api.js';
import { component, el } from '../base/dom.js';
import { count, counted } from '../base/format.js';
import { live } from '../base/live.js';
import { useAnswer, useLive } from '../base/load.js';
import { inProfile, lacks, profile } from '../base/profile.js';
import { go, link } from '../base/router.js';
import { OPEN, openIn, STAGED, STATE_LABELS, STATES } from '../base/states.js';
import { watch } from '../base/vue.js';
import { ingestFile } from '../files/ingest.js';
import { button } from '../ui/controls.js';
import { icon } from '../ui/icons.js';
import { loaded, pageHeader } from '../ui/layout.js';
import { byError, byField, byWorkflow, cancelledBatches } from './backlog.js';
import { TrendCard } from './trend.js';

const READY = 'state = "UPDATED" and pending = false and errors[0].code is null and not staged';

/** @param {Overview} records */
function tiles(records) {
  const tile = (
    /** @type {string} */ show,
    /** @type {string} */ label,
    /** @type {number} */ number
  ) =>
    el(
      'a.tile',
      { href: link('records', { show }) },
      el('span.dot', { class: show }, label),
      el('strong', { class: !number && 'faint' }, count(number))
    );
  const all = STATES.map((state) => tile(state, STATE_LABELS[state], records.states[state]));
  all.splice(2, 0, tile('PENDING', 'Released, not yet sent', records.pending));
  return el('nav.tiles', { 'aria-label': 'Records by state' }, all);
}

/** @param {Summary} summary */
function headline({ records, batches }) {
  const open = records ? openIn(records.states) : 0;
  const files = batches ? openIn(batches.states) : 0;
  const parts = [open && counted(open, 'record'), files && counted(files, 'batch')].filter(Boolean);
  return parts.length
    ? `${parts.join(' and ')} ${open + files === 1 ? 'is' : 'are'} waiting in ${
        profile.value.name
      }.`
    : `Nothing is waiting in ${profile.value.name}.`;
}

/** The summary of all but the staged rows, whose errors are on their own pages. */
function useBacklog() {
  const backlog = useAnswer(
    () => profile.value.name,
    /** @returns {Promise<Summary>} */
    async () => ({
      ...(await get(inProfile('summary', { where: `not ${STAGED}` }))),
      ...(await get(inProfile('summary', { batches: true }))),
    })
  );
  watch(() => live.revision, backlog.reload);
  return backlog;
}

export const OverviewPage = component(() => {
  const summary = useBacklog();
  /** @type {import('../base/load.js').Loaded<Group[]>} */
  const workflows = useLive(() => inProfile('groups', { where: OPEN, by: 'workflow_name' }));
  /** @type {import('../base/load.js').Loaded<{count: number}>} */
  const ready = useLive(() =>
    summary.data?.records?.states.UPDATED ? inProfile('count', { where: READY }) : null
  );

  const readyNotice = (/** @type {number} */ number) =>
    number > 0 &&
    el(
      'div.notice.good',
      null,
      icon('approve'),
      el(
        'span.grow',
        null,
        el('strong', null, counted(number, 'repaired record')),
        ' can be sent on.'
      ),
      el('a.button.small.quiet', { href: link('records', { where: READY }) }, 'Review'),
      itemButton(actionItem('reprocess', { where: [READY] }), 'small')
    );

  return () => [
    pageHeader(
      'Overview',
      summary.data ? headline(summary.data) : 'Loading…',
      button('Ingest a file', ingestFile, { icon: 'upload', disabled: lacks('OPERATOR') }),
      button('Search records', () => go(link('records')), { icon: 'search', kind: 'primary' })
    ),
    loaded(
      summary,
      ({ records, batches }) =>
        records &&
        el(
          'div.page',
          null,
          tiles(records),
          readyNotice(ready.data?.count ?? 0),
          el(
            'div.columns',
            null,
            el('div.page', null, TrendCard({}), byError(records)),
            el(
              'div.page',
              null,
              byField(records),
              byWorkflow(workflows),
              batches && cancelledBatches(batches)
            )
          )
        )
    ),
  ];
});
