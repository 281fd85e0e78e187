import { actionItem, actionsFor } from '../actions/catalog.js';
import { el } from '../base/dom.js';
import { amend, go, link } from '../base/router.js';
import { byIds, isEditable } from '../base/states.js';
import { holds, PAYLOAD } from '../query/fields.js';
import { repairItem } from '../repair/dialog.js';
import { stagedContent } from '../staging/cells.js';
import { checkbox, iconButton } from '../ui/controls.js';
import { icon } from '../ui/icons.js';
import { OPENS_MENU, openMenu } from '../ui/menu.js';
import { errorText, HIDDEN, passes, recordLink, shown, stateBadge, time } from '../ui/values.js';
import { params } from './address.js';

/** @typedef {import('../query/fields.js').Field} Field */

const isNumeric = (/** @type {Field} */ field) => field.type === 'number' && field.name !== 'id';

/**
 * A click sorts up, then down, then not at all. With Shift it keeps the other keys.
 * @param {Field} field
 */
function heading(field) {
  const { name } = field;
  const sort = params('sort');
  const [up, down] = [sort.includes(name), sort.includes(`-${name}`)];
  const onClick = (/** @type {MouseEvent} */ event) => {
    const kept = event.shiftKey ? sort.filter((key) => key !== name && key !== `-${name}`) : [];
    amend({ sort: down ? kept : [...kept, up ? `-${name}` : name], offset: 0 });
  };
  return el(
    'th',
    {
      scope: 'col',
      class: isNumeric(field) && 'number',
      'aria-sort': up ? 'ascending' : down ? 'descending' : null,
    },
    el(
      'button',
      { onClick, disabled: Boolean(field.hidden), title: name },
      field.label,
      (up || down) && icon(up ? 'up' : 'down')
    )
  );
}

/**
 * @param {ResultRow} row
 * @param {Field} field
 */
function content(row, { name, hidden }) {
  switch (name) {
    case 'id':
      return recordLink(row.id);
    case 'state':
      return stateBadge(row);
    case 'insert_time':
    case 'updated_time':
      return time(row[name]);
    case 'tags':
      return row.tags.map((tag) => el('span.tag', null, tag));
    default:
      return shown(hidden ? HIDDEN : row.values[name]);
  }
}

/**
 * @param {ResultRow} row
 * @param {Field} field
 * @param {(field: Field, plain: Child) => Child} explained adds what belongs beside the value
 */
function cell(row, field, explained) {
  const messages = row.errors
    .filter((error) => error.field && holds(field, error.field))
    .map((error) => error.message);
  const attributes = { class: isNumeric(field) && 'number' };
  return messages.length
    ? el(
        'td.invalid',
        { ...attributes, title: messages.join('\n') },
        explained(field, el('mark', null, content(row, field)))
      )
    : el('td', attributes, explained(field, content(row, field)));
}

/**
 * A body that has no fields, such as a row with a cell too many, stands in their place.
 * @param {ResultRow} row
 * @param {Field[]} columns
 */
function cells(row, columns) {
  const isField = (/** @type {Field | undefined} */ field) =>
    field?.group === PAYLOAD && /^(@{)?payload\./.test(field.name);
  const start = columns.findIndex(isField);
  /** @type {ReturnType<typeof stagedContent>} */
  const explained = row.record_status ? stagedContent(row, columns) : (_, plain) => plain;
  const all = columns.map((field) => cell(row, field, explained));
  const isBlank = columns.filter(isField).every(({ name }) => (row.values[name] ?? null) === null);
  if (start >= 0 && isBlank && typeof row.errorUDR === 'string') {
    const after = [...columns, undefined].findIndex((field, at) => at > start && !isField(field));
    const colspan = after - start;
    all.splice(start, colspan, el('td.whole', { colspan }, shown(row.errorUDR)));
  }
  return all;
}

/**
 * A click opens the row's record, unless it was on a control or it selected some text.
 * @param {ResultRow} row
 */
const opening = (row) => (/** @type {{target: HTMLElement}} */ event) => {
  if (!event.target.closest('a, .tick, .pinned') && !String(getSelection())) {
    go(link(`record/${row.id}`));
  }
};

/** @param {ResultRow} row */
function problems({ errors, data_status: status }) {
  const texts = errors.map(errorText);
  return el(
    'td.problems',
    { title: texts.join('\n') },
    errors.length > 1 && el('span.tally', null, String(errors.length)),
    errors.length ? texts.join(' · ') : status !== 'NOT_VALIDATED' && passes()
  );
}

/**
 * @param {ResultRow} row
 * @param {boolean} batches
 * @returns {import('../ui/menu.js').MenuItem[]}
 */
function rowActions(row, batches) {
  const one = byIds([row.id], batches, row);
  return [
    { label: 'Open', icon: 'next', run: () => go(link(`record/${row.id}`)) },
    ...(!batches && isEditable(row) ? [repairItem(one, row)] : []),
    ...actionsFor(row).map((name) => actionItem(name, one)),
  ];
}

/**
 * @param {ResultRow[]} rows
 * @param {Field[]} columns
 * @param {Set<number>} ticked is changed in place
 * @param {boolean} batches
 */
export function resultTable(rows, columns, ticked, batches) {
  const tickBox = (/** @type {ResultRow[]} */ some, /** @type {string} */ label) => {
    const on = some.filter((row) => ticked.has(row.id)).length;
    return checkbox(
      null,
      on === some.length,
      (tick) => some.forEach((row) => (tick ? ticked.add(row.id) : ticked.delete(row.id))),
      { 'aria-label': label, indeterminate: on > 0 && on < some.length }
    );
  };
  // What is wrong comes early, so that it is in sight however many columns follow.
  const lead = columns.findIndex((field) => !['id', 'state'].includes(field.name));
  const withProblem = (/** @type {Child[]} */ others, /** @type {Child} */ problem) => {
    // A data status has the errors that no other cell shows.
    if (
      !rows.every((row) => row.data_status) ||
      !columns.some(({ name }) => name === 'data_status')
    ) {
      others.splice(lead < 0 ? others.length : lead, 0, problem);
    }
    return others;
  };

  return el(
    'div.scroll.rows',
    { tabindex: 0, role: 'group', 'aria-label': 'Rows' },
    el(
      'table.results',
      null,
      el(
        'thead',
        null,
        el(
          'tr',
          null,
          el('th.tick', null, tickBox(rows, 'Select this page')),
          withProblem(columns.map(heading), el('th', { scope: 'col' }, 'Problem')),
          el('th.pinned', { 'aria-label': 'Actions' })
        )
      ),
      el(
        'tbody',
        null,
        rows.map((row) =>
          el(
            'tr',
            { key: row.id, class: ticked.has(row.id) && 'ticked', onClick: opening(row) },
            el('td.tick', null, tickBox([row], `Select ${row.id}`)),
            withProblem(cells(row, columns), problems(row)),
            el(
              'td.pinned',
              null,
              iconButton(
                'more',
                `Actions for ${row.id}`,
                (event) => openMenu(event, rowActions(row, batches)),
                {
                  kind: 'quiet small',
                  attributes: OPENS_MENU,
                }
              )
            )
          )
        )
      )
    )
  );
}
