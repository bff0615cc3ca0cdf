package dev.boxwood.runtime;

import dev.boxwood.runtime.internal.Gate;
import dev.boxwood.runtime.internal.proximity.OverlapWalk;
import dev.boxwood.runtime.internal.proximity.PointWalk;
import dev.boxwood.runtime.internal.ray.RayTracer;
import dev.boxwood.runtime.internal.scene.Geometry;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Asks questions of a mesh or a scene. It belongs to one thread at a time, and allocates nothing
 * once warm.
 *
 * <p>All coordinates are the mesh's own, or the scene's. Where two answers tie, the lowest instance
 * and then the lowest triangle wins, so no answer depends on the strategy, the kernel or the batch.
 * Every method that looks at triangles throws {@link IllegalStateException} once a file is closed,
 * or if this query is already running. Damage that opening did not check for throws {@link
 * java.io.UncheckedIOException}. After any exception the answers are undefined, and the query can
 * be used again.
 *
 * <p>A batch of points is rows of x, y, z; any other length throws {@link
 * IllegalArgumentException}. An array for answers may be longer than needed; a shorter one throws
 * {@link IndexOutOfBoundsException}.
 */
public final class Query {
  private final Geometry geometry;
  private final Gate.Pass pass;
  private final RayTracer tracer;
  private final Callbacks callbacks;
  private final boolean[] oneFlag = new boolean[1];
  private @Nullable PointWalk points;
  private @Nullable OverlapWalk overlaps;

  Query(Geometry geometry) {
    this.geometry = geometry;
    pass = geometry.gate.newPass();
    tracer = new RayTracer(geometry);
    callbacks = new Callbacks(geometry);
  }

  /** Sets which side rays pass through from now on. At first, none. */
  public Query cull(Cull cull) {
    tracer.search.cull = Objects.requireNonNull(cull);
    return this;
  }

  /** Sets a callback that may turn rays' hits down from now on, or null for none. */
  public Query filter(@Nullable HitFilter filter) {
    callbacks.filter = filter;
    return screen();
  }

  /**
   * Sets which triangles rays, closest points and overlaps find from now on, or null for all.
   *
   * @throws IllegalArgumentException if one of its names differs from a stored one only by case
   */
  public Query mask(@Nullable Mask mask) {
    if (mask != null && !geometry.soundMasks.contains(mask)) {
      geometry.gate.checkOpen();
      mask.checkCase(geometry.meshes());
      geometry.soundMasks.add(mask);
    }
    callbacks.mask = mask;
    return screen();
  }

  private Query screen() {
    tracer.search.screen = callbacks.filter == null && callbacks.mask == null ? null : callbacks;
    return this;
  }

  /** Finds a ray's first hit. Returns whether there is one; if not, the hit becomes a miss. */
  public boolean closestHit(Ray ray, Hit hit) {
    pass.enter();
    try {
      tracer.closest(ray.array, hit.reset(geometry));
    } finally {
      pass.leave();
    }
    return hit.isHit();
  }

  /** Returns whether a ray hits anything, which is quicker to learn than what it hits first. */
  public boolean anyHit(Ray ray) {
    pass.enter();
    try {
      tracer.any(ray.array, oneFlag);
    } finally {
      pass.leave();
    }
    return oneFlag[0];
  }

  /**
   * Finds each ray's first hit, as answer i for ray i. This is the fastest way to trace. Runs of 64
   * rays that go nearly the same way, such as tiles of 8 x 8 pixels, are faster still.
   */
  public void closestHits(Rays rays, Hits hits) {
    pass.enter();
    try {
      hits.geometry = geometry;
      tracer.closest(rays.array, hits.records);
    } finally {
      pass.leave();
    }
  }

  /** Sets {@code hits[i]} to whether ray i hits anything. */
  public void anyHits(Rays rays, boolean[] hits) {
    Objects.checkFromIndexSize(0, rays.size(), hits.length);
    pass.enter();
    try {
      tracer.any(rays.array, hits);
    } finally {
      pass.leave();
    }
  }

  /**
   * Finds every hit along a ray, nearest first, and returns how many there are. A crossing through
   * an edge or a corner that triangles share is listed once; surfaces that lie on each other are
   * each listed. The first is the one that {@link #closestHit} finds.
   */
  public int allHits(Ray ray, Hits hits) {
    pass.enter();
    try {
      hits.geometry = geometry;
      tracer.all(ray.array, hits.records);
    } finally {
      pass.leave();
    }
    return hits.size();
  }

