import { get, session, withQuery } from './api.js';
import { param } from './router.js';
import { onUnmounted, shallowReactive, watch } from './vue.js';

const IDLE_MS = 2000;
const BUSY_MS = 400;

/** What polling has found. The revision goes up when anything in the store has changed. */
export const live = shallowReactive({
  revision: 0,
  /** @type {ProfileTotals[] | null} */
  profiles: null,
  /** @type {Job[]} */
  jobs: [],
  error: '',
});

/** Call after a change of one's own, so that views need not wait for the next poll. */
export const changed = () => live.revision++;

/** Polls for as long as the calling component lives, while the tab is visible. */
export function usePolling() {
  let seen = '';
  let timer = 0;
  let busy = false;
  let stopped = false;

  async function poll() {
    if (busy || stopped || !session.value || (document.hidden && live.profiles)) {
      return;
    }
    busy = true;
    clearTimeout(timer);
    try {
      /** @type {ProfileTotals[]} */
      const profiles = await get('/profiles');
      const profile = profiles.find((each) => each.name === param('profile'))?.name;
      const [jobs, log] = await Promise.all([
        get(withQuery('/jobs', { profile, limit: 20 })),
        get(withQuery('/log', { profile, limit: 1 })),
      ]);
      const state = JSON.stringify([profiles, jobs, log]);
      if (state !== seen && !stopped) {
        Object.assign(live, { profiles, jobs, revision: live.revision + (seen ? 1 : 0) });
        seen = state;
      }
      live.error = '';
    } catch (error) {
      live.error = error.message;
    }
    busy = false;
    timer = setTimeout(poll, live.jobs.some((job) => job.status === 'RUNNING') ? BUSY_MS : IDLE_MS);
  }

  poll();
  watch(() => live.revision, poll);
  document.addEventListener('visibilitychange', poll);
  onUnmounted(() => {
    stopped = true;
    document.removeEventListener('visibilitychange', poll);
    Object.assign(live, { profiles: null, jobs: [], error: '' });
  });
}
