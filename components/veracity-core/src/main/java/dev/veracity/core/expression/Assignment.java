package dev.veracity.core.expression;

import dev.veracity.core.error.UsageException;
import dev.veracity.core.message.Body;
import dev.veracity.core.message.FieldPath;
import dev.veracity.core.message.Message;
import dev.veracity.core.message.UnchangeableException;
import dev.veracity.core.message.Values;

/** One step of a repair or transform: a field, a header or the body, and its new value. */
public final class Assignment {
  private static final String BODY = "body";
  private static final String PAYLOAD = "payload";
  private static final String HEADER = "header";

  private final Name target;
  private final String root;
  private final FieldPath path;
  private final Expression expression;

  private Assignment(Name target, Expression expression) {
    this.target = target;
    this.root = Name.root(target.canonical);
    this.path = Name.path(root.equals(BODY) ? BODY : target.canonical.substring(root.length()));
    this.expression = expression;
  }

  /**
   * Reads {@code FIELD=EXPRESSION}.
   *
   * @throws UsageException if either side is wrong
   */
  public static Assignment parse(String text, Functions functions) {
    String line = text.stripLeading();
    int equals = line.indexOf('=', line.startsWith("@{") ? Lexer.afterCloser(line, 2, '}') : 0);
    if (equals < 0) {
      throw new UsageException(
          "'"
              + Unknown.shorten(text)
              + "' sets nothing. Write FIELD=EXPRESSION, as in price=abs(payload.price).");
    }
    return of(line.substring(0, equals), line.substring(equals + 1), functions);
  }

  /**
   * The target is {@code body}, {@code header.X} or a field, with or without {@code payload.}.
   *
   * @throws UsageException if the target or the expression is wrong
   */
  public static Assignment of(String target, String expression, Functions functions) {
    String written = target.strip();
    try {
      Name name = Name.of(new Span(0, written), qualify(written));
      return new Assignment(name, Expression.parse(expression.strip(), functions));
    } catch (Mistake mistake) {
      throw mistake.in(written);
    }
  }

  /** A field's name, whatever characters it has, as both sides of an assignment can spell it. */
  public static String quotedTarget(String field) {
    String written = field.startsWith("@{") ? field : "@{" + field.replace("}", "}}") + "}";
    try {
      return Lexer.quoteName(qualify(written));
    } catch (Mistake mistake) {
      throw mistake.in(written);
    }
  }

  private static String qualify(String written) {
    boolean braced = written.startsWith("@{");
    if (braced && Lexer.afterCloser(written, 2, '}') != written.length()) {
      throw new Mistake(0, "a name in braces must end with its closing }.");
    }
    String name = braced ? Lexer.unquote(written) : written;
    if (name.isEmpty()) {
      throw new Mistake(0, "the field to set is missing. Write FIELD=EXPRESSION.");
    }
    if (!braced && "!<>+-*/:".indexOf(name.charAt(name.length() - 1)) >= 0) {
      throw new Mistake(
          name.length() - 1, "only = sets a field. Put a name that ends like this in @{…}.");
    }
    if (name.equals(PAYLOAD)) {
      throw new Mistake(0, "name a field of the payload, or set the whole text as body.");
    }
    String root = Name.root(name);
    boolean hasPath = name.contains(".") || name.contains("[");
    if (hasPath
        && (root.equals("mim")
            || root.equals("output")
            || (root.equals(HEADER) && name.contains(Name.EACH)))) {
      throw new Mistake(
          0,
          "only a payload field, a header or body can be set. For a field of this name, put payload. before it.");
    }
    if (name.equals(BODY) || (hasPath && (root.equals(PAYLOAD) || root.equals(HEADER)))) {
      return name;
    }
    return PAYLOAD + (name.startsWith("[") ? "" : ".") + name;
  }

  /**
   * The scope's message with the target set.
   *
   * @throws UnknownValueException if the new value is unknown
   * @throws UnchangeableException if the body has no place for it
   */
  public Message apply(Scope scope) {
    Message message = scope.message();
    if (!target.wildcards.isEmpty()) {
      return message.withBody(withEveryElement(scope, message.body()));
    }
    Object value = expression.evaluate(scope);
    switch (root) {
      case BODY:
        return message.withBody(message.body().withText(value == null ? null : Values.text(value)));
      case HEADER:
        return message.withHeader(path.toString(), value);
      default:
        return message.withBody(message.body().with(path, value));
    }
  }

  private Body withEveryElement(Scope scope, Body body) {
    if (!body.hasFields()) {
      throw new UnchangeableException("the body has no fields; repair it as body");
    }
    Body[] changed = {body};
    Elements.NONE.forEach(
        target.wildcards,
        scope,
        at -> {
          changed[0] = changed[0].with(pathOf(at), expression.evaluate(scope, at));
          return true;
        });
    return changed[0];
  }

  private FieldPath pathOf(Elements at) {
    StringBuilder text = new StringBuilder(path.toString());
    for (Wildcard wildcard : target.wildcards) {
      int star = text.indexOf(Name.EACH) + 1;
      text.replace(star, star + 1, Integer.toString(at.index(wildcard)));
    }
    return FieldPath.parse(text.toString());
  }

  /** The canonical name that it sets: {@code payload.X}, {@code header.X} or {@code body}. */
  public String target() {
    return target.canonical;
  }

  public Expression expression() {
    return expression;
  }

  /** A text that {@link #parse} reads as this assignment. */
  public String text() {
    return Lexer.quoteName(target.canonical) + "=" + expression.text();
  }

  @Override
  public String toString() {
    return text();
  }
}
