package dev.veracity.store.database;

import static java.util.Objects.requireNonNull;

import dev.veracity.store.codec.TextCodec;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import javax.annotation.Nullable;

/** One row of a result, read from left to right. */
public final class Cells {
  private final ResultSet results;
  private int place;

  Cells(ResultSet results) {
    this.results = results;
  }

  public long number() throws SQLException {
    return results.getLong(++place);
  }

  public int integer() throws SQLException {
    return results.getInt(++place);
  }

  public boolean flag() throws SQLException {
    return results.getBoolean(++place);
  }

  public String text() throws SQLException {
    return requireNonNull(optionalText());
  }

  @Nullable
  public String optionalText() throws SQLException {
    String stored = results.getString(++place);
    return stored == null ? null : TextCodec.decode(stored);
  }

  public byte[] bytes() throws SQLException {
    return requireNonNull(optionalBytes());
  }

  @Nullable
  public byte[] optionalBytes() throws SQLException {
    return results.getBytes(++place);
  }

  public Instant time() throws SQLException {
    return Instant.ofEpochMilli(number());
  }

  @Nullable
  public Instant optionalTime() throws SQLException {
    Instant time = time();
    return results.wasNull() ? null : time;
  }
}
