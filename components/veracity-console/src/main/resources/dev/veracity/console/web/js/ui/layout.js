import { el } from '../base/dom.js';
import { button } from './controls.js';
import { icon } from './icons.js';

/**
 * @param {Child} title
 * @param {Child} subtitle
 * @param {Child[]} actions
 */
export const pageHeader = (title, subtitle, ...actions) =>
  el(
    'header.page-header',
    null,
    el('div', null, el('h1', null, title), el('p.muted', null, subtitle)),
    el('div.row', null, actions)
  );

/**
 * @param {string} label
 * @param {string} href
 */
export const backLink = (label, href) => el('a.back', { href }, icon('back'), label);

/**
 * @param {string} title
 * @param {Child} tools
 * @param {Child[]} content
 */
export const card = (title, tools, ...content) =>
  el(
    'section.card',
    { 'aria-label': title },
    el('header', null, el('h2', null, title), el('div.row', null, tools)),
    ...content
  );

/**
 * @param {import('./icons.js').IconName} name
 * @param {string} title
 * @param {string} text
 * @param {Child} [action]
 */
export const empty = (name, title, text, action) =>
  el('div.empty', null, icon(name), el('strong', null, title), el('p', null, text), action);

/**
 * The server points at a mistake in an expression on lines of their own.
 * @param {string} message nothing is shown for ''
 * @param {Child} [action]
 */
export function problem(message, action) {
  const [first, ...rest] = message.split('\n');
  return (
    Boolean(message) &&
    el(
      'div.notice.bad',
      { role: 'alert' },
      icon('alert'),
      el('div.grow', null, first, rest.length > 0 && el('pre', null, rest.join('\n'))),
      action
    )
  );
}

export const skeleton = () =>
  el(
    'div.skeleton',
    { role: 'status', 'aria-label': 'Loading' },
    [1, 2, 3].map(() => el('span'))
  );

/**
 * Draws what is loaded, or that it is loading, or why it failed.
 * @template T
 * @param {import('../base/load.js').Loaded<T>} state
 * @param {(data: T) => Child} render
 */
export const loaded = (state, render) =>
  el(
    'div.loaded',
    { 'aria-busy': String(state.stale) },
    problem(state.error, button('Try again', state.reload, { kind: 'small' })),
    state.data === null ? !state.error && skeleton() : render(state.data)
  );

/**
 * The same for a whole page, which has nothing else to show if it fails.
 * @template T
 * @param {import('../base/load.js').Loaded<T>} state
 * @param {(data: T) => Child} render
 */
export const loadedPage = (state, render) =>
  state.error && state.data === null
    ? el(
        'section.card',
        { role: 'alert' },
        empty('alert', 'This page cannot be shown', state.error, button('Try again', state.reload))
      )
    : loaded(state, render);

/**
 * @template T
 * @typedef {{title: string, cell: (row: T) => Child, kind?: string}} Column
 */

/**
 * @template T
 * @param {T[]} rows
 * @param {Column<T>[]} columns
 * @param {(row: T) => string | number} [keyOf] keeps focus with its row when rows come and go
 */
export const table = (rows, columns, keyOf) =>
  el(
    'div.scroll',
    null,
    el(
      'table',
      null,
      el(
        'thead',
        null,
        el(
          'tr',
          null,
          columns.map((column) => el('th', { scope: 'col', class: column.kind }, column.title))
        )
      ),
      el(
        'tbody',
        null,
        rows.map((row) =>
          el(
            'tr',
            { key: keyOf?.(row) },
            columns.map((column) => el('td', { class: column.kind }, column.cell(row)))
          )
        )
      )
    )
  );

/** @param {[string, Child][]} pairs */
export const facts = (pairs) =>
  el(
    'dl.facts',
    null,
    pairs.map(([name, value]) => [el('dt', null, name), el('dd', null, value)])
  );

/** @param {[label: string, value: string, tone?: string][]} all */
export const figures = (all) =>
  el(
    'dl.figures',
    null,
    all.map(([label, value, tone]) =>
      el('div', { class: tone }, el('dt', null, label), el('dd', null, value))
    )
  );

/** @param {number} share from 0 to 1 */
export const bar = (share) =>
  el('span.bar', null, el('span', { style: { width: `${100 * share}%` } }));
