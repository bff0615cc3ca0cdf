package dev.boxwood.tracer.internal.method;

import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Hits;
import dev.boxwood.runtime.Traceable;
import dev.boxwood.tracer.Vec3;
import dev.boxwood.tracer.internal.light.Facet;
import dev.boxwood.tracer.internal.light.Finishes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import org.jspecify.annotations.Nullable;

/**
 * Divides each triangle into n by n equal patches, with n chosen by its area. Each patch has two
 * sides, which are numbered: a front is even, and its back is the next number.
 */
public final class Patches {
  /** A triangle, its number of divisions along an edge, and the number of its first side. */
  private record Grid(Facet facet, int n, int firstSide) {}

  /** Large triangles are cut so that the mesh has about this many patches. */
  private static final int TARGET = 8192;

  private static final int MAX_TRIANGLES = 4_000_000;

  /** For each instance, where its triangles start in {@link #byTriangle}. */
  private final int[] firstTriangles;

  private final @Nullable Grid[] byTriangle;
  private final Grid[] byPatch;

  public Patches(Traceable world, Finishes finishes) {
    NavigableMap<Integer, Bvh> files = Finishes.files(world);
    Map<Bvh, Integer> counts = new HashMap<>();
    firstTriangles = new int[files.isEmpty() ? 0 : files.lastKey() + 1];
    long triangles = 0;
    for (int instance : files.keySet()) {
      firstTriangles[instance] = (int) triangles;
      triangles += counts.computeIfAbsent(files.get(instance), f -> f.info().mesh().triangles());
    }
    if (triangles > MAX_TRIANGLES) {
      throw new IllegalArgumentException(
          "radiosity takes at most " + MAX_TRIANGLES + " triangles, not " + triangles);
    }
    List<Facet> facets = Facet.scan(world, finishes, finish -> true);
    double patchArea = facets.stream().mapToDouble(Facet::area).sum() / TARGET;
    byTriangle = new Grid[(int) triangles];
    List<Grid> patches = new ArrayList<>();
    for (Facet facet : facets) {
      int n = (int) Math.ceil(Math.sqrt(facet.area() / patchArea));
      Grid grid = new Grid(facet, n, 2 * patches.size());
      byTriangle[firstTriangles[facet.instance()] + facet.triangle()] = n > 0 ? grid : null;
      patches.addAll(Collections.nCopies(n * n, grid));
    }
    byPatch = patches.toArray(Grid[]::new);
  }

  public int sides() {
    return 2 * byPatch.length;
  }

  public static boolean isFront(int side) {
    return side % 2 == 0;
  }

  public Facet facet(int side) {
    return byPatch[side / 2].facet;
  }

  public double area(int side) {
    Grid grid = byPatch[side / 2];
    return grid.facet.area() / (grid.n * grid.n);
  }

  Vec3 normal(int side) {
    return facet(side).normal().times(isFront(side) ? 1 : -1);
  }

  /**
   * Maps the unit square onto a patch. Patch (i, j) is the lower half of that cell of an n by n
   * square. Folding the square onto the triangle turns half of them into the upper halves.
   */
  Vec3 point(int side, double u, double v) {
    Grid grid = byPatch[side / 2];
    int cell = (side - grid.firstSide) / 2;
    int i = cell % grid.n;
    int j = cell / grid.n;
    boolean folded = u + v > 1;
    return grid.facet.at((i + (folded ? 1 - u : u)) / grid.n, (j + (folded ? 1 - v : v)) / grid.n);
  }

  /** Returns the side that a ray met, or -1. */
  int sideHit(Hits hits, int index) {
    Grid grid =
        hits.isHit(index)
            ? byTriangle[firstTriangles[hits.instance(index)] + hits.triangle(index)]
            : null;
    if (grid == null) {
      return -1;
    }
    int n = grid.n;
    double u = hits.u(index) * n;
    double v = hits.v(index) * n;
    int i = Math.clamp((int) u, 0, n - 1);
    int j = Math.clamp((int) v, 0, n - 1 - i);
    boolean upper = (u - i) + (v - j) > 1 && i + j < n - 1;
    int cell = upper ? n * n - 1 - (j * n + i) : j * n + i;
    return grid.firstSide + 2 * cell + (hits.front(index) ? 0 : 1);
  }
}
