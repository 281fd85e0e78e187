package dev.veracity.core.request;

/** What operations can be told. A name means the same in every operation and every interface. */
public enum Parameter {
  PROFILE("profile", Kind.TEXT, "A profile's name."),
  VERSION(
      "version",
      Kind.TEXT,
      "The version of the profile that register gave, in place of the current one."),
  WHERE("where", Kind.TEXTS, "Conditions that records must all meet."),
  FILTER("filter", Kind.TEXT, "The name of a saved filter."),
  IDS("ids", Kind.NUMBERS, "The ids of records."),
  ALL("all", Kind.FLAG, "Selects everything. An action needs this, where, filter or ids."),
  BATCHES("batches", Kind.FLAG, "Cancelled files instead of records."),
  TYPE("type", Kind.TEXT, "A record type of the profile."),
  FIELDS("fields", Kind.TEXTS, "Display fields, each an expression."),
  SORT("sort", Kind.TEXTS, "Expressions to sort by; one that starts with - sorts downwards."),
  LIMIT("limit", Kind.NUMBER, "The most results to give."),
  OFFSET("offset", Kind.NUMBER, "How many results come before the page."),
  BY("by", Kind.TEXTS, "Expressions to group by."),
  SUM("sum", Kind.TEXT, "An expression to add up in each group."),
  HOURS("hours", Kind.NUMBER, "How far back to go. Default: 24."),
  ID("id", Kind.NUMBER, "The id of a record or batch."),
  JOB("job", Kind.NUMBER, "The id of a job."),
  STEPS(
      "steps",
      Kind.STEPS,
      "Repair steps, in order. Each is FIELD=EXPRESSION, or an object with perhaps when, and with set, or with field and one of expression, value (and type) and operation (and arguments)."),
  RULE("rule", Kind.TEXT, "The name of a saved rule, whose steps run first."),
  REPROCESS("reprocess", Kind.FLAG, "Also releases the records."),
  TO_COLLECTORS(
      "toCollectors", Kind.FLAG, "Sends records to the collectors, not back to their route."),
  TRIAL(
      "trial",
      Kind.NUMBER,
      "Releases this many records first, and the rest if enough are delivered."),
  MIN_SUCCESS(
      "minSuccess", Kind.NUMBER, "The percentage of a trial that must be delivered. Default: 90."),
  RATE("rate", Kind.NUMBER, "The most records to release in a second."),
  RETRY("retry", Kind.FLAG, "Only releases records again, after a delay. It needs no saved rule."),
  ATTEMPTS(
      "attempts",
      Kind.NUMBER,
      "How often an automatic rule may release one record, up to 20. Default: 1, or 5 for a retry."),
  DELAY(
      "delay",
      Kind.TEXT,
      "The wait before a retry, such as 30s. It doubles each time. Default: 1m."),
  BACKLOG("backlog", Kind.FLAG, "Also takes the records that have arrived already."),
  TO("to", Kind.TEXT, "A state."),
  CHECKS("checks", Kind.TEXTS, "Checks to waive, each an error code or CODE:field."),
  REASON("reason", Kind.TEXT, "Why the checks are waived. It stays in the records' history."),
  SOURCE("source", Kind.TEXT, "The name of one file or topic."),
  TAGS("tags", Kind.TEXTS, "Tags."),
  TEXT("text", Kind.TEXT, "The text of a note, an expression, a profile or some rows."),
  PREVIEW("preview", Kind.FLAG, "Works out what would happen, and changes nothing."),
  DRAFT("draft", Kind.FLAG, "Only counts the records, and gives a job to confirm."),
  BACKGROUND("background", Kind.FLAG, "Returns as soon as the job has started."),
  YES("yes", Kind.FLAG, "Confirms an action that has no undo."),
  NAME("name", Kind.TEXT, "The name of a user, or of what is saved, exported or uploaded."),
  REPLACE("replace", Kind.FLAG, "Replaces what is saved under that name."),
  DELIMITER("delimiter", Kind.TEXT, "One or more characters between cells. Default: a comma."),
  NO_HEADER("noHeader", Kind.FLAG, "Leaves out the row of names."),
  FROM_START(
      "fromStart", Kind.FLAG, "Also replays the rows that left before the batch was cancelled."),
  ROLES("roles", Kind.TEXTS, "All of a user's roles, each PROFILE=ROLE. * is every profile."),
  UNMASKED("unmasked", Kind.TEXTS, "All the profiles whose masked fields a user sees, or *."),
  PASSWORD("password", Kind.TEXT, "A password of 12 to 256 characters."),
  RESET_PASSWORD("resetPassword", Kind.FLAG, "Gives the user a new random password."),
  LABEL("label", Kind.TEXT, "What an API token is for."),
  STAGE("stage", Kind.FLAG, "Keeps every row for approval, and delivers none."),
  FULL("full", Kind.FLAG, "The files hold the whole type: a staged row that they lack is deleted."),
  TARGET("target", Kind.TEXT, "The name of the system that rows are deployed to."),
  DRY_RUN("dryRun", Kind.FLAG, "Shows what would be sent, and sends nothing."),
  RESET("reset", Kind.FLAG, "The target has been wiped: sends every approved row as new."),
  FILES("files", Kind.TEXTS, "Paths of files to read."),
  NAMES("names", Kind.TEXTS, "What each of the files is called, if not as on disk."),
  REPORT("report", Kind.TEXT, "The path of a new HTML file that reports on the run."),
  OUT("out", Kind.TEXT, "The path of a new file, or for an export of its folder.");

  /** The shape of a value in JSON. */
  public enum Kind {
    TEXT,
    TEXTS,
    NUMBER,
    NUMBERS,
    FLAG,
    STEPS
  }

  private final String word;
  private final Kind kind;
  private final String help;

  Parameter(String word, Kind kind, String help) {
    this.word = word;
    this.kind = kind;
    this.help = help;
  }

  public Kind kind() {
    return kind;
  }

  public String help() {
    return help;
  }

  /** Its name in JSON and in a URL. */
  @Override
  public String toString() {
    return word;
  }
}
