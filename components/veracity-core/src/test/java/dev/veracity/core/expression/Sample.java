package dev.veracity.core.expression;

import dev.veracity.core.error.RecordError;
import dev.veracity.core.message.Body;
import dev.veracity.core.message.EncodedBody;
import dev.veracity.core.message.Message;
import dev.veracity.core.message.Values;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/** A stored record with a field of each kind. */
final class Sample implements Scope {
  static final Instant NOW = Instant.parse("2021-07-01T12:00:00Z");
  static final Sample RECORD = new Sample();

  private static final String JSON =
      "{'price': 1.50, 'word': 'free', 'padded': ' 12 ', 'code': '007', 'blank': '', 'nil': null,"
          + " 'flag': 'Yes', 'day': '2021-01-31', 'huge': 1e999999999, 'Unit Price': 3,"
          + " 'a': {'b': 'deep'}, 'tags': ['vip', 'old'], 'none': [], 'regex': '[0-9]+',"
          + " 'items': [{'sku': 'a', 'qty': 1, 'on': false}, {'sku': 'b', 'qty': 5, 'on': true}]}";

  static Scope json(String json) {
    return of(EncodedBody.ofText(json.replace('\'', '"')));
  }

  static Scope of(Body body) {
    return Scope.of(new Message(body, Map.of("Content-Type", "json", "kafka.OFFSET", 4L)), NOW);
  }

  static Expression parse(String text) {
    return Expression.parse(text, Functions.builtIn());
  }

  /** The result for the record as text, or "null", or "unknown". */
  static String result(String text) {
    try {
      Object value = parse(text).evaluate(RECORD);
      return value == null ? "null" : Values.text(value);
    } catch (UnknownValueException e) {
      return "unknown";
    }
  }

  @Override
  public Message message() {
    return json(JSON).message();
  }

  @Override
  public Instant now() {
    return NOW;
  }

  @Override
  public Map<String, Object> mims() {
    return Map.of("Source Filename", "calls-2021-07.csv", "site", "Oslo");
  }

  @Override
  public Object metadata(Metadata name) {
    return Map.of(
            Metadata.ID,
            42L,
            Metadata.STATE,
            "NEW",
            Metadata.ATTEMPTS,
            2,
            Metadata.PENDING,
            false,
            Metadata.INSERT_TIME,
            NOW.minusSeconds(3600))
        .get(name);
  }

  @Override
  public List<RecordError> errors() {
    return List.of(
        new RecordError("price", "TYPE", "not a number"),
        new RecordError(null, "LATE", "too late"));
  }

  @Override
  public Object lookup(String list, String key) {
    return list.equals("plans") ? Map.of("free", "F0").get(key) : Scope.super.lookup(list, key);
  }
}
