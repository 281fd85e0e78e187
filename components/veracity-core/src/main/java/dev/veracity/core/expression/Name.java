package dev.veracity.core.expression;

import dev.veracity.core.error.Nearest;
import dev.veracity.core.error.RecordError;
import dev.veracity.core.message.FieldPath;
import dev.veracity.core.message.XmlElement;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javax.annotation.Nullable;

/** A name, such as {@code state}, {@code header.X} or {@code payload.items[*].sku}. */
final class Name extends Node {
  static final String EACH = "[*]";

  private static final int MAX_LENGTH = 1000;
  private static final Map<String, String> ALIASES =
      Map.of("errorUDR", "payload", "metaData", "mim");
  private static final List<String> ROOTS =
      List.of("payload", "output", "mim", "header", "body", "errors");
  private static final List<String> ERROR_PARTS = List.of("code", "field", "message");

  private interface Reader {
    @Nullable
    Object read(Scope scope, Elements at);
  }

  /** The name with no alias and no braces. */
  final String canonical;

  private final Reader reader;
  private final Reader elements;
  private final Type type;

  private Name(Span span, String canonical, Set<Wildcard> wildcards, Type type, Reader reader) {
    this(span, canonical, wildcards, type, reader, reader);
  }

  private Name(
      Span span,
      String canonical,
      Set<Wildcard> wildcards,
      Type type,
      Reader reader,
      Reader elements) {
    super(span, wildcards);
    this.elements = elements;
    this.canonical = canonical;
    this.reader = reader;
    this.type = type;
  }

  static Name of(Span span, String written) {
    if (written.length() > MAX_LENGTH) {
      throw new Mistake(span.start, "a name can have at most " + MAX_LENGTH + " characters.");
    }
    String root = root(written);
    String rest = written.substring(written.length() - afterRoot(written));
    String name = root + rest;
    if (!ROOTS.contains(root) && !name.equals("tags" + EACH)) {
      return metadata(span, name);
    }
    if (!rest.isEmpty() && rest.chars().allMatch(c -> c == '.')) {
      throw new Mistake(span.start, "a name must follow " + root + ", as in " + root + ".price.");
    }
    if (root.equals("body") && !rest.isEmpty()) {
      throw new Mistake(
          span.start,
          "body is text and has no fields. Write payload" + Unknown.shorten(rest) + ".");
    }
    if (root.equals("errors") && !rest.isEmpty() && !isPartOfErrors(path(rest).steps())) {
      throw new Mistake(
          span.start,
          "an error is named as errors[0] or errors[*], then .code, .field or .message.");
    }
    if (name.contains(EACH)) {
      return inElement(span, name);
    }
    Reader whole = whole(root);
    if (rest.isEmpty()) {
      return new Name(span, name, Set.of(), Type.ANY, whole);
    }
    Reader part = part(root, rest);
    FieldPath path = path(rest);
    return new Name(
        span,
        name,
        Set.of(),
        Type.ANY,
        part,
        root.equals("header") ? part : (scope, at) -> path.elementsIn(whole.read(scope, at)));
  }

  /** A name's first word, with no alias. */
  static String root(String name) {
    String root = name.substring(0, name.length() - afterRoot(name));
    return ALIASES.getOrDefault(root, root);
  }

  private static int afterRoot(String name) {
    int end = 0;
    while (end < name.length() && name.charAt(end) != '.' && name.charAt(end) != '[') {
      end++;
    }
    return name.length() - end;
  }

  /** The path that follows a root or a wildcard. */
  static FieldPath path(String rest) {
    return FieldPath.parse(rest.startsWith(".") ? rest.substring(1) : rest);
  }

  private static boolean isPartOfErrors(List<Object> steps) {
    return steps.get(0) instanceof Integer
        && (steps.size() == 1 || (steps.size() == 2 && ERROR_PARTS.contains(steps.get(1))));
  }

  private static Name inElement(Span span, String name) {
    int last = name.lastIndexOf(EACH);
    Name list = of(span, name.substring(0, last));
    Wildcard wildcard = new Wildcard(list);
    Set<Wildcard> wildcards = new LinkedHashSet<>(list.wildcards);
    wildcards.add(wildcard);
    String rest = name.substring(last + EACH.length());
    if (rest.chars().allMatch(c -> c == '.')) {
      return new Name(
          span, name, wildcards, Type.ANY, (scope, at) -> XmlElement.valueOf(at.element(wildcard)));
    }
    FieldPath path = path(rest);
    return new Name(
        span,
        name,
        wildcards,
        Type.ANY,
        (scope, at) -> path.find(at.element(wildcard)),
        (scope, at) -> path.elementsIn(at.element(wildcard)));
  }

  private static Reader whole(String root) {
    switch (root) {
      case "payload":
        return (scope, at) -> scope.message().body().payload();
      case "output":
        return (scope, at) -> scope.output().payload();
      case "mim":
        return (scope, at) -> scope.mims();
      case "header":
        return (scope, at) -> scope.message().headers();
      case "body":
        return (scope, at) -> scope.message().body().text();
      default:
        return (scope, at) ->
            scope.errors().stream().map(RecordError::toMap).collect(Collectors.toList());
    }
  }

  private static Reader part(String root, String rest) {
    FieldPath path = path(rest);
    switch (root) {
      case "payload":
        return (scope, at) -> scope.message().body().get(path);
      case "output":
        return (scope, at) -> scope.output().get(path);
      case "header":
        return (scope, at) -> scope.message().header(path.toString());
      default:
        Reader whole = whole(root);
        return (scope, at) -> path.find(whole.read(scope, at));
    }
  }

  private static Name metadata(Span span, String name) {
    List<String> known = new ArrayList<>(ROOTS);
    for (Metadata metadata : Metadata.values()) {
      String spelling = metadata.name().toLowerCase(Locale.ROOT);
      if (spelling.equals(name)) {
        return new Name(
            span,
            name,
            Set.of(),
            typeOf(metadata),
            (scope, at) -> {
              Object value = scope.metadata(metadata);
              return value instanceof Number ? Numbers.read(value) : value;
            });
      }
      if (spelling.startsWith("deploy_") && name.startsWith(spelling + ".")) {
        String target = name.substring(spelling.length() + 1);
        return new Name(
            span, name, Set.of(), Type.ANY, (scope, at) -> scope.deployment(metadata, target));
      }
      known.add(spelling);
    }
    if (root(name).equals(name)) {
      // These lead to other names, so a word with nothing after it is far more likely a field.
      known.removeAll(List.of("mim", "header", "output"));
    }
    String shown = Unknown.shorten(name);
    String field = Lexer.quoteName("payload." + shown);
    throw new Mistake(
        span.start,
        "unknown name "
            + shown
            + "."
            + Nearest.hint(root(name), known)
            + " A field is written as "
            + field
            + ", and text in quotes.");
  }

  private static Type typeOf(Metadata metadata) {
    switch (metadata) {
      case ID:
      case ATTEMPTS:
        return Type.NUMBER;
      case INSERT_TIME:
      case UPDATED_TIME:
        return Type.TIME;
      case STAGED:
      case PENDING:
        return Type.BOOLEAN;
      default:
        return Type.ANY;
    }
  }

  @Nullable
  @Override
  Object evaluate(Scope scope, Elements at) {
    return reader.read(scope, at);
  }

  /** Its value before a wildcard, where an XML element that came once is a list too. */
  @Nullable
  Object elements(Scope scope, Elements at) {
    return elements.read(scope, at);
  }

  @Override
  Type type() {
    return type;
  }
}
