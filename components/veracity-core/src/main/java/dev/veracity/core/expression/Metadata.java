package dev.veracity.core.expression;

/** What the store knows about a record or batch. Expressions write these names in lower case. */
public enum Metadata {
  ID,
  STATE,
  ERROR_CODE,
  INSERT_TIME,
  UPDATED_TIME,
  UPDATE_USER,
  TXN_ID,
  WORKFLOW_NAME,
  MESSAGE,
  SOURCE_NODE,
  PENDING,
  ATTEMPTS,
  UDR_TYPE,
  STAGED,
  RECORD_STATUS,
  DATA_STATUS,
  DEPLOY_STATUS,
  DEPLOY_MESSAGE,
  /** A list. */
  TAGS,
  /** The texts of all notes, a line each. */
  NOTES
}
