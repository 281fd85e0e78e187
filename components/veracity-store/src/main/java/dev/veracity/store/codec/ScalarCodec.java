package dev.veracity.store.codec;

import dev.veracity.core.error.StoreException;
import dev.veracity.core.message.JsonNumber;
import dev.veracity.core.message.TypedText;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.sql.Time;
import java.sql.Timestamp;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Date;
import java.util.UUID;

/** The scalars other than text. Their codes are stored, so they never change. */
final class ScalarCodec {
  private static final int BOOLEAN = 10;
  private static final int CHARACTER = 11;
  private static final int BYTE = 12;
  private static final int SHORT = 13;
  private static final int INTEGER = 14;
  private static final int LONG = 15;
  private static final int FLOAT = 16;
  private static final int DOUBLE = 17;
  private static final int BIG_INTEGER = 18;
  private static final int BIG_DECIMAL = 19;
  private static final int JSON_NUMBER = 20;
  private static final int BYTES = 21;
  private static final int GUID = 22;
  private static final int DATE = 23;
  private static final int SQL_DATE = 24;
  private static final int SQL_TIME = 25;
  private static final int SQL_TIMESTAMP = 26;
  private static final int INSTANT = 27;
  private static final int DURATION = 28;
  private static final int LOCAL_DATE = 29;
  private static final int LOCAL_TIME = 30;
  private static final int LOCAL_DATE_TIME = 31;
  private static final int OFFSET_DATE_TIME = 32;
  private static final int ZONED_DATE_TIME = 33;
  private static final int TYPED_TEXT = 34;

  private ScalarCodec() {}

  static void write(Output out, Object value) {
    if (value instanceof Boolean) {
      out.code(BOOLEAN).flag((Boolean) value);
    } else if (value instanceof Character) {
      out.code(CHARACTER).count((Character) value);
    } else if (value instanceof Byte) {
      out.code(BYTE).number((Byte) value);
    } else if (value instanceof Short) {
      out.code(SHORT).number((Short) value);
    } else if (value instanceof Integer) {
      out.code(INTEGER).number((Integer) value);
    } else if (value instanceof Long) {
      out.code(LONG).number((Long) value);
    } else if (value instanceof Float) {
      out.code(FLOAT).fixedInt(Float.floatToRawIntBits((Float) value));
    } else if (value instanceof Double) {
      out.code(DOUBLE).count(Double.doubleToRawLongBits((Double) value));
    } else if (value instanceof BigInteger) {
      out.code(BIG_INTEGER).bytes(((BigInteger) value).toByteArray());
    } else if (value instanceof BigDecimal) {
      BigDecimal number = (BigDecimal) value;
      out.code(BIG_DECIMAL).bytes(number.unscaledValue().toByteArray()).number(number.scale());
    } else if (value instanceof JsonNumber) {
      out.code(JSON_NUMBER).text(value.toString());
    } else if (value instanceof TypedText) {
      out.code(TYPED_TEXT).text(((TypedText) value).javaClass()).text(value.toString());
    } else if (value instanceof byte[]) {
      out.code(BYTES).bytes((byte[]) value);
    } else if (value instanceof UUID) {
      UUID id = (UUID) value;
      out.code(GUID).count(id.getMostSignificantBits()).count(id.getLeastSignificantBits());
    } else {
      writeTime(out, value);
    }
  }

  private static void writeTime(Output out, Object value) {
    if (value instanceof Timestamp) {
      write(out.code(SQL_TIMESTAMP), ((Timestamp) value).toInstant());
    } else if (value instanceof Date) {
      int code =
          value instanceof java.sql.Date ? SQL_DATE : value instanceof Time ? SQL_TIME : DATE;
      out.code(code).number(((Date) value).getTime());
    } else if (value instanceof Instant) {
      write(out.code(INSTANT), (Instant) value);
    } else if (value instanceof Duration) {
      Duration duration = (Duration) value;
      out.code(DURATION).number(duration.getSeconds()).count(duration.getNano());
    } else if (value instanceof LocalDate) {
      out.code(LOCAL_DATE).number(((LocalDate) value).toEpochDay());
    } else if (value instanceof LocalTime) {
      out.code(LOCAL_TIME).count(((LocalTime) value).toNanoOfDay());
    } else if (value instanceof LocalDateTime) {
      write(out.code(LOCAL_DATE_TIME), ((LocalDateTime) value).toInstant(ZoneOffset.UTC));
    } else if (value instanceof OffsetDateTime) {
      OffsetDateTime time = (OffsetDateTime) value;
      write(out.code(OFFSET_DATE_TIME), time.toInstant()).text(time.getOffset().getId());
    } else if (value instanceof ZonedDateTime) {
      ZonedDateTime time = (ZonedDateTime) value;
      write(out.code(ZONED_DATE_TIME), time.toInstant()).text(time.getZone().getId());
    } else {
      throw new StoreException(
          "The store can't hold a " + value.getClass().getName() + ". Turn it into text first.");
    }
  }

  private static Output write(Output out, Instant time) {
    return out.number(time.getEpochSecond()).count(time.getNano());
  }

  static Object read(Input in, int code) {
    switch (code) {
      case BOOLEAN:
        return in.flag();
      case CHARACTER:
        return (char) in.count();
      case BYTE:
        return (byte) in.number();
      case SHORT:
        return (short) in.number();
      case INTEGER:
        return (int) in.number();
      case LONG:
        return in.number();
      case FLOAT:
        return Float.intBitsToFloat(in.fixedInt());
      case DOUBLE:
        return Double.longBitsToDouble(in.longCount());
      case BIG_INTEGER:
        return new BigInteger(in.bytes());
      case BIG_DECIMAL:
        return new BigDecimal(new BigInteger(in.bytes()), (int) in.number());
      case JSON_NUMBER:
        return new JsonNumber(in.text());
      case TYPED_TEXT:
        return new TypedText(in.text(), in.text());
      case BYTES:
        return in.bytes();
      case GUID:
        return new UUID(in.longCount(), in.longCount());
      case DATE:
        return new Date(in.number());
      case SQL_DATE:
        return new java.sql.Date(in.number());
      case SQL_TIME:
        return new Time(in.number());
      case SQL_TIMESTAMP:
        return Timestamp.from(instant(in));
      case INSTANT:
        return instant(in);
      case DURATION:
        return Duration.ofSeconds(in.number(), in.count());
      case LOCAL_DATE:
        return LocalDate.ofEpochDay(in.number());
      case LOCAL_TIME:
        return LocalTime.ofNanoOfDay(in.longCount());
      case LOCAL_DATE_TIME:
        return LocalDateTime.ofInstant(instant(in), ZoneOffset.UTC);
      case OFFSET_DATE_TIME:
        return instant(in).atOffset(ZoneOffset.of(in.text()));
      case ZONED_DATE_TIME:
        return instant(in).atZone(ZoneId.of(in.text()));
      default:
        throw Blobs.unknown("type", code);
    }
  }

  private static Instant instant(Input in) {
    return Instant.ofEpochSecond(in.number(), in.count());
  }
}
