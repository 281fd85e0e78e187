package dev.veracity.camel.ops;

import dev.veracity.core.error.UsageException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** What the endpoint can do, and the options that each operation takes. */
enum Operation {
  INGEST("type out target sink batchSize allOrNothing stopAfter"),
  SEARCH(Operation.SELECTION + " fields sort limit target sink batchSize"),
  COUNT(Operation.SELECTION),
  SUMMARY(Operation.SELECTION + " by sum"),
  SHOW("where id type"),
  REPAIR(Operation.ACTION + " set reprocess"),
  UNDO("job"),
  REPROCESS(Operation.ACTION + " toCollectors"),
  RECALL(Operation.ACTION),
  MARK_DELETE(Operation.ACTION),
  APPROVE_DELETE(Operation.ACTION),
  DELETE(Operation.ACTION + " yes"),
  SET_STATE(Operation.ACTION + " to"),
  COLLECT(Operation.SELECTION + " out target sink batchSize allOrNothing"),
  JOBS("limit"),
  LOG("limit");

  private static final String SELECTION = "where id all type batches";
  private static final String ACTION = SELECTION + " preview";

  private final String options;

  Operation(String options) {
    this.options = options;
  }

  static Operation named(String name) {
    return Arrays.stream(values())
        .filter(operation -> operation.toString().equals(name))
        .findFirst()
        .orElseThrow(
            () ->
                new UsageException(
                    "veracity-ops needs an operation, one of "
                        + Arrays.stream(values())
                            .map(Operation::toString)
                            .collect(Collectors.joining(", "))
                        + (name.isEmpty() ? "." : "; not '" + name + "'.")));
  }

  List<String> options() {
    return List.of(options.split(" "));
  }

  /** Whether it is a job on a selection. */
  boolean isAction() {
    return options.startsWith(ACTION);
  }

  /** Whether it changes the store or delivers something. */
  boolean hasEffect() {
    return isAction() || this == INGEST || this == UNDO || this == COLLECT;
  }

  /** The name of the command that does the same. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
