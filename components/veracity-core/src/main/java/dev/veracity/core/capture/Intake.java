package dev.veracity.core.capture;

import dev.veracity.core.error.RecordError;
import dev.veracity.core.expression.Metadata;
import dev.veracity.core.expression.Scope;
import dev.veracity.core.message.FieldPath;
import dev.veracity.core.message.Message;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.record.InputType;
import dev.veracity.core.record.Source;
import dev.veracity.core.work.Hashes;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.annotation.Nullable;

/** One way into the store: a route or command that keeps one kind of thing in one profile. */
public final class Intake {
  private final Profile profile;
  private final Source source;
  private final boolean mimsFollowHeaders;

  // The rows of a file share their headers, and with them, as a rule, their MIMs.
  @Nullable private volatile Map.Entry<Map<String, Object>, Map<String, Object>> lastMims;

  public Intake(Profile profile, Source source) {
    this.profile = profile;
    this.source = source;
    this.mimsFollowHeaders =
        profile.mims().values().stream()
            .allMatch(
                mim ->
                    mim.isTimeless()
                        && mim.names().stream().allMatch(name -> name.startsWith("header.")));
  }

  public Source source() {
    return source;
  }

  /** What transforms and checks see of a message that is not stored yet. */
  public Scope scope(Message message, Instant now) {
    return new Arrival(message, now, List.of(), true);
  }

  List<FieldPath> lookupFields() {
    String type = source.udrType();
    return type == null || source.inputType() == InputType.BATCH
        ? List.of()
        : profile.type(type).lookupFields();
  }

  /** The key under which the rows of one file, split or other place are each stored once. */
  String sourceKey(String place) {
    // A file is one batch, whichever type it was read as.
    String type =
        source.inputType() == InputType.BATCH ? "" : Objects.toString(source.udrType(), "");
    return Hashes.of(source.profile(), source.workflow(), source.inputType(), type, place);
  }

  Map<String, Object> mims(Message message, List<RecordError> errors, Instant now) {
    Map.Entry<Map<String, Object>, Map<String, Object>> last = lastMims;
    if (last != null && last.getKey() == message.headers()) {
      return last.getValue();
    }
    Scope scope = new Arrival(message, now, errors, false);
    Map<String, Object> mims = new LinkedHashMap<>();
    profile.mims().forEach((name, mim) -> mims.put(name, mim.evaluateOrNull(scope)));
    if (mimsFollowHeaders) {
      lastMims = Map.entry(message.headers(), mims);
    }
    return mims;
  }

  private final class Arrival implements Scope {
    private final Message message;
    private final Instant now;
    private final List<RecordError> errors;
    private final boolean hasMims;

    Arrival(Message message, Instant now, List<RecordError> errors, boolean hasMims) {
      this.message = message;
      this.now = now;
      this.errors = errors;
      this.hasMims = hasMims;
    }

    @Override
    public Message message() {
      return message;
    }

    @Override
    public Instant now() {
      return now;
    }

    @Override
    public List<RecordError> errors() {
      return errors;
    }

    @Nullable
    @Override
    public Object lookup(String list, String key) {
      return profile.lookup(list, key);
    }

    @Override
    public Map<String, Object> mims() {
      return hasMims ? Intake.this.mims(message, errors, now) : Map.of();
    }

    @Nullable
    @Override
    public Object metadata(Metadata name) {
      switch (name) {
        case WORKFLOW_NAME:
          return source.workflow();
        case UDR_TYPE:
          return source.udrType();
        case INSERT_TIME:
          return now;
        case ERROR_CODE:
          return errors.isEmpty() ? null : errors.get(0).code();
        default:
          return null;
      }
    }
  }
}
