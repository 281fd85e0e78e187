package dev.veracity.core.expression;

import dev.veracity.core.error.RecordError;
import dev.veracity.core.message.Body;
import dev.veracity.core.message.Message;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import javax.annotation.Nullable;

/** A scope whose message has been replaced. */
final class ChangedScope implements Scope {
  private final Scope original;
  private final Message message;

  ChangedScope(Scope original, Message message) {
    this.original = original;
    this.message = message;
  }

  @Override
  public Message message() {
    return message;
  }

  @Override
  public Instant now() {
    return original.now();
  }

  /** An output that was just the message's body follows the message; any other stays. */
  @Override
  public Body output() {
    Body output = original.output();
    return output == original.message().body() ? message.body() : output;
  }

  @Override
  public Map<String, Object> mims() {
    return original.mims();
  }

  @Nullable
  @Override
  public Object metadata(Metadata name) {
    return original.metadata(name);
  }

  @Nullable
  @Override
  public Object deployment(Metadata name, @Nullable String target) {
    return original.deployment(name, target);
  }

  @Override
  public List<RecordError> errors() {
    return original.errors();
  }

  @Nullable
  @Override
  public Object lookup(String list, String key) {
    return original.lookup(list, key);
  }

  @Override
  public Scope with(Message changed) {
    return new ChangedScope(original, changed);
  }
}
