package dev.boxwood.builder.internal.tree;

import dev.boxwood.builder.internal.mesh.MeshData;
import java.util.Arrays;

/**
 * A mesh's triangles, each with the partner that may share its lane in a leaf.
 *
 * <p>Trees are built over items. An item is an int that stands for one triangle, or for a triangle
 * and its partner.
 */
public final class Pairs {
  /** The mate of a triangle with no partner. Any other mate is 4 * partner + own shared edge. */
  static final int SINGLE = -1;

  public final MeshData mesh;
  private final float[] positions;
  private final int[] indices;
  private final int[] mates;

  Pairs(MeshData mesh, int[] mates) {
    this.mesh = mesh;
    this.positions = mesh.positions;
    this.indices = mesh.indices;
    this.mates = mates;
  }

  public static int item(int triangle, boolean withPartner) {
    return triangle << 1 | (withPartner ? 1 : 0);
  }

  public static int triangle(int item) {
    return item >>> 1;
  }

  public static boolean isPair(int item) {
    return (item & 1) != 0;
  }

  public static int triangles(int[] items) {
    int count = items.length;
    for (int item : items) {
      count += item & 1;
    }
    return count;
  }

  /** Returns a triangle's partner, or -1. */
  public int partner(int triangle) {
    return mates[triangle] >> 2;
  }

  /** Returns the corner at which the edge shared with the partner starts. */
  public int sharedEdge(int triangle) {
    return mates[triangle] & 3;
  }

  /** Returns where in the mesh's positions a corner is. Corners 3 and 4 are 0 and 1 again. */
  public int corner(int triangle, int corner) {
    return 3 * indices[3 * triangle + (corner < 3 ? corner : corner - 3)];
  }

  /** Returns where in the mesh's positions the partner's corner off the shared edge is. */
  private int farCorner(int triangle) {
    int partner = partner(triangle);
    return corner(partner, sharedEdge(partner) + 2);
  }

  /** Copies an item's four points in the order of a lane: the shared edge runs from 2 to 0. */
  public void points(int item, float[] xyz) {
    int triangle = triangle(item);
    int edge = isPair(item) ? sharedEdge(triangle) : 2;
    copy(corner(triangle, edge + 1), xyz, 0);
    copy(corner(triangle, edge + 2), xyz, 3);
    copy(corner(triangle, edge), xyz, 6);
    copy(isPair(item) ? farCorner(triangle) : corner(triangle, edge), xyz, 9);
  }

  private void copy(int position, float[] xyz, int at) {
    xyz[at] = positions[position];
    xyz[at + 1] = positions[position + 1];
    xyz[at + 2] = positions[position + 2];
  }

  void bound(int item, Box box) {
    int triangle = triangle(item);
    box.setAround(positions, corner(triangle, 0), corner(triangle, 1), corner(triangle, 2));
    if (isPair(item)) {
      int at = farCorner(triangle);
      box.grow(positions[at], positions[at + 1], positions[at + 2]);
    }
  }

  /** Returns one item for each lane of a leaf: partners are joined, and copies dropped. */
  int[] lanes(int[] items) {
    Arrays.sort(items);
    int[] lanes = new int[items.length];
    int count = 0;
    for (int i = 0; i < items.length; i++) {
      if (i > 0 && items[i] == items[i - 1]) {
        continue;
      }
      int triangle = triangle(items[i]);
      int partner = isPair(items[i]) ? -1 : partner(triangle);
      if (partner < 0 || Arrays.binarySearch(items, item(partner, false)) < 0) {
        lanes[count++] = items[i];
      } else if (triangle < partner) {
        lanes[count++] = item(triangle, true);
      }
    }
    return count == items.length ? items : Arrays.copyOf(lanes, count);
  }
}
