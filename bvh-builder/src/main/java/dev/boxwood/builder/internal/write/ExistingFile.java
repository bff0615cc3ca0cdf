package dev.boxwood.builder.internal.write;

import com.google.protobuf.CodedInputStream;
import com.google.protobuf.InvalidProtocolBufferException;
import dev.boxwood.proto.FileLayout;
import dev.boxwood.proto.Header;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.zip.CRC32C;
import java.util.zip.CheckedOutputStream;
import org.apache.commons.io.IOUtils;

/** What a build needs to know about the file that it would replace. */
public final class ExistingFile {
  private ExistingFile() {}

  /** Returns the header of a file, if that is a baked file of this version. */
  public static Optional<Header> header(Path file) throws IOException {
    try (InputStream stream = Files.newInputStream(file)) {
      CodedInputStream in = CodedInputStream.newInstance(stream);
      in.setSizeLimit(2 * FileLayout.MAX_HEADER_BYTES);
      if (in.readTag() != FileLayout.MAGIC_TAG
          || in.readFixed32() != FileLayout.MAGIC
          || in.readTag() != FileLayout.HEADER_TAG) {
        return Optional.empty();
      }
      return Optional.of(Header.parseFrom(in.readByteArray()))
          .filter(header -> header.getFormatVersion() == FileLayout.FORMAT_VERSION);
    } catch (InvalidProtocolBufferException e) {
      return Optional.empty();
    }
  }

  /** Returns whether a file has the length that its header states, and the right checksum. */
  public static boolean isWhole(Path file, Header header) throws IOException {
    if (Files.size(file) != header.getFileBytes()) {
      return false;
    }
    CRC32C checksum = new CRC32C();
    try (InputStream in = Files.newInputStream(file);
        OutputStream summed = new CheckedOutputStream(OutputStream.nullOutputStream(), checksum)) {
      long covered = header.getFileBytes() - FileLayout.FIXED_RECORD_BYTES;
      IOUtils.copyLarge(in, summed, 0, covered, new byte[1 << 16]);
      return Arrays.equals(
          in.readNBytes(FileLayout.FIXED_RECORD_BYTES), RecordStream.closing(checksum));
    }
  }
}
