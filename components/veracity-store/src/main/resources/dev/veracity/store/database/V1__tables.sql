-- H2 can't roll a change of schema back, so every statement here is safe to repeat after a crash.
-- Times are epoch milliseconds. A profile_key is a hash of the name, which is too long to index.

CREATE TABLE IF NOT EXISTS veracity_counter (
  id INT PRIMARY KEY,
  record_id BIGINT NOT NULL,
  txn_id BIGINT NOT NULL,
  job_id BIGINT NOT NULL,
  activity_id BIGINT NOT NULL
);
INSERT INTO veracity_counter
  SELECT 1, 0, 0, 0, 0 WHERE NOT EXISTS (SELECT 1 FROM veracity_counter);

CREATE TABLE IF NOT EXISTS veracity_block (
  id BIGINT PRIMARY KEY,
  profile_key INT NOT NULL,
  profile VARCHAR NOT NULL,
  input_type VARCHAR NOT NULL,
  udr_type VARCHAR,
  workflow VARCHAR NOT NULL,
  source_name VARCHAR NOT NULL,
  reenters BOOLEAN NOT NULL,
  staged BOOLEAN NOT NULL,
  txn_id BIGINT NOT NULL,
  insert_time BIGINT NOT NULL,
  revision INT NOT NULL,
  statuses BYTEA NOT NULL,
  claim BYTEA,
  lookup BYTEA NOT NULL,
  weight BIGINT NOT NULL,
  states INT NOT NULL,
  untried_states INT NOT NULL
);
CREATE INDEX IF NOT EXISTS veracity_block_profile ON veracity_block (profile_key, id);

-- The blocks that are claimed, or pending for a destination: an index that a capture doesn't pay for.
CREATE TABLE IF NOT EXISTS veracity_queue (
  queue VARCHAR NOT NULL,
  block_id BIGINT NOT NULL,
  PRIMARY KEY (block_id, queue)
);
CREATE INDEX IF NOT EXISTS veracity_queue_order ON veracity_queue (queue, block_id);

CREATE TABLE IF NOT EXISTS veracity_message (
  block_id BIGINT NOT NULL,
  revision INT NOT NULL,
  messages BYTEA NOT NULL,
  PRIMARY KEY (block_id, revision)
);

-- only_row is the row of a block's one record, or -1 for a block of several.
CREATE TABLE IF NOT EXISTS veracity_origin (
  block_id BIGINT PRIMARY KEY,
  txn_id BIGINT NOT NULL,
  source_key VARCHAR,
  only_row BIGINT NOT NULL,
  first_row BIGINT NOT NULL,
  last_row BIGINT NOT NULL,
  source_rows BYTEA NOT NULL,
  origins BYTEA NOT NULL
);
CREATE INDEX IF NOT EXISTS veracity_origin_position
  ON veracity_origin (source_key, only_row, block_id);

CREATE TABLE IF NOT EXISTS veracity_echo (
  digest VARCHAR PRIMARY KEY,
  block_id BIGINT NOT NULL,
  place INT NOT NULL,
  attempts INT NOT NULL
);
CREATE INDEX IF NOT EXISTS veracity_echo_block ON veracity_echo (block_id);

CREATE TABLE IF NOT EXISTS veracity_change (
  block_id BIGINT NOT NULL,
  revision INT NOT NULL,
  action VARCHAR NOT NULL,
  job_id BIGINT NOT NULL,
  statuses BYTEA NOT NULL,
  PRIMARY KEY (block_id, revision)
);

CREATE TABLE IF NOT EXISTS veracity_txn (
  id BIGINT PRIMARY KEY,
  profile VARCHAR NOT NULL,
  input_type VARCHAR NOT NULL,
  udr_type VARCHAR,
  workflow VARCHAR NOT NULL,
  source_name VARCHAR NOT NULL,
  reenters BOOLEAN NOT NULL,
  staged BOOLEAN NOT NULL,
  file_key VARCHAR NOT NULL,
  caller VARCHAR NOT NULL,
  start_time BIGINT NOT NULL,
  rows_read BIGINT,
  delivered BIGINT,
  quarantined BIGINT,
  removed BIGINT
);

