import { el } from '../base/dom.js';
import { useLive } from '../base/load.js';
import { ref } from '../base/vue.js';
import { button } from './controls.js';

const STEP = 100;

/**
 * A live list of the newest entries, and a button for older ones.
 * @param {(limit: number) => string} route
 */
export function useNewest(route) {
  const limit = ref(STEP);
  /** @type {import('../base/load.js').Loaded<any[]>} */
  const list = useLive(() => route(limit.value));
  const more = () =>
    list.data?.length === limit.value &&
    el(
      'div.pager',
      null,
      button('Show older', () => (limit.value += STEP), { kind: 'small' })
    );
  return { list, more };
}
