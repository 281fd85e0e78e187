package dev.veracity.camel.ops;

/**
 * The options of {@code veracity-ops:} that a message can give. A header narrows the URI's
 * selection, or fills in an option that the URI leaves out. It never overrides the URI.
 */
public final class OperationHeaders {
  /** A condition that records must meet as well as the URI's. */
  public static final String WHERE = "CamelVeracityWhere";

  /** Ids, as a number, a collection or text with commas. If the URI has ids, only those in both. */
  public static final String IDS = "CamelVeracityIds";

  public static final String TYPE = "CamelVeracityType";
  public static final String FIELDS = "CamelVeracityFields";
  public static final String SORT = "CamelVeracitySort";

  /** It can lower the URI's limit, but not raise it. */
  public static final String LIMIT = "CamelVeracityLimit";

  /** Assignments, as a collection or as text with commas. Not used if the URI has a rule. */
  public static final String SET = "CamelVeracitySet";

  /** True makes an action a preview. False does not make a preview an action. */
  public static final String PREVIEW = "CamelVeracityPreview";

  public static final String TO = "CamelVeracityTo";
  public static final String JOB = "CamelVeracityJob";
  public static final String OFFSET = "CamelVeracityOffset";

  /** Tags, as a collection or as text with commas. */
  public static final String TAGS = "CamelVeracityTags";

  /** The text of a note. */
  public static final String TEXT = "CamelVeracityText";

  /** The reason for a waiver. Only the URI can name its checks. */
  public static final String REASON = "CamelVeracityReason";

  /** The name of an export, or of a saved filter or rule. */
  public static final String NAME = "CamelVeracityName";

  /** Set by an ingest that cancelled its file: the id of the batch that holds it. */
  public static final String CANCELLED_BATCH = "CamelVeracityCancelledBatch";

  private OperationHeaders() {}
}
