package dev.veracity.camel.handler;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.veracity.camel.trail.FileReading;
import dev.veracity.camel.trail.Place;
import dev.veracity.core.error.CancelBatchException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.ZipException;
import org.apache.camel.Exchange;

/** camel-zipfile takes an archive that is cut between two entries for a complete one. */
final class Archives {
  private static final byte[] SIGNATURE = {'P', 'K', 3, 4};

  private Archives() {}

  /** At the first entry of a zip file, cancels it unless it ends with its directory. */
  static void requireComplete(Exchange part, Place place) {
    FileReading file = place.arrival().file();
    if (file == null
        || place.row() != 1
        || !place.isContainer()
        || part.getMessage().getHeader("zipFileName") == null) {
      return;
    }
    Path path = file.input().path();
    try (InputStream in = Files.newInputStream(path)) {
      if (Arrays.equals(in.readNBytes(SIGNATURE.length), SIGNATURE)) {
        new java.util.zip.ZipFile(path.toFile(), ISO_8859_1).close();
      }
    } catch (ZipException e) {
      throw new CancelBatchException(
          CancelBatchException.DECODE_FAILED,
          "The archive is cut short or damaged: " + e.getMessage(),
          e);
    } catch (IOException e) {
      throw new UncheckedIOException("Could not read " + path + ": " + e, e);
    }
  }
}
