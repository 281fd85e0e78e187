# The parts of the OpenAPI document that the route table does not hold.
openapi: 3.0.3
info:
  title: Veracity
  version: "1"
  description: Search, repair and release the records and files that a route could not process.
servers:
  - url: /api/v1

# Which routes give each schema, and a list of it. OpenApi moves these into the paths.
one:
  Session: [log-in, session, log-out, change-password]
  Profile: [profile]
  JsonSchema: [schema]
  Description: [describe]
  Page: [page]
  Count: [count]
  Fields: [fields]
  Summary: [summary]
  RecordDetails: [show, replace]
  Job: [repair, reprocess, recall, set-state, tag, untag, note, mark-delete, approve-delete,
        reject-delete, delete, confirm, discard, cancel, pause, resume, undo, job, validate,
        approve, unapprove, extract, waive]
  AppliedSuggestions: [apply-suggestions]
  Purged: [purge]
  Outline: [outline]
  Filter: [save-filter]
  Rule: [save-rule]
  Automation: [save-automation]
  Ingested: [ingest]
  Collected: [collect]
  Staging: [staging]
  Deployed: [deploy, deploy-file]
  User: [save-user]
  Token: [add-token]
  Deleted: [delete-filter, delete-rule, delete-automation, delete-output, delete-user, delete-token]
  ConsoleId: [local-id]
  Health: [health]
many:
  ProfileTotals: [profiles]
  Record: [search]
  Group: [groups]
  TrendPoint: [trend]
  Suggestion: [suggest]
  Balance: [reconcile]
  TriedRow: [try]
  Job: [jobs]
  Remark: [remarks]
  Activity: [log]
  Function: [functions]
  RepairOperation: [repair-operations]
  Filter: [filters]
  Rule: [rules]
  Automation: [automations]
  Output: [outputs]
  User: [users]
streams:
  application/zip: [export]
  text/html: [schema-page]
  application/octet-stream: [download, output]
  application/x-ndjson: [local]
  text/plain;version=0.0.4;charset=utf-8: [metrics]

