package dev.veracity.core.export;

import dev.veracity.core.access.ActivityLog;
import dev.veracity.core.access.Caller;
import dev.veracity.core.file.NewFile;
import dev.veracity.core.record.Block;
import dev.veracity.core.search.Search;
import dev.veracity.core.search.View;
import dev.veracity.core.selection.Selection;
import dev.veracity.core.work.Progress;
import java.io.BufferedOutputStream;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes a selection as zipped CSV, for people. It streams, so it may be of any size. */
public final class Export {
  private final Search search;
  private final ActivityLog log;

  public Export(Search search, ActivityLog log) {
    this.search = search;
    this.log = log;
  }

  /**
   * Makes a new file in the folder, whole or not at all. Gives its {@code count} and {@code file}.
   */
  public Map<String, Object> toFolder(
      Caller caller,
      Selection selection,
      View view,
      ExportFormat format,
      Path folder,
      Progress progress) {
    Path file = folder.resolve(format.fileName());
    AtomicLong count = new AtomicLong();
    NewFile.write(
        file, out -> count.set(toStream(caller, selection, view, format, () -> out, progress)));
    Map<String, Object> result = new LinkedHashMap<>();
    result.put("count", count.get());
    result.put("file", file.toString());
    return result;
  }

  /**
   * Gives the number of records. It asks for the stream only once the call is known to be allowed
   * and sound, and leaves it open. With no display fields, it writes all that the records have.
   */
  public long toStream(
      Caller caller,
      Selection selection,
      View view,
      ExportFormat format,
      Supplier<OutputStream> stream,
      Progress progress) {
    List<String> fields =
        view.fields().isEmpty()
            ? search.fieldsOf(caller, selection, Long.MAX_VALUE)
            : view.fields();
    View shown = new View(fields, view.sort(), view.limit());
    search.permit(caller, selection, shown);
    AtomicLong count = new AtomicLong();
    try {
      ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(stream.get(), 1 << 16));
      zip.setLevel(Deflater.BEST_SPEED);
      zip.putNextEntry(new ZipEntry(format.entryName()));
      Writer text =
          new BufferedWriter(new OutputStreamWriter(zip, StandardCharsets.UTF_8), 1 << 16);
      SpreadsheetWriter csv = new SpreadsheetWriter(text, format.delimiter());
      if (format.header()) {
        csv.write(fields.stream().map(Export::heading).collect(Collectors.toList()));
      }
      search.find(
          caller,
          selection,
          shown,
          result -> {
            try {
              csv.write(fields.stream().map(result::get).collect(Collectors.toList()));
            } catch (IOException e) {
              throw failed(e);
            }
            if (count.incrementAndGet() % Block.MAX_RECORDS == 0) {
              progress.update("Exporting", count.get(), 0);
            }
          });
      // Only a whole export gets the zip's directory, so one that was cut short can't pass for it.
      text.flush();
      zip.finish();
      zip.flush();
      return count.get();
    } catch (IOException e) {
      throw failed(e);
    } finally {
      log.add(
          caller.name(),
          selection.profile().name(),
          "export",
          selection.toString(),
          Map.of("count", count.get()));
    }
  }

  private static String heading(String field) {
    return field.matches("@\\{[^}]*}") ? field.substring(2, field.length() - 1) : field;
  }

  private static UncheckedIOException failed(IOException e) {
    return new UncheckedIOException("The export could not be written: " + e.getMessage(), e);
  }
}
