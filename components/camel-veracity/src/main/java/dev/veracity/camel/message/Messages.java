package dev.veracity.camel.message;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.veracity.core.error.UsageException;
import dev.veracity.core.message.Body;
import dev.veracity.core.message.EncodedBody;
import dev.veracity.core.message.Message;
import dev.veracity.core.message.Row;
import dev.veracity.core.profile.Profile;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.annotation.Nullable;
import org.apache.camel.CamelContext;
import org.apache.camel.Exchange;
import org.apache.camel.ExchangePropertyKey;
import org.apache.camel.converter.stream.InputStreamCache;

/** Turns an exchange into the message that the store keeps, and back. */
public final class Messages {
  private Messages() {}

  /**
   * The exchange's message as it is now. A stream stays readable.
   *
   * @throws UsageException if the body can't be stored
   */
  public static Message of(Exchange exchange, Profile profile) {
    return Snapshot.take(exchange, null).message(profile);
  }

  /** The exchange's body alone, in the same way. */
  public static Body body(Exchange exchange) {
    return Bodies.take(exchange).get();
  }

  /** The headers to store: no credentials unless the profile asks, and odd objects as text. */
  public static Map<String, Object> headers(Exchange exchange, Profile profile) {
    return Headers.take(exchange, null).storable(profile);
  }

  /** Gives the exchange this body and these headers, as copies that a route may change. */
  public static void fill(Exchange exchange, Message message) {
    putHeaders(exchange, message.headers());
    Body body = message.body();
    exchange.getMessage().setBody(toJava(body, exchange.getContext()));
    if (body instanceof EncodedBody && !((EncodedBody) body).charset().equals(UTF_8)) {
      exchange.setProperty(ExchangePropertyKey.CHARSET_NAME, ((EncodedBody) body).charset().name());
    }
  }

  /** Throws {@link UsageException} for a bean that a replay could not make again. */
  public static void requireReplayable(Body body, CamelContext context) {
    if (body instanceof EncodedBody && ((EncodedBody) body).form() == EncodedBody.Form.BEAN) {
      EncodedBody bean = (EncodedBody) body;
      try {
        if (Dom.wasTree(bean)) {
          Dom.read(bean);
        } else {
          Beans.requireWhole(bean, context.getApplicationContextClassLoader());
        }
      } catch (UsageException e) {
        throw new UsageException("The message was not stored. " + e.getMessage(), e);
      }
    }
  }

  public static void putHeaders(Exchange exchange, Map<String, Object> headers) {
    ClassLoader loader = exchange.getContext().getApplicationContextClassLoader();
    headers.forEach(
        (name, value) -> exchange.getMessage().setHeader(name, Trees.give(value, loader)));
  }

  /**
   * The body in the Java type that it came in. A row is an ordered, mutable map of text, and a file
   * is its bytes.
   */
  @Nullable
  public static Object toJava(Body body) {
    return toJava(body, null);
  }

  /** The same, with a bean's class found by the context's class loader. */
  @Nullable
  public static Object toJava(Body body, @Nullable CamelContext context) {
    if (body instanceof Row && body.hasFields()) {
      return cells((Row) body);
    }
    ClassLoader loader = context == null ? null : context.getApplicationContextClassLoader();
    if (!(body instanceof EncodedBody)) {
      return Trees.give(body.payload(), loader);
    }
    EncodedBody encoded = (EncodedBody) body;
    switch (encoded.form()) {
      case BEAN:
        return Dom.wasTree(encoded) ? Dom.read(encoded) : Beans.read(encoded, loader);
      case STREAM:
        return new InputStreamCache((byte[]) encoded.content());
      default:
        return Trees.give(encoded.content(), loader);
    }
  }

  private static Map<String, String> cells(Row row) {
    List<String> names = row.columns().names();
    Map<String, String> cells = new LinkedHashMap<>(names.size() * 2);
    for (int i = 0; i < names.size(); i++) {
      cells.put(names.get(i), row.cell(i));
    }
    return cells;
  }
}
