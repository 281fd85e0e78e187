package dev.veracity.camel.ops;

import dev.veracity.camel.VeracityComponent;
import dev.veracity.core.error.UsageException;
import javax.annotation.Nullable;
import org.apache.camel.Category;
import org.apache.camel.Consumer;
import org.apache.camel.Processor;
import org.apache.camel.Producer;
import org.apache.camel.spi.Metadata;
import org.apache.camel.spi.UriEndpoint;
import org.apache.camel.spi.UriParam;
import org.apache.camel.spi.UriPath;
import org.apache.camel.support.DefaultEndpoint;

/** Ingests files, and searches, repairs, releases and collects what is in the store. */
@UriEndpoint(
    firstVersion = "0.1.0",
    scheme = OperationsComponent.SCHEME,
    title = "Veracity Operations",
    syntax = "veracity-ops:profileName",
    producerOnly = true,
    category = {Category.DATABASE})
public class OperationsEndpoint extends DefaultEndpoint {
  private final VeracityComponent veracity;

  @UriPath(description = "The name of the profile.")
  @Metadata(required = true)
  private final String profileName;

  @UriParam(enums = Operation.NAMES, description = "What to do, by its name in the REST API.")
  @Metadata(required = true)
  private String operation = "";

  @UriParam(
      description = "The profile's YAML file or classpath: resource, loaded when the route starts.")
  @Nullable
  private String profile;

  @UriParam(label = "selection", description = "Only the records that match this expression.")
  @Nullable
  private String where;

  @UriParam(
      label = "selection",
      description = "Only the records of this saved filter, which is read for each message.")
  @Nullable
  private String filter;

  @UriParam(
      label = "selection",
      description = "Only the records with these ids, separated by commas.")
  @Nullable
  private String id;

  @UriParam(
      label = "selection",
      description = "Every record. An action needs this, where, filter or id.")
  private boolean all;

  @UriParam(
      label = "selection",
      description = "The record type. Optional where the profile has one type.")
  @Nullable
  private String type;

  @UriParam(label = "selection", description = "Batches in place of records.")
  private boolean batches;

  @UriParam(
      label = "search",
      description =
          "The members of each result: expressions, separated by commas. By default, the whole record.")
  @Nullable
  private String fields;

  @UriParam(
      label = "search",
      description = "Expressions to sort by, separated by commas. A leading minus sorts downwards.")
  @Nullable
  private String sort;

  @UriParam(
      label = "search",
      description =
          "The most results. By default every match of a search, and 50 in a page, of jobs or of log entries.")
  @Nullable
  private Long limit;

  @UriParam(label = "search", description = "For page and remarks: how many results to pass over.")
  @Nullable
  private Long offset;

  @UriParam(label = "search", description = "For trend: how far back to go. The default is 24.")
  @Nullable
  private Long hours;

  @UriParam(
      label = "action",
      description = "For waive: the checks, each an error code or CODE:field, separated by commas.")
  @Nullable
  private String checks;

  @UriParam(
      label = "action",
      description = "For waive: why. It stays in the history of the records.")
  @Nullable
  private String reason;

  @UriParam(label = "search", description = "For reconcile: the name of one file or topic.")
  @Nullable
  private String source;

  @UriParam(
      label = "search",
      description = "For summary and groups: expressions to group by, separated by commas.")
  @Nullable
  private String by;

  @UriParam(
      label = "search",
      description = "For summary and groups: an expression to add up in each group.")
  @Nullable
  private String sum;

  @UriParam(
      label = "action",
      description =
          "For repair: assignments of the form FIELD=EXPRESSION, separated by commas. They run in order.")
  @Nullable
  private String set;

  @UriParam(
      label = "action",
      description = "For repair: a saved rule, whose steps run before those of set.")
  @Nullable
  private String rule;

  @UriParam(label = "action", description = "For tag and untag: tags, separated by commas.")
  @Nullable
  private String tags;

  @UriParam(label = "action", description = "For note: its text.")
  @Nullable
  private String text;

