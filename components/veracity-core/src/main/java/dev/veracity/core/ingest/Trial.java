package dev.veracity.core.ingest;

import dev.veracity.core.access.Mask;
import dev.veracity.core.access.Role;
import dev.veracity.core.error.RecordError;
import dev.veracity.core.file.InputFile;
import dev.veracity.core.file.SourceRow;
import dev.veracity.core.message.Body;
import dev.veracity.core.validation.Validator;
import dev.veracity.core.validation.Verdict;
import java.time.Instant;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Checks pasted rows as an ingest would, and keeps nothing. */
public final class Trial {
  private Trial() {}

  /**
   * For each row, whether it {@code passed}, its {@code handling}, its {@code errors}, and its
   * {@code output}.
   */
  public static List<Map<String, Object>> of(IngestOrder order, String text, Instant now) {
    order.caller().require(Role.VIEWER, order.profile().name());
    return PastedRows.read(text, order.type(), (file, rows) -> check(order, file, rows, now));
  }

  private static List<Map<String, Object>> check(
      IngestOrder order, InputFile file, List<SourceRow> rows, Instant now) {
    FileRun run = new FileRun(order, file, Ingest.headersOf(file), new BitSet(), now);
    Spellings spellings = new Spellings(order.type());
    rows.forEach(spellings::observe);
    spellings.settle();
    Validator validator = Validator.of(order.type());
    Mask mask = Mask.of(order.caller(), order.profile());
    List<Map<String, Object>> results = new ArrayList<>();
    for (SourceRow row : rows) {
      Body plain = spellings.plain(row);
      Verdict verdict =
          validator.check(run.scope(run.message(plain))).withErrors(spellings.errors(row));
      Map<String, Object> result = new LinkedHashMap<>();
      result.put("passed", verdict.findings().isEmpty());
      result.put("handling", verdict.handling().toString());
      result.put("errors", RecordError.toMaps(mask.errors(verdict.findings())));
      result.put("input", mask.payload(row.body()));
      result.put("output", mask.output(verdict.output().body()));
      results.add(result);
    }
    return results;
  }
}
