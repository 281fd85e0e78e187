package dev.veracity.cli.settings;

import dev.veracity.camel.staging.StagingSettings;
import dev.veracity.core.Operations;
import dev.veracity.core.error.UsageException;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
import javax.annotation.Nullable;

/** The targets, lists and data sources in a home, under the keys that a Camel application uses. */
public final class SettingsFile implements AutoCloseable {
  public static final String NAME = "application.properties";

  private static final String FOR_CAMEL =
      "(?!camel\\.).*|camel\\.beans\\..*|camel\\.component\\.(?!veracity).*";

  private final Path file;
  @Nullable private CamelOnDemand camel;

  public SettingsFile(Path home) {
    this.file = home.toAbsolutePath().resolve(NAME);
  }

  /** Reads the file, if there is one. It starts no Camel and opens no connection. */
  public void applyTo(Operations operations) {
    if (!Files.exists(file)) {
      return;
    }
    Properties all = read();
    Map<String, String> targets = take(all, StagingSettings.TARGETS);
    Map<String, String> lists = take(all, StagingSettings.LISTS);
    for (String key : all.stringPropertyNames()) {
      if (!key.matches(FOR_CAMEL)) {
        throw new UsageException(
            String.format(
                "The command line can't use %s in %s. It takes %s[NAME], %s[NAME], camel.beans.* and the options of other components.",
                key, file, StagingSettings.TARGETS, StagingSettings.LISTS));
      }
    }
    camel = new CamelOnDemand(all, file);
    new StagingSettings(targets, lists).define(operations, camel, file.resolveSibling(""));
  }

  private Properties read() {
    Properties all = new Properties();
    try {
      all.load(new StringReader(Files.readString(file).replace("\ufeff", "")));
    } catch (IOException | IllegalArgumentException e) {
      throw new UsageException(
          file + " can't be read (" + e + "). It must be a properties file in UTF-8.", e);
    }
    return all;
  }

  private static Map<String, String> take(Properties all, String map) {
    Map<String, String> entries = new HashMap<>();
    for (String property : all.stringPropertyNames()) {
      String key = StagingSettings.keyIn(map, property);
      if (key != null) {
        entries.put(key, all.remove(property).toString().strip());
      }
    }
    return entries;
  }

  @Override
  public void close() {
    if (camel != null) {
      camel.stop();
    }
  }
}
