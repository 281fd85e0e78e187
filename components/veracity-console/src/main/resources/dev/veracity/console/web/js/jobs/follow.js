import { confirmJob } from '../actions/confirm.js';
import { path, post } from '../base/api.js';
import { component, el } from '../base/dom.js';
import { count, counted } from '../base/format.js';
import { changed } from '../base/live.js';
import { useLive } from '../base/load.js';
import { lacks } from '../base/profile.js';
import { link } from '../base/router.js';
import { watchEffect } from '../base/vue.js';
import { button } from '../ui/controls.js';
import { complain, showToast, toast } from '../ui/toasts.js';
import { actionName, isRunning, isStopped, progress, statusText } from './parts.js';

const LINGER_MS = 20000;

/**
 * @param {Job} job
 * @param {string} label
 * @param {string} operation
 * @param {string} [kind]
 */
export const jobButton = (job, label, operation, kind) =>
  button(label, () => post(path`/jobs/${job.job}/${operation}`).then(changed, complain), {
    kind,
    disabled: lacks('OPERATOR'),
  });

/**
 * Cancel, pause or resume while the job is under way, and undo once it has ended.
 * @param {Job} job
 * @param {string} [kind]
 * @param {() => void} [onUndo]
 */
export function jobControl(job, kind, onUndo) {
  const options = {
    kind,
    disabled: lacks(job.action.match(/approve|reject/) ? 'APPROVER' : 'OPERATOR'),
  };
  if (isRunning(job) || isStopped(job)) {
    const resume = job.status === 'HELD' ? 'Release the rest anyway' : 'Resume';
    return [
      isStopped(job) && jobButton(job, resume, 'resume', kind),
      isRunning(job) && job.action.endsWith('reprocess') && jobButton(job, 'Pause', 'pause', kind),
      jobButton(job, 'Cancel job', 'cancel', kind),
    ];
  }
  const undo = () =>
    confirmJob({
      verb: 'Undo',
      text: 'Those that have changed or been delivered since are left as they are, and the job lists them.',
      noun: nounOfJob(job),
      route: path`/jobs/${job.job}/undo`,
      onStart: onUndo,
    });
  const undoable = job.changed > 0 && !['delete', 'purge', 'load', 'extract'].includes(job.action);
  return undoable && button('Undo', undo, { ...options, icon: 'undo' });
}

/** @param {Job} job */
const nounOfJob = (job) => (/^(\S+ ){0,2}batches\b/.test(job.selection) ? 'batch' : 'record');

/**
 * @param {Job} job
 * @param {string} noun
 */
const outcome = (job, noun) =>
  [
    `${counted(job.changed, noun)} changed`,
    job.changed && job.valid !== undefined && `${count(job.valid)} now valid`,
    job.skipped && `${count(job.skipped)} skipped`,
    job.failed && `${count(job.failed)} failed`,
  ]
    .filter(Boolean)
    .join(', ');

const JobToast = component(
  (/** @type {{started: Job, noun: string, dismiss: () => void}} */ props) => {
    /** @type {import('../base/load.js').Loaded<Job>} */
    const latest = useLive(() => path`/jobs/${props.started.job}`);
    const isClean = () => latest.data?.status === 'DONE' && !latest.data.failed;
    watchEffect((onInvalidate) => {
      const timer = isClean() ? setTimeout(props.dismiss, LINGER_MS) : 0;
      onInvalidate(() => clearTimeout(timer));
    });

    return () => {
      const job = latest.data ?? props.started;
      const running = isRunning(job);
      return toast(
        running || job.status === 'PAUSED'
          ? 'busy'
          : job.status === 'DONE' && !job.failed
          ? 'good'
          : 'bad',
        [
          el('strong', null, `${actionName(job.action)}: ${statusText(job).toLowerCase()}`),
          running ? progress(job) : el('p.muted', null, outcome(job, props.noun)),
          job.notice && el('p.muted', null, job.notice),
          el(
            'div.row',
            null,
            jobControl(job, 'small', props.dismiss),
            el(
              'a.button.small',
              { href: link(`job/${job.job}`, { profile: job.profile }), onClick: props.dismiss },
              'Details'
            )
          ),
        ],
        props.dismiss
      );
    };
  }
);

/**
 * Shows a job's progress and outcome, on whichever page the user is.
 * @param {Job} started
 * @param {string} noun
 */
export function follow(started, noun) {
  showToast((dismiss) => JobToast({ started, noun, dismiss }));
  changed();
}
