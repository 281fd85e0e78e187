package dev.veracity.core.selection;

import dev.veracity.core.access.Mask;
import dev.veracity.core.error.RecordError;
import dev.veracity.core.expression.Metadata;
import dev.veracity.core.expression.Scope;
import dev.veracity.core.message.Body;
import dev.veracity.core.message.Message;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.profile.RecordType;
import dev.veracity.core.record.Annotations;
import dev.veracity.core.record.BatchMarks;
import dev.veracity.core.record.Block;
import dev.veracity.core.record.InputType;
import dev.veracity.core.record.Origin;
import dev.veracity.core.record.Source;
import dev.veracity.core.record.Stage;
import dev.veracity.core.record.Status;
import dev.veracity.core.record.Waiver;
import dev.veracity.core.validation.SpelledMessage;
import dev.veracity.core.validation.Validator;
import dev.veracity.core.validation.Verdict;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javax.annotation.Nullable;

/** One record or batch as it was when its block was read. Expressions are evaluated against it. */
public final class StoredRecord implements Scope {
  private final Page page;
  private final Block block;
  private final int offset;
  private final Status status;
  @Nullable private Message message;
  @Nullable private Body output;

  StoredRecord(Page page, Block block, int offset, Status status) {
    this.page = page;
    this.block = block;
    this.offset = offset;
    this.status = status;
  }

  public long id() {
    return block.id() + offset;
  }

  public Block block() {
    return block;
  }

  public int offset() {
    return offset;
  }

  public Source source() {
    return block.label().source();
  }

  public Status status() {
    return status;
  }

  /** As it would be with one of its earlier statuses. */
  public StoredRecord as(Status earlier) {
    return new StoredRecord(page, block, offset, earlier);
  }

  public Origin origin() {
    return page.origin(block, offset);
  }

  /** As it was captured, plus repairs. */
  @Override
  public Message message() {
    if (message == null) {
      message = page.message(block, offset, status.messageRevision());
    }
    return message;
  }

  /** The message that the record had under an earlier status; revision 0 is the capture. */
  public Message messageAt(int revision) {
    if (revision == status.messageRevision()) {
      return message();
    }
    // A staged row's outputs are read for whole blocks, so those are kept with the page.
    return isStaged()
        ? page.message(block, offset, revision)
        : page.earlierMessage(block, offset, revision);
  }

  /** Transforms and checks the record as it is. */
  public Verdict check() {
    return check(spelled());
  }

  /** Its message, read as far as the profile and its file's spelling allow. */
  public SpelledMessage spelled() {
    return SpelledMessage.of(page.checker().type(source().udrType()), message(), status.marks());
  }

  /** Transforms and checks the record as it would be with this message. */
  public Verdict check(SpelledMessage version) {
    return check(version, Waiver.of(status));
  }

  /** Transforms and checks the record as it would be with this waiver. */
  public Verdict checkPast(Waiver waiver) {
    return check(spelled(), waiver);
  }

  private Verdict check(SpelledMessage version, Waiver waiver) {
    return page.checker()
        .check(source().udrType(), new Checked(version.message()), waiver)
        .withErrors(waiver.rest(version.errors()));
  }

  /** Whether its errors are what checks found, and not what a route or a target said. */
  public boolean hasErrorsOfChecks() {
    return status.errors().stream().allMatch(page.checker()::isOwn);
  }

  /** What was approved, or else what today's transforms make of it. */
  @Override
  public Body output() {
    if (output == null) {
      output =
          isStaged() && stage().isApproved() ? messageAt(stage().output()).body() : transformed();
    }
    return output;
  }

  private Body transformed() {
    Validator transformer = page.checker().transformer(source().udrType());
    Message input = spelled().message();
    return (transformer == null
            ? input
            : transformer.check(new Checked(input), Waiver.of(status)).output())
        .body();
  }

  public Profile profile() {
    return page.checker().profile();
  }

  /** Null if it has none that the profile knows. */
  @Nullable
  public RecordType type() {
    return page.checker().type(source().udrType());
  }

  public boolean isStaged() {
    return source().holdsStagedRows();
  }

  /** Of a staged row. */
  public Stage stage() {
    return Stage.of(status);
  }

  @Nullable
  @Override
  public Object lookup(String list, String key) {
    return profile().lookup(list, key);
  }

  @Nullable
  @Override
  public Object deployment(Metadata name, @Nullable String target) {
    if (!isStaged()) {
      return null;
    }
    return name == Metadata.DEPLOY_STATUS
        ? stage().deployStatus(target).name()
        : stage().deployMessage(target);
  }