-- What was read outside a file's transaction: from one partition of a topic, or as one record.
CREATE TABLE IF NOT EXISTS veracity_lane (
  lane_key VARCHAR PRIMARY KEY,
  profile VARCHAR NOT NULL,
  source_name VARCHAR NOT NULL,
  count_time BIGINT NOT NULL,
  next_offset BIGINT NOT NULL,
  newest_stamp BIGINT NOT NULL,
  newest_record BIGINT NOT NULL,
  rows_read BIGINT NOT NULL,
  delivered BIGINT NOT NULL,
  removed BIGINT NOT NULL
);

-- A row here hides its transaction's records, whose ids lie above after_id and up to last_id.
CREATE TABLE IF NOT EXISTS veracity_open_txn (
  id BIGINT PRIMARY KEY,
  file_key VARCHAR NOT NULL,
  lease BIGINT NOT NULL,
  withdrawn BOOLEAN NOT NULL,
  after_id BIGINT NOT NULL,
  last_id BIGINT NOT NULL
);

-- The digests of keys and checksums that have left, for the checks of duplicates across runs.
CREATE TABLE IF NOT EXISTS veracity_key (
  high BIGINT PRIMARY KEY,
  low BIGINT NOT NULL,
  children BIGINT NOT NULL,
  record_id BIGINT NOT NULL,
  run_id BIGINT NOT NULL,
  key_time BIGINT NOT NULL,
  pool BIGINT NOT NULL
);
CREATE INDEX IF NOT EXISTS veracity_key_by_age ON veracity_key (pool, key_time);
CREATE INDEX IF NOT EXISTS veracity_key_of_run ON veracity_key (run_id);

-- While a run has a row here, its keys are only reserved.
CREATE TABLE IF NOT EXISTS veracity_key_run (
  id BIGINT PRIMARY KEY,
  lease BIGINT NOT NULL,
  withdrawn BOOLEAN NOT NULL
);

CREATE TABLE IF NOT EXISTS veracity_file_piece (
  file_id BIGINT NOT NULL,
  piece INT NOT NULL,
  is_last BOOLEAN NOT NULL,
  content BYTEA NOT NULL,
  PRIMARY KEY (file_id, piece)
);

-- Files whose batch is deleted, until their last piece has been removed.
CREATE TABLE IF NOT EXISTS veracity_deleted_file (
  file_id BIGINT PRIMARY KEY
);

CREATE TABLE IF NOT EXISTS veracity_job (
  id BIGINT PRIMARY KEY,
  profile_key INT NOT NULL,
  caller VARCHAR NOT NULL,
  profile VARCHAR NOT NULL,
  profile_hash VARCHAR NOT NULL,
  action VARCHAR NOT NULL,
  arguments BYTEA NOT NULL,
  selection VARCHAR NOT NULL,
  terms BYTEA NOT NULL,
  phase VARCHAR NOT NULL,
  lease BIGINT NOT NULL,
  resumes INT DEFAULT 0 NOT NULL,
  matched BIGINT DEFAULT 0 NOT NULL,
  done_up_to BIGINT DEFAULT 0 NOT NULL,
  changed BIGINT DEFAULT 0 NOT NULL,
  skipped BIGINT DEFAULT 0 NOT NULL,
  failed BIGINT DEFAULT 0 NOT NULL,
  valid BIGINT DEFAULT 0 NOT NULL,
  remarks BIGINT DEFAULT 0 NOT NULL,
  start_time BIGINT NOT NULL,
  end_time BIGINT,
  rest_time BIGINT,
  trial_waived BOOLEAN DEFAULT FALSE NOT NULL
);
CREATE INDEX IF NOT EXISTS veracity_job_phase ON veracity_job (phase);
CREATE INDEX IF NOT EXISTS veracity_job_profile ON veracity_job (profile_key, id DESC);

