package dev.veracity.core.file;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.veracity.core.message.UnreadableTextException;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import javax.annotation.Nullable;
import org.apache.commons.io.IOUtils;

/**
 * Decodes strictly, and names the line of a fault. Text with no byte order mark and no stated
 * encoding is read as ASCII until the first other byte, however late that comes, and its encoding
 * is chosen there.
 */
final class TextReader extends Reader {
  private static final int CHUNK = 1 << 16;

  private final InputStream in;
  private final ByteBuffer bytes = ByteBuffer.allocate(CHUNK).flip();
  private final CharBuffer chars = CharBuffer.allocate(CHUNK).flip();
  private CharsetDecoder decoder;
  private boolean undecided;
  @Nullable private LatinPages rivals;
  private boolean exhausted;
  private long line = 1;
  private char last;

  TextReader(InputStream in, @Nullable Charset stated) throws IOException {
    this.in = in;
    fill();
    this.decoder = Encodings.atStart(bytes, stated).newDecoder();
    this.undecided = stated == null && decoder.charset().equals(US_ASCII);
  }

  @Override
  public int read(char[] target, int offset, int length) throws IOException {
    while (!chars.hasRemaining()) {
      if (exhausted && !bytes.hasRemaining()) {
        return -1;
      }
      decode();
    }
    int count = Math.min(length, chars.remaining());
    chars.get(target, offset, count);
    return count;
  }

  private void decode() throws IOException {
    fill();
    CoderResult result = decoder.decode(bytes, chars.clear(), exhausted);
    chars.flip();
    boolean garbled = false;
    if (rivals != null) {
      Charset rival = rivals.rival(chars, result.isError() || (exhausted && !bytes.hasRemaining()));
      int garbling = Encodings.indexOfGarbling(last, chars);
      garbled = garbling >= 0;
      if (rival != null) {
        chars.limit(rivals.firstSign());
        countLines();
        throw Encodings.another(rival.name(), line);
      }
      chars.limit(garbled ? garbling : chars.limit());
    }
    countLines();
    if (result.isError() && undecided) {
      fill();
      Charset found = Encodings.beyondAscii(last, bytes, line);
      decoder = found.newDecoder();
      undecided = false;
      rivals = found.equals(Encodings.WINDOWS_1252) ? new LatinPages(chars) : null;
    } else if (result.isError() || garbled) {
      Charset charset = decoder.charset();
      throw new UnreadableTextException(
          line, "the text so far is " + charset + ", but bytes here are not. " + Encodings.FIX);
    }
  }

  private void fill() throws IOException {
    bytes.compact();
    int wanted = exhausted ? 0 : bytes.remaining();
    int read = IOUtils.read(in, bytes.array(), bytes.position(), wanted);
    exhausted |= read < wanted;
    bytes.position(bytes.position() + read).flip();
  }

  private void countLines() {
    char[] text = chars.array();
    int end = chars.limit();
    for (int i = 0; i < end; i++) {
      char c = text[i];
      if (c <= '\r' && (c == '\n' || c == '\r')) {
        line += c == '\n' && (i == 0 ? last : text[i - 1]) == '\r' ? 0 : 1;
      }
    }
    last = end == 0 ? last : text[end - 1];
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
