package dev.boxwood.builder.internal.mesh;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Vertex positions at the precision of their source: a caller's array, or doubles that grow a page
 * at a time, so that a huge file's are never held twice.
 */
public final class Points {
  private static final int PAGE_SHIFT = 14;
  private static final int PAGE_VALUES = 3 << PAGE_SHIFT;
  private static final int ONE_PAGE_SHIFT = 30;

  private final float @Nullable [] floats;
  private final int shift;
  private double[][] pages;
  private int count;

  private Points(float @Nullable [] floats, double[] firstPage, int shift, int values) {
    if (values % 3 != 0) {
      throw new IllegalArgumentException(values + " coordinates are not three for each vertex");
    }
    this.floats = floats;
    this.pages = new double[][] {firstPage};
    this.shift = shift;
    this.count = values / 3;
  }

  public static Points wrap(float[] xyz) {
    return new Points(xyz, new double[0], ONE_PAGE_SHIFT, xyz.length);
  }

  public static Points wrap(double[] xyz) {
    return new Points(null, xyz, ONE_PAGE_SHIFT, xyz.length);
  }

  /** Returns an empty list to {@link #append} to. */
  public static Points growing() {
    return new Points(null, new double[0], PAGE_SHIFT, 0);
  }

  public void append(double[] xyz) {
    for (int done = 0; done < xyz.length; ) {
      int page = count >>> PAGE_SHIFT;
      int used = 3 * count - page * PAGE_VALUES;
      int length = Math.min(xyz.length - done, PAGE_VALUES - used);
      if (page == pages.length) {
        pages = Arrays.copyOf(pages, 2 * page);
      }
      if (page == 0) {
        // Most files are small, so the first page is only as long as it has to be.
        pages[0] = Arrays.copyOf(pages[0], used + length);
      } else if (used == 0) {
        pages[page] = new double[PAGE_VALUES];
      }
      System.arraycopy(xyz, done, pages[page], used, length);
      done += length;
      count += length / 3;
    }
  }

  public int count() {
    return count;
  }

  double get(int vertex, int axis) {
    return floats != null
        ? floats[3 * vertex + axis]
        : pages[vertex >>> shift][3 * (vertex & ((1 << shift) - 1)) + axis];
  }

  boolean areFloats() {
    return floats != null;
  }
}
