package dev.boxwood.conformance.queries;

import dev.boxwood.proto.BvhFile;
import dev.boxwood.proto.Header;
import dev.boxwood.proto.Section;
import dev.boxwood.proto.internal.protobuf.ByteString;
import dev.boxwood.proto.internal.protobuf.CodedOutputStream;
import dev.boxwood.proto.internal.protobuf.UnknownFieldSet;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.CRC32C;

/**
 * Takes a file apart with stock protobuf and puts it together again, so that a test can change
 * anything between. It follows docs/format.md and uses none of the library's layout classes.
 */
final class FileParts {
  static final int NODES = BvhFile.NODES_FIELD_NUMBER;
  static final int LEAVES = BvhFile.LEAVES_FIELD_NUMBER;
  static final int NOTHING = 0x8000_0000;

  final Header.Builder header;

  /** Each field's chunks, joined with nothing between them. */
  final Map<Integer, byte[]> payloads = new HashMap<>();

  FileParts(byte[] file) throws IOException {
    header = BvhFile.parseFrom(file).getHeader().toBuilder();
    UnknownFieldSet records = UnknownFieldSet.parseFrom(file);
    for (Section section : header.getSectionsList()) {
      ByteString joined =
          ByteString.copyFrom(records.getField(section.getField()).getLengthDelimitedList());
      payloads.put(section.getField(), joined.toByteArray());
    }
  }

  /** Returns a view through which a section can be read and changed. */
  ByteBuffer section(int field) {
    return ByteBuffer.wrap(payloads.get(field)).order(ByteOrder.LITTLE_ENDIAN);
  }

  /** Returns where in the nodes a child's reference lies, if they are one chunk. */
  static int childAt(int node, int column) {
    return 256 * node + 4 * (6 * 8 + column);
  }

  /** Returns where in the leaves a block lies, if they are one chunk. */
  static int blockAt(int reference) {
    return 32 * ((reference & 0x7fff_ffff) >> 3);
  }

  FileParts add(int index, int field, byte[] payload, boolean required) {
    header.addSections(
        index,
        Section.newBuilder().setField(field).setOffset(1).setLength(1).setRequired(required));
    payloads.put(field, payload);
    return this;
  }

  /** Lays the file out, with true offsets and a true checksum. */
  byte[] bytes() throws IOException {
    // Offsets have a fixed width, so the second pass moves nothing.
    write();
    return withChecksum(write());
  }

  private byte[] write() throws IOException {
    ByteString.Output file = ByteString.newOutput();
    BvhFile.newBuilder().setMagic(0x44575842).setHeader(header).build().writeTo(file);
    for (Section.Builder section : header.getSectionsBuilderList()) {
      int field = section.getField();
      byte[] payload = payloads.get(field);
      int chunk = 1 << (field == BvhFile.CATALOG_FIELD_NUMBER ? 30 : header.getChunkShift());
      section.setOffset(Math.ceilDiv(file.size() + 16, 64) * 64L).setLength(payload.length);
      for (int at = 0; at < payload.length; at += chunk) {
        int length = Math.min(chunk, payload.length - at);
        int gap = at == 0 ? (int) section.getOffset() - file.size() : 256;
        int head =
            CodedOutputStream.computeTagSize(field)
                + CodedOutputStream.computeUInt32SizeNoTag(length);
        int zeros = gap - head - 3;
        CodedOutputStream records = CodedOutputStream.newInstance(file);
        records.writeRawBytes(new byte[] {0x1a, (byte) (zeros | 0x80), (byte) (zeros >> 7)});
        records.writeRawBytes(new byte[zeros]);
        records.writeByteArray(field, payload, at, length);
        records.flush();
      }
    }
    file.write(new byte[] {0x7d, 0, 0, 0, 0});
    header.setFileBytes(file.size());
    return file.toByteString().toByteArray();
  }

  /** Makes the last four bytes the checksum, in place. */
  static byte[] withChecksum(byte[] file) {
    if (file.length >= 5) {
      CRC32C checksum = new CRC32C();
      checksum.update(file, 0, file.length - 5);
      ByteBuffer.wrap(file)
          .order(ByteOrder.LITTLE_ENDIAN)
          .putInt(file.length - 4, (int) checksum.getValue());
    }
    return file;
  }
}
