package dev.veracity.core.request;

import static dev.veracity.core.request.Operation.Effect.CHANGES;
import static dev.veracity.core.request.Operation.Effect.READS;
import static dev.veracity.core.request.Operation.Effect.USES_FILES;
import static dev.veracity.core.request.Operation.one;
import static dev.veracity.core.request.Parameter.DRY_RUN;
import static dev.veracity.core.request.Parameter.OUT;
import static dev.veracity.core.request.Parameter.PROFILE;
import static dev.veracity.core.request.Parameter.RESET;
import static dev.veracity.core.request.Parameter.TARGET;
import static dev.veracity.core.request.Parameter.TYPE;
import static dev.veracity.core.request.Parameter.VERSION;

import dev.veracity.core.staging.DeployOrder;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The operations on a migration as a whole. */
final class StagingRequests {
  private StagingRequests() {}

  static List<Operation> all() {
    return List.of(
        one(
            "staging",
            "How many staged rows of each type have each status, and the targets that the settings name.",
            READS,
            List.of(PROFILE, VERSION),
            request -> {
              Map<String, Object> map = new LinkedHashMap<>();
              map.put(
                  "types",
                  request.operations().staging().progress(request.caller(), request.profile()));
              map.put("targets", request.operations().deploy().targets());
              return map;
            }),
        one(
            "extract",
            "Stages each missing value of a reference as a row of the type that it refers to.",
            CHANGES,
            List.of(PROFILE, VERSION),
            request ->
                request
                    .operations()
                    .staging()
                    .extract(request.caller(), request.profile(), request.progress())
                    .describe()),
        one(
            "deploy",
            "Sends a target the approved rows that it lacks, and the deletions.",
            CHANGES,
            List.of(PROFILE, VERSION, TYPE, TARGET, DRY_RUN, RESET),
            request -> request.operations().deploy().toTarget(order(request))),
        one(
            "deploy-file",
            "Writes what a target lacks to a new file, and notes it as deployed.",
            USES_FILES,
            List.of(PROFILE, VERSION, TYPE, TARGET, DRY_RUN, RESET, OUT),
            request ->
                request.operations().deploy().toFile(order(request), Path.of(request.text(OUT)))));
  }

  private static DeployOrder order(Request request) {
    Set<DeployOrder.Option> options = EnumSet.noneOf(DeployOrder.Option.class);
    if (request.flag(DRY_RUN)) {
      options.add(DeployOrder.Option.DRY_RUN);
    }
    if (request.flag(RESET)) {
      options.add(DeployOrder.Option.RESET);
    }
    return new DeployOrder(
        request.caller(),
        request.profile(),
        request.optionalText(TYPE),
        request.text(TARGET),
        options,
        request.progress());
  }
}
