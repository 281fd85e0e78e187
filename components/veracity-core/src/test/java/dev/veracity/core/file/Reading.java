package dev.veracity.core.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.veracity.core.error.CancelBatchException;
import dev.veracity.core.expression.Functions;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.profile.ProfileReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Makes files and reads them. Content is text, which is saved as UTF-8, or bytes. */
final class Reading {
  private Reading() {}

  /** Of a type with these settings, in YAML's flow style. */
  static Layout layout(String type) {
    return Layout.of(profile(type).type("t"));
  }

  static Profile profile(String type) {
    return ProfileReader.check(
        "name: p\ntypes: {t: {" + type + "}}", "p.yaml", Functions.builtIn());
  }

  static List<SourceRow> rows(Object content, Layout layout) throws IOException {
    return rows("in.dat", content, layout);
  }

  static List<SourceRow> rows(String name, Object content, Layout layout) throws IOException {
    Path path = Files.write(Files.createTempFile("rows", ".dat"), bytes(content));
    try {
      List<SourceRow> rows = new ArrayList<>();
      RowReader.read(InputFile.of(path, name), layout, rows::add, done -> {});
      return rows;
    } finally {
      Files.delete(path);
    }
  }

  static List<Object> payloads(Object content, Layout layout) throws IOException {
    return rows(content, layout).stream().map(r -> r.body().payload()).collect(Collectors.toList());
  }

  /** The message with which the file is cancelled. */
  static String cancellation(Object content, Layout layout) {
    CancelBatchException e = assertThrows(CancelBatchException.class, () -> rows(content, layout));
    assertThat(e.getErrorCode()).isEqualTo(CancelBatchException.DECODE_FAILED);
    return e.getMessage();
  }

  static byte[] bytes(Object content) {
    return content instanceof String ? ((String) content).getBytes(UTF_8) : (byte[]) content;
  }

  static byte[] join(Object... parts) {
    ByteArrayOutputStream all = new ByteArrayOutputStream();
    for (Object part : parts) {
      all.writeBytes(bytes(part));
    }
    return all.toByteArray();
  }

  static byte[] gzip(Object content) throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(packed)) {
      out.write(bytes(content));
    }
    return packed.toByteArray();
  }

  static byte[] zip(Object... namesAndContents) throws IOException {
    return zipWithNamesIn(UTF_8, namesAndContents);
  }

  static byte[] zipWithNamesIn(Charset charset, Object... namesAndContents) throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (ZipOutputStream out = new ZipOutputStream(packed, charset)) {
      for (int i = 0; i < namesAndContents.length; i += 2) {
        out.putNextEntry(new ZipEntry((String) namesAndContents[i]));
        out.write(bytes(namesAndContents[i + 1]));
      }
    }
    return packed.toByteArray();
  }
}
