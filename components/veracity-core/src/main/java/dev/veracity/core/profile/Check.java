package dev.veracity.core.profile;

import dev.veracity.core.error.RecordError;
import dev.veracity.core.expression.Expression;
import dev.veracity.core.expression.Functions;
import java.util.List;
import java.util.Map;

/** A condition that a record must meet. */
public final class Check {
  private final Expression expect;
  private final RecordError error;
  private final List<Phase> phases;

  Check(Setting settings, Map<String, String> errorCodes, Functions functions) {
    Setting condition = settings.get("expect");
    this.expect = condition.as(text -> Expression.parse(text, functions));
    String code = settings.get("code").text();
    String message =
        settings.has("message")
            ? settings.get("message").text()
            : errorCodes.getOrDefault(code, "expected " + condition.text());
    this.error = new RecordError(settings.optional("field", text -> text), code, message);
    this.phases = Phase.of(settings);
  }

  public List<Phase> phases() {
    return phases;
  }

  public Expression expect() {
    return expect;
  }

  /** The error of a record that does not meet it. */
  public RecordError error() {
    return error;
  }
}
