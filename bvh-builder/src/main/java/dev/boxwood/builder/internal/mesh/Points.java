package dev.boxwood.builder.internal.mesh;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;

/**
 * Vertex positions at the precision of their source. They grow a page at a time, so that a huge
 * mesh's are never held twice.
 */
final class Points {
  private static final int PAGE_SHIFT = 14;
  private static final int PAGE_POINTS = 1 << PAGE_SHIFT;

  private double[][] pages = {{}};
  private int count;
  private boolean areFloats = true;

  /** Adds points whose x, y and z are the first three values of each stride. */
  void append(int points, int stride, IntToDoubleFunction values) {
    for (int done = 0; done < points; ) {
      int used = count & (PAGE_POINTS - 1);
      int length = Math.min(points - done, PAGE_POINTS - used);
      fill(pageWithRoom(used + length), 3 * used, stride * done, length, stride, values);
      done += length;
      count += length;
    }
  }

  private void fill(
      double[] page, int to, int from, int points, int stride, IntToDoubleFunction values) {
    for (int point = 0; point < points; point++) {
      page[to + 3 * point] = noted(values.applyAsDouble(from + stride * point));
      page[to + 3 * point + 1] = noted(values.applyAsDouble(from + stride * point + 1));
      page[to + 3 * point + 2] = noted(values.applyAsDouble(from + stride * point + 2));
    }
  }

  private double noted(double value) {
    if (areFloats && value != (float) value && !Double.isNaN(value)) {
      areFloats = false;
    }
    return value;
  }

  int count() {
    return count;
  }

  double get(int vertex, int axis) {
    return pages[vertex >>> PAGE_SHIFT][3 * (vertex & (PAGE_POINTS - 1)) + axis];
  }

  /** Whether every coordinate is exactly a float. */
  boolean areFloats() {
    return areFloats;
  }

  private double[] pageWithRoom(int points) {
    int page = count >>> PAGE_SHIFT;
    if (page == pages.length) {
      pages = Arrays.copyOf(pages, 2 * page);
    }
    if (pages[page] == null) {
      pages[page] = new double[3 * PAGE_POINTS];
    } else if (pages[page].length < 3 * points) {
      // Most meshes are small, so the first page starts short.
      int room = Math.clamp(2L * count, points, PAGE_POINTS);
      pages[page] = Arrays.copyOf(pages[page], 3 * room);
    }
    return pages[page];
  }
}
