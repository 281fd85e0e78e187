package dev.veracity.camel.ops;

import dev.veracity.core.Operations;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.request.Parameter;
import dev.veracity.core.search.View;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Finds what is wrong with a URI when its route starts, and not at the first message. */
final class EarlyChecks {
  private static final Map<Parameter, Object> PREVIEW_OF_NOTHING =
      Map.of(Parameter.PREVIEW, true, Parameter.IDS, List.of(), Parameter.ALL, false);

  private EarlyChecks() {}

  /** Options that are missing, or that don't go together. */
  static void ofOptions(Operation operation, OperationsEndpoint uri) {
    boolean deploys = operation.takes(Parameter.TARGET);
    if (deploys && uri.getTarget() == null) {
      throw new UsageException(operation + " needs the option target. " + Parameter.TARGET.help());
    }
    long outputs =
        Stream.of(uri.getOut(), deploys ? null : uri.getTarget(), uri.getSink())
            .filter(Objects::nonNull)
            .count();
    if (uri.isStage() && (outputs > 0 || uri.getReports() != null)) {
      throw new UsageException(
          "A staging load delivers nothing. Leave out target, out, sink and reports.");
    }
    if (uri.isFull() && !uri.isStage()) {
      throw new UsageException("full is for a staging load. Add stage=true, or leave it out.");
    }
    if (outputs > 1 || (outputs == 0 && operation.takes(Parameter.OUT) && !uri.isStage())) {
      throw new UsageException(
          operation.options().contains("sink")
              ? operation + " needs one place for its rows: target=URI or out=FILE."
              : operation + " needs the option out. " + Parameter.OUT.help());
    }
    if (uri.getTarget() == null && (uri.getBatchSize() != null || uri.isAllOrNothing())) {
      throw new UsageException("batchSize and allOrNothing go with target.");
    }
    if (operation.takes(Parameter.YES) && !uri.isYes() && !uri.isPreview()) {
      throw new UsageException(
          "A delete has no undo. Confirm it with yes=true, or use mark-delete.");
    }
  }

  /** Names and expressions, as a message with no headers would meet them. It changes nothing. */
  static void ofValues(Operation operation, OperationsEndpoint uri, Request bare) {
    bare.selection();
    View view = bare.view();
    Operations operations = bare.operations();
    view.fields().forEach(operations::expression);
    view.sort().forEach(key -> operations.expression(key.startsWith("-") ? key.substring(1) : key));
    View.split(uri.getBy()).forEach(operations::expression);
    Stream.ofNullable(uri.getSum()).forEach(operations::expression);

    Operation action = operation.is("save-rule") ? Operation.named("repair") : operation;
    if (action.isAction() && bare.options().missing(action) == null) {
      bare.run(action, PREVIEW_OF_NOTHING);
    }
    if (operation.is("deploy") && !uri.isDryRun()) {
      operations.deploy().requireTarget(Objects.requireNonNull(uri.getTarget()));
    }
    if (operation.is("export") && uri.getName() != null) {
      bare.with(List.of(Parameter.NAME, Parameter.DELIMITER)).exportFormat();
    }
    if (operation.is("purge") && bare.profile().retention().isEmpty()) {
      // The refusal says what to add to the profile.
      bare.run(operation, Map.of(Parameter.PREVIEW, true));
    }
  }
}
