import { el } from '../base/dom.js';

const CIRCLE = 'M8 1.75a6.25 6.25 0 1 0 0 12.5 6.25 6.25 0 0 0 0-12.5';

/** Strokes on a grid of 16. */
const PATHS = {
  alert: `${CIRCLE}M8 5v3.5M8 11h.01`,
  approve: `${CIRCLE}M5.5 8.2l1.8 1.8 3.2-3.7`,
  back: 'M10 3.5 5.5 8l4.5 4.5',
  batch: 'M9 1.75H3.5v12.5h9v-9zM9 1.75v3.5h3.5',
  bookmark: 'M4 2h8v12l-4-3-4 3z',
  check: 'm3 8.5 3.2 3.2L13 4.5',
  close: 'm4 4 8 8M12 4l-8 8',
  columns: 'M2 3h12v10H2zM6 3v10M10 3v10',
  down: 'm4.5 6.5 3.5 3.5 3.5-3.5',
  download: 'M8 2v8M4.8 7 8 10.2 11.2 7M2.5 11v2.5h11V11',
  edit: 'm2.5 13.5.7-3.2 7.8-7.8 2.5 2.5-7.8 7.8zM9.5 4 12 6.5',
  files: 'M1.75 3h4.5l1.5 2h6.5v8H1.75z',
  filter: 'M2 4h12M4.5 8h7M6.5 12h3',
  first: 'M12 3.5 7.5 8l4.5 4.5M4 3.5v9',
  group: 'M12 4.5V3H4l4.5 5L4 13h8v-1.5',
  jobs: 'M1.5 8h3l2-5 3 10 2-5h3',
  key: 'M5 8a3 3 0 1 0 0 6 3 3 0 0 0 0-6M7.2 8.8 13.5 2.5M11 5l2 2',
  last: 'M4 3.5 8.5 8 4 12.5M12 3.5v9',
  lock: 'M3.5 7h9v6.5h-9zM5.5 7V5a2.5 2.5 0 0 1 5 0v2',
  log: `${CIRCLE}M8 4.5V8l2.3 1.5`,
  logout: 'M6.5 2.5h-4v11h4M6.5 8H14M11 5l3 3-3 3',
  more: 'M3 7.5a.5.5 0 1 0 .01 0M8 7.5a.5.5 0 1 0 .01 0M13 7.5a.5.5 0 1 0 .01 0',
  next: 'M6 3.5 10.5 8 6 12.5',
  note: 'M2 3h12v8H7.5l-3 2.5V11H2z',
  overview: 'M2 2h5v6H2zM2 11h5v3H2zM10 2h4v3h-4zM10 8h4v6h-4z',
  plus: 'M8 3v10M3 8h10',
  records: 'M2 3h12v10H2zM2 6.5h12M6 6.5V13',
  release: 'M14 2 2 6.5l5 2.5 2.5 5zM14 2 7 9',
  repair:
    'M10.5 2a3.5 3.5 0 0 0-3.3 4.7L2 12l2 2 5.3-5.2A3.5 3.5 0 0 0 14 5l-2.2 1.8-2.3-2.3L11.5 2.2z',
  search: 'M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M10.3 10.3 14 14',
  staging: 'M8 2 2 5l6 3 6-3zM2 8l6 3 6-3M2 11l6 3 6-3',
  state: 'M2.5 5.5h11l-3-3M13.5 10.5h-11l3 3',
  tag: 'M2 2h5.5L14 8.5 8.5 14 2 7.5zM5 5h.01',
  trash: 'M2.5 4.5h11M6 4.5v-2h4v2M4 4.5l.6 9h6.8l.6-9',
  undo: 'M5.5 3 2.5 6l3 3M2.5 6h7.25a3.5 3.5 0 0 1 0 7H7',
  up: 'M4.5 9.5 8 6l3.5 3.5',
  upload: 'M8 10.5v-8M4.8 5.5 8 2.3l3.2 3.2M2.5 11v2.5h11V11',
  users:
    'M8 2.5a2.75 2.75 0 1 0 0 5.5 2.75 2.75 0 0 0 0-5.5M2.5 14c.5-2.5 2.5-3.7 5.5-3.7s5 1.2 5.5 3.7',
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export const icon = (name) =>
  el('svg.icon', { viewBox: '0 0 16 16', 'aria-hidden': 'true' }, el('path', { d: PATHS[name] }));
