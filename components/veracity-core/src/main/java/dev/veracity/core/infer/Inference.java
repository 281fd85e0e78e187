package dev.veracity.core.infer;

import dev.veracity.core.error.CancelBatchException;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.file.InputFile;
import dev.veracity.core.file.Layout;
import dev.veracity.core.file.RowHandler;
import dev.veracity.core.file.RowReader;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.work.Progress;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.annotation.Nullable;

/** Drafts a profile from a file that may well have faults. It needs no store. */
public final class Inference {
  private static final int MAX_NAME = 60;

  private Inference() {}

  /** The profile's YAML text. With no name, it is named after the file. */
  public static String draft(InputFile file, @Nullable String name, Progress progress) {
    String profile = Profile.bare(name == null ? nameOf(file) : name).name();
    List<String> remarks = new ArrayList<>();
    Sample sample = read(file, progress, remarks);
    List<Column> columns = sample.columns();
    if (columns.isEmpty()) {
      throw new UsageException(
          file.name() + " has no rows with fields. Use a file with a header and some rows.");
    }
    StringBuilder yaml = new StringBuilder();
    yaml.append(
        String.format(
            Locale.ROOT, "# A draft from %,d rows. Review it before use.\n", sample.rows()));
    remarks.addAll(sample.remarks());
    remarks.forEach(remark -> yaml.append("# ").append(remark).append('\n'));
    yaml.append("name: ").append(Flow.of(profile)).append('\n');
    yaml.append("mims:\n  Source Filename: header.CamelFileName\n");
    yaml.append("types:\n  row:\n    fields:\n");
    for (FieldDraft field : fields(columns)) {
      field.remarks().forEach(remark -> yaml.append("      # ").append(remark).append('\n'));
      yaml.append("      - ").append(Flow.of(field.settings())).append('\n');
    }
    return yaml.toString();
  }

  private static Sample read(InputFile file, Progress progress, List<String> remarks) {
    Sample sample = new Sample();
    RowHandler rows = row -> sample.add(row.body());
    try {
      RowReader.read(
          file,
          Layout.ANY,
          // A line break in a name would end the comment.
          rows,
          remark -> remarks.add(remark.replaceAll("\\R|\\p{C}", " ")),
          done -> progress.update("Reading " + file.name(), done, file.size()));
    } catch (CancelBatchException e) {
      throw new UsageException(String.valueOf(e.getMessage()), e);
    }
    return sample;
  }

  /** Only the first column that could be the key is made one: several would form one key. */
  private static List<FieldDraft> fields(List<Column> columns) {
    Probes probes = new Probes();
    List<FieldDraft> fields = new ArrayList<>();
    boolean hasKey = false;
    for (Column column : columns) {
      FieldDraft field = new FieldDraft(column, probes, !hasKey);
      hasKey |= field.settings().containsKey("key");
      fields.add(field);
    }
    return fields;
  }

  /** {@code calls-2021-06.csv.gz} gives {@code calls}. */
  private static String nameOf(InputFile file) {
    String name =
        file.name()
            .replaceFirst("(?s)\\..*", "")
            .replaceAll("(?:[^\\p{L}\\p{Nd}_]|[^\\x00-\\x{ffff}])+", "-")
            .replaceAll("^-|[-_][-_0-9]*$", "");
    return name.isEmpty() ? "data" : name.substring(0, Math.min(name.length(), MAX_NAME));
  }
}
