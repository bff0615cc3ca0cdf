package dev.boxwood.builder.internal.mesh;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.DoubleStream;

/** Counter-clockwise outlines that are hard on ear clipping, as pairs of x and y. */
enum Outlines {
  CIRCLE,
  STAR,
  JAGGED,
  COMB,
  SPIRAL,
  RING,
  SIEVE;

  private record Point(int x, int y) {}

  double[] corners(int count) {
    DoubleStream.Builder xy = DoubleStream.builder();
    Random random = new Random(1);
    int half = count / 2;
    for (int i = 0; i < count; i++) {
      double turn = (double) i / count;
      int outAndBack = i < half ? i : count - 1 - i;
      switch (this) {
        case CIRCLE -> polar(xy, 1, turn);
        case STAR -> polar(xy, i % 2 == 0 ? 1 : 100, turn);
        case JAGGED -> polar(xy, random.nextDouble(0.01, 1), turn);
        case COMB -> xy.add(-(i / 2)).add((i + 1) % 4 < 2 ? 0 : 1000);
        case SPIRAL -> polar(xy, (i < half ? 2 : 1.5) + outAndBack / 200.0, outAndBack / 200.0);
        case RING -> polar(xy, i < half ? 2 : 1, (double) (outAndBack % (half - 1)) / (half - 1));
        case SIEVE -> addKeyholeCorner(xy, i);
      }
    }
    if (this == COMB) {
      xy.add(-half).add(-1).add(0).add(-1);
    } else if (this == SIEVE) {
      xy.add(count).add(0).add(count).add(9).add(-1).add(9).add(-1).add(0);
    }
    return xy.build().toArray();
  }

  /**
   * Grows a square a cell at a time. Its outline is full of corners in line, and touches itself.
   */
  static double[] grown(Random random, int cells) {
    List<Point> outline =
        new ArrayList<>(
            List.of(new Point(0, 0), new Point(1, 0), new Point(1, 1), new Point(0, 1)));
    Set<Point> centres = new HashSet<>(Set.of(new Point(1, 1)));
    while (centres.size() < cells) {
      int edge = random.nextInt(outline.size());
      Point a = outline.get(edge);
      Point b = outline.get((edge + 1) % outline.size());
      int outX = b.y() - a.y();
      int outY = a.x() - b.x();
      if (centres.add(new Point(a.x() + b.x() + outX, a.y() + b.y() + outY))) {
        outline.add(edge + 1, new Point(b.x() + outX, b.y() + outY));
        outline.add(edge + 1, new Point(a.x() + outX, a.y() + outY));
      }
    }
    return outline.stream().flatMapToDouble(p -> DoubleStream.of(p.x(), p.y())).toArray();
  }

  /** A row of square holes, each joined to the lower edge by a slit. */
  private static void addKeyholeCorner(DoubleStream.Builder xy, int corner) {
    int[] x = {1, 1, 0, 0, 2, 2, 1, 1};
    int[] y = {0, 2, 2, 4, 4, 2, 2, 0};
    xy.add(4 * (corner / 8) + x[corner % 8]).add(y[corner % 8]);
  }

  private static void polar(DoubleStream.Builder xy, double radius, double turns) {
    xy.add(radius * Math.cos(2 * Math.PI * turns)).add(radius * Math.sin(2 * Math.PI * turns));
  }
}