  @UriParam(label = "action", description = "Goes on as soon as the job has started.")
  private boolean background;

  @UriParam(label = "action", description = "Works the action out and changes nothing.")
  private boolean preview;

  @UriParam(label = "action", description = "For repair: also releases the records for replay.")
  private boolean reprocess;

  @UriParam(
      label = "action",
      description =
          "For reprocess: sends records that an error handler captured to the collectors, not to their route.")
  private boolean toCollectors;

  @UriParam(
      label = "action",
      description =
          "For a release: this many records go first, and the rest if enough are delivered.")
  @Nullable
  private Long trial;

  @UriParam(
      label = "action",
      description = "The percentage of a trial that must be delivered. The default is 90.")
  @Nullable
  private Long minSuccess;

  @UriParam(
      label = "action",
      description = "For a release: the most records to release in a second.")
  @Nullable
  private Long rate;

  @UriParam(
      label = "saved",
      description = "For save-automation: only releases records again, after a delay.")
  private boolean retry;

  @UriParam(
      label = "saved",
      description =
          "For save-automation: how often it may release one record. The default is 1, or 5 for a retry.")
  @Nullable
  private Long attempts;

  @UriParam(
      label = "saved",
      description =
          "For save-automation: the wait before a retry, which doubles each time. The default is 1m.")
  @Nullable
  private String delay;

  @UriParam(
      label = "saved",
      description = "For save-automation: also takes the records that have arrived already.")
  private boolean backlog;

  @UriParam(label = "action", description = "For set-state: the new state.")
  @Nullable
  private String to;

  @UriParam(label = "action", description = "Confirms a delete, which has no undo.")
  private boolean yes;

  @UriParam(
      label = "action",
      description = "For undo, cancel, pause, resume, job and remarks: the id of the job.")
  @Nullable
  private Long job;

  @UriParam(
      label = "action",
      description = "For replace: also replays the rows that left before the batch was cancelled.")
  private boolean fromStart;

  @UriParam(
      label = "staging",
      description = "For ingest: keeps every row for approval, and delivers none.")
  private boolean stage;

  @UriParam(
      label = "staging",
      description = "With stage: a staged row that the load lacks is deleted.")
  private boolean full;

  @UriParam(
      label = "staging",
      description = "For deploy: gives what would be sent, and sends nothing.")
  private boolean dryRun;

  @UriParam(
      label = "staging",
      description = "For deploy: the target has been wiped, so every approved row is new.")
  private boolean reset;

  @UriParam(label = "saved", description = "The name of an export, or of a saved filter or rule.")
  @Nullable
  private String name;

  @UriParam(
      label = "saved",
      description = "For save-filter and save-rule: replaces what has that name.")
  private boolean replace;

  @UriParam(
      label = "output",
      description = "For export: one or more characters between cells. The default is a comma.")
  @Nullable
  private String delimiter;

  @UriParam(label = "output", description = "For export: leaves out the row of names.")
  private boolean noHeader;

  @UriParam(
      label = "output",
      description =
          "A new CSV or .jsonl file for the rows, the new file of a download, or the folder of an export. It can be a Simple expression.")
  @Nullable
  private String out;

  @UriParam(
      label = "output",
      description = "The URI of an endpoint that gets the rows. For deploy, the name of a target.")
  @Nullable
  private String target;

  @UriParam(
      label = "output",
      description =
          "Sends the target lists of up to this many rows. By default each row is an exchange.")
  @Nullable
  private Integer batchSize;

  @UriParam(
      label = "output",
      description =
          "Says that the target takes none of a list that it fails on. The list is then halved and sent again, until only the rows at fault are left.")
  private boolean allOrNothing;

  @UriParam(
      label = "advanced",
      description = "A bean that takes the rows, in place of out or target.")
  @Nullable
  private RowSink sink;

  @UriParam(
      label = "output",
      description =
          "For ingest: stops the route after this many cancelled files in a row. With 0 it never stops.")
  private int stopAfter;

