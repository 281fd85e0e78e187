import { withQuery } from '../base/api.js';
import { component, el } from '../base/dom.js';
import { count } from '../base/format.js';
import { profile } from '../base/profile.js';
import { link } from '../base/router.js';
import { empty, loaded, pageHeader, table } from '../ui/layout.js';
import { useNewest } from '../ui/newest.js';
import { time } from '../ui/values.js';
import { jobControl } from './follow.js';
import { actionName, isRunning, progress, statusBadge } from './parts.js';

/**
 * @param {string} title
 * @param {'changed' | 'skipped' | 'failed'} name
 */
const countColumn = (title, name) => ({
  title,
  kind: 'number',
  cell: (/** @type {Job} */ job) =>
    el('span', { class: job[name] ? name === 'failed' && 'bad' : 'faint' }, count(job[name])),
});

/** @type {import('../ui/layout.js').Column<Job>[]} */
const COLUMNS = [
  { title: 'Job', cell: (job) => el('span.muted', null, String(job.job)) },
  {
    title: 'Action',
    kind: 'wide',
    cell: (job) => [
      el('a.strong', { href: link(`job/${job.job}`) }, actionName(job.action)),
      job.rule && el('span.muted', null, ` by the rule ${job.rule}`),
      el('small.clip', { title: job.selection }, job.selection),
    ],
  },
  { title: 'Status', cell: (job) => (isRunning(job) ? progress(job) : statusBadge(job)) },
  countColumn('Changed', 'changed'),
  countColumn('Skipped', 'skipped'),
  countColumn('Failed', 'failed'),
  {
    title: 'Started (UTC)',
    cell: (job) => [time(job.start_time), el('small.clip', null, job.user)],
  },
  { title: '', kind: 'end', cell: (job) => jobControl(job, 'small') },
];

export const JobsPage = component(() => {
  const { list, more } = useNewest((limit) =>
    withQuery('/jobs', { profile: profile.value.name, limit })
  );
  return () => [
    pageHeader('Jobs', 'Every action on a selection, with its progress, outcome and undo.'),
    el(
      'section.card',
      null,
      loaded(list, (/** @type {Job[]} */ all) => {
        const jobs = all.filter((job) => job.status !== 'DRAFT');
        return jobs.length
          ? [table(jobs, COLUMNS, (job) => job.job), more()]
          : empty('jobs', 'No jobs yet', 'A repair, a release or a deletion appears here.');
      })
    ),
  ];
});
