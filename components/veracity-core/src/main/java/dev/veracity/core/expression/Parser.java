package dev.veracity.core.expression;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Supplier;
import javax.annotation.Nullable;

/** Builds an expression's tree by recursive descent, loosest operator first. */
final class Parser {
  private static final int MAX_LENGTH = 500_000;
  private static final int MAX_DEPTH = 64;
  private static final int MAX_WILDCARDS = 8;
  private static final Set<String> KEYWORDS =
      Set.of(
          "and",
          "or",
          "not",
          "is",
          "in",
          "between",
          "like",
          "matches",
          "contains",
          "startswith",
          "endswith",
          "null",
          "true",
          "false");

  /** The canonical names, and the functions, that the text has used so far. */
  final Set<String> names = new LinkedHashSet<>();

  final Set<String> called = new HashSet<>();

  private final Set<Wildcard> wildcards = new HashSet<>();
  private final Lexer lexer;
  private final Functions functions;
  private int depth;

  Parser(String text, Functions functions) {
    if (text.length() > MAX_LENGTH) {
      throw new Mistake(
          MAX_LENGTH, "an expression can have at most " + MAX_LENGTH + " characters.");
    }
    this.lexer = new Lexer(text);
    this.functions = functions;
  }

  static boolean isKeyword(String word) {
    return KEYWORDS.contains(word.toLowerCase(Locale.ROOT));
  }

  Node parse() {
    Node root = or();
    if (lexer.kind() != Lexer.Kind.END) {
      throw lexer.expected("an operator or the end");
    }
    return root;
  }

  private Node or() {
    return junction("or", () -> junction("and", this::not));
  }

  private Node junction(String word, Supplier<Node> term) {
    int start = lexer.token().start;
    Node first = term.get();
    if (!lexer.sees(word)) {
      return first;
    }
    List<Node> terms = new ArrayList<>(List.of(condition(first)));
    while (lexer.accept(word)) {
      terms.add(condition(term.get()));
    }
    return new Junction(lexer.since(start), word.equals("or"), terms);
  }

  private static Node condition(Node node) {
    return Condition.of(Literal.prepare(node, Type.BOOLEAN));
  }

  private Node not() {
    int start = lexer.token().start;
    if (!lexer.accept("not")) {
      return predicate();
    }
    Node operand = condition(nested(this::not));
    return new Not(lexer.since(start), operand);
  }

  private Node predicate() {
    int start = lexer.token().start;
    Node left = sum();
    boolean is = lexer.accept("is");
    boolean negated = lexer.accept("not");
    Node test = is ? absence(start, left) : test(start, left);
    if (test != null) {
      return Condition.of(negated ? new Not(test.span(), test) : test);
    }
    if (negated) {
      throw lexer.expected("in, between, like, matches, contains, startsWith or endsWith");
    }
    return left;
  }

  private Node absence(int start, Node left) {
    boolean empty = lexer.accept("empty");
    if (!empty && !lexer.accept("null")) {
      throw lexer.expected("null or empty");
    }
    return new Absence(lexer.since(start), left, empty);
  }

  @Nullable
  private Node test(int start, Node left) {
    for (Comparison.Operator operator : Comparison.Operator.values()) {
      if (operator.symbols.contains(lexer.token().text)) {
        lexer.take();
        Node right = sum();
        return new Comparison(lexer.since(start), left, operator, right);
      }
    }
    for (TextMatch.Operator operator : TextMatch.Operator.values()) {
      if (lexer.accept(operator.word)) {
        Node pattern = sum();
        return new TextMatch(lexer.since(start), left, operator, pattern);
      }
    }
    if (lexer.accept("between")) {
      Node low = sum();
      expect("and");
      Node high = sum();
      return new Between(lexer.since(start), left, low, high);
    }
    if (lexer.accept("in")) {
      expect("(");
      List<Node> choices = listAndBracket();
      return new Membership(lexer.since(start), left, choices);
    }
    return null;
  }

  private Node sum() {
    return arithmetic("+", "-", () -> arithmetic("*", "/", this::signed));
  }

  private Node arithmetic(String one, String other, Supplier<Node> operand) {
    int start = lexer.token().start;
    List<Node> operands = new ArrayList<>(List.of(operand.get()));
    StringBuilder operators = new StringBuilder();
    while (lexer.sees(one) || lexer.sees(other)) {
      operators.append(lexer.take().text);
      operands.add(operand.get());
    }
    return operands.size() == 1
        ? operands.get(0)
        : new Arithmetic(lexer.since(start), operands, operators.toString());
  }

  private Node signed() {
    if (!lexer.sees("-")) {
      return value();
    }
    Span minus = lexer.take();
    if (lexer.kind() == Lexer.Kind.NUMBER) {
      BigDecimal number = number().negate();
      return new Literal(lexer.since(minus.start), number);
    }
    List<Node> factors = List.of(new Literal(minus, BigDecimal.ONE.negate()), nested(this::signed));
    return new Arithmetic(lexer.since(minus.start), factors, "*");
  }

  private Node value() {
    Span token = lexer.token();
    switch (lexer.kind()) {
      case NUMBER:
        return new Literal(token, number());
      case TEXT:
        return new Literal(token, Lexer.unquote(lexer.take().text));
      case BRACED:
        return name(token, Lexer.unquote(lexer.take().text));
      case WORD:
        return word();
      default:
        if (!lexer.accept("(")) {
          throw lexer.expected("a value");
        }
        Node inner = nested(this::or);
        expect(")");
        return inner;
    }
  }

  private BigDecimal number() {
    Span token = lexer.take();
    BigDecimal number = Numbers.read(token.text);
    if (number == null) {
      throw new Mistake(
          token.start, "a number can have at most " + Numbers.MAX_DIGITS + " digits.");
    }
    return Numbers.plain(number);
  }

  private Node word() {
    Span word = lexer.token();
    if (lexer.accept("null")) {
      return new Literal(word, null);
    }
    if (lexer.accept("true") || lexer.accept("false")) {
      return new Literal(word, Boolean.valueOf(word.text));
    }
    if (isKeyword(word.text)) {
      throw lexer.expected("a value");
    }
    lexer.take();
    if (!lexer.accept("(")) {
      return name(word, word.text);
    }
    Definition function = functions.named(word);
    called.add(function.name);
    List<Node> arguments = lexer.accept(")") ? List.of() : listAndBracket();
    return function.call(lexer.since(word.start), arguments);
  }

  private Name name(Span span, String written) {
    Name name = Name.of(span, written);
    names.add(name.canonical);
    wildcards.addAll(name.wildcards);
    if (wildcards.size() > MAX_WILDCARDS) {
      throw new Mistake(
          span.start, "an expression can use [*] on at most " + MAX_WILDCARDS + " lists.");
    }
    return name;
  }

  private List<Node> listAndBracket() {
    List<Node> nodes = new ArrayList<>();
    do {
      nodes.add(nested(this::or));
    } while (lexer.accept(","));
    if (!lexer.accept(")")) {
      throw lexer.expected("a comma or )");
    }
    return nodes;
  }

  private Node nested(Supplier<Node> part) {
    if (++depth > MAX_DEPTH) {
      throw new Mistake(
          lexer.token().start,
          "an expression can be nested at most " + MAX_DEPTH + " levels deep.");
    }
    Node node = part.get();
    depth--;
    return node;
  }

  private void expect(String word) {
    if (!lexer.accept(word)) {
      throw lexer.expected(word);
    }
  }
}
