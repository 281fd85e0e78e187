package dev.veracity.core.automation;

import dev.veracity.core.expression.Expression;
import dev.veracity.core.expression.Functions;
import dev.veracity.core.job.JobRequest;
import dev.veracity.core.job.RepairStep;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.record.InputType;
import dev.veracity.core.selection.Selection;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.annotation.Nullable;

/** An automatic rule as it is stored. It has its own copy of the steps that its owner saw. */
final class Automation {
  private static final String ID = "id";
  private static final String OWNER = "owner_id";

  private final Map<String, Object> saved;

  Automation(Map<String, Object> saved) {
    this.saved = saved;
  }

  /** The owner's id is null for a local command or a route. */
  static Map<String, Object> content(
      Selection selection,
      List<RepairStep> steps,
      Attempts attempts,
      boolean backlog,
      @Nullable String ownerId) {
    Map<String, Object> content = new LinkedHashMap<>();
    content.put(ID, UUID.randomUUID().toString());
    content.put(OWNER, ownerId);
    content.put("batches", selection.inputType() == InputType.BATCH);
    content.put("type", selection.udrType());
    content.put("where", selection.condition());
    content.put("steps", steps.stream().map(RepairStep::toMap).collect(Collectors.toList()));
    attempts.writeTo(content);
    content.put("backlog", backlog);
    return content;
  }

  /** Tells it from an earlier or later one of the same name. */
  String id() {
    return String.valueOf(saved.get(ID));
  }

  String name() {
    return String.valueOf(saved.get("name"));
  }

  String owner() {
    return String.valueOf(saved.get("update_user"));
  }

  Optional<String> ownerId() {
    return text(OWNER);
  }

  Attempts attempts() {
    return Attempts.read(saved);
  }

  /** It leaves alone what arrived before this. */
  Instant since() {
    return flag("backlog") ? Instant.MIN : Instant.parse(String.valueOf(saved.get("updated_time")));
  }

  List<RepairStep> steps() {
    return ((List<?>) saved.getOrDefault("steps", List.of()))
        .stream().map(RepairStep::read).collect(Collectors.toList());
  }

  JobRequest request() {
    return attempts().isRetry() ? JobRequest.release(false) : JobRequest.repairBy(steps(), true);
  }

  Selection selection(Profile profile, Functions functions) {
    Selection all =
        Selection.all(profile, flag("batches") ? InputType.BATCH : InputType.UDR)
            .ofType(text("type").orElse(null));
    return text("where").map(where -> all.where(Expression.parse(where, functions))).orElse(all);
  }

  /** The names that its expressions use. */
  Stream<String> names(Functions functions) {
    return Stream.concat(
        text("where").stream()
            .flatMap(where -> Expression.parse(where, functions).names().stream()),
        steps().stream().flatMap(step -> step.names(functions)));
  }

  Map<String, Object> describe(Optional<String> stopped) {
    Map<String, Object> map = new LinkedHashMap<>(saved);
    map.remove(ID);
    map.remove(OWNER);
    map.put("stopped", stopped.orElse(null));
    return map;
  }

  private Optional<String> text(String member) {
    return Optional.ofNullable(saved.get(member)).map(Object::toString);
  }

  private boolean flag(String member) {
    return Boolean.parseBoolean(String.valueOf(saved.get(member)));
  }
}
