package dev.veracity.core.expression;

import dev.veracity.core.error.RecordError;
import dev.veracity.core.message.Body;
import dev.veracity.core.message.Message;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import javax.annotation.Nullable;

/**
 * All that an expression can see of one record. A method is called only when the expression needs
 * its answer, and may be called again, so one that is costly should remember it.
 */
public interface Scope {

  Message message();

  /** What {@code now()} gives. */
  Instant now();

  /** What {@code output.X} reads. */
  default Body output() {
    return message().body();
  }

  default Map<String, Object> mims() {
    return Map.of();
  }

  /** A Long, Integer, String, Boolean or Instant; null if the record has none. */
  @Nullable
  default Object metadata(Metadata name) {
    return null;
  }

  /** A staged row's {@code DEPLOY_STATUS} or {@code DEPLOY_MESSAGE} on one target, or on any. */
  @Nullable
  default Object deployment(Metadata name, @Nullable String target) {
    return null;
  }

  default List<RecordError> errors() {
    return List.of();
  }

  /**
   * The value that a lookup list has for a key, or null if the key is not in it.
   *
   * @throws UnknownValueException if there is no such list
   */
  @Nullable
  default Object lookup(String list, String key) {
    throw new UnknownValueException("there is no lookup list named \"" + list + "\"");
  }

  /** This scope with another message. */
  default Scope with(Message changed) {
    return new ChangedScope(this, changed);
  }

  /** The scope of a message that is not stored. */
  static Scope of(Message message, Instant now) {
    return new Scope() {
      @Override
      public Message message() {
        return message;
      }

      @Override
      public Instant now() {
        return now;
      }
    };
  }
}
