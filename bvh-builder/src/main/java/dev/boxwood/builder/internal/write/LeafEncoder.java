package dev.boxwood.builder.internal.write;

import static dev.boxwood.builder.internal.write.Section.wordsIn;
import static dev.boxwood.proto.LeafLayout.LANES;

import dev.boxwood.builder.internal.tree.Box;
import dev.boxwood.builder.internal.tree.Pairs;
import dev.boxwood.builder.internal.write.TreeLayout.Block;
import dev.boxwood.proto.LeafLayout;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.BitSet;

/** Encodes the leaves section. */
record LeafEncoder(TreeLayout layout, Pairs pairs, BitSet doubleSided) implements Section.Encoder {
  @Override
  public void encode(long from, ByteBuffer slab) {
    Arrays.fill(slab.array(), (byte) 0);
    IntBuffer out = slab.asIntBuffer();
    if (from == 0) {
      out.put(wordsIn(LeafLayout.NEXT), LeafLayout.NONE);
    }
    int[] words = new int[wordsIn(LeafLayout.bytes(LANES))];
    float[] points = new float[3 * LeafLayout.POINTS];
    Box box = new Box();
    for (Block block : layout.slabs.get((int) (from / layout.slabBytes))) {
      encode(block, words, points, box);
      int end = LeafLayout.tagAt(block.count(), LANES + block.count() - 1) + Integer.BYTES;
      out.put(wordsIn(block.offset()), words, 0, wordsIn(end));
    }
  }

  private void encode(Block block, int[] words, float[] points, Box box) {
    int lanes = block.count();
    int slots = 0;
    float largestCoordinate = 0;
    float largestExtent = 0;
    for (int lane = 0; lane < lanes; lane++) {
      int item = block.lanes()[block.first() + lane];
      pairs.points(item, points);
      putPoints(points, lanes, lane, words);
      putTags(item, lanes, lane, words);
      slots |= (Pairs.isPair(item) ? 1 << LANES | 1 : 1) << lane;
      box.setAround(points, 0, 3, 6);
      box.grow(points[9], points[10], points[11]);
      largestCoordinate = Math.max(largestCoordinate, box.largestCoordinate());
      largestExtent = Math.max(largestExtent, box.longestSide());
    }
    words[0] = LeafLayout.head(slots, largestCoordinate, largestExtent);
    words[wordsIn(LeafLayout.NEXT)] = block.next();
  }

  private static void putPoints(float[] points, int lanes, int lane, int[] words) {
    for (int point = 0; point < LeafLayout.POINTS; point++) {
      for (int axis = 0; axis < 3; axis++) {
        words[wordsIn(LeafLayout.coordinateAt(lanes, lane, point, axis))] =
            Float.floatToRawIntBits(points[3 * point + axis]);
      }
    }
  }

  private void putTags(int item, int lanes, int lane, int[] words) {
    int triangle = Pairs.triangle(item);
    int partner = pairs.partner(triangle);
    boolean pair = Pairs.isPair(item);
    // The shared edge starts at point 2 of the first slot, and at point 0 of the second.
    words[wordsIn(LeafLayout.tagAt(lanes, lane))] =
        tag(triangle, pair ? 2 - pairs.sharedEdge(triangle) : 0);
    words[wordsIn(LeafLayout.tagAt(lanes, LANES + lane))] =
        pair ? tag(partner, (3 - pairs.sharedEdge(partner)) % 3) : 0;
  }

  private int tag(int triangle, int rotation) {
    return LeafLayout.tag(triangle, rotation, doubleSided.get(triangle));
  }
}
