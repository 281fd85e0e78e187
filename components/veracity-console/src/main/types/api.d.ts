// What the REST API takes and gives, for the type check of the front end.

type Child = import('vue').VNodeChild;
type Role = 'VIEWER' | 'OPERATOR' | 'APPROVER' | 'ADMIN';
type State = 'NEW' | 'UPDATED' | 'PRE_DELETE' | 'REPROCESSED' | 'DELETE_APPROVED';
type Totals = Record<State, number>;
type Params = Record<string, unknown>;
type ValueType = 'text' | 'number' | 'boolean' | 'date';

interface Session { name: string; admin: boolean; csrf: string }
interface ProfileTotals { name: string; records: Totals; batches: Totals }
interface DeclaredField { name: string; type: string; masked: boolean; restricted: boolean; values: string[] | null }
interface Profile {
  name: string;
  types: { name: string; fields: DeclaredField[] }[];
  mims: string[];
  errorCodes: Record<string, string>;
  retention: Record<string, string>;
  role: Role;
  masked: boolean;
}

type RecordSelection = { batches?: boolean; type?: string; where?: string[]; ids?: number[]; all?: boolean };
interface DescribedSetting { name: string; lines: string[] }
interface DescribedField { name: string; type: string; required: boolean; tags: string[]; rules: string[] }
interface DescribedType {
  name: string;
  fields: DescribedField[];
  transforms: { set: string; to: string; phase: string }[];
  checks: (RecordError & { expect: string; phase: string })[];
  settings: DescribedSetting[];
}
interface Description { name: string; types: DescribedType[]; settings: DescribedSetting[] }
interface TriedRow { passed: boolean; handling: string; errors: RecordError[]; input: unknown; output: unknown }
interface RecordError { field: string | null; code: string; message: string }
interface StoredRecord {
  id: number;
  state: State;
  pending: boolean;
  attempts: number;
  error_code: string | null;
  errors: RecordError[];
  errorUDR?: unknown;
  message?: string | null;
  source_node?: string | null;
  metaData: Record<string, unknown>;
  tags: string[];
  udr_type: string | null;
  workflow_name: string;
  txn_id: number;
  insert_time: string;
  updated_time: string;
  update_user: string | null;
  output?: unknown;
  record_status?: string;
  data_status?: string;
  deploy_status?: Record<string, string>;
  deploy_message?: Record<string, string>;
}
interface ResultRow extends StoredRecord { values: Record<string, unknown> }
interface ResultPage { total: number; offset: number; records: ResultRow[] }
interface Difference { field: string; before: unknown; after: unknown }
interface HistoryEntry {
  time: string;
  action: string;
  job: number | null;
  user: string | null;
  state: State;
  pending: boolean;
  errors: RecordError[];
  changes: Difference[];
  waived?: string[];
  reason?: string;
}
interface WholeRecord extends StoredRecord {
  profile: string;
  headers: Record<string, unknown>;
  origin: Record<string, unknown>;
  notes: { time: string; user: string; text: string }[];
  history: HistoryEntry[];
}

interface Fault extends RecordError { cause: string | null; workflow_name: string; count: number; where: string }
interface Overview { total: number; states: Totals; pending: number; pending_for_routes: number; errors: Fault[] }
interface Summary { records?: Overview; batches?: Overview }
interface TrendPoint { time: string; arrived: number; cleared: number; waiting: number }
interface Balance {
  source: string;
  read: number;
  delivered: number;
  removed: number;
  waiting: number;
  reprocessed: number;
  deleted: number;
  difference: number;
  by_hand: number;
  readings: number;
  batches_waiting: number;
}
interface Group { count: number; sum?: unknown; not_summed?: number; [expression: string]: unknown }

interface Reason { outcome: string; reason: string; count: number; ids: number[] }
interface Outcome { matched: number; changed: number; skipped: number; failed: number; valid?: number; reasons?: Reason[] }
interface Preview extends Outcome { samples?: { id: number; changes: Difference[]; errors: RecordError[] }[] }
interface Job extends Outcome {
  job: number;
  status: 'DRAFT' | 'RUNNING' | 'PAUSED' | 'HELD' | 'DONE' | 'CANCELLED' | 'FAILED';
  rule?: string;
  trial?: number;
  min_success?: number;
  rate?: number;
  delivery?: Delivery;
  notice?: string;
  action: string;
  arguments: string[];
  profile: string;
  selection: string;
  user: string;
  start_time: string;
  end_time: string | null;
}
interface Delivery { delivered: number; failed_again: number; waiting: number; recalled: number; deleted: number; not_released: number }
interface Automation extends SavedRule { batches: boolean; type: string | null; where: string | null; retry: boolean; attempts: number; delay: string; backlog: boolean; stopped: string | null }
interface Remark { id: number; outcome: string; reason: string }
interface LogEntry { time: string; user: string; profile: string; operation: string; subject: string; result: Params }

interface SavedFilter { name: string; batches: boolean; type: string | null; where: string | null; fields: string[]; sort: string[] }
interface SavedStep { when: string | null; set: string }
interface SavedRule { name: string; steps: SavedStep[]; update_user: string; updated_time: string }
interface RepairOperation { name: string; label: string; parameters: string[] }
interface FunctionHelp { name: string; signature: string; help: string; example?: string }

interface QueryValue { type: ValueType; value: string }
interface QueryTest { name: string; operator: string; values: QueryValue[] }
interface QueryGroup { join: string; not: boolean; rules: (QueryGroup | QueryTest | { text: string })[] }

type ByStatus = Record<string, number>;
interface StagedType { type: string; rows: number; record_status: ByStatus; data_status: ByStatus; deploy_status: Record<string, ByStatus> }
interface Staging { types: StagedType[]; targets: string[] }
interface Staged { staged: number; new: number; modified: number; existing: number; deleted: number; spared: number; errors: number; batches?: Ingested['batches'] }
interface Shipment { id: number; type: string; change: string; output?: unknown; message?: string }
interface DeployedType { type: string; new: number; changed: number; deleted: number; failed: number }
interface Deployed extends Omit<Collected, 'output'> { target: string; types: DeployedType[]; rows: Shipment[]; failures: Shipment[]; output?: string | null }

interface KeptOutput { name: string; bytes: number; time: string }
interface Ingested {
  read: number;
  delivered: number;
  quarantined: number;
  removed: number;
  output: string | null;
  passed_over?: string[];
  batches?: { id: number; name: string; errors: RecordError[] }[];
}
interface Collected { collected: number; delivered: number; failed: number; output: string | null }
interface User {
  name: string;
  roles: Record<string, string>;
  unmasked: string[];
  tokens: { label: string; created: string }[];
  password?: string;
}

interface Suggestion {
  type: string;
  field: string;
  kind: string;
  title: string;
  count: number;
  warning: string | null;
  where: string;
  steps: SavedStep[];
  samples: { id: number; changes: Difference[] }[];
}
