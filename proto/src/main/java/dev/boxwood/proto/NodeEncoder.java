package dev.boxwood.proto;

import static dev.boxwood.proto.NodeLayout.WIDTH;

/** Puts the words of one node after another together, as {@link NodeLayout} lays them out. */
public final class NodeEncoder {
  private static final int CHILDREN = NodeLayout.CHILDREN / Integer.BYTES;
  private static final int ORDER = NodeLayout.ORDER / Integer.BYTES;

  private final float[] rows = new float[CHILDREN];
  private final float[] depth = new float[WIDTH];
  private final int[] order = new int[WIDTH];
  private final int[] words = new int[NodeLayout.BYTES / Integer.BYTES];
  private int children;

  public NodeEncoder() {}

  /** Gives the node its next child, and pads that child's box. */
  public void add(
      int reference, float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {
    float largest =
        Math.max(Math.max(Math.max(-minX, maxX), Math.max(-minY, maxY)), Math.max(-minZ, maxZ));
    float padding = NodeLayout.padding(largest);
    setSides(children, 0, minX - padding, maxX + padding);
    setSides(children, 1, minY - padding, maxY + padding);
    setSides(children, 2, minZ - padding, maxZ + padding);
    words[CHILDREN + children++] = reference;
  }

  /** Returns the node's words, which hold until the next node is begun. */
  public int[] finish() {
    for (int column = children; column < WIDTH; column++) {
      for (int axis = 0; axis < 3; axis++) {
        setSides(column, axis, NodeLayout.EMPTY_LOW, -NodeLayout.EMPTY_LOW);
      }
      words[CHILDREN + column] = LeafLayout.NONE;
    }
    for (int i = 0; i < rows.length; i++) {
      words[i] = Float.floatToRawIntBits(rows[i]);
    }
    NodeLayout.order(rows, children, depth, order);
    System.arraycopy(order, 0, words, ORDER, WIDTH);
    children = 0;
    return words;
  }

  private void setSides(int column, int axis, float low, float high) {
    rows[2 * axis * WIDTH + column] = low;
    rows[(2 * axis + 1) * WIDTH + column] = high;
  }
}
