import { path, withQuery } from '../base/api.js';
import { component, el } from '../base/dom.js';
import { count, sentence } from '../base/format.js';
import { useLive } from '../base/load.js';
import { link } from '../base/router.js';
import { ref } from '../base/vue.js';
import { savedStepText } from '../repair/steps.js';
import {
  backLink,
  card,
  facts,
  figures,
  loaded,
  loadedPage,
  pageHeader,
  table,
} from '../ui/layout.js';
import { pager } from '../ui/pager.js';
import { jobLink, recordLink, time } from '../ui/values.js';
import { deliveryOf, paceText } from './delivery.js';
import { jobControl } from './follow.js';
import { actionName, isRunning, mainReasons, progress, reasonList, statusBadge } from './parts.js';

const SIZE = 25;

/** @type {import('../ui/layout.js').Column<Remark>[]} */
const REMARK_COLUMNS = [
  { title: 'ID', cell: (remark) => recordLink(remark.id) },
  {
    title: 'Outcome',
    cell: ({ outcome }) => el('span', { class: outcome === 'failed' && 'bad' }, sentence(outcome)),
  },
  { title: 'Reason', kind: 'wide wrap', cell: (remark) => remark.reason },
];

/** @param {Job} job */
function given(job) {
  if (job.action === 'undo') {
    return jobLink(Number(job.arguments[0]));
  }
  const isStep = (/** @type {string} */ text) => job.action.startsWith('repair') && text[0] === '{';
  return job.arguments.map((text) =>
    el('code.line', null, isStep(text) ? savedStepText(JSON.parse(text)) : text)
  );
}

/** @param {Job} job */
function details(job) {
  /** @type {[string, Child][]} */
  const pairs = [
    ['Selection', el('code', null, job.selection)],
    ['With', job.arguments.length > 0 && given(job)],
    ['Pace', paceText(job)],
    ['Automatic rule', job.rule],
    ['Started (UTC)', time(job.start_time)],
    ['Ended (UTC)', job.end_time && time(job.end_time)],
  ];
  return facts(pairs.filter(([, value]) => value));
}

export const JobPage = component((/** @type {{id: string}} */ props) => {
  const offset = ref(0);
  /** @type {import('../base/load.js').Loaded<Job>} */
  const report = useLive(() => path`/jobs/${props.id}`);
  /** @type {import('../base/load.js').Loaded<Remark[]>} */
  const remarks = useLive(() =>
    report.data?.reasons
      ? withQuery(path`/jobs/${props.id}/remarks`, { offset: offset.value, limit: SIZE })
      : null
  );

  return () => [
    backLink('Jobs', link('jobs')),
    loadedPage(report, (job) =>
      el(
        'div.page',
        null,
        pageHeader(
          [actionName(job.action), statusBadge(job)],
          `Job ${job.job}, by ${job.user}`,
          isRunning(job) && progress(job),
          jobControl(job)
        ),
        figures([
          ['Matched', count(job.matched)],
          ['Changed', count(job.changed)],
          ['Now valid', job.valid === undefined ? '–' : count(job.valid), job.valid ? 'good' : ''],
          ['Skipped', count(job.skipped)],
          ['Failed', count(job.failed), job.failed ? 'bad' : ''],
        ]),
        job.delivery && deliveryOf(job, job.delivery),
        card('What was asked', null, details(job)),
        job.reasons && [
          card('Main reasons', null, reasonList(mainReasons(job.reasons))),
          card(
            'Left as they were',
            null,
            loaded(remarks, (rows) => table(rows, REMARK_COLUMNS)),
            pager(
              {
                total: job.reasons.reduce((sum, reason) => sum + reason.count, 0),
                offset: offset.value,
                size: SIZE,
              },
              (next) => (offset.value = next)
            )
          ),
        ]
      )
    ),
  ];
});
