package dev.veracity.core.validation;

import dev.veracity.core.error.RecordError;
import dev.veracity.core.expression.Assignment;
import dev.veracity.core.message.Message;
import dev.veracity.core.message.Row;
import dev.veracity.core.profile.Field;
import dev.veracity.core.profile.FieldType;
import dev.veracity.core.profile.RecordType;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.annotation.Nullable;

/**
 * A stored message with the marks that say how its table spells numbers and dates. A cell is plain
 * unless it is marked, and the row's text is in the table's spelling until a field is repaired.
 */
public final class SpelledMessage {
  /** Before a field's name: its column's {@link Spelling#code}. */
  static final String SPELLING = "spelling:";

  /** Before a field's name: its cell could not be respelled, and is still as the file has it. */
  static final String UNREAD = "unread:";

  /** Before a field's name: an error that no setting can lift. */
  private static final String DOUBT = "doubt:";

  /** Before a field's name: a repair wrote its text, so a number in that is not the file's. */
  private static final String REWRITTEN = "rewritten:";

  /** The row's text is made of its cells, so reading it again must not respell it. */
  private static final String PLAIN_TEXT = "plain-text";

  private final List<Field> fields;
  private final Message message;
  private final Map<String, String> marks;

  private SpelledMessage(List<Field> fields, Message message, Map<String, String> marks) {
    this.fields = fields;
    this.message = message;
    this.marks = marks;
  }

  /** Reads the cells that the type's {@code decimalMark} or {@code format} has settled by now. */
  public static SpelledMessage of(
      @Nullable RecordType type, Message message, Map<String, String> marks) {
    if (type == null || !hasSpelling(marks) || !(message.body() instanceof Row)) {
      return new SpelledMessage(List.of(), message, marks);
    }
    SpelledMessage spelled = new SpelledMessage(type.fields(), message, marks);
    for (Field field : type.fields()) {
      if (field.decimalMark() != null && marks.containsKey(UNREAD + field.name())) {
        spelled = spelled.read(field);
      } else if (hasFormat(field) && marks.containsKey(SPELLING + field.name())) {
        spelled = spelled.inFormat(field);
      }
    }
    return spelled;
  }

  public Message message() {
    return message;
  }

  public Map<String, String> marks() {
    return marks;
  }

  /** The errors that only the table could show: some of these cells look plain to a validator. */
  public List<RecordError> errors() {
    List<RecordError> errors = new ArrayList<>(0);
    for (Field field : fields) {
      String doubt = marks.get(DOUBT + field.name());
      Spelling spelling = marks.containsKey(UNREAD + field.name()) ? spelling(field) : null;
      RecordError error = spelling == null ? null : spelling.error(cell(message, field));
      if (error != null || doubt != null) {
        errors.add(doubt == null ? error : new RecordError(field.name(), "TYPE", doubt));
      }
    }
    return errors;
  }

  /** Whether the field's cell did not fit its column's spelling, and is as its file has it. */
  public boolean isUnread(Field field) {
    return marks.containsKey(UNREAD + field.name());
  }

  /** Whether the field's column has decimal commas in the file that this row came from. */
  public boolean hasDecimalComma(Field field) {
    Spelling spelling = marks.isEmpty() ? null : spelling(field);
    return spelling instanceof NumberSpelling && ((NumberSpelling) spelling).hasDecimalComma();
  }

  /** What a step of a repair leaves, given the message that its assignment made of this one. */
  public SpelledMessage after(Assignment assignment, Message assigned) {
    SpelledMessage next = new SpelledMessage(fields, assigned, marks);
    String target = assignment.target();
    boolean whole = target.equals("body");
    if (target.startsWith("header") || fields.stream().noneMatch(this::isMarked)) {
      return next;
    }
    if (whole && !marks.containsKey(PLAIN_TEXT)) {
      for (Field field : fields) {
        next = next.read(field);
      }
      return next;
    }
    boolean comparable = message.body().hasFields() && assigned.body().hasFields();
    for (Field field : fields) {
      String before = cell(message, field);
      boolean changed = comparable && !before.equals(cell(assigned, field));
      boolean named = target.equals("payload." + field.name());
      if (isMarked(field) && (changed || (named && isInDoubt(field)))) {
        next = reads(assignment, field) ? next.computed(field, before) : next.rewritten(field);
      }
    }
    if (assigned.equals(message) && next.marks.equals(marks)) {
      return this;
    }
    return next.withPlainText();
  }

  private static boolean reads(Assignment assignment, Field field) {
    Set<String> holders =
        Set.of("body", "payload", "output", "payload." + field.name(), "output." + field.name());
    return !Collections.disjoint(assignment.expression().names(), holders);
  }