  @UriParam(label = "output", description = "For ingest: a folder for an HTML report on each file.")
  @Nullable
  private String reports;

  OperationsEndpoint(
      String uri, OperationsComponent component, VeracityComponent veracity, String profileName) {
    super(uri, component);
    this.veracity = veracity;
    this.profileName = profileName;
  }

  @Override
  public Producer createProducer() {
    return new OperationsProducer(this, veracity);
  }

  @Override
  public Consumer createConsumer(Processor processor) {
    throw new UsageException(
        "veracity-ops can't start a route. Send to it from a timer, or consume from veracity:"
            + profileName
            + ".");
  }

  public String getProfileName() {
    return profileName;
  }

  public String getOperation() {
    return operation;
  }

  public void setOperation(String operation) {
    this.operation = operation;
  }

  @Nullable
  public String getProfile() {
    return profile;
  }

  public void setProfile(@Nullable String profile) {
    this.profile = profile;
  }

  @Nullable
  public String getWhere() {
    return where;
  }

  public void setWhere(@Nullable String where) {
    this.where = where;
  }

  @Nullable
  public String getId() {
    return id;
  }

  public void setId(@Nullable String id) {
    this.id = id;
  }

  public boolean isAll() {
    return all;
  }

  public void setAll(boolean all) {
    this.all = all;
  }

  @Nullable
  public String getType() {
    return type;
  }

  public void setType(@Nullable String type) {
    this.type = type;
  }

  public boolean isBatches() {
    return batches;
  }

  public void setBatches(boolean batches) {
    this.batches = batches;
  }

  @Nullable
  public String getFields() {
    return fields;
  }

  public void setFields(@Nullable String fields) {
    this.fields = fields;
  }

  @Nullable
  public String getSort() {
    return sort;
  }

  public void setSort(@Nullable String sort) {
    this.sort = sort;
  }

  @Nullable
  public Long getLimit() {
    return limit;
  }

  public void setLimit(@Nullable Long limit) {
    this.limit = limit;
  }

  @Nullable
  public String getBy() {
    return by;
  }

  public void setBy(@Nullable String by) {
    this.by = by;
  }

  @Nullable
  public String getSum() {
    return sum;
  }

  public void setSum(@Nullable String sum) {
    this.sum = sum;
  }

  @Nullable
  public String getSet() {
    return set;
  }

  public void setSet(@Nullable String set) {
    this.set = set;
  }

  public boolean isPreview() {
    return preview;
  }

  public void setPreview(boolean preview) {
    this.preview = preview;
  }

  public boolean isReprocess() {
    return reprocess;
  }

  public void setReprocess(boolean reprocess) {
    this.reprocess = reprocess;
  }

  public boolean isToCollectors() {
    return toCollectors;
  }

  public void setToCollectors(boolean toCollectors) {
    this.toCollectors = toCollectors;
  }

  @Nullable
  public String getTo() {
    return to;
  }

  public void setTo(@Nullable String to) {
    this.to = to;
  }

  public boolean isYes() {
    return yes;
  }

  public void setYes(boolean yes) {
    this.yes = yes;
  }

  @Nullable
  public Long getJob() {
    return job;
  }

  public void setJob(@Nullable Long job) {
    this.job = job;
  }

  @Nullable
  public String getOut() {
    return out;
  }

  public void setOut(@Nullable String out) {
    this.out = out;
  }

  @Nullable
  public String getTarget() {
    return target;
  }

  public void setTarget(@Nullable String target) {
    this.target = target;
  }

  @Nullable
  public Integer getBatchSize() {
    return batchSize;
  }

  public void setBatchSize(@Nullable Integer batchSize) {
    this.batchSize = batchSize;
  }

  public boolean isAllOrNothing() {
    return allOrNothing;
  }

  public void setAllOrNothing(boolean allOrNothing) {
    this.allOrNothing = allOrNothing;
  }

  @Nullable
  public RowSink getSink() {
    return sink;
  }

  public void setSink(@Nullable RowSink sink) {
    this.sink = sink;
  }

