package dev.veracity.core.report;

import static dev.veracity.core.report.Html.el;

import dev.veracity.core.access.Caller;
import dev.veracity.core.access.Mask;
import dev.veracity.core.error.RecordError;
import dev.veracity.core.file.NewFile;
import dev.veracity.core.ingest.CancelledFile;
import dev.veracity.core.ingest.FileResult;
import dev.veracity.core.ingest.IngestOrder;
import dev.veracity.core.ingest.IngestResult;
import dev.veracity.core.profile.RecordType;
import dev.veracity.core.store.RowCounts;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;

/** One ingest as a page. Anyone may come to read it, so it is always masked. */
public final class RunReport {
  private static final DateTimeFormatter SHOWN =
      DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss 'UTC'").withZone(ZoneOffset.UTC);
  private static final DateTimeFormatter STAMP =
      DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss-SSS").withZone(ZoneOffset.UTC);
  private static final int LONGEST_NAME = 100;

  private final IngestOrder order;
  private final IngestResult result;
  private final Instant time;
  private final Mask mask;

  public RunReport(IngestOrder order, IngestResult result, Instant time) {
    this.order = order;
    this.result = result;
    this.time = time;
    this.mask = Mask.of(Caller.STRANGER, order.profile());
  }

  /** Writes a new file. */
  public void writeTo(Path file) {
    NewFile.write(file, page());
  }

  /** Writes a file that is named after the time and the first file that was read. */
  public void writeIn(Path folder) {
    // That name may come from outside, so it gives no folders.
    String name = result.files().get(0).name().replaceAll("[^A-Za-z0-9._-]+", "_");
    String end = name.substring(Math.max(0, name.length() - LONGEST_NAME));
    writeTo(folder.resolve(STAMP.format(time) + "-" + end + ".html"));
  }

  private String page() {
    RowCounts rows = result.rows();
    RecordType type = order.type();
    return Html.page(
        "Ingest report: " + order.profile().name(),
        el(
            "p.muted",
            SHOWN.format(time),
            " · workflow " + order.workflow(),
            type == null ? "" : " · type " + type.name()),
        el(
            "section",
            el(
                "dl",
                figure("Rows read", rows.read(), ""),
                figure("Delivered", rows.delivered(), ".good"),
                figure("Quarantined", rows.quarantined(), ".warn"),
                figure("Removed", rows.removed(), ".warn"),
                figure("Files cancelled", result.cancelled().size(), ".bad"))),
        el(
            "section",
            el("h2", "Files"),
            Html.table(
                List.of("File", "Outcome", "#Read", "#Delivered", "#Quarantined", "#Removed"),
                result.files().stream().map(RunReport::line).collect(Collectors.toList()))),
        result.files().stream().map(this::details).collect(Collectors.toList()));
  }

  private static Html figure(String title, long count, String tone) {
    return el("div", el("dt", title), el("dd" + (count > 0 ? tone : ""), amount(count)));
  }

  private static List<Object> line(FileResult file) {
    RowCounts rows = file.rows();
    Html outcome =
        file.cancellation() != null
            ? el("span.bad", "Cancelled")
            : rows.delivered() == rows.read()
                ? el("span.good", "All delivered")
                : el("span.warn", share(rows.read() - rows.delivered(), rows.read()), " held back");
    return List.of(
        file.name(),
        outcome,
        amount(rows.read()),
        amount(rows.delivered()),
        amount(rows.quarantined()),
        amount(rows.removed()));
  }

  private List<Html> details(FileResult file) {
    List<Html> parts = new ArrayList<>();
    CancelledFile cancelled = file.cancellation();
    if (cancelled != null) {
      parts.add(el("p", "It was cancelled, and is kept as batch " + cancelled.batchId() + "."));
      mask.errors(cancelled.failure().errors()).forEach(error -> parts.add(el("p.bad", error)));
    }
    file.passedOver().forEach(remark -> parts.add(el("p.warn", remark)));
    if (file.errors().storedBefore() > 0) {
      String rows = amount(file.errors().storedBefore());
      parts.add(el("p", "Rows that an earlier reading stored, not checked again: " + rows + "."));
    }
    if (file.countedErrors() > 0) {
      parts.add(
          el("p", "Errors counted for what was removed: " + amount(file.countedErrors()) + "."));
    }
    List<List<Object>> errors = new ArrayList<>();
    file.errors().counts().forEach((error, count) -> errors.add(line(error, count)));
    if (file.errors().others() > 0) {
      errors.add(List.of(amount(file.errors().others()), "", "", "errors of other kinds"));
    }
    if (!errors.isEmpty()) {
      parts.add(Html.table(List.of("#Errors", "Code", "Field", "What is wrong"), errors));
    }
    return parts.isEmpty() ? parts : List.of(el("section", el("h2", file.name()), parts));
  }

  private static List<Object> line(RecordError error, long count) {
    return List.of(
        amount(count),
        el("code", error.code()),
        Objects.toString(error.field(), ""),
        error.message());
  }

  private static String share(long part, long whole) {
    return part * 1000 < whole
        ? "under 0.1%"
        : String.format(Locale.ROOT, "%.1f%%", Math.floor(1000.0 * part / whole) / 10);
  }

  private static String amount(long count) {
    return String.format(Locale.ROOT, "%,d", count);
  }
}
