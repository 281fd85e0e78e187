package dev.veracity.core.message;

import javax.annotation.Nullable;

/** The body of a batch: it stands for a file whose bytes the store holds in pieces. */
public final class FileBody implements Body {
  private final long fileId;
  private final long size;

  public FileBody(long fileId, long size) {
    this.fileId = fileId;
    this.size = size;
  }

  public long fileId() {
    return fileId;
  }

  public long size() {
    return size;
  }

  @Override
  public boolean hasFields() {
    return false;
  }

  @Nullable
  @Override
  public Object get(FieldPath path) {
    return null;
  }

  @Nullable
  @Override
  public Object payload() {
    return null;
  }

  @Nullable
  @Override
  public String text() {
    return null;
  }

  @Override
  public Body with(FieldPath path, @Nullable Object value) {
    throw new UnchangeableException("a batch is a whole file and has no fields");
  }

  @Override
  public Body withText(@Nullable String text) {
    throw new UnchangeableException("a batch is a whole file and can't be edited as text");
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof FileBody && fileId == ((FileBody) other).fileId;
  }

  @Override
  public int hashCode() {
    return Long.hashCode(fileId);
  }
}
