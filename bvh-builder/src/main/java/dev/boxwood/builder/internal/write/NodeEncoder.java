package dev.boxwood.builder.internal.write;

import static dev.boxwood.proto.NodeLayout.WIDTH;

import dev.boxwood.builder.internal.tree.WideNode;
import dev.boxwood.proto.LeafLayout;
import dev.boxwood.proto.NodeLayout;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.List;

/** Encodes the nodes section. */
record NodeEncoder(List<WideNode> nodes) implements Section.Encoder {
  @Override
  public void encode(long from, ByteBuffer slab) {
    FloatBuffer floats = slab.asFloatBuffer();
    IntBuffer ints = slab.asIntBuffer();
    float[] rows = new float[6 * WIDTH];
    int[] references = new int[WIDTH];
    int[] order = new int[WIDTH];
    for (int at = 0; at < slab.limit(); at += NodeLayout.BYTES) {
      WideNode[] children = nodes.get((int) ((from + at) / NodeLayout.BYTES)).children;
      fillColumns(children, rows, references);
      NodeLayout.order(rows, children.length, order);
      floats.put(Section.wordsIn(at), rows);
      ints.put(Section.wordsIn(at + NodeLayout.CHILDREN), references);
      ints.put(Section.wordsIn(at + NodeLayout.ORDER), order);
    }
  }

  private static void fillColumns(WideNode[] children, float[] rows, int[] references) {
    for (int column = 0; column < children.length; column++) {
      WideNode child = children[column];
      float padding = NodeLayout.padding(child.largestCoordinate());
      for (int axis = 0; axis < 3; axis++) {
        setSides(rows, column, axis, child.min(axis) - padding, child.max(axis) + padding);
      }
      references[column] = child.reference;
    }
    for (int column = children.length; column < WIDTH; column++) {
      for (int axis = 0; axis < 3; axis++) {
        setSides(rows, column, axis, NodeLayout.EMPTY_LOW, -NodeLayout.EMPTY_LOW);
      }
      references[column] = LeafLayout.NONE;
    }
  }

  private static void setSides(float[] rows, int column, int axis, float low, float high) {
    rows[2 * axis * WIDTH + column] = low;
    rows[(2 * axis + 1) * WIDTH + column] = high;
  }
}
