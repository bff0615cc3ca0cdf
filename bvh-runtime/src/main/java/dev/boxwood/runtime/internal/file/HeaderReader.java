package dev.boxwood.runtime.internal.file;

import dev.boxwood.proto.BvhFile;
import dev.boxwood.proto.FileCodec;
import dev.boxwood.proto.FileLayout;
import dev.boxwood.proto.Header;
import dev.boxwood.proto.LeafLayout;
import dev.boxwood.proto.NodeLayout;
import dev.boxwood.proto.RimLayout;
import dev.boxwood.proto.Section;
import dev.boxwood.proto.Vector;
import dev.boxwood.runtime.BvhFileException;
import dev.boxwood.runtime.BvhFileException.Reason;
import java.io.IOException;
import java.nio.ByteBuffer;

/**
 * Reads a header and checks all that it says of the file, in time that the file's size does not
 * affect.
 */
final class HeaderReader {
  private static final long MAX_FILE_BYTES = 1L << 48;

  private final String name;
  private final ByteSource source;

  private HeaderReader(String name, ByteSource source) {
    this.name = name;
    this.source = source;
  }

  static Header read(String name, ByteSource source) throws IOException {
    return new HeaderReader(name, source).read();
  }

  private Header read() throws IOException {
    long size = source.size();
    ByteBuffer start = source.read(0, (int) Math.min(size, FileCodec.START_BYTES));
    if (size == 0) {
      throw failure(Reason.TRUNCATED, "it is empty");
    }
    if (!FileCodec.hasMagic(start)) {
      throw failure(Reason.FOREIGN, "bake a mesh with `boxwood build` to get one");
    }
    requireBytes(FileCodec.START_BYTES);
    FileCodec.HeaderSpan span = FileCodec.findHeader(start).orElse(null);
    if (span == null) {
      throw failure(Reason.DAMAGED, "no header follows the magic number");
    }
    requireBytes(span.end());
    Header header = parse(source.read(span.offset(), span.bytes()));
    checkVersion(header);
    // Sections first, as a file that was serialized again is also shorter.
    checkSections(header, span.end());
    checkLength(header.getFileBytes(), size);
    checkContent(header);
    return header;
  }

  private void requireBytes(int least) throws BvhFileException {
    if (source.size() < least) {
      throw failure(
          Reason.TRUNCATED, "it ends inside its header, after " + source.size() + " bytes");
    }
  }

  private Header parse(ByteBuffer bytes) throws BvhFileException {
    try {
      return Header.parseFrom(bytes);
    } catch (IOException e) {
      throw failure(Reason.DAMAGED, "the header cannot be parsed");
    }
  }

  private void checkVersion(Header header) throws BvhFileException {
    long version = Integer.toUnsignedLong(header.getFormatVersion());
    require(version > 0, "the header has no format version");
    if (version > FileLayout.FORMAT_VERSION) {
      throw failure(
          Reason.TOO_NEW,
          "it has format version "
              + version
              + " and this release reads up to "
              + FileLayout.FORMAT_VERSION);
    }
    if (header.getRequiredFeaturesCount() > 0) {
      String feature = header.getRequiredFeatures(0).replaceAll("\\p{Cntrl}", "?");
      throw failure(Reason.TOO_NEW, "it needs the feature '" + feature + "'");
    }
  }

  private void checkLength(long stated, long size) throws BvhFileException {
    String sizes = "it has " + size + " bytes and its header says " + stated;
    if (size < stated) {
      throw failure(Reason.TRUNCATED, sizes);
    }
    require(size == stated, sizes + "; was something added to its end?");
  }

