package dev.veracity.core.validation;

import dev.veracity.core.expression.Functions;
import dev.veracity.core.expression.Scope;
import dev.veracity.core.message.Body;
import dev.veracity.core.message.Columns;
import dev.veracity.core.message.Message;
import dev.veracity.core.message.Row;
import dev.veracity.core.profile.ProfileReader;
import dev.veracity.core.profile.RecordType;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/** Types and rows, written briefly. */
final class Samples {
  private Samples() {}

  static RecordType type(String settings) {
    String yaml = "{name: p, errorCodes: {FREE: It is free}, types: {t: {" + settings + "}}}";
    return ProfileReader.check(yaml, "p.yaml", Functions.builtIn()).type("t");
  }

  static Row row(String header, String... cells) {
    return Row.of(new Columns(List.of(header.split(",")), ';'), cells, null);
  }

  static Scope scope(Body body) {
    return Scope.of(new Message(body, Map.of()), Instant.EPOCH);
  }

  static Verdict verdict(RecordType type, Body body) {
    return Validator.of(type).check(scope(body));
  }
}
