package dev.veracity.core.expression;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.annotation.Nullable;

/** A parsed expression. It is immutable, and any number of threads can evaluate it. */
public final class Expression {
  private static final Set<String> BODY_ROOTS = Set.of("payload", "body", "output");

  private final String text;
  private final Node value;
  private final Node condition;
  private final Set<String> names;
  private final boolean timeless;

  private Expression(String text, Parser parser) {
    Node root = parser.parse();
    this.text = text;
    this.value = root.wildcards.isEmpty() ? root : new EveryElement(root, false);
    this.condition = Condition.of(root);
    if (parser.called.contains(ChoiceFunctions.HAS_ERROR)) {
      parser.names.add("errors[*].code");
    }
    if (parser.called.contains(ChoiceFunctions.HAS_CAUSE)) {
      parser.names.add("errors[*].message");
    }
    this.names = Collections.unmodifiableSet(parser.names);
    this.timeless = !parser.called.contains(TimeFunctions.NOW);
  }

  /**
   * Reads an expression.
   *
   * @throws UsageException with the fault's position, the text and a caret
   */
  public static Expression parse(String text, Functions functions) {
    try {
      return new Expression(text, new Parser(text, functions));
    } catch (Mistake mistake) {
      throw mistake.in(text);
    }
  }

  /**
   * A text that is the same for any two values that {@code =} can find equal, such as {@code "007"}
   * and {@code 7.0}. Unequal values can share one, so it only narrows a search.
   */
  public static String fingerprint(@Nullable Object value) {
    return Fingerprint.of(value);
  }

  /**
   * A String, BigDecimal, Boolean, Instant, a value of the record as it is there, or null.
   *
   * @throws UnknownValueException with the reason, if the result is unknown
   */
  @Nullable
  public Object evaluate(Scope scope) {
    return evaluate(scope, Elements.NONE);
  }

  @Nullable
  Object evaluate(Scope scope, Elements at) {
    Object result = value.evaluate(scope, at);
    if (result instanceof Unknown) {
      throw ((Unknown) result).toException();
    }
    return result;
  }

  /** As {@link #evaluate(Scope)}, but null where that is unknown. */
  @Nullable
  public Object evaluateOrNull(Scope scope) {
    try {
      Object result = value.evaluate(scope, Elements.NONE);
      return result instanceof Unknown ? null : result;
    } catch (UnknownValueException noSuchList) {
      return null;
    }
  }

  /** Whether the result, read as a boolean, is true. No data makes it throw. */
  public boolean matches(Scope scope) {
    try {
      return Boolean.TRUE.equals(condition.evaluateAs(Type.BOOLEAN, scope, Elements.NONE));
    } catch (UnknownValueException noSuchList) {
      return false;
    }
  }

  public String text() {
    return text;
  }

  /** Whether it names {@code payload}, {@code body} or {@code output}. */
  public boolean readsBody() {
    return names.stream().map(Name::root).anyMatch(BODY_ROOTS::contains);
  }

  /**
   * The names that it uses, with no alias and no braces. {@code hasError} uses the errors' codes.
   */
  public Set<String> names() {
    return names;
  }

  /** Whether its result is the same whenever it is evaluated: it does not call {@code now()}. */
  public boolean isTimeless() {
    return timeless;
  }

  /**
   * For some of its names, literals of which one must equal that name's value in any record that
   * matches. Each is a String, BigDecimal, Boolean or Instant; those for {@code id} are
   * BigDecimals.
   */
  public Map<String, List<Object>> requiredValues() {
    return RequiredValues.of(condition);
  }

  @Override
  public String toString() {
    return text;
  }
}
