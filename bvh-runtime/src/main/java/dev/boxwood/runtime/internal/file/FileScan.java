package dev.boxwood.runtime.internal.file;

import dev.boxwood.proto.BvhFile;
import dev.boxwood.proto.FileCodec;
import dev.boxwood.proto.FileLayout;
import dev.boxwood.proto.Header;
import dev.boxwood.proto.LeafLayout;
import dev.boxwood.proto.NodeLayout;
import dev.boxwood.runtime.BvhFileException;
import dev.boxwood.runtime.BvhFileException.Reason;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.BitSet;
import java.util.OptionalInt;
import java.util.zip.CRC32C;

/**
 * Reads a file once from start to end, to check its checksum and that its references form a tree.
 * References only point forward, so each has been seen by the time its target comes by.
 */
final class FileScan {
  /** Small enough to stay in the cache between the read and the checksum. */
  private static final int BUFFER_BYTES = 1 << 18;

  private final String name;
  private final ByteSource source;
  private final Table nodes;
  private final Table leaves;
  private final int maxDepth;
  private final CRC32C checksum = new CRC32C();

  /** Zero for a node that nothing has referred to. */
  private final byte[] depths;

  private final BitSet blockStarts = new BitSet();
  private final long leafSpan;

  /** Kept until the end, as a wrong checksum is the better explanation. */
  private String fault = "";

  private FileScan(String name, ByteSource source, Header header) {
    this.name = name;
    this.source = source;
    nodes = Table.find(header, BvhFile.NODES_FIELD_NUMBER);
    leaves = Table.find(header, BvhFile.LEAVES_FIELD_NUMBER);
    leafSpan = leaves.span();
    maxDepth = header.getStoredDepth();
    depths = new byte[(int) (nodes.span() / NodeLayout.BYTES)];
    depths[0] = 1;
  }

  static void check(String name, ByteSource source, Header header) throws IOException {
    new FileScan(name, source, header).check();
  }

  private void check() throws IOException {
    long end = source.size() - FileLayout.FIXED_RECORD_BYTES;
    if (leaves.offset() < nodes.offset()) {
      throw new BvhFileException(name, Reason.DAMAGED, "the leaves come before the nodes");
    }
    long[] cuts = {
      0,
      nodes.offset(),
      nodes.offset() + nodes.span(),
      leaves.offset(),
      leaves.offset() + leafSpan,
      end
    };
    try (Arena arena = Arena.ofConfined()) {
      ByteBuffer buffer = arena.allocate(Math.min(end, BUFFER_BYTES), 64).asByteBuffer();
      buffer.order(ByteOrder.LITTLE_ENDIAN);
      for (int part = 0; part + 1 < cuts.length; part++) {
        for (long at = cuts[part]; at < cuts[part + 1]; at += buffer.limit()) {
          source.read(at, buffer.clear().limit((int) Math.min(BUFFER_BYTES, cuts[part + 1] - at)));
          checksum.update(buffer);
          if (part == 1) {
            checkNodes(buffer, (int) ((at - cuts[part]) / NodeLayout.BYTES));
          } else if (part == 3) {
            checkBlocks(buffer, (int) ((at - cuts[part]) / LeafLayout.UNIT_BYTES));
          }
        }
      }
    }
    OptionalInt stored = FileCodec.storedChecksum(source.read(end, FileLayout.FIXED_RECORD_BYTES));
    int computed = (int) checksum.getValue();
    if (stored.isEmpty()) {
      fault = "it does not end in a checksum";
    } else if (stored.getAsInt() != computed) {
      fault =
          "its checksum is "
              + Integer.toHexString(computed)
              + " and should be "
              + Integer.toHexString(stored.getAsInt());
    }
    if (!fault.isEmpty()) {
      throw new BvhFileException(name, Reason.DAMAGED, fault);
    }
  }

  private void checkNodes(ByteBuffer buffer, int first) {
    for (int i = 0; i < buffer.limit() / NodeLayout.BYTES; i++) {
      int depth = Byte.toUnsignedInt(depths[first + i]);
      for (int column = 0; depth > 0 && column < NodeLayout.WIDTH; column++) {
        int child = buffer.getInt(i * NodeLayout.BYTES + NodeLayout.CHILDREN + 4 * column);
        if (child < 0) {
          claimBlock(child, 0);
        } else if (child <= first + i || child >= depths.length || depths[child] != 0) {
          fault = "node " + (first + i) + " refers to node " + child + ", so the nodes are no tree";
        } else if (depth == maxDepth) {
          fault = "the tree is deeper than the " + maxDepth + " levels that its header says";
        } else {
          depths[child] = (byte) (depth + 1);
        }
      }
    }
  }

  private void checkBlocks(ByteBuffer buffer, int first) {
    if (first == 0
        && (buffer.getInt(0) != 0 || buffer.getInt(LeafLayout.NEXT) != LeafLayout.NONE)) {
      fault = "the leaves do not start with the empty block";
    }
    int end = first + buffer.limit() / LeafLayout.UNIT_BYTES;
    for (int unit = blockStarts.nextSetBit(first);
        unit >= 0 && unit < end;
        unit = blockStarts.nextSetBit(unit + 1)) {
      claimBlock(buffer.getInt((unit - first) * LeafLayout.UNIT_BYTES + LeafLayout.NEXT), unit);
    }
  }

  private void claimBlock(int reference, int afterUnit) {
    if (reference == LeafLayout.NONE) {
      return;
    }
    long offset = LeafLayout.offset(reference);
    int unit = (int) (offset / LeafLayout.UNIT_BYTES);
    long end = offset + LeafLayout.bytes(LeafLayout.lanes(reference)) + LeafLayout.TAIL_BYTES;
    if (reference >= 0 || unit <= afterUnit || end > leafSpan || blockStarts.get(unit)) {
      fault = "a reference to the block at unit " + unit + " does not belong in a tree";
    } else {
      blockStarts.set(unit);
    }
  }
}
