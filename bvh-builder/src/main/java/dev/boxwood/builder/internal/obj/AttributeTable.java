package dev.boxwood.builder.internal.obj;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * A mesh's normals or texture coordinates. A face has them at every corner or at none, so a damaged
 * one costs its faces that attribute and nothing else.
 */
final class AttributeTable {
  private final String name;
  private final int count;
  private final float[] values;
  private final int[] indices;
  private final BitSet damaged = new BitSet();
  private final AtomicInteger droppedFaces = new AtomicInteger();

  /** Threads only ever set this, and it is read after they are joined. */
  private boolean used;

  private AttributeTable(ObjContent content, boolean normals) {
    name = normals ? "normals" : "texture coordinates";
    count = normals ? content.normals : content.texcoords;
    int width = normals ? 3 : 2;
    values = new float[width * count];
    boolean referenced = false;
    for (Block block : content.blocks) {
      Block.Attribute part = normals ? block.normals : block.texcoords;
      System.arraycopy(part.values, 0, values, width * part.base, part.values.length);
      part.values = new float[0];
      referenced |= part.corners.length > 0;
    }
    for (int i = 0; i < count; i++) {
      double size = 0;
      for (int at = width * i; at < width * (i + 1); at++) {
        size += Math.abs(values[at]);
      }
      if (!Double.isFinite(size) || (normals && size == 0)) {
        damaged.set(i);
        Arrays.fill(values, width * i, width * (i + 1), 0);
      }
    }
    indices = new int[referenced && count > 0 ? 3 * content.triangles : 0];
    Arrays.fill(indices, Block.ABSENT);
  }

  static AttributeTable normals(ObjContent content) {
    return new AttributeTable(content, true);
  }

  static AttributeTable texcoords(ObjContent content) {
    return new AttributeTable(content, false);
  }

  /** Fills in the triangles of one face, whose corners they take in the given order. */
  void addFace(Block.Attribute part, int firstCorner, int corners, int[] order, int triangle) {
    if (part.corners.length == 0) {
      return;
    }
    int absent = 0;
    int good = 0;
    for (int i = firstCorner; i < firstCorner + corners; i++) {
      int index = Block.resolve(part.corners[i], part.base);
      absent += part.corners[i] == Block.ABSENT ? 1 : 0;
      good += index >= 0 && index < count && !damaged.get(index) ? 1 : 0;
    }
    if (good == corners) {
      for (int i = 0; i < 3 * (corners - 2); i++) {
        indices[3 * triangle + i] = Block.resolve(part.corners[firstCorner + order[i]], part.base);
      }
      if (!used) {
        used = true;
      }
    } else if (absent < corners) {
      droppedFaces.incrementAndGet();
    }
  }

  float[] values() {
    return used ? values : new float[0];
  }

  int[] indices() {
    return used ? indices : new int[0];
  }

  void warn(List<String> warnings) {
    if (droppedFaces.get() > 0) {
      String faces = Skipped.count(droppedFaces.get(), "face");
      warnings.add("dropped the " + name + " of " + faces + ", as they are missing or damaged");
    }
  }
}
