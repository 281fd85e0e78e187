package dev.veracity.console.api;

import dev.veracity.core.error.UsageException;
import dev.veracity.core.file.InputFile;
import io.javalin.http.Context;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import javax.servlet.MultipartConfigElement;
import javax.servlet.http.Part;
import org.apache.commons.io.FileUtils;
import org.eclipse.jetty.http.MultiPartFormInputStream;

/** The files of an upload that is a {@code multipart/form-data} form. */
final class FormFiles {
  /** A part of more bytes than this goes to disk, and not to memory. */
  private static final int IN_MEMORY = 1;

  private FormFiles() {}

  /** Lends them as temporary files, in a folder that only its owner can enter. */
  static <T> T spool(Context http, Function<List<InputFile>, T> reader) throws IOException {
    Path folder = Files.createTempDirectory("veracity-form-");
    try {
      List<InputFile> files = new ArrayList<>();
      for (Part part : parts(http, folder)) {
        if (part.getSubmittedFileName() == null) {
          throw new UsageException(
              "The form's part " + part.getName() + " is no file. Put parameters in the query.");
        }
        String number = Integer.toString(files.size());
        part.write(number);
        files.add(
            InputFile.of(folder.resolve(number), FileNames.ofUpload(part.getSubmittedFileName())));
      }
      return reader.apply(files);
    } finally {
      FileUtils.deleteDirectory(folder.toFile());
    }
  }

  private static Collection<Part> parts(Context http, Path folder) throws IOException {
    MultiPartFormInputStream form =
        new MultiPartFormInputStream(
            Bodies.upload(http),
            http.contentType(),
            new MultipartConfigElement(folder.toString(), -1, -1, IN_MEMORY),
            folder.toFile());
    try {
      return form.getParts();
    } catch (IOException | IllegalStateException e) {
      if (e.getCause() instanceof Problem) {
        throw (Problem) e.getCause();
      }
      throw new UsageException(
          "The form could not be read whole (" + e.getMessage() + "). Send it again.", e);
    }
  }
}
