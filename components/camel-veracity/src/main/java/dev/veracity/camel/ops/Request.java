package dev.veracity.camel.ops;

import dev.veracity.camel.trail.TrailWatch;
import dev.veracity.core.Operations;
import dev.veracity.core.access.Caller;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.record.InputType;
import dev.veracity.core.search.View;
import dev.veracity.core.selection.Selection;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import javax.annotation.Nullable;
import org.apache.camel.Exchange;
import org.apache.camel.Route;

/** What one exchange asks for: the endpoint's options, narrowed or completed by its headers. */
final class Request {
  private final OperationsEndpoint uri;
  private final Operations operations;
  private final Profile profile;
  private final Exchange exchange;

  Request(OperationsEndpoint uri, Operations operations, Profile profile, Exchange exchange) {
    this.uri = uri;
    this.operations = operations;
    this.profile = profile;
    this.exchange = exchange;
  }

  Operations operations() {
    return operations;
  }

  Profile profile() {
    return profile;
  }

  Exchange exchange() {
    return exchange;
  }

  /** The route in which the exchange began. */
  String workflow() {
    String routeId = exchange.getFromRouteId();
    Route route = routeId == null ? null : exchange.getContext().getRoute(routeId);
    return route == null ? OperationsComponent.SCHEME : TrailWatch.workflowOf(route);
  }

  Caller caller() {
    return Caller.trusted(workflow());
  }

  Selection selection() {
    Selection selection =
        Selection.all(profile, uri.isBatches() ? InputType.BATCH : InputType.UDR).ofType(type());
    for (String condition : new String[] {uri.getWhere(), header(OperationHeaders.WHERE)}) {
      selection = condition == null ? selection : selection.where(operations.expression(condition));
    }
    Set<Long> ids = ids();
    return ids == null ? selection : selection.withIds(ids);
  }

  /** An action is never about every record just because nobody said which. */
  Selection explicitSelection() {
    if (!uri.isAll() && !narrows()) {
      throw new UsageException(
          String.format(
              "Say which records to %s: give where, id or all=true in the URI, or the header %s or %s.",
              uri.getOperation(), OperationHeaders.WHERE, OperationHeaders.IDS));
    }
    return selection();
  }

  boolean narrows() {
    return uri.getWhere() != null || header(OperationHeaders.WHERE) != null || ids() != null;
  }

  long oneId() {
    Set<Long> ids = ids();
    if (ids == null || ids.size() != 1) {
      throw new UsageException(
          "show needs one id, in the URI or in the header " + OperationHeaders.IDS + ".");
    }
    return ids.iterator().next();
  }

  @Nullable
  String type() {
    return either(uri.getType(), OperationHeaders.TYPE);
  }

  View view() {
    return new View(
        View.split(either(uri.getFields(), OperationHeaders.FIELDS)),
        View.split(either(uri.getSort(), OperationHeaders.SORT)),
        limit(Long.MAX_VALUE));
  }

  long limit(long byDefault) {
    String asked = header(OperationHeaders.LIMIT);
    Long fixed = uri.getLimit();
    if (asked == null) {
      return fixed == null ? byDefault : fixed;
    }
    return Math.min(number("limit", asked), fixed == null ? Long.MAX_VALUE : fixed);
  }

  List<String> assignments() {
    return View.split(required("set", uri.getSet(), OperationHeaders.SET));
  }

  String state() {
    return required("to", uri.getTo(), OperationHeaders.TO);
  }

  long job() {
    return number("job", required("job", uri.getJob(), OperationHeaders.JOB));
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

  private String required(String option, @Nullable Object fixed, String header) {
    String value = either(fixed, header);
    if (value == null) {
      throw new UsageException(
          String.format(
              "%s needs the option %s, or the header %s.", uri.getOperation(), option, header));
    }
    return value;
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
