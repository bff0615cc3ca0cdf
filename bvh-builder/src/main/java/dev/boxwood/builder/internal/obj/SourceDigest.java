package dev.boxwood.builder.internal.obj;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;

/**
 * A digest of the text of an OBJ file and its MTL files, which shows whether they changed. It is
 * their length and two CRCs with different polynomials: 64 check bits at the speed of memory.
 */
public final class SourceDigest {
  private final CRC32 first = new CRC32();
  private final CRC32C second = new CRC32C();
  private long length;

  SourceDigest() {}

  /** Returns what reading the mesh would record, without parsing its geometry. */
  public static byte[] of(Path obj) throws IOException {
    SourceDigest digest = new SourceDigest();
    Set<String> libraries = new LinkedHashSet<>();
    try (TextSource source = new TextSource(obj, digest)) {
      for (TextBlock block = new TextBlock(); source.next(block); ) {
        libraries.addAll(BlockScanner.libraries(block));
      }
    } catch (SyntaxException e) {
      // Reading the mesh will say what is wrong. It never recorded this.
      return new SourceDigest().finish();
    }
    MaterialLibrary.load(obj, libraries, digest, new ArrayList<>());
    return digest.finish();
  }

  void add(TextBlock block) {
    first.update(block.bytes, 0, block.length);
    second.update(block.bytes, 0, block.length);
    length += block.length;
  }

  byte[] finish() {
    return ByteBuffer.allocate(Long.BYTES + 2 * Integer.BYTES)
        .putLong(length)
        .putInt((int) first.getValue())
        .putInt((int) second.getValue())
        .array();
  }
}
