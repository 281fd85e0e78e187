package dev.veracity.core.request;

import static dev.veracity.core.request.Operation.Effect.USES_FILES;
import static dev.veracity.core.request.Operation.one;
import static dev.veracity.core.request.Operation.selection;
import static dev.veracity.core.request.Parameter.DELIMITER;
import static dev.veracity.core.request.Parameter.FIELDS;
import static dev.veracity.core.request.Parameter.FILES;
import static dev.veracity.core.request.Parameter.FROM_START;
import static dev.veracity.core.request.Parameter.FULL;
import static dev.veracity.core.request.Parameter.ID;
import static dev.veracity.core.request.Parameter.LIMIT;
import static dev.veracity.core.request.Parameter.NAME;
import static dev.veracity.core.request.Parameter.NAMES;
import static dev.veracity.core.request.Parameter.NO_HEADER;
import static dev.veracity.core.request.Parameter.OUT;
import static dev.veracity.core.request.Parameter.PROFILE;
import static dev.veracity.core.request.Parameter.REPORT;
import static dev.veracity.core.request.Parameter.SORT;
import static dev.veracity.core.request.Parameter.STAGE;
import static dev.veracity.core.request.Parameter.TYPE;
import static dev.veracity.core.request.Parameter.VERSION;

import dev.veracity.core.access.Mask;
import dev.veracity.core.collect.CollectCounts;
import dev.veracity.core.error.RecordError;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.file.InputFile;
import dev.veracity.core.file.NewFile;
import dev.veracity.core.ingest.CancelledFile;
import dev.veracity.core.ingest.IngestOrder;
import dev.veracity.core.ingest.IngestResult;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.report.RunReport;
import dev.veracity.core.staging.LoadResult;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.annotation.Nullable;

/** The operations that read or write files of this machine. */
final class FileRequests {
  private static final String WORKFLOW = "ingest";

  private FileRequests() {}

  static List<Operation> all() {
    return List.of(
        one(
            "ingest",
            "Reads files: good rows go to a new file and bad rows to the store, or all are staged.",
            USES_FILES,
            List.of(PROFILE, VERSION, TYPE, FILES, NAME, NAMES, OUT, REPORT, STAGE, FULL),
            FileRequests::ingest),
        one(
            "collect",
            "Checks released records again, and writes the good ones to a new file.",
            USES_FILES,
            selection(OUT),
            FileRequests::collect),
        one(
            "export",
            "Writes a selection as zipped CSV.",
            USES_FILES,
            selection(FIELDS, SORT, LIMIT, NAME, DELIMITER, NO_HEADER, OUT),
            request ->
                request
                    .operations()
                    .export()
                    .toFolder(
                        request.caller(),
                        request.selection(),
                        request.view(Long.MAX_VALUE),
                        request.exportFormat(),
                        Path.of(request.text(OUT)),
                        request.progress())),
        one(
            "download",
            "Writes a batch's file, or a record's body as it was captured, to a new file.",
            USES_FILES,
            List.of(ID, OUT),
            FileRequests::download),
        one(
            "backup",
            "Writes the whole store to a new file.",
            USES_FILES,
            List.of(OUT),
            request ->
                request
                    .operations()
                    .backups()
                    .write(request.caller(), Path.of(request.text(OUT)), request.progress())),
        one(
            "replace",
            "Puts a corrected file in the place of a batch's.",
            USES_FILES,
            List.of(ID, FILES, FROM_START),
            FileRequests::replace));
  }

  private static Map<String, Object> ingest(Request request) {
    Profile profile = request.profile();
    IngestOrder order =
        new IngestOrder(
            request.caller(),
            profile,
            profile.typeOrOnly(request.optionalText(TYPE)),
            WORKFLOW,
            request.progress());
    List<InputFile> files = files(request);
    if (request.flag(STAGE)) {
      return stage(request, order, files);
    }
    if (request.flag(FULL)) {
      throw new UsageException("full is for a staging load. Add stage, or leave it out.");
    }
    Path report = reportFile(request);
    IngestResult result =
        request.operations().ingest().toFile(order, files, Path.of(request.text(OUT)));
    if (report != null) {
      new RunReport(order, result, request.operations().clock().instant()).writeTo(report);
    }
    Map<String, Object> map = result.toMap();
    if (result.storedBefore() > 0) {
      map.put("stored_before", result.storedBefore());
    }
    if (!result.passedOver().isEmpty()) {
      map.put("passed_over", result.passedOver());
    }
    return withBatches(map, result.cancelled(), order);
  }

  private static Map<String, Object> collect(Request request) {
    Path out = Path.of(request.text(OUT));
    CollectCounts counts =
        request
            .operations()
            .collect()
            .toFile(request.caller(), request.selection(), out, request.progress());
    // This may have been a trial, and no server need be running to release the rest.
    request.operations().releases().advance();
    return counts.toMap();
  }

  private static Map<String, Object> stage(
      Request request, IngestOrder order, List<InputFile> files) {
    if (request.has(OUT) || request.has(REPORT)) {
      throw new UsageException(
          "A staging load delivers nothing. Leave out and report out, and deploy the rows once they are approved.");
    }
    LoadResult result = request.operations().staging().load(order, files, request.flag(FULL));
    return withBatches(result.toMap(), result.cancelled(), order);
  }

  private static Map<String, Object> withBatches(
      Map<String, Object> map, List<CancelledFile> cancelled, IngestOrder order) {
    if (!cancelled.isEmpty()) {
      Mask mask = Mask.of(order.caller(), order.profile());
      map.put(
          "batches",
          cancelled.stream()
              .map(
                  file ->
                      Map.of(
                          "id",
                          file.batchId(),
                          "name",
                          file.name(),
                          "errors",
                          RecordError.toMaps(mask.errors(file.failure().errors()))))
              .collect(Collectors.toList()));
    }
    return map;
  }

  /** It is checked first, so that a wrong path does not come to light after the rows have left. */
  @Nullable
  private static Path reportFile(Request request) {
    if (!request.has(REPORT)) {
      return null;
    }
    Path report = Path.of(request.text(REPORT)).toAbsolutePath().normalize();
    if (report.equals(Path.of(request.text(OUT)).toAbsolutePath().normalize())) {
      throw new UsageException("The report and the good rows can't share a file. Name another.");
    }
    NewFile.check(report);
    return report;
  }

  private static Map<String, Object> download(Request request) {
    Path out = Path.of(request.text(OUT));
    NewFile.write(
        out,
        stream -> {
          try (InputStream bytes =
              request.operations().originals().open(request.caller(), request.number(ID))) {
            bytes.transferTo(stream);
          }
        });
    return Map.of("id", request.number(ID), "file", out.toString());
  }

  private static Map<String, Object> replace(Request request) {
    long id = request.number(ID);
    request
        .operations()
        .originals()
        .replace(request.caller(), id, file(request.text(FILES), null), request.flag(FROM_START));
    return request.operations().search().show(request.caller(), id);
  }

  private static List<InputFile> files(Request request) {
    List<String> paths = request.texts(FILES);
    List<String> names =
        request.has(NAMES)
            ? request.texts(NAMES)
            : Collections.nCopies(paths.size(), request.optionalText(NAME));
    if (names.size() != paths.size()) {
      throw new UsageException("Give as many names as files.");
    }
    return IntStream.range(0, paths.size())
        .mapToObj(index -> file(paths.get(index), names.get(index)))
        .collect(Collectors.toList());
  }

  private static InputFile file(String path, @Nullable String name) {
    Path file = Path.of(path);
    return InputFile.of(file, name != null ? name : String.valueOf(file.getFileName()));
  }
}
