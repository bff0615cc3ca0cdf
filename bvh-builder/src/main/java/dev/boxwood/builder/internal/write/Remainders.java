package dev.boxwood.builder.internal.write;

import static dev.boxwood.proto.FileLayout.REMAINDER_WORDS;

import dev.boxwood.builder.internal.mesh.MeshData;
import dev.boxwood.builder.internal.tree.Pairs;
import dev.boxwood.builder.internal.tree.WideNode;
import dev.boxwood.proto.BvhFile;
import java.nio.FloatBuffer;

/** What a file needs beyond its floats, for a mesh that floats alone would deform. */
final class Remainders {
  private Remainders() {}

  /** Returns the section, which is empty for any other mesh. */
  static Section section(MeshData mesh) {
    long words = mesh.remainders.length == 0 ? 0 : (long) REMAINDER_WORDS * mesh.triangleCount();
    return new Section(
        BvhFile.REMAINDERS_FIELD_NUMBER,
        Float.BYTES * words,
        (from, slab) -> {
          FloatBuffer out = slab.asFloatBuffer();
          for (long word = from / Float.BYTES; out.hasRemaining(); word++) {
            out.put(mesh.remainders[3 * mesh.indices[(int) (word / 3)] + (int) (word % 3)]);
          }
        });
  }

  /**
   * Grows the boxes, which were fitted to the floats, to cover the true triangles. The padding
   * alone would not: a cut triangle's corners may lie far outside a box, and round by more.
   */
  static void cover(WideNode node, Pairs pairs) {
    for (WideNode child : node.children) {
      cover(child, pairs);
      node.grow(child);
    }
    for (int axis = 0; axis < 3 && node.isLeaf(); axis++) {
      float reach = 0;
      for (int item : node.lanes) {
        int triangle = Pairs.triangle(item);
        reach = Math.max(reach, largest(pairs, triangle, axis));
        if (Pairs.isPair(item)) {
          reach = Math.max(reach, largest(pairs, Pairs.partnerOf(pairs.mateOf(triangle)), axis));
        }
      }
      node.setSide(
          axis, Math.nextDown(node.min(axis) - reach), Math.nextUp(node.max(axis) + reach));
    }
  }

  private static float largest(Pairs pairs, int triangle, int axis) {
    float largest = 0;
    for (int corner = 0; corner < 3; corner++) {
      largest =
          Math.max(largest, Math.abs(pairs.mesh.remainders[pairs.corner(triangle, corner) + axis]));
    }
    return largest;
  }
}
