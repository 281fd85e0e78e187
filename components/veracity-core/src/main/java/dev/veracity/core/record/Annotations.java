package dev.veracity.core.record;

import dev.veracity.core.error.UsageException;
import dev.veracity.core.message.Json;
import java.time.Instant;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The tags and notes that people put on a record. They are marks of its status. */
public final class Annotations {
  private static final String TAG = "tag:";
  private static final String NOTE = "note:";
  private static final int MAX_TAG = 100;
  private static final int MAX_NOTE = 4000;

  private Annotations() {}

  public static String checkedTag(String tag) {
    return checked("tag", tag, MAX_TAG);
  }

  public static String checkedNote(String note) {
    return checked("note", note, MAX_NOTE);
  }

  public static List<String> tags(Status status) {
    if (status.marks().isEmpty()) {
      return List.of();
    }
    return status.marks().keySet().stream()
        .filter(name -> name.startsWith(TAG))
        .map(name -> name.substring(TAG.length()))
        .sorted()
        .collect(Collectors.toList());
  }

  /** Oldest first, each with its {@code time}, {@code user} and {@code text}. */
  public static List<Map<String, Object>> notes(Status status) {
    return new TreeMap<>(status.marks())
        .entrySet().stream()
            .filter(mark -> mark.getKey().startsWith(NOTE))
            .map(mark -> Json.members(mark.getValue()))
            .collect(Collectors.toList());
  }

  public static Map<String, String> withTags(Status status, List<String> tags, boolean present) {
    Map<String, String> marks = new HashMap<>(status.marks());
    tags.forEach(tag -> marks.compute(TAG + tag, (name, old) -> present ? "" : null));
    return marks;
  }

  public static Map<String, String> withNote(
      Status status, long jobId, String user, Instant time, String text) {
    Map<String, Object> note = new LinkedHashMap<>();
    note.put("time", time.toString());
    note.put("user", user);
    note.put("text", text);
    Map<String, String> marks = new HashMap<>(status.marks());
    marks.put(NOTE + String.format(Locale.ROOT, "%019d", jobId), Json.write(note));
    return marks;
  }

  static boolean isOne(String mark) {
    return mark.startsWith(TAG) || mark.startsWith(NOTE);
  }

  private static String checked(String kind, String text, int most) {
    if (text.isBlank() || text.length() > most) {
      throw new UsageException("A " + kind + " must have 1 to " + most + " characters.");
    }
    return text.strip();
  }
}
