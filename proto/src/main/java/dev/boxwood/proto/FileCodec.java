package dev.boxwood.proto;

import com.google.protobuf.CodedInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.zip.Checksum;

/** Writes and reads the records around a file's sections: magic, header and checksum. */
public final class FileCodec {
  private static final int LONGEST_VARINT = 5;
  private static final int LENGTH_AT = FileLayout.FIXED_RECORD_BYTES + 1;

  /** This much of a file's start says where its header lies. */
  public static final int START_BYTES = LENGTH_AT + LONGEST_VARINT;

  /** Where in a file the header's message lies. */
  public record HeaderSpan(int offset, int bytes) {
    public int end() {
      return offset + bytes;
    }
  }

  private FileCodec() {}

  /** Returns the magic record and the header record. */
  public static byte[] opening(Header header) {
    return BvhFile.newBuilder().setMagic(FileLayout.MAGIC).setHeader(header).build().toByteArray();
  }

  /** Returns whether a file's first bytes, however few, are those of the magic record. */
  public static boolean hasMagic(ByteBuffer start) {
    long expected = (long) FileLayout.MAGIC << 8 | FileLayout.MAGIC_TAG;
    for (int i = 0; i < Math.min(start.limit(), FileLayout.FIXED_RECORD_BYTES); i++) {
      if (start.get(i) != (byte) (expected >>> (8 * i))) {
        return false;
      }
    }
    return true;
  }

  /** Finds the header from a file's first {@link #START_BYTES}, if one follows the magic record. */
  public static Optional<HeaderSpan> findHeader(ByteBuffer start) {
    CodedInputStream prefix = CodedInputStream.newInstance(start.slice(LENGTH_AT, LONGEST_VARINT));
    int length;
    try {
      length = prefix.readRawVarint32();
    } catch (IOException e) {
      return Optional.empty();
    }
    return start.get(LENGTH_AT - 1) == FileLayout.HEADER_TAG
            && length >= 0
            && length <= FileLayout.MAX_HEADER_BYTES
        ? Optional.of(new HeaderSpan(LENGTH_AT + prefix.getTotalBytesRead(), length))
        : Optional.empty();
  }

  /** Returns the record that ends a file whose other bytes have a checksum. */
  public static byte[] closing(Checksum checksum) {
    return BvhFile.newBuilder().setChecksum((int) checksum.getValue()).build().toByteArray();
  }

  /** Returns the checksum in a file's last record, if that is one. */
  public static OptionalInt storedChecksum(ByteBuffer closing) {
    return closing.get(0) == FileLayout.CHECKSUM_TAG
        ? OptionalInt.of(closing.order(ByteOrder.LITTLE_ENDIAN).getInt(1))
        : OptionalInt.empty();
  }
}
