package dev.veracity.core.profile;

import java.util.Arrays;
import java.util.List;

/** The types of field, each with the settings that it takes beside those of every field. */
public enum FieldType {
  SHORT_TEXT("shortText", "length", "pattern", "values", "json", "jsonSchema"),
  LONG_TEXT("longText", "length", "pattern", "values", "json", "jsonSchema"),
  INTEGER("integer", "min", "max", "values", "decimalMark", "outputFormat"),
  BIG_INTEGER("bigInteger", "min", "max", "values", "decimalMark", "outputFormat"),
  FLOAT("float", "min", "max", "values", "decimalMark", "outputFormat"),
  DECIMAL("decimal", "min", "max", "values", "decimalMark", "outputFormat", "precision", "scale"),
  BOOLEAN("boolean", "outputFormat"),
  DATE_TIME("dateTime", "min", "max", "format", "timeZone", "outputFormat"),
  GUID("guid"),
  BINARY("binary", "length"),
  DOCUMENT("document", "length"),
  IMAGE("image", "length");

  private static final List<String> COMMON =
      List.of(
          "name",
          "aliases",
          "type",
          "allowEmpty",
          "key",
          "indexed",
          "masked",
          "restricted",
          "system",
          "phase",
          "reference",
          "extract");

  /** The most characters of a {@code shortText} that has no {@code length}. */
  public static final int SHORT_TEXT_LENGTH = 4000;

  private final String word;
  private final List<String> settings;

  FieldType(String word, String... settings) {
    this.word = word;
    this.settings = List.of(settings);
  }

  static FieldType named(String word) {
    return Arrays.stream(values()).filter(type -> type.word.equals(word)).findFirst().orElseThrow();
  }

  boolean takes(String setting) {
    return COMMON.contains(setting) || settings.contains(setting);
  }

  public boolean isWhole() {
    return this == INTEGER || this == BIG_INTEGER;
  }

  public boolean isNumber() {
    return isWhole() || this == FLOAT || this == DECIMAL;
  }

  /** As a profile spells it. */
  @Override
  public String toString() {
    return word;
  }
}
