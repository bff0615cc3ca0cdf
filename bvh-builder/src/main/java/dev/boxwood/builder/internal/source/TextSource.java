package dev.boxwood.builder.internal.source;

import dev.boxwood.builder.internal.UserText;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.OptionalLong;

/** Streams text as blocks of whole statements, which can be scanned in any order. */
public final class TextSource {
  public static final int BLOCK_BYTES = 1 << 18;
  public static final int MAX_STATEMENT_BYTES = 1 << 26;

  private static final int MIN_BLOCK_BYTES = 1 << 12;

  private final InputStream text;
  private int blockBytes;
  private byte[] carried = {};
  private boolean ended;

  /** The size only spares a small file a large buffer. */
  public TextSource(InputStream bytes, OptionalLong size) throws IOException {
    text = UserText.asUtf8(bytes);
    blockBytes = Math.clamp(size.orElse(0) + 1, MIN_BLOCK_BYTES, BLOCK_BYTES);
  }

  /**
   * Fills the block, or returns false at the end of the text.
   *
   * @throws SyntaxException if the statement after the last block is too long
   */
  public boolean next(TextBlock block) throws IOException, SyntaxException {
    if (ended) {
      return false;
    }
    int filled = carried.length;
    int wanted = Math.min(filled + blockBytes, MAX_STATEMENT_BYTES);
    blockBytes = BLOCK_BYTES;
    reserve(block, wanted);
    System.arraycopy(carried, 0, block.bytes, 0, filled);
    while (true) {
      filled += text.readNBytes(block.bytes, filled, wanted - filled);
      ended = filled < wanted;
      block.length = ended ? filled : lastCut(block.bytes, filled);
      if (ended || block.length > 0) {
        carried = Arrays.copyOfRange(block.bytes, block.length, filled);
        return block.length > 0;
      }
      if (filled == MAX_STATEMENT_BYTES) {
        block.length = filled;
        ended = true;
        throw new SyntaxException("the statement is longer than 64 MiB, which is the limit");
      }
      wanted = Math.min(2 * wanted, MAX_STATEMENT_BYTES);
      reserve(block, wanted);
    }
  }

  private static void reserve(TextBlock block, int length) {
    if (block.bytes.length <= length) {
      block.bytes = Arrays.copyOf(block.bytes, length + MIN_BLOCK_BYTES);
    }
  }

  /** Finds the end of the last whole line that has no backslash and so cannot be continued. */
  public static int lastCut(byte[] bytes, int length) {
    int cut = 0;
    for (int at = length - 1; at >= 0; at--) {
      if (bytes[at] == '\\') {
        cut = 0;
      } else if (endsLine(bytes, at, length)) {
        if (cut > 0) {
          break;
        }
        cut = at + 1;
      }
    }
    return cut;
  }

  private static boolean endsLine(byte[] bytes, int at, int length) {
    return bytes[at] == '\n'
        || (bytes[at] == '\r' && at + 1 < length && bytes[at + 1] != '\n' && bytes[at + 1] != '\r');
  }
}
