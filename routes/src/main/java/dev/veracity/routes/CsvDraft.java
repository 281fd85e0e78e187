package dev.veracity.routes;

import dev.veracity.core.file.Draft;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import org.apache.camel.CamelContext;
import org.apache.camel.Exchange;
import org.apache.camel.dataformat.csv.CsvDataFormat;
import org.apache.camel.dataformat.zipfile.ZipFileDataFormat;
import org.apache.camel.support.DefaultExchange;

/**
 * A CSV file, zipped or not, that stays hidden until it is complete and on disk. Its header comes
 * last, when all columns are known.
 */
final class CsvDraft implements Closeable {
  private final Path target;
  private final boolean zip;
  private final Draft lines;
  private final CsvDataFormat csv = new CsvDataFormat().setRecordSeparator("\n").setLazyLoad(true);

  /** Tells the data formats the charset and the name of the zip's entry. */
  private final Exchange settings;

  private int narrowest = Integer.MAX_VALUE;

  CsvDraft(CamelContext context, Path target, boolean zip) throws IOException {
    this.target = target;
    this.zip = zip;
    this.settings = new DefaultExchange(context);
    settings.setProperty(Exchange.CHARSET_NAME, "UTF-8");
    settings
        .getMessage()
        .setHeader(Exchange.FILE_NAME, Folders.stem(String.valueOf(target.getFileName())) + ".csv");
    csv.start();
    this.lines = Draft.beside(target);
  }

  /** A line may lack cells at its end. */
  void add(List<List<String>> more) throws Exception {
    more.forEach(line -> narrowest = Math.min(narrowest, line.size()));
    csv.marshal(settings, more, lines.append());
  }

  Path publish(List<String> header) throws Exception {
    if (narrowest == header.size()) {
      return publish(header, lines);
    }
    try (Draft padded = Draft.beside(target)) {
      csv.marshal(
          settings,
          padded((Iterator<?>) csv.unmarshal(settings, lines.bytes()), header.size()),
          padded.append());
      return publish(header, padded);
    }
  }

  private Path publish(List<String> header, Draft body) throws Exception {
    ByteArrayOutputStream top = new ByteArrayOutputStream();
    csv.marshal(settings, List.of(header), top);
    try (Draft file = Draft.beside(target);
        InputStream content =
            new SequenceInputStream(new ByteArrayInputStream(top.toByteArray()), body.bytes())) {
      if (zip) {
        new ZipFileDataFormat().marshal(settings, content, new BufferedOutputStream(file.append()));
      } else {
        content.transferTo(file.append());
      }
      file.sync();
      file.publish();
    }
    return target;
  }

  private static Iterator<List<?>> padded(Iterator<?> lines, int width) {
    return new Iterator<>() {
      @Override
      public boolean hasNext() {
        return lines.hasNext();
      }

      @Override
      public List<?> next() {
        List<Object> line = new ArrayList<>((List<?>) lines.next());
        line.addAll(Collections.nCopies(width - line.size(), ""));
        return line;
      }
    };
  }

  @Override
  public void close() throws IOException {
    lines.close();
  }
}