  private void checkSections(Header header, long end) throws IOException {
    int shift = header.getChunkShift();
    require(
        shift >= FileLayout.MIN_CHUNK_SHIFT && shift <= FileLayout.MAX_CHUNK_SHIFT,
        "the chunk size is out of range");
    long last = header.getFileBytes() - FileLayout.FIXED_RECORD_BYTES;
    require(last > 0 && last < MAX_FILE_BYTES, "the length is out of range");
    int seen = 0;
    for (Section section : header.getSectionsList()) {
      int field = section.getField();
      long length = section.getLength();
      require(
          section.getOffset() == FileLayout.sectionStart(end) && length > 0 && length < last,
          "a section is out of place");
      int sectionShift = FileLayout.chunkShift(field, shift);
      long next = section.getOffset() + FileLayout.span(length, sectionShift);
      require(next <= last, "a section passes the end");
      if (isKnown(field)) {
        require((seen & (1 << field)) == 0, "a section is listed twice");
        seen |= 1 << field;
        int gap = (int) (section.getOffset() - end);
        byte[] framing = FileLayout.framing(gap, field, (int) Math.min(length, 1L << sectionShift));
        require(
            section.getOffset() > source.size()
                || source.read(end, gap).equals(ByteBuffer.wrap(framing)),
            "a section is not where the header says; was the file serialized again?");
      } else if (section.getRequired()) {
        throw failure(Reason.TOO_NEW, "it needs section " + field);
      }
      end = next;
    }
    require(end == last, "the sections do not fill it");
  }

  private static boolean isKnown(int field) {
    return (field >= BvhFile.NODES_FIELD_NUMBER && field <= BvhFile.CATALOG_FIELD_NUMBER)
        || (field >= BvhFile.REMAINDERS_FIELD_NUMBER && field <= BvhFile.RIM_NODES_FIELD_NUMBER);
  }

  private void checkContent(Header header) throws BvhFileException {
    long nodes = Table.find(header, BvhFile.NODES_FIELD_NUMBER).span();
    long leaves = Table.find(header, BvhFile.LEAVES_FIELD_NUMBER).span();
    require(
        nodes > 0 && nodes % NodeLayout.BYTES == 0 && nodes / NodeLayout.BYTES <= 1 << 28,
        "the nodes have an impossible size");
    require(
        leaves >= LeafLayout.bytes(1) + LeafLayout.TAIL_BYTES
            && leaves % LeafLayout.UNIT_BYTES == 0
            && leaves / LeafLayout.UNIT_BYTES <= LeafLayout.MAX_UNITS,
        "the leaves have an impossible size");
    require(
        header.getStoredDepth() > 0 && header.getStoredDepth() <= NodeLayout.MAX_DEPTH,
        "the depth is out of range");
    int triangles = header.getMesh().getTriangles();
    require(
        triangles > 0 && triangles <= LeafLayout.MAX_TRIANGLES,
        "the triangle count is out of range");
    require(
        isFinite(header.getOrigin())
            && isFinite(header.getMesh().getMin())
            && isFinite(header.getMesh().getMax()),
        "the bounds are not finite");
    require(
        Table.find(header, BvhFile.CATALOG_FIELD_NUMBER).bytes() <= 1 << FileLayout.MAX_CHUNK_SHIFT,
        "the catalog is too large");
    long remainders = Table.find(header, BvhFile.REMAINDERS_FIELD_NUMBER).bytes();
    require(
        remainders == 0
            || remainders == (long) Float.BYTES * FileLayout.REMAINDER_WORDS * triangles,
        "the remainders are not those of its triangles");
    require(
        hasRows(header, BvhFile.WEIGHTS_FIELD_NUMBER, FileLayout.WEIGHT_WORDS)
            && hasRows(header, BvhFile.RIM_POINTS_FIELD_NUMBER, 6)
            && hasRows(header, BvhFile.RIM_NODES_FIELD_NUMBER, RimLayout.WORDS),
        "the weights or the rims have an impossible size");
  }

  /** Returns whether a section has whole rows of some words, and fits an array. */
  private static boolean hasRows(Header header, int field, int words) {
    Table table = Table.find(header, field);
    return table.bytes() % (Integer.BYTES * (long) words) == 0 && table.words() <= 1 << 30;
  }

  private static boolean isFinite(Vector vector) {
    return Double.isFinite(vector.getX())
        && Double.isFinite(vector.getY())
        && Double.isFinite(vector.getZ());
  }

  private void require(boolean condition, String cause) throws BvhFileException {
    if (!condition) {
      throw failure(Reason.DAMAGED, cause);
    }
  }

  private BvhFileException failure(Reason reason, String cause) {
    return new BvhFileException(name, reason, cause);
  }
}
