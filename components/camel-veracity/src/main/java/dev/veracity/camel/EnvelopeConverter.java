package dev.veracity.camel;

import java.io.IOException;
import java.io.InputStream;
import java.util.LinkedHashMap;
import java.util.Map;
import javax.annotation.Nullable;
import org.apache.camel.Converter;
import org.apache.camel.Exchange;
import org.apache.camel.support.ExchangeHelper;

/** Lets an envelope stand in for its content. */
@Converter(generateLoader = true)
public final class EnvelopeConverter {
  private EnvelopeConverter() {}

  @Converter
  public static InputStream toInputStream(Envelope envelope) {
    return envelope.openStream();
  }

  @Converter
  public static byte[] toBytes(Envelope envelope) throws IOException {
    try (InputStream in = envelope.openStream()) {
      return in.readAllBytes();
    }
  }

  /** Camel would otherwise take {@code toString()}, so each class has a converter of its own. */
  @Converter
  public static String toText(UDRType record, @Nullable Exchange exchange) throws IOException {
    String text = record.storedBody().text();
    return text != null ? text : decoded(record, exchange);
  }

  @Converter
  public static String toText(BatchType batch, @Nullable Exchange exchange) throws IOException {
    return decoded(batch, exchange);
  }

  /** The fields of the record's body; null if it has none. */
  @Converter(allowNull = true)
  @Nullable
  public static Map<?, ?> toMap(UDRType record) {
    Object fields =
        record.getErrorUDR() instanceof Map ? record.getErrorUDR() : record.storedBody().payload();
    return fields instanceof Map ? new LinkedHashMap<>((Map<?, ?>) fields) : null;
  }

  /** A batch has no fields, so these are its members. */
  @Converter
  public static Map<?, ?> toMap(BatchType batch) {
    return batch.toMap();
  }

  private static String decoded(Envelope envelope, @Nullable Exchange exchange) throws IOException {
    return new String(toBytes(envelope), ExchangeHelper.getCharsetName(exchange));
  }
}
