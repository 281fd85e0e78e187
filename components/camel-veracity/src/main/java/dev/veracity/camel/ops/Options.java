package dev.veracity.camel.ops;

import dev.veracity.core.error.UsageException;
import dev.veracity.core.request.Parameter;
import dev.veracity.core.search.View;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.annotation.Nullable;
import org.apache.camel.Exchange;

/** The endpoint's options, narrowed or completed by the headers of one exchange. */
final class Options {
  /** What an operation can't do without, and the header that gives it if the URI does not. */
  private static final Map<Parameter, String> NEEDED =
      Map.of(
          Parameter.STEPS,
          OperationHeaders.SET,
          Parameter.TO,
          OperationHeaders.TO,
          Parameter.JOB,
          OperationHeaders.JOB,
          Parameter.TAGS,
          OperationHeaders.TAGS,
          Parameter.TEXT,
          OperationHeaders.TEXT,
          Parameter.REASON,
          OperationHeaders.REASON,
          Parameter.NAME,
          OperationHeaders.NAME);

  private final OperationsEndpoint uri;
  private final Exchange exchange;

  Options(OperationsEndpoint uri, Exchange exchange) {
    this.uri = uri;
    this.exchange = exchange;
  }

  /** A parameter as the catalog takes it, or null if neither the URI nor a header gives it. */
  @Nullable
  Object get(Parameter parameter) {
    switch (parameter) {
      case PROFILE:
        return uri.getProfileName();
      case WHERE:
        return conditions();
      case FILTER:
        return uri.getFilter();
      case IDS:
        return ids();
      case ID:
        return oneId();
      case ALL:
        return uri.isAll() && !narrows();
      case BATCHES:
        return uri.isBatches();
      case TYPE:
        return type();
      case FIELDS:
        return list(either(uri.getFields(), OperationHeaders.FIELDS));
      case SORT:
        return list(either(uri.getSort(), OperationHeaders.SORT));
      case LIMIT:
        return limit();
      case OFFSET:
        return either(uri.getOffset(), OperationHeaders.OFFSET);
      case BY:
        return list(uri.getBy());
      case SUM:
        return uri.getSum();
      case HOURS:
        return uri.getHours();
      case JOB:
        return either(uri.getJob(), OperationHeaders.JOB);
      case STEPS:
        return steps();
      case RULE:
        return uri.getRule();
      case REPROCESS:
        return uri.isReprocess();
      case TO_COLLECTORS:
        return uri.isToCollectors();
      case TRIAL:
        return uri.getTrial();
      case MIN_SUCCESS:
        return uri.getMinSuccess();
      case RATE:
        return uri.getRate();
      case RETRY:
        return uri.isRetry();
      case ATTEMPTS:
        return uri.getAttempts();
      case DELAY:
        return uri.getDelay();
      case BACKLOG:
        return uri.isBacklog();
      case TO:
        return either(uri.getTo(), OperationHeaders.TO);
      case TAGS:
        return list(either(uri.getTags(), OperationHeaders.TAGS));
      case TEXT:
        return either(uri.getText(), OperationHeaders.TEXT);
      case CHECKS:
        return list(uri.getChecks());
      case REASON:
        return either(uri.getReason(), OperationHeaders.REASON);
      case SOURCE:
        return uri.getSource();
      case PREVIEW:
        return isPreview();
      case BACKGROUND:
        return uri.isBackground();
      case YES:
        return uri.isYes();
      case NAME:
        return either(uri.getName(), OperationHeaders.NAME);
      case REPLACE:
        return uri.isReplace();
      case DELIMITER:
        return uri.getDelimiter();
      case NO_HEADER:
        return uri.isNoHeader();
      case FROM_START:
        return uri.isFromStart();
      case TARGET:
        return uri.getTarget();
      case DRY_RUN:
        return uri.isDryRun();
      case RESET:
        return uri.isReset();
      case OUT:
        return out().toString();
      default:
        return null;
    }
  }

