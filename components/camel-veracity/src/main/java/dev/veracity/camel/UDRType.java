package dev.veracity.camel;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.veracity.camel.message.Messages;
import dev.veracity.core.message.Body;
import dev.veracity.core.message.EncodedBody;
import dev.veracity.core.selection.StoredRecord;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.Map;
import java.util.Objects;
import javax.annotation.Nullable;
import org.apache.camel.CamelContext;

/** A released record, as a collection agent delivers it. */
public final class UDRType extends Envelope {
  private final Body body;
  @Nullable private final Object errorUdr;

  /** The body is the record's, after the profile's transforms. */
  public UDRType(StoredRecord record, Body body, CamelContext context) {
    super(record);
    this.body = body;
    this.errorUdr = Messages.toJava(body, context);
  }

  /** The body in the Java type that it came in; a row is a map. */
  @Nullable
  public Object getErrorUDR() {
    return errorUdr;
  }

  @Override
  public Map<String, Object> toMap() {
    Map<String, Object> members = super.toMap();
    members.put("errorUDR", body.payload());
    return members;
  }

  @Override
  public InputStream openStream() {
    Object content = body instanceof EncodedBody ? ((EncodedBody) body).content() : body.text();
    return new ByteArrayInputStream(
        content instanceof byte[]
            ? (byte[]) content
            : Objects.toString(content, "").getBytes(UTF_8));
  }

  @Override
  public Body storedBody() {
    return body;
  }
}