  @Override
  public Instant now() {
    return page.now();
  }

  @Override
  public Map<String, Object> mims() {
    return origin().mims();
  }

  @Override
  public List<RecordError> errors() {
    return status.errors();
  }

  @Nullable
  @Override
  public Object metadata(Metadata name) {
    switch (name) {
      case ID:
        return id();
      case STATE:
        return status.state().name();
      case ERROR_CODE:
        return status.errorCode().isEmpty() ? null : status.errorCode();
      case STAGED:
        return isStaged();
      case RECORD_STATUS:
        return isStaged() ? stage().recordStatus().name() : null;
      case DATA_STATUS:
        return isStaged() ? stage().dataStatus(errors()).name() : null;
      case DEPLOY_STATUS:
      case DEPLOY_MESSAGE:
        return deployment(name, null);
      case INSERT_TIME:
        return block.label().insertTime();
      case UPDATED_TIME:
        return status.updatedTime();
      case UPDATE_USER:
        return status.updateUser();
      case TXN_ID:
        return block.label().txnId();
      case WORKFLOW_NAME:
        return source().workflow();
      case MESSAGE:
        return status.marks().get(BatchMarks.MESSAGE);
      case SOURCE_NODE:
        return status.marks().get(BatchMarks.SOURCE_NODE);
      case PENDING:
        return status.isPending();
      case ATTEMPTS:
        return status.attempts();
      case TAGS:
        return Annotations.tags(status);
      case NOTES:
        return Annotations.notes(status).stream()
            .map(note -> String.valueOf(note.get("text")))
            .collect(Collectors.joining("\n"));
      case UDR_TYPE:
        return source().udrType();
      default:
        throw new IllegalArgumentException(name.name());
    }
  }

  /** The members of UDRType or BatchType, as every interface prints them. */
  public Map<String, Object> toMap() {
    return toMap(Mask.NONE);
  }

  /** The same, with what the mask hides left out. */
  public Map<String, Object> toMap(Mask mask) {
    boolean batch = source().inputType() == InputType.BATCH;
    Map<String, Object> map = new LinkedHashMap<>(32);
    map.put("id", id());
    map.put("state", status.state().name());
    map.put("pending", status.isPending());
    map.put("attempts", status.attempts());
    map.put("error_code", metadata(Metadata.ERROR_CODE));
    map.put("errors", RecordError.toMaps(mask.errors(errors())));
    if (batch) {
      map.put("message", mask.foreignText(status.marks().get(BatchMarks.MESSAGE)));
      map.put("source_node", metadata(Metadata.SOURCE_NODE));
    } else {
      map.put("errorUDR", mask.payload(message().body()));
    }
    map.put("metaData", mask.mims(mims()));
    map.put("tags", Annotations.tags(status));
    map.put("udr_type", source().udrType());
    map.put("workflow_name", source().workflow());
    map.put("txn_id", block.label().txnId());
    map.put("insert_time", block.label().insertTime().toString());
    map.put("updated_time", status.updatedTime().toString());
    map.put("update_user", status.updateUser());
    if (isStaged()) {
      putStage(map, mask);
    }
    return map;
  }

  private void putStage(Map<String, Object> map, Mask mask) {
    Map<String, Object> statuses = new LinkedHashMap<>();
    Map<String, Object> messages = new LinkedHashMap<>();
    for (String target : stage().targets()) {
      statuses.put(target, stage().deployStatus(target).name());
      messages.compute(target, (any, none) -> mask.foreignText(stage().deployMessage(target)));
    }
    map.put("output", mask.output(output()));
    map.put("record_status", metadata(Metadata.RECORD_STATUS));
    map.put("data_status", metadata(Metadata.DATA_STATUS));
    map.put("deploy_status", statuses);
    map.put("deploy_message", messages);
  }

  /** This record as its transforms see it: there, {@code output} is the copy being transformed. */
  private final class Checked implements Scope {
    private final Message version;

    Checked(Message version) {
      this.version = version;
    }

    @Override
    public Message message() {
      return version;
    }

    @Override
    public Instant now() {
      return page.now();
    }

    @Override
    public Map<String, Object> mims() {
      return StoredRecord.this.mims();
    }

    @Nullable
    @Override
    public Object lookup(String list, String key) {
      return StoredRecord.this.lookup(list, key);
    }

    @Nullable
    @Override
    public Object metadata(Metadata name) {
      return StoredRecord.this.metadata(name);
    }
  }
}