  /** Trimming, arithmetic or cutting a number out of a text says nothing of what a mark meant. */
  private SpelledMessage computed(Field field, String before) {
    String now = cell(message, field);
    if (unsigned(now).equals(unsigned(before)) || marks.containsKey(DOUBT + field.name())) {
      return this;
    }
    BigDecimal was = PlainNumber.read(before, false);
    if (was == null) {
      boolean cutOut =
          field.type().isNumber()
              && !marks.containsKey(REWRITTEN + field.name())
              && digitsAndMarks(before).contains(digitsAndMarks(now));
      return cutOut ? read(field) : rewritten(field);
    }
    if (!isInDoubt(field)) {
      return rewritten(field);
    }
    BigDecimal is = PlainNumber.read(now, false);
    if (is == null) {
      return read(field);
    }
    if (NumberShape.of(before) == NumberShape.EITHER_POINT
        && is.abs().compareTo(was.abs().movePointRight(3)) == 0) {
      return settled(field);
    }
    String doubt =
        " was computed from a number that doesn't fit its column's spelling; repair it with the"
            + " right value, as a plain number such as 1234.5";
    return settled(field).marked(DOUBT + field.name(), field.name() + doubt);
  }

  private SpelledMessage rewritten(Field field) {
    boolean text = field.type().isNumber() && PlainNumber.read(cell(message, field), false) == null;
    return text ? settled(field).marked(REWRITTEN + field.name(), "") : settled(field);
  }

  /** Respells a cell that is as a file has it, or else marks it. */
  private SpelledMessage read(Field field) {
    Spelling spelling = spelling(field);
    String written = cell(message, field);
    if (spelling == null) {
      return hasFormat(field) ? settled(field) : this;
    }
    if (spelling.error(written) != null) {
      return marked(UNREAD + field.name(), "");
    }
    return settled(field).withCell(field, spelling.plain(written));
  }

  /** A field with a format takes dates as they were written, so their respelling is taken back. */
  private SpelledMessage inFormat(Field field) {
    Row row = (Row) message.body();
    if (marks.containsKey(UNREAD + field.name()) || marks.containsKey(PLAIN_TEXT)) {
      return settled(field);
    }
    return withCell(field, cell(message.withBody(row.withText(row.text())), field));
  }

  @Nullable
  private Spelling spelling(Field field) {
    String code = marks.get(SPELLING + field.name());
    if (code == null || hasFormat(field)) {
      return null;
    }
    if (field.type() == FieldType.DATE_TIME) {
      return DateSpelling.of(field, code);
    }
    return field.type().isNumber() ? NumberSpelling.of(field, code) : null;
  }

  private boolean isMarked(Field field) {
    return marks.containsKey(SPELLING + field.name()) || isInDoubt(field);
  }

  private boolean isInDoubt(Field field) {
    return marks.containsKey(UNREAD + field.name()) || marks.containsKey(DOUBT + field.name());
  }

  private SpelledMessage settled(Field field) {
    if (!isInDoubt(field)) {
      return this;
    }
    Map<String, String> left = new HashMap<>(marks);
    left.remove(UNREAD + field.name());
    left.remove(DOUBT + field.name());
    return new SpelledMessage(fields, message, left);
  }

  private SpelledMessage marked(String name, String value) {
    Map<String, String> more = new HashMap<>(marks);
    more.put(name, value);
    return new SpelledMessage(fields, message, more);
  }

  /** Keeps the row's text. */
  private SpelledMessage withCell(Field field, String value) {
    if (value.equals(cell(message, field))) {
      return this;
    }
    Row row = (Row) message.body();
    String[] cells = cells(row);
    cells[row.columns().indexOf(field.name())] = value;
    Row changed = Row.of(row.columns(), cells, row.text());
    return new SpelledMessage(fields, message.withBody(changed), marks);
  }

  private SpelledMessage withPlainText() {
    Row row = (Row) message.body();
    Row plain = row.hasFields() ? Row.of(row.columns(), cells(row), null) : row;
    return new SpelledMessage(fields, message.withBody(plain), marks).marked(PLAIN_TEXT, "");
  }

  private static boolean hasSpelling(Map<String, String> marks) {
    for (String name : marks.keySet()) {
      if (name.startsWith(SPELLING) || name.startsWith(UNREAD) || name.startsWith(DOUBT)) {
        return true;
      }
    }
    return false;
  }

  private static String[] cells(Row row) {
    String[] cells = new String[row.columns().names().size()];
    Arrays.setAll(cells, row::cell);
    return cells;
  }

  private static String cell(Message message, Field field) {
    Row row = (Row) message.body();
    int index = row.columns().indexOf(field.name());
    return index < 0 || !row.hasFields() ? "" : row.cell(index).strip();
  }

  private static String digitsAndMarks(String value) {
    return value.replaceAll("[^0-9.,]", "");
  }

  private static String unsigned(String value) {
    return value.substring(PlainNumber.afterSign(value, 0));
  }

  private static boolean hasFormat(Field field) {
    return field.type() == FieldType.DATE_TIME && field.dates().format() != null;
  }
}