components:
  securitySchemes:
    token: {type: http, scheme: bearer, description: An API token.}
    session: {type: apiKey, in: cookie, name: veracity-session}
    csrf: {type: apiKey, in: header, name: X-CSRF-Token, description: The session's csrf.}
    local: {type: http, scheme: bearer, description: The token in the home's console.json.}
  responses:
    Problem:
      description: >-
        400 a wrong call, 401 no login, 403 no right, 404 no such thing, 413 too large,
        429 too many failed logins, 503 the store is down.
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
  schemas:
    Problem:
      type: object
      properties:
        title: &text {type: string}
        status: {type: integer}
        detail: {type: string, description: The cause and the fix.}
    Health:
      type: object
      properties:
        status: {type: string, enum: [UP, DOWN]}
    Session:
      type: object
      properties:
        name: *text
        admin: {type: boolean, description: Whether the user is an admin of every profile.}
        csrf: &optionalText {type: string, nullable: true}
    Count:
      type: object
      properties:
        count: &whole {type: integer, format: int64}
    Fields:
      type: object
      properties:
        fields: &texts {type: array, items: *text}
    State: {type: string, enum: [NEW, UPDATED, PRE_DELETE, REPROCESSED, DELETE_APPROVED]}
    Role: {type: string, enum: [VIEWER, OPERATOR, APPROVER, ADMIN]}
    ByState: {type: object, description: A count for each state., additionalProperties: *whole}
    JsonSchema: {type: object, description: A JSON Schema of draft 7.}
    Description:
      type: object
      properties:
        name: *text
        settings: &settings
          type: array
          items:
            type: object
            properties: {name: *text, lines: *texts}
        types:
          type: array
          items:
            type: object
            properties:
              name: *text
              settings: *settings
              fields:
                type: array
                items:
                  type: object
                  properties:
                    {name: *text, type: *text, required: {type: boolean}, tags: *texts, rules: *texts}
              transforms:
                type: array
                items:
                  type: object
                  properties: {set: *text, to: *text, phase: *text}
              checks:
                type: array
                items:
                  type: object
                  properties:
                    {code: *text, field: *optionalText, message: *text, expect: *text, phase: *text}
    TriedRow:
      type: object
      properties:
        passed: {type: boolean}
        handling: {type: string, enum: [keep, quarantine, remove, removeAndCount, fail]}
        errors: {$ref: "#/components/schemas/Errors"}
        input: {description: The row as it was read.}
        output: {description: The row after respelling and transforms.}
    ProfileTotals:
      type: object
      properties:
        name: *text
        records: {$ref: "#/components/schemas/ByState"}
        batches: {$ref: "#/components/schemas/ByState"}
    Profile:
      type: object
      properties:
        name: *text
        types:
          type: array
          items:
            type: object
            properties:
              name: *text
              fields:
                type: array
                items:
                  type: object
                  properties:
                    name: *text
                    type: *text
                    allowEmpty: &flag {type: boolean}
                    key: *flag
                    indexed: *flag
                    masked: *flag
                    restricted: *flag
                    values: *texts
        mims: *texts
        errorCodes: {type: object, additionalProperties: *text}
        retention: &map {type: object}
        role: {$ref: "#/components/schemas/Role"}
        masked: {type: boolean, description: Whether anything is hidden from the caller.}
    Errors:
      type: array
      items:
        type: object
        properties: {field: *optionalText, code: *text, message: *text}
    Changes:
      type: array
      items:
        type: object
        properties: {field: *text, before: &any {nullable: true}, after: *any}
    Record:
      type: object
      description: A record or a batch. A search with fields gives those expressions instead.
      properties:
        id: *whole
        state: {$ref: "#/components/schemas/State"}
        pending: {type: boolean, description: Released and not yet delivered.}
        attempts: *whole
        error_code: *optionalText
        errors: {$ref: "#/components/schemas/Errors"}
        errorUDR: {nullable: true, description: A record's payload.}
        message: {type: string, nullable: true, description: Why a batch was cancelled.}
        source_node: *optionalText
        metaData: {type: object, description: The profile's MIMs.}
        tags: *texts
        udr_type: *optionalText
        workflow_name: *text
        txn_id: &optionalWhole {type: integer, format: int64, nullable: true}
        insert_time: &time {type: string, format: date-time}
        updated_time: *time
        update_user: *optionalText
        output: {nullable: true, description: "Of a staged row, as are the next four: its payload after the transforms."}
        record_status: {type: string, enum: [NEW, MODIFIED, EXISTING, APPROVED, DELETED]}
        data_status: {type: string, enum: [NOT_VALIDATED, ERROR, VALIDATED, READY]}
        deploy_status:
          type: object
          description: For each target that has been sent the row.
          additionalProperties: {type: string, enum: [NOT_DEPLOYED, DEPLOYED, FAILED]}
        deploy_message: {type: object, description: Why a target refused it., additionalProperties: *text}
        values: {type: object, description: "In a page, the display fields."}
    RecordDetails:
      allOf:
        - {$ref: "#/components/schemas/Record"}
        - type: object
          properties:
            profile: *text
            headers: *map
            origin: *map
            original: *optionalText
            notes:
              type: array
              items:
                type: object
                properties: {time: *time, user: *text, text: *text}
            history:
              type: array
              items:
                type: object
                properties:
                  time: *time
                  action: *text
                  job: *optionalWhole
                  user: *optionalText
                  state: {$ref: "#/components/schemas/State"}
                  pending: *flag
                  errors: {$ref: "#/components/schemas/Errors"}
                  changes: {$ref: "#/components/schemas/Changes"}
                  waived: *texts
                  reason: *text
    Page:
      type: object
      properties:
        total: *whole
        offset: *whole
        records: {type: array, items: {$ref: "#/components/schemas/Record"}}
    Overview:
      type: object
      properties:
        total: *whole
        states: {$ref: "#/components/schemas/ByState"}
        pending: *whole
        pending_for_routes: *whole
        pending_for_agents: {type: integer, description: "Released, with a collection agent running for them."}
        staged: {type: integer, description: "Staged rows, which are in the total but in no state."}
        errors:
          type: array
          items:
            type: object
            properties:
              {field: *optionalText, code: *text, message: *text, cause: *optionalText,
               workflow_name: *text, count: *whole, where: *text}
    Summary:
      type: object
      properties:
        profile: *text
        records: {$ref: "#/components/schemas/Overview"}
        batches: {$ref: "#/components/schemas/Overview"}
    Group:
      type: object
      description: Also has a member for each expression of by.
      properties:
        count: *whole
        sum: {type: number, nullable: true}
        not_summed: {type: integer, description: Records whose value is empty or not a number.}
      additionalProperties: true
    TrendPoint:
      type: object
      properties: {time: *time, arrived: *whole, cleared: *whole, waiting: *whole}
    Balance:
      type: object
      description: difference = read - delivered - removed - waiting - reprocessed - deleted, and should be 0.
      properties:
        {source: *text, read: *whole, delivered: *whole, removed: *whole, waiting: *whole,
         reprocessed: *whole, deleted: *whole, difference: *whole, by_hand: *whole,
         readings: *whole, batches_waiting: *whole}
    Job:
      type: object
      description: Once it has ended, matched = changed + skipped + failed. A preview has no id.
      properties:
        job: *optionalWhole
        matched: *whole
        changed: *whole
        skipped: *whole
        failed: *whole
        valid: {type: integer, format: int64, description: How many repaired records now pass.}
        status: {type: string, enum: [DRAFT, RUNNING, PAUSED, HELD, DONE, CANCELLED, FAILED]}
        rule: {type: string, description: The automatic rule that started it.}
        trial: *whole
        min_success: *whole
        rate: *whole
        notice: {type: string, description: What a release waits for.}
        delivery:
          type: object
          description: What became of a release's records. Only job, pause, resume and cancel give it.
          properties:
            delivered: *whole
            failed_again: *whole
            waiting: *whole
            recalled: *whole
            deleted: *whole
            not_released: *whole
            without_collector: *whole
        action: *text
        arguments: *texts
        profile: *text
        selection: *text
        user: *text
        start_time: *time
        end_time: {type: string, format: date-time, nullable: true}
        reasons:
          type: array
          items:
            type: object
            properties:
              outcome: &outcome {type: string, enum: [failed, skipped]}
              reason: *text
              count: *whole
              ids: {type: array, items: *whole}
        samples:
          type: array
          items:
            type: object
            properties:
              id: *whole
              changes: {$ref: "#/components/schemas/Changes"}
              errors: {$ref: "#/components/schemas/Errors"}
    Remark:
      type: object
      properties: {id: *whole, outcome: *outcome, reason: *text}
    Purged:
      type: object
      properties: {records: *whole, batches: *whole, keys: *whole}
    Activity:
      type: object
      properties:
        {time: *time, user: *text, profile: *text, operation: *text, subject: *text, result: *map}
    Function:
      type: object
      properties: {name: *text, signature: *text, help: *text, example: *text}
    RepairOperation:
      type: object
      properties: {name: *text, label: *text, parameters: *texts}
    Outline:
      type: object
      properties:
        not: *flag
        join: {type: string, enum: [and, or]}
        rules: {type: array, items: *map, description: Rules and nested groups.}
    Filter:
      type: object
      properties:
        name: *text
        batches: *flag
        type: *optionalText
        where: *optionalText
        fields: *texts
        sort: *texts
        update_user: *text
        updated_time: *time
    Rule:
      type: object
      properties:
        name: *text
        steps: {type: array, items: *map}
        update_user: *text
        updated_time: *time
    Suggestion:
      type: object
      description: To run it, give its type, where and steps to repair.
      properties:
        type: *text
        field: *text
        kind: {type: string, enum: [unit, noValue, caseAndSpaces, spelling, extraText, nearMiss, slid]}
        title: *text
        count: {type: integer, description: How many records it would put right in that field.}
        warning: {type: string, nullable: true, description: How it could change a value's meaning.}
        where: *text
        steps: {type: array, items: *map}
        samples: {type: array, items: *map}
    AppliedSuggestions:
      type: object
      properties:
        suggestions: {type: array, items: {$ref: "#/components/schemas/Suggestion"}}
        jobs: {type: array, items: {$ref: "#/components/schemas/Job"}}
    Automation:
      type: object
      properties:
        name: *text
        batches: {type: boolean}
        type: {type: string, nullable: true}
        where: {type: string, nullable: true}
        steps: {type: array, items: *map}
        retry: {type: boolean}
        attempts: *whole
        delay: *text
        backlog: {type: boolean}
        stopped: {type: string, nullable: true, description: Why it no longer runs.}
        update_user: *text
        updated_time: *time
    Ingested:
      type: object
      properties:
        read: *whole
        delivered: *whole
        quarantined: *whole
        removed: *whole
        cancelled: *whole
        counted_errors: {type: integer, description: Errors that the profile counts for what it removes.}
        passed_over: {type: array, items: *text, description: "The sheets that were not read, and why."}
        staged: {type: integer, description: "The rows of a staging load: new + modified + existing."}
        new: *whole
        modified: *whole
        existing: *whole
        deleted: {type: integer, description: Staged rows that a full load lacked.}
        spared: {type: integer, description: "Those that it lacked and kept, since it had a malformed row."}
        errors: {type: integer, description: Staged rows of the type that have errors now.}
        job: {type: integer, format: int64, description: The job that validated them.}
        stored_before: {type: integer, description: Quarantined rows that an earlier ingest had stored.}
        batches:
          type: array
          items:
            type: object
            properties: {id: *whole, name: *text, errors: {$ref: "#/components/schemas/Errors"}}
        output: &output {type: string, nullable: true, description: The kept file of good rows.}
    Collected:
      type: object
      description: Rows are counted only for batches.
      properties:
        collected: *whole
        delivered: *whole
        failed: *whole
        rows_read: *whole
        rows_delivered: *whole
        rows_quarantined: *whole
        output: *output
    StagedFiles:
      type: object
      description: The files of one staging load. It takes stage=true, and no name.
      properties:
        file: {type: array, items: {type: string, format: binary}}
    Staging:
      type: object
      properties:
        targets: {type: array, items: *text, description: Those that the settings name.}
        types:
          type: array
          description: Referenced types come first.
          items:
            type: object
            properties:
              type: *text
              rows: {type: integer, description: Not counting those that a full load has deleted.}
              record_status: &byStatus {type: object, additionalProperties: *whole}
              data_status: *byStatus
              deploy_status: {type: object, description: By target., additionalProperties: *byStatus}
    Deployed:
      type: object
      description: collected = delivered + failed.
      properties:
        collected: *whole
        delivered: *whole
        failed: *whole
        target: *text
        dry_run: *flag
        types:
          type: array
          items:
            type: object
            properties: {type: *text, new: *whole, changed: *whole, deleted: *whole, failed: *whole}
        rows:
          type: array
          description: The first 20 of a dry run.
          items:
            type: object
            properties:
              id: *whole
              type: *text
              change: &change {type: string, enum: [new, changed, deleted]}
              output: *any
        failures:
          type: array
          description: The first 20.
          items:
            type: object
            properties: {id: *whole, type: *text, change: *change, message: *text}
        output: *output
    Output:
      type: object
      properties: {name: *text, bytes: *whole, time: *time}
    User:
      type: object
      properties:
        name: *text
        roles: {type: object, additionalProperties: {$ref: "#/components/schemas/Role"}}
        unmasked: *texts
        tokens:
          type: array
          items:
            type: object
            properties: {label: *text, created: *time}
        password: {type: string, description: "A random password, given only when it is made."}
    Token:
      type: object
      properties: {token: *text}
    Deleted:
      type: object
      properties: {name: *text, label: *text}
    ConsoleId:
      type: object
      properties: {id: *text}