  /** What the operation still needs, in the words of a URI, or null. A selection is apart. */
  @Nullable
  String missing(Operation operation) {
    if (operation.takes(Parameter.CHECKS) && uri.getChecks() == null) {
      return "the option checks";
    }
    for (Parameter parameter : operation.entry().parameters()) {
      if (NEEDED.containsKey(parameter) && get(parameter) == null) {
        return String.format(
            "the option %s, or the header %s", Operation.option(parameter), NEEDED.get(parameter));
      }
    }
    return null;
  }

  /** Whether something says which records are meant, if only that all are. */
  boolean selects() {
    return uri.isAll() || narrows();
  }

  private boolean narrows() {
    return !conditions().isEmpty() || uri.getFilter() != null || ids() != null;
  }

  @Nullable
  String type() {
    return either(uri.getType(), OperationHeaders.TYPE);
  }

  boolean isPreview() {
    String asked = header(OperationHeaders.PREVIEW);
    if (asked != null && !asked.equalsIgnoreCase("true") && !asked.equalsIgnoreCase("false")) {
      throw new UsageException(
          "The header " + OperationHeaders.PREVIEW + " must be true or false.");
    }
    return uri.isPreview() || Boolean.parseBoolean(asked);
  }

  /** A header can name the file, but can't lead out of the folder that the URI starts with. */
  Path out() {
    String pattern = Objects.requireNonNull(uri.getOut());
    int variable = pattern.indexOf("${");
    if (variable < 0) {
      return Path.of(pattern);
    }
    Path folder =
        Path.of(pattern.substring(0, pattern.lastIndexOf('/', variable) + 1))
            .toAbsolutePath()
            .normalize();
    String name =
        exchange
            .getContext()
            .resolveLanguage("simple")
            .createExpression(pattern)
            .evaluate(exchange, String.class);
    Path out = Path.of(name).toAbsolutePath().normalize();
    if (!out.startsWith(folder)) {
      throw new UsageException("out gives " + name + ", which is outside " + folder + ".");
    }
    return out;
  }

  private List<String> conditions() {
    return Stream.of(uri.getWhere(), header(OperationHeaders.WHERE))
        .filter(Objects::nonNull)
        .collect(Collectors.toList());
  }

  /** A header can't add steps to the URI's rule. */
  @Nullable
  private List<String> steps() {
    return uri.getRule() != null
        ? View.split(uri.getSet())
        : list(either(uri.getSet(), OperationHeaders.SET));
  }

  @Nullable
  private Long limit() {
    String asked = header(OperationHeaders.LIMIT);
    Long fixed = uri.getLimit();
    if (asked == null) {
      return fixed;
    }
    return Math.min(number("limit", asked), fixed == null ? Long.MAX_VALUE : fixed);
  }

  private long oneId() {
    Set<Long> ids = ids();
    if (ids == null || ids.size() != 1) {
      throw new UsageException(
          String.format(
              "%s needs one id, in the URI or in the header %s.",
              uri.getOperation(), OperationHeaders.IDS));
    }
    return ids.iterator().next();
  }

  @Nullable
  private Set<Long> ids() {
    Set<Long> fixed = idsIn(uri.getId());
    Set<Long> asked = idsIn(header(OperationHeaders.IDS));
    if (fixed != null && asked != null) {
      fixed.retainAll(asked);
    }
    return fixed != null ? fixed : asked;
  }

  @Nullable
  private static Set<Long> idsIn(@Nullable String list) {
    return list == null
        ? null
        : View.split(list).stream()
            .map(id -> number("id", id))
            .collect(Collectors.toCollection(TreeSet::new));
  }

  private static long number(String option, String text) {
    try {
      return Long.parseLong(text.strip());
    } catch (NumberFormatException e) {
      throw new UsageException(option + " must be a whole number, not '" + text + "'.", e);
    }
  }

  @Nullable
  private static List<String> list(@Nullable String text) {
    return text == null ? null : View.split(text);
  }

  @Nullable
  private String either(@Nullable Object fixed, String header) {
    return fixed != null ? fixed.toString() : header(header);
  }

  @Nullable
  private String header(String name) {
    Object value = exchange.getMessage().getHeader(name);
    if (value instanceof Collection) {
      return ((Collection<?>) value)
          .stream().map(String::valueOf).collect(Collectors.joining(", "));
    }
    return exchange.getMessage().getHeader(name, String.class);
  }
}
