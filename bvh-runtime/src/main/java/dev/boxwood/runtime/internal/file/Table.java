package dev.boxwood.runtime.internal.file;

import dev.boxwood.proto.FileLayout;
import dev.boxwood.proto.Header;
import dev.boxwood.proto.Section;

/** Where a section lies in its file. A section that the file lacks has no bytes. */
record Table(long offset, long bytes, int chunkShift) {
  static Table find(Header header, int field) {
    int shift = FileLayout.chunkShift(field, header.getChunkShift());
    for (Section section : header.getSectionsList()) {
      if (section.getField() == field) {
        return new Table(section.getOffset(), section.getLength(), shift);
      }
    }
    return new Table(0, 0, shift);
  }

  /** Returns the bytes from the first through the last, gaps included. */
  long span() {
    return FileLayout.span(bytes, chunkShift);
  }

  long words() {
    return bytes / Integer.BYTES;
  }

  long positionOfWord(long index) {
    return offset + FileLayout.position(index * Integer.BYTES, chunkShift);
  }
}