CREATE TABLE IF NOT EXISTS veracity_job_part (
  job_id BIGINT NOT NULL,
  block_id BIGINT NOT NULL,
  revision INT NOT NULL,
  offsets BYTEA NOT NULL,
  PRIMARY KEY (job_id, block_id)
);

CREATE TABLE IF NOT EXISTS veracity_remark (
  job_id BIGINT NOT NULL,
  block_id BIGINT NOT NULL,
  place BIGINT NOT NULL,
  failed BOOLEAN NOT NULL,
  reason VARCHAR NOT NULL,
  offsets BYTEA NOT NULL,
  quotes BYTEA NOT NULL,
  PRIMARY KEY (job_id, block_id, place)
);
CREATE INDEX IF NOT EXISTS veracity_remark_block ON veracity_remark (block_id);

CREATE TABLE IF NOT EXISTS veracity_tally (
  profile_key INT NOT NULL,
  digest VARCHAR NOT NULL,
  profile VARCHAR NOT NULL,
  input_type VARCHAR NOT NULL,
  udr_type VARCHAR,
  workflow VARCHAR NOT NULL,
  source_name VARCHAR NOT NULL,
  reenters BOOLEAN NOT NULL,
  staged BOOLEAN NOT NULL,
  hour_time BIGINT NOT NULL,
  state VARCHAR NOT NULL,
  pending BOOLEAN NOT NULL,
  delivered BOOLEAN NOT NULL,
  deleted BOOLEAN NOT NULL,
  error_code VARCHAR NOT NULL,
  records BIGINT NOT NULL,
  deliveries BIGINT NOT NULL,
  failures BIGINT NOT NULL,
  PRIMARY KEY (profile_key, digest)
);

CREATE TABLE IF NOT EXISTS veracity_activity (
  id BIGINT PRIMARY KEY,
  profile_key INT NOT NULL,
  log_time BIGINT NOT NULL,
  caller VARCHAR NOT NULL,
  profile VARCHAR NOT NULL,
  operation VARCHAR NOT NULL,
  subject VARCHAR NOT NULL,
  result BYTEA NOT NULL
);
CREATE INDEX IF NOT EXISTS veracity_activity_profile ON veracity_activity (profile_key, id DESC);

CREATE TABLE IF NOT EXISTS veracity_profile_version (
  id INT PRIMARY KEY,
  profile VARCHAR NOT NULL,
  hash VARCHAR NOT NULL,
  bare BOOLEAN NOT NULL,
  yaml VARCHAR NOT NULL
);

CREATE TABLE IF NOT EXISTS veracity_document (
  folder VARCHAR NOT NULL,
  name VARCHAR NOT NULL,
  content VARCHAR NOT NULL,
  PRIMARY KEY (folder, name)
);

-- A node holds its leases that are listed in held, and any that it took after last_lease.
${postgresql} CREATE TABLE veracity_node (id INT PRIMARY KEY, beat_time TIMESTAMPTZ NOT NULL, last_lease BIGINT NOT NULL, held BIGINT[] NOT NULL);

-- These are compressed already.
${postgresql} ALTER TABLE veracity_block ALTER statuses SET STORAGE EXTERNAL, ALTER lookup SET STORAGE EXTERNAL;
${postgresql} ALTER TABLE veracity_message ALTER messages SET STORAGE EXTERNAL;
${postgresql} ALTER TABLE veracity_origin ALTER source_rows SET STORAGE EXTERNAL, ALTER origins SET STORAGE EXTERNAL;
${postgresql} ALTER TABLE veracity_change ALTER statuses SET STORAGE EXTERNAL;
${postgresql} ALTER TABLE veracity_file_piece ALTER content SET STORAGE EXTERNAL;
