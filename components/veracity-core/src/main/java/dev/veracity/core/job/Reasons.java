package dev.veracity.core.job;

import dev.veracity.core.access.Mask;
import dev.veracity.core.expression.UnknownValueException;
import dev.veracity.core.store.JobOrder;
import dev.veracity.core.store.Remark;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javax.annotation.Nullable;

/** Why a job left records alone: the first reasons that it met, each with a count and a few ids. */
final class Reasons implements Consumer<Remark> {
  private static final int MAX_REASONS = 100;
  private static final int MAX_IDS = 10;

  private final Map<List<Object>, Group> groups = new LinkedHashMap<>();
  private final boolean hidesFailures;

  Reasons(JobOrder order, Mask mask) {
    this.hidesFailures = order.arguments().stream().anyMatch(mask::hidesExpression);
  }

  /** The reason of one of a remark's records. */
  String of(Remark remark, int offset) {
    return isHidden(remark)
        ? Mask.HIDDEN_TEXT
        : quoting(remark.reason(), remark.quotes().get(offset));
  }

  /** A failure quotes the job's expressions, and the values that they read. */
  private boolean isHidden(Remark remark) {
    return remark.failed() && hidesFailures;
  }

  private static String quoting(String reason, @Nullable String quote) {
    return reason.replace(UnknownValueException.QUOTE, quote == null ? "(deleted)" : quote);
  }

  @Override
  public void accept(Remark remark) {
    List<Object> key =
        List.of(remark.failed(), isHidden(remark) ? Mask.HIDDEN_TEXT : remark.reason());
    if (groups.size() >= MAX_REASONS && !groups.containsKey(key)) {
      key = List.of(remark.failed(), "other reasons");
    }
    Group group = groups.computeIfAbsent(key, any -> new Group());
    group.count += remark.offsets().cardinality();
    group.note(remark);
    remark.offsets().stream()
        .limit(MAX_IDS - (long) group.ids.size())
        .forEach(offset -> group.ids.add(remark.blockId() + offset));
  }

  List<Map<String, Object>> toMaps() {
    List<Map<String, Object>> maps = new ArrayList<>();
    groups.forEach(
        (key, group) -> {
          Map<String, Object> map = new LinkedHashMap<>();
          map.put("outcome", key.get(0).equals(true) ? "failed" : "skipped");
          map.put("reason", quoting((String) key.get(1), group.example()));
          map.put("count", group.count);
          map.put("ids", List.copyOf(group.ids));
          maps.add(map);
        });
    return maps;
  }

  private static final class Group {
    final List<Long> ids = new ArrayList<>();
    long count;
    @Nullable private String firstQuote;
    private long quotingFirst;

    void note(Remark remark) {
      for (String quote : remark.quotes().values()) {
        firstQuote = firstQuote == null ? quote : firstQuote;
        quotingFirst += quote.equals(firstQuote) ? 1 : 0;
      }
    }

    @Nullable
    String example() {
      return firstQuote == null || quotingFirst == count
          ? firstQuote
          : firstQuote + " (for example)";
    }
  }
}
