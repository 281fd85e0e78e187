package dev.veracity.core.message;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.annotation.Nullable;

/** A body that is kept exactly as it came, as text or as bytes. JSON and XML have fields. */
public final class EncodedBody implements Body {
  /** The Java shape that the body had, and gets back when it is replayed. */
  public enum Form {
    TEXT,
    BYTES,
    STREAM,
    FILE,
    PATH,
    BEAN
  }

  private final Form form;
  private final Object content;
  private final Charset charset;
  @Nullable private final String beanClass;

  // Read on first use: most bodies are stored and replayed without anyone looking inside.
  @Nullable private volatile Reading reading;

  private EncodedBody(Form form, Object content, Charset charset, @Nullable String beanClass) {
    this.form = form;
    this.content = content;
    this.charset = charset;
    this.beanClass = beanClass;
  }

  public static EncodedBody ofText(String text) {
    return new EncodedBody(Form.TEXT, text, UTF_8, null);
  }

  public static EncodedBody ofBean(String beanClass, String json) {
    return new EncodedBody(Form.BEAN, json, UTF_8, beanClass);
  }

  /** Takes the array over. The form is any but {@code TEXT} and {@code BEAN}. */
  public static EncodedBody ofBytes(Form form, byte[] bytes, Charset charset) {
    return new EncodedBody(form, bytes, charset, null);
  }

  public static boolean wasFile(Body body) {
    return body instanceof EncodedBody
        && (((EncodedBody) body).form == Form.FILE || ((EncodedBody) body).form == Form.PATH);
  }

  public Form form() {
    return form;
  }

  /** A string for {@code TEXT} and {@code BEAN}; otherwise bytes, which callers must not change. */
  public Object content() {
    return content;
  }

  public Charset charset() {
    return charset;
  }

  @Nullable
  public String beanClass() {
    return beanClass;
  }

  @Override
  public boolean hasFields() {
    return reading().tree != null;
  }

  @Nullable
  @Override
  public Object get(FieldPath path) {
    return path.find(reading().tree);
  }

  @Override
  public Object payload() {
    Reading read = reading();
    return read.tree != null ? read.tree : read.text != null ? read.text : content;
  }

  @Nullable
  @Override
  public String text() {
    return content instanceof String ? (String) content : reading().text;
  }

  @Override
  public Body with(FieldPath path, @Nullable Object value) {
    Reading read = reading();
    if (read.tree == null || read.text == null) {
      throw new UnchangeableException(
          "the body is neither JSON nor XML with fields; repair it as body");
    }
    if (!(read.tree instanceof XmlElement)) {
      return withText(JsonSplice.set(read.text, read.tree, path, value));
    }
    Charset actual = actualCharset();
    if (content instanceof byte[] && !Arrays.equals(read.text.getBytes(actual), (byte[]) content)) {
      throw new UnchangeableException(
          "writing the body in " + actual + " would change other bytes of it");
    }
    Body changed = withText(XmlSplice.set(read.text, actual, (XmlElement) read.tree, path, value));
    if (!changed.hasFields()) {
      throw new UnchangeableException("XML can't hold that value at " + path);
    }
    return changed;
  }

  /** In one pass over JSON, where one for each element of a long list would take minutes. */
  @Override
  public Body withEach(Map<FieldPath, Object> values) {
    Reading read = reading();
    if (values.size() < 2
        || read.tree == null
        || read.text == null
        || read.tree instanceof XmlElement) {
      return Body.super.withEach(values);
    }
    return withText(JsonSplice.replace(read.text, read.tree, values));
  }

  @Override
  public Body withText(@Nullable String text) {
    if (text == null) {
      return new ValueBody(null);
    }
    if (content instanceof String) {
      return new EncodedBody(form, text, charset, beanClass);
    }
    // XML names its own encoding, and the new text may name another.
    for (Charset tried : List.of(actualCharset(), Xml.charsetOf(text.getBytes(UTF_8), charset))) {
      EncodedBody changed = new EncodedBody(form, text.getBytes(tried), charset, beanClass);
      if (text.equals(changed.decode())) {
        return changed;
      }
    }
    throw new UnchangeableException(
        "the body is in " + actualCharset() + ", which can't hold that text");
  }

  private Charset actualCharset() {
    return content instanceof String ? charset : Xml.charsetOf((byte[]) content, charset);
  }

  private Reading reading() {
    Reading read = reading;
    if (read == null) {
      read = new Reading(content instanceof String ? (String) content : decode());
      reading = read;
    }
    return read;
  }

  @Nullable
  private String decode() {
    try {
      return actualCharset().newDecoder().decode(ByteBuffer.wrap((byte[]) content)).toString();
    } catch (CharacterCodingException notText) {
      return null;
    }
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof EncodedBody
        && form == ((EncodedBody) other).form
        && charset.equals(((EncodedBody) other).charset)
        && Objects.equals(beanClass, ((EncodedBody) other).beanClass)
        && Objects.deepEquals(content, ((EncodedBody) other).content);
  }

  @Override
  public int hashCode() {
    return Arrays.deepHashCode(new Object[] {content});
  }

  private static final class Reading {
    @Nullable final String text;
    @Nullable final Object tree;

    Reading(@Nullable String text) {
      this.text = text;
      this.tree = text == null ? null : fields(text);
    }

    @Nullable
    private static Object fields(String text) {
      if (Xml.starts(text)) {
        return Xml.fields(text);
      }
      try {
        Object json = Json.parse(JsonSplice.blankBom(text));
        return json instanceof Map || json instanceof List ? json : null;
      } catch (IOException notJson) {
        return null;
      }
    }
  }
}
