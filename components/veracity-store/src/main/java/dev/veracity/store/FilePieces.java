package dev.veracity.store;

import dev.veracity.core.error.StoreException;
import dev.veracity.store.codec.Blobs;
import dev.veracity.store.database.Cells;
import dev.veracity.store.database.Database;
import dev.veracity.store.database.Sql;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.sql.SQLException;
import java.util.Map;
import java.util.Objects;

/**
 * A stored file, read piece by piece. Its last piece says so, which tells an end from a deletion.
 */
final class FilePieces extends InputStream {
  // H2 writes the last piece again with the next commit, so a commit holds many small ones.
  static final int PIECE_BYTES = 64 * 1024;
  static final int PIECES_A_COMMIT = 32;

  private final Database database;
  private final long fileId;
  private int nextPiece;
  private boolean last;
  private ByteBuffer piece;

  FilePieces(Database database, long fileId) {
    this.database = database;
    this.fileId = fileId;
    this.piece = fetch();
  }

  /** Deletes a few pieces, so that memory stays bounded. False if none was left. */
  static boolean deleteSome(Sql sql, long fileId) throws SQLException {
    Integer first =
        sql.first(
            "SELECT piece FROM veracity_file_piece WHERE file_id = ? ORDER BY file_id, piece LIMIT 1",
            Cells::integer,
            fileId);
    if (first != null) {
      sql.update(
          "DELETE FROM veracity_file_piece WHERE file_id = ? AND piece < ?",
          fileId,
          first + PIECES_A_COMMIT);
    }
    return first != null;
  }

  /** Makes it unreadable at once. Its pieces, which may be gigabytes, wait for {@link #sweep}. */
  static void markDeleted(Sql sql, long fileId) throws SQLException {
    if (!sql.exists("SELECT 1 FROM veracity_deleted_file WHERE file_id = ?", fileId)) {
      sql.update("INSERT INTO veracity_deleted_file VALUES (?)", fileId);
    }
  }

  /** Removes the pieces of deleted files, in short commits. */
  static void sweep(Database database) {
    for (long fileId : database.list("SELECT file_id FROM veracity_deleted_file", Cells::number)) {
      boolean more = true;
      while (more) {
        more = database.write(sql -> sweepSome(sql, fileId));
      }
    }
  }

  private static boolean sweepSome(Sql sql, long fileId) throws SQLException {
    String marked = " FROM veracity_deleted_file WHERE file_id = ?";
    if (sql.exists(sql.dialect().locking("SELECT 1" + marked), fileId) && deleteSome(sql, fileId)) {
      return true;
    }
    sql.update("DELETE" + marked, fileId);
    return false;
  }

  @Override
  public int read() {
    return fill() ? piece.get() & 0xFF : -1;
  }

  @Override
  public int read(byte[] target, int offset, int length) {
    Objects.checkFromIndexSize(offset, length, target.length);
    if (length > 0 && !fill()) {
      return -1;
    }
    int count = Math.min(length, piece.remaining());
    piece.get(target, offset, count);
    return count;
  }

  @Override
  public int available() {
    return piece.remaining();
  }

  private boolean fill() {
    while (!piece.hasRemaining() && !last) {
      piece = fetch();
    }
    return piece.hasRemaining();
  }

  private ByteBuffer fetch() {
    Map.Entry<Boolean, byte[]> stored =
        database.first(
            "SELECT is_last, content FROM veracity_file_piece p WHERE file_id = ? AND piece = ? AND NOT EXISTS"
                + " (SELECT 1 FROM veracity_deleted_file d WHERE d.file_id = p.file_id)",
            cells -> Map.entry(cells.flag(), cells.bytes()),
            fileId,
            nextPiece);
    if (stored == null) {
      throw new StoreException(
          "File " + fileId + " is not in the store: its batch has been deleted.");
    }
    nextPiece++;
    last = stored.getKey();
    return ByteBuffer.wrap(Blobs.unpack(stored.getValue()));
  }
}
