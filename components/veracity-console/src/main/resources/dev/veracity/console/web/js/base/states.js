/** @type {Record<State, string>} */
export const STATE_LABELS = {
  NEW: 'New',
  UPDATED: 'Updated',
  PRE_DELETE: 'Marked for deletion',
  REPROCESSED: 'Reprocessed',
  DELETE_APPROVED: 'Deletion approved',
};

export const STATES = /** @type {State[]} */ (Object.keys(STATE_LABELS));

export const UNFINISHED = 'state in ("NEW", "UPDATED")';
export const STAGED = 'staged';

/** The condition for what still waits for a person or an agent. Staged rows are no backlog. */
export const OPEN = `${UNFINISHED} and not ${STAGED}`;

/** @param {RecordSelection} selection */
export const isStaged = (selection) => Boolean(selection.where?.includes(STAGED));

/**
 * The selection of some records, with what dialogs must know of them if they are staged.
 * @param {number[]} ids
 * @param {boolean | undefined} batches
 * @param {StoredRecord | false} staged one of them, if all are staged
 * @returns {RecordSelection}
 */
export const byIds = (ids, batches, staged) =>
  staged && staged.record_status
    ? { ids, type: staged.udr_type ?? undefined, where: [STAGED] }
    : { ids, batches };

/** @param {Totals} totals */
export const openIn = (totals) => totals.NEW + totals.UPDATED;

/** @param {StoredRecord} record */
export const isEditable = (record) =>
  !record.pending &&
  ['NEW', 'UPDATED'].includes(record.state) &&
  record.record_status !== 'DELETED';
