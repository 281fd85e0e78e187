package dev.veracity.core.ingest;

import dev.veracity.core.access.Caller;
import dev.veracity.core.capture.Batches;
import dev.veracity.core.capture.Intake;
import dev.veracity.core.capture.Reject;
import dev.veracity.core.error.CancelBatchException;
import dev.veracity.core.file.InputFile;
import dev.veracity.core.record.BatchMarks;
import dev.veracity.core.record.Failure;
import java.time.Instant;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/** A file that has been read to its end once, so that nothing in it can cancel it any more. */
public final class SoundFile {
  private final InputFile file;
  private final FileRun run;
  private final Spellings spellings;

  private SoundFile(InputFile file, FileRun run, Spellings spellings) {
    this.file = file;
    this.run = run;
    this.spellings = spellings;
  }

  /** Throws {@code CancelBatchException} if the file can't be read. */
  public static SoundFile check(IngestOrder order, InputFile file, Instant now) {
    FileRun run = new FileRun(order, file, Ingest.headersOf(file), new BitSet(), now);
    Spellings spellings = new Spellings(order.type());
    run.read("Checking", spellings::observe);
    spellings.settle();
    return new SoundFile(file, run, spellings);
  }

  /** Keeps a file that can't be read as a batch of this intake. */
  public static CancelledFile keep(
      Batches batches, Caller caller, Intake intake, InputFile file, CancelBatchException cause) {
    Failure failure =
        BatchMarks.cancellation(
            cause.getErrorCode(),
            Objects.toString(cause.getMessage(), ""),
            FileCheck.DECODER,
            new BitSet());
    return new CancelledFile(
        file.name(), batches.keep(caller, intake, file, Ingest.headersOf(file), failure), failure);
  }

  public String name() {
    return file.name();
  }

  /** Hands over each row, plainly spelled and unchecked, with the marks of its spelling. */
  public void forEach(Consumer<Reject> rows) {
    Failure none = Failure.of(List.of());
    run.read(
        "Staging",
        row ->
            rows.accept(
                new Reject(
                    run.message(spellings.plain(row)),
                    spellings.remembered(row, none),
                    row.number(),
                    row.line(),
                    run.facts(row))));
  }
}
