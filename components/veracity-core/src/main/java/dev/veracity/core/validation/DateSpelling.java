package dev.veracity.core.validation;

import dev.veracity.core.error.RecordError;
import dev.veracity.core.profile.Field;
import dev.veracity.core.validation.WrittenDate.Order;
import java.time.LocalDate;
import javax.annotation.Nullable;

/** Dates with one separator and one order. With no order proven, it reads none. */
final class DateSpelling implements Spelling {
  private static final String CODE = "date";

  private final int separator;
  @Nullable private final Order order;
  private final RecordError misfit;

  DateSpelling(Field field, int separator, @Nullable Order order) {
    this.separator = separator;
    this.order = order;
    char between = WrittenDate.SEPARATORS.charAt(separator);
    String demand =
        order == null
            ? "is in a column that doesn't prove whether the day or the month comes first; set the field's format, such as "
                + "dd/MM/yyyy or MM/dd/yyyy".replace('/', between)
                + ", or"
            : "must be a real date written like most of its column ("
                + order.words
                + ", with '"
                + between
                + "' between them);";
    this.misfit =
        Rule.error(field, "TYPE", demand + " repair it with an ISO date, such as 2021-01-31");
  }

  /** The spelling with this code. Null for a number's code. */
  @Nullable
  static Spelling of(Field field, String code) {
    if (!code.startsWith(CODE)) {
      return null;
    }
    String order = code.substring(CODE.length() + 1);
    return new DateSpelling(
        field,
        WrittenDate.SEPARATORS.indexOf(code.charAt(CODE.length())),
        order.isEmpty() ? null : Order.valueOf(order));
  }

  @Override
  public String code() {
    return CODE + WrittenDate.SEPARATORS.charAt(separator) + (order == null ? "" : order.name());
  }

  @Override
  public String plain(String value) {
    WrittenDate date = WrittenDate.read(value);
    LocalDate day = date == null ? null : day(date);
    return date == null || day == null ? value : date.plain(day);
  }

  @Nullable
  @Override
  public RecordError error(String value) {
    if (value.isEmpty() || (order == null && WrittenDate.isPlain(value))) {
      return null;
    }
    WrittenDate date = WrittenDate.read(value);
    return date != null && day(date) == null ? misfit : null;
  }

  @Nullable
  private LocalDate day(WrittenDate date) {
    return order == null || date.separator() != separator ? null : date.day(order);
  }
}