  @Nullable
  public String getReports() {
    return reports;
  }

  public void setReports(@Nullable String reports) {
    this.reports = reports;
  }

  public int getStopAfter() {
    return stopAfter;
  }

  public void setStopAfter(int stopAfter) {
    this.stopAfter = stopAfter;
  }

  @Nullable
  public String getFilter() {
    return filter;
  }

  public void setFilter(@Nullable String filter) {
    this.filter = filter;
  }

  @Nullable
  public Long getOffset() {
    return offset;
  }

  public void setOffset(@Nullable Long offset) {
    this.offset = offset;
  }

  @Nullable
  public Long getHours() {
    return hours;
  }

  public void setHours(@Nullable Long hours) {
    this.hours = hours;
  }

  @Nullable
  public String getChecks() {
    return checks;
  }

  public void setChecks(@Nullable String checks) {
    this.checks = checks;
  }

  @Nullable
  public String getReason() {
    return reason;
  }

  public void setReason(@Nullable String reason) {
    this.reason = reason;
  }

  @Nullable
  public String getSource() {
    return source;
  }

  public void setSource(@Nullable String source) {
    this.source = source;
  }

  @Nullable
  public String getRule() {
    return rule;
  }

  public void setRule(@Nullable String rule) {
    this.rule = rule;
  }

  @Nullable
  public String getTags() {
    return tags;
  }

  public void setTags(@Nullable String tags) {
    this.tags = tags;
  }

  @Nullable
  public String getText() {
    return text;
  }

  public void setText(@Nullable String text) {
    this.text = text;
  }

  public boolean isBackground() {
    return background;
  }

  public void setBackground(boolean background) {
    this.background = background;
  }

  public boolean isStage() {
    return stage;
  }

  public void setStage(boolean stage) {
    this.stage = stage;
  }

  public boolean isFull() {
    return full;
  }

  public void setFull(boolean full) {
    this.full = full;
  }

  public boolean isDryRun() {
    return dryRun;
  }

  public void setDryRun(boolean dryRun) {
    this.dryRun = dryRun;
  }

  public boolean isReset() {
    return reset;
  }

  public void setReset(boolean reset) {
    this.reset = reset;
  }

  public boolean isFromStart() {
    return fromStart;
  }

  public void setFromStart(boolean fromStart) {
    this.fromStart = fromStart;
  }

  @Nullable
  public String getName() {
    return name;
  }

  public void setName(@Nullable String name) {
    this.name = name;
  }

  public boolean isReplace() {
    return replace;
  }

  public void setReplace(boolean replace) {
    this.replace = replace;
  }

  @Nullable
  public String getDelimiter() {
    return delimiter;
  }

  public void setDelimiter(@Nullable String delimiter) {
    this.delimiter = delimiter;
  }

  @Nullable
  public Long getTrial() {
    return trial;
  }

  public void setTrial(@Nullable Long trial) {
    this.trial = trial;
  }

  @Nullable
  public Long getMinSuccess() {
    return minSuccess;
  }

  public void setMinSuccess(@Nullable Long minSuccess) {
    this.minSuccess = minSuccess;
  }

  @Nullable
  public Long getRate() {
    return rate;
  }

  public void setRate(@Nullable Long rate) {
    this.rate = rate;
  }

  public boolean isRetry() {
    return retry;
  }

  public void setRetry(boolean retry) {
    this.retry = retry;
  }

  @Nullable
  public Long getAttempts() {
    return attempts;
  }

  public void setAttempts(@Nullable Long attempts) {
    this.attempts = attempts;
  }

  @Nullable
  public String getDelay() {
    return delay;
  }

  public void setDelay(@Nullable String delay) {
    this.delay = delay;
  }

  public boolean isBacklog() {
    return backlog;
  }

  public void setBacklog(boolean backlog) {
    this.backlog = backlog;
  }

  public boolean isNoHeader() {
    return noHeader;
  }

  public void setNoHeader(boolean noHeader) {
    this.noHeader = noHeader;
  }
}
