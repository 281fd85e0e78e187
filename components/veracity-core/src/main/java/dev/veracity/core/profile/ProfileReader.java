package dev.veracity.core.profile;

import dev.veracity.core.error.UsageException;
import dev.veracity.core.expression.Functions;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.yaml.snakeyaml.reader.UnicodeReader;

/** Reads profiles. Each fault is a {@link UsageException} that names file, line, cause and fix. */
public final class ProfileReader {
  private static final int MAX_MEGABYTES = 2;

  private ProfileReader() {}

  public static Profile read(Path file, Functions functions) {
    return check(text(file), file.toString(), functions);
  }

  /** Leaves the stream open. {@code origin} names it in errors. */
  public static Profile read(InputStream in, String origin, Functions functions) {
    return check(text(in, origin), origin, functions);
  }

  public static Profile check(String yaml, String origin, Functions functions) {
    return check(yaml, origin, functions, ReferenceData.NONE);
  }

  static Profile check(String yaml, String origin, Functions functions, ReferenceData data) {
    Setting settings = YamlTree.read(yaml, origin);
    ProfileSchema.check(settings);
    return new Profile(yaml, settings, functions, data);
  }

  /** For text that passed {@link #check} before. It starts faster, by skipping the schema. */
  public static Profile restore(String yaml, Functions functions) {
    return restore(yaml, functions, ReferenceData.NONE);
  }

  static Profile restore(String yaml, Functions functions, ReferenceData data) {
    return new Profile(yaml, YamlTree.read(yaml, "The stored profile"), functions, data);
  }

  public static String text(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      return text(in, file.toString());
    } catch (NoSuchFileException e) {
      throw new UsageException("The profile " + file + " does not exist. Check the path.", e);
    } catch (IOException e) {
      throw unreadable(file.toString(), e);
    }
  }

  /** Decodes UTF-8, or UTF-16 with a byte order mark. Leaves the stream open. */
  public static String text(InputStream in, String origin) {
    try {
      byte[] bytes = in.readNBytes((MAX_MEGABYTES << 20) + 1);
      if (bytes.length > MAX_MEGABYTES << 20) {
        throw new UsageException(
            origin + " is over " + MAX_MEGABYTES + " MB, too large for a profile. Check the path.");
      }
      StringWriter text = new StringWriter();
      new UnicodeReader(new ByteArrayInputStream(bytes)).transferTo(text);
      return text.toString();
    } catch (CharacterCodingException e) {
      throw new UsageException(origin + " is not UTF-8 text. Save the profile as UTF-8.", e);
    } catch (IOException e) {
      throw unreadable(origin, e);
    }
  }

  private static UsageException unreadable(String origin, IOException e) {
    String cause = e instanceof AccessDeniedException ? "permission denied" : e.getMessage();
    return new UsageException(
        "The profile " + origin + " can't be read: " + cause + ". Name a readable YAML file.", e);
  }
}
