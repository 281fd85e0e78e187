/** @type {Record<State, string>} */
export const STATE_LABELS = {
  NEW: 'New',
  UPDATED: 'Updated',
  PRE_DELETE: 'Marked for deletion',
  REPROCESSED: 'Reprocessed',
  DELETE_APPROVED: 'Deletion approved',
};

export const STATES = /** @type {State[]} */ (Object.keys(STATE_LABELS));

/** The condition for what still waits for a person or an agent. */
export const OPEN = 'state in ("NEW", "UPDATED")';

/** @param {Totals} totals */
export const openIn = (totals) => totals.NEW + totals.UPDATED;

/** @param {StoredRecord} record */
export const isEditable = (record) => !record.pending && ['NEW', 'UPDATED'].includes(record.state);