  /** Counts the tests that finding a ray's first hit takes. Other queries do no counting. */
  public void countTests(Ray ray, TestCounts counts) {
    pass.enter();
    try {
      tracer.count(ray.array);
    } finally {
      pass.leave();
    }
    counts.boxes = tracer.boxTests();
    counts.triangles = tracer.triangleTests();
  }

  /**
   * Finds the point of the surface nearest to a given point; its {@link Hit#t} is the distance.
   * Returns false if the point is not finite or the mask leaves nothing.
   */
  public boolean closestPoint(double x, double y, double z, Hit hit) {
    return closestPoint(x, y, z, Double.POSITIVE_INFINITY, hit);
  }

  /**
   * Finds the nearest point that is at most a distance away. Returns whether there is one; if not,
   * the hit becomes a miss.
   */
  public boolean closestPoint(double x, double y, double z, double maxDistance, Hit hit) {
    pass.enter();
    try {
      points().closest(x, y, z, maxDistance, callbacks).copy(0, hit.reset(geometry), 0);
    } finally {
      pass.leave();
    }
    return hit.isHit();
  }

  /** Finds the closest point for each x, y, z in an array, as answer i for point i. */
  public void closestPoints(double[] xyz, Hits hits) {
    int count = pointCount(xyz, Integer.MAX_VALUE);
    pass.enter();
    try {
      hits.geometry = geometry;
      hits.records.resize(count);
      for (int i = 0; i < count; i++) {
        points()
            .closest(
                xyz[3 * i], xyz[3 * i + 1], xyz[3 * i + 2], Double.POSITIVE_INFINITY, callbacks)
            .copy(0, hits.records, i);
      }
    } finally {
      pass.leave();
    }
  }

  /**
   * Returns whether a point is inside the mesh, or inside any instance of a scene. Overlapping
   * shells add up, and one that faces inward is a cavity; where the winding is inconsistent, each
   * surface swaps inside and outside. A point on the surface may be either, and one that is not
   * finite is outside. Culling, filter and mask play no part.
   *
   * @throws IllegalStateException if a mesh is not {@linkplain BvhInfo.Mesh#closed closed}
   */
  public boolean contains(double x, double y, double z) {
    pass.enter();
    try {
      return points().contains(x, y, z);
    } finally {
      pass.leave();
    }
  }

  /** Sets {@code inside[i]} to what {@link #contains} says of point i. */
  public void containsEach(double[] xyz, boolean[] inside) {
    for (int i = 0, count = pointCount(xyz, inside.length); i < count; i++) {
      inside[i] = contains(xyz[3 * i], xyz[3 * i + 1], xyz[3 * i + 2]);
    }
  }

  /**
   * Returns the distance to the nearest triangle, negative {@linkplain #contains inside}, or
   * infinity for a point that is not finite. The mask plays no part.
   *
   * @throws IllegalStateException if a mesh is not {@linkplain BvhInfo.Mesh#closed closed}
   */
  public double signedDistance(double x, double y, double z) {
    pass.enter();
    try {
      boolean inside = points().contains(x, y, z);
      double distance = points().closest(x, y, z, Double.POSITIVE_INFINITY, null).t(0);
      return inside && distance > 0 ? -distance : distance;
    } finally {
      pass.leave();
    }
  }

  /** Sets {@code distances[i]} to the {@link #signedDistance} of point i. */
  public void signedDistances(double[] xyz, double[] distances) {
    for (int i = 0, count = pointCount(xyz, distances.length); i < count; i++) {
      distances[i] = signedDistance(xyz[3 * i], xyz[3 * i + 1], xyz[3 * i + 2]);
    }
  }

  /**
   * Visits each triangle that shares a point with a region, once and in no set order.
   *
   * @param region where to look
   * @param visitor returns true to go on; its triangle is valid during that call only
   * @return false if the visitor stopped the search
   */
  public boolean overlap(Region region, Predicate<Triangle> visitor) {
    pass.enter();
    try {
      if (overlaps == null) {
        overlaps = new OverlapWalk(geometry);
      }
      callbacks.visitor = visitor;
      return overlaps.visit(region.volume, callbacks);
    } finally {
      callbacks.visitor = null;
      pass.leave();
    }
  }

  private PointWalk points() {
    if (points == null) {
      points = new PointWalk(geometry, tracer);
    }
    return points;
  }

  private static int pointCount(double[] xyz, int room) {
    if (xyz.length % 3 != 0) {
      throw new IllegalArgumentException("points are rows of 3 values, not " + xyz.length);
    }
    Objects.checkFromIndexSize(0, xyz.length / 3, room);
    return xyz.length / 3;
  }
}
