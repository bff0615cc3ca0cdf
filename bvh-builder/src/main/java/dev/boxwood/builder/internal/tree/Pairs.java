package dev.boxwood.builder.internal.tree;

import dev.boxwood.builder.internal.mesh.MeshData;
import dev.boxwood.runtime.internal.parallel.Pool;
import java.util.Arrays;
import java.util.BitSet;

/**
 * A mesh's triangles, each with the partner that may share its lane in a leaf.
 *
 * <p>Trees are built over items. An item is an int that stands for one triangle, or for a triangle
 * and its partner.
 */
public final class Pairs {
  /** The {@link #mate} of a triangle with no partner. */
  static final int SINGLE = -1;

  /** The corners 0, 1, 2, 0, 1 at two bits each: a remainder without a division or a branch. */
  private static final int CORNER_CYCLE = 0b01_00_10_01_00;

  public final MeshData mesh;
  final BitSet leftOut;
  private final int[] indices;
  private final int[] mates;

  Pairs(MeshData mesh, BitSet leftOut, int[] mates) {
    this.leftOut = leftOut;
    this.mesh = mesh;
    this.indices = mesh.indices;
    this.mates = mates;
  }

  /** Packs a partner with the corner of each of the two at which the shared edge starts. */
  static int mate(int partner, int partnerEdge, int ownEdge) {
    return partner << 4 | partnerEdge << 2 | ownEdge;
  }

  public static int partnerOf(int mate) {
    return mate >> 4;
  }

  public static int partnerEdge(int mate) {
    return mate >> 2 & 3;
  }

  public static int ownEdge(int mate) {
    return mate & 3;
  }

  static int item(int triangle, boolean withPartner) {
    return triangle << 1 | (withPartner ? 1 : 0);
  }

  public static int triangle(int item) {
    return item >>> 1;
  }

  public static boolean isPair(int item) {
    return (item & 1) != 0;
  }

  static int triangles(int[] items) {
    int count = items.length;
    for (int item : items) {
      count += item & 1;
    }
    return count;
  }

  /** Returns a triangle's partner, or -1. */
  int partner(int triangle) {
    return partnerOf(mates[triangle]);
  }

  public int mateOf(int triangle) {
    return mates[triangle];
  }

  /** As its own partner across edge 2, a single keeps its corners' order and repeats the last. */
  int mateInLane(int item) {
    return isPair(item) ? mates[triangle(item)] : mate(triangle(item), 0, 2);
  }

  /** Returns where in the mesh's positions a corner is. Corners 3 and 4 are 0 and 1 again. */
  public int corner(int triangle, int corner) {
    return 3 * indices[3 * triangle + wrap(corner)];
  }

  /** Returns the area of an item's triangles. */
  double area(int item) {
    int triangle = triangle(item);
    return areaOf(triangle) + (isPair(item) ? areaOf(partner(triangle)) : 0);
  }

  private double areaOf(int triangle) {
    float[] xyz = mesh.positions;
    int a = corner(triangle, 0);
    int b = corner(triangle, 1);
    int c = corner(triangle, 2);
    double sum = 0;
    for (int u = 0; u < 3; u++) {
      int v = wrap(u + 1);
      double cross =
          (double) (xyz[b + u] - xyz[a + u]) * (xyz[c + v] - xyz[a + v])
              - (double) (xyz[b + v] - xyz[a + v]) * (xyz[c + u] - xyz[a + u]);
      sum += cross * cross;
    }
    return Math.sqrt(sum) / 2;
  }

  static int wrap(int corner) {
    return (CORNER_CYCLE >> (2 * corner)) & 3;
  }

  /** Returns one item for each lane of a leaf: partners that are both in it are joined. */
  int[] lanes(int[] items) {
    for (int item : items) {
      if (partnerOfSingle(item) >= 0) {
        return joinPartners(items);
      }
    }
    return items;
  }

  private int[] joinPartners(int[] items) {
    Arrays.sort(items);
    int[] lanes = new int[items.length];
    int count = 0;
    for (int item : items) {
      Pool.checkStopped();
      int partner = partnerOfSingle(item);
      if (partner < 0 || Arrays.binarySearch(items, item(partner, false)) < 0) {
        lanes[count++] = item;
      } else if (triangle(item) < partner) {
        lanes[count++] = item(triangle(item), true);
      }
    }
    return Arrays.copyOf(lanes, count);
  }

  private int partnerOfSingle(int item) {
    return isPair(item) ? -1 : partner(triangle(item));
  }
}
