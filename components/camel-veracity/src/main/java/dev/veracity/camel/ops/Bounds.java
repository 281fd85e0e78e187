package dev.veracity.camel.ops;

import dev.veracity.core.error.UsageException;
import dev.veracity.core.request.Parameter;
import dev.veracity.core.selection.Selection;
import dev.veracity.core.selection.StoredRecord;
import java.util.List;

/** Keeps a message to what its endpoint's URI allows. */
final class Bounds {
  private Bounds() {}

  static void check(Operation operation, Request request) {
    Options options = request.options();
    if (operation.hasEffect() && !operation.takes(Parameter.PREVIEW) && options.isPreview()) {
      throw new UsageException(
          operation + " has no preview. Remove the header " + OperationHeaders.PREVIEW + ".");
    }
    if (operation.isAction() && !options.selects()) {
      throw new UsageException(
          String.format(
              "Say which records to %s: give where, filter, id or all=true in the URI, or the header %s or %s.",
              operation, OperationHeaders.WHERE, OperationHeaders.IDS));
    }
    // An ingest takes the name of its file from the message.
    String missing = operation.is("ingest") ? null : options.missing(operation);
    if (missing != null) {
      throw new UsageException(operation + " needs " + missing + ".");
    }
    if (operation.takes(Parameter.ID)) {
      checkRecord(request, number(request, Parameter.ID));
    }
    if (operation.takes(Parameter.JOB)) {
      checkJob(request, number(request, Parameter.JOB));
    }
  }

  /** Ids are store-wide, and one from a header must not reach past the URI's selection. */
  private static void checkRecord(Request request, long id) {
    StoredRecord record = request.operations().search().get(request.caller(), id);
    Selection selection = request.selection();
    String profile = request.profile().name();
    if (!record.source().profile().equals(profile)
        || (selection.udrType() != null && !selection.udrType().equals(record.source().udrType()))
        || !selection.matches(record)) {
      throw new UsageException(
          "There is no record " + id + " in this selection of " + profile + ".");
    }
  }

  private static void checkJob(Request request, long job) {
    String profile = request.profile().name();
    String owner =
        request.operations().jobs().report(request.caller(), job).job().order().profile();
    if (!owner.equals(profile)) {
      throw new UsageException("There is no job " + job + " in the profile " + profile + ".");
    }
  }

  private static long number(Request request, Parameter parameter) {
    return request.with(List.of(parameter)).number(parameter);
  }
}
