package dev.veracity.core.profile;

import dev.veracity.core.error.UsageException;
import java.math.BigDecimal;
import javax.annotation.Nullable;

/** What a file must reach so as not to be cancelled. A limit that is not set is null. */
public final class Criteria {
  static final Criteria NONE = new Criteria(null, null, null);
  private static final BigDecimal HUNDRED = BigDecimal.valueOf(100);

  @Nullable private final Long minRows;
  @Nullable private final Long maxErrors;
  @Nullable private final BigDecimal maxErrorPercent;

  private Criteria(
      @Nullable Long minRows, @Nullable Long maxErrors, @Nullable BigDecimal maxErrorPercent) {
    this.minRows = minRows;
    this.maxErrors = maxErrors;
    this.maxErrorPercent = maxErrorPercent;
  }

  static Criteria of(Setting settings) {
    return new Criteria(
        settings.optional("minRows", Long::valueOf),
        settings.optional("maxErrors", Long::valueOf),
        settings.optional("maxErrorPercent", Criteria::percent));
  }

  @Nullable
  public Long minRows() {
    return minRows;
  }

  @Nullable
  public Long maxErrors() {
    return maxErrors;
  }

  @Nullable
  public BigDecimal maxErrorPercent() {
    return maxErrorPercent;
  }

  public boolean isSet() {
    return minRows != null || maxErrors != null || maxErrorPercent != null;
  }

  /** Why a file with so many rows and errors misses them, or null if it meets them. */
  @Nullable
  public String missedBy(long rows, long errors) {
    String found = "Rows read: " + rows + ". Errors: " + errors + ". ";
    if (minRows != null && rows < minRows) {
      return found + "The profile's minRows is " + minRows + ".";
    }
    if (maxErrors != null && errors > maxErrors) {
      return found + "The profile's maxErrors is " + maxErrors + ".";
    }
    if (maxErrorPercent != null
        && BigDecimal.valueOf(errors * 100)
                .compareTo(maxErrorPercent.multiply(BigDecimal.valueOf(rows)))
            > 0) {
      return found + "The profile's maxErrorPercent is " + maxErrorPercent + ".";
    }
    return null;
  }

  private static BigDecimal percent(String text) {
    if (!text.matches("[0-9]{1,3}(\\.[0-9]{1,6})?")
        || new BigDecimal(text).compareTo(HUNDRED) > 0) {
      throw new UsageException(
          "'" + text + "' is not a percentage. Write a number from 0 to 100, such as 2.5.");
    }
    return new BigDecimal(text);
  }
}
