package dev.boxwood.builder.internal.write;

import static dev.boxwood.builder.internal.write.Section.wordsIn;
import static dev.boxwood.proto.LeafLayout.LANES;
import static dev.boxwood.proto.LeafLayout.POINTS;

import dev.boxwood.builder.internal.tree.LaneBatch;
import dev.boxwood.builder.internal.tree.Pairs;
import dev.boxwood.builder.internal.write.TreeLayout.Block;
import dev.boxwood.proto.LeafLayout;
import dev.boxwood.runtime.internal.sah.PackedBoxes;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Encodes one slab of the leaves section. */
final class LeafEncoder {
  private static final int BATCH_BLOCKS = 32;

  private final LaneBatch batch;
  private final BitSet doubleSided;
  private final boolean remainders;
  private final int[] words = new int[wordsIn(LeafLayout.bytes(LANES))];

  private LeafEncoder(Pairs pairs, BitSet doubleSided) {
    batch = new LaneBatch(pairs, BATCH_BLOCKS * LANES);
    this.doubleSided = doubleSided;
    remainders = pairs.mesh.remainders.length > 0;
  }

  static Section.Encoder of(TreeLayout layout, Pairs pairs, BitSet doubleSided) {
    return (from, slab) -> {
      Arrays.fill(slab.array(), slab.arrayOffset(), slab.arrayOffset() + slab.limit(), (byte) 0);
      IntBuffer out = slab.asIntBuffer();
      if (from == 0) {
        out.put(wordsIn(LeafLayout.NEXT), LeafLayout.NONE);
      }
      LeafEncoder encoder = new LeafEncoder(pairs, doubleSided);
      List<Block> blocks = layout.slabs.get((int) (from / layout.slabBytes));
      for (int first = 0; first < blocks.size(); first += BATCH_BLOCKS) {
        encoder.encode(blocks.subList(first, Math.min(blocks.size(), first + BATCH_BLOCKS)), out);
      }
    };
  }

  private void encode(List<Block> blocks, IntBuffer out) {
    int count = 0;
    for (Block block : blocks) {
      System.arraycopy(block.leaf().lanes, block.first(), batch.items, count, block.count());
      count += block.count();
    }
    batch.load(count);
    int first = 0;
    for (Block block : blocks) {
      encode(block, first);
      int last = wordsIn(LeafLayout.tagAt(block.count(), LANES + block.count() - 1));
      out.put(wordsIn(block.offset()), words, 0, last + 1);
      first += block.count();
    }
  }

  private void encode(Block block, int first) {
    int lanes = block.count();
    int slots = 0;
    // The bits of floats that are not negative order as the floats do.
    int largestCoordinate = 0;
    int largestExtent = 0;
    int row = wordsIn(LeafLayout.coordinateAt(lanes, 0, 0, 0));
    float[] points = batch.points;
    for (int lane = 0; lane < lanes; lane++) {
      for (int axis = 0; axis < 3; axis++) {
        int from = (first + lane) * LaneBatch.LANE_FLOATS + axis;
        int to = row + axis * POINTS * lanes + lane;
        int low = Integer.MAX_VALUE;
        int high = Integer.MIN_VALUE;
        for (int point = 0; point < POINTS; point++) {
          float value = points[from + 3 * point];
          words[to + point * lanes] = Float.floatToRawIntBits(value);
          low = Math.min(low, PackedBoxes.pack(value));
          high = Math.max(high, PackedBoxes.pack(value));
        }
        largestCoordinate = Math.max(largestCoordinate, Math.max(~low, high));
        float extent = PackedBoxes.unpack(high) - PackedBoxes.unpack(low);
        largestExtent = Math.max(largestExtent, Float.floatToRawIntBits(extent));
      }
      putTags(first + lane, lanes, lane);
      slots |= (Pairs.isPair(batch.items[first + lane]) ? 1 << LANES | 1 : 1) << lane;
    }
    words[0] =
        LeafLayout.head(
            slots,
            Float.intBitsToFloat(largestCoordinate),
            Float.intBitsToFloat(largestExtent),
            remainders);
    words[wordsIn(LeafLayout.NEXT)] = block.next();
  }

  private void putTags(int from, int lanes, int lane) {
    int item = batch.items[from];
    words[wordsIn(LeafLayout.tagAt(lanes, lane))] = tag(Pairs.triangle(item), batch.rotation(from));
    words[wordsIn(LeafLayout.tagAt(lanes, LANES + lane))] =
        Pairs.isPair(item) ? tag(batch.partner(from), batch.partnerRotation(from)) : 0;
  }

  private int tag(int triangle, int rotation) {
    return LeafLayout.tag(triangle, rotation, doubleSided.get(triangle));
  }
}
