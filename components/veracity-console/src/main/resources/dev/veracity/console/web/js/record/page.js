import { actionItem, actionsFor, itemButton } from '../actions/catalog.js';
import { path } from '../base/api.js';
import { component, el } from '../base/dom.js';
import { bytes, sentence } from '../base/format.js';
import { useLive } from '../base/load.js';
import { lacks, lacksRaw, profile } from '../base/profile.js';
import { go, link, linkBack, section } from '../base/router.js';
import { byIds, isEditable } from '../base/states.js';
import { onUnmounted, watch } from '../base/vue.js';
import { repairItem } from '../repair/dialog.js';
import { statusCard } from '../staging/record.js';
import { button, iconButton } from '../ui/controls.js';
import { icon } from '../ui/icons.js';
import { backLink, card, facts, loadedPage, pageHeader } from '../ui/layout.js';
import { OPENS_MENU, openMenu } from '../ui/menu.js';
import { errorCode, errorText, shown, stateBadge, time } from '../ui/values.js';
import { Notes, Tags } from './annotations.js';
import { Fields } from './fields.js';
import { history } from './history.js';
import { Original } from './original.js';
import { replaceFile } from './replace.js';

/** @param {WholeRecord} record */
const isBatch = (record) => !('errorUDR' in record);

/**
 * The page that lists it.
 * @param {WholeRecord} record
 */
const homeOf = (record) =>
  isBatch(record) ? 'batches' : record.record_status ? 'staging' : 'records';

/** @param {WholeRecord} record */
function actions(record) {
  const batches = isBatch(record);
  const one = byIds([record.id], batches, record);
  const leave = () => go(linkBack(homeOf(record)));
  const [first, ...rest] = actionsFor(record).map((name) =>
    actionItem(name, one, name === 'delete' ? leave : undefined)
  );
  // A release would only bring it back, so mending comes first.
  const mend = isEditable(record) && record.errors.some((error) => error.field);
  return [
    isEditable(record) &&
      (batches
        ? button('Replace the file', () => replaceFile(record), {
            icon: 'upload',
            disabled: lacks('OPERATOR') || lacksRaw(),
          })
        : itemButton(repairItem(one, record), mend ? 'primary' : '')),
    itemButton(first, isEditable(record) && !mend ? 'primary' : ''),
    rest.length > 0 &&
      iconButton('more', 'More actions', (event) => openMenu(event, rest), {
        kind: '',
        attributes: OPENS_MENU,
      }),
  ];
}

/** @param {RecordError} error */
const errorNotice = (error) =>
  el(
    'div.notice.bad',
    null,
    icon('alert'),
    errorCode(error.code),
    el('span.grow', null, errorText(error))
  );

/** @param {WholeRecord} record */
function details(record) {
  /** @type {[string, Child][]} */
  const pairs = [
    ['Arrived (UTC)', time(record.insert_time)],
    ['Changed (UTC)', time(record.updated_time)],
    ['Changed by', record.update_user],
    ['Workflow', record.workflow_name],
    ['Record type', record.udr_type],
    ['Transaction', String(record.txn_id)],
    ['First error', record.error_code && errorCode(record.error_code)],
    ['Failed replays', !record.record_status && String(record.attempts)],
    ['Message', record.errors.every((error) => error.message !== record.message) && record.message],
    ['Source node', record.source_node],
  ];
  for (const [name, value] of Object.entries(record.origin)) {
    pairs.push(name === 'bytes' ? ['Size', bytes(Number(value))] : [sentence(name), shown(value)]);
  }
  return facts(pairs.filter(([, value]) => value));
}

/**
 * @param {string} title
 * @param {Record<string, unknown>} values
 */
const valuesCard = (title, values) =>
  card(
    title,
    null,
    Object.keys(values).length
      ? facts(Object.entries(values).map(([name, value]) => [name, shown(value)]))
      : el('p.muted.padded', null, 'None.')
  );

/** @param {WholeRecord} record */
function whole(record) {
  const batch = isBatch(record);
  const { source, row } = record.origin;
  // A file, or a body that is not text.
  const opaque = 'bytes' in record.origin;
  const replacements = record.history.filter((entry) => entry.changes.length).length;
  return el(
    'div.page',
    null,
    backLink(sentence(homeOf(record)), linkBack(homeOf(record))),
    pageHeader(
      [`${batch ? 'Batch' : 'Record'} ${record.id}`, stateBadge(record)],
      `From ${row ? `row ${row} of ` : ''}${source ?? record.workflow_name}`,
      actions(record)
    ),
    record.errors.map(errorNotice),
    el(
      'div.columns',
      null,
      el(
        'div.page',
        null,
        !opaque && Fields({ record }),
        Original({ id: record.id, batch, opaque }, batch ? replacements : 0),
        history(record.history, record.record_status),
        valuesCard('Headers', record.headers)
      ),
      el(
        'div.page',
        null,
        record.record_status && statusCard(record),
        card('Details', null, details(record)),
        valuesCard('MIMs', record.metaData),
        Tags({ record, batch }),
        Notes({ record, batch })
      )
    )
  );
}

/** The page of a record or a batch. */
export const RecordPage = component((/** @type {{id: string}} */ props) => {
  /** @type {import('../base/load.js').Loaded<WholeRecord>} */
  const record = useLive(() => path`/records/${props.id}`);
  watch(
    () => record.data?.profile,
    (owner) => {
      if (owner && owner !== profile.value.name) {
        location.replace(link(`record/${props.id}`, { profile: owner }));
      }
    }
  );
  watch(
    () => record.data && homeOf(record.data),
    (home) => (section.value = home ?? '')
  );
  onUnmounted(() => (section.value = ''));
  return () => loadedPage(record, whole);
});
