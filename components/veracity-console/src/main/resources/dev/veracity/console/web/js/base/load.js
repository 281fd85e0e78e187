import { get } from './api.js';
import { live } from './live.js';
import { onUnmounted, shallowReactive, watch } from './vue.js';

/**
 * @template T
 * @typedef {object} Loaded
 * @property {T | null} data the last answer, which stays while the next is on its way
 * @property {string} error
 * @property {boolean} stale whether the question has changed since that answer
 * @property {() => void} reload
 */

/**
 * Keeps the answer to a changing question, with one request at a time.
 * @template T
 * @param {() => string | null} question null asks nothing
 * @param {(question: string) => Promise<T>} ask
 * @param {number} pause how long the question must stay the same, in milliseconds
 * @returns {Loaded<T>}
 */
export function useAnswer(question, ask, pause = 0) {
  /** @type {Loaded<T>} */
  const state = shallowReactive({ data: null, error: '', stale: false, reload });
  let busy = false;
  let again = false;
  let timer = 0;

  async function reload() {
    const asked = question();
    again = busy;
    if (busy || asked === null) {
      return;
    }
    busy = true;
    const answer = await ask(asked).then(
      (data) => ({ data, error: '' }),
      // A failed refresh leaves what is on the screen, which may be being edited.
      (error) => ({ data: state.stale ? null : state.data, error: error.message })
    );
    busy = false;
    if (asked === question()) {
      Object.assign(state, answer, { stale: false });
    }
    if (again) {
      reload();
    }
  }

  watch(
    question,
    (asked) => {
      clearTimeout(timer);
      state.stale = asked !== null;
      if (asked === null) {
        Object.assign(state, { data: null, error: '' });
      } else {
        timer = setTimeout(reload, pause);
      }
    },
    { immediate: true }
  );
  onUnmounted(() => {
    clearTimeout(timer);
    again = false;
  });
  return state;
}

/**
 * What a route gives, read again whenever the store changes.
 * @template T
 * @param {() => string | null} route
 * @returns {Loaded<T>}
 */
export function useLive(route) {
  const state = useAnswer(route, get);
  watch(() => live.revision, state.reload);
  return state;
}

/** Runs what a button asks for, once at a time, and keeps its error. */
export function useTask() {
  const task = shallowReactive({
    busy: false,
    error: '',
    /** @param {() => unknown} work */
    async run(work) {
      if (task.busy) {
        return;
      }
      Object.assign(task, { busy: true, error: '' });
      try {
        await work();
      } catch (error) {
        task.error = error.message;
      }
      task.busy = false;
    },
  });
  return task;
}
